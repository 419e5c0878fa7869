# Compiles Java. Files that are handed in get renamed and moved, so javac is asked which names and
# which classes it wants.
# Owns: in_utf8 java_step java_name given_files java_files wanted_names java_command last_java_command
#
# A step puts its classes in .build/STEP, and prints what javap shows of them. In $scratch/steps,
# NUMBER.step has the $java_step and the $java_name of a source, and STEP.files has $java_files.

# In another locale, Java may not find a class whose name goes beyond ASCII.
in_utf8='env LC_ALL=C.UTF-8'

java_step=''    # the step that compiled the source of the last compile_java
java_name=''    # the name of that source's file, as javac got it
given_files=''  # the lines NUMBER ./PATH of the step's own source, and of those tried beside it
java_files=''   # the given files, and those that javac then asked for
wanted_names='' # lines of a name that javac wants, a space, and the path that it was given

# print_java_path NUMBER PATH: the path that javac gets, the file's own or that of a renamed copy.
print_java_path() (
    name=${2##*/}
    case $name in
    *.java) path=$(as_path "${2#./}") ;;
    *) path=.$1/${name%.*}.java ;; # javac refuses .JAVA
    esac
    printf '%s\n' "$wanted_names" | {
        while IFS= read -r line; do
            if [ "${line#* }" = "$path" ]; then path=.$1/${line%% *} && break; fi
        done
        printf '%s' "$path"
    }
)

as_search_path() { print_quoted "$(LC_ALL=C paste -s -d : -)"; }

# print_java_build NUMBER PATH. Javac refuses a comment that is not UTF-8, so it gets copies without such
# bytes. The source path, of the folders above the program, lets it find the student's other packages.
print_java_build() (
    print_copying java .build/src 'iconv -c -f UTF-8 -t UTF-8 "$f" >'
    printf '; (cd .build/src && mkdir -p ../%s && ' "$1"
    words=''
    while read -r source_number source; do
        path=$(print_quoted "$(print_java_path "$source_number" "$source")") source=$(print_source "$source")
        [ "$path" = "$source" ] || printf 'mkdir -p .%s && cp %s %s && ' "$source_number" "$source" "$path"
        words="$words $path"
    done <<END
$java_files
END
    printf '%s javac -J-Duser.language=en -encoding UTF-8 -cp ../%s -d ../%s -sourcepath %s%s)' \
        "$in_utf8" "$1" "$1" "$(printf '%s\n' "$2" | list_folders | as_search_path)" "$words"
)

# A file must be named for its public class. Java 25 names a file without a class after the file.
list_wanted_names() {
    print_errors | LC_ALL=C sed -n \
        -e 's/^\(.*\):[0-9]*: error: .* should be declared in a file named \([^ ]*\.java\).*/\2 \1/p' \
        -e 's/^\(.*\):[0-9]*: error: bad file name.*/Main.java \1/p'
}

# compile_with NUMBER PATH HELPERS: gives javac what it asks for until it succeeds, or asks for nothing new.
compile_with() {
    set -- "$1" "$2" "$1 $2${3:+$newline$3}"
    [ "$3" != "$given_files" ] || return 1 # these files have just failed
    given_files=$3 java_files=$3
    while true; do
        last_java_command=$java_command
        java_command=$(print_java_build "$1" "$2")
        [ "$java_command" != "$last_java_command" ] || return 1
        run_step "$1" "$java_command" "rm -rf .build/$1 && { $java_command; } >&2 &&
            find .build/$1 -name '*.class' -exec $in_utf8 javap -p {} +" && return
        wanted_names=$wanted_names$newline$(list_wanted_names)
        java_files=$({ printf '%s\n' "$java_files" && list_wanted_files "$1"; } | LC_ALL=C awk '!is_listed[$1]++')
    done
}

# note_java_step STEP: reads lines of NUMBER ./PATH for the sources that the step answers for.
note_java_step() (
    while read -r source_number source; do
        [ ! -e "$scratch/steps/$source_number.step" ] || continue
        path=$(print_java_path "$source_number" "$source")
        printf '%s\n' "$1 ${path##*/}" >"$scratch/steps/$source_number.step" || exit
    done
)

list_beside() { list_nearest "$1" java | LC_ALL=C grep -a "^$beside 0 "; }

as_java_files() { LC_ALL=C cut -d ' ' -f 3,5-; }

# run_javac NUMBER PATH. The files beside the source are tried with it first, since one of their classes
# may hide one of the library's, and then none of them needs a step of its own. If that fails, one of
# them may be a copy of another, or be broken and not needed.
run_javac() {
    given_files='' wanted_names='' java_command=''
    compile_with "$1" "$2" "$(list_beside "$1" | as_java_files)" ||
        compile_with "$1" "$2" "$(list_beside "$1" | without_copies | as_java_files)" ||
        compile_with "$1" "$2" ''
    printf '%s\n' "$java_files" >"$scratch/steps/$1.files" || no_room
    printf '%s\n' "$given_files" | note_java_step "$1" || no_room
}

# compile_java NUMBER PATH: only once for each source.
compile_java() {
    was_compiled "$1" || run_javac "$1" "$2"
    read -r java_step java_name <"$scratch/steps/$1.step"
    ! has_failed "$java_step"
}

# Resources are looked for beside the sources and above them, and in a folder called resources.
print_class_path() {
    {
        printf '%s\n' ".build/$java_step" .build/resources
        { printf '%s\n' "./$program" && list_nearest "$program_number" java; } | list_folders
        list_folders_called resources "./$program"
    } | as_search_path
}
