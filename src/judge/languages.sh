# The table of languages, and how a file's language is told.
# Owns: languages

# Each row has a language, its suffixes, and a program that prints true, with which its tools are
# tried. An interpreted language is named for its interpreter, and needs nothing but its row. The
# last rows are other files that the judge must know.
languages='python3 | py | print(True)
node | js mjs cjs | console.log(true)
ruby | rb | puts true
perl | pl | print 1
sh | sh | echo true
bash | | echo true
java | java | class Main { public static void main(String[] args) { System.out.print(true); } }
c | c | #include <stdio.h>\nint main(void) { puts("true"); return 0; }
c++ | cpp cc cxx c++ | #include <iostream>\nint main() { std::cout << true; }
header | h hh hpp hxx h++ inc
archive | zip tar gz tgz bz2 xz zst 7z rar'

# print_column LANGUAGE NUMBER
print_column() {
    printf '%s\n' "$languages" | awk -F ' *[|] *' -v name="$1" -v number="$2" '$1 == name { print $number }'
}

list_languages() { printf '%s\n' "$languages" | awk -F ' *[|] *' 'NF > 2 { print $1 }'; }

# Prints the usual suffix of each language, as in `.py, .js`.
print_usual_suffixes() {
    printf '%s\n' "$languages" | awk -F ' *[|] *' '
        NF > 2 && split($2, suffixes, " ") { printf "%s.%s", (NR > 1 ? ", " : ""), suffixes[1] }'
}

# Reads paths, and puts before each its language, or `unknown`, and a space.
add_languages() {
    { printf '%s\n\n' "$languages" && cat; } | LC_ALL=C awk -F ' *[|] *' '
        is_past_table {
            suffix = match($0, /\.[^.\/]*$/) ? tolower(substr($0, RSTART + 1)) : ""
            print (suffix in language ? language[suffix] : "unknown"), $0
            next
        }
        NF == 0 { is_past_table = 1 }
        { for (i = split($2, suffixes, " "); i > 0; i--) language[suffixes[i]] = $1 }'
}

first_line_matches() { [ -f "$1" ] && head -n 1 <"$1" | LC_ALL=C grep -aq "$2"; }

print_language() (
    found=$(printf '%s\n' "${1##*"$newline"}" | add_languages)
    found=${found%% *}
    if [ "$found" = sh ] && first_line_matches "$1" '^#!.*bash'; then found=bash; fi
    echo "$found"
)
