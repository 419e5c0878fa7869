#!/bin/sh
# Marks the zips and the exports that 0.8.0 added: script.sh JUDGE
judge=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -R ./* "$work"
cd "$work" || exit

echo "A student"
mkdir upload && cp folder.zip upload
for submission in folder.zip contents.zip upload; do
    "$judge" --from set frog $submission
    echo "$submission: exit status $?"
done

# mark SYSTEM ARGUMENT...
mark() {
    system=$1
    shift
    "$judge" --class "$system" --gradebook "$system" --from set frog "$@" >/dev/null
    echo "$system: exit status $?"
    sed 1d "$system/marks.csv" | cut -d , -f 1-8
    ls "$system"/*.txt
}

mark canvas canvas.zip
cat canvas/grades.csv
# Since 0.9.0, Moodle needs its worksheet, and grades are shares. Since 0.9.1, a grade of 0 is written
# as 0.000001. The changelog has the steps.
mark moodle moodle.zip worksheet.csv
sed '2,$s/[^,]*$/DATE/' moodle/grades.csv
