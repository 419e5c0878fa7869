# Makes other people's text safe to show on a terminal, or to paste back into a shell.
# Owns: controls invisibles byte_1 newline carriage_return awk_functions
#
# Bytes that are not ASCII appear here only as numbers, since yash cannot hold them in the C locale.

# What mazesolve(1) escapes: the characters that control a terminal, end a line or reorder text.
controls='0000-001f 007f-009f 061c 200e-200f 2028-202e 2066-2069 fffe-ffff'
# Characters of no width, and the no-break space. Each can make a right answer wrong unseen.
invisibles='00a0 00ad 034f 180e 200b-200d 2060-2064 fe00-fe0f feff'

newline='
'
carriage_return=$(printf '\r')

# Awk cannot read a NUL, so byte 1 stands in for it. Any real byte 1 is first replaced by its
# escape: \x01, or a backslash and the argument.
byte_1=$(printf '\001')
without_nul() { LC_ALL=C sed "s/$byte_1/\\\\${1-x01}/g" | LC_ALL=C tr '\000' '\001'; }

awk_functions='
    BEGIN {
        for (i = 2; i < 256; i++) value[sprintf("%c", i)] = i
        range_count = split(characters, ranges, " ")
    }
    function byte_at(text, at) { return value[substr(text, at, 1)] + 0 }
    function is_continuation(byte) { return byte >= 128 && byte < 192 }

    # Returns the character that starts here, or -1 if the bytes are not UTF-8. Sets size.
    function decode(text, at,    lead, code, least, i) {
        lead = byte_at(text, at)
        size = 1
        if (lead < 128) return lead
        if (lead < 192) return -1
        if (lead < 224) { size = 2; code = lead - 192; least = 128 }
        else if (lead < 240) { size = 3; code = lead - 224; least = 2048 }
        else { size = 4; code = lead - 240; least = 65536 }
        for (i = 1; i < size && is_continuation(byte_at(text, at + i)); i++)
            code = code * 64 + byte_at(text, at + i) - 128
        if (i == size && code >= least && code < 1114112 && (code < 55296 || code > 57343))
            return code
        size = 1
        return -1
    }

    function is_listed(code,    hex, i) {
        hex = sprintf("%04x", code)
        for (i = 1; code < 65536 && i <= range_count; i++)
            if (hex >= substr(ranges[i], 1, 4) && hex <= substr(ranges[i], length(ranges[i]) - 3))
                return 1
        return 0
    }

    # Prints text. A listed character, or a byte that is not UTF-8, is printed a byte at a time in
    # the format, between the texts before and after.
    function put(text, before, format, after,    at, end, code, i) {
        if (text !~ /[^ -~]/) { printf "%s", text; return }
        end = length(text)
        for (at = 1; at <= end; at += size) {
            code = decode(text, at)
            if (code >= 0 && !is_listed(code)) { printf "%s", substr(text, at, size); continue }
            printf "%s", before
            for (i = 0; i < size; i++) printf format, byte_at(text, at + i)
            printf "%s", after
        }
    }

    # Prints text that stands in single quotes. A terminal would act on a pasted control character,
    # so each is left for printf to make.
    function put_quoted(text) {
        value["\001"] = 1
        put(text, quote "\"$(printf " quote, "\\%03o", quote ")\"" quote)
    }

    function put_line(text) { put(text, "", "\\x%02x", ""); print "" }

    # Returns the first bytes of the text, and never half a character.
    function shortened(text, most,    end) {
        for (end = most; end > most - 3 && is_continuation(byte_at(text, end + 1)); ) end--
        return substr(text, 1, end)
    }

    function without_byte_order_mark(text) {
        return index(text, "\357\273\277") == 1 ? substr(text, 4) : text
    }'

# escaping_awk CHARACTERS PROGRAM: runs a program that uses the functions above.
escaping_awk() { LC_ALL=C awk -v characters="$1" -v quote="'" "$awk_functions $2"; }

# Copies lines, with \xNN for each byte of a control character.
printable() { without_nul | escaping_awk "$controls" '{ put_line($0) }'; }

# Prints text on one line, even if it has line ends of its own.
print_line() {
    printf '%s\n' "$1" | without_nul | escaping_awk "$controls" '
        { put((NR > 1 ? "\n" : "") $0, "", "\\x%02x", "") }
        END { print "" }'
}

escape_quotes() { LC_ALL=C sed "s/'/'\\\\''/g"; }

# Prints a word so that a shell reads it back unchanged.
print_quoted() {
    case $1 in
    '' | *[!A-Za-z0-9_./:,+@-]*) ;;
    *) printf '%s' "$1" && return ;;
    esac
    printf '%s\n' "$1" | escape_quotes | escaping_awk "$controls" '
        { printf "%s", (NR == 1 ? quote : "\n"); put_quoted($0) }
        END { printf "%s", quote }'
}

# Prints each line of its input as such a word, after a space.
as_words() {
    escape_quotes | escaping_awk "$controls" '
        /^[A-Za-z0-9_.\/:,+@-]+$/ { printf " %s", $0; next }
        { printf " %s", quote; put_quoted($0); printf "%s", quote }'
}

print_command() (
    print_quoted "$1"
    shift
    for word; do
        printf ' '
        print_quoted "$word"
    done
)

# Puts ./ before a path that a program might take for an option, or for a file of options.
as_path() {
    case $1 in
    [-+@]*) printf './%s' "$1" ;;
    *) printf '%s' "$1" ;;
    esac
}

# Prints a printf command that prints the bytes of a file.
print_as_printf() {
    { cat && echo; } <"$1" | LC_ALL=C sed "s/[%\\]/&&/g; s/'/\\\\047/g; 1s/^-/\\\\055/" |
        without_nul 001 | escaping_awk "$controls $invisibles" '
        {
            printf "%s", (NR == 1 ? "printf " quote : "\\n")
            put($0, "", "\\%03o", "")
        }
        END { printf "%s", quote }'
}
