# Builds C and C++. Each file is compiled alone, and its symbols show whether it has main, and
# whether the program needs it.
# Owns: objects blamed reach helper_distance helper_number helper_language helper_path linker
#   linked object_files missing_symbols

objects='' # the numbers of the program and of the helpers that it needs
blamed=''  # the step that is the reason why the program was not linked

# print_compiler LANGUAGE: $CC or $CXX, which may have options, as they may for make. Compilers
# differ in their default standard, so one is always named. GCC 9 knows C++20 only as 2a.
print_compiler() (
    compiler=${CC:-cc} standard=gnu17
    [ "$1" = c ] || compiler=${CXX:-c++} standard=gnu++2a
    case " $compiler " in
    *" -std="* | *" --std"* | *" -ansi "* | *[/\ ]c[0-9][0-9]" "*) ;;
    *) compiler="$compiler -std=$standard" ;;
    esac
    # The warnings are for the student to read, and must cost no marks.
    case $compiler in
    *-Werror* | *-Wall*) printf '%s -O2' "$compiler" ;;
    *) printf '%s -Wall -O2' "$compiler" ;;
    esac
)

# The compiler runs in the copy, where a relative path would not lead to it.
print_compiler_for_copy() (
    compiler=$(print_compiler "$1")
    case ${compiler%% *} in
    /*) ;;
    */*) [ ! -f "${compiler%% *}" ] || printf '%s/' "$(print_quoted "$PWD")" ;;
    esac
    printf '%s' "$compiler"
)

# A student has the usual compiler, and none of the teacher's paths.
print_compiler_for_student() (
    if [ "$1" = c ]; then printf cc; else printf c++; fi
    set -f
    for word in $(print_compiler "$1"); do
        case $word in
        */*) ;;
        -std=* | --std=* | -ansi | -pedantic* | -[DfOW]?*) printf ' %s' "$word" ;;
        esac
    done
)

# run_compiler STEP LANGUAGE ARGUMENTS [CODE], where CODE runs if the compiler succeeds.
run_compiler() {
    run_step "$1" "$(print_compiler_for_student "$2") $3" \
        "$(print_compiler_for_copy "$2") $3 >&2${4:+ && $4}"
}

# print_include_options NUMBER PATH OPTION. A folder called include, beside the source or above it,
# gets -I. Every other folder with headers gets the option, the nearest first.
print_include_options() (
    {
        list_folders_above "$2" | while IFS= read -r folder; do
            [ ! -d "$copy/$folder/include" ] || printf '%s\n' "-I $folder/include"
        done
        list_nearest "$1" header | while read -r _ _ _ header; do
            list_folders_above "$header"
        done | LC_ALL=C sed "s/^/$3 /"
    } | LC_ALL=C awk '!is_named[substr($0, length($1) + 2)]++' | while IFS= read -r option; do
        printf '%s %s ' "${option%% *}" "$(print_source "${option#* }")"
    done
)

# compile_with_headers NUMBER LANGUAGE PATH OPTION. With -x, the compiler need not know the suffix.
compile_with_headers() {
    run_compiler "$1" "$2" \
        "$(print_include_options "$1" "$3" "$4")-c -x $2 $(print_source "$3") -o .build/$1.o" \
        "nm -P -g .build/$1.o"
}

# compile_object NUMBER LANGUAGE PATH. The system's headers come first, so that none is hidden. If
# that fails, #include "search.h" may have meant the student's own header of that name.
compile_object() {
    if ! has_run "$1"; then
        require_tools "$2" "$submission"
        compile_with_headers "$@" -idirafter
        if [ "$outcome" = failed ] && mentions "$copy/$3" 'include *"'; then
            compile_with_headers "$@" -iquote
        fi
    fi
    ! has_failed "$1"
}

# On macOS, each symbol starts with an underscore.
object_has_main() { LC_ALL=C grep -aq '^_\{0,1\}main [^U]' "$scratch/steps/$1.out"; }

# Reads lines of a distance and a number, the program's first, and prints the numbers that the
# program needs. For each symbol it takes the nearest helper that defines it. If several are as near
# it takes them all, so that the linker names the clash.
list_needed_objects() {
    MAZESOLVE_STEPS=$scratch/steps LC_ALL=C awk '
        function take(object,    count, symbols, i) {
            if (is_taken[object]++) return
            printf "%s ", object
            for (i = split(defines[object], symbols, " "); i > 0; i--) is_defined[symbols[i]] = 1
            count = split(uses[object], symbols, " ")
            for (i = 1; i <= count; i++) wanted[++wanted_count] = symbols[i]
        }
        # A symbol with one helper goes first, since that helper may settle the other symbols.
        function find_next_helpers(    i, helpers, tied) {
            for (i = 1; i <= wanted_count; i++) {
                helpers = is_defined[wanted[i]] ? "" : nearest[wanted[i]]
                if (helpers ~ /^ [0-9]+$/) return helpers
                if (tied == "") tied = helpers
            }
            return tied
        }
        {
            file = ENVIRON["MAZESOLVE_STEPS"] "/" $2 ".out"
            while ((getline line <file) > 0) {
                split(line, fields, " ")
                if (fields[2] == "U") uses[$2] = uses[$2] " " fields[1]
                else if (fields[2] !~ /[vw]/) defines[$2] = defines[$2] " " fields[1]
            }
            close(file)
            if (NR == 1) take($2)
            for (i = split(defines[$2], symbols, " "); i > 0; i--) {
                if (!(symbols[i] in distance)) distance[symbols[i]] = $1
                if (distance[symbols[i]] == $1) nearest[symbols[i]] = nearest[symbols[i]] " " $2
            }
        }
        END {
            while ((count = split(find_next_helpers(), helpers, " ")) > 0)
                for (i = 1; i <= count; i++) take(helpers[i])
        }'
}

# Compiles the helpers that are within reach, and sets $objects. A file with main is no helper.
find_objects() {
    echo "0 $program_number" >"$scratch/objects" || no_room
    while read -r helper_distance helper_number helper_language helper_path; do
        [ "$helper_distance" -le "$reach" ] || break
        compile_object "$helper_number" "$helper_language" "$helper_path" || continue
        ! object_has_main "$helper_number" || continue
        echo "$helper_distance $helper_number" >>"$scratch/objects" || no_room
    done <"$scratch/helpers"
    objects=$(list_needed_objects <"$scratch/objects")
}

# One object of C++ needs the compiler of C++, for its library.
link_objects() {
    linker=c object_files=''
    for linked in $objects; do
        object_files="$object_files.build/$linked.o "
        if LC_ALL=C grep -aq "^$linked [0-9]* c++ " "$scratch/sources"; then linker=c++; fi
    done
    run_compiler link "$linker" "$object_files-o .build/solver -lm"
}

# Prints the names that the linker of GNU, LLVM or Apple missed, as a pattern for mentions.
print_missing_symbols() {
    print_errors | LC_ALL=C awk '
        sub(/.*undefined (reference to .|symbol: )/, "") || sub(/^ *"_?/, "") {
            sub(/[(<"\047[].*/, "")
            sub(/.*[^A-Za-z0-9_]/, "")
            if ($0 == "" || is_listed[$0]++) next
            printf "%s%s([^A-Za-z0-9_]|$)", (count++ ? "|" : ""), $0
        }'
}

# print_broken_helper DISTANCE PATTERN: the nearest helper that did not compile, has no main, and
# mentions the pattern.
print_broken_helper() (
    while read -r distance step _ path; do
        [ "$distance" -le "$1" ] || break
        if has_failed "$step" && mentions "$copy/$path" "$2" && ! may_define_main "$copy/$path"; then
            echo "$step"
            break
        fi
    done <"$scratch/helpers"
)

# Looks beside the program, then in the other folders, and then among the tests. It looks no further
# if a missing name may be in a helper that did not compile. Fails, and sets $blamed.
link_program() {
    list_nearest "$program_number" 'c c++' >"$scratch/helpers" || no_room
    for reach in 0 999 9999; do
        find_objects
        link_objects && return
        missing_symbols=$(print_missing_symbols)
        [ -n "$missing_symbols" ] || break
        blamed=$(print_broken_helper "$reach" "$missing_symbols")
        [ -z "$blamed" ] || return 1
    done
    # A helper may be so broken that it does not even have the name.
    blamed=${missing_symbols:+$(print_broken_helper 999 .)}
    blamed=${blamed:-link}
    return 1
}
