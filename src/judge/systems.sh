# All that differs between the course systems of --gradebook. Each has these functions:
#
#   take_SYSTEM_arguments     checks the words after the puzzle's name, the first of which is the export
#   split_SYSTEM_names        reads the export's names, and prints ID/NAME/LABEL/NUMBER/FILE/ENTRY for each
#   print_SYSTEM_advice       says what to do about a name that does not fit
#   check_SYSTEM_students     leaves in $scratch/uploads only the work of the students to mark
#   gather_SYSTEM             puts one student's uploads in their folder
#   print_SYSTEM_report_name  prints the name under which the system gives a file to the student with an ID
#   print_SYSTEM_table        reads lines of MARK/ID/CELL, and prints what the system imports
#
# The ID is empty if the entry does not fit. One download gives all of a student's entries the same
# label. A later upload has a higher number. The file is empty for text or a link. Both systems go by
# the numbers in a report's name, and a student's own name could mislead them, so it is left out.
# Owns: worksheet stranger left_out

left_out='' # NAME_ID on a line for each student of the export who is not marked

take_canvas_arguments() {
    [ $# -eq 1 ] || trouble "--gradebook canvas takes one download of all submissions, as a zip or a folder"
}

# Canvas keeps a number between underscores out of a student's name, so the first is the ID. In the
# download of a quiz, that number is a question's.
split_canvas_names() {
    LC_ALL=C awk '
        /\// || /^(LATE_)?anon_....._/ || !match($0, /_[0-9]+_([0-9]+_.|(text|link)\.html$)/) ||
        substr($0, 1, RSTART) ~ /[0-9]_question_$/ {
            print "/////" $0
            next
        }
        {
            name = label = substr($0, 1, RSTART - 1)
            sub(/_LATE$/, "", name)
            file = substr($0, RSTART + 1)
            split(file, numbers, "_")
            if (!sub(/^[0-9]+_[0-9]+_/, "", file)) file = ""
            print numbers[1] "/" name "/" label "/" numbers[2] "/" file "/" $0
        }'
}

print_canvas_advice() {
    printf 'whose files are named like NAME_123_4567_main.py; '
    case $1 in
    *[0-9]_question_[0-9]*_[0-9]*_*) echo 'it is from a quiz, which cannot be marked; set the work as an assignment' ;;
    *) echo 'give the download as it came, of work that is neither anonymous nor done in groups' ;;
    esac
}

# Canvas puts the ID of a student in every name.
check_canvas_students() { true; }

# Reads names, and prints OWN/NAME for those that Canvas may have changed. It adds -1 to -7 to a name
# that is used again, and after that a UUID.
list_canvas_renames() {
    LC_ALL=C sed -En 's,^(.+)-([1-7]|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})((\.[A-Za-z0-9]+)*)$,\1\4/&,p'
}

# is_named_by_another FOLDER FILE: in full, or in quotes without its suffix, as Node allows.
is_named_by_another() (
    for path in "$1"/*; do
        [ "$path" != "$1/$2" ] || continue
        LC_ALL=C grep -aqsFw -e "$2" -e "${2%.*}\"" -e "${2%.*}'" "$path" && exit
    done
    exit 1
)

# A file gets its own name back, unless another file has that name too or needs the one that it has.
restore_canvas_names() (
    list_entries "$1" | list_canvas_renames | while IFS=/ read -r own name; do
        is_taken "$1/$own" || is_named_by_another "$1" "$name" || printf '%s\n' "$own/$name"
    done | LC_ALL=C awk -F / '
        { count[$1]++; line[$1] = $0 }
        END { for (own in count) if (count[own] == 1) print line[own] }' |
        while IFS=/ read -r own name; do mv "$1/$name" "$1/$own" || exit; done
)

# gather_canvas EXPORT FOLDER: reads NUMBER/FILE/ENTRY for each upload, the latest first.
gather_canvas() (
    mkdir "$2" || exit
    while IFS=/ read -r number file entry; do
        ! is_taken "$2/$file" || file=${number}_$file
        ln -s "$1/$entry" "$2/$file" || exit
    done
    restore_canvas_names "$2"
)

# Canvas takes a file only with the number of one of the student's uploads, which text and links lack.
print_canvas_report_name() {
    LC_ALL=C awk -F / -v id="$1" '
        $1 "" == id "" && $5 != "" { print "student_" $1 "_" $4 "_report.txt"; exit }' "$scratch/uploads"
}

# Canvas matches students by ID, and asks which assignment is meant if none has the column's title.
print_canvas_table() {
    LC_ALL=C awk -F / -v kind="$kind" -v tests="$count" '
        BEGIN { print "Student,ID,SIS User ID,SIS Login ID,Section," toupper(substr(kind, 1, 1)) substr(kind, 2) }
        { print substr($0, length($1 $2) + 3) "," $2 ",,,," (100 * $1 / tests) "%" }'
}

take_moodle_arguments() {
    [ $# -ne 1 ] || trouble "--gradebook moodle needs the grading worksheet after the download; turn on Offline\
 grading worksheet in the assignment's settings, and then choose Download grading worksheet among its submissions"
    [ $# -eq 2 ] || trouble "--gradebook moodle takes one download of all submissions, and then its worksheet"
    worksheet=$2
    read_worksheet "$worksheet"
}

split_moodle_names() {
    LC_ALL=C awk '
        /^\// || !match($0, /_[0-9]+_assignsubmission_[a-z0-9]+_?\/$/) {
            print "/////" $0
            next
        }
        {
            name = substr($0, 1, RSTART - 1)
            split(substr($0, RSTART + 1), parts, /[_\/]/)
            label = name (/_\/$/ ? "_" : "")
            print parts[1] "/" name "/" label "/0/" (parts[3] == "file" ? "." : "") "/" $0
        }'
}

print_moodle_advice() {
    printf 'whose folders are named like NAME_123_assignsubmission_file; '
    case $1 in
    *_assignsubmission_*[!/]) echo 'download it again in folders' ;;
    *) echo 'give the download as it came, of work that is not done in groups' ;;
    esac
}

# list_matched WORD: the uploads that match_folders gave this word.
list_matched() { LC_ALL=C sed -n "s/^$1 //p" "$scratch/matched"; }

# The worksheet says who is marked. It has only a marker's own students, and the download has everyone.
check_moodle_students() {
    match_folders "$scratch/uploads" >"$scratch/matched" || no_room
    stranger=$(list_matched stranger | head -n 1)
    [ -z "$stranger" ] || trouble "the row of '$worksheet' that has the ID of '${stranger#*/*/*/*/*/}' has another\
 name; the work was done in groups, which cannot be marked, or a spreadsheet or unzip changed the name"
    list_matched student >"$scratch/uploads" || no_room
    [ -s "$scratch/uploads" ] || trouble "no row of '$worksheet' has the ID of any folder; the work was done in\
 groups, which cannot be marked, or the worksheet is another assignment's, or a filter hid the rows"
    left_out=$(list_matched rowless | LC_ALL=C awk -F / '!is_listed[$1]++ { print $2 "_" $1 }' | LC_ALL=C sort)
}

warn_of_left_out() {
    [ -n "$left_out" ] || return 0
    warn "$(printf '%s\n' "$left_out" | LC_ALL=C awk '
        { names = names (NR > 1 ? ", " : "") $0 }
        END { print NR, (NR == 1 ? "student has no row in the worksheet, and was" : \
            "students have no row in the worksheet, and were"), "not marked:", names }')"
}

gather_moodle() (
    if IFS=/ read -r _ _ entry; then ln -s "$1/$entry" "$2"; else mkdir "$2"; fi
)

print_moodle_report_name() { echo "student_$1_assignfeedback_file_report.txt"; }

# Moodle skips a row if its own record is newer than the row's date. A column of comments would
# replace the teacher's own. Moodle may also skip a grade of 0, but it takes 0.000001 and stores it as 0.
print_moodle_table() {
    list_in_worksheet headings && LC_ALL=C awk -F / -v tests="$count" -v now="$(date -u +%Y-%m-%dT%H:%M:%SZ)" '
        FNR == NR && $1 == "maximum" { maximum = $2 }
        FNR == NR && $1 == "identifier" { identifier[$2] = substr($0, length($1 $2) + 3) }
        FNR < NR { print identifier[$2] "," ($1 > 0 ? maximum * $1 / tests : "0.000001") "," now }
        ' "$scratch/worksheet" -
}
