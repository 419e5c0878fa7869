# With --class: tells the teacher of a missing tool before anyone is marked.
# Owns: foreseen foreseen_language
#
# Opening a submission is slow, so the names of its files show which tools it might need. Only if one
# of those does not work is the submission opened, to see whether its program really needs that tool.

# Prints the languages of the names in a zip, and `windows_names` if bsdtar may have to convert those
# names. Another zip within it might hold anything.
list_zipped_languages() {
    take_zip "$1" || return 0
    list_zip -t || echo windows_names
    add_languages <"$scratch/zip.list" | LC_ALL=C cut -d ' ' -f 1
    ! LC_ALL=C grep -aqi '\.zip$' "$scratch/zip.list" || { list_languages && echo windows_names; }
}

# Prints the languages of a submission's files, and of those in its one zip, without opening it.
list_possible_languages() (
    if [ -d "$1" ]; then
        folder=$1
        list_files "$1"
    else
        folder=$(dirname "$1")
        printf './%s\n' "${1##*/}" | add_languages
    fi >"$scratch/names_ahead"
    LC_ALL=C cut -d ' ' -f 1 "$scratch/names_ahead"
    zips=$(list_zips "$scratch/names_ahead")
    if has_one_zip && bsdtar_works; then list_zipped_languages "$folder/$zips"; fi
)

has_all_possible_tools() {
    for foreseen_language in $(list_possible_languages "$(as_path "$gathered$1")" | LC_ALL=C sort -u); do
        case $foreseen_language in
        unknown | header) ;;
        archive) bsdtar_works ;;
        windows_names) bsdtar_works && bsdtar_converts_names ;;
        *) tools_work "$foreseen_language" ;;
        esac || return
    done
}

check_tools() {
    for foreseen; do
        has_all_possible_tools "$foreseen" && continue
        if find_program "$foreseen"; then require_tools "$language" "$foreseen"; fi
        remove_copy
    done
}
