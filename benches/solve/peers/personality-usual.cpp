// Streams, and trial division up to the square root.
#include <algorithm>
#include <iostream>
#include <tuple>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    tuple<int, int, int> best(0, 0, 0);
    for (int i = 0; i < n; i++) {
        int score;
        cin >> score;
        int rest = score;
        for (int d = 2; d * d <= rest; d++) {
            int exponent = 0;
            for (; rest % d == 0; rest /= d) exponent++;
            if (exponent > 0) best = max(best, make_tuple(exponent, d, score));
        }
        if (rest > 1) best = max(best, make_tuple(1, rest, score));
    }
    cout << get<2>(best) << '\n';
}
