# Chooses the program among the sources of a submission.
# Owns: most_listed program language program_number program_rank other_programs tried_number
#   tried_rank tried_role tried_language tried_path

most_listed=10    # files that a note or a report names
program=''        # its path within the copy, or empty if none was chosen
language=''       # as in sources.sh
program_number=0  # in the list of sources
other_programs='' # the names of the other files that could be the program

# Compiling is slow, so this lists the sources without those that lack the word main. A header may
# hide that word in a macro. UTF-16 has a NUL after each letter.
find_candidates() {
    {
        list_sources 'c|c\+\+|java' | with_content -aE '(^|[^A-Za-z])m.?a.?i.?n([^A-Za-z]|$)'
        list_sources header | with_content -aE '^[^/*]*[[:space:]]main *(\(|.?$)' | grep -aq '' &&
            list_sources 'c|c\+\+'
    } | LC_ALL=C awk '
        { path = substr($0, index($0, "./")) }
        !is_list { has_word[path]; next }
        $4 != "header" && ($4 !~ /^(c|c\+\+|java)$/ || $3 ~ /main|named/ || path in has_word)
        ' - is_list=1 "$scratch/sources" >"$scratch/candidates" || no_room
}

# may_be_program ROLE LANGUAGE PATH: as far as that can be told without a compiler.
may_be_program() {
    case $2 in
    executable) runs_as_it_is "$copy/$3" ;;
    c | c++) [ "$1" = main ] || may_define_main "$3" ;;
    java) mentions "$3" 'main *\(( *\)|[^;{]*String)' ;;
    esac
}

# can_be_program NUMBER ROLE LANGUAGE PATH. The symbols of C and C++ tell for sure. A source that
# does not compile is judged by its text, so that an old version is never marked in its place.
can_be_program() {
    if [ "${3%++}" = c ] && compile_object "$1" "$3" "$4"; then
        object_has_main "$1"
    else
        may_be_program "$2" "$3" "$4"
    fi
}

# print_candidates CONDITION: those that may be the program and meet a condition of awk, on one line.
print_candidates() (
    listed=0 separator=''
    LC_ALL=C awk "$1" "$scratch/candidates" | while read -r _ _ role language path; do
        may_be_program "$role" "$language" "$path" || continue
        if [ $listed -eq $most_listed ]; then printf ' and more' && break; fi
        printf '%s%s' "$separator" "${path#./}"
        listed=$((listed + 1)) separator=', '
    done
)

has_candidates() {
    find_candidates
    LC_ALL=C grep -aqv '^[0-9 ]*[a-z]* executable ' "$scratch/candidates" || [ -n "$(print_candidates 1)" ]
}

# Takes the one source of the lowest rank that can be the program. Fails if there are two.
choose_among_candidates() {
    while read -r tried_number tried_rank tried_role tried_language tried_path; do
        [ -z "$program" ] || [ "$tried_rank" -eq "$program_rank" ] || break
        can_be_program "$tried_number" "$tried_role" "$tried_language" "$tried_path" || continue
        [ -z "$program" ] || return 1
        program_number=$tried_number program_rank=$tried_rank language=$tried_language program=$tried_path
    done <"$scratch/candidates"
}

forget_program() { program='' other_programs=''; }

# Fails if the copy does not have exactly one program. If no source has main, the first is taken, and
# building it tells the student why.
choose_program() {
    find_candidates
    if ! choose_among_candidates; then
        program='' other_programs=$(print_candidates "\$2 == $program_rank")
        return 1
    elif [ -z "$program" ]; then
        list_sources 'c|c\+\+|java' >"$scratch/compiled" || return
        read -r program_number program_rank tried_role language program <"$scratch/compiled"
    fi
    program=${program#./} other_programs=$(print_candidates "\$1 != $program_number && !/__init__.py/")
    [ "$language" != sh ] || language=$(print_language "$copy/$program")
}
