// Never reads the last of several scores.
#include <iostream>
#include <tuple>

int main() {
    int n, bestExponent = 0, bestPrime = 0, best = 0;
    std::cin >> n;
    for (int i = 1; i == 1 || i < n; i++) {
        int score;
        std::cin >> score;
        int rest = score, exponent = 0, prime = 0;
        for (int d = 2; d * d <= rest; d++) {
            int times = 0;
            while (rest % d == 0) rest /= d, times++;
            if (times > 0 && times >= exponent) exponent = times, prime = d;
        }
        if (rest > 1 && exponent <= 1) exponent = 1, prime = rest;
        if (std::make_tuple(exponent, prime, score) > std::make_tuple(bestExponent, bestPrime, best))
            bestExponent = exponent, bestPrime = prime, best = score;
    }
    std::cout << best << '\n';
}
