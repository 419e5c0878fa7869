#!/bin/sh
# Sorts puzzle files by the exit status: check.sh KIND FILE...
# It uses the mazesolve on the PATH, or else the one built in this checkout.
PATH=$PATH:$(dirname "$0")/../build
kind=${1:?usage: check.sh KIND FILE...}
shift

worst=0
for file in "$@"; do
    mazesolve "$kind" --quiet "$file"
    status=$?
    case $status in
    0) echo "ready:      $file" ;;
    1) echo "unsolvable: $file" ;;
    *) echo "broken:     $file" ;;
    esac
    [ $status -le $worst ] || worst=$status
done
exit $worst
