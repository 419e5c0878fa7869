# Counts the different failures of a submission, so that a class's report gives each only once.
# Owns: nothing
#
# Each line of $scratch/tally is the number of a failed test, and why it failed.

start_tally() { true >"$scratch/tally" || no_room; }

tally_failure() {
    set -- "$(print_crash)"
    printf '%s\n' "$number $(print_reason)${1:+. Error: $1}" >>"$scratch/tally" || no_room
}

# A single failure has already been explained, and needs no tally.
has_several_failures() { [ $((number - passed)) -gt 1 ]; }

print_tally() {
    LC_ALL=C awk '
        { reason = substr($0, length($1) + 2) }
        !times[reason]++ { reasons[++kinds] = reason; first[kinds] = $1 }
        END {
            print "All failures:"
            for (i = 1; i <= kinds; i++) {
                count = times[reasons[i]]
                print "    " (count == 1 ? "Once, in" : count " times, first in"), "test " first[i] ":", reasons[i]
            }
            print ""
        }' "$scratch/tally"
}
