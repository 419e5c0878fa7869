#!/bin/sh
# Uses each option, form of answer and form of submission that 0.6.0 added: script.sh JUDGE
judge=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

run() {
    "$@" 2>/dev/null
    echo "exit status $?"
}

# The wording of a note may change, and later releases may add columns.
marks() {
    "$judge" --class "$@" >/dev/null 2>&1
    echo "exit status $?"
    sed 1d "$1/marks.csv" | cut -d , -f 1-8
    LC_ALL=C ls "$1"
}

put() { mkdir -p "$(dirname "$1")" && printf '%s\n' "$2" >"$1"; }

echo "Answers"
printf '====\n;\n=\n\n\n\n =\n' >"$work/sheet"
printf '1. 1-2-4\n2) no\n' | run mazesolve verify platform -q "$work/sheet"
printf '1.\t1 4\n2.\t1 2\n' | run mazesolve verify platform -q "$work/sheet"

echo "A class"
cp -R set "$work"
cd "$work" || exit
put 'class/A B_1_assignsubmission_file/src/Main.SH' '. ./src/helper.sh'
put 'class/A B_1_assignsubmission_file/src/helper.sh' 'mazesolve frog'
put class/named/frog.sh 'mazesolve frog'
put class/named/other.sh 'echo true'
put class/only/test.sh 'mazesolve frog'
put class/only/.hidden/main.sh 'echo true'
put class/script '#!/bin/sh
mazesolve frog'
put class/several/a.sh 'echo true'
put class/several/b.sh 'echo true'
put class/c/include/ask.h 'int ask(void);'
put class/c/src/ask.c '#include <stdlib.h>
int ask(void) { return system("mazesolve frog"); }'
put class/c/src/solver.c '#include "ask.h"
int main(void) { return ask() < 0; }'
put class/work.zip ''
marks stored --from set frog class/*
marks fresh --seed 7 --count 3 frog class/named
sed 1d fresh/marks.csv | cut -d , -f 10
# shellcheck disable=SC2016 # for the solver's shell
put greedy.sh 'text=$(yes | head -c 30000000); sleep 60; : "$text"'
marks greedy --from set --memory 20 --seconds 60 --give-up 1 frog greedy.sh
