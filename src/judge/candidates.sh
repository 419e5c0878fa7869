# Decides whether a file can be the program. No other part reads a file to tell that.
# Owns: nothing
#
# The compiler says whether a source of C, C++ or Java has main, and starts_as judges a file with no
# known suffix. Both are slow, so one grep first leaves out the files that are sure to fail.

needs_compiler() { case $1 in c | c++ | java) ;; *) return 1 ;; esac }

has_main_in_text() { mentions "$1" 'main *\('; }

# list_with_word_main LANGUAGES [PATTERN], where the pattern is for what follows the word. UTF-16 has a NUL
# after each letter.
list_with_word_main() {
    [ $# -eq 2 ] || set -- "$1" '([^A-Za-z]|$)'
    list_sources "$1" | with_content -aE "(^|[^A-Za-z])m.?a.?i.?n$2"
}

has_header_with_main() { list_sources 'c|c\+\+' >/dev/null && list_with_word_main header | grep -aq ''; }

# Only a function can be started. On macOS, each symbol starts with an underscore.
object_has_main() { LC_ALL=C grep -aq '^_\{0,1\}main [TW]' "$scratch/steps/$1.out"; }

# Writes the first bytes of a script, and of a script or a binary of Linux, macOS or Windows, as
# patterns. A shell would take any other executable file for its own code, even a README.
write_first_bytes() {
    echo '^#!' >"$scratch/script.starts" || no_room
    printf '^#!\n^\177ELF\n^[\316\317]\372\355\376\n^\312\376\272\276\n^MZ[\220Px]\n' \
        >"$scratch/executable.starts" || no_room
}

# starts_as script|executable FILE. Grep alone would also look after each line end and each NUL.
starts_as() {
    case $2 in
    *.class | *.o) return 1 ;; # these start as some binaries do
    esac
    [ -f "$2" ] && head -c 4 <"$2" | LC_ALL=C tr '\000\n' '  ' | LC_ALL=C grep -aqf "$scratch/$1.starts"
}

# Beside source files, a binary or a script is far more likely their product or a tool, so only a
# script that has the program's name will do.
list_executables() (
    if LC_ALL=C grep -aEqv '^(unknown|archive|header) ' "$scratch/files"; then
        LC_ALL=C grep -aEi "^unknown .*/(main|$kind)\$" "$scratch/files" | while read -r _ path; do
            ! starts_as script "$copy/$path" || printf '%s\n' "$path"
        done
    else
        LC_ALL=C grep -a '^unknown ' "$scratch/files" | with_content -af "$scratch/executable.starts"
    fi | LC_ALL=C sed 's/^/executable /'
)

# Lists in $scratch/candidates the sources that are worth a closer look. In C and C++, main may come from
# an included file: from a header into any source, or from another source into one with the puzzle's name.
# Java has no macros, so "the main loop" or "package main;" is no reason to start the slow javac.
find_candidates() {
    {
        list_with_word_main java '[^A-Za-z.;]*([(/]|$)'
        if has_header_with_main; then
            list_sources 'c|c\+\+'
        else
            list_with_word_main 'c|c\+\+'
            list_sources 'c|c\+\+' | LC_ALL=C grep -ai "/${kind}[.][^./]*\$"
        fi
    } | LC_ALL=C awk '
        { path = substr($0, index($0, "./")) }
        !is_list { is_picked[path]; next }
        $4 != "header" && ($4 !~ /^(c|c\+\+|java)$/ || $3 == "main" || path in is_picked)
        ' - is_list=1 "$scratch/sources" >"$scratch/candidates" || no_room
}

# require_compiler ROLE LANGUAGE PATH. No mark may depend on a missing compiler, so the judge goes on
# without one only if the word main is nowhere in the code.
require_compiler() {
    if ! needs_compiler "$2" || tools_work "$2"; then return; fi
    if [ "$1" = main ] || mentions "$3" 'main[^A-Za-z0-9_]' || has_header_with_main; then
        require_tools "$2" "$submission"
    fi
}

# compiles NUMBER LANGUAGE PATH
compiles() {
    tools_work "$2" || return
    if [ "$2" = java ]; then compile_java "$1" "$3"; else compile_object "$@"; fi
}

# defines_main NUMBER LANGUAGE PATH: for the source that was just compiled.
defines_main() { if [ "$2" = java ]; then find_main_classes "$1" "$3"; else object_has_main "$1"; fi; }

# can_be_program NUMBER ROLE LANGUAGE PATH. A source that does not compile keeps its place if it seems
# meant to have main, so that a draft is never marked in place of a typo.
can_be_program() {
    if ! needs_compiler "$3"; then
        [ "$3" != executable ] || starts_as executable "$copy/$4"
    elif compiles "$1" "$3" "$4"; then
        defines_main "$1" "$3" "$4"
    else
        [ "$2" = main ] || has_main_in_text "$4"
    fi
}
