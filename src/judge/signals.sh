# Ends the judge, by itself or by a signal, always through the clean_up of main.sh.
# Owns: exit_status is_holding_signals held_signal

# The exit status stays 2 until the work is done, since bash 3 reports success for a script that
# has an EXIT trap and dies of an error.
exit_status=2
is_holding_signals=false held_signal=''

set_exit_status() { exit_status=$1; }

# Only an end by the signal itself stops a loop in the calling shell.
end_by_signal() {
    clean_up
    trap - EXIT "$1"
    # shellcheck disable=SC3045 # a shell that lacks it may leave a core file after SIGQUIT
    ulimit -c 0
    case ${BASH_VERSION-}:$1 in
    # Bash 3, the sh of macOS, holds a signal back until its trap returns, and ignores SIGQUIT.
    3.*:QUIT) exit 131 ;;
    3.*) kill -s "$1" $$ && return ;;
    esac
    # Some shells ignore or catch their own signals, so the kill program takes the judge's place.
    if env kill -s 0 $$; then exec env kill -s "$1" $$; fi
    kill -s "$1" $$
    exit 2
}

# Signals wait from the making of a file or a process until a variable names it for clean_up.
hold_signals() { is_holding_signals=true; }

release_signals() {
    is_holding_signals=false
    [ -z "$held_signal" ] || end_by_signal "$held_signal"
}

take_signal() { if $is_holding_signals; then held_signal=$1; else end_by_signal "$1"; fi; }

set_traps() {
    trap 'clean_up; exit $exit_status' EXIT
    trap 'take_signal HUP' HUP
    trap 'take_signal INT' INT
    trap 'take_signal QUIT' QUIT
    trap 'take_signal PIPE' PIPE
    trap 'take_signal TERM' TERM
}
