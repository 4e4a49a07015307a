#include "core/text.h"

#include <stdlib.h>
#include <utf8proc.h>

#include "tests/support/harness.h"

/* The range ends well within the combining marks, so it crosses the edge of the quick path. */
Test(text, latin_pairs_normalize_as_the_library_says)
{
    enum { END = 0x310 };
    struct arena *arena = arena_child(test_arena());
    size_t changed = 0;
    size_t wrong = 0;

    for (int32_t first = 1; first < END; first++) {
        for (int32_t second = 1; second < END; second++) {
            struct buffer pair = {.arena = arena};

            text_add_code_point(&pair, first);
            text_add_code_point(&pair, second);
            char *expected = (char *)utf8proc_NFC((const uint8_t *)buffer_text(&pair).ptr);
            wrong += !str_is(text_normalize(arena, buffer_text(&pair)), expected);
            changed += !str_is(buffer_text(&pair), expected);
            free(expected);
        }
        arena_reset(arena);
    }
    cr_assert(changed > 0 && wrong == 0, "%zu changed, %zu wrong", changed, wrong);
}
