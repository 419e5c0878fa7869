# Tries the tools of a language before they are used. A tool may be on the PATH and yet not work, as
# the stubs of macOS do, and that must not cost a student marks.
# Owns: working_languages broken_languages missing_tool

working_languages=' executable ' broken_languages=' '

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

print_missing_tool() (
    for tool in $(list_tools "$1"); do
        if ! command -v -- "$tool" >/dev/null; then printf '%s' "$tool" && break; fi
    done
)

# tools_work LANGUAGE: tries them only once.
tools_work() {
    case $working_languages in *" $1 "*) return 0 ;; esac
    case $broken_languages in *" $1 "*) return 1 ;; esac
    if [ -z "$(print_missing_tool "$1")" ] && sample_runs "$1"; then
        working_languages="$working_languages$1 "
    else
        broken_languages="$broken_languages$1 "
        return 1
    fi
}

# require_tools LANGUAGE SUBMISSION. The sample is run again, since other runs may have followed it.
require_tools() {
    tools_work "$1" && return
    missing_tool=$(print_missing_tool "$1")
    [ -z "$missing_tool" ] ||
        trouble "cannot find $missing_tool, which '$2' needs$(print_where_tool_is "$missing_tool")"
    sample_runs "$1" || trouble "$(print_tool_failure "$1" "$2")"
}
