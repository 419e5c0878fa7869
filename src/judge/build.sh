# Builds the chosen program in its copy, and says how to start it.
# Owns: launch build_steps failed_step build_failure

launch=''        # the command that starts the program, as shell code
build_steps=''   # the names of the steps that built it, if it needs any
failed_step=''   # the step that kept it from being built, if one did
build_failure='' # why it cannot be started

forget_build() { build_steps='' failed_step='' build_failure=''; }

fail_at_step() { failed_step=$1 build_failure=$(cat "$scratch/steps/$1.failure"); }

add_step() { if run_step "$1" "$2"; then build_steps="$build_steps $1"; else fail_at_step "$1"; fi; }

build_c() {
    launch=.build/solver
    compile_object "$program_number" "$language" "./$program"
    ! has_run headers || build_steps=headers
    if has_failed "$program_number"; then
        fail_at_step "$program_number"
    elif ! object_has_main "$program_number"; then
        build_failure="no file defines main; add it to one"
    elif link_program; then
        build_steps="$build_steps $objects link"
    else
        fail_at_step "$blamed"
        [ "$blamed" != link ] || build_steps="$build_steps $objects"
    fi
}

# launch_java CLASS. Java takes the size of its first stack only from the command line. A file that
# was handed in without its package's folders still looks for its resources in them.
launch_java() {
    launch="$in_utf8 java -Xss${stack_size}m -cp $(print_class_path) $(print_quoted "$1")"
    set -- "$(dirname "./$program")" "$(dirname "$(echo "/$1" | tr . /)")"
    case $1 in *"${2#/}") ;; *) add_step copy "$(print_folder_copying "$1" ".build/resources$2")" ;; esac
}

build_java() {
    if ! compile_java "$program_number" "./$program"; then
        build_failure=$(print_clash <"$scratch/steps/$java_step.files")
        [ -n "$build_failure" ] || fail_at_step "$java_step"
        return
    fi
    build_steps=$java_step
    find_main_classes "$program_number" "./$program"
    set -- "$(print_main_classes)"
    case $1 in
    '') build_failure=$no_java_main ;;
    *' '*) build_failure="several classes have main; call the one to run Main: $1" ;;
    *) launch_java "$1" ;;
    esac
}

# Node tells the kind of a module by a suffix in lower case, so any other gets a hidden twin.
build_node() {
    set -- "$(printf '%s\n' "${program##*.}" | LC_ALL=C tr '[:upper:]' '[:lower:]')"
    [ "$1" != "${program##*.}" ] || return 0
    set -- "$(print_source "${program%"${program##*/}"}.solver.$1")"
    launch="node $1"
    add_step copy "cp $(print_source "$program") $1"
}

build_python_folder() {
    choose_python_launch
    launch=$python_launch
    case $launch in 'python3 -c '*) build_steps=package ;; esac
}

# Fails, and sets $build_failure, if the program cannot be started.
build_program() {
    require_tools "$language" "$submission"
    launch="$language $(print_source "$program")"
    case $language:/$program in
    c:* | c++:*) build_c ;;
    java:*) build_java ;;
    node:*) build_node ;;
    python3:*/__main__.py) build_python_folder ;;
    executable:*)
        # An upload or an archive often loses the permission to execute.
        chmod u+x "$copy/$program" || trouble "cannot make '$copy/$program' executable"
        launch=$(print_quoted "./$program")
        ;;
    esac
    [ -z "$build_failure" ]
}
