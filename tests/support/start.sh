# shellcheck shell=sh
# Each test script starts by reading this file, from the top of the checkout, and ends with `finish`.
# Its first two arguments are the program and the judge, which this puts on the PATH.
set -eu
# shellcheck disable=SC2034 # the scripts use it
root=$PWD
scratch=$(mktemp -d)

# Bash 3.2 reports success for a script that has an EXIT trap and dies of an error.
is_finished=false
trap 'rm -rf "$scratch"; $is_finished || exit 1' EXIT
finish() { is_finished=true; }

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# tests/run lists these lines at its end, and CI fails if there is one.
not_tried() { echo "not tried: $*"; }

has() { command -v "$1" >/dev/null || { not_tried "what needs $1" && false; }; }

mkdir "$scratch/build"
ln -s "$1" "$scratch/build/mazesolve"
ln -s "$2" "$scratch/build/mazesolve-judge"
PATH=$scratch/build:$PATH
