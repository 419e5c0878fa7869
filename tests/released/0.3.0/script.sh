#!/bin/sh
# Uses each option of the judge: script.sh JUDGE
judge=$1

# Prints the exit status, and the closing line that the manual describes.
run() {
    report=$("$judge" "$@" 2>&1)
    echo "$? for: $*"
    printf '%s\n' "$report" | tail -n 1 | grep '^[0-9]* of [0-9]* answers are right\.$' || true
}

run --help
run -h
run --count 12 --width 8 --height 5 cursor mazesolve cursor
run --count=12 --width=8 --height=5 --seconds=60 --keep-going platform mazesolve platform
run --from set frog sh -c 'echo thinking; mazesolve frog | sed "s/true/ YES/; s/false/0/"; exit 3'
run --from=set frog echo true
run --from set --keep-going frog echo true
run --from set --seconds 1 frog sleep 60
run --from set --count 3 frog echo true
run --from missing frog echo true
run frog ./missing

first=$("$judge" --seed 7 --count 12 --keep-going frog echo false)
again=$("$judge" --seed 7 --count 12 --keep-going frog echo false)
[ "$first" = "$again" ] && echo "A seed repeats a set"
