#!/bin/sh
# What a release wrote still works: released_test.sh PROGRAM JUDGE RELEASE_FOLDER [ITS_C_PROGRAM]
. tests/support/start.sh
cd "$3"

[ ! -e program.c ] || "$4" | diff -u program.out -
if [ -e script.sh ] && { ! grep -q '\.zip' script.sh || has bsdtar; }; then
    sh script.sh mazesolve-judge | diff -u script.out -
fi

# A route may become another as short, and an object may gain fields at its end.
without_route() { sed -E 's/"route":("[UDLR]*"|\[[0-9,]*\])/"route":ROUTE/; s/\}$//'; }

for kind in cursor platform frog; do
    mazesolve $kind $kind.txt | diff -u $kind.verdicts -
    if [ -e $kind-digits.txt ]; then
        mazesolve $kind --symbols 01 $kind-digits.txt | diff -u $kind-digits.verdicts -
    fi
    mazesolve verify $kind -q $kind.txt $kind.routes
    mazesolve $kind -q $kind-repaired.txt
    without_route <$kind.json >"$scratch/then"
    mazesolve $kind --json $kind.txt | without_route >"$scratch/now"
    awk 'NR == FNR { now[NR] = $0 ","; count = NR; next }
        index(now[FNR], $0 ",") != 1 { print "lost: " $0; failed = 1 }
        END { exit failed || FNR != count }' "$scratch/now" "$scratch/then"
done
finish
