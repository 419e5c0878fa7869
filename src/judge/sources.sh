# Lists the source files of a submission, in the order in which they could be the program.
# Owns: unnamed_rank test_rank
#
# Each line of the list is NUMBER RANK LANGUAGE ./PATH, and the lowest rank comes first. A file that
# runs as it is has the language `executable`.

unnamed_rank=100000 # the lowest of a file that is called neither main nor for the puzzle
test_rank=1000000   # the lowest of a test

# Reads paths, and drops those in the folders that make up a Python environment. Its top folder
# stays, since students keep their own files there.
without_python_environments() {
    LC_ALL=C awk '
        { paths[NR] = $0 }
        sub(/\/(pyvenv\.cfg|conda-meta\/.*|(bin|Scripts)\/activate_this\.py)$/, "/") { tops[$0] }
        END {
            for (i = 1; i <= NR; i++) {
                is_kept = 1
                for (top in tops) {
                    rest = index(paths[i], top) == 1 ? tolower(substr(paths[i], length(top) + 1)) : ""
                    if (rest ~ /^(bin|scripts|lib|lib64|library|include|share|tools)\//) is_kept = 0
                }
                if (is_kept) print paths[i]
            }
        }'
}

# Lists the files that a student wrote, and not those that tools add, each after its language.
list_files() (
    CDPATH='' cd "$1" || exit
    find . \( -name '.?*' -o -name __MACOSX -o -name __pycache__ -o -name node_modules \
        -o -name site-packages -o -name CMakeFiles -o -name _deps -o -name htmlcov \
        -o -name lcov-report -o -name module-info.java \) -prune \
        -o \( -type f -o -type l \) -print 2>/dev/null | without_python_environments | add_languages
)

# list_executables FOLDER FILES. Beside source files, a binary or a script is far more likely their
# product or a tool, so only a script that has the program's name will do.
list_executables() (
    if printf '%s\n' "$2" | LC_ALL=C grep -aEqv '^(unknown|archive|header) '; then
        names="/(main|$kind)\$" start='^#!'
    else
        names='' start=''
    fi
    printf '%s\n' "$2" | LC_ALL=C grep -aEi "^unknown .*$names" | while read -r _ path; do
        if runs_as_it_is "$1/$path" && first_line_matches "$1/$path" "$start"; then
            printf 'executable %s\n' "$path"
        fi
    done
)

# Reads lines of a language and a path, and puts a rank before each.
add_ranks() {
    LC_ALL=C awk -v kind="$kind" -v unnamed="$unnamed_rank" -v test="$test_rank" '
        # The files that configure a tool are passed over as tests are.
        function has_test_name(stem) {
            return stem ~ /(Tests?|TestCase|[a-z]IT)$/ ||
                tolower(stem) ~ /^(unit_?)?test|[-_.](unit)?(test|spec)s?$/ ||
                stem ~ /^(conf|conftest|noxfile|setup|__init__)$|\.config$/
        }
        # Reports of coverage, and the copy that pip makes in build/lib, are passed over likewise.
        function is_in_test_folder(folder) {
            return tolower(folder) ~ /\/((unit[-_]?)?tests?|__tests__|specs?|coverage|build\/lib)\//
        }
        {
            lines[NR] = $0
            language = languages[NR] = $1
            folder = name = substr($0, length(language) + 2)
            depths[NR] = gsub(/[^\/]*\//, "", name)
            folder = folders[NR] = substr(folder, 1, length(folder) - length(name))
            if (name == "__main__.py" && folder != "./") is_package[folder] = 1
            sub(/\.[^.]*$/, "", name)
            offsets[NR] = test * (has_test_name(name) + 2 * is_in_test_folder(folder))
            name = tolower(name)
            orders[NR] = name == "main" ? 1 : name == kind ? 2 : name == "__main__" ? 3 : 0
            if (orders[NR]) has_named_file[language, folder] = 1
            is_build_script[NR] = language == "sh" && name ~ /^(build|clean|compile|install|make|run)$/
        }
        END {
            for (i = 1; i <= NR; i++) {
                language = languages[i]
                is_compiled = language ~ /^(c|c\+\+|java)$/
                # The other files of a package come after its __main__.py.
                if (language == "python3" && is_package[folders[i]] && orders[i] ~ /[12]/) orders[i] += 3
                named_rank = 10 * depths[i] + orders[i]

                if (language == "header") rank = 6 * unnamed
                else if (language == "executable") rank = 4 * unnamed + (orders[i] ? named_rank : unnamed)
                else if (orders[i]) rank = named_rank
                # Where frog.c or Frog.java is only a helper, the program most likely stands beside it.
                else if (is_compiled) rank = has_named_file[language, folders[i]] ? unnamed : 2 * unnamed
                # A script that builds test.c or MazeTest.java must come after that file.
                else if (is_build_script[i]) rank = test + 2 * unnamed + 1
                else rank = 3 * unnamed
                printf "%d %s\n", rank + offsets[i], lines[i]
            }
        }'
}

list_sources_in_folder() (
    files=$(list_files "$1")
    {
        printf '%s\n' "$files" | LC_ALL=C grep -aEv '^(unknown |archive |$)'
        list_executables "$1" "$files"
    } | add_ranks | LC_ALL=C sort -k 1,1n -k 3 | LC_ALL=C awk '{ print NR, $0 }'
)

list_lone_source() (
    language=$(print_language "$1")
    case $language in
    archive) exit ;;
    unknown | header) runs_as_it_is "$1" && language=executable || exit 0 ;;
    esac
    name=${1##*/}
    printf '1 0 %s ./%s\n' "$language" "${name##*"$newline"}"
)

# Writes the list for a submission. Fails if none of its files could be the program.
find_sources() {
    if [ -d "$1" ]; then
        list_sources_in_folder "$(as_path "$1")"
    else
        list_lone_source "$1"
    fi >"$scratch/sources" || no_room
    LC_ALL=C grep -aqv '^[0-9 ]*header ' "$scratch/sources"
}

# list_nearest NUMBER LANGUAGES: prints DISTANCE NUMBER LANGUAGE ./PATH for each other source in one
# of the languages. Each folder on the way counts 2, another language 1, and being a test 1000.
list_nearest() {
    LC_ALL=C awk -v from="$1" -v wanted=" $2 " -v test="$test_rank" '
        { depth = split(substr($0, index($0, "./")), names, "/") }
        FNR == NR && $1 == from {
            for (i in names) from_names[i] = names[i] ""
            from_depth = depth
            from_language = $3
            next_test_rank = $2 - $2 % test + test
        }
        FNR < NR && $1 != from && index(wanted, " " $3 " ") {
            for (i = 1; i < depth && i < from_depth && names[i] == from_names[i]; ) i++
            distance = 2 * (depth + from_depth - 2 * i) + ($3 != from_language)
            print distance + 1000 * ($2 >= next_test_rank), $1, $3, substr($0, index($0, "./"))
        }' "$scratch/sources" "$scratch/sources" | LC_ALL=C sort -k 1,1n -k 2,2n
}

# Prints the path of a source as a word of a command, without the ./ where it can.
print_source() { print_quoted "$(as_path "${1#./}")"; }

# Lists the folder of a source, and each folder above it.
list_folders_above() (
    while [ "${1%/*}" != "$1" ]; do
        set -- "${1%/*}"
        printf '%s\n' "$1"
    done
)

# mentions FILE PATTERN. This is all that can be known of a file that does not compile.
mentions() { LC_ALL=C tr -d '\000' <"$1" | LC_ALL=C grep -aEq "(^|[^A-Za-z0-9_])($2)"; }

may_define_main() { mentions "$1" 'main[[:space:]]*(\(|$)'; }
