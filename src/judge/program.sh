# Chooses the program among the sources of a submission, and tells which others could have been it.
# Owns: most_listed most_compiled program language program_number program_rank other_programs
#   listed_count passed_over tried_number tried_rank tried_role tried_language tried_path

most_listed=10    # files that a note or a report names
most_compiled=3   # a list that has this many files is not worth another run of a compiler
program=''        # its path within the copy, or empty if none was chosen
language=''       # as in sources.sh
program_number=0  # in the list of sources
other_programs='' # the names of the other files that could be the program
passed_over=''    # a sentence on a line for each file that the student probably meant as the program

forget_program() { program='' other_programs='' passed_over=''; }

read_candidate() { read -r tried_number tried_rank tried_role tried_language tried_path; }

tried_can_be_program() { can_be_program "$tried_number" "$tried_role" "$tried_language" "$tried_path"; }

# note_passed_over REASON
note_passed_over() { passed_over="$passed_over${tried_path#./} was passed over, since $1.$newline"; }

# As tried_can_be_program, for a file that may get the marks.
try_candidate() {
    require_compiler "$tried_role" "$tried_language" "$tried_path"
    tried_can_be_program && return
    if [ "$tried_language" != java ]; then
        [ "$tried_role" != main ] || note_passed_over 'it defines no function main'
    elif [ "$tried_role" = main ] || has_unusable_main "$tried_number" "$tried_path"; then
        note_passed_over "it defines no $java_main"
    fi
    return 1
}

has_candidates() {
    find_candidates
    while read_candidate; do try_candidate && return; done <"$scratch/candidates"
    return 1
}

# Takes the one source of the lowest rank that can be the program. Fails if there are two.
choose_among_candidates() {
    while read_candidate; do
        [ -z "$program" ] || [ "$tried_rank" -eq "$program_rank" ] || break
        try_candidate || continue
        [ -z "$program" ] || return 1
        program_number=$tried_number program_rank=$tried_rank language=$tried_language program=$tried_path
    done <"$scratch/candidates"
}

# list_programs CONDITION: sets $other_programs to the candidates that meet a condition of awk, and can
# be the program.
list_programs() {
    LC_ALL=C awk "$1" "$scratch/candidates" >"$scratch/listed" || no_room
    other_programs='' listed_count=0
    while read_candidate; do
        if [ $listed_count -ge $most_compiled ] && needs_compiler "$tried_language" &&
            ! was_compiled "$tried_number"; then
            other_programs="$other_programs and perhaps more"
            break
        fi
        tried_can_be_program || continue
        if [ $listed_count -eq $most_listed ]; then other_programs="$other_programs and more" && break; fi
        other_programs=${other_programs:+$other_programs, }${tried_path#./}
        listed_count=$((listed_count + 1))
    done <"$scratch/listed"
}

# Runs only once marks are lost, since it may need a compiler. That replaces what was noted of the last
# run, but the copy and the limits are put back for the next.
find_other_programs() {
    [ -n "$program" ] || return 0
    restore_copy
    set_tool_limits
    list_programs "\$1 != $program_number && !/__init__.py/"
    restore_copy
    set_solver_limits
}

list_broken_candidates() (
    while read -r step rest; do
        ! has_failed "$step" || printf '%s\n' "$step $rest"
    done <"$scratch/candidates"
)

# If no source can be the program, one is taken all the same, and building it tells the student why.
# Javac would get a whole folder, which may be the wrong one, and too large to compile for nothing.
take_source_without_main() {
    { list_broken_candidates && list_sources "c|c\\+\\+${lone_file:+|java}"; } >"$scratch/compiled"
    read -r program_number program_rank tried_role language program <"$scratch/compiled" || return
    passed_over=''
}

# Fails if the copy does not have exactly one program.
choose_program() {
    find_candidates
    if ! choose_among_candidates; then
        program=''
        list_programs "\$2 == $program_rank"
        return 1
    fi
    [ -n "$program" ] || take_source_without_main || return
    program=${program#./}
    [ "$language" != sh ] || language=$(print_language "$copy/$program")
}
