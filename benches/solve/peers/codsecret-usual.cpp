// Streams, and a stack.
#include <iostream>
#include <vector>
using namespace std;

bool related(int a, int b) {
    return a % b == 0 || b % a == 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> kept(n);
    int k = 0;
    for (int i = 0; i < n; i++) {
        cin >> kept[k++];
        if (k >= 3 && related(kept[k - 3], kept[k - 2]) && related(kept[k - 2], kept[k - 1])) k -= 3;
    }
    if (k == 0) cout << "Merry Christmas";
    for (int i = 0; i < k; i++) cout << kept[i] << ' ';
    cout << '\n';
}
