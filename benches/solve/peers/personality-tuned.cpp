// Marks the scores that occur, then ranks them with a sieve: one store for each value read.
#include <algorithm>

#include "reader.h"

const unsigned MAX_SCORE = 100000;
static bool seen[MAX_SCORE + 1];
// The exponent above the prime's 17 bits, so that one comparison applies the first two rules.
static unsigned strength[MAX_SCORE + 1];

int main() {
    Reader in;
    for (unsigned n = in.number(); n > 0; n--) seen[in.number()] = true;

    for (unsigned prime = 2; prime <= MAX_SCORE; prime++) {
        if (strength[prime] != 0) continue;
        unsigned key = prime;
        for (unsigned long long power = prime; power <= MAX_SCORE; power *= prime) {
            key += 1 << 17;
            for (unsigned multiple = power; multiple <= MAX_SCORE; multiple += power)
                strength[multiple] = std::max(strength[multiple], key);
        }
    }

    unsigned best = 0;
    for (unsigned score = 2; score <= MAX_SCORE; score++)
        if (seen[score] && strength[score] >= strength[best]) best = score;
    std::printf("%u\n", best);
}
