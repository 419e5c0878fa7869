# With --gradebook: the table grades.csv, which the course system imports.
# Owns: nothing

check_grades() { check_free "${class%/}/grades.csv"; }

# add_grade NAME_ID
add_grade() {
    printf '%s\n' "$passed/${1##*_}/$(print_name_cell "${1%_*}")" >>"$scratch/grades" || no_room
}

finish_grades() {
    create "${class%/}/grades.csv"
    "print_${gradebook}_table" <"$scratch/grades" >"${class%/}/grades.csv" ||
        trouble "cannot write '${class%/}/grades.csv'"
}
