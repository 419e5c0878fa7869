# Unpacks a zip with Info-ZIP's unzip, always into the judge's own folder.
# Owns: zip_error claimed_bytes

zip_error='' # why the last zip was not unpacked

# Unzip takes an archive's name for a pattern, so it only ever gets a link with a plain name. It
# would take options from the environment, and escape names in another locale.
run_unzip() (
    unset UNZIP UNZIPOPT ZIPINFO ZIPINFOOPT
    cd "$scratch" && LC_ALL=C.UTF-8 exec unzip "$@" </dev/null 2>/dev/null
)

# require_unzip NAME. The unzip of busybox lacks -Z, and would make every zip seem damaged.
require_unzip() {
    command -v unzip >/dev/null || trouble "cannot find unzip, which '$1' needs"
    run_unzip -Z -h >/dev/null || trouble "unzip is not Info-ZIP's, which '$1' needs"
}

# Prints the bytes that the zip claims to hold, or `locked`. A capital T or B marks a password.
print_claim() {
    run_unzip -Z given.zip | LC_ALL=C awk '
        NR > 2 && $5 ~ /^[TB].$/ { is_locked = 1 }
        / bytes uncompressed, / { bytes = $3 }
        /^Empty zipfile/ { bytes = 0 }
        END { print is_locked ? "locked" : bytes }'
}

# A claim may be false, so the contents are counted before any of them is written.
holds_bytes() { [ "$(run_unzip -p -P '' given.zip | head -c $(($1 + 1)) | wc -c)" -eq "$1" ]; }

# Status 1 is a warning, as for the backslashes in a zip from Windows.
extract() {
    mkdir "$scratch/$1" || no_room
    run_unzip -qq -o -P '' given.zip -d "$1" >/dev/null || [ $? -eq 1 ] || return
    chmod -R u+rwX "$scratch/$1" 2>/dev/null
}

# unpack ZIP FOLDER [MOST_MIB], where FOLDER is a new name in $scratch. Fails, and sets $zip_error.
unpack() {
    { rm -f "$scratch/given.zip" && ln -s "$(print_absolute "$1")" "$scratch/given.zip"; } || no_room
    claimed_bytes=$(print_claim) zip_error=''
    if [ "$claimed_bytes" = locked ]; then
        zip_error="it has a password; make it again without one"
    elif [ -n "$claimed_bytes" ] && [ $# -eq 3 ] && [ "$claimed_bytes" -gt $(($3 * 1048576)) ]; then
        zip_error="it holds more than $3 MiB; leave out what the program does not need"
    elif [ -z "$claimed_bytes" ] || ! holds_bytes "$claimed_bytes"; then
        zip_error="it is damaged, or is no ordinary zip; make it again"
    elif ! extract "$2"; then
        check_room $most_growth
        zip_error="it is damaged, or has a name that cannot be used here; make it again"
    fi
    [ -z "$zip_error" ]
}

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
