/* Writes a traced program's notes. It is built as C or as C++, like the program. */

#define __USE_MINGW_ANSI_STDIO 1
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LETTERS = 200, MOST_ARRAYS = 64, MOST_CELLS = 1 << 17, MOST_ROWS = 64, MOST_COLUMNS = 256, MOST_CHANGES = 12 };

int ciur_truth;
static FILE *notes;
static char output_name[256];
static long skipped, steps_left;
static int is_after, last_truth;
/* What each array held when it was last looked at. */
static struct { const char *at; unsigned long bytes; char *copy; } arrays[MOST_ARRAYS];
static int arrays_seen;

static void start(void) {
    FILE *order = fopen("ciur-order", "r");
    if (!order || fscanf(order, "%ld %ld %255[^\n]", &skipped, &steps_left, output_name) < 2) _Exit(1);
    fclose(order);
    notes = fopen("ciur-notes", "wb");
    /* A crash must lose nothing. */
    setvbuf(notes, NULL, _IONBF, 0);
}

int ciur_begin(int line, int loop_first, int loop_last) {
    if (!notes) start();
    if (skipped > 0 && --skipped > 0) return 0;
    if (steps_left-- == 0) {
        fputs("\ncut", notes);
        _Exit(0);
    }
    is_after = 0;
    return fprintf(notes, "\nbegin %d %d %d", line, loop_first, loop_last) > 0;
}

int ciur_after(int truth) {
    last_truth = truth;
    is_after = 1;
    return skipped == 0;
}

int ciur_end(void) {
    FILE *output;
    long printed = 0;
    if (skipped > 0) return last_truth;
    fflush(NULL);
    output = *output_name ? fopen(output_name, "rb") : stdout;
    if (output && fseek(output, 0, SEEK_END) == 0) printed = ftell(output);
    if (output && output != stdout) fclose(output);
    fprintf(notes, "\nend %ld %d", printed, last_truth);
    return last_truth;
}

void ciur_open(const char *label) {
    if (!*label) fputs("\nread ", notes);
    else if (*label == '!') fprintf(notes, "\nset %s ", label + 1);
    else fprintf(notes, "\n%s %s ", is_after ? "is" : "was", label);
}

void ciur_word(const char *text) { fputs(text, notes); }

static void letter(char it) {
    if (it == '\n') fputs("\\n", notes);
    else if ((unsigned char)it < ' ') fprintf(notes, "\\%d", it);
    else fputc(it, notes);
}

void ciur_quoted(const char *text, unsigned long most) {
    unsigned long at = 0;
    fputc('"', notes);
    for (; at < most && at < MOST_LETTERS && text[at]; at++) letter(text[at]);
    fputs(at == MOST_LETTERS ? "...\"" : "\"", notes);
}

void ciur_digits(const volatile void *at, int kind, int size) {
    unsigned long long bits = 0;
    const int spare = 64 - 8 * size;
    if (kind == 'r') {
        fprintf(notes, "%.10g", size == sizeof(float) ? *(const float *)at : size == sizeof(double) ? *(const double *)at : (double)*(const long double *)at);
        return;
    }
    memcpy(&bits, (const void *)at, size);
    if (kind == 'c' && bits >= ' ' && bits <= '~') fprintf(notes, "'%c'", (int)bits);
    else if (kind == 'u') fprintf(notes, "%llu", bits);
    else fprintf(notes, "%lld", (long long)(bits << spare) >> spare);
}

void ciur_number(const char *label, const volatile void *at, int kind, int size) { ciur_open(label), ciur_digits(at, kind, size); }

void ciur_text(const char *label, const char *text, unsigned long most) { ciur_open(label), ciur_quoted(text, most); }

/* `row_bytes` is 0 for an array of one dimension. */
void ciur_cells(const char *name, const volatile void *array, unsigned long bytes, unsigned long row_bytes, int kind, int size) {
    const char *at = (const char *)array;
    unsigned long rows = row_bytes ? bytes / row_bytes : 1, columns = (row_bytes ? row_bytes : bytes) / size, row, column;
    const unsigned long most_columns = row_bytes ? MOST_COLUMNS : MOST_CELLS;
    int slot = 0, changes = 0;
    if (rows > MOST_ROWS) rows = MOST_ROWS;
    if (columns > most_columns) columns = most_columns;
    while (slot < MOST_ARRAYS && (arrays[slot].at != at || arrays[slot].bytes != rows * columns * size)) slot++;
    if (slot == MOST_ARRAYS) {
        slot = arrays_seen++ % MOST_ARRAYS;
        arrays[slot].at = at;
        arrays[slot].bytes = rows * columns * size;
        arrays[slot].copy = (char *)realloc(arrays[slot].copy, arrays[slot].bytes + 1);
        memset(arrays[slot].copy, 0, arrays[slot].bytes);
    }
    for (row = 0; row < rows; row++) {
        const char *now = at + row * row_bytes;
        char *before = arrays[slot].copy + row * columns * size;
        if (!memcmp(now, before, columns * size)) continue;
        for (column = 0; is_after && column < columns && changes < MOST_CHANGES; column++) {
            if (!memcmp(now + column * size, before + column * size, size)) continue;
            changes++;
            if (row_bytes) fprintf(notes, "\nset %s[%lu][%lu] ", name, row, column);
            else fprintf(notes, "\nset %s[%lu] ", name, column);
            ciur_digits(now + column * size, kind, size);
        }
        memcpy(before, now, columns * size);
    }
}
