# shellcheck shell=sh disable=SC2034,SC2154 # the scripts share these variables with start.sh
# For the scripts that mark real programs, one submission at a time, on one test.
cd "$scratch" || exit
mkdir set class
echo '==' >set/1.in
echo true >set/1.ans
unset CC CXX
memory=2048 marked=0

# put PATH TEXT: adds a file to the next submission.
put() {
    mkdir -p "class/$(dirname "$1")"
    printf '%s\n' "$2" >"class/$1"
}

has_zip=false
if has zip && has bsdtar; then has_zip=true; fi

# Prints each different row of counts and note. A note may name the zip in place of the folder, and a
# zip with only one folder has that folder for its top.
list_results() {
    sed -e '1d; s/^"[^"]*",//; s|the program is .*/|the program is |' \
        -e "s/the zip '[a-z]*.zip' \([hi]\)/the folder \1/" "$1" | uniq
}

# A zip of the folder and a zip of its contents get the counts and the note that the folder has just got.
check_zips() {
    rm -rf zipped ./*.zip
    (cd class && zip -qry ../folder.zip "$1" && cd "$1" && zip -qry ../../contents.zip .)
    mazesolve-judge --class zipped --seconds 60 --from set platform ./*.zip >/dev/null || true
    [ "$(list_results zipped/marks.csv)" = "$(list_results marks/marks.csv)" ] ||
        fail "$1: a zip gets another mark or note: $(cat marks/marks.csv zipped/marks.csv)"
}

# gets NAME PATTERN: the line for a submission, after its name, matches the pattern. A * stands for
# what differs between versions of a language.
gets() {
    rm -rf marks last
    files=$(find class)
    line=$(mazesolve-judge --class marks --seconds 60 --memory $memory --from set platform "class/$1") || true
    # shellcheck disable=SC2254 # it is a pattern
    case ${line#"class/$1: "} in
    $2) marked=$((marked + 1)) ;;
    *) fail "$1: $line" ;;
    esac
    [ "$(find class)" = "$files" ] || fail "$1: files were left in the student's folder"
    ! grep -F -e "$scratch" -e /mazesolve. marks/* || fail "$1: a path of the teacher's is shown"
    if [ -d "class/$1" ] && $has_zip; then check_zips "$1"; fi
    if [ -d "class/$1" ]; then mv "class/$1" last; else mv class last && mkdir class; fi
}

# marks FILE PATTERN TEXT: for a submission of one file.
marks() {
    put "$1" "$3"
    gets "$1" "$2"
}

# The command in the last report prints this in the student's own folder.
reruns() {
    printed=$(sed -n '/^To run this test again:$/{n;p;}' marks/*.txt | (cd last && sh))
    [ "$printed" = "$1" ] || fail "the command in a report printed '$printed'"
}

# says PATTERN: a line of the last report matches it.
says() { grep -q -e "$1" marks/*.txt || fail "a report lacks '$1': $(cat marks/*.txt)"; }

# c_main ANSWER, and c_helper ANSWER
c_main() { printf '#include <stdio.h>\nconst char *ask(void);\nint main(void) { puts(%s); }' "$1"; }
c_helper() { printf 'const char *ask(void) { return "%s"; }' "$1"; }

# java_main EXPRESSION
java_main() { echo "public static void main(String[] words) { System.out.println($1); }"; }

finish_marking() {
    [ "$marked" -gt 0 ] || fail "no language is installed, so nothing was marked"
    finish
}

right='1 of 1' crash='0 of 1; test 1:' wrong='0 of 1; test 1: it said false, but the answer is true'
unbuilt='0 of 1; it does not compile:'
several='0 of 1; several files could be the program; call exactly one of them main:'
