# The public library.
set(library_sources
    cursor/cursor.c
    cursor/generate.c
    cursor/repair.c
    cursor/rows.c
    cursor/sweep.c
    frog/frog.c
    frog/generate.c
    frog/repair.c
    frog/rows.c
    grid/advice.c
    grid/comments.c
    grid/grid.c
    grid/input.c
    grid/limits.c
    grid/list.c
    grid/literals.c
    grid/pack.c
    grid/reader.c
    grid/recovery.c
    grid/row.c
    grid/row_source.c
    grid/separated.c
    grid/symbols.c
    grid/text.c
    kinds.c
    platform/generate.c
    platform/graph.c
    platform/platform.c
    platform/repair.c
    platform/rows.c
    puzzle/explore.c
    puzzle/generate.c
    puzzle/generator.c
    puzzle/play.c
    puzzle/repair.c
    puzzle/solution.c
    puzzle/test_set.c
    puzzle/verify.c
    support/array.c
    support/bits.c
    support/error.c
    support/utf8.c)

# The rest of the program, but for its main.
set(program_sources
    cli/arguments.c
    cli/cli.c
    cli/files.c
    cli/generate.c
    cli/help.c
    cli/into.c
    cli/repair.c
    cli/report.c
    cli/solve.c
    cli/tables.c
    cli/verify.c
    show/canvas.c
    show/cursor.c
    show/frog.c
    show/output.c
    show/platform.c
    show/svg.c
    show/view.c)

list(TRANSFORM library_sources PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
list(TRANSFORM program_sources PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
