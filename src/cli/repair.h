/* mazesolve repair KIND */
#ifndef MAZESOLVE_CLI_REPAIR_H
#define MAZESOLVE_CLI_REPAIR_H

#include "cli/run.h"

void mazesolve_run_repair(command_run *run);

#endif
