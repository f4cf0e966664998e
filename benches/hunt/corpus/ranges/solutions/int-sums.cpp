// Keeps the sums in int.
#include <cstdio>
int n, q, a[100005];
int tree[100005];
void add(int p, int change) {
    for (; p <= n; p += p & -p) tree[p] += change;
}
int sum(int p) {
    int s = 0;
    for (; p > 0; p -= p & -p) s += tree[p];
    return s;
}
int main() {
    scanf("%d %d", &n, &q);
    for (int i = 1; i <= n; i++) scanf("%d", &a[i]), add(i, a[i]);
    while (q--) {
        int t, x, y;
        scanf("%d %d %d", &t, &x, &y);
        if (t == 1) add(x, y - a[x]), a[x] = y;
        else printf("%d\n", sum(y) - sum(x - 1));
    }
}
