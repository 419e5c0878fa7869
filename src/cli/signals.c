#ifndef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 200809L /* NOLINT: the standard name for asking for sigaction */
#endif

#include "cli/signals.h"

#include <signal.h>
#include <stddef.h>

typedef void signal_handler(int number);

static volatile sig_atomic_t caught_signal;

/* In both versions, a signal that was ignored at the start stays ignored. */
#if defined(SA_NOCLDSTOP) && !defined(MAZESOLVE_PORTABLE)
static void note_signal(int number) {
    caught_signal = number;
}

static void set_handler(int number, signal_handler *handler) {
    struct sigaction action;
    if (sigaction(number, NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
        action.sa_handler = handler;
        action.sa_flags = 0;
        (void)sigaction(number, &action, NULL);
    }
}
#else
/* ISO C may reset a handler when it is called, so a second signal that is quick enough gets by. */
static void note_signal(int number) {
    caught_signal = number;
    (void)signal(number, note_signal);
}

static void set_handler(int number, signal_handler *handler) {
    if (signal(number, handler) == SIG_IGN) {
        (void)signal(number, SIG_IGN);
    }
}
#endif

#ifdef _WIN32
#include <windows.h>

/* Ctrl-Break is taken from the console itself, since not every C runtime makes a signal of it. */
static BOOL WINAPI note_break(DWORD event) {
    if (event == CTRL_BREAK_EVENT) {
        caught_signal = SIGBREAK;
    }
    return event == CTRL_BREAK_EVENT;
}
#endif

void mazesolve_defer_signals(bool defers) {
    signal_handler *handler = defers ? note_signal : SIG_DFL;
    set_handler(SIGINT, handler);
    set_handler(SIGTERM, handler);
#ifdef SIGHUP
    set_handler(SIGHUP, handler);
#endif
#ifdef _WIN32
    (void)SetConsoleCtrlHandler(note_break, defers);
#endif
}

int mazesolve_caught_signal(void) {
    return caught_signal;
}
