#compdef mazesolve

local command=$words[2]
local -a kinds commands options
kinds=(
    'cursor:can a text cursor reach the bottom line?'
    'platform:is a platformer level winnable?'
    'frog:does the frog get across?'
)
commands=(
    'verify:check routes against their puzzles'
    'repair:make puzzles solvable with the fewest edits'
    'generate:make random puzzles'
)

if ((CURRENT == 2)) && [[ $PREFIX == -* ]]; then
    _arguments '--help[print help]' '--version[print the version]'
    return
elif ((CURRENT == 2)) || [[ $command == help ]]; then
    commands+=('help:describe a command')
    _describe command kinds -- commands
    return
elif [[ $command == (verify|repair|generate) ]]; then
    if ((CURRENT == 3)); then
        _describe puzzle kinds
        return
    fi
    shift words
    ((CURRENT--))
fi
shift words
((CURRENT--))

options=(
    '--symbols=[write puzzles in other characters]:characters: '
    '--max-cells=[refuse larger puzzles]:cells: '
    {-h,--help}'[print help]'
)
[[ $command != verify ]] && options+=('--json[print one JSON object per puzzle]')
[[ $command != (repair|generate) ]] && options+=({-H,--with-filename}'[label even a lone result]')
if [[ $command == generate ]]; then
    options+=(
        '--width=[cells across]:width: '
        '--height=[cells down]:height: '
        '--count=[how many puzzles]:count: '
        '--seed=[make the same puzzles again]:seed: '
        '(--tricky)--unsolvable[make near misses]'
        '(--unsolvable)--tricky[need a wrap or a jump to the left]'
    )
else
    options+=(
        {-q,--quiet}'[print no verdicts or notes]'
        '--at=[take only the puzzle that spans a line]:line: '
        '*:file:_files'
    )
    [[ $words[1] == cursor ]] && options+=('--pad=[fill rows with spaces]:width: ')
fi
if [[ $command != (verify|repair|generate) ]]; then
    options+=(
        {-v,--verbose}'[draw the puzzle and say why]'
        '--route[print a shortest route]'
        '--svg[print a picture]'
        '--color=[color drawings]:when:(auto always never)'
    )
fi
_arguments -s -S $options
