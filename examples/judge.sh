#!/bin/sh
# Grades a program that reads one puzzle and prints true or false:
#
#     judge.sh KIND COMMAND [ARGUMENT]...
#
# It exits with 0 if every answer is right, 1 at the first that is not, and 2 for trouble.
# SEED=N repeats a set. It uses the mazesolve on the PATH, or else the one that came with it.
set -u
seconds=5
most_blocks=131072 # of output, 512 bytes each

trouble() {
    printf 'judge.sh: %s\n' "$1" >&2
    exit 2
}

[ $# -ge 2 ] || trouble "usage: judge.sh cursor|platform|frog COMMAND [ARGUMENT]..."
kind=$1
shift
here=$(dirname "$0")
mazesolve=$(PATH=$PATH:$here/../build:$here/../../bin && command -v mazesolve) ||
    trouble "cannot find mazesolve; build or install it first"
case $1 in
*/*) [ -f "$1" ] && [ -x "$1" ] ;;
*) command -v -- "$1" >/dev/null ;;
esac || trouble "cannot run '$1': no such program, or it is not executable"

solver=
stop_solver() {
    [ -z "$solver" ] || kill -s KILL -- "-$solver" "$solver" 2>/dev/null
    solver=
}

scratch=$(mktemp -d) || trouble "cannot make a temporary folder"
trap 'stop_solver; rm -rf "$scratch"' EXIT
trap 'exit 129' HUP
trap 'exit 130' INT
trap 'exit 141' PIPE
trap 'exit 143' TERM

seed=${SEED:-$(($(date +%s) % 10000 * 100 + $$ % 100))}
"$mazesolve" generate "$kind" --tests --seed "$seed" --into "$scratch" || exit 2
count=$(($(find "$scratch" -name '*.in' | wc -l)))

# The inner shell notes the solver's exit status, so that none can be taken for a timeout.
# shellcheck disable=SC2016 # that shell expands these
set -- sh -c 'note=$1; shift; (exec "$@"); echo $? >"$note"' sh "$scratch/status" "$@"
if command -v timeout >/dev/null; then
    set -- timeout -s KILL $seconds "$@"
fi

# Shows the end of what the solver wrote, without its control characters.
quote() {
    tail -n 10 "$1" | LC_ALL=C tr '\000-\010\013-\037\177' '?' | cut -c 1-200 | sed 's/^/    /'
}

explain() (
    printf 'Test %s of %s failed. The puzzle' "$number" "$count"
    if grep -q ' ' "$test"; then printf ', with ░ for each space'; fi
    printf ':\n\n'
    sed 's/ /░/g; s/^/    /' "$test"
    printf '\nRight answer:  %s\nYour answer:   %s\n' "$right" "$1"
    if [ -s "$scratch/err" ]; then
        printf '\nIts standard error ends:\n'
        quote "$scratch/err"
    fi
    printf '\nWhy it is %s:\n\n' "$right"
    "$mazesolve" "$kind" --verbose "$test"
    printf '\nTo get these tests again, set SEED=%s.\n' "$seed"
)

report() {
    explain "$1"
    exit 1
}

number=0
for test in "$scratch"/*.in; do
    number=$((number + 1))
    read -r right <"${test%.in}.ans"
    rm -f "$scratch/status"
    # In the background, so that Ctrl-C is handled at once.
    (ulimit -f $most_blocks 2>/dev/null; exec "$@") <"$test" >"$scratch/out" 2>"$scratch/err" &
    solver=$!
    wait "$solver" 2>/dev/null
    stop_solver

    if [ "$(wc -c <"$scratch/out")" -ge $((most_blocks * 512)) ]; then
        report "none; it was stopped for printing too much"
    fi
    [ -s "$scratch/status" ] || report "none within $seconds seconds"
    read -r status <"$scratch/status"
    LC_ALL=C tr '\r\000' ' ?' <"$scratch/out" | LC_ALL=C grep -a '[^[:space:]]' | tail -n 1 |
        LC_ALL=C sed 's/^[[:space:]]*//; s/[[:space:]]*$//' >"$scratch/answer"
    answer=$(quote "$scratch/answer" | sed 's/^ *//')
    case $right:$(printf '%s' "$answer" | tr '[:upper:]' '[:lower:]') in
    true:true | true:yes | true:1 | false:false | false:no | false:0) ;;
    *:true | *:yes | *:1 | *:false | *:no | *:0) report "$answer" ;;
    "$right":)
        if [ $number -eq 1 ] && { [ "$status" -eq 126 ] || [ "$status" -eq 127 ]; }; then
            trouble "cannot run the command: $(quote "$scratch/err" | tail -n 1 | sed 's/^ *//')"
        fi
        report "none; it printed nothing, and exited with status $status"
        ;;
    *) report "'$answer', but the last line must be true or false" ;;
    esac
done
echo "All $count answers are right."
