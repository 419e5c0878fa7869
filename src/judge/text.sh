# Other people's text on its way to a terminal or back into a shell, and the judge's own messages.
# Bytes that are not ASCII are written as escapes for awk, since yash cannot hold them in the
# C locale.

carriage_return=$(printf '\r')

# Copies text with a question mark for each control character.
printable() { LC_ALL=C tr '\000-\010\013-\037\177' '?'; }

# Copies the first 200 bytes of each line, without a byte-order mark or half a UTF-8 character.
shortened() {
    LC_ALL=C cut -b 1-210 | LC_ALL=C awk '
        function is_continuation(byte) { return byte >= "\200" && byte < "\300" }
        index($0, "\357\273\277") == 1 { $0 = substr($0, 4) }
        {
            end = 200
            while (end > 197 && is_continuation(substr($0, end + 1, 1))) end--
            print substr($0, 1, end)
        }'
}

trimmed() { LC_ALL=C sed 's/^[[:space:]]*//; s/[[:space:]]*$//'; }

# first_bytes FILE SIZE. A solver's helper may still be writing, so its file may have no end.
first_bytes() { [ "$2" -eq 0 ] || head -c "$2" <"$1"; }

# last_line FILE SIZE: prints the last line that is not blank.
last_line() {
    first_bytes "$1" "$2" | LC_ALL=C tr '\r\000' ' ?' | LC_ALL=C grep -a '[^[:space:]]' |
        tail -n 1 | trimmed | shortened | trimmed | printable
}

# Prints a word so that a shell reads it back unchanged. A terminal would act on a pasted control
# character, so each is left for printf to make.
print_quoted() {
    case $1 in
    '' | *[!A-Za-z0-9_./:,+@-]*) ;;
    *) printf '%s' "$1" && return ;;
    esac
    printf '%s\n' "$1" | LC_ALL=C awk -v quote="'" '
        function spell(code) {
            escape = quote sprintf("\\%03o", code) quote
            spelling[sprintf("%c", code)] = quote "\"$(printf " escape ")\"" quote
        }
        BEGIN {
            for (code = 1; code < 32; code++) spell(code)
            spell(127)
            spelling[quote] = quote "\\" quote quote
        }
        {
            printf "%s", (NR == 1 ? quote : "\n")
            for (i = 1; i <= length($0); i++) {
                byte = substr($0, i, 1)
                printf "%s", (byte in spelling ? spelling[byte] : byte)
            }
        }
        END { printf "%s", quote }'
}

print_command() {
    print_quoted "$1"
    shift
    for word; do
        printf ' '
        print_quoted "$word"
    done
}

progress=''

show_progress() {
    if [ -t 2 ]; then
        progress=$1
        printf '\r%s' "$progress" >&2
    fi
}

clear_progress() {
    [ -z "$progress" ] || printf "\\r%${#progress}s\\r" '' >&2
    progress=''
}

warn() {
    clear_progress
    printf '%s: %s\n' "${0##*/}" "$1" | printable >&2
}

trouble() {
    warn "$1"
    exit 2
}
