# The options on the command line.
# Owns: version kind class gradebook seed seconds memory from save keep_going give_up json
#   generate_options option_words

help() {
    cat <<END
Usage: ${0##*/} [OPTION]... cursor|platform|frog SUBMISSION
       ${0##*/} [OPTION]... cursor|platform|frog COMMAND [ARGUMENT]...
       ${0##*/} --class DIR [OPTION]... cursor|platform|frog SUBMISSION...
       ${0##*/} --class DIR --gradebook canvas [OPTION]... cursor|platform|frog EXPORT
       ${0##*/} --class DIR --gradebook moodle [OPTION]... cursor|platform|frog EXPORT WORKSHEET
Run a program on each of a set of tests. It reads one puzzle, and prints true or false.
A SUBMISSION is a source file, a folder or a .zip, which is built and run in a copy.
Its suffixes include $(print_usual_suffixes).

Options:
  --class DIR             write marks.csv and a report for each SUBMISSION in this folder
  --gradebook SYSTEM      mark an EXPORT, and write grades.csv and reports.zip to upload
  --width N, --height N   the size of the largest tests
  --count N               how many tests (default 100)
  --seed N                repeat a set of tests
  --seconds N             the time for each run (default 5)
  --memory MIB            the memory for each run (default 2048)
  --from DIR              use the .in and .ans files in this folder
  --save DIR              keep each failed test in this folder
  --keep-going            run every test, and count the right answers
  --give-up N             with --keep-going or --class, stop after N late or stopped runs
  --json                  print only the counts, as one JSON object
  --help, --version       print this help, or the version

This is no sandbox: a solver has your rights.
Exit status: 0 if every answer is right, 1 if one is not, 2 for trouble.
END
}

version=0.9.1
kind='' class='' gradebook='' seed='' seconds=5 memory=2048 from='' save=''
keep_going=false give_up='' json=false
generate_options='' # --width, --height and --count, as they were given
option_words=0      # how many words stand before the command or the submissions

# Whether one of the words is an option that the help names.
has_own_option() (
    for word; do
        case $word in --[a-z]*) help | grep -qF -e " ${word%%=*} " -e " ${word%%=*}," && exit ;; esac
    done
    exit 1
)

check_value() {
    case $1:$2 in
    --class: | --from: | --save:) trouble "$1 takes the name of a folder" ;;
    --class:* | --from:* | --save:*) ;;
    --gradebook:canvas | --gradebook:moodle) ;;
    --gradebook:*) trouble "$1 takes canvas or moodle, not '$2'" ;;
    --seed: | --seed:*[!0-9]*) trouble "$1 takes a whole number, not '$2'" ;;
    --seed:*) ;;
    *:*[!0-9]*) trouble "$1 takes a whole number from 1 up, not '$2'" ;;
    --seconds:??????????* | --memory:??????????* | --give-up:??????????*)
        trouble "$1 takes at most 9 digits"
        ;;
    *:*[1-9]*) ;;
    *) trouble "$1 takes a whole number from 1 up, not '$2'" ;;
    esac
}

# take_option NAME VALUE WORD, where WORD is the option as it was typed.
take_option() {
    case $1 in
    --width | --height | --count) generate_options="$generate_options $1 $2" ;;
    --class) class=$(as_path "$2") ;;
    --gradebook) gradebook=$2 ;;
    --seed) seed=$2 ;;
    --seconds) seconds=$2 ;;
    --memory) memory=$2 ;;
    --give-up) give_up=$2 ;;
    --from) from=$(as_path "$2") ;;
    --save) save=$(as_path "$2") ;;
    *) trouble "unknown option '$3'; try --help" ;;
    esac
    check_value "$1" "$2"
}

# Takes the words that follow the options.
take_kind() {
    [ $# -ge 2 ] || [ -z "$class" ] || trouble "name a puzzle and the programs to mark; try --help"
    [ $# -ge 2 ] || trouble "name a puzzle, and a file, a folder or a command; try --help"
    kind=$1
    case $kind in
    cursor | platform | frog) ;;
    *) trouble "unknown puzzle '$kind'; use cursor, platform or frog" ;;
    esac
    case $2 in
    -*) [ -n "$class" ] || trouble "options stand before '$kind'; try --help" ;;
    esac
}

combine_options() {
    if [ -n "$from" ]; then
        [ -z "$generate_options" ] || trouble "--from cannot be used with --width, --height or --count"
        [ -z "$seed" ] || trouble "--from cannot be used with --seed"
    elif [ -z "$seed" ]; then
        seed=$(($(date +%s) % 10000 * 100 + $$ % 100))
    fi
    if [ -n "$class" ]; then
        if $json || [ -n "$save" ]; then trouble "--class cannot be used with --json or --save"; fi
        keep_going=true
    fi
    [ -z "$gradebook" ] || [ -n "$class" ] || trouble "--gradebook needs --class"
    [ -z "$give_up" ] || $keep_going || trouble "--give-up needs --keep-going"
}

read_options() {
    option_words=$#
    while [ $# -gt 0 ]; do
        case $1 in
        --help | -h)
            help || exit 2
            exit 0
            ;;
        --version)
            echo "mazesolve-judge $version" || exit 2
            exit 0
            ;;
        --keep-going) keep_going=true ;;
        --json) json=true ;;
        -*=*) take_option "${1%%=*}" "${1#*=}" "$1" ;;
        -*)
            take_option "$1" "${2-}" "$1"
            shift
            ;;
        *) break ;;
        esac
        shift
    done
    option_words=$((option_words - $# + 1))
    take_kind "$@"
    combine_options
}
