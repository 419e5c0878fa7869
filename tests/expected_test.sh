#!/bin/sh
# Replays the commands in tests/expected, and compares all that they print.
#   expected_test.sh PROGRAM JUDGE GAME
# With REWRITE=1 it writes the files anew.
. tests/support/start.sh
ln -s "$3" "$scratch/build/play"
cp -R tests/cases examples "$scratch"
LC_ALL=C
export LC_ALL

# repeat COUNT TEXT, for the commands. The text may use \n.
# shellcheck disable=SC2317 # they call it
repeat() { awk -v count="$1" -v text="$2" 'BEGIN { while (count-- > 0) printf "%s", text }'; }

# try ARGUMENTS TEXT...: reads each text, which is a format for printf.
# shellcheck disable=SC2317,SC2059,SC2086 # the same
try() {
    arguments=$1
    shift
    for text; do printf -- "$text\n" | mazesolve $arguments 2>&1; done
}

# shellcheck disable=SC2317 # the same
try_generate() { mazesolve generate "$@" --seed 1 >/dev/null && echo made; } 2>&1

replay() {
    grep -av '^[|!?]' "$1" | while IFS= read -r line; do
        printf '%s\n' "$line"
        case $line in '$ '*) ;; *) continue ;; esac
        status=0
        (set +e && cd "$scratch" && eval "${line#??}") </dev/null >"$scratch/out" 2>"$scratch/err" ||
            status=$?
        sed 's/^/| /' "$scratch/out"
        sed 's/^/! /' "$scratch/err"
        echo "? $status"
    done
}

failed=0
for file in tests/expected/*.txt; do
    replay "$file" >"$scratch/replayed"
    if [ "${REWRITE-}" = 1 ]; then
        cp "$scratch/replayed" "$file"
    else
        diff -au "$file" "$scratch/replayed" || failed=1
    fi
done
[ $failed -eq 0 ]
finish
