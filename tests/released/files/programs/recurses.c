#include <stdio.h>

long long down(long long value) {
    volatile long long one = 1;
    return value == 1 ? one : down(value - 1) + one;
}

int main(void) {
    int n;
    long long value, sum = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%lld", &value);
        sum += down(value);
    }
    printf("%lld\n", sum);
}
