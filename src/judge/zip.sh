# Checks a zip, and unpacks it into the judge's own folder.
# Owns: zip_error zip_charset claimed_bytes most_counted_bytes

zip_error=''   # why the last zip was not unpacked
zip_charset='' # of the names that are not flagged as UTF-8

# take_zip PATH. Bsdtar gets a link, so that its messages name none of the teacher's folders. It
# would also read other archives, and even some text files.
take_zip() {
    { rm -f "$scratch/given.zip" && ln -s "$(print_absolute "$1")" "$scratch/given.zip"; } || no_room
    head -c 2 "$scratch/given.zip" 2>/dev/null | LC_ALL=C grep -aq PK
}

# read_zip OPTIONS ARGUMENT...: the options are those of bsdtar's --options. Without a password,
# bsdtar would keep asking for one.
read_zip() {
    run_bsdtar -f given.zip --passphrase 'no password' --options "$@" </dev/null 2>"$scratch/zip.errors"
}

zip_errors_have() { LC_ALL=C grep -aq "$1" "$scratch/zip.errors"; }

# Reads bsdtar's errors and prints the first, which starts with the name of its entry if it has one.
# Bsdtar may add the text of an error number that it made up, which would mislead.
as_zip_reason() {
    LC_ALL=C sed -e '/^bsdtar: Removing leading/d' -e 's/^bsdtar: //; s/\.$//' \
        -e 's/: Success$//; s/: Unknown error:* -1$//; s/: Invalid or incomplete multibyte.*//' \
        -e 's/\\n$//' -e q
}

print_zip_reason() { as_zip_reason <"$scratch/zip.errors"; }

list_zip_in() {
    zip_charset=$1
    read_zip "hdrcharset=$1" "$2" >"$scratch/zip.list"
}

# list_zip OPTION, which is -t or -tvv. macOS writes UTF-8 with no flag. Windows writes the code page of
# DOS, and 850 has all the Latin letters of 437 in the same places. Any bytes are valid in it, so every
# name ends up as UTF-8.
list_zip() {
    list_zip_in UTF-8 "$1" || { zip_errors_have 'Pathname cannot be converted' && list_zip_in CP850 "$1"; }
}

is_listed_as_zip() { tail -n 1 "$scratch/zip.list" | LC_ALL=C grep -aq '^Archive Format: ZIP'; }

# With -O, bsdtar 3.6 prints a zero for each byte of a link that was compressed, though it claims none.
# The link's line in the list is longer than that.
add_up_claims() {
    claimed_bytes=$(LC_ALL=C awk '/^-/ { bytes += $5 } END { printf "%.0f", bytes }' "$scratch/zip.list")
    most_counted_bytes=$((claimed_bytes + $(LC_ALL=C grep -a '^l' "$scratch/zip.list" | wc -c)))
}

# With -O, bsdtar 3.8 reports an error for a link that was compressed, and yet it unpacks the link rightly.
list_errors_except_of_links() {
    LC_ALL=C awk '
        !is_error && /^l/ {
            for (column = 1; column <= 8; column++) sub(/^ *[^ ]+ /, "")
            sub(/(: | -> ).*/, "")
            is_link[$0]
        }
        is_error && !(substr($0, 1, index($0, ": ") - 1) in is_link) && !/^bsdtar: Error exit delayed/
        ' "$scratch/zip.list" is_error=1 "$scratch/zip.errors"
}

# A claim may be false, so the contents are counted before any of them is written.
print_counted_bytes() {
    read_zip "hdrcharset=$zip_charset" -xO "$@" | head -c $((most_counted_bytes + 1)) | wc -c
}

# One wrong password in 256 passes the zip's own check and then looks like damage, so a second is tried.
has_password() {
    zip_errors_have ': Incorrect passphrase' && return
    print_counted_bytes --passphrase 'still no password' >/dev/null
    zip_errors_have ': Incorrect passphrase'
}

# print_with_advice REASON. A password can cause any error, and even keep a link from being listed.
print_with_advice() {
    if has_password; then
        echo "it has a password; make it again without one"
    else
        printf '%s\n' "$1; make it again"
    fi
}

# Prints what is wrong with the zip's contents, if anything is.
print_zip_fault() (
    counted_bytes=$(print_counted_bytes)
    reason=''
    [ ! -s "$scratch/zip.errors" ] || reason=$(list_errors_except_of_links | as_zip_reason)
    if [ "$counted_bytes" -gt "$most_counted_bytes" ]; then
        print_with_advice 'it is damaged'
    elif [ "$counted_bytes" -lt "$claimed_bytes" ] || [ -n "$reason" ]; then
        print_with_advice "${reason:-it is damaged}"
    fi
)

# Some tools on Windows add each name again in UTF-8, which bsdtar takes only with ignorecrc32. The
# checksums of the contents have been tested by now. `zip work.zip ../main.c` keeps the ../ in a name.
extract() {
    mkdir "$scratch/$1" || no_room
    read_zip "hdrcharset=$zip_charset,ignorecrc32" -x -C "$1" --no-same-owner --no-same-permissions \
        -s '|^\(\.\./\)\{1,\}||S' && chmod -R u+rwX "$scratch/$1" 2>/dev/null
}

# unpack NAME ZIP FOLDER [MOST_MIB], where NAME is for the teacher, and FOLDER is a new name in $scratch.
# Fails, and sets $zip_error.
unpack() {
    if ! take_zip "$2"; then
        zip_error="it is no zip; make it again"
    elif ! list_zip -tvv; then
        [ "$zip_charset" = UTF-8 ] || require_name_conversion "$1"
        most_counted_bytes=0
        zip_error=$(print_with_advice "$(print_zip_reason)")
    elif ! is_listed_as_zip; then
        zip_error="it is no zip; make it again"
    elif add_up_claims && [ $# -eq 4 ] && [ "$claimed_bytes" -gt $(($4 * 1048576)) ]; then
        zip_error="it holds more than $4 MiB; leave out what the program does not need"
    else
        zip_error=$(print_zip_fault)
    fi
    if [ -n "$zip_error" ]; then
        check_room 1
    elif ! extract "$3"; then
        check_room $most_growth
        zip_error="$(print_zip_reason); make it again"
    fi
    [ -z "$zip_error" ]
}
