#include <stdlib.h>

int main(void) {
    volatile char *heap = malloc(1 << 26);
    for (int i = 0; i < 1 << 26; i += 1024) heap[i] = 1;
}
