# Names what came of a run, from what run.sh, limits.sh and output.sh noted, and has the words for it.
# Owns: outcome has_crashed

# One of:
#   right, wrong                  it gave a verdict
#   silent, unclear               it printed nothing, or a last line that is no verdict
#   late                          it did not end in time
#   output, errors, memory, disk  it was stopped at that limit
# A compiler or another tool has `succeeded`, `failed` or `stopped`.
outcome=''
has_crashed=false

decide_outcome() {
    has_crashed=false
    if [ "$exceeded" != none ]; then
        outcome=$exceeded
        take_answer ''
        return
    fi
    read_answer "$run.out" "$out_bytes"
    if $is_late; then
        outcome=late
        return
    fi
    case $verdict in
    "$right") outcome=right ;;
    true | false) outcome=wrong ;;
    *) if [ -n "$answer" ]; then outcome=unclear; else outcome=silent; fi ;;
    esac
    case $status:$verdict:$outcome in
    # Status 1 is how mazesolve itself says false. And a program may catch an exception, print it,
    # and end with no answer.
    1:false:* | 0::silent) if has_errors; then has_crashed=true; fi ;;
    [!0]*) has_crashed=true ;;
    esac
}

decide_tool_outcome() {
    if [ "$exceeded" != none ] || $is_late; then
        outcome=stopped
    elif [ "$status" -ne 0 ]; then
        outcome=failed
    else
        outcome=succeeded
    fi
}

# A shell gives status 126 or 127 for a command that it could not start. Bash 3 gives 1 if the
# fault is in the #! line.
could_not_start() {
    case $out_bytes:$status in
    0:126 | 0:127) ;;
    0:1) LC_ALL=C grep -aq ': bad interpreter' "$run.err" ;;
    *) return 1 ;;
    esac
}

print_time_limit() { if [ "$seconds" -eq 1 ]; then echo "1 second"; else echo "$seconds seconds"; fi; }

# Prints why a run lost its mark, for a note.
print_reason() {
    case $outcome in
    wrong) echo "it said $verdict, but the answer is $right" ;;
    silent) echo "it printed nothing, and exited with status $status" ;;
    unclear) printf 'the last line must be true or false, not: %s\n' "$answer" ;;
    late) echo "it did not end within $(print_time_limit)" ;;
    output) echo "it was stopped for printing too much" ;;
    errors) echo "it was stopped for printing too much on standard error" ;;
    memory) echo "it was stopped for using more than $memory MiB of memory" ;;
    disk) echo "it was stopped for writing $most_growth MiB of files to disk" ;;
    esac
}

# A student of a class cannot change a limit.
print_how_to_allow() { [ -n "$class" ] || printf '; %s allows more' "$1"; }

# Prints the solver's answer, or why it gave none, for a report.
print_answer() {
    case $outcome:$answer in
    wrong:*) echo "$answer" ;;
    unclear:*) printf "'%s', but the last line must be true or false\n" "$answer" ;;
    late:) echo "none within $(print_time_limit)$(print_how_to_allow --seconds)" ;;
    late:*) printf "'%s', but %s\n" "$answer" "$(print_reason)$(print_how_to_allow --seconds)" ;;
    memory:*) echo "none; $(print_reason)$(print_how_to_allow --memory)" ;;
    *) echo "none; $(print_reason)" ;;
    esac
}

print_signal() {
    case $(kill -l "$status" 2>/dev/null) in
    '') ;;
    SEGV) echo "segmentation fault (SIGSEGV)" ;;
    FPE) echo "arithmetic error, such as division by zero (SIGFPE)" ;;
    [A-Z]*) echo "ended by SIG$(kill -l "$status")" ;;
    esac
}

# Prints why the run crashed, if it did and the cause is known.
print_crash() (
    $has_crashed || exit 0
    cause=''
    [ "$err_bytes" -eq 0 ] || cause=$(print_error_message)
    [ -n "$cause" ] || [ "$status" -le 128 ] || cause=$(print_signal)
    [ -n "$cause$verdict" ] || [ "$status" -eq 0 ] || cause=$(print_error_message guess)
    [ -z "$cause" ] || printf '%s\n' "$cause"
)
