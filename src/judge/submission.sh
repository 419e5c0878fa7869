# Makes a submission ready to run, for a class or for a student who tries the marking.
# Owns: submission problem

submission='' # as it was named, or empty if a command is tested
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

print_why_no_program() (
    advice="hand in a source file that ends in one of $(print_usual_suffixes)"
    if [ -n "$zip_name" ]; then holder="the zip '$zip_name'"; else holder='the folder'; fi
    if [ -n "$other_programs" ]; then
        printf '%s\n' "several files could be the program; call exactly one of them main: $other_programs"
    elif [ -n "$zips" ] && ! has_one_zip; then
        printf '%s\n' "$holder has no program, and several zips; hand in exactly one of them: $(print_zips)"
    elif list_sources java >/dev/null; then
        echo "$no_java_main"
    elif LC_ALL=C grep -aq '^archive ' "$scratch/files"; then
        if [ -n "$zip_name$gradebook" ]; then
            printf '%s\n' "$holder holds an archive; hand in a zip of the files themselves"
        elif [ -n "$lone_file" ]; then
            echo "it is an archive; unpack it into a folder, and mark that folder"
        else
            echo "the folder holds an archive; unpack it there, and mark the folder again"
        fi
    elif [ -n "$lone_file" ]; then
        echo "it is no program; $advice"
    elif [ -s "$scratch/files" ]; then
        printf '%s\n' "$holder has no program; $advice"
    elif [ -n "$gradebook" ] && [ -z "$(ls -A "$gathered$submission/")" ]; then
        echo "only text or a link was handed in; $advice"
    else
        printf '%s\n' "$holder is empty; $advice"
    fi
)

# Copies a submission, and chooses its program. Fails, and sets $problem, if there is none.
find_program() {
    submission=$1 problem=''
    forget_program
    forget_build
    if ! open_submission "$1"; then
        problem=$opening_error
    elif ! choose_program; then
        problem=$(print_why_no_program)
    fi
    [ -z "$problem" ]
}

# Finds the program, and builds it. Fails, and sets $problem, if there is none to run.
prepare_submission() {
    find_program "$1" || return
    if ! build_program; then
        problem=$build_failure
        find_other_programs
    elif ! save_copy; then
        problem="it cannot be copied: $copy_error"
    fi
    [ -z "$problem" ]
}

# If there is no program, the problem already tells of the zips.
has_shut_zips() { [ -n "$zips" ] && [ -n "$program$other_programs" ]; }

print_shut_zips() {
    if has_one_zip; then
        printf '%s' "the zip '$zips' was not unpacked"
    else
        printf '%s' "these zips were not unpacked: $(print_zips)"
    fi
}

# Prints the end of a note, if the student may have meant another file.
print_choice() {
    if [ -n "$program" ] && [ -n "$other_programs$passed_over$zips$chosen_zip" ]; then
        printf '%s' "; the program is $program${chosen_zip:+, from the zip $chosen_zip}"
    fi
    ! has_shut_zips || printf '; %s' "$(print_shut_zips)"
}

# Whether the submission is one file, and has sources beside it or one folder down. What a class
# has handed in does not count.
has_neighbours() (
    [ -n "$lone_file" ] || exit
    folder=${submission%"${submission##*/}"}
    printf '%s\n' "$folder"* "$folder"*/* | add_languages | LC_ALL=C grep -aEv '^(unknown|archive) ' |
        LC_ALL=C awk '
            !is_beside { sub(/\/*$/, ""); is_given[$0]; next }
            { sub(/^[^ ]* /, ""); parent = $0; sub(/\/[^\/]*$/, "", parent) }
            !($0 in is_given) && !(parent in is_given) { found = 1 }
            END { exit !found }' "$scratch/given" is_beside=1 -
)

note_submissions() { printf '%s\n' "$@" >"$scratch/given" || no_room; }
