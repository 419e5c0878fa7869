# Keeps the judge's variables out of the solver's environment.
# Owns: MAZESOLVE_RESTORE MAZESOLVE_GIVEN_NAME
#
# The judge exports nothing. But if its caller exported a name such as `count`, the solver would
# get the judge's value for it. The judge's names are in lower case, so the caller's values for
# such names are copied before anything else is done, and put back just before a solver starts.

list_lower_case_names() {
    LC_ALL=C awk 'BEGIN { for (name in ENVIRON) if (name ~ /^[a-z][a-z0-9_]*$/) print name }'
}

copy_variables() {
    MAZESOLVE_RESTORE=''
    while [ $# -gt 0 ]; do
        eval "MAZESOLVE_GIVEN_$1=\${$1-}"
        MAZESOLVE_RESTORE="$MAZESOLVE_RESTORE $1=\$MAZESOLVE_GIVEN_$1"
        shift
    done
}

# shellcheck disable=SC2046 # one word for each name
save_environment() { copy_variables $(list_lower_case_names); }

restore_environment() { eval "$MAZESOLVE_RESTORE"; }
