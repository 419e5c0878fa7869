# Builds the chosen program in its copy, and says how to start it.
# Owns: launch build_steps failed_step build_failure

launch=''        # the command that starts the program, as shell code
build_steps=''   # the names of the steps that built it, if it needs any
failed_step=''   # the step that kept it from being built, if one did
build_failure='' # why it cannot be started

forget_build() {
    build_steps='' failed_step='' build_failure=''
    forget_steps
}

fail_at_step() { failed_step=$1 build_failure=$(cat "$scratch/steps/$1.failure"); }

build_c() {
    launch=.build/solver
    if has_failed "$program_number"; then
        fail_at_step "$program_number"
    elif ! object_has_main "$program_number"; then
        build_failure="no file defines main; add it to one"
    elif link_program; then
        build_steps="$objects link"
    else
        fail_at_step "$blamed"
        [ "$blamed" != link ] || build_steps=$objects
    fi
}

# Java takes the size of its first stack only from the command line.
build_java() {
    if ! compile_java "$program_number" "./$program"; then
        fail_at_step "$program_number"
        return
    fi
    build_steps=$program_number
    set -- "$(print_main_classes "$program_number")"
    case $1 in
    '') build_failure="no class has public static void main(String[] args); add it to one" ;;
    *' '*) build_failure="several classes have main; call the one to run Main: $1" ;;
    *) launch="$in_utf8 java -Xss${stack_size}m -cp .build/$program_number $(print_quoted "$1")" ;;
    esac
}

build_by_copying() { if run_step copy "$1"; then build_steps=copy; else fail_at_step copy; fi; }

# Node tells the kind of a module by a suffix in lower case, so any other gets a hidden twin.
build_node() {
    set -- "$(printf '%s\n' "${program##*.}" | LC_ALL=C tr '[:upper:]' '[:lower:]')"
    [ "$1" != "${program##*.}" ] || return 0
    set -- "$(print_source "${program%"${program##*/}"}.solver.$1")"
    launch="node $1"
    build_by_copying "cp $(print_source "$program") $1"
}

# A package may lie in another, and then its name has both.
print_package_launch() (
    folder=./${program%/*}
    package=${folder##*/} folder=${folder%/*}
    while [ "$folder" != . ] && [ -e "$copy/$folder/__init__.py" ]; do
        package=${folder##*/}.$package folder=${folder%/*}
    done
    [ "$folder" = . ] || printf 'env PYTHONPATH=%s ' "$(print_source "$folder")"
    print_command python3 -m "$package"
)

# A submission that is itself a package has lost its name, and gets the puzzle's.
build_python_package() {
    if [ "$program" != __main__.py ]; then
        launch=$(print_package_launch)
    elif [ -e "$copy/__init__.py" ]; then
        launch="env PYTHONPATH=.build python3 -m $kind"
        build_by_copying "mkdir -p .build/$kind && cp -R ./* .build/$kind"
    fi
}

# Fails, and sets $build_failure, if the program cannot be started.
build_program() {
    require_tools "$language" "$submission"
    launch="$language $(print_source "$program")"
    case $language:/$program in
    c:* | c++:*) build_c ;;
    java:*) build_java ;;
    node:*) build_node ;;
    python3:*/__main__.py) build_python_package ;;
    executable:*)
        # An upload or an archive often loses the permission to execute.
        chmod u+x "$copy/$program" || trouble "cannot make '$copy/$program' executable"
        launch=$(print_quoted "./$program")
        ;;
    esac
    [ -z "$build_failure" ]
}
