# Finds the tests, reads answers, and saves failed tests.

# Sets $verdict to true or false for an answer that means one of them, and otherwise to nothing.
take_verdict() {
    case $1 in
    [Tt][Rr][Uu][Ee] | [Yy][Ee][Ss] | 1) verdict=true ;;
    [Ff][Aa][Ll][Ss][Ee] | [Nn][Oo] | 0) verdict=false ;;
    *) verdict='' ;;
    esac
}

# read_answer FILE SIZE: sets $answer and $verdict. Starting programs is most of the judge's time,
# so the shell itself reads a file that holds just one short word.
read_answer() {
    if [ "$2" -le 6 ] && read -r answer <"$1" 2>/dev/null && [ $((${#answer} + 1)) -eq "$2" ]; then
        take_verdict "$answer"
        [ -z "$verdict" ] || return 0
    fi
    answer=$(last_line "$1" "$2")
    take_verdict "$answer"
}

# A shell has no arrays, so test N is kept in the variables test_N and right_N.
count=0 test='' right=''

# Sets $test to the .in file, and $right to its verdict.
select_test() { eval "test=\$test_$1 right=\$right_$1"; }

read_given_answer() {
    read_answer "$1" $(($(LC_ALL=C wc -c <"$1")))
    [ -z "$verdict" ] || return 0
    [ "$(LC_ALL=C tr -cd '\000' <"$1" | wc -c)" -eq 0 ] ||
        trouble "'$1' seems to be UTF-16; save it as UTF-8"
    trouble "'$1' must say true or false"
}

add_test() {
    for file in "$1" "${1%.in}.ans"; do
        if [ ! -f "$file" ] || [ ! -r "$file" ]; then trouble "cannot read '$file'"; fi
    done
    if [ -n "$from" ]; then
        read_given_answer "${1%.in}.ans"
    else
        read -r verdict <"${1%.in}.ans"
    fi
    count=$((count + 1))
    eval "test_$count=\$1 right_$count=\$verdict"
}

# Lists the .in files at any depth as ./PATH. Like a shell's *, it passes over hidden names.
list_nested_tests() (
    CDPATH='' cd "$1" && find -L . -name '.?*' -prune -o -name '*.in' ! -type d -print
)

add_nested_tests() {
    list_nested_tests "$folder" >"$scratch/found" || trouble "cannot search all of '$folder'"
    LC_ALL=C sort "$scratch/found" >"$scratch/sorted" || trouble "cannot sort the tests"
    while IFS= read -r path; do
        add_test "$folder/${path#./}"
    done <"$scratch/sorted"
}

name_folders_left_out() {
    for path in "$folder"/*; do
        if [ -d "$path" ] && list_nested_tests "$path" 2>/dev/null | grep -q .; then
            warn "left out the tests in '$path', since '$folder' has tests of its own"
        fi
    done
}

is_taken() { [ -e "$1" ] || [ -L "$1" ]; }

find_tests() {
    folder=${1%/}
    for path in "$folder"/*.in; do
        if is_taken "$path"; then add_test "$path"; fi
    done
    if [ $count -gt 0 ]; then
        name_folders_left_out
    elif [ -d "$folder" ]; then
        add_nested_tests
    fi
    [ $count -gt 0 ] || trouble "found no .in files in '$1'"
}

# Copies the test into the folder of --save, and sets $saved to the new .in file.
save_test() {
    wanted=${save%/}/${test##*/}
    saved=$wanted copies=1
    while is_taken "$saved" || is_taken "${saved%.in}.ans"; do
        copies=$((copies + 1))
        saved=${wanted%.in}-$copies.in
    done
    # With set -C a file that has appeared meanwhile is not replaced.
    (set -C && cat <"$test" >"$saved" && echo "$right" >"${saved%.in}.ans") ||
        trouble "cannot write '$saved' and its answer"
}
