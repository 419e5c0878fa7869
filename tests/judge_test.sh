#!/bin/sh
# The judge's processes, signals and quoting, under each shell that is installed:
#   judge_test.sh PROGRAM JUDGE
# Its reports are pinned in expected/judge.
# shellcheck disable=SC2016 # the solvers expand what is in single quotes
. tests/support/start.sh
judge=$2
cd "$scratch"
mkdir bare tmp one two
TMPDIR=$scratch/tmp LC_ALL=C
export TMPDIR LC_ALL
for test in one/1 two/1 two/2; do
    printf '==\n' >$test.in
    echo true >$test.ans
done

# Prints the path of a program, even one that this shell has built in.
find_program() (
    IFS=:
    for folder in $PATH; do
        if [ -x "$folder/$1" ]; then echo "$folder/$1" && exit; fi
    done
    exit 1
)

# A system without timeout, setsid or perl.
for tool in awk cat cut date dirname find grep head mazesolve mktemp printf ps rm sed sh sleep \
    tail tr wc; do
    ln -s "$(find_program $tool)" bare/
done

# reports STATUS LINES SOLVER [OPTION]...: the verdict lines for a solver in shell code.
reports() {
    expected_status=$1 expected=$2 solver=$3
    shift 3
    status=0
    PATH=$path $shell "$judge" --from one "$@" platform sh -c "$solver" >out 2>err || status=$?
    found=$(grep -a '^Your\|^All\|^[0-9]' out) || true
    [ "$found" = "$expected" ] || fail "$shell: $solver: $found"
    [ $status -eq "$expected_status" ] || fail "$shell: $solver: exit status $status"
    [ ! -s err ] || fail "$shell: $solver: $(cat err)"
}

# refuses MESSAGE COMMAND...
refuses() {
    expected=$1
    shift
    status=0
    $shell "$judge" --from one platform "$@" >out 2>err || status=$?
    [ "$status:$(cat out err)" = "2:mazesolve-judge: $expected" ] || fail "$shell: $(cat out err)"
}

# A process that was killed may stay a zombie for a while.
is_running() {
    ps -A -o pid= -o stat= | awk -v pid="$(cat "$1")" '$1 == pid && $2 !~ /^Z/' | grep -q .
}
echo $$ >self
is_running self || fail "ps does not show this script"

must_stop() {
    for _ in 1 2 3 4 5; do
        is_running "$1" || return 0
        sleep 1
    done
    fail "$shell: $2"
}

all_right="All 1 answers are right."

# Two of these together exceed a limit that one keeps.
echo 'text=$(yes | head -c 16000000); sleep 60; : "$text"' >hold.sh

check_limits() {
    reports 0 "$all_right" 'dd if=/dev/null of=sparse bs=1048576 seek=200 && echo true'
    reports 0 "$all_right" "trap 'kill 0' EXIT; echo true"
    reports 0 "$all_right" 'sleep 60 & echo $! >child; echo true' --seconds 60
    must_stop child "a child outlived its solver"
    reports 0 "1 of the runs crashed after printing the right answer.
$all_right" 'echo true; kill -s KILL $$'
    reports 1 "Your answer:   none; it was stopped for printing too much" 'yes true' --seconds 60
    reports 1 "Your answer:   none; it was stopped for printing too much on standard error" \
        'trap "" PIPE; while :; do yes >&2; done' --seconds 60
    reports 1 "Your answer:   none; it was stopped for using more than 30 MiB of memory; --memory allows more" \
        'echo true; sh ./hold.sh & sh ./hold.sh & wait' --seconds 60 --memory 30
}

check_late_solver() {
    reports 1 "Your answer:   'true', but it did not end within 1 second; --seconds allows more" \
        'echo true; sleep 60 & echo $! >child; wait' --seconds=1
    must_stop child "a late solver's child was left running"
}

# With no process group, the solver's children must be found one by one.
check_interrupted_solver() {
    rm -f child
    PATH=$path $shell "$judge" --seconds 60 frog sh -c 'sleep 60 & echo $! >child; wait' 2>err &
    until [ -s child ]; do sleep 1; done
    kill $!
    status=0
    wait $! || status=$?
    # For an end by a signal, some shells add 256 or 384 in place of 128.
    case $status in
    143 | 271 | 399) ;;
    *) fail "$shell: exit status $status after SIGTERM" ;;
    esac
    [ ! -s err ] || fail "$shell: after SIGTERM: $(cat err)"
    must_stop child "a signal left the solver's child running"
}

# A solver may open its streams by name.
check_streams() {
    reports 0 "All 2 answers are right." \
        '[ "$(cat)" = == ] && echo true; echo debug >/dev/stdin; chmod 0 /dev/stdin' --from two
    [ "$(cat two/1.in two/2.in)" = "==
==" ] || fail "$shell: a solver changed a test"
    reports 1 "Your answer:   none; it was stopped for writing 64 MiB of files to disk" \
        'dd if=/dev/zero bs=1048576 count=70 >/dev/stdin 2>&-; sleep 60' --seconds 60
    reports 0 "$all_right" '[ -f /dev/stdin ] && echo true'
    reports 0 "$all_right" 'exec 3>/dev/stdout; echo thinking hard; echo true >&3'
    reports 0 "$all_right" 'printf tr; printf ue >/dev/stdout'
}

# Each run leaves a helper in a group of its own, which holds the output open. One is silent, and
# one answers wrongly once the run is over.
check_helper() {
    for HELPER in 'sleep 60' 'while kill -s 0 $0; do :; done 2>&-; sleep 0.05; yes false'; do
        export HELPER
        rm -f helpers
        started=$(date +%s)
        reports 0 "All 2 answers are right." '
            rm -f helper
            setsid sh -c "echo \$\$ | tee -a helpers >helper; $HELPER" $PPID &
            until [ -s helper ]; do :; done
            echo true' --from two --seconds 30
        [ $(($(date +%s) - started)) -lt 30 ] || fail "$shell: a helper stalled the judge"
        while read -r pid; do kill -s KILL -- "-$pid" 2>/dev/null || true; done <helpers
    done
}

# ends_by SIGNAL ENDING: the solver signals the judge. Perl tells a signal from an exit status.
ends_by() {
    ending=$(perl -e '$SIG{INT} = $SIG{QUIT} = "DEFAULT"; system @ARGV; print $? & 127 || $? >> 8' \
        sh -c 'echo $$ >judge; exec "$@"' sh "$shell" "$judge" --from one --seconds 60 platform \
        sh -c 'sleep 60 & echo $! >child; kill -s "$0" "$(cat judge)"; wait' "$1" 2>err)
    [ "$ending" = "$2" ] || fail "$shell: the judge did not end by SIG$1"
    [ ! -s err ] || fail "$shell: after SIG$1: $(cat err)"
    must_stop child "SIG$1 left the solver's child running"
}

check_signals() {
    ends_by HUP 1
    ends_by INT 2
    case $($shell -c 'echo "${BASH_VERSION-}"') in
    3.*) ends_by QUIT 131 ;;
    *) ends_by QUIT 3 ;;
    esac
    ends_by TERM 15
}

# This setsid signals the judge, and lets it end before the solver would start.
mkdir slow
cat >slow/setsid <<'END'
#!/bin/sh
kill "$(cat judge)"
sleep 1
"$@"
: >tried
END
chmod +x slow/setsid

check_signal_at_start() {
    rm -f tried started
    PATH=$scratch/slow:$PATH sh -c 'echo $$ >judge; exec "$@"' sh "$shell" "$judge" --from one \
        platform sh -c ': >started' &
    wait $! 2>/dev/null && fail "$shell: an interrupted judge reported success"
    until [ -e tried ]; do sleep 1; done
    [ ! -e started ] || fail "$shell: a solver started after the judge had ended"
}

# The time limit is one that no other process is likely to sleep for.
check_timers() {
    reports 0 "All 2 answers are right." 'echo true' --from two --seconds 1$$
    # shellcheck disable=SC2009 # pgrep is not POSIX
    ! ps -A -o args= | grep -q "^sleep 1$$\$" || fail "$shell: a timer was left running"
}

# Every lower-case word of the judge is exported, so that none of its variables is missed.
words=$(tr -cs 'a-z0-9_' '\n' <"$judge" | sort -u | sed -n 's/^[a-z].*/&=given/p')
echo 'env | grep "^[a-z]" | sort >seen; echo true' >list.sh

# shellcheck disable=SC2086 # one word for each variable
check_environment() {
    env $words right= test_1='a b' sh list.sh >/dev/null
    mv seen wanted
    env $words right= test_1='a b' "$shell" "$judge" --from two platform sh list.sh >out ||
        fail "$shell: exported variables changed the marks"
    diff wanted seen || fail "$shell: the solver's environment was changed"
}

check_temporary_folder() {
    (CDPATH=. TMPDIR=tmp && export CDPATH && reports 0 "$all_right" 'ls tmp/mazesolve.* && echo 1')
    # Writing to /dev/full fails as on a full disk.
    if [ -c /dev/full ]; then
        refuses "cannot write in '$scratch/tmp'; free some space there, or set TMPDIR" sh -c '
            cd "$TMPDIR"/*/ && ln -s /dev/full run-1.status && ln -s /dev/full run-1.room'
    else
        not_tried "a full disk, which needs /dev/full"
    fi
}

# A report spells out a test of --from, whatever its bytes.
check_class_rerun() {
    rm -rf marks
    $shell "$judge" --class marks --from odd platform "./it's.sh" >out &&
        fail "$shell: a wrong solver passed"
    rm given
    sed -n '/^To run this test again:$/{n;p;}' "marks/it's.sh.txt" | $shell >/dev/null
    cmp odd/1.in given || fail "$shell: the command in a report gives other bytes"
}

# Each program gets a copy of its own, which is gone afterwards.
check_class() {
    rm -rf marks
    $as_user "$shell" "$judge" --class marks --from two --seconds 60 platform class/* >out 2>&1 || true
    diff class.out out || fail "$shell: the marks of a class differ"
    [ "$(cat input.txt)" = mine ] || fail "$shell: a program wrote in the teacher's folder"
}

check_gradebook() {
    rm -rf marks
    $shell "$judge" --class marks --gradebook canvas --from one platform export.zip >out 2>&1 || true
    diff export.out out || fail "$shell: the marks of an export differ"
    rm -rf marks
    # Yash cannot hold a name beyond ASCII in the C locale.
    LC_ALL=C.UTF-8 $shell "$judge" --class marks --gradebook moodle --from one platform \
        "$root/tests/exports/moodle.zip" "$root/tests/exports/moodle-in-german.csv" >out 2>&1 || true
    [ "$(cut -d , -f 1,2 marks/grades.csv | sed -n '1p; /91/p; $=' | paste -s -d ' ' -)" = \
        'ID,Bewertung Teilnehmer/in91,10 10' ] || fail "$shell: the grades for Moodle differ: $(cat out)"
}

# A signal at the worst moments: just after a file is made, and just after the watchdog starts.
check_signal_after() {
    rm -rf marks
    sed "s/^    $1\$/    kill \$\$; &/" "$judge" >hasty
    ! cmp -s "$judge" hasty || fail "the judge has no line $1"
    $shell hasty --class marks --from one platform class/alone.sh >out 2>&1 &
    wait $! 2>/dev/null && fail "$shell: an interrupted judge reported success"
    [ ! -d marks ] || [ -z "$(ls marks)" ] || fail "$shell: a signal left $(ls marks)"
    # shellcheck disable=SC2009 # pgrep is not POSIX
    ! ps -A -o args= | grep -q "^$shell hasty" || fail "$shell: a signal left the watchdog"
}

# The command that ends an explanation gives the solver what the judge gave it.
check_rerun() {
    $shell "$judge" "$@" sh -c '{ cat; printf "[%s]\n" "$@"; } >given; echo wrong' sh \
        '' 'a b' "it's" '"$HOME"' '*' '\n\\.' '~' '!!' 'a=b' '%s' "$(printf 'tab\t\033\001\r\n\nend')" >out &&
        fail "$shell: a wrong solver passed"
    mv given first
    sed '1,/^To run this test again:$/d' out | $shell >/dev/null
    cmp first given || fail "$shell: the command gives other bytes"
}

has_perl=true has_setsid=true has_zip=true
has perl || has_perl=false
{ has zip && has bsdtar; } || has_zip=false
has setsid || has_setsid=false
# Root may remove anything, unless it gives that right up.
as_user='setpriv --bounding-set=-dac_override,-dac_read_search'
if [ "$(id -u)" -ne 0 ]; then
    as_user='env'
elif ! $as_user true 2>/dev/null; then
    as_user='env'
    not_tried "read-only parts of a copy, which root tries with setpriv"
fi
mkdir shells "it's a \$et"
cp one/* "it's a \$et"
mkdir odd
printf -- '-%%s\\n\047\000\001\t\377\342\200\256\n\nend' >odd/1.in
echo true >odd/1.ans
echo 'cat >given' >"it's.sh"
printf '#!/bin/sh\r\necho true\r\n' >crlf
chmod +x crlf
mkdir -p class/folder/src
echo mine >input.txt
echo 'cat >input.txt; [ "$(echo ../* *)" = "../work alone.sh input.txt" ] && echo true' >class/alone.sh
echo '. ./src/helper.sh; mkdir -p locked/up; chmod 0 locked' >class/folder/Main.SH
echo 'echo true' >class/folder/src/helper.sh
echo 'dd if=/dev/zero of=log bs=1048576 count=70 2>&-; sleep 60' >class/log.sh
# This one passes only if it finds all as it was handed in, and then spoils each part.
mkdir -p class/changes/data/deep class/changes/empty
for name in .hidden gone data/kept data/deep/same-time mode; do echo old >class/changes/$name; done
ln -s data/deep class/changes/near
ln -s "$scratch/class/changes/mode" class/changes/absolute
cat >class/changes/main.sh <<'END'
[ "$(cat .hidden gone data/kept near/same-time absolute | tr -d '\n')" = oldoldoldoldold ] &&
    [ ! -x mode ] && [ -z "$(ls -A empty)$(ls -A "$TMPDIR")" ] && [ ! -e ../stray ] && mkdir out &&
    chmod +x absolute && [ -x mode ] && [ "$(ulimit -s)" -eq 65536 ] && echo true
echo new >"$TMPDIR/new" && touch -r near/same-time "$TMPDIR/new" && cp -p "$TMPDIR/new" near/same-time
rm .hidden gone
echo new >>data/kept
touch empty/new ../stray
END
echo '[ -w . ] && [ -d "$TMPDIR" ] && echo true; rmdir "$TMPDIR"; chmod 0 .. .' >class/locks.sh
mkdir -p class/built/lib
printf '#include <say.h>\nint main(void) { say(); }\n' >"class/built/it's.c"
echo 'int puts(const char *); void say(void) { puts("true"); }' >class/built/lib/say.c
echo 'void say(void);' >class/built/lib/say.h
cat >class.out <<'END'
class/alone.sh: 2 of 2
class/built: 2 of 2
class/changes: 2 of 2
class/folder: 2 of 2
class/locks.sh: 2 of 2
class/log.sh: 0 of 2; test 1: it was stopped for writing 64 MiB of files to disk
END

if $has_zip; then
    mkdir export
    echo '. ./rules.sh' >export/a_1_2_main-1.sh
    echo 'echo true' >export/a_1_3_rules-2.sh
    echo '<p>' >export/c_6_text.html
    (cd class && zip -qr ../export/b_LATE_4_5_work.zip folder && cd ../export && zip -q ../export.zip ./*)
fi
cat >export.out <<'END'
a_1: 1 of 1
b_4: 1 of 1
c_6: 0 of 1; only text or a link was handed in; hand in a source file that ends in one of .py, .js, .rb, .pl, .sh, .java, .c, .cpp
END

for name in sh dash bash busybox mksh ksh yash; do
    if ! shell=$(find_program $name); then
        not_tried "$name, which is not installed"
        continue
    elif [ $name != sh ] && [ $name != busybox ] && cmp -s "$shell" "$(find_program sh)"; then
        echo "$name has been tried as sh"
        continue
    elif [ $name = busybox ]; then
        ln -s "$shell" shells/ash
        shell=$scratch/shells/ash
    fi
    path=$PATH
    check_limits
    check_streams
    check_late_solver
    check_rerun --seed 1 platform
    check_rerun --from "it's a \$et" platform
    check_class_rerun
    check_class
    if $has_zip; then check_gradebook; fi
    check_signal_after 'set +C'
    check_signal_after 'watchdog=$!'
    check_timers
    check_environment
    check_temporary_folder
    check_signal_at_start
    refuses "cannot run the command: './crlf' has Windows line ends (CRLF); save it with LF" ./crlf
    if $has_setsid; then check_helper; fi
    if $has_perl; then check_signals; fi
    path=$scratch/bare
    check_late_solver
    check_interrupted_solver
    $shell "$judge" --seed 1 --keep-going --count 12 --width 5 cursor \
        sh -c 'printf "caf\303\251\n\357\273\277true\n"' >"report-$name" 2>&1 &&
        fail "$shell: a wrong solver passed"
    diff report-sh "report-$name" || fail "$shell: the report differs"
    [ -z "$(ls tmp)" ] || fail "$shell: the judge left files behind"
done

shell=$(find_program sh)
if $has_perl; then
    ln -s "$(find_program perl)" bare/
    reports 0 "$all_right" "trap 'kill 0' EXIT; echo true"
    # Perl warns of a locale that is not installed, which must not make this count as a crash.
    mkdir lost
    printf '=\n\n\n\n =\n' >lost/1.in
    echo false >lost/1.ans
    PATH=$path LC_ALL='' LANG=xx_XX.UTF-8 "$judge" --from lost platform mazesolve platform >out
    [ "$(cat out)" = "$all_right" ] || fail "a warning of perl's was taken for the solver's"
fi

# Where find has no -cnewer, the whole copy is replaced after each run.
mkdir plain
printf '#!/bin/sh\ncase $* in *-cnewer*) echo unknown >&2; exit 1;; esac; exec %s "$@"\n' \
    "$(find_program find)" >plain/find
chmod +x plain/find
(PATH=$scratch/plain:$PATH && check_class)

# A judge that dies of an error does not report success.
sed 's/^    if $is_trying_submission; then try_.*/: "$unset_variable"/' "$2" >broken
! cmp -s "$2" broken || fail "the judge has no line to break"
status=0
sh broken --from one platform echo true 2>/dev/null || status=$?
[ $status -eq 2 ] || fail "a broken judge exited with $status"

# A build with several configurations keeps the program in a folder below the judge.
mkdir -p several/Debug
cp "$2" several
mv bare/mazesolve several/Debug
judge=several/mazesolve-judge path=$scratch/bare
reports 0 "$all_right" 'echo true'

if script --version 2>/dev/null | grep -q util-linux; then
    script -qec "mazesolve-judge --from two platform echo true" /dev/null </dev/null >out
    printf '\rTest 1 of 2\rTest 2 of 2\r           \rAll 2 answers are right.\r\n' | cmp - out ||
        fail "the progress on a terminal differs"
else
    not_tried "progress on a terminal, which needs util-linux's script"
fi
finish
