/* What the program needs from the operating system. */
#include "cli/cli.h"
#include "cli/signals.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#if defined(_WIN32)
#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <windows.h>
#define IS_TERMINAL(descriptor) false

enum { CONSOLE_BUFFER = 1 << 20 };

static UINT old_code_page; /* or 0 if there is no console */

static void restore_console(void) {
    if (old_code_page != 0) {
        (void)SetConsoleOutputCP(old_code_page);
    }
}

static BOOL WINAPI restore_on_interrupt(DWORD event) {
    (void)event;
    restore_console();
    return FALSE; /* so that the program still ends */
}

/* Text mode would add carriage returns, and end the input at a Ctrl-Z. On a console that is how
 * one ends it. */
static bool prepare_streams(void) {
    /* Drawings are UTF-8. The code page belongs to the console, and outlasts the program. */
    if ((_isatty(1) || _isatty(2)) && SetConsoleCtrlHandler(restore_on_interrupt, TRUE)) {
        old_code_page = GetConsoleOutputCP();
        (void)SetConsoleOutputCP(CP_UTF8);
        /* Without a buffer, the bytes of one character would reach it one by one. */
        (void)setvbuf(stdout, NULL, _IOFBF, CONSOLE_BUFFER);
    }
    return (_isatty(0) || _setmode(0, _O_BINARY) != -1) && _setmode(1, _O_BINARY) != -1 &&
           _setmode(2, _O_BINARY) != -1;
}

static uint64_t seed_from_clock(void) {
    return (uint64_t)time(NULL) * 1000000U + (uint64_t)_getpid();
}

#else
#if (defined(__unix__) || defined(__APPLE__)) && !defined(MAZESOLVE_PORTABLE)
#include <unistd.h>
#define IS_TERMINAL(descriptor) (isatty(descriptor) == 1)
#else
#define IS_TERMINAL(descriptor) false
#endif

static void restore_console(void) {
}

/* A limit on the size of files must fail a write, so that --into can clean up. */
static bool prepare_streams(void) {
#ifdef SIGXFSZ
    (void)signal(SIGXFSZ, SIG_IGN);
#endif
    return true;
}

static uint64_t seed_from_clock(void) {
    struct timespec now = {0};
    (void)timespec_get(&now, TIME_UTC); /* without a clock, any seed is as good */
    return (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
}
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
    if (!prepare_streams()) {
        perror("mazesolve");
        restore_console();
        return EXIT_TROUBLE;
    }
    const cli_system system = {.in = stdin,
                               .out = stdout,
                               .err = stderr,
                               .in_is_terminal = IS_TERMINAL(0),
                               .out_shows_color = IS_TERMINAL(1) && color_is_welcome(),
                               .fresh_seed = seed_from_clock()};
    const exit_status status =
        mazesolve_cli_run((const char *const *)argv + (argc > 0 ? 1 : 0), system);
    restore_console();
    if (mazesolve_caught_signal() != 0) {
        (void)raise(mazesolve_caught_signal());
        return EXIT_TROUBLE;
    }
    return (int)status;
}
