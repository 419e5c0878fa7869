# Runs the solver once within the limits on time and output, and stops what it leaves running.
#
# A run lasts as long as its timer, which is a sleep command. So whatever ends a run early, the
# solver's exit or too much output, does it by killing the timer.

most_bytes=67108864 # that one run may print on each stream
timer='' watchdog=''
run='' # the path of the current run's files, less .out, .err, .pid or .status

# In a process group of its own, the solver can be stopped along with its children.
if command -v setsid >/dev/null; then
    in_new_group() { exec setsid "$@"; }
elif command -v perl >/dev/null; then
    in_new_group() { exec perl -e 'setpgrp; exec @ARGV' "$@"; }
else
    in_new_group() { exec "$@"; }
fi

# This shell starts the solver, notes its exit status, and stops whatever it left running. A solver
# that signals its whole group, as with `kill 0`, is only tidying up.
# shellcheck disable=SC2016 # that shell expands these
wrapper='run=$1; shift
    echo $$ >"$run.pid" || exit
    trap "tidied=0" HUP INT TERM
    tidied=
    (exec "$@")
    echo "${tidied:-$?}" >"$run.status"
    kill -s KILL -- -$$ 2>/dev/null'

# Prints a process and all that descend from it.
family_of() {
    ps -A -o pid= -o ppid= | awk -v root="$1" '{ parent[$1] = $2 }
        END { for (each in parent) {
                  for (up = each; up != root && up + 0 > 1; ) up = parent[up]
                  if (up == root) print each } }'
}

stop_solver() {
    if [ -n "$run" ] && [ -s "$run.pid" ] && [ ! -s "$run.status" ]; then
        read -r solver <"$run.pid"
        # shellcheck disable=SC2046 # one word for each process
        kill -s KILL $(family_of "$solver") "$solver"
        kill -s KILL -- "-$solver"
        : >"$run.pid"
    fi
}

# Sets $out_bytes and $err_bytes.
measure_output() {
    sizes=$(cd "$scratch" && LC_ALL=C exec wc -c "run-$number.out" "run-$number.err") || return
    # shellcheck disable=SC2086 # each size and each name is a word
    set -- $sizes
    out_bytes=$1 err_bytes=$3
}

is_flooded() { [ "$out_bytes" -ge $most_bytes ] || [ "$err_bytes" -ge $most_bytes ]; }

# Ends each run that prints too much, for as long as the judge lives.
watch_output() {
    while kill -s 0 $$; do
        sleep 0.1 || sleep 1 # POSIX promises only whole seconds
        read -r timer number <"$scratch/current" || continue
        if measure_output && is_flooded; then kill -s KILL "$timer"; fi
    done
}

start_watchdog() {
    watch_output >/dev/null 2>&1 &
    watchdog=$!
}

# Sets $is_late and $status, and leaves the output in $run.out and $run.err. A helper that the
# solver started in another group may hold those open. So they are not pipes, which would stall the
# judge, and they are new files for each run.
run_solver() {
    run=$scratch/run-$number
    LC_ALL=C sleep "$seconds" >/dev/null &
    timer=$!
    echo "$timer $number" >"$scratch/current"
    {
        (in_new_group sh -c "$wrapper" sh "$run" "$@" <"$test" >>"$run.out" 2>>"$run.err")
        kill -s KILL $timer
    } >/dev/null &
    is_late=false
    if wait $timer && [ ! -s "$run.status" ]; then is_late=true; fi
    timer=''
    stop_solver
    status=137 # as if by SIGKILL, which leaves no status
    [ ! -s "$run.status" ] || read -r status <"$run.status"
}

# Starting rm for every run would slow the judge, so small files are left to gather for a while.
remove_old_runs() {
    if [ $((number % 100)) -eq 0 ] || [ $((out_bytes + err_bytes)) -gt 10000 ]; then
        rm -f "$scratch"/run-*
    fi
}

stop_everything() {
    for process in $timer $watchdog; do
        kill -s KILL "$process"
    done
    stop_solver
}
