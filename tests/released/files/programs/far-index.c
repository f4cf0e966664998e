#include <stdio.h>

volatile long long kept[2];

int main(void) {
    int n;
    long long value, sum = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%lld", &value);
        sum += value + kept[i * 100000000];
    }
    printf("%lld\n", sum);
}
