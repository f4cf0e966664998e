// Goes from the exponent straight to the score.
#include <iostream>
#include <utility>

int main() {
    int n, bestExponent = 0, best = 0;
    std::cin >> n;
    for (int i = 1; i <= n; i++) {
        int score;
        std::cin >> score;
        int rest = score, exponent = 0;
        for (int d = 2; d * d <= rest; d++) {
            int times = 0;
            while (rest % d == 0) rest /= d, times++;
            if (times > 0 && times >= exponent) exponent = times;
        }
        if (rest > 1 && exponent <= 1) exponent = 1;
        if (std::make_pair(exponent, score) > std::make_pair(bestExponent, best))
            bestExponent = exponent, best = score;
    }
    std::cout << best << '\n';
}
