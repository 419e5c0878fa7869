#!/bin/sh
# Marks real programs in each language that is installed: class_test.sh PROGRAM JUDGE
# The rest of --class is pinned in expected/judge/class.txt.
# shellcheck disable=SC2016 # the programs expand what is in single quotes
. tests/support/start.sh
. tests/support/submissions.sh

# in_utf16 FILE TEXT: as Notepad and PowerShell save it.
in_utf16() {
    put "$1" ''
    { printf '\377\376' && echo "$2" | iconv -t UTF-16LE; } >"class/$1"
}
utf16='seems to be UTF-16; save it as UTF-8'

if has python3; then
    in_utf16 a.py 'print(True)'
    gets a.py "$crash 'a.py' $utf16"
    put a/main.py 'import river'
    in_utf16 a/river.py 'print(True)'
    gets a "$crash 'river.py' $utf16; the program is main.py"
    marks a.py "$right" 'print(input() == "==")'
    marks a.py "$crash SyntaxError: *" 'print(True'
    marks a.py "$wrong; then it crashed: ValueError: no frog" 'print(False); raise ValueError("no frog")'
    marks a.py "$crash StopIteration" 'next(iter([]))'
    put queue.py 'raise ValueError("a classmate")'
    marks A.PY "$right" 'import queue; print(True)'
    put 'Zoé B_1_assignsubmission_file_/src/Platform.py' 'import helper; print(helper.answer)'
    put 'Zoé B_1_assignsubmission_file_/src/helper.py' 'answer = False'
    gets 'Zoé B_1_assignsubmission_file_' "$wrong; the program is src/Platform.py"
    reruns False
fi
if has node; then
    put package.json '{"type": "module"}'
    marks a.js "$right" 'require("fs"); console.log(true)'
    marks a.js "$right" 'console.log("board\n".repeat(200000)); console.log(true); process.exit(0)'
    marks a.js "$right" 'require("fs").writeFileSync("/dev/stdout", "true")'
    export FORCE_COLOR=1
    marks a.js "$right" 'console.log(true)'
    unset FORCE_COLOR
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
    in_utf16 a.c 'int main(void) { return 0; }'
    gets a.c "0 of 1; 'a.c' $utf16"
    marks a.c "$wrong" '#include <math.h>
        #include <stdio.h>
        int main(void) { puts(cbrt(getchar()) > 9 ? "true" : "false"); }'
    reruns false
    mv last/.build/solver class/binary
    chmod -x class/binary
    gets binary "$wrong"
    marks a.c "$unbuilt a.c:1:*: error: *frog*" 'int main(void) { return frog; }'
    marks a.c "$unbuilt a.c:1:*: error: *No space left on device*" '#error No space left on device'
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
    gets a "$wrong; the program is src/my solver.c"
    reruns false
    marks a.c "$wrong" '#include <stdio.h>
        int ask(int cell) { if (cell > 999) return 1; }
        int main(void) { ask(getchar()); puts("false"); }'
    says '^    a.c:2:.*warning: .*return'
fi
if has c++; then
    marks a.cpp "$crash *no frog" '#include <stdexcept>
        int main() { throw std::runtime_error("no frog"); }'
    marks a.C++ "$right" '#include <cstdio>
        int main() { std::printf("%d", __cplusplus > 201703L); }'
fi
if has javac; then
    says_true='public static void main(String[] words) { System.out.println(true); }'
    says_false='public static void main(String... words) { System.out.println(false); }'
    in_utf16 Solver.java "class Solver { $says_true }"
    gets Solver.java "0 of 1; 'Solver.java' $utf16"
    marks renamed.java "$crash java.lang.StackOverflowError" \
        'public class Main { public static void main(String[] words) { main(words); } }'
    marks a.java "$wrong" "package homework; class Cell { int main; static void main(int x) {} } // é
        class Solver { $says_false }"
    reruns false
    marks 'my work.JAVA' "$wrong" "/*
public class Old */ package a.b; @SuppressWarnings(\"all\")  public final class Été<T> { $says_false }
        class Main { $says_true }"
    reruns false
    marks Quiet.java "$crash it printed nothing, and exited with status 0" \
        'class Quiet { public static void main(String[] words) {} }'
    ! grep 'Picked up' marks/* || fail "a report shows Java's options"
    memory=200
    marks Roomy.java "$right" 'class Roomy {
        static byte[] garbage;
        static int dive(int depth) { return depth == 0 ? 0 : 1 + dive(depth - 1); }
        public static void main(String[] words) throws Exception {
            for (int i = 0; i < 20000; i++) garbage = new byte[100000];
            String file = java.io.File.createTempFile("frog", null).getPath();
            System.out.println(file.startsWith(System.getenv("TMPDIR")) && dive(200000) > 0
                && Runtime.getRuntime().maxMemory() < 200 << 20);
        } }'
    memory=2048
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
    gets a '0 of 1; several files could be the program; call exactly one of them main: One.java, Two.java'
    marks a.java '0 of 1; several classes have main; call the one to run Main: One Two' \
        "class One { $says_true } class Two { $says_true }"
    marks Main.java "$wrong" "// soluci$(printf '\363n \304\343\272\303')
        public class Main { $says_false }"
    reruns false

    # This javac refuses a name as Java 25 does, for a file without a class.
    mkdir modern
    printf '#!/bin/sh\ncase $* in *-1.java) echo "Main-1.java:1: error: bad file name: Main-1"; exit 1;; esac
        exec "%s" "$@"\n' "$(command -v javac)" >modern/javac
    chmod +x modern/javac
    (PATH=$scratch/modern:$PATH && marks Main-1.java "$right" "class Main { $says_true }")
fi
finish_marking
