#!/bin/sh
# Uses each form of submission and each promise about a run that 0.7.0 added: script.sh JUDGE
# shellcheck disable=SC2016 # the solvers expand what is in single quotes
judge=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -R set "$work"
cd "$work" || exit

put() { mkdir -p "$(dirname "$1")" && printf '%s\n' "$2" >"$1"; }

# The first line of a report names the file that was run.
try() {
    "$judge" --from set frog "$1" >report 2>/dev/null
    echo "$1: exit status $?"
    head -n 1 report
}

put frog.sh 'mazesolve frog'
put class/top/frog.sh 'mazesolve frog'
put class/top/src/main.sh 'echo true'
put class/tested/solver.sh 'mazesolve frog'
for path in test_x.sh x_test.sh XTest.sh x.test.sh tests/main.sh build.sh; do
    put class/tested/$path 'echo true'
done
put class/fresh/main.sh 'mkdir out "$TMPDIR/out" && mazesolve frog'
put class/streams/main.sh 'mazesolve frog </dev/stdin >/dev/stdout'
put class/c/headers/ask.h 'int ask(void);'
put class/c/lib/ask.c '#include <stdlib.h>
int ask(void) { return system("mazesolve frog"); }'
put class/c/old/older/ask.c 'int ask(void) { return 0; }'
put class/c/src/solver.c '#include "ask.h"
int main(void) { return ask() < 0; }'
put class/c/plot.sh 'echo true'
put class/several/a.sh 'echo true'
put class/several/b.sh 'echo true'

echo "A student"
for submission in frog.sh class/*; do try "$submission"; done
(cd class/top && "$judge" --seed 7 --count 3 --json frog . | cut -d , -f 1-7)

echo "A class"
"$judge" --class marks --from set frog class/* >/dev/null 2>&1
echo "exit status $?"
sed 1d marks/marks.csv | cut -d , -f 1-8
