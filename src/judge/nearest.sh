# Orders the other files of a submission by how near they lie to one source.
# Owns: beside elsewhere among_tests

# Helpers are looked for in these groups, in this order.
beside=1 elsewhere=2 among_tests=3

# list_nearest NUMBER LANGUAGES: prints GROUP DISTANCE NUMBER LANGUAGE ./PATH for each other source
# in one of the languages. The distance counts the folders on the way.
list_nearest() {
    LC_ALL=C awk -v from="$1" -v wanted=" $2 " -v beside=$beside -v elsewhere=$elsewhere -v among_tests=$among_tests '
        { path = substr($0, index($0, "./")) }
        FNR == NR && $1 == from { from_depth = split(path, from_names, "/"); from_role = $3 }
        FNR < NR && $1 != from && index(wanted, " " $4 " ") {
            depth = split(path, names, "/")
            for (i = 1; i < depth && i < from_depth && names[i] "" == from_names[i] ""; ) i++
            distance = (depth - i) + (from_depth - i)
            group = $3 == "test" && from_role != "test" ? among_tests : distance ? elsewhere : beside
            print group, distance, $1, $4, path
        }' "$scratch/sources" "$scratch/sources" | LC_ALL=C sort -k 1,1n -k 2,2n -k 3,3n
}

# Reads lines that end in a path, and prints the folder of each and every folder above it, once.
list_folders() {
    LC_ALL=C awk '{ sub(/^[^.]*/, ""); while (sub(/\/[^\/]*$/, "") && !is_listed[$0]++) print }'
}

# list_folders_called NAME PATH: the folders of that name beside a source or above it.
list_folders_called() (
    printf '%s\n' "$2" | list_folders | while IFS= read -r folder; do
        [ ! -d "$copy/$folder/$1" ] || printf '%s\n' "$folder/$1"
    done
)
