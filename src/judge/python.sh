# Starts a folder that has __main__.py. Python can run it as a folder or as a package, and only a
# trial shows which of the two its imports were written for.
# Owns: python_launch folder_error package_name

python_launch='' # the command, as shell code

# Runs the command on the first test, and leaves the copy as it was.
gives_verdict() {
    save_copy || return 0 # the submission is refused when it is saved for the tests
    set_solver_limits
    select_test 1
    eval "run_command \"\$input\" $python_launch"
    decide_outcome
    restore_copy
    forget_saved_copy
    set_tool_limits
    [ -n "$verdict" ]
}

# Prints the package that the last run failed to import.
print_missed_package() {
    print_error_message |
        LC_ALL=C sed -En "s/^[A-Za-z]*Error: (No module named|cannot import name .* from) '([^.'/]*).*/\\2/p"
}

launch_as_folder() { python_launch="python3 $(print_source "$(dirname "./$program")")"; }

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

# With python3 -m, the files at the top would hide their copy in .build, and the library's modules.
print_top_launch() (
    path='import sys; sys.path = [".build"] + sys.path[1:] + ["."]'
    start='import runpy; runpy.run_module(sys.argv.pop(), run_name="__main__", alter_sys=True)'
    print_command python3 -c "$path; $start" "$1"
)

# launch_as_package NAME. A package at the top has lost its name, so it is copied under this one.
launch_as_package() {
    if [ "$program" != __main__.py ]; then
        python_launch=$(print_package_launch)
    else
        python_launch=$(print_top_launch "${1:-submission}")
        set -- ".build/${1:-submission}"
        set -- "$(print_folder_copying . "$1") && touch $(print_quoted "$1/__init__.py")"
        run_step package "$1" "rm -rf .build/* && $1"
    fi
}

# Whether the program wanted its own package when it ran as a folder, and not one to be installed.
missed_own_package() {
    case $folder_error:${zip_folder:+/$zip_folder}/$program in
    *'relative import'* | *:*/"$package_name"/*) ;;
    *) [ -n "$package_name" ] && [ "$program" = __main__.py ] && [ -e "$copy/__init__.py" ] ;;
    esac
}

# Tries the program as a folder, and then as a package. A package at the top gets the name that the
# last run failed to import, or in the end the puzzle's name. If no way gives a verdict, the first
# error decides, since the program may still pass other tests.
choose_python_launch() {
    launch_as_folder && gives_verdict && return
    folder_error=$(print_error_message) package_name=$(print_missed_package)
    launch_as_package "$package_name" && gives_verdict && return
    if [ "$program" = __main__.py ]; then
        set -- "$(print_missed_package)"
        launch_as_package "${1:-$kind}" && gives_verdict && return
    fi
    if missed_own_package; then launch_as_package "$package_name"; else launch_as_folder; fi
}
