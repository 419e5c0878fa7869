#!/bin/sh
# The docs, completions and examples agree with the program: docs_test.sh PROGRAM JUDGE
. tests/support/start.sh
cp -R examples "$scratch"
cd "$scratch"

# Replays the console blocks of a page, and compares the whole transcript.
for page in README.md examples/README.md; do
    if [ $page != README.md ] && ! { command -v python3 && command -v jq; } >/dev/null; then
        not_tried "the commands in $page, some of which need python3 and jq"
        continue
    fi
    awk '/^```/ { inside = ($0 == "```console"); next } inside' "$root/$page" >shown
    # A command goes on in the lines that start with "> ". Each command gets a file.
    rm -rf commands
    mkdir commands
    awk '/^\$ / { close(file); file = sprintf("commands/%03d", NR) } /^[$>] / { print >file }' shown
    [ -n "$(ls commands)" ] || fail "$page shows no commands"
    for command in commands/*; do
        cat "$command"
        sh -c "$(cut -c 3- "$command")" </dev/null 2>&1 || true
    done >replayed
    diff -u shown replayed || fail "$page is out of date"
done

# Each example of a statement has the verdict that stands above it, and the sizes are the judge's.
for kind in cursor platform frog; do
    statement=examples/assignments/$kind.md
    awk '/^```/ { inside = ($0 == "```text"); if (inside) print "; " verdict; next }
        /^`(true|false)`: / { verdict = /^`true/ ? "true" : "false" }
        inside { gsub(/░/, " "); print }' $statement >cases
    mazesolve $kind cases | cut -f 1,3 | sort -u >verdicts
    printf 'false\tfalse\ntrue\ttrue\n' | diff - verdicts || fail "$statement has a wrong example"
    size=$(mazesolve generate $kind --tests --count 1 |
        sed -n '1s/.*width \([0-9]*\) --height \([0-9]*\).*/\2 rows.* to \1 c/p')
    tr '\n' ' ' <$statement | grep -q "${size:?}" || fail "$statement has the wrong sizes"
done

# The limits and the suffixes in the statements and the manual are the judge's own.
# shellcheck disable=SC2016 # for the other shell
(cd "$root/src/judge" && sh -c '. ./options.sh; . ./limits.sh; . ./machine.sh; . ./copy.sh; . ./marking.sh
    printf "%s\n" " $seconds seconds" " $memory MiB of memory" "prints $((most_bytes / 1048576)) MiB" \
        " $most_growth MiB of files" "stack is $stack_size MiB" "at most $most_submission MiB" \
        "first $hopeless_runs runs"
    . ./languages.sh
    for suffix in $(printf "%s\n" "$languages" | awk -F "|" "NF > 2 { print \$2 }"); do echo " .$suffix "; done
') >facts
[ "$(wc -l <facts)" -gt 15 ] || fail "found too few of the judge's limits and suffixes"
for page in examples/assignments/*.md "$root/src/install/mazesolve-judge.1"; do
    tr '\n`' '  ' <"$page" >words
    while IFS= read -r fact; do
        grep -qF -e "$fact" words || fail "$page does not say '$fact'"
    done <facts
done

for part in "$root"/src/judge/*.sh; do
    grep -qF "\`${part##*/}\`" "$root/src/README.md" || fail "the map of the code lacks ${part##*/}"
done

for command in cursor verify repair generate; do
    mazesolve help $command
done | sed -n 's/^  ... --\([a-z-]*\).*/\1/p' | sort -u >options
echo version >>options
[ "$(wc -l <options)" -gt 15 ] || fail "found too few options in the help"
install=$root/src/install
is_in_manual() { sed 's/\\-/-/g' "$install/$1" | grep -Eq "^\.It .*Fl -$2( |\$)"; }
while read -r option; do
    is_in_manual mazesolve.1 "$option" || fail "the manual lacks --$option"
    grep -Eq -e "--${option}[ '\"]" "$install/mazesolve.bash" || fail "bash lacks --$option"
    grep -Eq -e "--${option}[=}[]" "$install/mazesolve.zsh" || fail "zsh lacks --$option"
    grep -Eq -e "-l $option " "$install/mazesolve.fish" || fail "fish lacks --$option"
done <options

mazesolve-judge --help | grep -o -e '--[a-z-]*' | sed 's/^--//' >options
while read -r option; do
    is_in_manual mazesolve-judge.1 "$option" || fail "the judge's manual lacks --$option"
done <options

# A bare hyphen may be set as another character, which cannot be searched for or pasted.
! grep -E -e '(^|[^\\])-(-[a-z]|\\-)|Fl [^ ]*([^\\ ]-)|Fl -' "$install"/*.[15] ||
    fail "write the hyphens of options in the manuals as \\-"

# completes EXPECTED WORD...: what bash offers for the last word. "(default)" is file names.
completes() {
    expected=$1
    shift
    offered=$(bash -c '. "$0"; COMP_WORDS=(mazesolve "$@") COMP_CWORD=$#
        compopt() { printf "(%s)" "$2"; }; _mazesolve; echo "${COMPREPLY[*]}"' "$install/mazesolve.bash" "$@")
    [ "$offered" = "$expected" ] || fail "bash completes '$*' to '$offered'"
}
if command -v bash >/dev/null; then
    completes platform -v pl
    completes frog --seed 3 generate f
    completes "auto always" --color = a
    completes "(default)" generate frog ">" pa
    completes "(default)" generate frog ">"
    completes frog generate "2>" log f
    completes --pad --at = 3 repair cursor --p
else
    not_tried "the completion for bash, which is not installed"
fi

for picture in examples/pictures/*.svg; do
    name=$(basename "$picture" .svg)
    mazesolve "${name%%-*}" --svg "examples/${name%%-*}/${name#*-}.txt" | cmp - "$picture"
done

for file in examples/cursor/* examples/platform/* examples/frog/*; do
    kind=$(basename "$(dirname "$file")")
    mazesolve "$kind" --json <"$file" >clean || [ $? -eq 1 ]
    awk '{ printf "%s\r\n", $0 } END { print ""; print "" }' "$file" |
        mazesolve "$kind" --json | cmp - clean
done
finish
