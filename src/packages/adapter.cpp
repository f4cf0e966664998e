// Added by ciur, for Linux: runs the checker below in a child process, with the arguments that it
// expects, and gives its reply in the way that the judge expects.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

namespace ciur_adapter {
enum Protocol { cms, legacy, testlib, kattis };
const Protocol checker = CHECKER_PROTOCOL, judge = JUDGE_PROTOCOL;
const double broken = -1;
char folder[] = "./feedback-XXXXXX\0", out[4096], err[4096], score[4096], for_jury[4096];

void take(FILE* file, char* text) {
    if (!file) return;
    rewind(file);
    text[fread(text, 1, sizeof out - 1, file)] = 0;
}

// Reads and removes a file that a Kattis checker wrote.
void take_feedback(const char* name, char* text) {
    char path[64];
    snprintf(path, sizeof path, "%s%s", folder, name);
    take(fopen(path, "r"), text);
    remove(path);
}

double number(const char* text) {
    double value;
    return sscanf(text, "%lf", &value) == 1 ? value : broken;
}

double share(double points) { return points > 1 ? points / 100 : points; }

double fraction(int code) {
    if (checker == cms) return code == 0 ? number(out) : broken;
    if (checker == legacy) return code == 0 ? number(out) / 100 : broken;
    if (checker == kattis) return code == 43 ? 0 : code != 42 ? broken : *score ? share(number(score)) : 1;
    if (strncmp(err, "partially correct", 17) == 0) return code / 200.0;
    if (code == 7) return share(number(err + strspn(err, "points")));
    return code == 0 ? 1 : code == 1 || code == 2 || code == 4 || code == 8 ? 0 : broken;
}

// A checker may open the output twice, which a pipe does not allow.
bool keep_standard_input() {
    FILE* copy = tmpfile();
    if (!copy) return false;
    for (ssize_t length; (length = read(0, out, sizeof out)) > 0;)
        if (write(fileno(copy), out, length) != length) return false;
    return lseek(fileno(copy), 0, SEEK_SET) == 0 && dup2(fileno(copy), 0) == 0;
}

// glibc gives a constructor the same arguments as main.
__attribute__((constructor(101))) void adapt(int argc, char** argv) {
    static char standard_input[] = "/dev/stdin";
    FILE *printed = tmpfile(), *said = tmpfile();
    if (argc < 4 || !printed || !said || (checker == kattis && !mkdtemp(folder))) _exit(1);
    if (judge == kattis && !keep_standard_input()) _exit(1);
    folder[strlen(folder)] = '/';
    char *input = argv[1], *answer = argv[2], *output = judge == kattis ? standard_input : argv[3];
    pid_t child = fork();
    if (child == 0) {
        if (checker == kattis && !freopen(output, "r", stdin)) _exit(1);
        argv[1] = checker == legacy ? output : input;
        argv[2] = checker == testlib ? output : answer;
        argv[3] = checker == cms ? output : checker == legacy ? input : checker == testlib ? answer : folder;
        dup2(fileno(printed), 1);
        dup2(fileno(said), 2);
        return;
    }
    int status;
    if (child < 0 || waitpid(child, &status, 0) < 0 || !WIFEXITED(status)) _exit(1);
    take(printed, out);
    take(said, err);
    if (checker == kattis) {
        take_feedback("score.txt", score);
        take_feedback("score_multiplier.txt", score);
        take_feedback("judgemessage.txt", for_jury);
        take_feedback("teammessage.txt", err);
        rmdir(folder);
    }
    double earned = fraction(WEXITSTATUS(status));
    const char* message = checker == legacy ? out + strcspn(out, " ") : err;
    dprintf(2, "%s\n", message + strspn(message, " "));
    if (!(0 <= earned && earned <= 1)) _exit(1);
    if (judge == kattis) _exit(earned == 1 ? 42 : 43);
    dprintf(1, "%f\n", earned);
    _exit(0);
}
}  // namespace ciur_adapter

