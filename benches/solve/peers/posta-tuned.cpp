// A running gcd: one division a house, and none once the gcd is 1.
// It still reads to the end, so that every program is timed on the whole input.
#include "reader.h"

int main() {
    Reader in;
    unsigned long long step = 0, previous = 1;
    for (unsigned n = in.number(); n > 0; n--) {
        unsigned long long house = in.number();
        // Gaps have the same gcd as distances from house 1, and are quicker to divide.
        unsigned long long gap = house - previous;
        previous = house;
        if (step == 1) continue;
        while (step != 0) {
            unsigned long long remainder = gap % step;
            gap = step;
            step = remainder;
        }
        step = gap;
    }
    std::printf("%llu\n", step);
}
