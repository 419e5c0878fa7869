# Finds the classes of a compiled source that Java can start.
# Owns: java_main no_java_main main_method main_classes

java_main='public static void main(String[] args)'
no_java_main="no class has $java_main; add it to one"

main_classes='' # each after a space

# list_main_methods NUMBER PATH: prints FORM/CLASS for each method of a compiled source that is meant to
# start a program. The form is `usual` if it is the one that every version of Java starts. Javap names a
# file without its folder, so if several packages have a file of that name, the source's own is taken.
list_main_methods() (
    read -r step name <"$scratch/steps/$1.step"
    MAZESOLVE_FILE=$name MAZESOLVE_CLASS=$(list_classes "$2" | head -n 1) LC_ALL=C awk '
        function package_of(class) { sub(/[^.]*$/, "", class); return class }
        sub(/^Compiled from "/, "") { is_in_file = $0 == ENVIRON["MAZESOLVE_FILE"] "\""; next }
        !is_in_file { next }
        /^[^ }]/ {
            for (i = 1; i < NF && $i != "class" && $i != "interface"; ) i++
            class = $(i + 1)
            sub(/<.*/, "", class)
            if (!is_seen[package_of(class)]++) packages++
        }
        / main\((java\.lang\.String[^,]*)?\)/ {
            form = / public static .*void main\(java\.lang\.String(\[\]|\.\.\.)\)/ ? "usual" : "other"
            all = all form "/" class "\n"
            if (package_of(class) == package_of(ENVIRON["MAZESOLVE_CLASS"])) own = own form "/" class "\n"
        }
        END { printf "%s", (packages > 1 ? own : all) }' "$scratch/steps/$step.out"
)

# has_unusable_main NUMBER PATH: for a source that cannot be the program, such as one that lacks `static`.
has_unusable_main() { was_compiled "$1" && [ -n "$(list_main_methods "$@")" ]; }

# Java 25 also starts a main that is not public or not static, so Java itself is asked. A dry run loads
# the class, and runs none of its code.
java_starts() { run_step dry_run "$in_utf8 java --dry-run -cp .build/$java_step $(print_quoted "$1")"; }

# find_main_classes NUMBER PATH: after compile_java. Sets $main_classes, and fails if there are none.
find_main_classes() {
    main_classes=''
    for main_method in $(list_main_methods "$@"); do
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
