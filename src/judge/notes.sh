# The one line that says why a submission lost marks.
# Owns: note verdicts_given

start_note() { note='' verdicts_given=''; }

set_note() { note=$(printf '%s\n' "$1" | printable | escaping_awk '' '{ print shortened($0, 160) }'); }

add_to_note() { [ -z "$1" ] || note=$note$(print_line "$1"); }

# A run that gave no verdict is explained best by its slip or its crash.
print_cause() (
    cause=''
    if [ -z "$verdict" ] && { $has_crashed || [ "$outcome" = silent ]; }; then cause=$(print_slip "$@"); fi
    [ -n "$cause" ] || cause=$(print_crash)
    if [ "$outcome" = wrong ]; then
        printf '%s\n' "$(print_reason)${cause:+; then it crashed: $cause}"
    else
        printf '%s\n' "${cause:-$(print_reason)}"
    fi
)

# After each run.
take_notes() {
    if [ "$outcome" != right ] && is_first_failure; then
        set_note "test $number: $(print_cause "$@")"
    fi
    case $verdicts_given in
    '' | "$verdict") verdicts_given=$verdict ;;
    *) verdicts_given=both ;;
    esac
}

finish_note() {
    # One verdict for every test earns half the marks, so a teacher should be told.
    if [ "$wrong" -gt 0 ] && [ "$number" -gt 1 ] && [ $((passed + wrong)) -eq "$number" ]; then
        [ "$verdicts_given" = both ] || note="every answer was $verdicts_given"
    fi
    [ "$number" -eq "$count" ] || note="$note; gave up with $((count - number)) of the tests not run"
}
