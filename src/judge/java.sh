# Builds Java. Files that are handed in get renamed and moved, so javac is asked which names and
# which classes it wants. Then javap shows which class has main.
# Owns: in_utf8 no_java_main java_files wanted_names java_command last_java_command

# In another locale, Java may not find a class whose name goes beyond ASCII.
in_utf8='env LC_ALL=C.UTF-8'

no_java_main='no class has public static void main(String[] args); add it to one'

java_files=''   # the lines NUMBER ./PATH of the files to compile, the program's first
wanted_names='' # lines of a name that javac wants, a space, and the path that it was given

# print_java_path NUMBER PATH: the path that javac gets, the file's own or that of a renamed copy.
print_java_path() (
    name=${2##*/}
    case $name in
    *.java) path=$(as_path "${2#./}") ;;
    *) path=.$1/${name%.*}.java ;; # javac refuses .JAVA
    esac
    printf '%s\n' "$wanted_names" | {
        while IFS= read -r line; do
            if [ "${line#* }" = "$path" ]; then path=.$1/${line%% *} && break; fi
        done
        printf '%s' "$path"
    }
)

as_search_path() { print_quoted "$(LC_ALL=C paste -s -d : -)"; }

# print_java_build PATH. Javac refuses a comment that is not UTF-8, so it gets copies without such
# bytes. The source path, of the folders above the program, lets it find the student's other packages.
print_java_build() (
    print_copying java .build/src 'iconv -c -f UTF-8 -t UTF-8 "$f" >'
    printf '; (cd .build/src && mkdir -p ../classes && '
    words=''
    while read -r source_number source; do
        path=$(print_quoted "$(print_java_path "$source_number" "$source")") source=$(print_source "$source")
        [ "$path" = "$source" ] || printf 'mkdir -p .%s && cp %s %s && ' "$source_number" "$source" "$path"
        words="$words $path"
    done <<END
$java_files
END
    printf '%s javac -J-Duser.language=en -encoding UTF-8 -cp ../classes -d ../classes -sourcepath %s%s)' \
        "$in_utf8" "$(printf '%s\n' "$1" | list_folders | as_search_path)" "$words"
)

# A file must be named for its public class. Java 25 names a file without a class after the file.
list_wanted_names() {
    print_errors | LC_ALL=C sed -n \
        -e 's/^\(.*\):[0-9]*: error: .* should be declared in a file named \([^ ]*\.java\).*/\2 \1/p' \
        -e 's/^\(.*\):[0-9]*: error: bad file name.*/Main.java \1/p'
}

# compile_with NUMBER PATH HELPERS: gives javac what it asks for until it succeeds, or asks for nothing new.
compile_with() {
    java_files="$1 $2${3:+$newline$3}"
    while true; do
        last_java_command=$java_command
        java_command=$(print_java_build "$2")
        [ "$java_command" != "$last_java_command" ] || return 1
        run_step java "$java_command" "rm -rf .build/classes && { $java_command; } >&2 &&
            find .build/classes -name '*.class' -exec $in_utf8 javap -p {} +" && return
        wanted_names=$wanted_names$newline$(list_wanted_names)
        java_files=$({ printf '%s\n' "$java_files" && list_wanted_files "$1"; } | LC_ALL=C awk '!is_listed[$1]++')
    done
}

# compile_java NUMBER PATH. The files beside the program are tried with it first, since one of their
# classes may hide one of the library's. If that fails, one of them may be broken and not needed.
compile_java() {
    require_tools java "$submission"
    wanted_names='' java_command=''
    compile_with "$1" "$2" "$(list_nearest "$1" java | LC_ALL=C sed -n "s/^$beside 0 \([0-9]*\) java /\1 /p")" ||
        compile_with "$1" "$2" ''
}

# Prints the classes of the program's file in which javap shows main. The class that the file is named
# for is printed alone, or else one that is called Main or for the puzzle.
print_main_classes() {
    set -- "$(print_java_path "$program_number" "./$program")"
    MAZESOLVE_FILE=${1##*/} LC_ALL=C awk -v kind="$kind" '
        sub(/^Compiled from "/, "") { file = $0; sub(/"$/, "", file); next }
        /^[^ }]/ {
            for (i = 1; i < NF && $i != "class" && $i != "interface"; ) i++
            class = $(i + 1)
            sub(/<.*/, "", class)
        }
        file == ENVIRON["MAZESOLVE_FILE"] && / void main\((java\.lang\.String(\[\]|\.\.\.))?\)/ && !is_seen[class]++ {
            name = class
            sub(/.*\./, "", name)
            if (file == name ".java") of_file = class "\n"
            if (tolower(name) == "main" || tolower(name) == kind) named = named class "\n"
            all = all class "\n"
        }
        END { printf "%s", (of_file != "" ? of_file : named != "" ? named : all) }' "$scratch/steps/java.out" |
        LC_ALL=C sort | paste -s -d ' ' -
}

# Resources are looked for beside the sources and above them, and in a folder called resources.
print_class_path() {
    {
        printf '%s\n' .build/classes .build/resources
        { printf '%s\n' "./$program" && list_nearest "$program_number" java; } | list_folders
        list_folders_called resources "./$program"
    } | as_search_path
}
