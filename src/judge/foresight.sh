# With --class: tells the teacher of a missing tool before anyone is marked.
# Owns: foreseen foreseen_language
#
# Opening a submission is slow, so the names of its files show which tools it might need. Only if one
# of those does not work is the submission opened, to see whether its program really needs that tool.

# Prints the languages of the names in a zip. Another zip within it might hold any language.
list_zipped_languages() {
    take_zip "$1" && read_zip hdrcharset=CP850 -t | add_languages >"$scratch/zipped_names" || return 0
    LC_ALL=C cut -d ' ' -f 1 "$scratch/zipped_names"
    ! LC_ALL=C grep -aqi '\.zip$' "$scratch/zipped_names" || list_languages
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
