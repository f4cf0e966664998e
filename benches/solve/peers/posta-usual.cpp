// Streams, and a running gcd.
#include <iostream>
using namespace std;

long long euclid(long long a, long long b) {
    return b == 0 ? a : euclid(b, a % b);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    long long step = 0;
    for (int i = 0; i < n; i++) {
        long long house;
        cin >> house;
        step = euclid(house - 1, step);
    }
    cout << step << '\n';
}
