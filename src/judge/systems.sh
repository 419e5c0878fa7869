# All that differs between the course systems of --gradebook. Each has four functions:
#
#   print_SYSTEM_shape    says what its names look like
#   split_SYSTEM_names    reads the export's names, and prints ID/NAME/LABEL/NUMBER/FILE/ENTRY for each
#   gather_SYSTEM         puts one student's uploads in their folder
#   print_SYSTEM_table    reads lines of MARK/ID/CELL, and prints what the system imports
#
# The ID is empty if the entry does not fit. One download gives all of a student's entries the same
# label. A later upload has a higher number. The file is empty for text or a link.
# Owns: nothing

print_canvas_shape() { echo 'whose files are named like NAME_123_4567_main.py'; }

# Canvas keeps a number between underscores out of a student's name, so the first is the ID.
split_canvas_names() {
    LC_ALL=C awk '
        /\// || /^(LATE_)?anon_....._/ || !match($0, /_[0-9]+_([0-9]+_.|(text|link)\.html$)/) {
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

# Canvas matches students by ID, and asks which assignment is meant if none has the column's title.
print_canvas_table() {
    LC_ALL=C awk -F / -v kind="$kind" '
        BEGIN { print "Student,ID,SIS User ID,SIS Login ID,Section," toupper(substr(kind, 1, 1)) substr(kind, 2) }
        { print substr($0, length($1 $2) + 3) "," $2 ",,,," $1 }'
}

print_moodle_shape() { echo 'whose download in folders has names like NAME_123_assignsubmission_file'; }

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

gather_moodle() (
    if IFS=/ read -r _ _ entry; then ln -s "$1/$entry" "$2"; else mkdir "$2"; fi
)

# Moodle skips a row if its own record is newer than the row's date.
print_moodle_table() {
    LC_ALL=C awk -F / -v now="$(date -u +%Y-%m-%dT%H:%M:%SZ)" '
        BEGIN { print "Identifier,Full name,Grade,Last modified (grade)" }
        { print "Participant " $2 "," substr($0, length($1 $2) + 3) "," $1 "," now }'
}
