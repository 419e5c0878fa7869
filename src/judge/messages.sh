# The judge's own messages, its progress on a terminal, and checked output.
# Owns: progress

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
    print_line "${0##*/}: $1" >&2
}

trouble() {
    warn "$1"
    exit 2
}

# Runs a command that prints, and ends the judge if the output cannot be written.
show() {
    clear_progress
    "$@" 2>/dev/null | cat && return
    [ $? -le 128 ] || end_by_signal PIPE
    exit 2
}
