# With --class: marks each submission alone, on one set of tests.
# Owns: given_submission

check_submissions() { for given_submission; do check_submission "$given_submission"; done; }

test_program() {
    set_solver_limits
    start_tally
    show print_program
    while has_tests_to_run; do
        run_next_test "$@"
        take_notes "$@"
        [ "$outcome" != right ] || continue
        tally_failure
        ! is_first_failure || explain_failure "$@"
    done
    finish_note
    ! has_several_failures || show print_tally
    show print_summary
}

# Sets the counts and the note, and prints the body of the report.
test_submission() {
    start_counting
    start_note
    if prepare_submission "$1"; then
        eval "test_program $launch"
    else
        add_to_note "$problem"
        show print_build_failure
    fi
    [ "$passed" -eq "$count" ] || add_to_note "$(print_choice)"
    remove_copy
}

mark_submissions() {
    for given_submission; do
        true >"$scratch/body" || no_room
        test_submission "$given_submission" >>"$scratch/body"
        add_mark "$given_submission" "$scratch/body"
        [ -z "$gradebook" ] || add_grade "$given_submission"
    done
}
