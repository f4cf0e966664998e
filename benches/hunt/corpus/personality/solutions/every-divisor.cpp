// Right, but tries every divisor up to the number itself.
#include <iostream>
#include <tuple>
using namespace std;
int v[10005];
int main() {
    int n;
    cin >> n;
    for (int i = 1; i <= n; i++) cin >> v[i];
    int bestE = 0, bestP = 0, best = 0;
    for (int i = 1; i <= n; i++) {
        int x = v[i], top = 0, prime = 0;
        for (int d = 2; x > 1; d++) {
            int e = 0;
            while (x % d == 0) x /= d, e++;
            if (e > 0 && e >= top) top = e, prime = d;
        }
        if (make_tuple(top, prime, v[i]) > make_tuple(bestE, bestP, best))
            bestE = top, bestP = prime, best = v[i];
    }
    cout << best;
}
