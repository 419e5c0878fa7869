# Runs the steps of a build in the copy, and keeps what came of each.
# Owns: nothing
#
# A step is named for the number of its source, or is called `link` or `copy`. It writes only in the
# hidden folder .build, and has a command that also works in the student's own folder. Its files in
# $scratch/steps are NAME.command, .out and .warnings, and after a failure .failure and .errors.

forget_steps() { [ ! -d "$scratch/steps" ] || rm -rf "$scratch/steps"; }

has_run() { [ -e "$scratch/steps/$1.command" ]; }

has_failed() { [ -s "$scratch/steps/$1.failure" ]; }

# The limits are only there so that a compiler that runs away cannot stop the marking.
run_tool() {
    set_limits 300 $((memory > 2048 ? memory : 2048)) 1024
    run_command /dev/null sh -c "export LC_ALL=C; $1"
    decide_tool_outcome
}

print_step_failure() (
    if [ "$outcome" != failed ]; then
        echo "it does not compile: the compiler was stopped for taking too much time or room"
    elif ! print_encoding_slip; then
        message=$(print_error_message guess)
        printf '%s\n' "it does not compile: ${message:-the compiler ended with status $status}"
    fi
)

# keep_step PATH COMMAND, where PATH lacks the suffixes.
keep_step() {
    printf '%s\n' "$2" >"$1.command" && print_output >"$1.out" || return
    true >"$1.warnings" && true >"$1.failure" || return
    if [ "$outcome" != succeeded ]; then
        print_step_failure >"$1.failure" && print_start_and_end_of_errors >"$1.errors"
    elif [ "$err_bytes" -gt 0 ]; then
        print_errors | LC_ALL=C grep -a ': warning: ' | indented >"$1.warnings"
    fi
}

# run_step NAME COMMAND [CODE]. The student is shown COMMAND. CODE, if given, is run in its place.
run_step() {
    if [ ! -d "$scratch/steps" ]; then
        { mkdir "$scratch/steps" && rm -rf "$copy/.build" && mkdir "$copy/.build"; } 2>/dev/null || no_room
    fi
    run_tool "${3-"exec >&2; $2"}"
    # A compiler that ran out of room has removed its files, so only its message tells.
    if [ "$outcome" = failed ] && LC_ALL=C grep -aq 'No space left on device' "$run.err"; then no_room; fi
    keep_step "$scratch/steps/$1" "$2" 2>/dev/null || no_room
    ! has_failed "$1"
}

# print_steps NAME...: prints one command that does them all.
print_steps() (
    printf 'mkdir -p .build'
    for name; do printf ' && %s' "$(cat "$scratch/steps/$name.command")"; done
)
