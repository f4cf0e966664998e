#include <stdio.h>

volatile int billion = 1000000000;

int main(void) {
    int n;
    long long value, sum = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%lld", &value);
        sum += (int)value * billion / billion;
    }
    printf("%lld\n", sum);
}
