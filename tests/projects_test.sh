#!/bin/sh
# The program of a project is found, and built with what it needs: projects_test.sh PROGRAM JUDGE
# The order of names is pinned in expected/judge/class.txt.
. tests/support/start.sh
. tests/support/submissions.sh

if has python3; then
    # Tests, and what tools add
    put a/solver.py 'print(True)'
    for path in test_solver.py tests/main.py conftest.py setup.py __init__.py solver.test.js \
        htmlcov/coverage.js anything/pyvenv.cfg anything/bin/activate_this.py conda/conda-meta/history \
        conda/lib/python3/idlelib/main.py noxfile.py docs/conf.py build/lib/solver.py coverage/sorter.js \
        run.sh; do
        put a/$path 'raise ValueError'
    done
    gets a "$right"
    put a/pyvenv.cfg ''
    put a/Scripts/tool.py ''
    put a/src/solver.py 'print(True)'
    gets a "$right"
    put a/venv/test.py 'print(False)'
    gets a "$wrong"

    # Packages
    put a/platform_game/__init__.py ''
    put a/platform_game/__main__.py 'from . import main'
    put a/platform_game/main.py 'from . import __name__; print(False)'
    gets a "$wrong; the program is platform_game/__main__.py"
    reruns False
    put a/src/games/__init__.py ''
    put a/src/games/jump/__main__.py 'import games.jump.rules'
    put a/src/games/jump/rules.py 'print(False)'
    gets a "$wrong*"
    reruns False
    put a/__init__.py ''
    put a/__main__.py 'from . import rules'
    put a/rules.py 'print(False)'
    gets a "$wrong*"
    reruns False

    # runs_folder NAME IMPORT [FILE]...: __main__.py gets its answer from river.py by that import.
    runs_folder() {
        folder=a/$1 import=$2
        shift 2
        put "$folder/__main__.py" "import enum, uuid
$import
print(river.answer)"
        put "$folder/river.py" 'answer = False'
        for file; do put "$folder/$file" ''; done
        gets a "$wrong; the program is *__main__.py"
        reruns False
    }
    for name in . code hw1.2 'my work' src/game; do runs_folder "$name" 'import river'; done
    runs_folder platform 'import river' __init__.py
    runs_folder . 'from . import river' platform.py types.py
    runs_folder . 'from game import river' __init__.py game.py types.py
    runs_folder . 'import game.river as river'
    runs_folder game 'from game import river' game.py types.py
    runs_folder game 'if True:
    from . import river'
    runs_folder code 'try:
    from . import river
except ImportError:
    import river'
    runs_folder . 'from os import path
import river' path.py
    put a/game/game.py 'def river(): pass
river.answer = False'
    runs_folder game 'from game import river' __init__.py
    put a/__main__.py 'from . import rules as river; print(river.answer)'
    put a/rules.py 'from game.values import answer'
    put a/values.py 'answer = True'
    gets a "$right"
    put a/__init__.py 'from .platform import answer'
    put a/__main__.py 'from platform import answer; print(answer)'
    put a/platform.py 'from .values import answer'
    put a/values.py 'answer = True'
    gets a "$right"
    put a/game/__main__.py 'import game.river; raise ValueError'
    put a/game/river.py ''
    gets a "$crash ValueError; the program is game/__main__.py"
    put a/__main__.py 'import os; os.mkdir("out"); from . import river'
    put a/river.py 'print(True)'
    gets a "$right"
    put a/__main__.py 'from . import river'
    put a/river.py 'import missing'
    gets a "$crash ModuleNotFoundError: No module named 'missing'; the program is __main__.py"
    put a/__main__.py 'import missing, river'
    put a/river.py ''
    gets a "$crash ModuleNotFoundError: No module named 'missing'; the program is __main__.py"

    # A script with no suffix, and a link that leads nowhere
    put a/main '#!/bin/sh
        echo true'
    put a/helper.py 'print(False)'
    gets a "$right"
    put a/solver.py 'print(True)'
    ln -s gone.py class/a/main.py
    gets a "$right"
fi

broken_helper='const char *ask(void) { return missing; }'

if has cc; then
    # Only a file with main can be the program, even if a macro hides it.
    put a/platform.c "$(c_helper false)"
    put a/start.h '#define START int main(void)'
    put a/solver.c '#include <stdio.h>
        #include "start.h"
        const char *ask(void);
        START { puts(ask()); }'
    put a/notes.c 'This is no C.'
    gets a "$wrong"
    reruns false
    put a/solver.c "#define ENTRY main
        $(c_main '"true"' | sed s/main/ENTRY/)"
    put a/rules.c "$(c_helper true)"
    gets a "$right"
    put a/test.c "$(c_main 'ask()')"
    put a/rules.c "$(c_helper true)"
    put a/build.sh 'cc test.c rules.c'
    gets a "$right"
    put a/run.sh 'echo true'
    put a/tests/check.c "$(c_main '"false"')"
    gets a "$right"
    put a/solver.sh 'echo true'
    put a/solver_test.c "$(c_main '"false"')"
    gets a "$right"
    put a/one.c "$(c_main '"true"')"
    put a/two.c "$(c_main missing)"
    gets a "$several one.c, two.c"
    put a/rules.c "$(c_helper true)"
    gets a '0 of 1; no file defines main; add it to one'
    put a/main.c 'This is no C.'
    put a/old/main.c "$(c_main '"true"')"
    gets a "$unbuilt main.c:1:*; the program is main.c"

    put a/solver.c "$(c_main '"true"')"
    put a/v1/try.c "$(c_main 'ask()')"
    put a/v1/platform.c "$(c_helper false)"
    gets a "$several solver.c, v1/try.c"
    put a/solver.c "#include <stdbool.h>
        #include \"platform.c\"
        $(c_main 'wins() ? "true" : "false"')"
    put a/platform.c 'static bool wins(void) { return true; }'
    gets a "$right"
    put a/solver.c "$(c_main 'ask()')"
    put a/rules.c "// called from main
        /* see main() */ const char *usage = \"main()\"; $broken_helper"
    gets a "$unbuilt rules.c:2:*missing*"

    # What is not needed does no harm.
    put a/main.c "#include \"part.c\"
$(c_main 'part() ? ask() : ""')"
    put a/part.c 'int part(void) { return 1; }'
    put a/old.c "$(c_helper false) int main(void) { return 0; }"
    put a/rules.c "$(c_helper true)"
    put a/spare.c 'void missing(void); void spare(void) { missing(); }'
    put a/test_rules.c "$(c_helper false)"
    put a/old/rules.c "$(c_helper false) int puts(const char *text) { return !text; }"
    gets a "$right"

    # Headers and helpers in other folders
    put a/src/main.c '#include <string.h>
        #include "rules/ask.h"
        #include "say.h"
        int main(void) { say(ask() + strlen("")); }'
    put a/headers/rules/ask.h 'const char *ask(void);'
    put a/headers/string.h '#error this hides a header of the system'
    put "a/it's mine/say.h" 'void say(const char *);'
    put "a/it's mine/say.c" 'int puts(const char *); void say(const char *text) { puts(text); }'
    put a/tests/rules.c "$(c_helper false)"
    gets a "$wrong"
    reruns false

    # The system has a search.h too.
    put a/main.c "#include <string.h>
        #include \"search.h\"
        $(c_main 'ANSWER + strlen("")')"
    put a/headers/search.h '#define ANSWER "false"'
    put a/headers/string.h '#error this hides a header of the system'
    gets a "$wrong"
    reruns false
    put a/main.c "#include \"search.h\"
        $(c_main 'ANSWER + missing')"
    put a/headers/search.h '#define ANSWER "false"'
    gets a "$unbuilt main.c:4:*missing*"
    put a/src/main.c "#include <river.h>
        #include \"search.h\"
        $(c_main 'search() + (sizeof(struct river) == 0)')"
    put a/lib/river.h '#pragma once
        struct river { int width; };'
    put a/lib/search.h '#include "river.h"
        const char *search(void);'
    put a/lib/search.c 'const char *search(void) { return "false"; }'
    gets a "$wrong"
    reruns false
    put a/src/main.c "#include \"answer.h\"
        $(c_main ANSWER)"
    put a/backup/answer.h '#define ANSWER "false"'
    put a/include/answer.h '#define ANSWER "true"'
    gets a "$right"

    # A helper that is needed, and broken or missing
    put a/main.c "$(c_main 'ask()')"
    put a/notes.c 'This is no C.'
    put a/rules.c "$broken_helper"
    put a/old/rules.c "$(c_helper true)"
    gets a "$unbuilt rules.c:1:*missing*"
    put a/main.c "$(c_main 'ask()')"
    put a/lib/rules.c 'This is no C.'
    gets a "$unbuilt rules.c:1:*"
    put a/main.c "$(c_main 'ask()')"
    put a/test_rules.c 'This is no C.'
    gets a "$unbuilt undefined reference to ?ask?"
    put a/main.c "$(c_main 'ask()')"
    put a/rules.c "$(c_helper true)"
    put a/rules2.c "$(c_helper false)"
    put a/notes.c 'This is no C.'
    gets a "$unbuilt multiple definition of ?ask?"
    put a/main.c "$(c_main 'ask()')"
    put a/notes.c 'This is no C.'
    put a/rules.c "$broken_helper"
    gets a "$unbuilt rules.c:1:*missing*"

    # This linker does not say what it misses.
    printf '#!/bin/sh\ncase $* in *" -c "*) exec cc "$@";; esac; exec cc "$@" 2>/dev/null\n' >terse
    chmod +x terse
    export CC=./terse
    put a/main.c "$(c_main 'ask()')"
    put a/notes.c 'int puts(const char *); This is no C.'
    put a/lib/rules.c "$(c_helper true)"
    gets a "$right"
    put a/main.c "$(c_main 'ask()')"
    put a/rules.c "$broken_helper"
    put a/old/rules.c "$(c_helper true)"
    gets a "$unbuilt rules.c:1:*missing*"
    unset CC
fi

if has cc && has c++; then
    put a/src/solver.cpp '#include <iostream>
        #include "level.hpp"
        int main() { std::cout << Level().verdict(); }'
    put a/include/level.hpp '#include <string>
        struct Level { std::string verdict(); };'
    put a/lib/level.cc '#include "level.hpp"
        extern "C" const char *ask(void);
        std::string Level::verdict() { return ask(); }'
    put a/lib/rules.c "$(c_helper false)"
    put a/src/level_test.cpp '#include <gtest/gtest.h>'
    gets a "$wrong"
    reruns false
    put a/main.cpp 'namespace game { int ask(int); } int main() { return game::ask(1); }'
    put a/rules.cpp 'namespace game { int ask(int) { return missing; } }'
    put a/old/rules.cpp 'namespace game { int ask(int) { return 0; } }'
    gets a "$unbuilt rules.cpp:1:*missing*"

    put a/solver.cpp '#include <cstdio>
        auto text = R"(a "b /*)"; int main() { std::puts("true"); } /* the end */'
    put a/plot.sh 'echo false'
    gets a "$right"

    # leaves_binary NAME ANSWER: an old build, in which #! follows both a NUL and a line end.
    leaves_binary() {
        printf '#include <cstdio>\nchar hidden[] = "\\0#!\\n#!"; int main() { std::puts("%s"); }' "$2" >old.cpp
        mkdir -p class/a && c++ -g -O2 old.cpp -o "class/a/$1"
        grep -aq '^#!' "class/a/$1" || fail "the compiler left #! out of the binary"
    }
    leaves_binary main false
    put a/main.cpp "$(c_main '"true"')"
    gets a "$right"
    leaves_binary platform true
    put a/src/main.cpp "$(c_main '"false"')"
    gets a "$wrong"
    leaves_binary solver true
    put a/notes 'A script starts with
#!/bin/sh'
    gets a "$right"
    put a/main '
#!/bin/sh'
    put a/solver.sh 'echo false'
    gets a "$wrong"
fi

if has javac; then
    put a/pom.xml '<project/>'
    put a/src/main/java/game/App.java "package game; public class App { $(java_main 'game.model.Platform.answer') }"
    put a/src/main/java/game/model/Platform.java 'package game.model; public class Platform { public static boolean answer; }'
    put a/src/test/java/game/AppTest.java 'package game; import org.junit.Test;'
    gets a "$wrong"
    reruns false
    put a/MazeTest.java "public class MazeTest { $(java_main 'Maze.answer') }"
    put a/Maze.java 'public class Maze { static boolean answer = true; }'
    put a/compile.sh 'javac MazeTest.java'
    gets a "$right"

    put a/Tester.java "public class Tester { $(java_main true) }"
    put a/plot.sh 'echo false'
    gets a "$right"
    put a/Tester.java "public class Tester { $(java_main false) }"
    put a/Solver.java "public class Solver { char quote = '\"'; String url = \"a://b\"; $(java_main true) }"
    gets a "$right"
    put a/Draft.java "class Main { $(java_main false) }"
    put a/Final.java "public class Final { $(java_main true) }"
    gets a "$several Draft.java, Final.java"
    put a/Solver.java "public class Solver { $(java_main 'Rules.ask()') }"
    put a/Rules.java '// called from main(String[] words)
        class Rules { static boolean ask() { return missing; } }'
    gets a "$unbuilt Rules.java:2: error: cannot find symbol"

    # finds_resource SOURCE RESOURCE NAME
    finds_resource() {
        put "a/$1" "package game; public class Main {
            $(java_main "new java.util.Scanner(Main.class.getResourceAsStream(\"$3\")).next()") }"
        put "a/$2" false
        gets a "$wrong"
        reruns false
    }
    finds_resource src/game/Main.java src/game/answer.txt answer.txt
    finds_resource src/main/java/game/Main.java src/main/resources/answer.txt /answer.txt
    finds_resource Main.java answer.txt answer.txt

    # As a course system leaves them: flat, and renamed. Queue hides a class of the library.
    put a/Main-1.java "package game; import java.util.*; import game.model.*;
        public class Main { $(java_main 'new Queue().ask(new Level())') }"
    put a/Queue-1.java 'package game; public class Queue { boolean ask(Object level) { return true; } }'
    put a/Level-2.java 'package game.model; public class Level {}'
    gets a "$right"

    # What is not needed does no harm, and what is needed is found.
    put a/src/Main.java "public class Main { $(java_main 'Rules.ask(new model.Level())') }"
    put a/src/Old.java "public class Main { $(java_main true) } class Rules {}"
    put a/src/Notes.java 'This is no Java.'
    put a/lib/Helpers.java 'class Rules { static boolean ask(Object level) { return false; } }'
    put a/lib/Level.java 'package model; public class Level {}'
    put a/old/deeper/Rules.java 'class Rules { static boolean ask(Object level) { return true; } }'
    gets a "$wrong; the program is src/Main.java"
    reruns false
    put a/Main.java "public class Main { $(java_main 'Rules.ask()') }"
    put a/Notes.java 'This is no Java.'
    put a/Rules.java 'class Rules { static boolean ask() { return missing; } }'
    gets a "$unbuilt Rules.java:1: error: cannot find symbol"
    put a/Main.java "public class Main { $(java_main missing) }"
    put a/Old.java "public class Old { $(java_main true) }"
    gets a "$unbuilt Main.java:1: error: cannot find symbol; the program is Main.java"

    # beside_draft FILE TEXT NOTE: a slip in main does not hand the marks to a draft.
    beside_draft() {
        put "a/$1.java" "public class $1 { public static void $2 { System.out.println(false); } }"
        put a/tests/Draft.java "public class Draft { $(java_main true) }"
        gets a "$3; the program is $1.java"
    }
    beside_draft Main 'main(string[] a)' "$unbuilt Main.java:1: error: cannot find symbol"
    beside_draft Main 'main String[] a)' "$unbuilt Main.java:1: error: '(' expected"
    beside_draft Solver 'main(args)' "$unbuilt Solver.java:1: error: <identifier> expected"
    put a/Main.java 'public class Main { static boolean answer = true; }'
    put a/Solver.java "public class Solver { $(java_main Main.answer) }"
    gets a "$right"
    put a/Rules.java 'class Rules {}'
    gets a '0 of 1; no class has public static void main(*); add it to one'

    # The alphabet does not choose among helpers that are equally near.
    java_rules() { echo "public class Rules { char brace = '{'; class Cell {} public static boolean answer = $1; }"; }
    clash='0 of 1; several files define the class'
    put a/Main.java "public class Main { $(java_main Rules.answer) }"
    put a/backup/Rules.java "$(java_rules false)"
    put a/lib/Rules.java "$(java_rules true)"
    gets a "$clash Rules; keep exactly one of them: backup/Rules.java, lib/Rules.java"
    put a/Main.java "public class Main { $(java_main model.Rules.answer) }"
    put a/backup/model/Old.java "package model; $(java_rules 'no Java')"
    put a/lib/model/New.java "package model; $(java_rules true)"
    gets a "$clash model.Rules; keep exactly one of them: backup/model/Old.java, lib/model/New.java"

    # The file that is named for a class wins over its copies, also for the other classes in them.
    put a/Main.java "package game; public class Main { Lane lane; $(java_main Rules.answer) }"
    put a/Rules.java "package game; class Lane {} $(java_rules true | sed "s/char brace/$(java_main 0) &/")"
    put 'a/Rules (1).java' "package game; class Lane {} $(java_rules false)"
    put a/Rules_old.java "package game; $(java_rules 'no Java')"
    gets a "$right"
    put a/Main.java "package game; import java.util.*; public class Main { $(java_main Queue.answer) }"
    put a/Queue.java 'package game; public class Queue { static boolean answer = true; }'
    put a/Queue_old.java 'package game; public class Queue { static boolean answer = false; }'
    gets a "$right"
    put a/Main.java "import model.Rules; public class Main { $(java_main Rules.answer) }"
    put 'a/Rules (1).java' "package model; $(java_rules false)"
    put a/Rules.java "package model; $(java_rules true)"
    gets a "$right"
    put a/Main.java "public class Main { $(java_main Rules.answer) }"
    put a/Rules_new.java "$(java_rules true)"
    put a/Rules_old.java "$(java_rules false)"
    gets a "$clash Rules; keep exactly one of them: Rules_new.java, Rules_old.java"

    # Neither a class of another package nor an inner class is a copy.
    for name in Rules Rules2; do
        put a/Main.java "public class Main { Cell cell; model.Level level; $(java_main Rules.answer) }"
        put a/backup/Rules.java "package backup; $(java_rules false)"
        put a/lib/$name.java "$(java_rules true)"
        put a/more/Cell.java 'class Cell {}'
        put a/more/Level.java 'package model; public class Level {}'
        put a/more/Notes.java 'package model; This is no Java.'
        gets a "$right"
    done
fi
finish_marking
