// Reads its input as the tuned peers do, and looks at none of it.
#include <cstdio>

static char block[1 << 16];

int main() {
    while (std::fread(block, 1, sizeof block, stdin) > 0) {
    }
}
