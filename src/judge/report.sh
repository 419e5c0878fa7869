# What the judge prints about a failed test, and about the whole set.

longest_pasted_puzzle=2000 # bytes; a terminal may drop the rest of a line after 4096

# Prints the solver's answer, or why it gave none.
print_fault() {
    allowed="$seconds seconds"
    [ "$seconds" -ne 1 ] || allowed="1 second"
    if [ "$out_bytes" -ge $most_bytes ]; then
        echo "none; it was stopped for printing too much"
    elif is_flooded; then
        echo "none; it was stopped for printing too much on standard error"
    elif $is_late && [ -n "$answer" ]; then
        printf "'%s', but it did not end within %s; --seconds allows more\n" "$answer" "$allowed"
    elif $is_late; then
        echo "none within $allowed; --seconds allows more"
    elif [ -z "$answer" ]; then
        echo "none; it printed nothing, and exited with status $status"
    elif [ -z "$verdict" ]; then
        printf "'%s', but the last line must be true or false\n" "$answer"
    else
        echo "$answer"
    fi
}

print_heading() {
    {
        printf 'Test %s of %s' "$number" "$count"
        [ -z "$from" ] || printf ' (%s)' "${test#"$folder"/}"
        printf ' failed.'
        [ -z "$save" ] || printf ' It is saved as %s.' "$saved"
    } | printable
}

print_puzzle() {
    if grep -q ' ' "$test"; then
        printf ' The puzzle, with \342\226\221 for each space:\n\n'
    else
        printf ' The puzzle:\n\n'
    fi
    LC_ALL=C tr -d '\r' <"$test" | printable | LC_ALL=C awk '{ gsub(/ /, "\342\226\221"); print }'
}

# print_last_lines NAME FILE SIZE
print_last_lines() {
    printf '\nIts %s ends:\n' "$1"
    first_bytes "$2" "$3" | tail -n 10 | LC_ALL=C tr '\000' '?' | shortened |
        LC_ALL=C sed "s/$carriage_return\$//; s/^/    /" | printable
}

print_why() {
    case $("$mazesolve" "$kind" <"$test" 2>/dev/null) in
    "$right")
        printf '\nWhy it is %s:\n\n' "$right"
        "$mazesolve" "$kind" --verbose <"$test"
        ;;
    true | false) printf '\nThere is no explanation, since mazesolve disagrees with the .ans file.\n' ;;
    *) printf '\nThere is no explanation, since mazesolve cannot read this as one puzzle.\n' ;;
    esac
}

# Prints a command that runs the solver on the test again. A generated puzzle has no character that
# printf or quotes would change.
print_rerun() {
    if [ -z "$from" ] && [ "$(wc -c <"$test")" -le $longest_pasted_puzzle ]; then
        printf 'To run this test again:\n'
        printf "printf '%s' | " "$(awk '{ printf "%s\\n", $0 }' "$test")"
        print_command "$@"
    elif [ -n "$from$save" ]; then
        file=$test
        [ -n "$from" ] || file=$saved
        printf 'To run this test again:\n'
        print_command "$@"
        printf ' < '
        print_quoted "$file"
    else
        printf 'This puzzle is too long to paste. To keep it in a file, add --save DIR.'
    fi
    echo
}

print_crashes() {
    [ "$crashed" -eq 0 ] || echo "$crashed of the runs crashed after printing the right answer."
}

print_explanation() {
    print_heading
    print_puzzle
    printf '\nRight answer:  %s\nYour answer:   ' "$right"
    print_fault
    [ -n "$verdict" ] || find_slip "$@" | sed 's/^/Likely cause:  /' | printable
    # A single line of output has just been shown as the answer.
    if [ "$(head -n 2 "$run.out" | LC_ALL=C grep -ac '')" -gt 1 ]; then
        print_last_lines "standard output" "$run.out" "$out_bytes"
    fi
    [ "$err_bytes" -eq 0 ] || print_last_lines "standard error" "$run.err" "$err_bytes"
    print_why
    echo
    $keep_going || print_crashes
    [ -n "$from" ] ||
        echo "To get these tests again, set SEED=$seed${generate_options:+ and give$generate_options}."
    print_rerun "$@"
    if $keep_going; then echo; fi
}

print_failure_line() {
    print_heading
    printf ' Right answer: %s. Your answer: ' "$right"
    print_fault
}

print_summary() {
    if $keep_going; then
        print_crashes
        [ "$number" -eq "$count" ] ||
            echo "Gave up, with $late late and $((count - number)) of the tests not run."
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
