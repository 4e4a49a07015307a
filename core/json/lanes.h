/* SIMD helpers that let the JSON scanner test sixteen bytes at once. A lane is one of those bytes.
 * Nothing here reads at or past `end`. */
#ifndef CORE_JSON_LANES_H
#define CORE_JSON_LANES_H

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "core/str.h"

enum { LANE_COUNT = 16 };

#define HOT static inline __attribute__((always_inline))
#define RARELY(fact) __builtin_expect((fact), 0)

/* Signed, so that one comparison finds both control bytes and those beyond ASCII. */
typedef signed char lanes __attribute__((vector_size(LANE_COUNT)));

/* NULs stand in for what lies past the end, and every scan stops at a NUL. */
__attribute__((cold, noinline)) static lanes load_last_lanes(const char *at, const char *end)
{
    lanes bytes = {0};

    memcpy(&bytes, at, (size_t)(end - at));
    return bytes;
}

HOT lanes load_lanes(const char *at, const char *end)
{
    lanes bytes;

    if (RARELY(end - at < LANE_COUNT))
        return load_last_lanes(at, end);
    memcpy(&bytes, at, sizeof bytes);
    return bytes;
}

/* Moves `at` to the first lane that is set, or past all of them. */
HOT bool advance_to(const char **at, lanes hits)
{
#ifdef __SSE2__
    unsigned bits = (unsigned)_mm_movemask_epi8((__m128i)hits);

    if (bits) {
        *at += (unsigned)__builtin_ctz(bits);
        return true;
    }
#else
    _Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "lanes are counted from the low end");
    uint64_t halves[2];

    memcpy(halves, &hits, sizeof halves);
    if (halves[0] | halves[1]) {
        *at += halves[0] ? __builtin_ctzll(halves[0]) / 8 : 8 + __builtin_ctzll(halves[1]) / 8;
        return true;
    }
#endif
    *at += LANE_COUNT;
    return false;
}

/* Within a string, the next quote, backslash, control byte or byte beyond ASCII. */
HOT const char *skip_plain(const char *at, const char *end)
{
    for (;;) {
        lanes bytes = load_lanes(at, end);

        if (advance_to(&at, (lanes)((bytes == '"') | (bytes == '\\') | (bytes < ' '))))
            return at;
    }
}

HOT const char *skip_space_run(const char *at, const char *end)
{
    for (;;) {
        lanes bytes = load_lanes(at, end);
        lanes space = (lanes)((bytes == ' ') | (bytes == '\n') | (bytes == '\r') | (bytes == '\t'));

        if (advance_to(&at, ~space))
            return at;
    }
}

HOT bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

/* `]` and `}` both lie two after their openers. */
HOT char closer_of(char opener)
{
    return (char)(opener + 2);
}

#endif
