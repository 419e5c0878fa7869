#!/bin/sh
# Replays the commands in the files of a folder, and compares all that they print.
#   expected_test.sh PROGRAM JUDGE GAME FOLDER [NEEDED_TOOL]...
# With REWRITE=1 it writes the files anew.
. tests/support/start.sh
ln -s "$3" "$scratch/build/play"
folder=$4
shift 4
for tool; do has "$tool" || { finish && exit; }; done
LC_ALL=C
export LC_ALL

# repeat COUNT TEXT, for the commands. The text may use \n.
# shellcheck disable=SC2317 # the commands call it
repeat() { awk -v count="$1" -v text="$2" 'BEGIN { while (count-- > 0) printf "%s", text }'; }

# board WIDTH LANES: a frog's board whose lanes are all water.
# shellcheck disable=SC2317 # the commands call it
board() {
    printf '%s\n' "$(repeat "$1" 1)"
    repeat "$2" "$(repeat "$1" 0)>\n"
    printf 'F%s\n' "$(repeat $(($1 - 1)) 1)"
}

# Starts each line with a mark. A long line of ASCII goes on after a + sign, from a space or a comma.
marked() {
    awk -v mark="$1" '{
        for (lead = mark; length($0) > 120 && $0 !~ /[^\t -~]/; lead = "+") {
            for (end = 100; end > 60 && substr($0, end + 1, 1) !~ /[ ,]/; ) end--
            print lead " " substr($0, 1, end)
            $0 = substr($0, end + 1)
        }
        print lead " " $0
    }' "$2"
}

replay() {
    grep -av '^[|!?+]' "$1" | while IFS= read -r line; do
        printf '%s\n' "$line"
        case $line in '$ '*) ;; *) continue ;; esac
        status=0
        (set +e && cd "$scratch/work" && eval "${line#??}") </dev/null >"$scratch/out" 2>"$scratch/err" ||
            status=$?
        marked '|' "$scratch/out"
        marked '!' "$scratch/err"
        echo "? $status"
    done
}

failed=0
for file in "$folder"/*.txt; do
    # The commands of one file must not meet what those of another wrote.
    rm -rf "$scratch/work"
    mkdir "$scratch/work"
    cp -R tests/cases tests/exports examples "$scratch/work"
    replay "$file" >"$scratch/replayed"
    if [ "${REWRITE-}" = 1 ]; then
        cp "$scratch/replayed" "$file"
    else
        diff -au "$file" "$scratch/replayed" || failed=1
    fi
done
[ $failed -eq 0 ]
finish
