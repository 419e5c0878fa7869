#!/bin/sh
# The compiler says which file has main, and what is said of the choice is true:
#   choice_test.sh PROGRAM JUDGE
. tests/support/start.sh
. tests/support/submissions.sh

# Each compiler notes its runs, except for those on the judge's own sample.
mkdir spies
for tool in cc javac; do
    command -v $tool >/dev/null || continue
    printf '#!/bin/sh\ncase $* in *" .build/"[0-9]*.o" -o "*) ;; *.build/* | *" -d "*) echo >>"%s" ;; esac
        exec "%s" "$@"\n' "$scratch/compiled" "$(command -v $tool)" >spies/$tool
    chmod +x spies/$tool
done
PATH=$scratch/spies:$PATH

# These submissions are marked only as folders.
has_zip=false

# costs COUNT PATTERN: as `gets a`, with that many runs of a compiler.
costs() {
    true >compiled
    gets a "$2"
    [ "$(wc -l <compiled)" -eq "$1" ] || fail "$2: compiled $(wc -l <compiled) times, not $1"
}

# tells LINE...: these are all the lines of the last report that are about the choice.
tells() {
    grep -e '^The program is' -e 'passed over' -e 'could also' marks/*.txt >told || true
    printf '%s\n' "$@" | diff -u - told || fail "a report is wrong about the choice"
}

also='These files could also have been the program:'

if has cc; then
    # Text that a pattern could misread
    for ending in 'puts("true"); }' 'puts(missing); }'; do
        put a/solver.c "#include <stdio.h>
            #define COLOR \"\"
            void show(int n) { printf(COLOR\"(%d) \", n); }
            int main(void) { puts(\"(x)\"); $ending"
        put a/plot.sh 'echo false'
        case $ending in
        *missing*) gets a "$unbuilt solver.c:4:*missing*; the program is solver.c" ;;
        *) costs 1 "$right" ;;
        esac
    done
    put a/solver.c "$(printf '// a note\n%s' "$(c_main '"true"')" | tr '\n' '\r')"
    put a/gui.c '#include <missing/SDL.h>
        #define SDL_main main'
    put a/state.c 'int main;'
    gets a "$right"
    put a/rules.c "$(c_helper true)"
    put a/solver.c 'int main void) { return 0; }'
    gets a "$unbuilt solver.c:1:*"

    # Tests are compiled only for the list in a report.
    for answer in true false; do
        put a/solver.c "$(c_main 'ask()')"
        put a/rules.c "$(c_helper $answer)
            #if 0
            int main(void) { return 0; }
            #endif"
        put a/tests/check.c "$(c_main 'ask()')"
        put a/tests/main.c 'int idle;'
        put a/tests/notes.c '/* for main */'
        if $answer; then costs 2 "$right"; else costs 4 "$wrong; the program is solver.c"; fi
    done
    tells 'The program is solver.c.' "$also tests/check.c"
    reruns false

    put a/main.c 'int idle;'
    put a/solver.c "$(c_main '"true"')"
    gets a "$right"
    tells 'The program is solver.c.' 'main.c was passed over, since it defines no function main.'
    put a/main.c 'int idle;'
    put a/solver.c "$(c_main '"false"')"
    gets a "$wrong; the program is solver.c"
    tells 'The program is solver.c.' 'main.c was passed over, since it defines no function main.'

    # A refusal lists just the files that could be the program.
    put a/main.c 'int idle;'
    put a/start.h '#define START int main(void) { return 0; }'
    for name in one two; do put a/$name.c '#include "start.h"
        START'; done
    put a/rules.c '#if 0
        int main(void) { return 0; }
        #endif'
    gets a "$several one.c, two.c"
    tells 'main.c was passed over, since it defines no function main.'
    for n in $(seq 10 29); do put "a/$n.c" "$(c_main '"true"')"; done
    costs 3 "$several 10.c, 11.c, 12.c and perhaps more"

    # The list is made from the files as they were built, and the later runs do not notice it.
    put a/main.sh '[ -e old.c ] && [ ! -e .build ] && rm old.c && grep -q = && echo true'
    put a/old.c "$(c_main '"true"')"
    put a/rules.c '/* for main */'
    echo >set/0.in && echo true >set/0.ans
    gets a '1 of 2; test 1: it printed nothing, and exited with status 1; the program is main.sh'
    tells 'The program is main.sh.' "$also old.c"
    rm set/0.*

    # Only a compiler can tell whether there is a tie, or whether a macro makes main.
    needs_cc() {
        line=$(CC=no-such-cc mazesolve-judge --class none --from set platform class/a 2>&1) || true
        [ "$line" = "mazesolve-judge: cannot find no-such-cc, which 'class/a' needs" ] || fail "$line"
        rm -r class/a
    }
    put a/one.c "$(c_main '"true"')"
    put a/two.c "$(c_main '"true"')"
    needs_cc
    put a/start.h '#define START int main(void) { return 0; }'
    put a/solver.c '#include "start.h"
        START'
    put a/plot.sh 'echo false'
    needs_cc
fi

if has c++; then
    # Main may come from a file that is included.
    put a/start.h 'auto usage = R"x(
        tests/*.in
        )x"; int main() { std::puts("true"); } /* the end */'
    put a/solver.cpp '#include <cstdio>
        #include "start.h"'
    put a/plot.sh 'echo false'
    gets a "$right"
    put a/start.cpp 'int main() { std::puts("true"); }'
    put a/platform.cpp '#include <cstdio>
        #include "start.cpp"'
    gets a "$right"

    put a/solver.cpp "$(c_main '"true"')"
    put a/gui.cpp '#include <missing/SDL.h>
        auto help = R"(
        Reach the main (top) bank.)";'
    gets a "$right"
fi

passed_over='was passed over, since it defines no public static void main(String[] args).'

if has javac; then
    # One run of javac answers for a whole folder.
    put a/Solver.java "public class Solver { $(java_main Board.answer) }"
    put a/Board.java 'class Board { static boolean answer = true; static void main(int turns) {} }'
    put a/SolverTest.java 'import org.junit.Test; class SolverTest { { Solver.main(null); } } // main'
    costs 1 "$right"
    tells 'The program is Solver.java.'
    put a/Solver.java "public class Solver { $(java_main Board.answer) }"
    put a/Board.java 'class Board { static boolean answer; } // for main'
    costs 1 "$wrong"
    reruns false
    put a/main/Game.java 'package main; public class Game { public static void main
        (String[] words) { System.out.println(logic.Board.answer); } }'
    put a/logic/Board.java 'package logic; import main.Game; // The main loop reads this.
        public class Board { public static boolean answer; }'
    costs 1 "$wrong"

    # Many entry points are refused without compiling each.
    for n in $(seq 10 29); do put "a/P$n.java" "class P$n { $(java_main true) }"; done
    costs 1 "$several $(seq -f 'P%g.java' 10 19 | paste -s -d , - | sed 's/,/, /g') and more"
    for n in $(seq 10 29); do put "a/$n/Main.java" "class Main { $(java_main true) }"; done
    costs 3 "$several 10/Main.java, 11/Main.java, 12/Main.java and perhaps more"

    # Compiling another file spoils neither the build nor the command in the report.
    put a/a/Solver.java "public class Solver { $(java_main '!new java.util.Scanner(System.in).hasNext()') }"
    put a/b/Solver.java 'public class Solver {} // no main'
    put a/tests/Solver.java "public class Solver { $(java_main 0) }"
    echo >set/2.in && echo true >set/2.ans
    gets a '1 of 2; test 1: it said false, but the answer is true; the program is a/Solver.java'
    tells 'The program is a/Solver.java.' "$also tests/Solver.java"
    reruns false
    rm set/2.*

    put a/a/Solver.java 'package a; public class Solver { b.Solver other; } // no main'
    put a/b/Solver.java "package b; public class Solver { $(java_main true) }"
    gets a "$right"

    # A main that Java cannot start
    for method in 'public static void main(String word) {}' 'private void main(String[] words) {}'; do
        put a/Main.java "public class Main { $method }"
        put a/Platform.java "public class Platform { $method }"
        put a/tests/Draft.java "public class Draft { $(java_main false) }"
        gets a "$wrong; the program is tests/Draft.java"
        tells 'The program is tests/Draft.java.' "Main.java $passed_over" "Platform.java $passed_over"
    done

    # Java 25 starts a main that is not static.
    put a/Main.java "public class Main { $(java_main false | sed 's/static //') }"
    put a/Draft.java "public class Draft { $(java_main true) }"
    if java class/a/Main.java >/dev/null 2>&1; then
        gets a "$wrong; the program is Main.java"
    else
        gets a "$right"
        tells 'The program is Draft.java.' "Main.java $passed_over"
    fi

    printf 'class Block { String text = """\n"""; }\n' >Block.java
    if javac Block.java 2>/dev/null; then
        put a/Solver.java "public class Solver { String usage = \"\"\"
            Try it on tests/*.in
            \"\"\"; $(java_main true) /* the end */ }"
        put a/Platform.java 'class Platform { String help = """
            Reach the main (top) bank.
            """; }'
        costs 1 "$right"

        # A text block is a string in a file that does not compile, too.
        mv last class/a
        echo 'This is no Java.' >>class/a/Platform.java
        gets a "$right"
        mv last class/a
        echo 'This is no Java.' >>class/a/Solver.java
        put a/tests/Draft.java "public class Draft { $(java_main true) }"
        gets a "$unbuilt Solver.java:4: *; the program is Solver.java"
    else
        not_tried "Java's text blocks, which need Java 15"
    fi
fi
finish_marking
