// Exits with 0 if a program's output is right, and with 1 if it is wrong.
// Usage: checker INPUT THE_ARGUMENTS
//
// It wraps a Kattis output validator, which has other arguments and exit codes.
#include <cstdio>
#include <cstdlib>

const int CANNOT_JUDGE = 2;

int plainExitCode(int kattisCode) {
    if (kattisCode == 42) return 0;
    if (kattisCode == 43) return 1;
    return CANNOT_JUDGE;
}

#define main kattisMain
#define exit(code) exit(plainExitCode(code))

THE_VALIDATOR
#undef exit
#undef main

int main(int argc, char **argv) {
    enum { PROGRAM, INPUT, THE_ORDER, COUNT };
    if (argc != COUNT || !std::freopen(argv[OUTPUT], "r", stdin)) {
        std::fputs("usage: checker INPUT THE_ARGUMENTS\n", stderr);
        return CANNOT_JUDGE;
    }
    // Nothing can be created below a file, so the validator leaves no feedback behind.
    char *feedback = argv[INPUT];
    char *arguments[] = {argv[PROGRAM], argv[INPUT], argv[ANSWER], feedback, nullptr};
    return plainExitCode(kattisMain(4, arguments));
}
