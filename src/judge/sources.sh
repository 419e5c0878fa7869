# Lists the source files in the copy, in the order in which they could be the program.
# Owns: nothing
#
# Each line of $scratch/sources is NUMBER RANK ROLE LANGUAGE ./PATH. Files that the manual's rules do
# not tell apart have the same rank. The role is main, test or other. A file that may run as it is has
# the language `executable`.

# list_files FOLDER: the files that a student wrote, and not those that tools add, each after its language.
# Of a Python environment only the parts are left out, since students keep their own files in its top.
list_files() (
    CDPATH='' cd "$1" 2>/dev/null || exit
    is_in_environment='cd "$0/.." && ls -d pyvenv.cfg conda-meta */activate_this.py | grep -q .'
    find . \( -name '.?*' -o -name "*$newline*" -o -name __MACOSX -o -name __pycache__ \
        -o -name node_modules -o -name site-packages -o -name CMakeFiles -o -name _deps \
        -o -name htmlcov -o -name lcov-report -o -name module-info.java \) -prune \
        -o \( -iname bin -o -iname scripts -o -iname lib -o -iname lib64 -o -iname library \
        -o -iname include -o -iname share -o -iname tools \) -exec sh -c "$is_in_environment" {} \; -prune \
        -o \( -type f -o -type l -exec test -f {} \; \) -print 2>/dev/null | add_languages
)

# with_content GREP_ARGUMENT...: reads lines that end in a path, and prints the paths of the files
# that match. One grep reads them all, since a folder may have thousands.
with_content() (
    cd "$copy" || exit
    LC_ALL=C sed 's/^[^.]*//' | LC_ALL=C tr '\n' '\000' | LC_ALL=C xargs -0 grep -l "$@" /dev/null
) 2>/dev/null

# Reads lines of a language and a path. Before each it puts the six columns that order the files,
# in each of which the lower number wins, and the role.
add_columns() {
    LC_ALL=C awk -v kind="$kind" '
        function is_test_name(stem) {
            return stem ~ /^([Uu]nit_?)?[Tt]ests?([^a-z]|$)|(Tests?|TestCase|[a-z]IT)$/ ||
                tolower(stem) ~ /^tests?([^a-z]|$)|[-_.](unit)?(test|spec)s?$/
        }
        function is_tool_name(stem, language) {
            return stem ~ /^(conf|conftest|noxfile|setup|__init__)$|\.config$/ ||
                (language == "sh" && tolower(stem) ~ /^(build|clean|compile|install|make|run)$/)
        }
        {
            name = folder = substr($0, length($1) + 2)
            depth = gsub(/[^\/]*\//, "", name)
            folder = tolower(substr(folder, 1, length(folder) - length(name)))
            stem = name
            sub(/\.[^.]*$/, "", stem)
            is_compiled = $1 ~ /^(c|c\+\+|java)$/

            in_test_folder = folder ~ /\/((unit[-_]?)?tests?|__tests__|specs?|coverage|build\/lib)\//
            is_test = is_test_name(stem) || (!is_compiled && is_tool_name(stem, $1))
            name_order = name == "__main__.py" ? 1 : tolower(stem) == "main" ? 2 : tolower(stem) == kind ? 3 : 0
            sort_order = name_order ? 1 : is_compiled ? 2 : 3
            is_tester = !is_test && tolower(stem) ~ /^(unit_?)?test/

            role = name_order == 2 ? "main" : "other"
            if (in_test_folder || is_test || is_tester) role = "test"
            print in_test_folder, is_test, sort_order, (name_order ? depth : 0), name_order, is_tester, role, $0
        }'
}

find_sources() {
    if [ -z "$lone_file" ]; then list_files "$copy"; else printf './%s\n' "$lone_file" | add_languages; fi \
        >"$scratch/files" || no_room
    { LC_ALL=C grep -aEv '^(unknown|archive) ' "$scratch/files"; list_executables; } | add_columns |
        LC_ALL=C sort -k 1,1n -k 2,2n -k 3,3n -k 4,4n -k 5,5n -k 6,6n -k 9 | LC_ALL=C awk '
            { columns = $1 " " $2 " " $3 " " $4 " " $5 " " $6 }
            columns != last_columns { rank++; last_columns = columns }
            { print NR, rank, substr($0, length(columns) + 2) }' >"$scratch/sources" || no_room
}

# list_sources LANGUAGES: the lines of the list that match, as in 'c|java'.
list_sources() { LC_ALL=C grep -aE "^[0-9 ]+[a-z]+ ($1) " "$scratch/sources"; }

# Prints the path of a source as a word of a command, without the ./ where it can.
print_source() { print_quoted "$(as_path "${1#./}")"; }

# Prints a file of C, C++ or Java on one line, without its comments and strings. A quote or a brace
# that is a character constant goes too.
print_code() {
    LC_ALL=C tr -d '\000\001' <"$copy/$1" | LC_ALL=C awk -v RS='\001' '
        BEGIN {
            comment = "//[^\r\n]*|/[*][^*]*[*]+([^*/][^*]*[*]+)*/"
            string = "\"([^\"\\\\\n]|\\\\.)*\""
            raw_string = "[^A-Za-z0-9_\"](u8|[uUL])?R\"[(]([^)]|[)]+[^)\"])*[)]+\""
            text_block = "\"\"\"[ \t\r]*\n(\"?\"?([^\"\\\\]|\\\\.))*\"\"\""
            character = "\047\\\\?[\"{}]\047"
        }
        { gsub(comment "|" string "|" raw_string "|" text_block "|" character "|[\t\r\n]", " "); print }'
}

# mentions PATH PATTERN. Comments and strings do not count.
mentions() { print_code "$1" | LC_ALL=C grep -aEq "(^|[^A-Za-z0-9_.])($2)"; }
