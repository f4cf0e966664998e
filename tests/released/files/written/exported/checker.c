#include <stdio.h>

int main(int count, char **files) {
    long long n, a = 0, b = 0;
    fscanf(fopen(files[1], "r"), "%lld", &n);
    fscanf(fopen(files[3], "r"), "%lld %lld", &a, &b);
    printf("%d\n", a > 0 && b > 0 && a + b == n);
}
