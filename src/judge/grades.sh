# With --gradebook: the files to upload, which are the table grades.csv and the reports in reports.zip.
# Owns: upload_name

check_grades() {
    check_free "${class%/}/grades.csv"
    check_free "${class%/}/reports.zip"
    { mkdir "$scratch/reports" && true >"$scratch/report_names"; } || no_room
}

# add_grade NAME_ID: after add_mark.
add_grade() {
    printf '%s\n' "$passed/${1##*_}/$(print_name_cell "${1%_*}")" >>"$scratch/grades" || no_room
    upload_name=$("print_${gradebook}_report_name" "${1##*_}")
    [ -n "$upload_name" ] || return 0
    { cp "$report" "$scratch/reports/$upload_name" && echo "$upload_name" >>"$scratch/report_names"; } || no_room
}

# On standard output, bsdtar would add zeros after the end of the zip.
finish_grades() {
    create "${class%/}/grades.csv"
    "print_${gradebook}_table" <"$scratch/grades" >"${class%/}/grades.csv" ||
        trouble "cannot write '${class%/}/grades.csv'"
    run_bsdtar -c -f reports.zip --format zip -C reports -T report_names 2>/dev/null || no_room
    create "${class%/}/reports.zip"
    cat "$scratch/reports.zip" >"${class%/}/reports.zip" || trouble "cannot write '${class%/}/reports.zip'"
}
