# Builds C and C++. Each file is compiled alone, and its symbols show whether it has main, and
# whether the program needs it.
# Owns: objects blamed reach helper_group helper_distance helper_number helper_language helper_path
#   linker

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

# run_compiler STEP LANGUAGE ARGUMENTS [CODE]. Each argument follows a space. CODE runs after a success.
run_compiler() {
    run_step "$1" "$(print_compiler_for_student "$2")$3" \
        "$(print_compiler_for_copy "$2")$3 >&2${4:+ && $4}"
}

# For #include <river.h>, the student's headers must come after the system's. A compiler drops the
# -iquote of a folder that also has -idirafter, so that option gets folders of links.
link_headers() {
    start_steps
    list_sources header | LC_ALL=C sed 's|.*/||; s|$|>|' >"$scratch/steps/header_names" || no_room
    list_sources 'c|c\+\+|header' | with_content -aFf "$scratch/steps/header_names" | grep -aq '' || return 0
    run_step headers "$(print_copying header .build/headers 'ln -sf "$PWD/$f"')"
}

# print_include_options NUMBER PATH. A folder called include comes first, and then the nearest.
print_include_options() {
    {
        list_folders_called include "$2" | LC_ALL=C awk '{ print "-iquote\n" $0 "\n-I\n" $0 }'
        list_nearest "$1" header | list_folders | LC_ALL=C awk -v links="$(has_run headers && echo 1)" '
            { print "-iquote\n" $0 }
            links { print "-idirafter\n.build/headers" substr($0, 2) }'
    } | as_words
}

# compile_object NUMBER LANGUAGE PATH. With -x, the compiler need not know the suffix.
compile_object() {
    if ! has_run "$1"; then
        require_tools "$2" "$submission"
        [ -e "$scratch/steps/header_names" ] || link_headers
        run_compiler "$1" "$2" \
            "$(print_include_options "$1" "$3") -c -x $2 $(print_source "$3") -o .build/$1.o" \
            "nm -P -g .build/$1.o"
    fi
    ! has_failed "$1"
}

# Reads the lines of list_nearest, the program's first. For each symbol that the program needs, it
# takes the nearest helper that defines it. If several are as near it takes them all, so that the
# linker names the clash. It prints `object NUMBER LANGUAGE`, `clash`, and for each symbol either
# `GROUP SYMBOL` or `missing SYMBOL`. The library's symbols count as missing.
resolve_symbols() {
    MAZESOLVE_STEPS=$scratch/steps LC_ALL=C awk '
        function take(object,    count, symbols, i) {
            if (is_taken[object]++) return
            print "object", object, language[object]
            for (i = split(defines[object], symbols, " "); i > 0; i--) {
                if (found_in[symbols[i]] != "" && symbols[i] in is_unique) print "clash"
                found_in[symbols[i]] = group[object]
            }
            count = split(uses[object], symbols, " ")
            for (i = 1; i <= count; i++) if (!is_wanted[symbols[i]]++) wanted[++wanted_count] = symbols[i]
        }
        # A symbol with one helper goes first, since that helper may settle the other symbols.
        function find_next_helpers(    i, helpers, tied) {
            for (i = 1; i <= wanted_count; i++) {
                helpers = found_in[wanted[i]] != "" ? "" : nearest[wanted[i]]
                if (helpers ~ /^ [0-9]+$/) return helpers
                if (tied == "") tied = helpers
            }
            return tied
        }
        {
            group[$3] = $1; language[$3] = $4
            file = ENVIRON["MAZESOLVE_STEPS"] "/" $3 ".out"
            while ((getline line <file) > 0) {
                split(line, fields, " ")
                if (fields[2] == "U") uses[$3] = uses[$3] " " fields[1]
                else if (fields[2] !~ /[vw]/) defines[$3] = defines[$3] " " fields[1]
                if (fields[2] ~ /[BDRT]/ && fields[1] !~ /^__Z/) is_unique[fields[1]] # macOS hides what is weak
            }
            close(file)
            if (NR == 1) take($3)
            for (i = split(defines[$3], symbols, " "); i > 0; i--) {
                if (!(symbols[i] in place)) place[symbols[i]] = $1 " " $2
                if (place[symbols[i]] == $1 " " $2) nearest[symbols[i]] = nearest[symbols[i]] " " $3
            }
        }
        END {
            while ((count = split(find_next_helpers(), helpers, " ")) > 0)
                for (i = 1; i <= count; i++) take(helpers[i])
            for (symbol in is_wanted) print (found_in[symbol] != "" ? found_in[symbol] : "missing"), symbol
        }'
}

# Compiles the helpers that are within reach, and sets $objects. A file with main is no helper.
find_objects() {
    echo "0 0 $program_number $language" >"$scratch/objects" || no_room
    while read -r helper_group helper_distance helper_number helper_language helper_path; do
        [ "$helper_group" -le "$reach" ] || break
        compile_object "$helper_number" "$helper_language" "$helper_path" || continue
        ! object_has_main "$helper_number" || continue
        echo "$helper_group $helper_distance $helper_number $helper_language" >>"$scratch/objects" || no_room
    done <"$scratch/helpers"
    resolve_symbols <"$scratch/objects" >"$scratch/symbols" || no_room
    objects=$(LC_ALL=C awk '$1 == "object" { print $2 }' "$scratch/symbols")
}

# One object of C++ needs the compiler of C++, for its library.
link_objects() {
    if LC_ALL=C grep -aq '^object .* c++$' "$scratch/symbols"; then linker=c++; else linker=c; fi
    # shellcheck disable=SC2086 # one word for each object
    run_compiler link "$linker" "$(printf ' .build/%s.o' $objects) -o .build/solver -lm"
}

# print_names GROUP: a pattern for the names in the symbols of that group. In a symbol of C++, each
# name follows its length.
print_names() {
    LC_ALL=C awk -v group="$1" '
        $1 != group { next }
        sub(/^_?_Z[A-Z]*/, "", $2) {
            for (rest = $2; match(rest, /^[0-9]+/); rest = substr(rest, RLENGTH + size + 1)) {
                size = substr(rest, 1, RLENGTH)
                print substr(rest, RLENGTH + 1, size)
            }
            next
        }
        $2 ~ /^[A-Za-z0-9_]+$/ { sub(/^_*/, "_*", $2); print $2 }' "$scratch/symbols" | paste -s -d '|' -
}

# print_broken_helper PATTERN: the nearest helper in a group before $reach that did not compile, has
# no main, and mentions the pattern.
print_broken_helper() (
    while read -r group _ step _ path; do
        if [ "$group" -ge "$reach" ] || [ -z "$1" ]; then break; fi
        if has_failed "$step" && mentions "$path" "($1)[^A-Za-z0-9_]" && ! has_main_in_text "$path"; then
            echo "$step"
            break
        fi
    done <"$scratch/helpers"
)

# Fails, and sets $blamed. A helper that does not compile is not replaced by one in a later group,
# which may be its old version. It may also be so broken that it lacks the name that is missing.
link_program() {
    list_nearest "$program_number" 'c c++' >"$scratch/helpers" || no_room
    for reach in $beside $elsewhere $among_tests; do
        find_objects
        link_objects || continue
        blamed=$(print_broken_helper "$(print_names "$reach")")
        [ -z "$blamed" ]
        return
    done
    blamed=$(print_broken_helper "$(print_names missing)")
    blamed=${blamed:-$(print_broken_helper '.*')}
    if [ -z "$blamed" ] || grep -q '^clash' "$scratch/symbols"; then blamed='link'; fi
    return 1
}
