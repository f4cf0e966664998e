#include <stdio.h>

int main(void) {
    static char block[1 << 16];
    for (;;) fwrite(block, 1, sizeof block, stdout);
}
