/* Stands in for the undefined-behaviour sanitizer's library where there is none, as in MinGW.
   The compiler calls these with the place of the fault, and they report it in the same form. */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

struct place { const char *file; uint32_t line, column; };
/* The lowest bit of `info` is the signedness, and the rest is the logarithm of the width.
   A name follows, which g++ 5 gets wrong. */
struct type { uint16_t kind, info; };
struct check { struct place place; const struct type *type, *index_type; };

static void stop(const struct check *check, const char *what) {
    fprintf(stderr, "\n%s:%u:%u: runtime error: %s\n", check->place.file,
            (unsigned)check->place.line, (unsigned)check->place.column, what);
    fflush(stderr);
    _Exit(1);
}

static unsigned bits_of(const struct type *type) { return 1u << (type->info >> 1); }

/* A value wider than a pointer is passed by its address. */
static int64_t value_of(const struct type *type, uintptr_t value) {
    if (bits_of(type) > 8 * sizeof value) return *(const int64_t *)value;
    return bits_of(type) == 32 && (type->info & 1) ? (int64_t)(int32_t)value : (int64_t)value;
}

static void overflow(const struct check *check) {
    char what[80];
    sprintf(what, "signed integer overflow in %u bits", bits_of(check->type));
    stop(check, what);
}

void __ubsan_handle_add_overflow(const struct check *check) { overflow(check); }
void __ubsan_handle_sub_overflow(const struct check *check) { overflow(check); }
void __ubsan_handle_mul_overflow(const struct check *check) { overflow(check); }
void __ubsan_handle_negate_overflow(const struct check *check) { overflow(check); }

void __ubsan_handle_divrem_overflow(const struct check *check, uintptr_t left, uintptr_t right) {
    if (value_of(check->type, right) == 0) stop(check, "division by zero");
    overflow(check);
}

void __ubsan_handle_out_of_bounds(const struct check *check, uintptr_t index) {
    char what[80];
    /* Old versions of MinGW's printf have no %lld. */
    sprintf(what, "index %.0f out of bounds", (double)value_of(check->index_type, index));
    stop(check, what);
}

void __ubsan_handle_missing_return(const struct check *check) {
    stop(check, "execution reached the end of a value-returning function");
}

#ifdef __cplusplus
}
#endif
