# The judge's temporary folder, and the files that it makes for the user.
# Owns: temporary scratch unfinished_files unfinished_N

temporary='' # the folder for temporary files
scratch=''   # the judge's own folder in it

no_room() { trouble "cannot write in '${temporary%/}'; free some space there, or set TMPDIR"; }

# check_room MIB: after a failure that may be the submission's own, a trial write tells whether the
# disk is full.
check_room() {
    dd if=/dev/zero of="$scratch/room" bs=1048576 count="$1" 2>/dev/null || no_room
    rm -f "$scratch/room"
}

# Prints the path of a new folder, with no link in it. Control-C would otherwise reach mktemp too,
# and might stop it before it has named the folder.
make_temporary_folder() (
    trap '' HUP INT QUIT TERM
    folder=$(mktemp -d "${temporary%/}/mazesolve.XXXXXX") && cd "$folder" && pwd -P
)

# The path is absolute, so that neither CDPATH nor a solver's folder changes where it leads.
make_scratch() {
    temporary=$(print_absolute "${TMPDIR:-/tmp}")
    hold_signals
    scratch=$(make_temporary_folder)
    release_signals
    [ -n "$scratch" ] || trouble "cannot make a temporary folder"
}

# A run that was just starting may still make a few files while its folder is removed, and a
# solver may have made parts of its folder read-only.
remove_folder() (
    for _ in 1 2 3 4 5; do
        rm -rf "$1" 2>/dev/null && exit
        chmod -R u+rwx "$1" 2>/dev/null
    done
    exit 1
)

remove_scratch() { [ -z "$scratch" ] || remove_folder "$scratch"; }

print_absolute() {
    case $1 in
    /*) printf '%s' "$1" ;;
    *) printf '%s/%s' "$PWD" "$1" ;;
    esac
}

# Prints the path without links of a folder, or of the nearest folder above it that exists.
print_real_folder() (
    while [ ! -d "$1" ]; do set -- "$(dirname "$1")"; done
    CDPATH='' cd -P "$1/." && pwd
)

# holds FOLDER PATH, where the path has no links.
holds() (
    CDPATH='' cd -P "$1/." 2>/dev/null || exit
    case $2/ in "${PWD%/}"/*) ;; *) exit 1 ;; esac
)

is_executable() { [ -f "$1" ] && [ -x "$1" ]; }

# Prints the file that the system would run. `command -v` would also name builtins such as `.`.
print_executable() (
    case $1 in
    */*) is_executable "$1" && printf '%s' "$1" && exit ;;
    *)
        set -f
        IFS=:
        for folder in $PATH; do
            is_executable "${folder:-.}/$1" && printf '%s' "${folder:-.}/$1" && exit
        done
        ;;
    esac
    exit 1
)

has_nul() { [ "$(LC_ALL=C tr -cd '\000' <"$1" | wc -c)" -gt 0 ]; }

is_taken() { [ -e "$1" ] || [ -L "$1" ]; }

# Lists a folder without what macOS and Windows add to it. A folder's name ends in a slash, and a
# name that a line cannot hold starts with one.
list_entries() (
    CDPATH='' cd "$1" || exit
    for name in * .[!.]* ..?*; do
        case $name in
        __MACOSX | .DS_Store | ._* | desktop.ini | Thumbs.db) ;;
        *"$newline"*) print_line "/$name" ;;
        *) if [ -d "$name" ]; then printf '%s/\n' "$name"; elif is_taken "$name"; then printf '%s\n' "$name"; fi ;;
        esac
    done
)

# Half a set of marks would look whole, and half a test would spoil its folder for --from. So each
# file that `create` makes counts as unfinished until keep_created_files is called. When the judge
# ends, it removes the unfinished files.
unfinished_files=0

# Makes an empty file. With set -C, a file that has appeared meanwhile is not replaced.
create() {
    hold_signals
    set -C
    true 2>/dev/null >"$1" || trouble "cannot write '$1'"
    set +C
    unfinished_files=$((unfinished_files + 1))
    eval "unfinished_$unfinished_files=\$1"
    release_signals
}

keep_created_files() { unfinished_files=0; }

remove_unfinished_files() {
    set +C
    while [ $unfinished_files -gt 0 ]; do
        eval "rm -f \"\$unfinished_$unfinished_files\""
        unfinished_files=$((unfinished_files - 1))
    done
}
