# Sets what a run would otherwise take from the teacher's machine, so that no mark depends on it.
# Except for write_node_preload, only the subshell that starts a solver calls these functions.
# Owns: stack_size

stack_size=64 # MiB

add_java_options() { export JAVA_TOOL_OPTIONS="${JAVA_TOOL_OPTIONS:+$JAVA_TOOL_OPTIONS }$1"; }

# Java sizes its heap by the machine's memory, and would pass the limit before it collects its
# garbage. It needs some room beside the heap, and it cannot start with a huge one.
limit_java_heap() {
    set -- $((most_memory - most_memory / 10 - 40))
    add_java_options "-Xmx$(($1 < 8 ? 8 : $1 > 30000 ? 30000 : $1))m"
}

# Node drops what a full pipe has not taken when a program calls process.exit, unless its writes
# block. The handle is no public interface, so the call is optional.
write_node_preload() {
    echo 'try { process.stdout._handle.setBlocking(true) } catch (error) {}' >"$scratch/node.cjs" || no_room
}

preload_node() {
    case $scratch in
    *[\"\\]*) set -- "$(printf '%s\n' "$scratch" | LC_ALL=C sed 's/["\\]/\\&/g')" ;;
    *) set -- "$scratch" ;;
    esac
    export NODE_OPTIONS="${NODE_OPTIONS:+$NODE_OPTIONS }--require \"$1/node.cjs\""
}

# Codes that color text or clear the screen would end up in the answer's line.
use_plain_terminal() {
    export TERM=dumb NO_COLOR=1
    unset FORCE_COLOR CLICOLOR CLICOLOR_FORCE COLORTERM PYTHON_COLORS PY_COLORS
}

# A core file would count towards the run's disk.
# shellcheck disable=SC3045 # every shell has these options, and POSIX since 2024
set_resource_limits() {
    ulimit -S -c 0
    ulimit -S -s $((stack_size * 1024)) || ulimit -S -s "$(ulimit -H -s)"
}

enter_copy() {
    cd "$copy" || exit
    unset OLDPWD
    export TMPDIR="$enclosure/.tmp"
    # Java ignores TMPDIR, and leaves its statistics in /tmp if it is stopped.
    add_java_options "-Djava.io.tmpdir=\"$TMPDIR\" -XX:-UsePerfData"
    # Python's cache would only have to be removed after every run.
    export PYTHONDONTWRITEBYTECODE=1
    use_plain_terminal
    set_resource_limits
}

# set_up_machine PROGRAM. A command that is no submission keeps the user's settings.
set_up_machine() {
    [ -z "$copy" ] || enter_copy
    if [ -n "$copy" ] || [ "${1##*/}" = java ]; then limit_java_heap; fi
    if [ -n "$copy" ] || [ "${1##*/}" = node ]; then preload_node; fi
}
