# Without --class: tests one command in the user's own folder, or one submission in a copy.
# Owns: is_trying_submission

is_trying_submission=false

# On a Windows drive every file is executable. Without #!, only a shell script really runs.
is_submission() (
    [ $# -eq 1 ] && [ -e "$1" ] || exit 1
    [ ! -d "$1" ] && file=$(print_executable "$1") || exit 0
    case $(print_language "$file") in
    sh | bash | unknown) exit 1 ;;
    *) ! starts_as executable "$file" ;;
    esac
)

check_command() {
    if is_submission "$@"; then
        is_trying_submission=true
        check_submission "$1"
    elif ! print_executable "$1" >/dev/null; then
        trouble "cannot run '$1': $(print_why_it_cannot_run "$@")"
    fi
}

print_why_it_did_not_start() (
    slip=$(print_slip "$@")
    printf '%s\n' "${slip:-$(print_errors | last_line)}"
)

test_command() {
    [ -z "$save" ] || mkdir -p "$save" || trouble "cannot make the folder '$save'"
    set_solver_limits
    start_counting
    while has_tests_to_run; do
        run_next_test "$@"
        [ "$outcome" != right ] || continue
        if [ "$number" -eq 1 ] && could_not_start; then
            set -- "$(print_why_it_did_not_start "$@")"
            find_other_programs
            trouble "cannot run the command: $1$(print_choice)"
        fi
        [ -z "$save" ] || save_test
        ! $json || continue
        if is_first_failure; then explain_failure "$@"; else show print_failure_line; fi
    done
}

try_submission() {
    if ! prepare_submission "$1"; then
        warn "cannot run '$1': $problem$(print_choice)"
        [ -z "$failed_step$passed_over" ] || { echo && print_build_failure; } >&2
        exit 2
    fi
    $json || show print_program
    eval "test_command $launch"
}
