#!/bin/sh
# The judge, under each shell that is installed: judge_test.sh PROGRAM
set -eu
judge=$PWD/examples/judge.sh
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
mkdir bin bare tmp one
ln -s "$1" bin/mazesolve
PATH=$scratch/bin:$PATH TMPDIR=$scratch/tmp SEED=1
export TMPDIR SEED
printf '==\n' >one/1.in
echo true >one/1.ans

# A system without timeout, setsid or perl.
for tool in awk cat cut date dirname grep head mazesolve mktemp ps rm sed sh sleep tail tee tr wc; do
    ln -s "$(command -v $tool)" bare/
done

fail() {
    echo "FAILED under $shell: $*" >&2
    exit 1
}

# reports STATUS LINES SOLVER [OPTION]...: the verdict lines for a solver in shell code.
reports() {
    expected_status=$1 expected=$2 solver=$3
    shift 3
    status=0
    PATH=$path $shell "$judge" --from one "$@" platform sh -c "$solver" >out 2>err || status=$?
    found=$(grep -a '^Your\|right' out) || true
    [ "$found" = "$expected" ] || fail "$solver: $found"
    [ $status -eq "$expected_status" ] || fail "$solver: exit status $status"
    [ ! -s err ] || fail "$solver: $(cat err)"
}

# A process that was killed may stay a zombie for a while.
is_running() { ps -o stat= -p "$(cat "$1")" | grep -q '^ *[^Z ]'; }

must_stop() {
    for _ in 1 2 3 4 5; do
        is_running "$1" || return 0
        sleep 1
    done
    fail "$2"
}

check_reports() {
    all_right="All 1 answers are right."
    reports 0 "$all_right" 'dd if=/dev/null of=sparse bs=1048576 seek=200 && echo true'
    reports 0 "$all_right" "trap 'kill 0' EXIT; echo true"
    reports 0 "$all_right" 'echo true; exit 124'
    reports 0 "$all_right" 'sleep 60 & echo $! >child; echo true' --seconds 60
    must_stop child "a child outlived its solver"
    reports 0 "1 of the runs crashed after printing the right answer.
$all_right" 'echo true; kill -s KILL $$'
    reports 1 "Your answer:   none; it was stopped for printing too much" 'yes true' --seconds 60
    reports 1 "Your answer:   none; it was stopped for printing too much on standard error" \
        'trap "" PIPE; while :; do yes >&2; done' --seconds 60
    reports 1 "Your answer:   none within 1 second; --seconds allows more" 'sleep 60' --seconds 1
}

check_stopping() {
    reports 1 "Your answer:   'true', but it did not end within 1 second; --seconds allows more" \
        'echo true; sleep 60 & echo $! >child; wait' --seconds=1
    must_stop child "a late solver's child was left running"

    rm -f child
    PATH=$path $shell "$judge" --seconds 60 frog sh -c 'sleep 60 & echo $! >child; wait' 2>err &
    until [ -s child ]; do sleep 1; done
    kill $!
    status=0
    wait $! || status=$?
    [ $status -eq 143 ] || fail "exit status $status after SIGTERM"
    [ ! -s err ] || fail "after SIGTERM: $(cat err)"
    must_stop child "a signal left the solver's child running"
}

for name in sh dash bash busybox; do
    if ! shell=$(command -v $name); then
        echo "not tried: $name, which is not installed"
        continue
    fi
    [ $name != busybox ] || shell="$shell sh"
    path=$PATH
    check_reports
    check_stopping
    path=$scratch/bare
    check_stopping
    $shell "$judge" --keep-going --count 12 --width 5 frog echo true >"report-$name" &&
        fail "a wrong solver passed"
    cmp report-sh "report-$name" || fail "the report differs"
    [ -z "$(ls tmp)" ] || fail "the judge left files behind"
done

if command -v perl >/dev/null; then
    ln -s "$(command -v perl)" bare/
    shell=$(command -v sh)
    reports 0 "All 1 answers are right." "trap 'kill 0' EXIT; echo true"
else
    echo "not tried: a process group made by perl, which is not installed"
fi
