# Without --class: tests one command, in the user's own folder.
# Owns: nothing

check_command() {
    case $1 in
    */*) [ -f "$1" ] && [ -x "$1" ] && return ;;
    *) command -v -- "$1" >/dev/null && return ;;
    esac
    trouble "cannot run '$1': $(print_why_it_cannot_run "$1")"
}

print_why_it_did_not_start() (
    slip=$(print_slip "$@")
    printf '%s\n' "${slip:-$(last_line "$run.err" "$err_bytes")}"
)

# A shell gives status 126 or 127 for a command that it could not start. Bash 3 gives 1 if the
# fault is in the #! line.
check_started() {
    case $number:$out_bytes:$status in
    1:0:126 | 1:0:127) ;;
    1:0:1) LC_ALL=C grep -aq ': bad interpreter' "$run.err" || return 0 ;;
    *) return 0 ;;
    esac
    trouble "cannot run the command: $(print_why_it_did_not_start "$@")"
}

test_command() {
    [ -z "$save" ] || mkdir -p "$save" || trouble "cannot make the folder '$save'"
    set_limits "$seconds" "$memory" "$most_growth"
    start_counting
    while has_tests_to_run; do
        run_next_test "$@"
        [ "$outcome" != right ] || continue
        check_started "$@"
        [ -z "$save" ] || save_test
        $json || show print_failure "$@"
    done
}
