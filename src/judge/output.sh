# Reads what a solver or a compiler printed: its answer, its error message, and lines to show.
# Owns: answer verdict

answer=''  # the last line that is not blank
verdict='' # true or false if the answer means one of them, and otherwise empty

# first_bytes FILE SIZE. A solver's helper may still be writing, so its file may have no end.
first_bytes() { [ "$2" -eq 0 ] || head -c "$2" <"$1"; }

print_output() { first_bytes "$run.out" "$out_bytes"; }

# Java announces the options in its environment, which says nothing about the program.
print_errors() {
    first_bytes "$run.err" "$err_bytes" |
        LC_ALL=C grep -aEv '^(NOTE: )?Picked up [A-Z_]*JAVA_[A-Z_]*OPTIONS: '
}

has_errors() { [ "$err_bytes" -gt 0 ] && print_errors >/dev/null; }

# output_awk CHARACTERS PROGRAM: as escaping_awk, for what a solver printed. Awk may be slow on a
# very long line, so lines are cut first. Paths lose the copy's folder, which differs each time.
output_awk() (
    export MAZESOLVE_ENCLOSURE="$enclosure"
    LC_ALL=C cut -b 1-1000 | escaping_awk "$1" '
        function replace(old, new,    at) {
            while ((at = index($0, old)) > 0) $0 = substr($0, 1, at - 1) new substr($0, at + length(old))
        }
        ENVIRON["MAZESOLVE_ENCLOSURE"] != "" {
            replace(ENVIRON["MAZESOLVE_ENCLOSURE"] "/work/", "")
            replace(ENVIRON["MAZESOLVE_ENCLOSURE"] "/work", ".")
            replace(ENVIRON["MAZESOLVE_ENCLOSURE"] "/.tmp", "$TMPDIR")
        }
        '"$2"
)

# Prints the last line of its input that is not blank, with every character visible.
last_line() {
    without_nul | LC_ALL=C grep -a '[^[:space:]]' | tail -n 1 |
        LC_ALL=C sed 's/^[[:space:]]*//; s/[[:space:]]*$//' |
        output_awk "$controls $invisibles" '{
            line = without_byte_order_mark($0)
            sub(/^[ \t]+/, "", line)
            put_line(shortened(line, 200))
        }'
}

indented() {
    without_nul | output_awk "$controls" '{
        sub(/\r$/, "")
        gsub(/\t/, "    ")
        put_line("    " shortened(without_byte_order_mark($0), 200))
    }'
}

print_end_of_output() { print_output | tail -n 10 | indented; }

# An exception's message comes after its trace in Python, and before it in Java and JavaScript.
print_start_and_end_of_errors() (
    lines=$(print_errors | LC_ALL=C grep -ac '')
    if [ "$lines" -le 20 ]; then
        print_errors | indented
    else
        print_errors | sed -n 1,10p | indented
        echo "    [$((lines - 20)) of $lines lines left out]"
        print_errors | tail -n 10 | indented
    fi
)

# Prints the line of standard error that says what went wrong. That is the last exception, since a
# program ends there, or else the first of a compiler's errors, since the rest may follow from it.
# With `guess`, any last message will do if there is neither.
print_error_message() {
    print_errors | tail -n 10000 | without_nul |
        output_awk "$controls" "BEGIN { may_guess = \"${1-}\" }"'
        { sub(/\r$/, "") }
        /^[A-Za-z_.]*(Error|Exception)( \[.*\])?(:|$)/ { exception = $0 } # Python, JavaScript
        sub(/^Exception in thread "[^"]*" /, "") { exception = $0 }      # Java
        /^[^ \t].* \([A-Za-z:]*Error\)$/ { exception = $0 }              # Ruby
        sub(/^  what\(\): +/, "") || /Assertion.* failed/ { exception = $0 } # C++, C
        /[0-9]: (fatal )?error: |[Ss]yntax error| at .* line [0-9]+[.,]/ {
            if (error == "") error = $0
        }
        # A linker also names temporary files, which differ each time.
        match($0, /(undefined reference|multiple definition|duplicate symbol)[^;]*/) {
            if (error == "") error = substr($0, RSTART, RLENGTH)
        }
        /^[^ \t].*[A-Za-z]/ && !/^(Node\.js v|\(Use .node)/ { last_message = $0 }
        END {
            line = exception != "" ? exception : error != "" ? error : may_guess ? last_message : ""
            # The folders before a name and a line number would crowd out the message.
            if (line ~ /^[^:]*\/[^:\/]*: ?(line )?[0-9]/) sub(/^[^:]*\//, "", line)
            if (line != "") put_line(shortened(line, 200))
        }'
}

take_answer() {
    answer=$1
    case $answer in
    [Tt][Rr][Uu][Ee] | [Yy][Ee][Ss] | 1) verdict=true ;;
    [Ff][Aa][Ll][Ss][Ee] | [Nn][Oo] | 0) verdict=false ;;
    *) verdict='' ;;
    esac
}

# read_answer FILE SIZE. Starting programs is most of the judge's time, so the shell itself reads a
# file that holds just one short word.
read_answer() {
    if [ "$2" -le 6 ] && read -r answer <"$1" 2>/dev/null && [ $((${#answer} + 1)) -eq "$2" ]; then
        take_answer "$answer"
        [ -z "$verdict" ] || return 0
    fi
    take_answer "$(first_bytes "$1" "$2" | last_line)"
}
