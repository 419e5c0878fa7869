# Matches the folders of Moodle's download with the rows of its worksheet. The folder of a group looks
# like that of a student, and its ID may be a student's too, so the names must agree as well.
# Owns: roster_rules

# Reads lines of ID/NAME, and prints the ID and the words of the name, with a space between them.
# Moodle drops some punctuation from the name of a folder, and writes a space for an underscore.
as_comparable_words() {
    LC_ALL=C awk '{
        sub(/\//, " ")
        gsub(/[_[:space:]]/, " ")
        gsub(/[[:punct:][:cntrl:]]/, "")
        $1 = $1
        print
    }' | normalize_accents
}

# The rules for a later file stand first. A folder's name has the same line number as its upload.
roster_rules='
    function joined(text) { gsub(/ /, "", text); return text }
    function word_count(text,    words) { return split(text, words, " ") }

    function has_all_words(text, wanted,    words, times, i) {
        for (i = split(text, words, " "); i > 0; i--) times[words[i]]++
        for (i = split(wanted, words, " "); i > 0; i--) if (times[words[i]]-- <= 0) return 0
        return wanted != ""
    }

    # Some sites write the names in another order, or add a login or an address. What is added must not
    # make the name of another student.
    function has_name_of(id, name) {
        if (joined(name) == joined(row_name[id])) return 1
        if (name in is_row_name && word_count(name) > word_count(row_name[id])) return 0
        return has_all_words(name, row_name[id])
    }

    # Greek gives the word for a participant one ending in a folder, and another in the worksheet.
    function differs_in_ending(name, word) {
        return word != "" && word_count(name) == 1 && index(name, substr(word, 1, int(0.8 * length(word)))) == 1
    }

    # With anonymous marking, every folder is named for the word before the ID. Groups have different names,
    # so any one name will do for several students, unless the worksheet has room for a column of names.
    function is_anonymous(id, name) {
        if (joined(name) == row_word[id]) return 1
        return name_count == 1 && (differs_in_ending(name, row_word[id]) || (id_count > 1 && grade_column == 3))
    }

    is_uploads {
        id = substr($0, 1, index($0, "/") - 1)
        if (!(id in row_word)) print "rowless", $0
        else if (!(FNR in folder_name)) print "stranger", $0 # the name is not UTF-8
        else if (has_name_of(id, folder_name[FNR]) || is_anonymous(id, folder_name[FNR])) print "student", $0
        else print "stranger", $0
        next
    }
    { name = substr($0, length($1) + 2) }
    is_folders {
        if (NF == 0) next
        folder_name[FNR] = name
        if (!is_seen_name[name]++) name_count++
        if (!is_seen_id[$1]++) id_count++
        next
    }
    is_names { row_name[$1] = name; is_row_name[name]; next }
    { row_word[$1] = joined(name) }'

# match_folders UPLOADS: prints each line that starts with ID/NAME/ after a word, which is `student`,
# `rowless` if no row has the ID, or `stranger` if that row has another name.
match_folders() {
    list_in_worksheet word | as_comparable_words >"$scratch/row_words" || return
    list_in_worksheet name | as_comparable_words >"$scratch/row_names" || return
    LC_ALL=C cut -d / -f 1,2 "$1" | as_comparable_words >"$scratch/folder_names" || return
    LC_ALL=C awk -v grade_column="$(list_in_worksheet grade_column)" "$roster_rules" "$scratch/row_words" \
        is_names=1 "$scratch/row_names" \
        is_folders=1 "$scratch/folder_names" \
        is_uploads=1 "$1"
}
