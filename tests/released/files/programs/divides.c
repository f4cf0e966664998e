#include <stdio.h>

volatile int twelve = 12;

int main(void) {
    int n;
    long long value, sum = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%lld", &value);
        sum += twelve / value > 0 ? value : 0;
    }
    printf("%lld\n", sum);
}
