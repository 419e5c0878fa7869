# Finds the classes of a compiled source that Java can start.
# Owns: java_main no_java_main main_method main_classes

java_main='public static void main(String[] args)'
no_java_main="no class has $java_main; add it to one"

main_classes='' # each after a space

# list_main_methods NUMBER: prints FORM/CLASS for each method of a compiled source that is meant to
# start a program. The form is `usual` if it is the one that every version of Java starts.
list_main_methods() (
    read -r step name <"$scratch/steps/$1.step"
    MAZESOLVE_FILE=$name LC_ALL=C awk '
        sub(/^Compiled from "/, "") { file = $0; sub(/"$/, "", file); next }
        /^[^ }]/ {
            for (i = 1; i < NF && $i != "class" && $i != "interface"; ) i++
            class = $(i + 1)
            sub(/<.*/, "", class)
        }
        file == ENVIRON["MAZESOLVE_FILE"] && / main\((java\.lang\.String[^,]*)?\)/ {
            print (/ public static .*void main\(java\.lang\.String(\[\]|\.\.\.)\)/ ? "usual/" : "other/") class
        }' "$scratch/steps/$step.out"
)

# For a source that cannot be the program, such as one whose main lacks `static`.
has_unusable_main() { was_compiled "$1" && [ -n "$(list_main_methods "$1")" ]; }

# Java 25 also starts a main that is not public or not static, so Java itself is asked. A dry run loads
# the class, and runs none of its code.
java_starts() { run_step dry_run "$in_utf8 java --dry-run -cp .build/$java_step $(print_quoted "$1")"; }

# find_main_classes NUMBER: after compile_java. Sets $main_classes, and fails if there are none.
find_main_classes() {
    main_classes=''
    for main_method in $(list_main_methods "$1"); do
        [ "${main_method%/*}" = usual ] || java_starts "${main_method#*/}" || continue
        main_classes="$main_classes ${main_method#*/}"
    done
    [ -n "$main_classes" ]
}

# Prints $main_classes. The class that the file is named for is printed alone, or else one that is
# called Main or for the puzzle.
print_main_classes() {
    # shellcheck disable=SC2086 # one word for each class
    printf '%s\n' $main_classes | MAZESOLVE_FILE=$java_name LC_ALL=C awk -v kind="$kind" '
        {
            name = $0
            sub(/.*\./, "", name)
            if (ENVIRON["MAZESOLVE_FILE"] == name ".java") of_file = $0 "\n"
            if (tolower(name) == "main" || tolower(name) == kind) named = named $0 "\n"
            all = all $0 "\n"
        }
        END { printf "%s", (of_file != "" ? of_file : named != "" ? named : all) }' |
        LC_ALL=C sort -u | paste -s -d ' ' -
}
