# Tells a file's language by its suffix.
# Owns: suffixes

# Each row is a language and its suffixes. A language that is not compiled is named for its
# interpreter.
suffixes='python3 py
node js mjs cjs
ruby rb
perl pl
sh sh
java java
c c
c++ cpp cc cxx c++
archive zip tar gz tgz bz2 xz zst 7z rar'

# Reads paths, and puts before each its language, or `unknown`, and a space.
add_languages() {
    { echo "$suffixes" && echo && cat; } | LC_ALL=C awk '
        is_past_table {
            suffix = match($0, /\.[^.\/]*$/) ? tolower(substr($0, RSTART + 1)) : ""
            print (suffix in language ? language[suffix] : "unknown"), $0
            next
        }
        NF == 0 { is_past_table = 1 }
        { for (i = 2; i <= NF; i++) language[$i] = $1 }'
}

first_line_matches() { [ -f "$1" ] && head -n 1 <"$1" | LC_ALL=C grep -aq "$2"; }

print_language() (
    found=$(printf '%s\n' "${1##*"$newline"}" | add_languages)
    found=${found%% *}
    if [ "$found" = sh ] && first_line_matches "$1" '^#!.*bash'; then found=bash; fi
    echo "$found"
)

is_interpreter() {
    case $1 in
    java | c | c++ | archive | unknown) return 1 ;;
    esac
}

# Prints the usual suffix of each language, as in `.py, .js`.
print_usual_suffixes() {
    echo "$suffixes" | awk '$1 != "archive" { printf "%s.%s", (NR > 1 ? ", " : ""), $2 }'
}

# Succeeds for a script with #!, or a binary of Linux, macOS or Windows. A shell would take any
# other executable file for its own code, even a README.
runs_as_it_is() {
    case $1 in
    *.class | *.o) return 1 ;; # these start as some binaries do
    esac
    [ -f "$1" ] || return
    case $(od -An -N4 -tx1 <"$1" | tr -d ' ') in
    2321* | 7f454c46 | c[ef]faedfe | cafebabe | 4d5a??00) ;;
    *) return 1 ;;
    esac
}
