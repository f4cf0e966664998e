#include <stdio.h>

int main(void) {
    int n;
    long long value, sum = 0;
    long long most = 0;
    freopen("mere.in", "r", stdin);
    freopen("mere.out", "w", stdout);
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%lld", &value);
        sum += value;
        if (value > most) most = value;
    }
    printf("%lld %lld\n", sum, most);
}
