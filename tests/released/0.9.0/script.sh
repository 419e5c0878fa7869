#!/bin/sh
# Marks with Moodle's worksheet and reads the files to upload, which 0.9.0 added: script.sh JUDGE
judge=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -R ./* ../0.8.0/canvas.zip ../../exports/moodle.zip ../../exports/moodle.csv "$work"
cd "$work" || exit

# mark SYSTEM ARGUMENT...
mark() {
    system=$1
    shift
    "$judge" --class "$system" --gradebook "$system" --from set frog "$@" >/dev/null
    echo "$system: exit status $?"
    bsdtar -tf "$system/reports.zip"
    bsdtar -xOf "$system/reports.zip" | grep -E '_[0-9]+: [0-4] of 4' | cut -d ';' -f 1
}

mark canvas canvas.zip
cat canvas/grades.csv
# Since 0.9.1, a grade of 0 is written as 0.000001. The changelog says why.
mark moodle moodle.zip moodle.csv
sed '2,$s/[^,]*$/DATE/' moodle/grades.csv
