# Builds Java. Files that are handed in get renamed and moved, so javac is asked which names and
# which classes it wants. Then javap shows which class has main.
# Owns: in_utf8 java_files wanted_names java_command last_java_command neighbours

# In another locale, Java may not find a class whose name goes beyond ASCII.
in_utf8='env LC_ALL=C.UTF-8'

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

# Javac refuses a comment that is not UTF-8, so it gets copies without such bytes. Some versions of
# iconv fail when they drop one.
print_java_copying() (
    printf 'for f in'
    LC_ALL=C grep -a '^[0-9 ]*java ' "$scratch/sources" | while read -r _ _ _ path; do
        printf ' %s' "$(print_quoted "$path")"
    done
    printf '; do mkdir -p ".build/src/${f%%/*}"; '
    printf 'iconv -c -f UTF-8 -t UTF-8 "$f" >".build/src/$f" || true; done'
)

# print_java_build NUMBER PATH. The source path lets javac find the student's other packages.
print_java_build() (
    printf '%s && (cd .build/src && mkdir -p ../%s && ' "$(print_java_copying)" "$1"
    words=''
    while read -r source_number source; do
        path=$(print_quoted "$(print_java_path "$source_number" "$source")") source=$(print_source "$source")
        [ "$path" = "$source" ] || printf 'mkdir -p .%s && cp %s %s && ' "$source_number" "$source" "$path"
        words="$words $path"
    done <<END
$java_files
END
    folders=$(list_folders_above "$2" | LC_ALL=C sed 's|^\./||' | LC_ALL=C tr '\n' :)
    printf '%s javac -J-Duser.language=en -encoding UTF-8 -cp ../%s -d ../%s -sourcepath %s%s)' \
        "$in_utf8" "$1" "$1" "$(print_quoted "$(as_path "${folders%:}")")" "$words"
)

# A file must be named for its public class. Java 25 names a file without a class after the file.
list_wanted_names() {
    print_errors | LC_ALL=C sed -n \
        -e 's/^\(.*\):[0-9]*: error: .* should be declared in a file named \([^ ]*\.java\).*/\2 \1/p' \
        -e 's/^\(.*\):[0-9]*: error: bad file name.*/Main.java \1/p'
}

list_missing_names() {
    print_errors | LC_ALL=C awk '
        /^ +symbol: +(class|variable) / { print $3 }
        /: error: package [^ ]* does not exist/ { print $(NF - 3) }' | LC_ALL=C sort -u
}

declares() {
    [ "${1##*/}" = "$2.java" ] ||
        mentions "$1" "(class|interface|enum|record|package) +$2([^A-Za-z0-9_.]|\$)"
}

# list_wanted_files NUMBER: prints NUMBER ./PATH for the nearest file that declares each class or
# package that javac missed. A file with main comes later, since it may be an old version.
list_wanted_files() (
    list_missing_names | while IFS= read -r name; do
        list_nearest "$1" java | while read -r distance source_number _ path; do
            declares "$copy/$path" "$name" || continue
            if may_define_main "$copy/$path"; then distance=$((distance + 500)); fi
            printf '%s %s %s\n' "$distance" "$source_number" "$path"
        done | LC_ALL=C sort -n | LC_ALL=C sed -n '1s/^[0-9]* //p'
    done
)

list_java_files() { printf '%s\n' "$java_files" && list_wanted_files "$1"; }

# compile_with_wanted NUMBER PATH: compiles $java_files, and gives javac what it asks for until it
# succeeds or asks for nothing new.
compile_with_wanted() {
    last_java_command=''
    java_command=$(print_java_build "$1" "$2")
    while [ "$java_command" != "$last_java_command" ]; do
        run_step "$1" "$java_command" "rm -rf .build/$1 && { $java_command; } >&2 &&
            find .build/$1 -name '*.class' -exec $in_utf8 javap -p {} +" && return
        wanted_names=$wanted_names$newline$(list_wanted_names)
        java_files=$(list_java_files "$1" | LC_ALL=C awk '!is_listed[$1]++')
        last_java_command=$java_command
        java_command=$(print_java_build "$1" "$2")
    done
    return 1
}

# The files beside the program are tried with it first, since one of their classes may hide one of
# the library's. If that fails, one of them may be broken and not needed.
compile_with_or_without_neighbours() {
    wanted_names=''
    neighbours=$(list_nearest "$1" java | LC_ALL=C sed -n 's/^0 \([0-9]*\) java /\1 /p')
    if [ -n "$neighbours" ]; then
        java_files="$1 $2$newline$neighbours"
        compile_with_wanted "$1" "$2" && return
    fi
    java_files="$1 $2"
    compile_with_wanted "$1" "$2"
}

# compile_java NUMBER PATH: leaves what list_main_classes prints in the step's file .classes.
compile_java() {
    if ! has_run "$1"; then
        require_tools java "$submission"
        compile_with_or_without_neighbours "$1" "$2"
        list_main_classes "$(print_java_path "$1" "$2")" \
            <"$scratch/steps/$1.out" >"$scratch/steps/$1.classes" || no_room
    fi
    ! has_failed "$1"
}

# list_main_classes PATH: reads what javap printed, and prints a score and the class to run, or
# several that are as good. The score is 1 for a main that only Java 25 starts, 2 for the usual one,
# and 3 if its class is called main or for the puzzle.
list_main_classes() {
    MAZESOLVE_FILE=${1##*/} LC_ALL=C awk -v kind="$kind" '
        sub(/^Compiled from "/, "") { file = $0; sub(/"$/, "", file); next }
        /^[^ }]/ {
            for (i = 1; i < NF && $i != "class" && $i != "interface"; ) i++
            class = $(i + 1)
            sub(/<.*/, "", class)
        }
        file == ENVIRON["MAZESOLVE_FILE"] && / void main\((java\.lang\.String(\[\]|\.\.\.))?\)/ {
            name = class
            sub(/.*\./, "", name)
            is_usual = $0 ~ /public static .*main\(java/
            is_named = tolower(name) == "main" || tolower(name) == kind
            merit = 1 + 4 * is_usual + 2 * (file == name ".java") + is_named
            if (merit > merits[class]) {
                merits[class] = merit
                scores[class] = is_usual ? 2 + is_named : 1
            }
            if (merit > best) best = merit
        }
        END { for (class in merits) if (merits[class] == best) print scores[class], class }' | LC_ALL=C sort
}

print_java_score() (
    read -r score _ <"$scratch/steps/$1.classes"
    echo "${score:-0}"
)

print_main_classes() {
    LC_ALL=C awk '{ printf "%s%s", (NR > 1 ? " " : ""), $2 }' <"$scratch/steps/$1.classes"
}
