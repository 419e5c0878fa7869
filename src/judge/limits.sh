# The limits of a run, and the watchdog that ends a run which exceeds one.
# Owns: most_bytes most_growth most_seconds most_memory most_size size exceeded watchdog
#   watched_timer watched_run watched_folder last_watched_run
#
# ulimit cannot set these limits: Java reserves far more memory than it uses, and .NET makes a
# huge sparse file.

most_bytes=67108864 # that one run may print on each stream
most_growth=64      # MiB that one run may add to its copy
most_seconds=0
most_memory=0 # MiB
most_size=0   # KiB that the copy may reach
exceeded='' # the limit that the last run exceeded: output, errors, disk, memory, or none
watchdog=''

# Sets $size, in KiB. A solver may have removed the folder, or made parts of it unreadable.
measure_folder() {
    size=$(exec du -sk "$1" 2>/dev/null)
    size=${size%%[!0-9]*}
    size=${size:-0}
}

# set_limits SECONDS MEMORY GROWTH: for the runs that follow. Growth counts from now.
set_limits() {
    most_seconds=$1 most_memory=$2
    [ -n "$enclosure" ] || return 0
    measure_folder "$enclosure"
    most_size=$((size + $3 * 1024))
}

set_solver_limits() { set_limits "$seconds" "$memory" $most_growth; }

# Prints the id and the memory of each process that descends from a process, or is in its group.
list_processes() {
    ps -A -o pid= -o ppid= -o pgid= -o rss= | awk -v root="$1" '
        { parent[$1] = $2; group[$1] = $3; memory[$1] = $4 }
        END {
            for (each in parent) {
                for (up = each; up != root && group[up] != root && up + 0 > 1; ) up = parent[up]
                if (up + 0 > 1) print each, memory[each]
            }
        }'
}

# The ps of busybox gives a large size with a unit, as in 12m.
holds_too_much_memory() (
    read -r root <"$1.pid" || exit
    list_processes "$root" | LC_ALL=C awk -v most="$most_memory" '
        { mib += $2 * ($2 ~ /g/ ? 1024 : $2 ~ /m/ ? 1 : 1 / 1024) }
        END { exit !(mib > most + 0) }'
)

has_grown_too_much() { [ -n "$1" ] && measure_folder "$1" && [ "$size" -ge "$most_size" ]; }

# has_filled_input RUN: a solver can write to its input through /dev/stdin. Find counts half KiBs.
has_filled_input() {
    [ -n "$(find "$1.in" -newer "$scratch/current" -size +$((most_growth * 2048 - 1)))" ]
}

# find_exceeded_limit RUN: for a run that has ended. The copy is looked at after every run, so that
# a mark does not depend on when the watchdog looked.
find_exceeded_limit() {
    look_for_changes
    if [ "$out_bytes" -ge $most_bytes ]; then
        exceeded=output
    elif [ "$err_bytes" -ge $most_bytes ]; then
        exceeded=errors
    elif [ -e "$1.disk" ] || { $has_changed && has_grown_too_much "$enclosure"; }; then
        exceeded=disk
    elif ! $had_room && has_filled_input "$1"; then
        exceeded=disk
    elif [ -e "$1.memory" ]; then
        exceeded=memory
    else
        exceeded=none
    fi
}

# announce_run TIMER RUN: the watchdog is another process, so it is told through files. The name is
# written over the last one, since some file systems flush a file that is emptied and written again.
announce_run() {
    echo "$1 $most_memory $most_size ${enclosure##*/}" >"$2.limits" &&
        echo "${2##*/}" 1<>"$scratch/current"
}

# Succeeds if the announced run must be stopped. Most runs are over before memory and disk are
# measured. An empty file tells the judge which limit it was.
is_past_a_limit() {
    measure_streams "$watched_run" || return
    if [ "$out_bytes" -ge $most_bytes ] || [ "$err_bytes" -ge $most_bytes ]; then
        return 0
    elif [ "$watched_run" != "$last_watched_run" ]; then
        return 1
    elif holds_too_much_memory "$scratch/$watched_run"; then
        true >"$scratch/$watched_run.memory"
    elif has_grown_too_much "${watched_folder:+$temporary/$watched_folder}" ||
        has_filled_input "$scratch/$watched_run"; then
        true >"$scratch/$watched_run.disk"
    else
        return 1
    fi
    return 0
}

watch_runs() {
    last_watched_run=''
    while kill -s 0 $$; do
        sleep 0.1 || sleep 1 # POSIX promises only whole seconds
        read -r watched_run <"$scratch/current" || continue
        is_copying "$scratch/$watched_run" || continue
        read -r watched_timer most_memory most_size watched_folder <"$scratch/$watched_run.limits" ||
            continue
        if has_end_mark "$scratch/$watched_run" || is_past_a_limit; then
            kill -s KILL "$watched_timer"
        fi
        last_watched_run=$watched_run
    done
}

start_watchdog() {
    list_processes $$ 2>/dev/null | grep -q "^$$ [0-9]" ||
        warn "ps is missing or does not work, so a run's memory has no limit"
    hold_signals
    watch_runs >/dev/null 2>&1 &
    watchdog=$!
    release_signals
}

stop_watchdog() { [ -z "$watchdog" ] || kill -s KILL "$watchdog"; }
