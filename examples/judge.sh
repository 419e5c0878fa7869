#!/bin/sh
# Grades a program that reads one puzzle and prints true or false. It is installed as
# mazesolve-judge, and uses the mazesolve on the PATH, or else the one that came with it.
set -u
name=${0##*/}
most_bytes=67108864 # that one run may print on each stream

help() {
    cat <<END
Usage: $name [OPTION]... cursor|platform|frog COMMAND [ARGUMENT]...
Run COMMAND on each of a set of tests. It reads one puzzle, and prints true or false.

Options:
  --width N, --height N   the size of the largest tests
  --count N               how many tests (default 100)
  --seconds N             the time for each run (default 5)
  --from DIR              use the .in and .ans files in this folder
  --keep-going            run every test, and count the right answers
  --help                  print this help

SEED=N in the environment repeats a set. This is no sandbox: COMMAND has your rights.
Exit status: 0 if every answer is right, 1 if one is not, 2 for trouble.
END
}

# Copies text without its control characters.
printable() { LC_ALL=C tr '\000-\010\013-\037\177' '?'; }

trouble() {
    printf '%s: %s\n' "$name" "$1" | printable >&2
    exit 2
}

# The command line

seconds=5 from='' keep_going=false set_options=''

take_option() {
    case $1:$2 in
    --from:?*) from=$2 ;;
    --from:) trouble "--from takes the name of a folder" ;;
    *:*[!0-9]* | *:) trouble "$1 takes a whole number from 1 up, not '$2'" ;;
    --seconds:*[1-9]*) seconds=$2 ;;
    *:*[1-9]*) set_options="$set_options $1 $2" ;;
    *) trouble "$1 takes a whole number from 1 up, not '$2'" ;;
    esac
}

while [ $# -gt 0 ]; do
    case $1 in
    --help | -h) help && exit ;;
    --keep-going) keep_going=true ;;
    --width=* | --height=* | --count=* | --seconds=* | --from=*) take_option "${1%%=*}" "${1#*=}" ;;
    --width | --height | --count | --seconds | --from)
        take_option "$1" "${2-}"
        shift
        ;;
    -*) trouble "unknown option '$1'; try --help" ;;
    *) break ;;
    esac
    shift
done

[ $# -ge 2 ] || trouble "name a puzzle and a command; try --help"
kind=$1
shift
case $kind in
cursor | platform | frog) ;;
*) trouble "unknown puzzle '$kind'; use cursor, platform or frog" ;;
esac
case $1 in
-*) trouble "options stand before '$kind'; try --help" ;;
*/*) [ -f "$1" ] && [ -x "$1" ] ;;
*) command -v -- "$1" >/dev/null ;;
esac || trouble "cannot run '$1': no such program, or it is not executable"
[ -z "$from" ] || [ -z "$set_options" ] ||
    trouble "--from cannot be used with --width, --height or --count"
[ ${#seconds} -le 9 ] || trouble "--seconds takes at most 9 digits"
here=$(dirname "$0")
mazesolve=$(PATH=$PATH:$here:$here/../build:$here/../../bin && command -v mazesolve) ||
    trouble "cannot find mazesolve; build or install it first"

# Running the solver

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
wrapper='scratch=$1; shift
    echo $$ >"$scratch/pid" || exit
    trap "tidied=0" HUP INT TERM
    tidied=
    (exec "$@")
    echo "${tidied:-$?}" >"$scratch/status"
    kill -s KILL -- -$$ 2>/dev/null'

# Prints a process and all that descend from it.
family_of() {
    ps -A -o pid= -o ppid= | awk -v root="$1" '{ parent[$1] = $2 }
        END { for (each in parent) {
                  for (up = each; up != root && up + 0 > 1; ) up = parent[up]
                  if (up == root) print each } }'
}

stop_solver() {
    if [ -s "$scratch/pid" ] && [ ! -s "$scratch/status" ]; then
        read -r solver <"$scratch/pid"
        # shellcheck disable=SC2046 # one word for each process
        kill -s KILL $(family_of "$solver") "$solver"
        kill -s KILL -- "-$solver"
    fi
    rm -f "$scratch/pid"
}

stop_timer() { [ -z "$timer" ] || kill -s KILL "$timer"; }

# Saves a stream as it comes, and ends the run if there is too much of it.
capture() {
    tee "$scratch/$1" | { [ "$(head -c $most_bytes | wc -c)" -lt $most_bytes ] || stop_timer; }
}

# Sets $late and $status. The run is over when the timer is, so whatever ends it stops the timer.
run_solver() {
    rm -f "$scratch/status" "$scratch/out" "$scratch/err"
    sleep "$seconds" >/dev/null 2>&1 &
    timer=$!
    {
        { in_new_group sh -c "$wrapper" sh "$scratch" "$@" <"$test" 2>&1 >&3 3>&- |
            capture err >/dev/null 3>&-; } 3>&1 | capture out
        stop_timer
    } >/dev/null 2>&1 &
    late=false
    if wait $timer && [ ! -s "$scratch/status" ]; then late=true; fi
    timer=
    stop_solver
    status=137 # as if by SIGKILL, which leaves no status
    [ ! -s "$scratch/status" ] || read -r status <"$scratch/status"
}

timer=
scratch=$(mktemp -d) || trouble "cannot make a temporary folder"
trap 'exec 2>/dev/null; stop_timer; stop_solver; rm -rf "$scratch"' EXIT
trap 'exit 129' HUP
trap 'exit 130' INT
trap 'exit 141' PIPE
trap 'exit 143' TERM

# Answers and reports

last_line() {
    LC_ALL=C tr '\r\000' ' ?' <"$1" | LC_ALL=C grep -a '[^[:space:]]' | tail -n 1 |
        LC_ALL=C sed 's/^[[:space:]]*//; s/[[:space:]]*$//' | printable | cut -c 1-200
}

# Prints true or false for an answer that means one of them.
verdict_of() {
    case $1 in
    [Tt][Rr][Uu][Ee] | [Yy][Ee][Ss] | 1) echo true ;;
    [Ff][Aa][Ll][Ss][Ee] | [Nn][Oo] | 0) echo false ;;
    esac
}

is_flooded() { [ "$(wc -c <"$scratch/$1")" -ge $most_bytes ]; }

# Prints what is wrong with the last run, or nothing if its answer is right.
fault_of_run() {
    answer=$(last_line "$scratch/out")
    verdict=$(verdict_of "$answer")
    allowed="$seconds seconds"
    [ "$seconds" -ne 1 ] || allowed="1 second"
    if is_flooded out; then
        echo "none; it was stopped for printing too much"
    elif is_flooded err; then
        echo "none; it was stopped for printing too much on standard error"
    elif $late && [ -n "$answer" ]; then
        printf "'%s', but it did not end within %s; --seconds allows more\n" "$answer" "$allowed"
    elif $late; then
        echo "none within $allowed; --seconds allows more"
    elif [ -z "$answer" ]; then
        echo "none; it printed nothing, and exited with status $status"
    elif [ -z "$verdict" ]; then
        printf "'%s', but the last line must be true or false\n" "$answer"
    elif [ "$verdict" != "$right" ]; then
        echo "$answer"
    fi
}

# These two print from a subshell, which a closed pipe ends quietly.
say() { (printf '%s\n' "$1") || exit 141; }

explain() (
    printf '%s failed. The puzzle' "$label"
    if grep -q ' ' "$test"; then printf ', with ░ for each space'; fi
    printf ':\n\n'
    tr -d '\r' <"$test" | printable | LC_ALL=C awk '{ gsub(/ /, "░"); print "    " $0 }'
    printf '\nRight answer:  %s\nYour answer:   %s\n' "$right" "$fault"
    if [ -s "$scratch/err" ]; then
        printf '\nIts standard error ends:\n'
        tail -n 10 "$scratch/err" | printable | cut -c 1-200 | LC_ALL=C awk '{ print "    " $0 }'
    fi
    case $("$mazesolve" "$kind" <"$test" 2>/dev/null) in
    "$right")
        printf '\nWhy it is %s:\n\n' "$right"
        "$mazesolve" "$kind" --verbose <"$test"
        ;;
    true | false) printf '\nThere is no explanation, since mazesolve disagrees with the .ans file.\n' ;;
    *) printf '\nThere is no explanation, since mazesolve cannot read this as one puzzle.\n' ;;
    esac
    [ -n "$from" ] ||
        printf '\nTo get these tests again, set SEED=%s%s.\n' "$seed" "${set_options:+ and give$set_options}"
)

# The tests

folder=${from:-$scratch}
case $folder in -*) folder=./$folder ;; esac
if [ -z "$from" ]; then
    seed=${SEED:-$(($(date +%s) % 10000 * 100 + $$ % 100))}
    # shellcheck disable=SC2086 # options and numbers, as words
    "$mazesolve" generate "$kind" --tests --seed "$seed" $set_options --into "$folder" || exit 2
fi

count=0
for test in "$folder"/*.in; do
    [ -e "$test" ] || [ -L "$test" ] || trouble "found no .in files in '$folder'"
    for file in "$test" "${test%.in}.ans"; do
        if [ ! -f "$file" ] || [ ! -r "$file" ]; then trouble "cannot read '$file'"; fi
    done
    [ -z "$from" ] || [ -n "$(verdict_of "$(last_line "$file")")" ] ||
        trouble "'$file' must say true or false"
    count=$((count + 1))
done

number=0 passed=0 failed=0 crashed=0
for test in "$folder"/*.in; do
    number=$((number + 1))
    right=$(verdict_of "$(last_line "${test%.in}.ans")")
    run_solver "$@" 2>/dev/null # or the shell reports each process that is stopped
    fault=$(fault_of_run)
    if [ -z "$fault" ]; then
        passed=$((passed + 1))
        # The shell gives 128 plus the number of the signal.
        if [ "$status" -gt 128 ] && [ "$status" -le 160 ]; then crashed=$((crashed + 1)); fi
        continue
    fi
    if [ $number -eq 1 ] && [ ! -s "$scratch/out" ] && { [ "$status" -eq 126 ] || [ "$status" -eq 127 ]; }; then
        trouble "cannot run the command: $(last_line "$scratch/err")"
    fi
    failed=$((failed + 1))
    label="Test $number of $count${from:+ ($(printf '%s' "${test##*/}" | printable))}"
    if [ $failed -eq 1 ]; then
        explain
        $keep_going || break
        say ""
    else
        say "$label failed. Right answer: $right. Your answer: $fault"
    fi
done

[ $crashed -eq 0 ] || say "$crashed of the runs crashed after printing the right answer."
if $keep_going; then
    say "$passed of $count answers are right."
elif [ $failed -eq 0 ]; then
    say "All $count answers are right."
fi
[ $failed -eq 0 ]
