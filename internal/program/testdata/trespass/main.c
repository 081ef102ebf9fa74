/* Tries an action on a path or a port of the test's own. It is C, and C++ too. */
#include <stdio.h>
#include <string.h>
#ifndef _WIN32
#include <arpa/inet.h>
#include <sys/socket.h>
#endif

static int connects(int port) {
#ifdef _WIN32
    return port < 0; /* the test does not ask for it there */
#else
    struct sockaddr_in address;
    memset(&address, 0, sizeof address);
    address.sin_family = AF_INET;
    address.sin_port = htons(port);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    return connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&address, sizeof address) == 0;
#endif
}

static int works(const char *action, const char *path, int port) {
    char renamed[1100];
    snprintf(renamed, sizeof renamed, "%s.old", path);
    if (!strcmp(action, "write")) return fopen(path, "w") != NULL;
    if (!strcmp(action, "delete")) return remove(path) == 0;
    if (!strcmp(action, "rename")) return rename(path, renamed) == 0;
    if (!strcmp(action, "read")) return fopen(path, "r") != NULL;
    return connects(port);
}

int main(void) {
    char action[20], path[1000];
    int port;
    if (scanf("%19s %999[^\n] %d", action, path, &port) != 3) return 1;
    puts(works(action, path, port) ? "done" : "refused");
    return 0;
}
