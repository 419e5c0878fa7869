# Makes a submission ready to run, for a class or for a student who tries the marking.
# Owns: submission problem

submission='' # its path, or empty if a command is tested
problem=''    # why it cannot be run

check_submission() {
    if [ ! -e "$1" ]; then
        case $1 in
        -*) trouble "cannot find '$1'; options stand before '$kind'" ;;
        *) trouble "cannot find '$1'" ;;
        esac
    fi
    [ -r "$1" ] || trouble "cannot read '$1'"
    [ -f "$1" ] || [ -d "$1" ] || trouble "'$1' is no file or folder"
}

# Copies it, and chooses and builds its program. Fails, and sets $problem, if there is none to run.
prepare_submission() {
    submission=$1 problem=''
    forget_program
    forget_build
    if ! make_copy "$1"; then
        problem="it cannot be copied: $copy_error"
    elif ! choose_program "$1"; then
        problem=$no_program_reason
    elif ! build_program; then
        problem=$build_failure
    else
        save_copy
    fi
    [ -z "$problem" ]
}

# Prints the end of a note, if the student may have meant another file.
print_choice() {
    if [ -n "$program" ] && has_other_programs "$submission"; then printf '; the program is %s' "$program"; fi
}
