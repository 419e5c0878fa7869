# The public library: load, solve, route, verify.
set(library_sources
    cursor/cursor.c
    cursor/rows.c
    cursor/sweep.c
    frog/frog.c
    frog/rows.c
    grid/cells.c
    grid/grid.c
    grid/input.c
    grid/lines.c
    grid/pack.c
    grid/reader.c
    grid/scanner.c
    grid/symbols.c
    platform/flood.c
    platform/platform.c
    platform/rows.c
    puzzle/load.c
    puzzle/rules.c
    puzzle/search.c
    puzzle/solution.c
    puzzle/verify.c
    support/array.c
    support/bits.c
    support/error.c
    support/utf8.c)

# The rest of the program, but for its main.
set(program_sources
    author/edit.c
    author/generate.c
    author/repair.c
    cli/answers.c
    cli/batch.c
    cli/cli.c
    cli/generate.c
    cli/help.c
    cli/options.c
    cli/parse.c
    cli/repair.c
    cli/report.c
    cli/solve.c
    cli/verify.c
    cursor/generate.c
    cursor/repair.c
    frog/generate.c
    frog/repair.c
    output/canvas.c
    output/escape.c
    output/output.c
    output/svg.c
    platform/frontier.c
    platform/generate.c
    platform/repair.c
    present/cursor.c
    present/cursor_svg.c
    present/frog.c
    present/frog_svg.c
    present/platform.c
    present/platform_svg.c
    present/presenter.c)

list(TRANSFORM library_sources PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
list(TRANSFORM program_sources PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
