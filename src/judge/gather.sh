# With --gradebook: gives each student of an export a folder, called NAME_ID. The folders hold links
# to the export's files, which are copied only when a student is marked.
# Owns: gathered export_folder misfit student_id student_name student_label upload student last_id
#   last_label

gathered='' # the path that stands before each student's folder

check_export() {
    "take_${gradebook}_arguments" "$@"
    check_submission "$1"
    ! holds "$(as_path "$1")" "$(print_real_folder "$class")" ||
        trouble "'$class' would be written inside the export; name a folder outside it"
}

open_export() {
    export_folder=$(print_absolute "$1")
    [ ! -d "$1" ] || return 0
    unpack "$1" "$1" export || trouble "cannot unpack '$1': ${zip_error%;*}"
    export_folder=$scratch/export
}

split_names() {
    list_entries "$export_folder" | "split_${gradebook}_names" |
        LC_ALL=C sort -t / -k 1,1 -k 4,4nr >"$scratch/uploads" || no_room
    [ -s "$scratch/uploads" ] || trouble "'$1' holds no submissions"
    misfit=$(LC_ALL=C sed -n '1s|^/////||p' "$scratch/uploads")
    [ -z "$misfit" ] ||
        trouble "'${misfit#/}' in '$1' does not fit $gradebook, $("print_${gradebook}_advice" "$misfit")"
}

finish_student() {
    [ -n "$student" ] || return 0
    "gather_$gradebook" "$export_folder" "$gathered$student" <"$scratch/own" 2>/dev/null || no_room
    { printf '%s\n' "$student" >>"$scratch/students" && true >"$scratch/own"; } || no_room
}

# Lists the folders in $scratch/students.
gather_students() {
    require_bsdtar "$1"
    open_export "$1"
    split_names "$1"
    "check_${gradebook}_students"
    gathered=$scratch/class/ student='' last_id=''
    { mkdir "$gathered" && true >"$scratch/own"; } || no_room
    while IFS=/ read -r student_id student_name student_label upload; do
        if [ "$student_id" != "$last_id" ]; then
            finish_student
            student=${student_name}_$student_id last_id=$student_id last_label=$student_label
        elif [ "$student_label" != "$last_label" ]; then
            trouble "'${upload#*/*/}' and the other work of $student are from different downloads; give only the last"
        fi
        case ${upload#*/} in
        /*) ;; # text or a link
        *) printf '%s\n' "$upload" >>"$scratch/own" || no_room ;;
        esac
    done <"$scratch/uploads"
    finish_student
}

# Prints the folders as the words of a command.
print_students() { LC_ALL=C sort "$scratch/students" | as_words; }
