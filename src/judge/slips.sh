# The usual reasons why a solver does not start, and the cure for each.
# Owns: nothing

# Prints why the first word of a command is no program.
print_why_it_cannot_run() {
    if [ -e "$1" ] && has_own_option "$@"; then
        echo "options stand before '$kind', and only the file or folder stands after it"
    elif is_executable "$1"; then
        echo "it is not on the PATH; put ./ before it"
    elif [ -e "$1" ]; then
        echo "it is not executable; name one file or folder and nothing after it, or give a whole command"
    elif [ "${1%% *}" != "$1" ] && { command -v -- "${1%% *}" || [ -f "${1%% *}" ]; } >/dev/null; then
        echo "the whole command is in quotes; remove them, or put sh -c before them"
    else
        echo "no such program, file or folder"
    fi
}

# Lists the program, and the other sources that the last run's errors name.
list_suspects() {
    MAZESOLVE_ERRORS=$(print_start_and_end_of_errors) LC_ALL=C awk -v chosen="${program:+$program_number}" '{
        stem = path = substr($0, index($0, "./") + 2)
        gsub(/^.*\/|\.[^.]*$/, "", stem)
        if ($4 != "executable" && ($1 == chosen || index(ENVIRON["MAZESOLVE_ERRORS"], stem))) print path
    }' "$scratch/sources"
}

# Fails unless a submission's last run or step may have failed for a source in UTF-16.
print_encoding_slip() (
    [ -n "$copy" ] && list_suspects | while IFS= read -r path; do
        has_nul "$copy/$path" || continue
        printf "'%s' seems to be UTF-16; save it as UTF-8\n" "$path"
        break
    done 2>/dev/null | LC_ALL=C grep -a ''
)

# Prints the cure for a slip that shows only when the command is run, if it has one.
print_slip() (
    if print_encoding_slip; then exit; fi
    [ -z "$copy" ] || cd "$copy" 2>/dev/null || exit 0
    case ${1##*/} in
    sh | bash | dash | ksh | zsh) script=${2-} start='' ;;
    *) script=$1 start='^#!.*' ;;
    esac
    [ -f "$script" ] || script=$(command -v -- "$script")
    if first_line_matches "$script" "$start$carriage_return\$"; then
        printf "'%s' has Windows line ends (CRLF); save it with LF\n" "$script"
    fi
)
