// The tuned peers' input: 64 KB reads and a digit loop that trusts the input to be valid.
#pragma once
#include <cstdio>

static char input[1 << 16];

// A local Reader stays in registers; global cursors would be stored after every byte.
struct Reader {
    const char *next = input, *end = input;

    // Gives 0 at the end of the input.
    __attribute__((always_inline)) char byte() {
        if (__builtin_expect(next == end, 0)) {
            next = input;
            end = input + std::fread(input, 1, sizeof input, stdin);
            if (next == end) return 0;
        }
        return *next++;
    }

    __attribute__((always_inline)) unsigned long long number() {
        char c = byte();
        while (c < '0' && c != 0) c = byte();
        unsigned long long value = 0;
        for (; c >= '0'; c = byte()) value = value * 10 + (c - '0');
        return value;
    }
};
