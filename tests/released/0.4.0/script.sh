#!/bin/sh
# Uses each option that 0.4.0 added to the program and the judge: script.sh JUDGE
judge=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

run() {
    "$@" 2>/dev/null
    echo "exit status $?"
}

# Prints what the manual promises of a page: a number and a title for each puzzle, and no script.
outline() {
    "$@" >"$work/page"
    echo "exit status $?"
    grep -o -e 'Puzzle [0-9][0-9]*' -e 'A list indented with tabs' -e 'mazesolve generate' \
        -e '<script' -e '</html>' "$work/page" | sort -u
}

# Later releases may add fields at the end of the object.
marks() {
    "$judge" --json "$@" >"$work/marks" 2>/dev/null
    echo "exit status $?"
    cut -d , -f 1-8 "$work/marks" | tr -d '}'
}

echo "The program"
run mazesolve cursor --setbacks cursor.txt
run mazesolve platform --setbacks platform.txt
run mazesolve frog --setbacks frog.txt
for kind in cursor platform frog; do
    outline mazesolve $kind --html $kind.txt
    outline mazesolve $kind --html --no-answer $kind.txt
    mazesolve $kind --svg --no-answer --at 2 $kind.txt | tail -n 1
done

echo "The judge"
marks --from set frog mazesolve frog
marks --from set --keep-going frog echo true
marks --from set --keep-going frog echo perhaps
marks --from set frog sh -c 'mazesolve frog; exit 3'
marks --from set --keep-going --give-up=2 --seconds 1 frog sleep 60
marks --from set --give-up 2 frog echo true
marks --seed 7 --count 12 cursor mazesolve cursor
marks --from set --keep-going --save "$work/failed" frog echo false
marks --from set --keep-going --save="$work/failed" frog echo false
(cd "$work/failed" && grep . ./*.ans | LC_ALL=C sort)
marks --from "$work/failed" frog mazesolve frog
