# Runs a command once within the limits, and stops what it leaves running.
# Owns: wrapper runs run timer runner status is_late had_room
#
# A run lasts as long as its timer, which is a sleep command. So whatever ends a run early, the
# solver's exit or the watchdog, does it by killing the timer.

runs=0 timer=''
runner='' # the pipeline of the solver and its output
run=''    # the path of the current run's files, less suffixes such as .out
status=0 is_late=false

# In a process group of its own, the solver can be stopped along with its children.
exec_in_new_group() {
    if command -v setsid >/dev/null; then exec setsid "$@"; fi
    if command -v perl >/dev/null; then exec perl -e 'setpgrp; exec @ARGV' "$@"; fi
    exec "$@"
}

# start_wrapper COMMAND... Standard error is opened last, so that a warning from perl or sh is not
# taken for the solver's.
start_wrapper() (
    exec <"$run.in"
    set_up_machine "$1"
    set -- "$wrapper" sh "$run" "$@"
    restore_environment
    exec_in_new_group sh -c "$@" 2>/dev/null
)

# This shell starts the solver, notes its exit status, and stops whatever it left running. It has
# no variables, which might be in the solver's environment: $1 is the path of the run's files.
# A solver that signals its whole group, as with `kill 0`, is only tidying up.
wrapper='echo $$ >"$1.pid" && [ -s "$1.go" ] || exit
    trap "echo 0 >>\"\$1.status\"" HUP INT TERM
    (exec 2>>"$1.err" && shift && exec "$@")
    echo $? >>"$1.status"
    kill -s KILL -- -$$'

kill_solver() (
    read -r root <"$run.pid" || exit
    # shellcheck disable=SC2046 # one word for each process
    kill -s KILL $(list_processes "$root" | cut -d ' ' -f 1) "$root"
    kill -s KILL -- "-$root"
)

# The wrapper writes .pid and then looks at .go, while this empties .go and then looks at .pid. So
# a solver that is just starting is either found or never started.
stop_solver() {
    if [ -z "$run" ] || [ -s "$run.status" ]; then return; fi
    true >"$run.go"
    [ ! -s "$run.pid" ] || kill_solver
    true >"$run.pid"
}

start_timer() {
    hold_signals
    LC_ALL=C exec sleep "$most_seconds" >/dev/null &
    timer=$!
    release_signals
}

# Starting rm for every run would slow the judge, so small files are left to gather for a while.
remove_old_runs() {
    if [ $((runs % 100)) -eq 99 ] || [ "$stored_bytes" -gt 10000 ]; then
        rm -f "$scratch"/run-*
    fi
}

# Fails if the temporary disk is full. The timer starts up while the input is copied, to save time.
start_run() {
    remove_old_runs
    runs=$((runs + 1))
    run=$scratch/run-$runs
    start_timer
    echo >"$run.go" && open_streams "$run" "$1" || return
    shift
    announce_run "$timer" "$run" || return
    {
        start_wrapper "$@"
        echo "$end_mark"
    } | {
        copy_output "$run"
        set -- $?
        kill -s KILL "$timer"
        exit "$1"
    } >/dev/null &
    runner=$!
}

wait_for_run() {
    is_late=false had_room=true
    if wait "$timer" && [ ! -s "$run.status" ]; then is_late=true; fi
    timer=''
    # If there is no status, a trial write tells whether the disk is full.
    [ -s "$run.status" ] || echo >"$run.room" || had_room=false
    stop_solver
    stop_copier "$run"
    wait "$runner" || had_room=false
    status=137 # as if by SIGKILL, which leaves no status
    [ ! -s "$run.status" ] || read -r status <"$run.status"
}

# run_command INPUT COMMAND...: leaves the output in the first $out_bytes of $run.out, and the
# first $err_bytes of $run.err. The files are new for each run, since a helper that the solver
# started in another group may hold them open.
run_command() {
    # Standard error is dropped, or the shell would report each process that is stopped.
    { start_run "$@" && wait_for_run; } 2>/dev/null || no_room
    close_streams "$run" 2>/dev/null || trouble "cannot read the solver's output"
    find_exceeded_limit "$run"
    discard_input "$run"
    # A full disk is the program's own fault only if it is past a limit.
    $had_room || [ "$exceeded" != none ] || no_room
}

stop_run() {
    [ -z "$timer" ] || kill -s KILL "$timer"
    stop_solver
    stop_copier "$run"
}
