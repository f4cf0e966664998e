#include <stdio.h>

int main(void) {
    int n;
    fscanf(fopen("pair.in", "r"), "%d", &n);
    fprintf(fopen("pair.out", "w"), "1 %d\n", n - 1);
}
