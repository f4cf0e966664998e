#include <stdio.h>

long long same(long long value) {
    if (value > 0) return value;
    printf("?");
}

int main(void) {
    int n;
    long long value, sum = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%lld", &value);
        sum += same(value);
    }
    printf("%lld\n", sum);
}
