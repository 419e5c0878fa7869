#!/bin/sh
# Marks real programs in each language that is installed: class_test.sh PROGRAM JUDGE
# The rest of --class is pinned in expected/judge/class.txt.
# shellcheck disable=SC2016 # the programs expand what is in single quotes
. tests/support/start.sh
cd "$scratch"
mkdir set class
echo '==' >set/1.in
echo true >set/1.ans
unset CC CXX

has() { command -v "$1" >/dev/null || { echo "not tried: what needs $1" && false; }; }

# put PATH TEXT: adds a file to the next submission.
put() {
    mkdir -p "class/$(dirname "$1")"
    printf '%s\n' "$2" >"class/$1"
}

# gets NAME PATTERN: the line for a submission, after its name, matches the pattern. A * stands for
# what differs between versions of a language.
gets() {
    rm -rf marks last
    files=$(find class)
    line=$(mazesolve-judge --class marks --seconds 60 --from set platform "class/$1") || true
    # shellcheck disable=SC2254 # it is a pattern
    case ${line#"class/$1: "} in
    $2) ;;
    *) fail "$1: $line" ;;
    esac
    [ "$(find class)" = "$files" ] || fail "$1: files were left in the student's folder"
    ! grep -F -e "$scratch" -e /mazesolve. marks/* || fail "$1: a path of the teacher's is shown"
    if [ -d "class/$1" ]; then mv "class/$1" last; else mv class last && mkdir class; fi
}

# marks FILE PATTERN TEXT: for a submission of one file.
marks() {
    put "$1" "$3"
    gets "$1" "$2"
}

# The command in the last report prints this in the student's own folder.
reruns() {
    printed=$(sed -n '/^To run this test again:$/{n;p;}' marks/*.txt | (cd last && sh))
    [ "$printed" = "$1" ] || fail "the command in a report printed '$printed'"
}

right='1 of 1' crash='0 of 1; test 1:' wrong='0 of 1; test 1: it said false, but the answer is true'
unbuilt='0 of 1; it does not compile:'

if has python3; then
    marks a.py "$right" 'print(input() == "==")'
    marks a.py "$crash SyntaxError: *" 'print(True'
    marks a.py "$wrong; then it crashed: ValueError: no frog" 'print(False); raise ValueError("no frog")'
    marks a.py "$crash StopIteration" 'next(iter([]))'
    put queue.py 'raise ValueError("a classmate")'
    marks A.PY "$right" 'import queue; print(True)'
    put 'Zoé B_1_assignsubmission_file_/src/Platform.py' 'import helper; print(helper.answer)'
    put 'Zoé B_1_assignsubmission_file_/src/helper.py' 'answer = False'
    gets 'Zoé B_1_assignsubmission_file_' "$wrong"
    reruns False
fi
if has node; then
    put package.json '{"type": "module"}'
    marks a.js "$right" 'require("fs"); console.log(true)'
    marks a.cjs "$right" 'require("fs"); console.log(true)'
    marks A.MJS "$wrong" 'import "fs"; console.log(false)'
    reruns false
    marks a.js "$crash RangeError: Maximum call stack size exceeded" \
        'for (let i = 0; i < 30; i++) console.error(i); (function f() { f() })()'
fi
if has ruby; then
    marks a.rb "$right" 'puts true'
    marks a.rb "$crash a.rb:1:in *: no frog (RuntimeError)" 'raise "no frog"'
fi
if has perl; then
    marks a.pl "$right" 'print 1'
    marks a.pl "$crash no frog at a.pl line 1." 'die "no frog"'
fi
if has bash; then
    put a/main.sh '#!/usr/bin/env bash
        words=(false true); echo "${words[1]}"'
    gets a "$right"
fi
if has cc; then
    marks a.c "$wrong" '#include <math.h>
        #include <stdio.h>
        int main(void) { puts(cbrt(getchar()) > 9 ? "true" : "false"); }'
    reruns false
    mv last/.build/solver class/binary
    chmod -x class/binary
    gets binary "$wrong"
    marks a.c "$unbuilt a.c:1:*: error: *frog*" 'int main(void) { return frog; }'
    marks a.c "$crash segmentation fault (SIGSEGV)" '#include <signal.h>
        int main(void) { raise(SIGSEGV); }'
    marks A.C "$right" '#include <stdio.h>
        int main(void) { int new = __STDC_VERSION__ == 201710L; printf("%d", new); }'
    put a/include/rules.h 'const char *answer(void);'
    put a/src/rules.c 'const char *answer(void) { return "false"; }'
    put 'a/src/my solver.c' '#include <stdio.h>
        #include "rules.h"
        int main(void) { puts(answer()); }'
    put a/test.sh 'echo true'
    gets a "$wrong"
    reruns false
    put a/main.c 'int main(void) { return 0; }'
    put a/old.c 'int main(void) { return 0; }'
    gets a "$unbuilt *main*"
fi
if has c++; then
    marks a.cpp "$crash *no frog" '#include <stdexcept>
        int main() { throw std::runtime_error("no frog"); }'
    marks a.C++ "$right" '#include <cstdio>
        int main() { std::printf("%d", __cplusplus == 202002L); }'
fi
if has javac; then
    says_true='public static void main(String[] words) { System.out.println(true); }'
    says_false='public static void main(String... words) { System.out.println(false); }'
    marks renamed.java "$crash java.lang.StackOverflowError" \
        'public class Main { public static void main(String[] words) { main(words); } }'
    marks a.java "$wrong" "package homework; class Cell { int main; static void main(int x) {} } // é
        class Solver { $says_false }"
    reruns false
    marks 'my work.JAVA' "$wrong" "/*
public class Old */ package a.b; @SuppressWarnings(\"all\")  public final class Été<T> { $says_false }
        class Main { $says_true }"
    reruns false
    marks A.java "$unbuilt A.java:1: *" 'public class A { int frog = ; }'
    marks A.java '0 of 1; no class has public static void main(String\[\] args); add it to one' 'class A {}'
    put a/src/main/java/module-info.java 'module app {}'
    put a/src/main/java/app/Main.java "package app; public class Solver { app.model.Grid grid; $says_true }"
    put a/src/main/java/app/Trial.java "package app; public class Trial { $says_false }"
    put a/src/main/java/app/model/Grid.java 'package app.model; public class Grid {}'
    put a/src/test/java/app/MainTest.java 'import org.junit.Test;'
    gets a "$right"
    put a/One.java "public class One { $says_true }"
    put a/Two.java "public class Two { $says_true }"
    gets a '0 of 1; several classes have main; call the one to run Main: One Two'
fi
finish
