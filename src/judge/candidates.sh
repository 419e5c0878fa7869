# Decides whether a file can be the program. No other part reads a file to tell that.
# Owns: header_has_main
#
# A source of C, C++ or Java is judged by has_main_in_text, and a file with no known suffix by
# starts_as. Each starts several programs, so one grep first leaves out the files that are sure to fail.

header_has_main=false # then a macro may give main to any file of C or C++

has_main_in_text() { mentions "$1" 'main *\(|define +[A-Za-z0-9_]+ +main( |$)'; }

# UTF-16 has a NUL after each letter.
list_with_word_main() { list_sources "$1" | with_content -aE '(^|[^A-Za-z])m.?a.?i.?n([^A-Za-z]|$)'; }

# On macOS, each symbol starts with an underscore.
object_has_main() { LC_ALL=C grep -aq '^_\{0,1\}main [^U]' "$scratch/steps/$1.out"; }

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

has_header_with_main() (
    list_sources 'c|c\+\+' >/dev/null && list_with_word_main header | {
        while IFS= read -r path; do has_main_in_text "$path" && exit; done
        exit 1
    }
)

# Lists in $scratch/candidates the sources that are worth a closer look.
find_candidates() {
    if has_header_with_main; then header_has_main=true; else header_has_main=false; fi
    {
        list_with_word_main 'c|c\+\+|java'
        ! $header_has_main || list_sources 'c|c\+\+'
    } | LC_ALL=C awk '
        { path = substr($0, index($0, "./")) }
        !is_list { has_word[path]; next }
        $4 != "header" && ($4 !~ /^(c|c\+\+|java)$/ || $3 == "main" || path in has_word)
        ' - is_list=1 "$scratch/sources" >"$scratch/candidates" || no_room
}

# may_be_program ROLE LANGUAGE PATH: as far as that can be told without a compiler.
may_be_program() {
    case $2 in
    executable) starts_as executable "$copy/$3" ;;
    c | c++ | java) [ "$1" = main ] || has_main_in_text "$3" ;;
    esac
}

# can_be_program NUMBER ROLE LANGUAGE PATH. A source that does not compile keeps its place, so that an
# old version is never marked instead. Javac is slow, so it is asked only about a Main without main.
can_be_program() {
    case $3 in
    c | c++)
        if may_be_program "$2" "$3" "$4"; then
            ! compile_object "$1" "$3" "$4" || object_has_main "$1"
        else
            $header_has_main && compile_object "$1" "$3" "$4" && object_has_main "$1"
        fi
        ;;
    java) has_main_in_text "$4" || { [ "$2" = main ] && ! compile_java "$1" "$4"; } ;;
    *) may_be_program "$2" "$3" "$4" ;;
    esac
}
