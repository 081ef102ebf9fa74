/* Linked to a sanitized program, it writes that program's stack now and then. See toolchain.Inspection. */
#include <sanitizer/common_interface_defs.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>
#include <unwind.h>

enum { SAMPLES = 24, FRAMES = 256 };

/* The sanitizer takes every address for one that a call returns to, and looks so many bytes before it. */
#if defined(__x86_64__) || defined(__i386__)
enum { LOOKS_BACK = 1 };
#else
enum { LOOKS_BACK = 4 };
#endif

/* It is set again after each sample, so that the time for printing does not count. */
static struct itimerval timer;
static int taken;
static int frames;

static void print_line(const char *text) {
    if (write(2, text, strlen(text)) < 0 || write(2, "\n", 1) < 0) {
        _exit(0);
    }
}

static _Unwind_Reason_Code print_frame(struct _Unwind_Context *frame, void *unused) {
    static char places[4096]; /* one for each inlined call, and then an empty one */
    const char *place;
    int interrupted = 0;
    char *address = (char *)_Unwind_GetIPInfo(frame, &interrupted);
    (void)unused;
    /* An interrupted frame has made no call. At the top of a loop, looking back would leave the loop. */
    if (interrupted) {
        address += LOOKS_BACK;
    }
    memset(places, 0, sizeof places);
    __sanitizer_symbolize_pc(address, "%s:%l", places, sizeof places - 2);
    for (place = places; *place != '\0'; place += strlen(place) + 1) {
        print_line(place);
    }
    frames++;
    return frames < FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void sample(int signal_number) {
    (void)signal_number;
    if (taken == SAMPLES) {
        _exit(0);
    }
    print_line("\ngridwave-stack");
    frames = 0;
    _Unwind_Backtrace(print_frame, NULL);
    taken++;
    setitimer(ITIMER_PROF, &timer, NULL);
}

__attribute__((constructor)) static void start(void) {
    const char *interval = getenv("GRIDWAVE_SAMPLE_MS");
    if (interval == NULL) {
        return;
    }
    timer.it_value.tv_sec = atoi(interval) / 1000;
    timer.it_value.tv_usec = atoi(interval) % 1000 * 1000;
    signal(SIGPROF, sample);
    setitimer(ITIMER_PROF, &timer, NULL);
}
