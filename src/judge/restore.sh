# Saves a copy once it is built, and puts it back as it was before each later run.
# Owns: is_saved has_changed
#
# A submission may have thousands of files, so only those that a run changed are replaced. Every
# change to a file sets its ctime, which find compares with the time of a stamp.

is_saved=false has_changed=false

# The clock of a file system moves in ticks. A change would be missed in the tick of the stamp.
set_stamp() {
    echo >>"$scratch/stamp" || no_room
    while true; do
        echo >>"$scratch/tick" || no_room
        [ -z "$(find "$scratch/tick" -newer "$scratch/stamp")" ] || break
    done
    has_changed=false
}

forget_saved_copy() {
    remove_folder "$scratch/saved" || warn "cannot remove '$scratch/saved'"
    is_saved=false
}

# Fails, and sets $copy_error, if the copy cannot be saved.
save_copy() {
    ! $is_saved || forget_saved_copy
    is_saved=true
    try_copying cp -RPp "$enclosure" "$scratch/saved" && set_stamp
}

# POSIX lacks -cnewer. Where find refuses it, every run counts as a change.
look_for_changes() {
    if ! $is_saved; then
        has_changed=false
    elif [ -n "$(find "$enclosure" -cnewer "$scratch/stamp" -prune 2>&1)" ]; then
        has_changed=true
    fi
}

# A changed folder is replaced whole, except for the two that hold everything.
replace_changed_files() (
    cd "$enclosure" || exit
    find . -cnewer "$scratch/stamp" ! \( \( -path . -o -path ./work \) -type d -perm 700 \) -prune \
        -exec sh -c 'rm -rf "$@" && for path; do
            if [ -e "$0/$path" ] || [ -L "$0/$path" ]; then cp -RPp "$0/$path" "$path" || exit; fi
        done' "$scratch/saved" {} +
)

add_removed_files() (
    cd "$scratch/saved" || exit
    for path in .tmp work work/* work/.[!.]* work/..?*; do
        if is_taken "$path" && ! is_taken "$enclosure/$path"; then
            cp -RPp "$path" "$enclosure/$path" || exit
        fi
    done
)

replace_all_files() {
    remove_folder "$enclosure" && mkdir -m 700 "$enclosure" && add_removed_files
}

restore_copy() {
    $is_saved && $has_changed || return 0
    { { replace_changed_files && add_removed_files; } || replace_all_files; } 2>/dev/null || no_room
    set_stamp
}
