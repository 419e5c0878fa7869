# Tries the tools of a language before they are used. A tool may be on the PATH and yet not work, as
# the stubs of macOS do, and that must not cost a student marks.
# Owns: working_languages tried_tool tried_submission

working_languages=' executable  ' # and the empty language, of a submission with no source

list_tools() {
    case $1 in
    java) printf '%s\n' javac javap java iconv ;;
    c | c++) print_compiler "$1" | cut -d ' ' -f 1 && echo nm ;;
    *) echo "$1" ;;
    esac
}

# Prints shell code that uses each tool on the file `sample`, and runs it.
print_trial() (
    case $1 in
    java)
        echo 'iconv -c -f UTF-8 -t UTF-8 sample >Main.java &&
            javac Main.java && javap -cp . Main && java -cp . Main'
        ;;
    c | c++)
        compiler=$(print_compiler_for_copy "$1")
        printf '%s\n' "$compiler -c -x $1 sample -o sample.o && nm -P -g sample.o &&
            $compiler sample.o -o solver && ./solver"
        ;;
    *)
        suffix=$(print_column "$1" 2)
        echo "cp sample main.${suffix%% *} && $1 main.${suffix%% *}"
        ;;
    esac
)

sample_runs() {
    mkdir -p "$scratch/trial" || no_room
    printf '%b\n' "$(print_column "$1" 3)" >"$scratch/trial/sample" || no_room
    set_tool_limits
    run_tool "cd $(print_quoted "$scratch/trial") && export TMPDIR=\"\$PWD\" && $(print_trial "$1")"
    read_answer "$run.out" "$out_bytes"
    [ "$verdict" = true ]
}

print_tool_failure() (
    tools=$(list_tools "$1" | awk '{ printf "%s%s", (NR > 1 ? " or " : ""), $0 }')
    message=$(print_error_message guess)
    [ -n "$message" ] || message=$(print_output | last_line)
    printf '%s' "$tools does not work, and '$2' needs it: ${message:-it printed nothing}"
)

print_where_tool_is() {
    [ "$1" != javap ] || echo "; it is in the JDK's bin folder, which some installers leave off the PATH"
}

# require_tools LANGUAGE SUBMISSION
require_tools() {
    case $working_languages in *" $1 "*) return ;; esac
    for tried_tool in $(list_tools "$1"); do
        command -v -- "$tried_tool" >/dev/null ||
            trouble "cannot find $tried_tool, which '$2' needs$(print_where_tool_is "$tried_tool")"
    done
    sample_runs "$1" || trouble "$(print_tool_failure "$1" "$2")"
    working_languages="$working_languages$1 "
}

# A teacher should hear of a missing tool before anyone is marked. Each submission's first source
# is nearly always in the language of its program.
check_tools() {
    for tried_submission; do
        open_submission "$tried_submission" || continue
        require_tools "$(awk '$4 != "header" { print $4; exit }' "$scratch/sources")" "$tried_submission"
    done
    remove_copy
}
