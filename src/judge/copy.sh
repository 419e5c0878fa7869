# Copies a submission, so that it is built and run alone, and its original is never written to.
# Owns: enclosure copy copy_error

# The enclosure holds nothing but the copy, so a program that strays into .. finds nobody's files.
enclosure='' copy=''
copy_error=''

# A link could lead out of the copy. One to a file becomes that file, and any other is dropped.
replace_links() (
    original=$(CDPATH='' cd "$1/." && pwd) && cd "$copy" || exit
    find . -type l -exec sh -c 'for link; do
        rm "$link" || exit
        [ ! -f "$0/$link" ] || { cp "$0/$link" "$link" && chmod u+w "$link"; } || exit
    done' "$original" {} +
)

copy_files() (
    export LC_ALL=C
    mkdir "$copy" || exit
    if [ -d "$1" ]; then
        cp -RP "$1/." "$copy" && chmod -R u+rwX "$copy" && replace_links "$1"
    else
        cp "$1" "$copy" && chmod -R u+rw "$copy"
    fi
)

remove_copy() {
    [ -z "$enclosure" ] || remove_folder "$enclosure" || warn "cannot remove '$enclosure'"
    enclosure=''
}

# Replaces the last copy. Fails, and sets $copy_error, if a part of the submission cannot be read.
make_copy() {
    remove_copy
    hold_signals
    enclosure=$(make_temporary_folder)
    release_signals
    [ -n "$enclosure" ] || no_room
    copy=$enclosure/work
    copy_error=$(copy_files "$(as_path "$1")" 2>&1) && return
    # Only the cause is kept, since the rest of the message names the teacher's folders.
    copy_error=${copy_error##*: }
    [ "$copy_error" != 'No space left on device' ] || no_room
    return 1
}

# The subshell that starts a solver calls this.
enter_copy() {
    cd "$copy" || exit
    unset OLDPWD
    [ -z "${TMPDIR-}" ] || TMPDIR=$temporary
}
