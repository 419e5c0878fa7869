/* Solves a level that is held in a string, and prints the way through. */
#include <mazesolve/mazesolve.h>

#include <stdio.h>
#include <string.h>

int main(void) {
    const char *text = "  =  =\n"
                       "\n"
                       "=  =\n"
                       " =  =\n";
    mazesolve_grid *level = NULL;
    mazesolve_error error;
    if (mazesolve_grid_parse(MAZESOLVE_PLATFORM, text, strlen(text), &level, &error) !=
        MAZESOLVE_OK) {
        (void)fprintf(stderr, "%zu:%zu: %s\n", error.line, error.column, error.message);
        return 2;
    }

    mazesolve_solution *solution = NULL;
    const mazesolve_status status = mazesolve_solution_find(level, &solution);
    if (status != MAZESOLVE_OK) {
        (void)fprintf(stderr, "%s\n", mazesolve_status_text(status));
    } else if (mazesolve_solution_solvable(solution)) {
        char route[80];
        mazesolve_solution_route(solution, route, sizeof route);
        printf("winnable by columns %s\n", route);
    } else {
        printf("stuck at column %zu\n", mazesolve_platform_furthest_column(solution));
    }
    mazesolve_solution_free(solution);
    mazesolve_grid_free(level);
    return status == MAZESOLVE_OK ? 0 : 2;
}
