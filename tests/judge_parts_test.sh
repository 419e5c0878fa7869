#!/bin/sh
# Each part of the judge sets just the variables that it says it owns, and no two own the same one:
#   judge_parts_test.sh PROGRAM JUDGE
. tests/support/start.sh

list_owned() {
    awk '/^# Owns:/ { inside = 1 } inside && !/^# (Owns:|  )/ { exit }
        inside { for (i = 2; i <= NF; i++) if ($i != "Owns:" && $i != "nothing") print $i }' "$1"
}

# Leaves out comments, the words of other programs, and functions that run in a subshell. A name that
# ends in a number, as in test_$count, is listed as test_N.
list_set() {
    sed -e '/^[a-z_0-9]*() ($/,/^)$/d' -e '/^ *#/d' -e '/^ *dd /d' -e 's/_\$[a-z_0-9]*=/_N=/g' \
        -e 's/ -[ov] [a-z_]*=//g' -e 's/ is_[a-z]*=1 //' \
        -e 's/hdrcharset=//' -e 's/ type=dir//' "$1" |
        grep -Eo '(^|[ "])[a-z][a-z_0-9]*N?=|for [a-z][a-z_]*( in|;)|read -r [a-z_ ]*' |
        sed -E 's/^for |^read -r | in$//g' | tr -cs 'a-zN_0-9' '\n' | grep .
}

for part in src/judge/*.sh; do
    [ "$part" = src/judge/main.sh ] || grep -q '^# Owns: ' "$part" || fail "$part lacks '# Owns:'"
    list_owned "$part" | tee -a "$scratch/all" | grep '^[a-z]' | sort >"$scratch/owned"
    list_set "$part" | sort -u | diff "$scratch/owned" - || fail "$part owns (<) or sets (>) these"
done
[ -z "$(sort "$scratch/all" | uniq -d)" ] || fail "two parts own $(sort "$scratch/all" | uniq -d)"

# Loading a part only defines things, so it prints nothing and needs no program.
for part in src/judge/*.sh; do
    [ "$part" != src/judge/main.sh ] || continue
    # shellcheck disable=SC2016 # for the other shell
    printed=$(bash -c 'PATH=/nowhere; set -u -- "$1" --help; . "$1"; echo "$#"' bash "$part" 2>&1)
    [ "$printed" = 2 ] || fail "loading $part does something: $printed"
done
finish
