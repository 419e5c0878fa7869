/* Notes the signals that end a program, so that --into can first remove an unfinished set. */
#ifndef MAZESOLVE_CLI_SIGNALS_H
#define MAZESOLVE_CLI_SIGNALS_H

#include <stdbool.h>

/* While signals are deferred, one that would end the program is only noted. */
void mazesolve_defer_signals(bool defers);

/* The signal that interrupted --into, by which the program should now end, or 0. */
int mazesolve_caught_signal(void);

#endif
