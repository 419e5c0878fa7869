# Tries the tools that a class needs before anyone is marked. A tool may be on the PATH and yet not
# work, as the stubs of macOS do, and that must not cost a student marks.
# Owns: working_languages tried_submission tried_tool

working_languages=' executable '

# Prints the names of the tools of the chosen program, one on each line.
list_tools() (
    case $language in
    java) printf '%s\n' javac javap java ;;
    c | c++) print_compiler | cut -d ' ' -f 1 ;;
    *) echo "$language" ;;
    esac
)

# Writes a program that prints true in the chosen language, and prints its path.
write_sample() (
    case $language in
    python3) suffix=py code='print(True)' ;;
    node) suffix=js code='console.log(true)' ;;
    ruby) suffix=rb code='puts true' ;;
    perl) suffix=pl code='print 1' ;;
    sh | bash) suffix=sh code="#!/bin/$language${newline}echo true" ;;
    java)
        suffix=java
        code='class Main { public static void main(String[] args) { System.out.println(true); } }'
        ;;
    c) suffix=c code="#include <stdio.h>${newline}int main(void) { puts(\"true\"); return 0; }" ;;
    c++) suffix=cpp code="#include <iostream>${newline}int main() { std::cout << true; }" ;;
    esac
    printf '%s\n' "$code" >"$scratch/main.$suffix" && printf '%s' "$scratch/main.$suffix"
)

sample_runs() {
    set -- "$(write_sample)"
    if [ -z "$1" ] || ! make_copy "$1"; then no_room; fi
    choose_program "$1"
    build_program || return
    set_compiler_limits
    eval "run_command /dev/null $launch"
    read_answer "$run.out" "$out_bytes"
    [ "$verdict" = true ]
}

print_tool_failure() (
    tools=$(list_tools | awk '{ printf "%s%s", (NR > 1 ? " or " : ""), $0 }')
    message=$(print_error_message guess)
    [ -n "$message" ] || message=$(last_line "$run.out" "$out_bytes")
    printf '%s' "$tools does not work, and '$1' needs it: ${message:-it printed nothing}"
)

check_tools() {
    for tried_submission; do
        choose_program "$tried_submission" || continue
        case $working_languages in *" $language "*) continue ;; esac
        for tried_tool in $(list_tools); do
            command -v -- "$tried_tool" >/dev/null ||
                trouble "cannot find $tried_tool, which '$tried_submission' needs"
        done
        sample_runs || trouble "$(print_tool_failure "$tried_submission")"
        working_languages="$working_languages$language "
    done
}
