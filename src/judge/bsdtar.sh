# Runs bsdtar, the one tool that reads and writes zips, in the judge's own folder.
# Owns: bsdtar_locale

bsdtar_locale='' # empty until bsdtar is known to work

# Bsdtar would take options from the environment, and skip names beyond ASCII in the C locale.
run_bsdtar() (
    unset TAR_READER_OPTIONS TAR_WRITER_OPTIONS LANGUAGE
    cd "$scratch" && LC_ALL=$bsdtar_locale exec bsdtar "$@"
)

# Bsdtar warns of a missing locale before it prints its version.
try_bsdtar_in() {
    bsdtar_locale=$1
    case $(run_bsdtar --version 2>&1) in 'bsdtar '[0-9]*) return 0 ;; esac
    bsdtar_locale=''
    return 1
}

# Older versions of macOS lack C.UTF-8.
bsdtar_works() { [ -n "$bsdtar_locale" ] || try_bsdtar_in C.UTF-8 || try_bsdtar_in en_US.UTF-8; }

# require_bsdtar NAME
require_bsdtar() {
    command -v bsdtar >/dev/null || trouble "cannot find bsdtar, which '$1' needs;\
 install libarchive-tools, which some systems call bsdtar or libarchive"
    bsdtar_works || trouble "bsdtar does not work in the locale C.UTF-8 or en_US.UTF-8, and '$1' needs it"
}

# The bsdtar of conda-forge is built without iconv.
bsdtar_converts_names() { run_bsdtar -t -f /dev/null --options hdrcharset=CP850 2>/dev/null; }

# require_name_conversion NAME
require_name_conversion() {
    bsdtar_converts_names || trouble "$(command -v bsdtar) cannot convert the Windows names in a zip, which '$1' needs;\
 install libarchive-tools, and put its bsdtar first, as with PATH=/usr/bin:\$PATH"
}

# Unicode can write an accent as a part of its letter or apart from it. Bsdtar gives the names in a
# zip one of these forms, which depends on the system. This gives lines of text the same form, by
# passing them through a zip as the names of folders. A line that is not UTF-8 becomes empty.
normalize_accents() {
    escaping_awk '' '
        BEGIN { print "#mtree" }
        {
            printf "%d/", NR
            for (at = 1; at <= length($0); at++) printf "\\%03o", byte_at($0, at)
            print " type=dir"
        }' | run_bsdtar -c -f - --format zip @- | run_bsdtar -t -f - --options hdrcharset=UTF-8 |
        LC_ALL=C awk -F / '{ while (++line < $1) print ""; print $2 }'
} 2>/dev/null
