#!/bin/sh
# mazesolve-judge grades a program that reads one puzzle and prints true or false. It uses the
# mazesolve on the PATH, or else the one that came with it.
set -u

. "$parts/text.sh"
. "$parts/options.sh"
. "$parts/slips.sh"
. "$parts/tests.sh"
. "$parts/run.sh"
. "$parts/report.sh"

clean_up() {
    clear_progress
    exec 2>/dev/null # or the shell reports each process that is stopped
    stop_everything
    rm -rf "$scratch"
}

# Only an end by the signal itself stops a loop in the calling shell. Some shells ignore or catch
# their own signals, so the kill program takes the judge's place where there is one.
end_by_signal() {
    clean_up
    trap - EXIT "$1"
    # shellcheck disable=SC3045 # a shell that lacks it may leave a core file after SIGQUIT
    ulimit -c 0
    if env kill -s 0 $$; then exec env kill -s "$1" $$; fi
    kill -s "$1" $$
    exit 2
}

# Runs a command that prints, and ends the judge if the output cannot be written.
show() {
    clear_progress
    "$@" 2>/dev/null | cat && return
    [ $? -le 128 ] || end_by_signal PIPE
    exit 2
}

# Status 1 after false, with no complaint, is how mazesolve itself says unsolvable.
has_crashed() { [ "$status" -ne 0 ] && [ "$status:$verdict:$err_bytes" != 1:false:0 ]; }

# Counts the last run, and succeeds if its answer is right.
mark_run() {
    measure_output || trouble "cannot read the solver's output"
    answer='' verdict=''
    is_flooded || read_answer "$run.out" "$out_bytes"
    if $is_late && ! is_flooded; then
        late=$((late + 1))
    elif [ -z "$verdict" ]; then
        no_answer=$((no_answer + 1))
    elif [ "$verdict" != "$right" ]; then
        wrong=$((wrong + 1))
    else
        passed=$((passed + 1))
        if has_crashed; then crashed=$((crashed + 1)); fi
        return 0
    fi
    return 1
}

# A shell gives status 126 or 127 for a command that it could not start.
check_started() {
    case $number:$out_bytes:$status in
    1:0:126 | 1:0:127)
        slip=$(find_slip "$@")
        trouble "cannot run the command: ${slip:-$(last_line "$run.err" "$err_bytes")}"
        ;;
    esac
}

report_failure() {
    check_started "$@"
    [ -z "$save" ] || save_test
    if $json; then
        return
    elif [ $((number - passed)) -eq 1 ]; then
        show print_explanation "$@"
    else
        show print_failure_line
    fi
}

run_tests() {
    number=0 passed=0 wrong=0 late=0 no_answer=0 crashed=0
    start_watchdog
    while [ $number -lt $count ]; do
        number=$((number + 1))
        show_progress "Test $number of $count"
        select_test $number
        run_solver "$@" 2>/dev/null # or the shell reports each process that is stopped
        mark_run || report_failure "$@"
        remove_old_runs
        $keep_going || [ $passed -eq $number ] || break
        [ -z "$give_up" ] || [ $late -lt "$give_up" ] || break
    done
}

check_program "$@"
here=$(dirname "$0")
mazesolve=$(PATH=$PATH:$here:$here/../build:$here/../../bin && command -v mazesolve) ||
    trouble "cannot find mazesolve; build or install it first"

# Only the last line changes the exit status, since bash 3.2 reports success for a script that has
# an EXIT trap and dies of an error.
exit_status=2
scratch=$(mktemp -d) || trouble "cannot make a temporary folder"
trap 'clean_up; exit $exit_status' EXIT
for signal in HUP INT QUIT PIPE TERM; do
    # shellcheck disable=SC2064 # each trap names its own signal
    trap "end_by_signal $signal" $signal
done

if [ -z "$from" ]; then
    seed=${SEED:-$(($(date +%s) % 10000 * 100 + $$ % 100))}
    # shellcheck disable=SC2086 # options and numbers, as words
    "$mazesolve" generate "$kind" --tests --seed "$seed" $generate_options --into "$scratch" || exit
fi
find_tests "${from:-$scratch}"
[ -z "$save" ] || mkdir -p "$save" || trouble "cannot make the folder '$save'"

run_tests "$@"
if $json; then show print_json; else show print_summary; fi
exit_status=$((passed != count))
