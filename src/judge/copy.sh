# Copies a submission, so that it is built and run alone, and its original is never written to.
# Owns: most_submission enclosure copy lone_file copy_error

most_submission=1024 # MiB

# The enclosure holds nothing but the copy and its TMPDIR, so a program that strays into .. finds
# nobody's files.
enclosure='' copy=''
lone_file='' # the name in the copy, if the submission is one file
copy_error=''

# A link to a file counts as that file, since it may be copied. Du would miss a sparse file.
is_too_large() {
    LC_ALL=C find -H "$1" ! -type d -exec ls -dLnq {} + 2>/dev/null |
        LC_ALL=C awk -v most="$most_submission" '
            /^-/ { bytes += $5 }
            END { exit !(bytes > most * 1048576) }'
}

# replace_links FOLDER LINKS. A link within the submission is pointed at the copy. Any other would
# lead out of the copy, and is dropped. If LINKS is `keep`, one to a file becomes that file.
replace_links() (
    unset CDPATH
    original=$(cd -P "$1/." && pwd) && cd "$copy" || exit
    find . -type l -exec sh -c '
        print_target() {
            cd -P "$1" && pwd && return
            target=$(readlink "$1") && cd -P "${1%/*}" && cd -P -- "$(dirname -- "$target")/." &&
                printf "%s/%s" "$PWD" "${target##*/}"
        }
        outside=$1
        shift
        for link; do
            rm "$link" || exit
            target=$(print_target "$0/$link" 2>/dev/null)
            case $target/ in
            "$0"/*) ln -s "$PWD${target#"$0"}" "$link" ;;
            *) [ "$outside" != keep ] || [ ! -f "$0/$link" ] || { cp "$0/$link" "$link" && chmod u+w "$link"; } ;;
            esac || exit
        done' "$original" "$2" {} +
)

copy_files() (
    mkdir -m 700 "$copy" "$enclosure/.tmp" || exit
    if [ -d "$1" ]; then
        cp -RP "$1/." "$copy" && chmod -R u+rwX "$copy" && chmod 700 "$copy" && replace_links "$1" "$2"
    else
        cp "$1" "$copy/$lone_file" && chmod -R u+rw "$copy"
    fi
)

# try_copying COMMAND...: fails, and sets $copy_error, if the submission is why the command failed.
# Only the cause is kept, since the rest of the message names the teacher's folders.
try_copying() {
    copy_error=$(export LC_ALL=C && "$@" 2>&1) && return
    copy_error=${copy_error##*: }
    check_room 1
    return 1
}

# The copy and the saved copy may each have thousands of files, so they are removed side by side.
remove_both_copies() (
    remove_folder "$scratch/saved" &
    remove_folder "$enclosure"
    wait $! # ksh93 would otherwise wait for the watchdog too
)

remove_copy() {
    ! $is_saved || remove_both_copies
    [ -z "$enclosure" ] || remove_folder "$enclosure" || warn "cannot remove '$enclosure'"
    enclosure='' copy=''
    ! $is_saved || forget_saved_copy
}

# make_copy PATH LINKS: replaces the last copy. Fails, and sets $copy_error, if the submission is too
# large or a part of it cannot be read.
make_copy() {
    remove_copy
    if holds "$(as_path "$1")" "$scratch"; then
        trouble "cannot copy '$1' into itself; set TMPDIR to a folder outside it"
    elif is_too_large "$(as_path "$1")"; then
        copy_error="it has more than $most_submission MiB; leave out what the program does not need"
        return 1
    fi
    hold_signals
    enclosure=$(make_temporary_folder)
    release_signals
    [ -n "$enclosure" ] || no_room
    copy=$enclosure/work lone_file=''
    [ -d "$1" ] || lone_file=${1##*[/"$newline"]} # the list of sources cannot hold a line end
    try_copying copy_files "$(as_path "$1")" "$2"
}
