// Looks only at paths through node 1.
#include <cstdio>
#include <vector>
using namespace std;
vector<pair<int, int>> edges[100005];
int best;
int depth(int node, int parent) {
    int first = 0, second = 0;
    for (auto [next, w] : edges[node]) {
        if (next == parent) continue;
        int d = depth(next, node) + w;
        if (d > first) second = first, first = d;
        else if (d > second) second = d;
    }
    best = first + second;
    return first;
}
int main() {
    int n;
    scanf("%d", &n);
    for (int i = 1; i < n; i++) {
        int x, y, w;
        scanf("%d %d %d", &x, &y, &w);
        edges[x].push_back({y, w});
        edges[y].push_back({x, w});
    }
    depth(1, 0);
    printf("%d\n", best);
}
