/* measure RUNS COMMAND...: prints the best wall time in ms, the peak memory in KiB, and the last
 * exit status. The command's output is thrown away. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

int main(int argc, char **argv) {
    if (argc < 3) {
        return 2;
    }
    double best = 0;
    int status = 0;
    for (long runs = strtol(argv[1], NULL, 10); runs > 0; runs--) {
        const double start = now();
        const pid_t child = fork();
        if (child == 0) {
            dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
            execvp(argv[2], argv + 2);
            _exit(127);
        }
        if (child < 0 || waitpid(child, &status, 0) != child || !WIFEXITED(status)) {
            return 2;
        }
        const double taken = now() - start;
        best = best == 0 || taken < best ? taken : best;
    }
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return printf("%.3f %ld %d\n", best, usage.ru_maxrss, WEXITSTATUS(status)) < 0;
}
