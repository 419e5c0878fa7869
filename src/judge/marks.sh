# The files of --class: the table of marks, and a report for each submission.
# Owns: shared_folder named_submission reports report report_N reports_written has_lost_marks

reports=0 # report N is named in the variable report_N
reports_written=0
has_lost_marks=0

print_without_end_slashes() (
    path=$1
    while [ "${path%/}" != "$path" ]; do path=${path%/}; done
    printf '%s' "$path"
)

# Sets $shared_folder to the folders with which every path starts, and which a name follows.
find_shared_folder() {
    shared_folder=$1/
    for named_submission; do
        named_submission=$(print_without_end_slashes "$named_submission")
        while [ -n "$shared_folder" ] &&
            [ "${named_submission#"$shared_folder"}" = "$named_submission" ]; do
            shared_folder=${shared_folder%/}
            shared_folder=${shared_folder%"${shared_folder##*/}"}
        done
    done
}

# A report is named for the part of the path that differs, so a/main.c gets a-main.c.txt. A file
# system allows 255 bytes.
print_free_report_name() (
    wanted=$(print_line "${1#"$shared_folder"}" | LC_ALL=C sed 's|^[./]*||; s|/*$||; s|[/\\]|-|g' |
        escaping_awk '' '{ print shortened($0, 240) }')
    name=${wanted:=program}.txt copies=1
    while is_taken "$scratch/names/$name"; do
        copies=$((copies + 1))
        name=$wanted-$copies.txt
    done
    printf '%s' "$name"
)

check_free() { ! is_taken "$1" || trouble "'$1' would be replaced; remove it, or name another folder"; }

# An empty file marks each name as used, so that the file system says which names are the same.
name_reports() {
    check_free "${class%/}/marks.csv"
    find_shared_folder "$@"
    mkdir "$scratch/names" || no_room
    for named_submission; do
        report=$(print_free_report_name "$named_submission")
        true 2>/dev/null >"$scratch/names/$report" || trouble "cannot make a report named '$report'"
        report=${class%/}/$report reports=$((reports + 1))
        check_free "$report"
        eval "report_$reports=\$report"
    done
}

# The byte-order mark tells a spreadsheet that the file is UTF-8.
start_marks() {
    mkdir -p "$class/" || trouble "cannot make the folder '$class'"
    [ -w "$class" ] || trouble "cannot write in '$class'"
    printf '\357\273\277%s\n' program,right,tests,wrong,late,no_answer,not_run,crashed,note,seed \
        >"$scratch/table" || no_room
}

print_mark() { print_line "$1: $passed of $count${note:+; $note}"; }

# print_report SUBMISSION BODY. A report names none of the teacher's folders.
print_report() (
    path=$(print_without_end_slashes "$1")
    print_mark "${path##*/}"
    [ ! -s "$2" ] || echo
    cat "$2"
)

print_cell() { printf '"%s"' "$(print_line "$1" | LC_ALL=C sed 's/"/""/g')"; }

# A spreadsheet takes a cell that starts with = + - or @ for a formula. No note starts so, and ./
# before a name leaves it a true path.
print_name_cell() {
    case $1 in
    [-=+@\ ]*) print_cell "./$1" ;;
    *) print_cell "$1" ;;
    esac
}

print_row() {
    print_name_cell "$1"
    printf ',%s' "$passed" "$count" "$wrong" "$late" "$no_answer" $((count - number)) "$crashed"
    printf ',%s,%s\n' "${note:+$(print_cell "$note")}" "$seed"
}

# add_mark SUBMISSION BODY, where BODY is a file with all of the report but its first line.
add_mark() {
    reports_written=$((reports_written + 1))
    eval "report=\$report_$reports_written"
    create "$report"
    print_report "$@" >"$report" || trouble "cannot write '$report'"
    print_row "$1" >>"$scratch/table" || no_room
    [ "$passed" -eq "$count" ] || has_lost_marks=1
    show print_mark "$1"
}

finish_marks() {
    create "${class%/}/marks.csv"
    cat "$scratch/table" >"${class%/}/marks.csv" || trouble "cannot write '${class%/}/marks.csv'"
    keep_created_files
}
