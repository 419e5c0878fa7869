# Runs the steps of a build in the copy, and keeps what came of each.
# Owns: nothing
#
# A step that compiles is named for the number of its source, and any other has a word for its name.
# It writes only in the hidden folder .build, and has a command that also works in the student's own
# folder. Its files in $scratch/steps are NAME.command, .out and .warnings, and after a failure
# .failure and .errors.

forget_steps() { [ ! -d "$scratch/steps" ] || rm -rf "$scratch/steps"; }

has_run() { [ -e "$scratch/steps/$1.command" ]; }

has_failed() { [ -s "$scratch/steps/$1.failure" ]; }

# was_compiled NUMBER: in a step of its own, or in that of a neighbour, as java.sh notes.
was_compiled() { has_run "$1" || [ -e "$scratch/steps/$1.step" ]; }

# The limits are only there so that a compiler that runs away cannot stop the marking.
set_tool_limits() { set_limits 300 $((memory > 2048 ? memory : 2048)) 1024; }

run_tool() {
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

start_steps() {
    [ ! -d "$scratch/steps" ] || return 0
    { mkdir "$scratch/steps" && rm -rf "$copy/.build" && mkdir "$copy/.build"; } 2>/dev/null || no_room
    set_tool_limits
}

# A compiler that ran out of room has removed its files, so the trial must be larger. There may have
# been no room for its message either.
check_room_for_step() {
    if [ ! -s "$run.err" ] || LC_ALL=C grep -aq 'No space left' "$run.err"; then
        check_room $most_growth
    else
        check_room 1
    fi
}

# run_step NAME COMMAND [CODE]. The student is shown COMMAND. CODE, if given, is run in its place.
run_step() {
    start_steps
    if [ $# -eq 3 ]; then run_tool "$3"; else run_tool "exec >&2; $2"; fi
    [ "$outcome" != failed ] || check_room_for_step
    keep_step "$scratch/steps/$1" "$2" 2>/dev/null || no_room
    ! has_failed "$1"
}

# print_steps NAME...: prints one command that does them all.
print_steps() (
    printf 'mkdir -p .build'
    for name; do printf ' && %s' "$(cat "$scratch/steps/$name.command")"; done
)

# print_folder_copying FROM TO
print_folder_copying() {
    set -- "$(print_source "$1")" "$(print_quoted "$2")"
    printf '%s' "mkdir -p $2 && cp -R $1/* $2"
}

# print_copying LANGUAGE FOLDER COMMAND: a loop that has the command make a twin of each source, $f.
print_copying() (
    printf 'for f in%s; do mkdir -p "%s/${f%%/*}"; %s "%s/$f"; done' \
        "$(list_sources "$1" | LC_ALL=C sed 's/^[^.]*//' | as_words)" "$2" "$3" "$2"
)
