#include "cli/cli.h"

#include <stdlib.h>
#include <string.h>

#if (defined(__unix__) || defined(__APPLE__)) && !defined(MAZESOLVE_PORTABLE)
#include <unistd.h>
#define INPUT_IS_TERMINAL (isatty(STDIN_FILENO) == 1)
#define OUTPUT_IS_TERMINAL (isatty(STDOUT_FILENO) == 1)
#else
#define INPUT_IS_TERMINAL false
#define OUTPUT_IS_TERMINAL false
#endif

static bool color_is_welcome(void) {
    const char *no_color = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return (no_color == NULL || *no_color == '\0') &&
           (terminal == NULL || strcmp(terminal, "dumb") != 0);
}

int main(int argc, char **argv) {
    /* Messages are written in pieces and flushed whole. Without a buffer they are only slower. */
    (void)setvbuf(stderr, NULL, _IOFBF, BUFSIZ);
    const cli_streams streams = {stdin, stdout, stderr, INPUT_IS_TERMINAL,
                                 OUTPUT_IS_TERMINAL && color_is_welcome()};
    return (int)mazesolve_cli_run((const char *const *)argv + (argc > 0 ? 1 : 0), streams);
}
