# With --class: marks each submission alone, on one set of tests.
# Owns: submission

check_submissions() {
    for submission; do
        if [ ! -e "$submission" ]; then
            case $submission in
            -*) trouble "cannot find '$submission'; options stand before '$kind'" ;;
            *) trouble "cannot find '$submission'" ;;
            esac
        fi
        [ -r "$submission" ] || trouble "cannot read '$submission'"
        [ -f "$submission" ] || [ -d "$submission" ] || trouble "'$submission' is no file or folder"
    done
}

# Copies and builds the program. Fails, with a note, if it cannot be run.
prepare_program() {
    if ! make_copy "$submission"; then
        set_note "it cannot be copied: $copy_error"
        return 1
    elif ! build_program; then
        set_note "$build_failure"
        show print_build_failure
        return 1
    fi
    set_limits "$seconds" "$memory" "$most_growth"
}

test_program() {
    while has_tests_to_run; do
        # A fresh copy keeps one run's mess from costing the later runs too.
        [ -e "$copy/./$program" ] || prepare_program || return
        run_next_test "$@"
        [ "$outcome" != disk ] || remove_copy
        [ "$outcome" = right ] || show print_failure "$@"
        take_notes "$@"
    done
    finish_note
    show print_summary
}

# Sets the counts and the note, and prints the body of the report.
test_submission() {
    start_counting
    start_note
    if ! choose_program "$submission"; then
        set_note "$no_program_reason"
    elif prepare_program; then
        eval "test_program $launch"
    fi
    remove_copy
}

mark_submissions() {
    for submission; do
        true >"$scratch/body" || no_room
        test_submission >>"$scratch/body"
        add_mark "$submission" "$scratch/body"
    done
}
