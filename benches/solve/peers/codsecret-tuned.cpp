// A stack that remembers which neighbours are related, so each number costs one division.
#include <cstring>

#include "reader.h"

const unsigned MAX_COUNT = 10000000;
// Set on an entry that is related to the one below it.
const unsigned LINKED = 1u << 31;
// Entries start at index 1.
static unsigned kept[MAX_COUNT + 1];

static char output[1 << 16];
// "0000" to "9999", with room to copy four bytes from inside the last.
static char quads[10000 * 4 + 4];

static char *write_leading(char *out, unsigned quad) {
    unsigned length = 1 + (quad >= 10) + (quad >= 100) + (quad >= 1000);
    std::memcpy(out, quads + 4 * quad + 4 - length, 4);
    return out + length;
}

static void write_kept(unsigned size) {
    for (unsigned quad = 0; quad < 10000; quad++)
        for (int place = 3, rest = quad; place >= 0; place--, rest /= 10)
            quads[4 * quad + place] = '0' + rest % 10;

    char *out = output;
    for (unsigned i = 1; i <= size; i++) {
        if (out > output + sizeof output - 16) {
            std::fwrite(output, 1, out - output, stdout);
            out = output;
        }
        unsigned value = kept[i] & ~LINKED;
        if (value < 10000) {
            out = write_leading(out, value);
        } else {
            out = write_leading(out, value / 10000);
            std::memcpy(out, quads + 4 * (value % 10000), 4);
            out += 4;
        }
        *out++ = ' ';
    }
    out[-1] = '\n';
    std::fwrite(output, 1, out - output, stdout);
}

int main() {
    Reader in;
    unsigned size = 0;
    for (unsigned n = in.number(); n > 0; n--) {
        unsigned value = in.number(), top = kept[size], below = top & ~LINKED;
        unsigned smaller = value < below ? value : below, larger = value + below - smaller;
        bool linked = size > 0 && larger % smaller == 0;
        kept[size + 1] = value | linked * LINKED;
        // Arithmetic, because a branch here is mispredicted when deletions are frequent.
        size += 1 - 3 * (linked & top >> 31);
    }
    if (size == 0) std::puts("Merry Christmas");
    else write_kept(size);
}
