#!/bin/sh
# Uses each option and each form of answer that 0.5.0 added: script.sh JUDGE
judge=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

run() {
    "$@" 2>/dev/null
    echo "exit status $?"
}

# The wording of a note may change, and later releases may add columns.
marks() {
    "$judge" --class "$@" >/dev/null 2>&1
    echo "exit status $?"
    sed 1d "$1/marks.csv" | cut -d , -f 1-8
    LC_ALL=C ls "$1"
}

echo "Packs"
for kind in cursor platform frog; do
    run mazesolve $kind --nth 2 -H $kind.txt
    mazesolve generate $kind --mixed --tricky --count 2 | mazesolve $kind | cut -f 1 | sort
    mazesolve generate $kind --unsolvable --tricky | run mazesolve $kind
done

echo "Answers"
printf '   \n.. \n.. \n' >"$work/grid"
for answer in 'R2 D2' 'r2, d, d.' 'R-R->D→D' 'R2 D' no; do
    echo "$answer" | run mazesolve verify cursor "$work/grid"
done
echo ==== >"$work/level"
for answer in '1-2-4' '1 -> 4.' '1, 3' 'No.'; do
    echo "$answer" | run mazesolve verify platform "$work/level"
done

echo "A class"
cp -R set "$work"
cd "$work" || exit
mkdir a b
echo 'mazesolve frog' >a/main.sh
echo 'echo true' >b/main.sh
printf '#!/bin/sh\necho perhaps\n' >b/script
chmod +x b/script
echo 'sleep 60' >late.sh
marks stored --from set frog a/main.sh b/main.sh b/script
marks fresh --seed 7 --count 6 frog a/main.sh
marks slow --from set --seconds 1 --give-up 2 frog late.sh
run "$judge" --class stored --from set frog a/main.sh
run "$judge" --class none --from set frog missing.py
