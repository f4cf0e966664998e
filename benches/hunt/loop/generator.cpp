// The generator of a contestant's stress test: `generator PROBLEM SEED` prints up to 20 values.
#include <cstdio>
#include <cstdlib>
#include <string>

int between(int low, int high) {
    return low + rand() % (high - low + 1);
}

int main(int, char** arguments) {
    std::string problem = arguments[1];
    srand(atoi(arguments[2]));
    int n = between(2, 20);
    printf("%d\n", n);
    for (int i = 1, house = 0; i <= n; i++) {
        if (problem == "posta") printf("%d ", house += between(1, 100));
        else if (problem != "roads") printf("%d ", between(2, 100));
        else if (i > 1) printf("%d %d %d\n", between(1, i - 1), i, between(1, 100));
    }
}
