# Completion of mazesolve for bash.
_mazesolve() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local command=${COMP_WORDS[1]} kind=${COMP_WORDS[2]-} kinds="cursor platform frog" words=

    # bash splits --name=value at the sign.
    if [[ $current == = ]]; then
        current=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    case $command in
    verify) words="--quiet --at --with-filename" ;;
    repair) words="--quiet --at --json" ;;
    generate) words="--json --width --height --count --seed --unsolvable --tricky" ;;
    *) words="--quiet --at --with-filename --json --verbose --route --svg --color" kind=$command ;;
    esac
    words+=" --symbols --max-cells --help"
    [[ $kind == cursor && $command != generate ]] && words+=" --pad"

    if ((COMP_CWORD == 1)); then
        words="$kinds verify repair generate help --help --version"
    elif [[ $command == help ]]; then
        words="$kinds verify repair generate"
    elif ((COMP_CWORD == 2)) && [[ $kind != "$command" ]]; then
        words=$kinds
    elif [[ $previous == --color ]]; then
        words="auto always never"
    elif [[ $previous =~ ^--(at|pad|width|height|count|seed|symbols|max-cells)$ ]]; then
        words=
    elif [[ $current != -* && $command != generate ]]; then
        compopt -o default 2>/dev/null
        words=
    fi
    # shellcheck disable=SC2207 # the words hold no spaces, and bash 3 has no mapfile
    COMPREPLY=($(compgen -W "$words" -- "$current"))
}
complete -F _mazesolve mazesolve
