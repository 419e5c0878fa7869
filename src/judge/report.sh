# What the judge prints about a failed test, and about the whole set.
# Owns: longest_pasted_puzzle

longest_pasted_puzzle=2000 # bytes; a terminal may drop the rest of a line after 4096

print_heading() {
    printf 'Test %s of %s' "$number" "$count"
    [ -z "$from" ] || printf ' (%s)' "$(print_line "${test#"$test_folder"/}")"
    printf ' failed.'
    [ -z "$save" ] || printf ' It is saved as %s.' "$(print_line "$saved")"
}

print_puzzle() {
    if grep -q ' ' "$input"; then
        printf ' The puzzle, with \342\226\221 for each space:\n\n'
    else
        printf ' The puzzle:\n\n'
    fi
    printable <"$input" | LC_ALL=C awk '{ gsub(/ /, "\342\226\221"); print }'
}

print_why() {
    case $("$mazesolve" "$kind" <"$input" 2>/dev/null) in
    "$right")
        printf '\nWhy it is %s:\n\n' "$right"
        "$mazesolve" "$kind" --verbose <"$input"
        ;;
    true | false) printf '\nThere is no explanation, since mazesolve disagrees with the .ans file.\n' ;;
    *) printf '\nThere is no explanation, since mazesolve cannot read this as one puzzle.\n' ;;
    esac
}

# The judge's copy of a zip is gone by the time that a report is read.
print_where() {
    if [ -n "$zip_folder" ]; then
        print_line "The command below works in the folder '$zip_folder' of '$zip_name', once that is unpacked."
    elif [ -n "$zip_name" ]; then
        print_line "The command below works in the folder into which '$zip_name' is unpacked."
    fi
}

# print_in_place CODE. A submission's commands work in its folder, where a student of a class is.
print_in_place() (
    folder=$submission
    [ -d "$folder" ] || folder=$(dirname -- "$submission")
    if [ -n "$class$zip_name" ] || [ "${folder%/}" = . ]; then
        printf '%s' "$1"
    else
        printf '(cd %s && %s)' "$(print_quoted "$(as_path "$folder")")" "$1"
    fi
)

# shellcheck disable=SC2086 # one word for each step
print_build() { [ -z "$build_steps" ] || printf '%s && ' "$(print_steps $build_steps)"; }

print_rerun_with_text() {
    print_where
    printf 'To run this test again:\n%s\n' \
        "$(print_in_place "$(print_build)$(print_as_printf "$input") | $(print_command "$@")")"
}

print_from_anywhere() { if [ -n "$zip_name" ]; then print_absolute "$1"; else printf '%s' "$1"; fi; }

# print_rerun_with_file FILE COMMAND...
print_rerun_with_file() {
    print_where
    printf 'To run this test again:\n%s < %s\n' \
        "$(shift && print_in_place "$(print_build)$(print_command "$@")")" \
        "$(print_quoted "$(print_from_anywhere "$1")")"
}

# A student of a class has none of the teacher's files, so the test is written out, however long.
print_rerun() {
    if [ -n "$class" ]; then
        print_rerun_with_text "$@"
    elif [ -n "$from" ] && [ "$input" = "$test" ]; then
        print_rerun_with_file "$test" "$@"
    elif [ "$(wc -c <"$input")" -le $longest_pasted_puzzle ]; then
        print_rerun_with_text "$@"
    elif [ -n "$save" ]; then
        print_rerun_with_file "$saved" "$@"
    else
        echo 'This puzzle is too long to paste. To keep it in a file, add --save DIR.'
    fi
}

print_crashes() {
    [ "$crashed" -eq 0 ] || echo "$crashed of the runs crashed after printing the right answer."
}

print_warnings() (
    warnings=$(for step in $build_steps; do cat "$scratch/steps/$step.warnings"; done)
    [ -n "$warnings" ] || exit 0
    printf '\nThe compiler warned:\n'
    # The warnings that can explain a failure must not drown in those on style.
    printf '%s\n' "$warnings" | LC_ALL=C awk '
        /\[-W(unused|sign-compare)/ { harmless = harmless $0 "\n"; next }
        { print }
        END { printf "%s", harmless }' | LC_ALL=C awk '
        NR <= 20
        END { if (NR > 20) printf "    [%d of %d warnings left out]\n", NR - 20, NR }'
)

# The judge may have been given less than the student meant, or have run another file.
print_doubts() {
    if has_shut_zips; then
        print_line "The loose files were marked, and $(print_shut_zips)."
        printf 'To have a zip marked, hand in that zip alone.\n\n'
    fi
    if [ -n "$other_programs" ]; then
        print_line "These files could also have been the program: $other_programs"
        printf 'To choose one, put it at the top, and make it the only file called main.\n\n'
    elif has_neighbours; then
        print_line "$program was taken alone, without the files beside it."
        printf 'If it needs them, give the folder in place of the file.\n\n'
    fi
}

print_explanation() {
    print_heading
    print_puzzle
    printf '\nRight answer:  %s\nYour answer:   ' "$right"
    print_answer
    [ -n "$verdict" ] || print_slip "$@" | sed 's/^/Likely cause:  /' | printable
    print_crash | LC_ALL=C sed 's/^/Error:         /'
    # A single line of output has just been shown as the answer.
    if [ "$(print_output | LC_ALL=C grep -ac '')" -gt 1 ]; then
        printf '\nIts standard output ends:\n'
        print_end_of_output
    fi
    if has_errors; then
        printf '\nIts standard error:\n'
        print_start_and_end_of_errors
    fi
    print_warnings
    [ -z "$verdict" ] || print_why
    echo
}

print_next_steps() {
    print_doubts
    $keep_going || print_crashes
    # The seed would give a class the tests for late work.
    [ -n "$from$class" ] || echo "To get these tests again, give --seed $seed$generate_options before '$kind'."
    print_rerun "$@"
    if $keep_going; then echo; fi
}

print_failure_line() (
    print_heading
    printf ' Right answer: %s. Your answer: %s' "$right" "$(print_answer)"
    error=$(print_crash)
    printf '%s\n' "${error:+. Error: $error}"
)

# The explanation comes first, since find_other_programs replaces what was noted of the run.
explain_failure() {
    show print_explanation "$@"
    find_other_programs
    show print_next_steps "$@"
}

# A file beside a zip is tried twice: to see whether the zip stays shut, and to choose the program.
print_passed_over() { [ -z "$passed_over" ] || printf '%s' "$passed_over" | LC_ALL=C sort -u | printable; }

print_program() {
    print_line "The program is $program."
    [ -z "$chosen_zip" ] ||
        print_line "It is from the zip $chosen_zip, since no file beside that zip could be the program."
    print_passed_over
}

print_build_failure() {
    if [ -z "$failed_step" ]; then
        print_passed_over
        return
    fi
    print_program
    printf 'The compiler said:\n'
    cat "$scratch/steps/$failed_step.errors"
    echo
    print_doubts
    print_where
    # shellcheck disable=SC2086 # one word for each step
    printf 'To compile it again:\n%s\n' "$(print_in_place "$(print_steps $build_steps "$failed_step")")"
}

print_giving_up() {
    printf 'Gave up, with %s late' "$late"
    [ "$stopped" -eq 0 ] || printf ', %s stopped,' "$stopped"
    echo " and $((count - number)) of the tests not run."
}

print_summary() {
    if $keep_going; then
        print_crashes
        [ "$number" -eq "$count" ] || print_giving_up
        echo "$passed of $count answers are right."
    elif [ "$passed" -eq "$count" ]; then
        print_crashes
        echo "All $count answers are right."
    fi
}

print_json() {
    printf '{"tests":%s,"right":%s,"wrong":%s,"late":%s,"no_answer":%s,"not_run":%s,"crashed":%s,' \
        "$count" "$passed" "$wrong" "$late" "$no_answer" $((count - number)) "$crashed"
    if [ -n "$from" ]; then echo '"seed":null}'; else echo "\"seed\":\"$seed\"}"; fi
}
