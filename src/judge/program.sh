# Chooses the program among the sources of a submission.
# Owns: most_listed program language program_number program_rank other_programs tried_number
#   tried_rank tried_role tried_language tried_path

most_listed=10    # files that a note or a report names
program=''        # its path within the copy, or empty if none was chosen
language=''       # as in sources.sh
program_number=0  # in the list of sources
other_programs='' # the names of the other files that could be the program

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
    while read -r tried_number tried_rank tried_role tried_language tried_path; do
        can_be_program "$tried_number" "$tried_role" "$tried_language" "$tried_path" && return
    done <"$scratch/candidates"
    return 1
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

# If no source has main, the first is taken, and building it tells the student why. Javac would get
# a whole folder, which may be the wrong one, and too large to compile for nothing.
take_source_without_main() {
    list_sources "c|c\\+\\+${lone_file:+|java}" >"$scratch/compiled" &&
        read -r program_number program_rank tried_role language program <"$scratch/compiled"
}

# Fails if the copy does not have exactly one program.
choose_program() {
    find_candidates
    if ! choose_among_candidates; then
        program='' other_programs=$(print_candidates "\$2 == $program_rank")
        return 1
    fi
    [ -n "$program" ] || take_source_without_main || return
    program=${program#./} other_programs=$(print_candidates "\$1 != $program_number && !/__init__.py/")
    [ "$language" != sh ] || language=$(print_language "$copy/$program")
}
