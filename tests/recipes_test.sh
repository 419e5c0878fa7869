#!/bin/sh
# Follows the recipes of the judge's manual, from an export to a table: recipes_test.sh PROGRAM JUDGE
. tests/support/start.sh
cd "$scratch"

# follow HEADING: runs the example under a heading of the manual.
follow() {
    awk -v heading=".Ss $1" '/^\.S[sh] / { is_under = $0 == heading }
        /^\.Ed/ { is_inside = 0 } is_inside; is_under && /^\.Bd/ { is_inside = 1 }' \
        "$root/src/install/mazesolve-judge.1" |
        sed -e 's/\\-/-/g' -e "s/\\\\(aq/'/g" -e 's/\\(ha/^/g' -e 's/\\e/\\/g' >recipe
    [ -s recipe ] || fail "the manual has no recipe for $1"
    sh recipe >>printed 2>errors || [ $? -eq 1 ] || fail "$1: $(cat errors)"
    [ ! -s errors ] || fail "$1: $(cat errors)"
}

put() { mkdir -p "$(dirname "$1")" && printf '%s\n' "$2" >"$1"; }

# put_zip FILE: a right program, with a helper in a folder.
put_zip() {
    put zipped/main.sh '. ./src/rules.sh'
    put zipped/src/rules.sh 'mazesolve frog'
    mkdir -p "$(dirname "$1")"
    (cd zipped && zip -qr "../$1" .)
}

if has zip && has unzip; then
    mkdir canvas moodle
    cd canvas
    put export/same_11_501_main-1.sh '. ./my_2_rules.sh'
    put export/same_11_502_my_2_rules-12.sh 'mazesolve frog'
    put export/same_LATE_12_503_frog.sh 'echo perhaps'
    put 'export/é_x_13_505_main.sh' 'mazesolve frog'
    put 'export/é_x_13_504_main-1.sh' 'echo perhaps'
    put export/text_14_text.html '<p>'
    put_zip export/zipped_15_506_work-1.zip
    follow Canvas
    follow Marking
    follow 'A table for Canvas'
    LC_ALL=C sort grades.csv >sorted
    diff - sorted <<'END' || fail "the table for Canvas differs"
Student,ID,SIS User ID,SIS Login ID,Section,Frog
same,11,,,,100
same_LATE,12,,,,0
text,14,,,,0
zipped,15,,,,100
é_x,13,,,,100
END

    # The tests come back with the numbers that the reports give them.
    follow 'Complaints and late work'
    sed -n '/^To run this test again:$/{n;s/ | sh frog.sh$//p;}' marks/same_LATE_12.txt | sh | cmp - tests/001.in

    cd ../moodle
    put 'export/A, É_101_assignsubmission_file/frog.sh' 'mazesolve frog'
    put 'export/A, É_101_assignsubmission_onlinetext/onlinetext.html' '<p>'
    put 'export/B 2_102_assignsubmission_file_/main.sh' 'echo _9_assignsubmission_file\",100,'
    put_zip 'export/C_103_assignsubmission_file/work.zip'
    follow Moodle
    follow Marking
    follow 'A table for Moodle'
    diff - grades.csv <<'END' || fail "the table for Moodle differs"
Identifier,Grade,Last modified (grade)
Participant 101,100,
Participant 102,0,
Participant 103,100,
END
fi
finish
