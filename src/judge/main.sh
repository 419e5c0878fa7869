#!/bin/sh
# mazesolve-judge grades programs that read one puzzle and print true or false.
#
# The build puts each part in place of the line that names it. A part only defines functions and
# variables. Its first comment lists the variables that it owns, and no other part sets them. A
# function whose body is in parentheses runs in a subshell, so its variables are its own.
# shellcheck disable=SC2016 # what is in single quotes is for awk, or for another shell
set -u

. ./environment.sh
save_environment # before any other part sets a variable

. ./escapes.sh
. ./signals.sh
. ./messages.sh
. ./files.sh
. ./options.sh
. ./languages.sh
. ./copy.sh
. ./restore.sh
. ./output.sh
. ./tests.sh
. ./streams.sh
. ./limits.sh
. ./machine.sh
. ./run.sh
. ./outcome.sh
. ./marking.sh
. ./slips.sh
. ./sources.sh
. ./nearest.sh
. ./steps.sh
. ./c.sh
. ./classes.sh
. ./java.sh
. ./java_main.sh
. ./python.sh
. ./tools.sh
. ./candidates.sh
. ./program.sh
. ./build.sh
. ./bsdtar.sh
. ./zip.sh
. ./opening.sh
. ./submission.sh
. ./foresight.sh
. ./report.sh
. ./command.sh
. ./notes.sh
. ./tally.sh
. ./marks.sh
. ./worksheet.sh
. ./roster.sh
. ./systems.sh
. ./gather.sh
. ./grades.sh
. ./class.sh

# Runs however the judge ends.
clean_up() {
    trap '' HUP INT QUIT TERM # a second Control-C must not cut this short
    clear_progress
    exec 2>/dev/null # or the shell reports each process that is stopped
    stop_watchdog
    stop_run
    remove_unfinished_files
    remove_copy
    remove_scratch
}

read_options "$@"
shift "$option_words"
use_plain_pipes
set_traps
make_scratch
write_first_bytes
if [ -n "$gradebook" ]; then
    check_export "$@"
elif [ -n "$class" ]; then
    check_submissions "$@"
else
    check_command "$@"
fi
find_mazesolve
write_node_preload
if [ -n "$from" ]; then find_given_tests; else generate_tests; fi
start_watchdog
if [ -n "$gradebook" ]; then
    check_grades
    gather_students "$1"
    eval "set -- $(print_students)"
fi
note_submissions "$@"

if [ -n "$class" ]; then
    name_reports "$@"
    check_tools "$@"
    [ -z "$from" ] || check_given_answers
    start_marks
    mark_submissions "$@"
    [ -z "$gradebook" ] || finish_grades
    finish_marks
    warn_of_left_out
    set_exit_status "$has_lost_marks"
else
    if $is_trying_submission; then try_submission "$1"; else test_command "$@"; fi
    if $json; then show print_json; else show print_summary; fi
    set_exit_status $((passed != count))
fi
