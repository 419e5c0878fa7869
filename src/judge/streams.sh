# Gives a run its own input, and takes its output through a pipe into a file.
# Owns: end_mark out_bytes err_bytes stored_bytes last_out_line
#
# A solver may open /dev/stdin or /dev/stdout by name. That would overwrite the test itself, or
# what the solver had printed to a file. A helper in another process group may keep the pipe open
# for ever, so a mark is sent down the pipe to show where the run's output ends.

end_mark="mazesolve-judge $$ ends this run"
out_bytes=0 err_bytes=0
stored_bytes=0 # in both files, with whatever a helper printed after the mark

# The pipes of ksh93 are otherwise sockets, which cannot be opened by name.
use_plain_pipes() {
    # shellcheck disable=SC3040 # only ksh93 gets here
    case ${KSH_VERSION-} in
    Version*) command set -o posix 2>/dev/null ;;
    esac
}

# open_streams RUN INPUT, where RUN is the path of a run's files, less their suffixes.
open_streams() { LC_ALL=C cat <"$2" >"$1.in" && true >"$1.out" && true >"$1.err"; }

# A large set of tests would otherwise take twice its room.
discard_input() { true 2>/dev/null >"$1.in"; }

# Copies standard input to the run's file. The file .copier names the process while it works.
copy_output() {
    exec 3<&0 # a command in the background would read /dev/null
    LC_ALL=C exec cat <&3 >>"$1.out" &
    echo $! >"$1.copier"
    wait $!
    set -- "$1" $?
    true >"$1.copier"
    [ "$2" -eq 0 ] || [ "$2" -gt 128 ]
}

is_copying() { [ -s "$1.copier" ]; }

stop_copier() { ! is_copying "$1" || kill -s KILL "$(cat "$1.copier")"; }

has_end_mark() { LC_ALL=C grep -aqF "$end_mark" "$1.out"; }

measure_streams() {
    # shellcheck disable=SC2046 # each size and each name is a word
    set -- $(cd "$scratch" && LC_ALL=C exec wc -c "${1##*/}.out" "${1##*/}.err")
    [ $# -eq 6 ] || return
    out_bytes=$1 err_bytes=$3
}

# Starting programs is most of the judge's time, so the shell itself reads a short file.
is_short_and_ends_in_mark() {
    [ "$out_bytes" -le 1000 ] || return
    while read -r last_out_line; do
        case $last_out_line in
        *"$end_mark") ! read -r last_out_line && [ -z "$last_out_line" ] && return ;;
        esac
    done <"$1.out"
    return 1
}

# A run that was stopped may have no mark, so another is added. Sed ends its output with a newline.
count_bytes_before_mark() {
    { head -c $((most_bytes + ${#end_mark})) <"$1.out" && echo "$end_mark"; } |
        LC_ALL=C sed -e "/$end_mark/{" -e "s/$end_mark.*//" -e q -e '}' | LC_ALL=C wc -c
}

# Sets $out_bytes and $err_bytes to what a run that has ended printed.
close_streams() {
    measure_streams "$1" || return
    stored_bytes=$((out_bytes + err_bytes))
    if is_short_and_ends_in_mark "$1"; then
        out_bytes=$((out_bytes - ${#end_mark} - 1))
    else
        out_bytes=$(($(count_bytes_before_mark "$1") - 1))
    fi
}
