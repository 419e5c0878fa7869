/* The `;` lines above a puzzle. */
#ifndef MAZESOLVE_LOAD_COMMENTS_H
#define MAZESOLVE_LOAD_COMMENTS_H

#include "load/framing.h"
#include "load/limits.h"
#include "support/array.h"

/* What was noticed in the comments above one puzzle. A line is 0 if there is no such thing. */
typedef struct {
    size_t last_line_with_text;
    size_t length_above_rows; /* of the comments, without the last lines that could be rows */
    file_place lone_return;   /* A lone carriage return could hide rows, so the puzzle must fail. */
    rows_in_comments rows;
} comment_facts;

/* Appends the `;` lines that are next, byte for byte. */
void mazesolve_read_comments(text_limits *limits, puzzle_frame *frame, text_buffer *comments,
                             comment_facts *facts);

/* For when no rows follow the comments: a line of them that looks like a row is then a table. */
void mazesolve_take_lone_row(text_buffer *comments, comment_facts *facts);

#endif
