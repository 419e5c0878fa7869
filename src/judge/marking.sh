# Runs one solver on the tests, counts the outcomes, and decides when to stop.
# Owns: hopeless_runs number passed wrong late no_answer stopped crashed

# A class gives up on a program if this many first runs are all late or stopped.
hopeless_runs=10

start_counting() {
    number=0 # of the last test that was run
    passed=0 wrong=0 late=0 no_answer=0
    stopped=0 # the runs of no_answer that were stopped at a limit
    crashed=0 # the runs that passed and then crashed
}

has_tests_to_run() {
    if [ "$number" -eq "$count" ]; then
        return 1
    elif ! $keep_going; then
        [ "$passed" -eq "$number" ]
    elif [ -n "$give_up" ]; then
        [ $((late + stopped)) -lt "$give_up" ]
    else
        [ -z "$class" ] || [ "$number" -lt $hopeless_runs ] || [ $((late + stopped)) -lt "$number" ]
    fi
}

run_next_test() {
    number=$((number + 1))
    show_progress "Test $number of $count"
    select_test $number
    restore_copy
    run_command "$input" "$@"
    decide_outcome
    case $outcome in
    right)
        passed=$((passed + 1))
        if $has_crashed; then crashed=$((crashed + 1)); fi
        ;;
    wrong) wrong=$((wrong + 1)) ;;
    late) late=$((late + 1)) ;;
    silent | unclear) no_answer=$((no_answer + 1)) ;;
    *) no_answer=$((no_answer + 1)) stopped=$((stopped + 1)) ;;
    esac
}

is_first_failure() { [ $((number - passed)) -eq 1 ]; }
