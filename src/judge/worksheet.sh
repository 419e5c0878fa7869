# Reads Moodle's grading worksheet, in any language, and as a spreadsheet may have saved it again.
# Owns: csv_rules worksheet_rules
#
# $scratch/worksheet gets these lines, in which CELL and CELLS are ready for a CSV file:
#
#   maximum/NUMBER
#   grade_column/NUMBER
#   headings/CELLS       those of the identifier, the grade and the grade's date
#   identifier/ID/CELL   for each row
#   word/ID/WORD         for each row, the word before the ID, such as Participant
#   name/ID/NAME         for each row, its second cell, which is a name unless the marking is anonymous

# Reads CSV into cells[ROW, COLUMN]. The first row shows whether commas, semicolons or tabs separate.
csv_rules='
    function find_separator(text) {
        gsub(/"[^"]*"/, "", text)
        return match(text, /[,;\t]/) ? substr(text, RSTART, 1) : ","
    }
    # Of the parts between quotes, every second is quoted text. An empty one between two such is a quote.
    function split_row(text,    part_count, parts, piece_count, pieces, column, i, j) {
        part_count = split(text, parts, "\"")
        column = 1
        for (i = 1; i <= part_count; i++) {
            if (i % 2 == 0) cells[rows, column] = cells[rows, column] parts[i]
            else if (parts[i] == "" && i > 1 && i < part_count) cells[rows, column] = cells[rows, column] "\""
            else {
                piece_count = split(parts[i], pieces, separator)
                for (j = 1; j <= piece_count; j++) {
                    column += (j > 1)
                    cells[rows, column] = cells[rows, column] pieces[j]
                }
            }
        }
        return column
    }
    {
        record = record (NR == 1 ? without_byte_order_mark($0) : $0)
        quotes += gsub(/"/, "&")
    }
    quotes % 2 == 1 { record = record " "; next }
    ++rows == 1 { separator = find_separator(record); columns = split_row(record) }
    rows > 1 && record ~ /[^,;\t" ]/ { is_filled[rows]; split_row(record) }
    { record = "" }'

# The headings are in the language of the teacher, so columns are found by their places and contents.
worksheet_rules='
    function refuse(reason) { print reason; exit 1 }
    # The decimal sign of Urdu is U+06D4.
    function with_point(text) { sub(",|\333\224", ".", text); return text }
    function is_number(text) { return with_point(text) ~ /^[0-9]+([.][0-9]+)?$/ }
    function as_number(text) { return with_point(text) + 0 }
    function as_cell(text) { return gsub(/"/, "\"\"", text) || text ~ /[,;]/ ? "\"" text "\"" : text }

    function cell(row, column,    text, at) {
        text = cells[row, column]
        for (at = 1; at <= length(text); at += size)
            if (decode(text, at) < 0) refuse("is not in UTF-8; save it as CSV UTF-8, or download it again")
        return text
    }

    # The heading of a date has a parenthesis, which is full-width in Chinese.
    function is_date(column) { return index(cells[1, column], "(") || index(cells[1, column], "\357\274\210") }

    # Returns the number that every row has in this column, if the column before it could hold grades.
    function maximum_in(column,    row, most) {
        for (row in is_filled) {
            if (!is_number(cells[row, column])) return 0
            if (most != "" && as_number(cells[row, column]) != most) return 0
            if (cells[row, column - 1] != "" && !is_number(cells[row, column - 1])) return 0
            most = as_number(cells[row, column])
        }
        return most
    }

    # The grades or a department may be one number too. The maximum stands after them, and at most
    # three columns before the date of the submission.
    function find_maximum(last_date,    next_date, column) {
        for (column = last_date; column > 2; column--) {
            if (is_date(column)) next_date = column
            else if (next_date - column <= 3 && maximum_in(column)) return column
        }
        return 0
    }

    function print_row(row,    identifier, id) {
        identifier = cell(row, 1)
        if (!match(identifier, /[0-9]+$/) || RSTART == 1)
            refuse("has no identifier such as Participant 12 at the start of row " row "; " advice)
        id = substr(identifier, RSTART)
        if (id in row_of) refuse("has the ID " id " in rows " row_of[id] " and " row "; " advice)
        row_of[id] = row
        students++
        print "word/" id "/" substr(identifier, 1, RSTART - 1)
        print "name/" id "/" cell(row, 2)
        print "identifier/" id "/" as_cell(identifier)
    }

    END {
        advice = "download it again, and give it unchanged"
        if (quotes % 2 == 1) refuse("has a quote in row " (rows + 1) " that is never closed; " advice)
        for (row = 2; row <= rows; row++) if (row in is_filled) print_row(row)
        if (!students) refuse("has no students; clear the filters in Moodle, and download it again")
        for (date = columns; date > 0 && !is_date(date); ) date--
        if (!date) refuse("lacks the heading Last modified (grade); " advice)
        column = find_maximum(date)
        if (!column)
            refuse("has no maximum grade beside a column of points; if the assignment is graded on a scale, " \
                "change it to use points; in any case, " advice)
        print "maximum/" maximum_in(column)
        print "grade_column/" (column - 1)
        print "headings/" as_cell(cell(1, 1)) "," as_cell(cell(1, column - 1)) "," as_cell(cell(1, date))
    }'

# read_worksheet FILE. Some spreadsheets end a line with a carriage return alone.
read_worksheet() {
    check_readable "$1"
    ! has_nul "$1" || trouble "'$1' is no CSV file in UTF-8; give the worksheet last, as Moodle wrote it"
    LC_ALL=C sed "s/$carriage_return\$//" <"$1" | LC_ALL=C tr '\r' '\n' |
        escaping_awk '' "$csv_rules $worksheet_rules" >"$scratch/worksheet" && return
    check_room 1
    trouble "the worksheet '$1' $(tail -n 1 "$scratch/worksheet")"
}

# list_in_worksheet WORD: the lines that start with the word, without it.
list_in_worksheet() { LC_ALL=C sed -n "s|^$1/||p" "$scratch/worksheet"; }
