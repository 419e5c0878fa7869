#!/bin/sh
# What only a real process shows: process_test.sh PROGRAM JUDGE MEMORY_CAP_IN_KIB
. tests/support/start.sh
program=$1

# refuses WORDS ARGUMENT...: standard input must get exit status 2 and a message with the words.
refuses() {
    words=$1
    shift
    status=0
    (cap_memory; exec "$program" "$@") >"$scratch/out" 2>"$scratch/err" || status=$?
    [ $status -eq 2 ] || fail "$*: exit status $status"
    [ ! -s "$scratch/out" ] || fail "$*: printed a result"
    grep -q -e "$words" "$scratch/err" || fail "$*: no '$words' in: $(cat "$scratch/err")"
}

cap=$3
# shellcheck disable=SC3045 # not in POSIX, and macOS refuses it
cap_memory() { ulimit -v "$cap" 2>/dev/null; }
if ! (cap_memory); then
    not_tried "refusals under a cap on memory, which this system cannot set"
    cap_memory() { :; }
fi

for kind in cursor platform frog; do
    yes | refuses "1 MiB of text" $kind
    yes '' | refuses "blank lines" $kind
    yes ';' | refuses "1 MiB of ';' lines" $kind
    refuses "NUL" $kind </dev/zero
    yes null | refuses "1 MiB of text" $kind --quiet
    yes ' ' | tr -d '\n' | refuses "--max-cells" $kind --max-cells 1000
done
yes '' | tr '\n' '\t' | refuses "1 MiB of white space" cursor
for endless in ',' '"",' '[],' '[' ' ' '"   ",'; do
    { echo '[' && yes "$endless"; } | refuses "reading stops here" platform --max-cells 1000
done
{ echo '[[' && yes 1; } | refuses "--max-cells" platform --max-cells 1000
{ echo '[' && yes '"111<",'; } | refuses "reading stops here" frog
yes '0,' | tr -d '\n' | refuses "--max-cells" frog --max-cells 1000
yes , | tr -d '\n' | refuses "--max-cells" frog --max-cells 1000
yes ' .......' | refuses "--max-cells" cursor --max-cells 50000000
yes 0 | refuses "blank lines" platform --symbols 01
yes '' | refuses "too many lines" verify cursor tests/cases/cursor/true/one-row.txt -q

# long_then_short CHARACTER LAST_LINE: one long line, and a million short ones.
long_then_short() {
    awk -v c="$1" -v last="$2" 'BEGIN {
        for (i = 0; i < 1000000; i++) printf "%s", c
        for (i = 0; i < 1000000; i++) print ""
        print last
    }'
}
long_then_short . . | refuses "empty line" cursor
long_then_short . . | refuses "--max-cells" cursor --pad 1000000
long_then_short '=' '=' | refuses "--max-cells" platform

if [ -w /dev/full ]; then
    "$program" generate frog >/dev/full 2>"$scratch/err" && fail "a full disk went unnoticed"
    grep -q "cannot write" "$scratch/err" || fail "no message for a full disk"
else
    not_tried "this system has no /dev/full"
fi

# colors_on_terminal VARIABLE=VALUE...
colors_on_terminal() {
    env "$@" script -qec "'$program' platform -v examples/platform/hop-and-skip.txt" /dev/null \
        </dev/null >"$scratch/out" || fail "no run on a terminal"
    grep -q "$(printf '\033')" "$scratch/out"
}
if script --version 2>/dev/null | grep -q util-linux; then
    colors_on_terminal TERM=xterm NO_COLOR= || fail "no color on a terminal"
    ! colors_on_terminal TERM=xterm NO_COLOR=1 || fail "NO_COLOR is ignored"
    ! colors_on_terminal TERM=dumb NO_COLOR= || fail "TERM=dumb is ignored"
else
    not_tried "color on a terminal, which needs util-linux's script"
fi

endless="$program generate frog --count 1000000000000"
$endless 2>"$scratch/err" | head -n 1 >/dev/null
(trap '' PIPE && $endless 2>>"$scratch/err" | head -n 1 >/dev/null)
[ ! -s "$scratch/err" ] || fail "a closed pipe was not quiet"

for kind in cursor platform frog; do
    "$program" generate $kind --seed 1 --count 50 --unsolvable | "$program" repair $kind -q \
        >"$scratch/pack"
    right=$("$program" $kind --route "$scratch/pack" | "$program" verify $kind "$scratch/pack" |
        grep -c '^true')
    [ "$right" -eq 50 ] || fail "$kind: $right of 50 routes verified"
    "$program" $kind -q "$scratch/pack" || fail "$kind: a repaired pack is unsolvable"
done

# A signal during --into leaves no files, and then ends the program. Background jobs ignore SIGINT,
# so here the program runs in the foreground.
mkdir "$scratch/set"
# interrupt SIGNAL STATUS COUNT FILE: sends a burst of the signal once the file exists.
interrupt() {
    status=0
    # shellcheck disable=SC2016 # the inner shell expands these
    sh -c '(until [ -e "$1" ]; do :; done; sleep 1; while kill -s "$0" $$; do :; done) &
        shift; exec "$@"' "$1" "$4" \
        "$program" generate cursor --width 300 --height 300 --count "$3" --into "$scratch/set" \
        2>"$scratch/err" || status=$?
    [ $status -eq "$2" ] || fail "exit status $status after SIG$1"
    [ -z "$(ls "$scratch/set")" ] || fail "SIG$1 left part of a set"
}
interrupt TERM 143 9000 "$scratch/set/0001.ans"
interrupt TERM 143 1000000000000 "$scratch/set"
for signal in INT:130 HUP:129; do
    if sh -c "kill -s ${signal%:*} \$\$"; then
        not_tried "SIG${signal%:*}, which this process was told to ignore"
    else
        interrupt "${signal%:*}" "${signal#*:}" 9000 "$scratch/set/0001.ans"
    fi
done
(trap '' TERM && exec "$program" generate frog --count 20000 --into "$scratch/set") &
until [ -e "$scratch/set/00001.ans" ]; do :; done
kill $!
wait $! || fail "a signal that was ignored stopped --into"
refuses "No such file" generate frog --count 1000000000000 --into "$scratch/missing" </dev/null
finish
