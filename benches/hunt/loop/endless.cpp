// Runs out of time on every test.
int main() {
    for (volatile int step = 0;; step = 1) {
    }
}
