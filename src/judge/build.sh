# Compiles a submission in its copy, into the hidden folder .build, and says how to start it. The
# commands also work in the student's own folder.
# Owns: launch shown_build build_failure main_classes

launch=''        # the command that starts the program, as shell code
shown_build=''   # the command that compiles it, for a report; empty if it needs none
build_failure='' # why it cannot be started

# Prints $CC or $CXX, which may have options, as they may for make. Compilers differ in their
# default standard, so one is always named.
print_compiler() (
    compiler=${CC:-cc} standard=gnu17
    [ "$language" = c ] || compiler=${CXX:-c++} standard=gnu++20
    case " $compiler " in
    *" -std="* | *" --std"* | *" -ansi "* | *[/\ ]c[0-9][0-9]" "*) printf '%s' "$compiler" ;;
    *) printf '%s' "$compiler -std=$standard" ;;
    esac
)

# The compiler runs in the copy, where a relative path would not lead to it.
print_compiler_for_copy() (
    compiler=$(print_compiler)
    case ${compiler%% *} in
    /*) ;;
    */*) [ ! -f "${compiler%% *}" ] || printf '%s/' "$(print_quoted "$PWD")" ;;
    esac
    printf '%s' "$compiler"
)

# A student has the usual compiler, and none of the teacher's paths.
print_compiler_for_student() (
    if [ "$language" = c ]; then printf cc; else printf c++; fi
    set -f
    for word in $(print_compiler); do
        case $word in
        */*) ;;
        -std=* | --std=* | -ansi | -pedantic* | -[DfW]?*) printf ' %s' "$word" ;;
        esac
    done
)

# print_c_build COMPILER. With -x, the compiler need not know the suffix.
print_c_build() (
    printf 'mkdir -p .build && %s -O2' "$1"
    list_source_folders | while IFS= read -r folder; do
        [ ! -d "$copy/$folder/include" ] || printf ' -I %s' "$(print_quoted "$folder/include")"
    done
    printf ' -x %s%s -o .build/solver -lm' "$language" "$(print_source_words as_path)"
)

# The limits are only there so that a compiler that runs away cannot stop the marking.
set_compiler_limits() {
    if [ "$memory" -gt 2048 ]; then set_limits 300 "$memory" 1024; else set_limits 300 2048 1024; fi
}

# Runs shell code that builds. Fails, and sets $build_failure, if the code does.
run_build() {
    set_compiler_limits
    run_command /dev/null sh -c "export LC_ALL=C TMPDIR=\"\$PWD\"; $1"
    if [ "$exceeded" != none ] || $is_late; then
        build_failure="it does not compile: the compiler was stopped for taking too much time or room"
    elif [ "$status" -ne 0 ]; then
        # A compiler that ran out of room has removed its files, so only its message tells.
        if LC_ALL=C grep -aq 'No space left on device' "$run.err"; then no_room; fi
        build_failure=$(print_error_message guess)
        build_failure="it does not compile: ${build_failure:-the compiler ended with status $status}"
    else
        build_failure=''
    fi
    [ -z "$build_failure" ]
}

compile() { run_build "exec >&2; rm -rf .build; $1"; }

build_c() {
    shown_build=$(print_c_build "$(print_compiler_for_student)")
    launch=.build/solver
    compile "$(print_c_build "$(print_compiler_for_copy)")"
}

compile_java() {
    shown_build=$(print_java_build)
    compile "$shown_build"
}

build_java() {
    forget_wanted_names
    compile_java || { take_wanted_names && compile_java; } || return
    run_build "$(print_javap_command)" || return
    main_classes=$(list_main_classes <"$run.out")
    case $main_classes in
    '') build_failure="no class has public static void main(String[] args); add it to one" ;;
    *"$newline"*)
        main_classes=$(printf '%s\n' "$main_classes" | LC_ALL=C tr '\n' ' ')
        build_failure="several classes have main; call the one to run Main: ${main_classes% }"
        ;;
    *) launch="$in_utf8 $(print_command java -cp .build "$main_classes")" ;;
    esac
    [ -z "$build_failure" ]
}

# Node tells the kind of a module by a suffix in lower case, so any other gets a hidden twin.
print_node_path() (
    suffix=$(printf '%s\n' "${program##*.}" | LC_ALL=C tr '[:upper:]' '[:lower:]')
    if [ "$suffix" = "${program##*.}" ]; then
        as_path "$program"
    else
        as_path "${program%"${program##*/}"}.solver.$suffix"
    fi
)

build_node() {
    set -- "$(as_path "$program")" "$(print_node_path)"
    launch=$(print_command node "$2")
    [ "$1" != "$2" ] || return 0
    shown_build=$(print_command cp "$1" "$2")
    compile "$shown_build"
}

# Fails, and sets $build_failure, if the program cannot be started.
build_program() {
    shown_build='' build_failure=''
    case $language in
    c | c++) build_c ;;
    java) build_java ;;
    node) build_node ;;
    executable)
        # An upload or an archive often loses the permission to execute.
        chmod u+x "$copy/$program" || trouble "cannot make '$copy/$program' executable"
        launch=$(print_quoted "./$program")
        ;;
    *) launch=$(print_command "$language" "$(as_path "$program")") ;;
    esac
}
