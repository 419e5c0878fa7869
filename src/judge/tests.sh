# Makes or finds the tests, and saves those that were failed.
# Owns: mazesolve count test input right test_N input_N right_N test_folder test_path
#   has_windows_text saved

mazesolve=''   # the path of the program
test_folder='' # the folder of --from, or else the judge's own
count=0
test=''  # the .in file of the selected test
input='' # the file that a solver gets: the .in file, or a clean copy of it
right='' # the right verdict

# A shell has no arrays, so test N is kept in the variables test_N, input_N and right_N.
select_test() { eval "test=\$test_$1 input=\$input_$1 right=\$right_$1"; }

# Takes the mazesolve on the PATH, or else the one that came with the judge. A build with several
# configurations has a folder for each.
print_mazesolve_path() (
    here=$(dirname "$0")
    print_executable mazesolve && exit
    for folder in . Release RelWithDebInfo MinSizeRel Debug; do
        print_executable "$here/$folder/mazesolve" && exit
    done
)

find_mazesolve() {
    mazesolve=$(print_mazesolve_path) || trouble "cannot find mazesolve; build or install it first"
}

refuse_utf16() { ! has_nul "$1" || trouble "'$1' seems to be UTF-16; save it as UTF-8"; }

read_given_answer() {
    read_answer "$1" $(($(LC_ALL=C wc -c <"$1")))
    right=$verdict
    [ -z "$right" ] || return 0
    refuse_utf16 "$1"
    trouble "'$1' must say true or false"
}

# One search of the whole folder spares most sets a search of each test.
has_windows_text=false
look_for_windows_text() {
    # CRLF, and the byte-order marks of UTF-8 and UTF-16.
    printf '\r$\n^\357\273\277\n^\377\376\n^\376\377\n' >"$scratch/windows" || no_room
    if LC_ALL=C find -L "$test_folder/" -name '*.in' -type f \
        -exec grep -alf "$scratch/windows" {} + 2>/dev/null | grep -aq ''; then
        has_windows_text=true
    fi
}

# A solver gets plain lines, as the statements promise, however the test was saved.
choose_input() {
    input=$test
    $has_windows_text && LC_ALL=C grep -aqf "$scratch/windows" "$test" || return 0
    refuse_utf16 "$test"
    input=$scratch/clean-$count
    escaping_awk '' '{ sub(/\r+$/, ""); print (NR == 1 ? without_byte_order_mark($0) : $0) }' \
        <"$test" >"$input" || no_room
}

check_readable() { if [ ! -f "$1" ] || [ ! -r "$1" ]; then trouble "cannot read '$1'"; fi; }

add_test() {
    test=$1 count=$((count + 1))
    check_readable "$test"
    if ! is_taken "${test%.in}.ans" && [ -f "${test%.in}.out" ]; then
        trouble "cannot find '${test%.in}.ans'; rename each .out file, such as '${test%.in}.out', to .ans"
    fi
    check_readable "${test%.in}.ans"
    if [ -n "$from" ]; then read_given_answer "${test%.in}.ans"; else read -r right <"${test%.in}.ans"; fi
    choose_input
    eval "test_$count=\$test input_$count=\$input right_$count=\$right"
}

add_top_tests() {
    for test_path in "$test_folder"/*.in; do
        if is_taken "$test_path"; then add_test "$test_path"; fi
    done
}

generate_tests() {
    test_folder=$scratch
    # shellcheck disable=SC2086 # options and numbers, as words
    "$mazesolve" generate "$kind" --tests --seed "$seed" $generate_options --into "$scratch" || exit
    add_top_tests
}

# Lists the .in files at any depth as ./PATH. Like a shell's *, it passes over hidden names.
list_nested_tests() (
    CDPATH='' cd "$1" && find -L . -name '.?*' -prune -o -name '*.in' ! -type d -print
)

add_nested_tests() {
    list_nested_tests "$test_folder" >"$scratch/found" || trouble "cannot search all of '$test_folder'"
    LC_ALL=C sort "$scratch/found" >"$scratch/sorted" || trouble "cannot sort the tests"
    while IFS= read -r test_path; do
        add_test "$test_folder/${test_path#./}"
    done <"$scratch/sorted"
}

name_folders_left_out() (
    for path in "$test_folder"/*; do
        if [ -d "$path" ] && list_nested_tests "$path" 2>/dev/null | grep -q .; then
            warn "left out the tests in '$path', since '$test_folder' has tests of its own"
        fi
    done
)

find_given_tests() {
    test_folder=${from%/}
    look_for_windows_text
    add_top_tests
    if [ $count -gt 0 ]; then
        name_folders_left_out
    elif [ -d "$test_folder" ]; then
        add_nested_tests
    fi
    [ $count -gt 0 ] || trouble "found no .in files in '$from'"
}

# A teacher's own rules may differ from those of mazesolve, so this is only a warning.
check_given_answers() (
    index=0
    while [ $index -lt $count ]; do
        index=$((index + 1))
        select_test $index
        case $right:$("$mazesolve" "$kind" <"$input" 2>/dev/null) in
        true:false | false:true) warn "mazesolve disagrees with '${test%.in}.ans', which says $right" ;;
        esac
    done
)

print_free_test_name() (
    wanted=${save%/}/${test##*/}
    name=$wanted copies=1
    while is_taken "$name" || is_taken "${name%.in}.ans"; do
        copies=$((copies + 1))
        name=${wanted%.in}-$copies.in
    done
    printf '%s' "$name"
)

# Copies the selected test into the folder of --save, and sets $saved to the new .in file.
save_test() {
    saved=$(print_free_test_name)
    create "$saved"
    create "${saved%.in}.ans"
    { cat <"$input" >"$saved" && echo "$right" >"${saved%.in}.ans"; } 2>/dev/null ||
        trouble "cannot write '$saved' and its answer"
    keep_created_files
}
