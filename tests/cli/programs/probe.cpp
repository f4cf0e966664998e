// Does the deed that its input names, to the target that follows. Prints "done" if the system let
// it and "refused" if not, unless the deed ends the program.
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>
#include <utime.h>

static char deed[64], target[4096], block[1 << 16];
static volatile char untouched[1 << 30];
static char* volatile kept;
static volatile long zero;

static long recurse(long depth) {
    volatile char frame[1000];
    frame[0] = 1;
    return depth == 0 ? 0 : recurse(depth - 1) + frame[0];
}

static void spin() {
    for (;;) zero = 0;
}

static void* doze(void*) {
    for (;;) pause();
}

static bool reach_port(int type) {
    sockaddr_in address = {AF_INET, htons(atoi(target)), {htonl(INADDR_LOOPBACK)}, {}};
    int end = socket(AF_INET, type, 0);
    return connect(end, (sockaddr*)&address, sizeof address) == 0 && write(end, "x", 1) == 1;
}

static bool reach_socket_file() {
    sockaddr_un address = {AF_UNIX, {}};
    memcpy(address.sun_path, target, sizeof address.sun_path - 1);
    return connect(socket(AF_UNIX, SOCK_STREAM, 0), (sockaddr*)&address, sizeof address) == 0;
}

static void write_files(long blocks_each, bool deletes) {
    for (long index = 0;; index++) {
        sprintf(target, "%ld", index);
        int file = creat(target, 0600);
        for (long count = 0; count < blocks_each; count++) zero = write(file, block, sizeof block);
        if (deletes) unlink(target);
        close(file);
    }
}

static bool in_thread(void* (*work)(void*), bool waits) {
    pthread_t thread;
    return pthread_create(&thread, 0, work, 0) == 0 && (!waits || pthread_join(thread, 0) == 0);
}

#define DEED(name, ...) \
    if (strcmp(deed, name) == 0) return (__VA_ARGS__)

static bool attempt() {
    long number = atol(target);
    rlimit endless = {RLIM_INFINITY, RLIM_INFINITY}, none = {0, 0};

    DEED("read", open(target, O_RDONLY) >= 0);
    DEED("list", opendir(target) != 0);
    DEED("write", open(target, O_WRONLY | O_CREAT, 0600) >= 0);
    DEED("unreadable", open(target, O_WRONLY | O_CREAT, 0) >= 0);
    DEED("truncate", truncate(target, 0) == 0);
    DEED("open-truncating", open(target, O_RDONLY | O_TRUNC) >= 0);
    DEED("chmod", chmod(target, 0777) == 0);
    DEED("touch", utime(target, 0) == 0);
    DEED("delete", unlink(target) == 0);
    DEED("move", rename(target, "moved") == 0);
    DEED("link", link(target, "link") == 0);
    DEED("symlink", symlink(target, "link") == 0);
    DEED("fifo", mkfifo(target, 0600) == 0);
    DEED("inherited", fcntl(number, F_GETFD) >= 0);
    DEED("variable", getenv(target) != 0);

    DEED("tcp", reach_port(SOCK_STREAM));
    DEED("udp", reach_port(SOCK_DGRAM));
    DEED("unix", reach_socket_file());

    DEED("kill", kill(number, SIGKILL) == 0);
    DEED("own-signals", fcntl(0, F_SETOWN, number) == 0);
    DEED("trace", ptrace(PTRACE_SEIZE, number, 0, 0) == 0);
    DEED("limit-other", prlimit(number, RLIMIT_NOFILE, &none, 0) == 0);
    DEED("signal-parent", kill(getppid(), 0) == 0);
    DEED("raise-limit", setrlimit(RLIMIT_FSIZE, &endless) == 0);
    DEED("outlive", prctl(PR_SET_PDEATHSIG, 0) == 0);
    DEED("fork", (number = fork()) == 0 ? _exit(0), false : number > 0);
    DEED("thread", in_thread([](void*) -> void* { return 0; }, true));

    DEED("spin", spin(), true);
    DEED("spin-in-thread", in_thread([](void*) -> void* { return spin(), nullptr; }, true));
    DEED("sleep", doze(0));
    DEED("untouched", untouched[zero] == 0);
    DEED("use-megabytes", memset(kept = (char*)malloc(number << 20), 1, number << 20) != 0);
    DEED("malloc-huge", *(kept = (char*)malloc(1L << 46)) = 1);
    DEED("new-for-ever", [] { for (;;) kept = new char[1 << 30]; }(), true);
    DEED("threads", [&] { while (number--) in_thread(doze, false); }(), doze(0));
    DEED("recurse", recurse(number) == number);
    DEED("null", *kept = 1);
    DEED("divide", number / zero);
    DEED("abort", abort(), true);
    DEED("flood", [=] { for (;;) zero = write(number, block, sizeof block); }(), true);
    DEED("files", write_files(number, false), true);
    DEED("deleted-files", write_files(number, true), true);
    exit(3);
}

int main() {
    if (scanf("%63s %4095[^\n]", deed, target) < 1) return 3;
    puts(attempt() ? "done" : "refused");
}
