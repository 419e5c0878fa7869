# The usual reasons why a solver's command does not start, and the cure for each.
# Owns: nothing

# Prints how to run a script, or fails if its name does not tell an interpreter.
advise_interpreter() (
    interpreter=$(print_language "$1")
    is_interpreter "$interpreter" || exit
    printf 'put its interpreter before it, as in: %s %s\n' "$interpreter" "$(print_quoted "$1")"
)

# Prints why the first word of a command is no program.
print_why_it_cannot_run() {
    if [ -f "$1" ] && [ -x "$1" ]; then
        printf 'it is not on the PATH; '
        advise_interpreter "$1" || echo "put ./ before it"
    elif [ -f "$1" ]; then
        printf 'it is not executable; '
        advise_interpreter "$1" || echo "put its interpreter before it, or compile it"
    elif [ "${1%% *}" != "$1" ] && { command -v -- "${1%% *}" || [ -f "${1%% *}" ]; } >/dev/null; then
        echo "the whole command is in quotes; remove them, or put sh -c before them"
    else
        echo "no such program"
    fi
}

# Prints the cure for a slip that shows only when the command is run, if it has one.
print_slip() (
    [ -z "$copy" ] || cd "$copy" 2>/dev/null || exit 0
    case ${1##*/} in
    sh | bash | dash | ksh | zsh) script=${2-} start='' ;;
    *) script=$1 start='^#!.*' ;;
    esac
    [ -f "$script" ] || script=$(command -v -- "$script")
    if first_line_matches "$script" "$start$carriage_return\$"; then
        printf "'%s' has Windows line ends (CRLF); save it with LF\n" "$script"
    elif [ "$(print_language "$1")" != sh ] && ! runs_as_it_is "$script"; then
        # Without #!, a shell takes the script for its own code.
        cure=$(advise_interpreter "$1") && printf "'%s' does not start with #!; %s\n" "$1" "$cure"
    fi
)
