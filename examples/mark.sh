#!/bin/sh
# Marks programs against one set of tests, and prints a CSV row for each:
#   mark.sh KIND SET INTERPRETER PROGRAM...
# For compiled programs, give env as the interpreter. It needs jq and mazesolve-judge.
: "${4:?usage: mark.sh KIND SET INTERPRETER PROGRAM...}"
kind=$1 set=$2 interpreter=$3
shift 3

# Trouble with the set should stop the marking, and not count against every program.
mazesolve-judge --from "$set" "$kind" true >/dev/null
[ $? -le 1 ] || exit 2

echo program,right,wrong,late,no_answer,not_run,crashed,note
for program in "$@"; do
    marks=$(mazesolve-judge --json --keep-going --give-up 3 --from "$set" "$kind" \
        "$interpreter" "$program")
    [ -n "$marks" ] || marks='{"right": 0, "note": "cannot start"}'
    echo "$marks" | jq -r --arg program "$program" \
        '[$program, .right, .wrong, .late, .no_answer, .not_run, .crashed, .note] | @csv' || exit 2
done
