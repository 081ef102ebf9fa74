// What follows makes a Kattis validator of the testlib program above. It runs before main, and
// leaves main to a child process, whose exit code it translates.
#include <sys/wait.h>
#include <unistd.h>

__attribute__((constructor)) static void gridwaveAsKattis(int argc, char **argv) {
    const int ACCEPTED = 42, REFUSED = 43, BROKEN = 1, TESTLIB_FAIL = 3;
    const bool isChecker = IS_CHECKER;
    if (isChecker && argc > 3) {
        // Kattis passes INPUT ANSWER FEEDBACK, and testlib wants INPUT OUTPUT ANSWER.
        static char output[] = "/dev/stdin";
        argv[3] = argv[2];
        argv[2] = output;
    }
    pid_t child = fork();
    if (child == 0) return;
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0) _exit(BROKEN);
    if (WIFEXITED(status) && WEXITSTATUS(status) == 0) _exit(ACCEPTED);
    bool hasFailed = !WIFEXITED(status) || WEXITSTATUS(status) == TESTLIB_FAIL;
    _exit(isChecker && hasFailed ? BROKEN : REFUSED);
}
