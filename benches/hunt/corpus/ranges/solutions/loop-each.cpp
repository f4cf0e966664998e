// Right, but adds up every range anew.
#include <cstdio>
int n, q, a[100005];
int main() {
    scanf("%d %d", &n, &q);
    for (int i = 1; i <= n; i++) scanf("%d", &a[i]);
    while (q--) {
        int t, x, y;
        scanf("%d %d %d", &t, &x, &y);
        if (t == 1) {
            a[x] = y;
            continue;
        }
        long long sum = 0;
        for (int i = x; i <= y; i++) sum += a[i];
        printf("%lld\n", sum);
    }
}
