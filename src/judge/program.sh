# Chooses the program among the sources of a submission.
# Owns: program language program_number no_program_reason score best_score best_rank rivals
#   tried_number tried_rank tried_language tried_path

program=''       # its path within the copy, or empty if none was chosen
language=''      # as in sources.sh
program_number=0 # in the list of sources
no_program_reason=''

print_why_no_source() (
    advice="hand in a source file that ends in one of $(print_usual_suffixes)"
    if [ -d "$1" ]; then
        case $newline$(list_files "$(as_path "$1")") in
        "$newline") echo "the folder is empty; $advice" ;;
        *"${newline}archive "*)
            echo "the folder holds an archive; unpack it there, and mark the folder again"
            ;;
        *) echo "the folder has no program; $advice" ;;
        esac
    elif [ "$(print_language "$1")" = archive ]; then
        echo "it is an archive; unpack it into a folder, and mark that folder"
    else
        echo "it is no program; $advice"
    fi
)

is_named() { [ $((tried_rank % test_rank)) -lt "$unnamed_rank" ]; }

looks_like_program() { is_named || may_define_main "$copy/$tried_path"; }

# A source that does not compile keeps its place, so that an old version is never marked instead.
score_broken_source() { if looks_like_program; then score=2; fi; }

score_c() {
    if ! compile_object "$tried_number" "$tried_language" "$tried_path"; then
        score_broken_source
    elif object_has_main "$tried_number"; then
        score=2
    fi
}

# Javac is slow to start, so it is not asked about a file that cannot have main. The name of a class
# decides only between files whose own names say nothing.
score_java() {
    looks_like_program || return 0
    if compile_java "$tried_number" "$tried_path"; then
        score=$(print_java_score "$tried_number")
        if is_named && [ "$score" -gt 2 ]; then score=2; fi
    else
        score_broken_source
    fi
}

# Sets $score for the tried source: 0 if it cannot be the program, and usually 2 if it can.
score_source() {
    score=0
    case $tried_language in
    c | c++) score_c ;;
    java) score_java ;;
    *) score=2 ;;
    esac
}

take_tried_source() {
    program_number=$tried_number language=$tried_language program=${tried_path#./}
    best_rank=$tried_rank best_score=$score rivals=$program
}

# Takes the best source of the lowest rank that has any. If no source has main, the first is taken,
# and building it tells the student why not.
choose_among_sources() {
    best_score=0
    while read -r tried_number tried_rank tried_language tried_path; do
        [ "$best_score" -eq 0 ] || [ "$tried_rank" -eq "$best_rank" ] || break
        [ "$tried_language" != header ] || continue
        score_source
        if [ -z "$program" ] || [ "$score" -gt "$best_score" ]; then
            take_tried_source
        elif [ "$score" -gt 0 ] && [ "$score" -eq "$best_score" ]; then
            rivals="$rivals, ${tried_path#./}"
        fi
    done <"$scratch/sources"
}

forget_program() { program='' no_program_reason=''; }

# Fails, and sets $no_program_reason, if the submission does not have exactly one program.
choose_program() {
    if ! find_sources "$1"; then
        no_program_reason=$(print_why_no_source "$1")
        return 1
    fi
    choose_among_sources
    if [ "$rivals" != "$program" ]; then
        no_program_reason="several files could be the program; call exactly one of them main: $rivals"
        program=''
        return 1
    fi
    [ -d "$1" ] || program=${1##*/} # the list cannot hold a name with a line end
    [ "$language" != sh ] || language=$(print_language "$copy/$program")
}

# has_other_programs FOLDER: whether another file could have been the program.
has_other_programs() (
    while read -r other_number _ other_language path; do
        case $other_number:$other_language:$path in
        "$program_number":* | *:header:* | */__init__.py) ;;
        *:c:* | *:c++:* | *:java:*) if may_define_main "$1/$path"; then exit 0; fi ;;
        *) exit 0 ;;
        esac
    done <"$scratch/sources"
    exit 1
)
