# Finds the program in a submission, which is a file or one student's folder.
# Owns: language program sources no_program_reason

language='' # as in languages.sh, or `executable` for a file that is run as it is
program=''  # its file within the copy, or empty if it is a whole folder of C, C++ or Java
sources=''  # the files to compile, one on each line
no_program_reason=''

# Lists the files that a student wrote, and not those that tools add.
list_files() (
    CDPATH='' cd "$1" || exit
    find . \( -name '.?*' -o -name __MACOSX -o -name __pycache__ -o -name node_modules \
        -o -name site-packages -o -name CMakeFiles -o -name module-info.java \) -prune \
        -o \( -type f -o -type l \) -print 2>/dev/null | LC_ALL=C cut -b 3- | LC_ALL=C sort
)

# list_candidates FOLDER FILES: prints a line of a language and a path for each source file. If
# there is none, the files that run as they are will do.
list_candidates() (
    printf '%s\n' "$2" | add_languages | LC_ALL=C grep -av -e '^unknown ' -e '^archive ' && exit
    printf '%s\n' "$2" | while IFS= read -r path; do
        if runs_as_it_is "$1/$path"; then printf 'executable %s\n' "$path"; fi
    done
)

# Reads the candidates, and prints the best: a line of its language and its file, and then its
# sources. If several are as good, it prints `several` and their paths.
pick_candidate() {
    LC_ALL=C awk -v kind="$kind" '
        {
            path = paths[NR] = substr($0, length($1) + 2)
            depth = split(path, names, "/")
            stem = tolower(names[depth])
            sub(/\.[^.]*$/, "", stem)
            is_compiled = $1 == "c" || $1 == "c++" || $1 == "java"
            # The files of one group are compiled together.
            folder = substr(path, 1, length(path) - length(names[depth]))
            group = groups[NR] = is_compiled ? $1 " " folder : $0

            # The lowest rank is the best.
            rank = stem == "main" ? depth : stem == kind ? 10000 + depth : is_compiled ? 20000 : 30000
            is_whole_folder = rank == 20000
            if (is_whole_folder && is_counted[group]++) next
            if (NR == 1 || rank < best_rank) {
                best_rank = rank
                best_group = group
                best = $1 " " (is_whole_folder ? "" : path)
                rivals = path
                rival_count = 1
            } else if (rank == best_rank) {
                rivals = rivals ", " path
                rival_count++
            }
        }
        END {
            if (rival_count > 1) { print "several " rivals; exit }
            print best
            for (i = 1; i <= NR; i++) if (groups[i] == best_group) print paths[i]
        }'
}

print_what_to_hand_in() { echo "hand in a source file that ends in one of $(print_usual_suffixes)"; }

# Prints what pick_candidate does, or else `none` and the reason.
print_choice_in_folder() (
    files=$(list_files "$1")
    candidates=$(list_candidates "$1" "$files")
    if [ -n "$candidates" ]; then
        printf '%s\n' "$candidates" | pick_candidate
    elif [ -z "$files" ]; then
        echo "none the folder is empty; $(print_what_to_hand_in)"
    elif printf '%s\n' "$files" | add_languages | grep -aq '^archive '; then
        echo "none the folder holds an archive; unpack it there, and mark the folder again"
    else
        echo "none the folder has no program; $(print_what_to_hand_in)"
    fi
)

choose_in_folder() {
    sources=$(print_choice_in_folder "$1")
    program=${sources%%"$newline"*} sources=${sources#*"$newline"}
    language=${program%% *} program=${program#* }
    case $language in
    none) no_program_reason=$program ;;
    several)
        no_program_reason="several files could be the program; call exactly one of them main: $program"
        ;;
    sh) language=$(print_language "$1/$program") ;;
    esac
}

choose_file() {
    program=${1##*/} sources=${1##*/}
    language=$(print_language "$1")
    if [ "$language" = archive ]; then
        no_program_reason="it is an archive; unpack it into a folder, and mark that folder"
    elif [ "$language" = unknown ]; then
        language=executable
        runs_as_it_is "$1" || no_program_reason="it is no program; $(print_what_to_hand_in)"
    fi
}

# Fails, and sets $no_program_reason, if the submission does not have exactly one program.
choose_program() {
    no_program_reason=''
    if [ -d "$1" ]; then choose_in_folder "$(as_path "$1")"; else choose_file "$1"; fi
    [ -z "$no_program_reason" ]
}

# Lists the folder of the sources, and each folder above it in the copy.
list_source_folders() (
    folder=${sources%%"$newline"*}
    while [ "${folder%/*}" != "$folder" ]; do
        folder=${folder%/*}
        as_path "$folder"
        echo
    done
    echo .
)

# Prints each source as a word of a command, after a space. $1 is a function that gives its path.
print_source_words() (
    printf '%s\n' "$sources" | while IFS= read -r source; do
        printf ' %s' "$(print_quoted "$("$1" "$source")")"
    done
)
