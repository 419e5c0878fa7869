# Finds the Java files that have the classes which javac misses, and notices when two have the same.
# Owns: nothing

# Prints the full name of each class in a file, except for those within another.
list_classes() {
    print_code "$1" | LC_ALL=C sed 's/[{}]/ & /g; s/[;<(@]/ /g' | LC_ALL=C tr -s ' ' '\n' | LC_ALL=C awk '
        { depth += ($0 == "{") - ($0 == "}") }
        last == "package" { package = $0 "." }
        last ~ /^(class|interface|enum|record)$/ && depth == 0 { print package $0 }
        { last = $0 }'
}

# declares PATH NAME, where the name is that of a class or a package.
declares() {
    [ "${1##*/}" = "$2.java" ] || list_classes "$1" | LC_ALL=C grep -aqxE "(.*[.])?$2|$2[.][^.]*"
}

list_missing_names() {
    print_errors | LC_ALL=C awk '
        /^ +symbol: +(class|variable) / { print $3 }
        /: error: package [^ ]* does not exist/ { print $(NF - 3) }' | LC_ALL=C sort -u
}

# Copies lines of list_nearest. Leaves out a file that defines a class, as Board_old.java does, if an
# equally near file defines that class and is named for it.
without_copies() (
    while IFS= read -r line; do
        printf '%s\n' "file $line"
        list_classes "./${line#*./}"
    done | LC_ALL=C awk '
        sub(/^file /, "") {
            lines[++count] = stem = $0
            gsub(/^.*\/|\.[^.]*$/, "", stem)
            nearness = $1 " " $2
            next
        }
        {
            name = $0
            sub(/.*\./, "", name)
            if (name == stem) has_own_file[nearness, $0]
            else is_guest[count, nearness, $0]
        }
        END {
            for (guest in is_guest) {
                split(guest, parts, SUBSEP)
                if ((parts[2], parts[3]) in has_own_file) is_copy[parts[1]]
            }
            for (i = 1; i <= count; i++) if (!(i in is_copy)) print lines[i]
        }'
)

# list_declaring NUMBER NAME: prints NUMBER ./PATH for the nearest files that declare the name. A file
# with main comes later, since it may be an old version.
list_declaring() (
    list_nearest "$1" java | while IFS= read -r line; do
        ! declares "./${line#*./}" "$2" || printf '%s\n' "$line"
    done | without_copies | while read -r group distance source_number _ path; do
        if has_main_in_text "$path"; then has_main=1; else has_main=0; fi
        printf '%s\n' "$((group == among_tests)) $has_main $distance $source_number $path"
    done | LC_ALL=C sort -k 1,1n -k 2,2n -k 3,3n -k 4,4n | LC_ALL=C awk '
        { place = $1 " " $2 " " $3 }
        NR == 1 { nearest = place }
        place == nearest { print substr($0, length(place) + 2) }'
)

# Prints the name of a file without its suffix, and the names of its classes without their package.
list_short_names() { { basename "${1%.*}" && list_classes "$1"; } | LC_ALL=C sed 's/.*\.//' | LC_ALL=C sort -u; }

are_rivals() {
    { list_short_names "$1" && list_short_names "$2"; } | LC_ALL=C sort | LC_ALL=C uniq -d | grep -aq ''
}

# list_wanted_files NUMBER: prints NUMBER ./PATH for a file that declares each name that javac missed,
# and for the rivals that are as near, so that the alphabet does not choose among them. The other
# files of a package may not be needed.
list_wanted_files() (
    list_missing_names | while IFS= read -r name; do
        first=''
        list_declaring "$1" "$name" | while read -r source_number path; do
            ! are_rivals "${first:=$path}" "$path" || printf '%s\n' "$source_number $path"
        done
    done
)

# Reads lines of NUMBER ./PATH, and says which files define the same class, if any do.
print_clash() (
    while read -r _ path; do
        list_classes "$path" | LC_ALL=C sort -u | while IFS= read -r name; do printf '%s\n' "$name ${path#./}"; done
    done | LC_ALL=C awk '
        { files[$1] = files[$1] (count[$1]++ ? ", " : "") substr($0, length($1) + 2) }
        count[$1] > 1 && clash == "" { clash = $1 }
        END { if (clash != "") print "several files define the class " clash "; keep exactly one of them: " files[clash] }'
)
