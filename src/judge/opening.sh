# Puts a submission's files in the copy, and lists its sources. A zip is replaced by what it holds.
# Owns: deepest_zip zip_name zip_folder chosen_zip zips opening_error zip_depth

deepest_zip=3    # a zip may hold another, or even itself
zip_name=''      # the last zip that was unpacked, if any was
zip_folder=''    # the folder of that zip that is the copy, if it is not the top
chosen_zip=''    # in quotes, a zip that was unpacked in place of the files beside it
zips=''          # the paths of the zips in the copy, each on a line
opening_error='' # why the submission could not be opened

# list_zips FILE: the paths of the zips among the lines that list_files printed.
list_zips() { LC_ALL=C sed -n 's|^archive \./\(.*\.[Zz][Ii][Pp]\)$|\1|p' "$1" | LC_ALL=C sort; }

print_zips() {
    printf '%s\n' "$zips" | LC_ALL=C awk -v most=$most_listed '
        NR <= most { printf "%s%s", (NR > 1 ? ", " : ""), $0 }
        END { if (NR > most) printf " and more" }'
}

# copy_and_list PATH LINKS, as for make_copy.
copy_and_list() {
    forget_steps
    if ! make_copy "$1" "$2"; then
        opening_error="it cannot be copied: $copy_error"
        return 1
    fi
    find_sources
    zips=$(list_zips "$scratch/files")
}

print_only_folder() (
    entries=$(list_entries "$1")
    case $entries in
    *"$newline"* | /* | *[!/]) ;;
    *) [ -L "$1/${entries%/}" ] || printf '%s' "${entries%/}" ;;
    esac
)

# A project may keep everything in one folder, such as src. A zip of its contents then looks like a
# zip of that folder, except that the sources have paths such as "src/data.txt".
sources_name_folder() {
    ! is_taken "$copy/$1" && list_sources '[^ ]+' |
        with_content -aF -e "\"$1/" -e "'$1/" -e "<$1/" -e "./$1/" | grep -aq ''
}

copy_unpacked() {
    zip_folder=$(print_only_folder "$scratch/unpacked")
    copy_and_list "$scratch/unpacked/$zip_folder" drop || return
    if [ -n "$zip_folder" ] && sources_name_folder "$zip_folder"; then
        zip_folder=''
        copy_and_list "$scratch/unpacked" drop
    fi
}

# open_zip NAME: for the one zip in the copy.
open_zip() {
    require_bsdtar "$1"
    zip_name=$zips
    [ "$(wc -l <"$scratch/files")" -eq 1 ] || chosen_zip="'$zip_name'${chosen_zip:+ in $chosen_zip}"
    if unpack "$1" "$copy/$zips" unpacked $most_submission; then
        copy_unpacked
    else
        opening_error="the zip '$zip_name' cannot be unpacked: $zip_error"
    fi
    remove_folder "$scratch/unpacked" || warn "cannot remove '$scratch/unpacked'"
}

has_one_zip() { [ -n "$zips" ] && [ "${zips#*"$newline"}" = "$zips" ]; }

# Fails, and sets $opening_error.
open_submission() {
    zip_name='' zip_folder='' chosen_zip='' zips='' opening_error='' zip_depth=0
    copy_and_list "$gathered$1" keep || return
    while [ $zip_depth -lt $deepest_zip ] && has_one_zip && ! has_candidates; do
        open_zip "$1"
        [ -z "$opening_error" ] || return 1
        zip_depth=$((zip_depth + 1))
    done
}
