#!/bin/sh
# Runs mazesolve-judge straight from its source in this checkout, which need not be built.
script=$0
while [ -L "$script" ]; do
    target=$(readlink "$script")
    case $target in
    /*) script=$target ;;
    *) script=$(dirname "$script")/$target ;;
    esac
done
parts=$(dirname "$script")/../src/judge
if [ ! -r "$parts/main.sh" ]; then
    command -v mazesolve-judge >/dev/null && exec mazesolve-judge "$@"
    echo "${0##*/}: cannot find src/judge; run this in a checkout, or install mazesolve-judge" >&2
    exit 2
fi
# shellcheck source=/dev/null # the joined script is checked instead
. "$parts/main.sh"
