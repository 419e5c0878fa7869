# Java's names. A file must be named for its public class, but files that are handed in get
# renamed, so javac is asked which name it wants. Then javap shows which class has main.
# Owns: in_utf8 wanted_names

# In another locale, Java may not find a class whose name goes beyond ASCII.
in_utf8='env LC_ALL=C.UTF-8'

wanted_names='' # lines of a name that javac wants, a space, and the path that it was given

forget_wanted_names() { wanted_names=''; }

# Reads the errors of the last run of javac. Fails if it asked for no other name.
take_wanted_names() {
    wanted_names=$(LC_ALL=C sed -n \
        's/^\(.*\):[0-9]*: error: .* should be declared in a file named \([^ ]*\.java\).*/\2 \1/p' \
        "$run.err")
    [ -n "$wanted_names" ]
}

# Prints the path that javac gets for a source: its own, or that of a copy with the right name.
print_java_path() (
    name=${1##*/}
    case $name in
    *.java) path=$(as_path "$1") ;;
    *) path=.build/${name%.*}.java ;; # javac refuses .JAVA
    esac
    wanted=$(printf '%s\n' "$wanted_names" | while IFS= read -r line; do
        if [ "${line#* }" = "$path" ]; then printf '%s\n' "${line%% *}"; fi
    done)
    [ -z "$wanted" ] || path=.build/${wanted%%"$newline"*}
    printf '%s' "$path"
)

# The source path lets javac find the student's other packages.
print_java_build() (
    printf 'mkdir -p .build && '
    printf '%s\n' "$sources" | while IFS= read -r source; do
        path=$(print_java_path "$source") source=$(as_path "$source")
        [ "$path" = "$source" ] || printf '%s && ' "$(print_command cp "$source" "$path")"
    done
    folders=$(list_source_folders | LC_ALL=C tr '\n' :)
    printf '%s javac -J-Duser.language=en -encoding UTF-8 -cp .build -d .build ' "$in_utf8"
    print_command -sourcepath "${folders%:}"
    print_source_words print_java_path
)

print_javap_command() { echo "find .build -name '*.class' -exec $in_utf8 javap -p {} +"; }

# Reads what javap printed, and prints the class to run, or several that are as good.
list_main_classes() (
    path=$(print_java_path "$program")
    MAZESOLVE_FILE=${path##*/} LC_ALL=C awk -v kind="$kind" '
        sub(/^Compiled from "/, "") { file = $0; sub(/"$/, "", file); next }
        /^[^ }]/ {
            for (i = 1; i < NF && $i != "class" && $i != "interface"; ) i++
            class = $(i + 1)
            sub(/<.*/, "", class)
        }
        # Java 25 also starts a main that is not public, is not static, or has no arguments.
        / void main\((java\.lang\.String(\[\]|\.\.\.))?\)/ {
            name = class
            sub(/.*\./, "", name)
            score = 1
            if ($0 ~ /public static .*main\(java/) score += 8
            if (file == ENVIRON["MAZESOLVE_FILE"]) score += 4
            if (file == name ".java") score += 2
            if (tolower(name) == "main" || tolower(name) == kind) score += 1
            if (score > scores[class]) scores[class] = score
            if (score > best) best = score
        }
        END { for (class in scores) if (scores[class] == best) print class }' | LC_ALL=C sort
)
