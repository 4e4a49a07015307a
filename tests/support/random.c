#include "tests/support/random.h"

#include <stdlib.h>

static size_t setting(const char *name)
{
    const char *text = getenv(name);

    return text ? strtoul(text, NULL, 10) : 1;
}

size_t random_below(size_t bound)
{
    static unsigned short state[3];

    if (!state[0] && !state[1] && !state[2]) {
        state[0] = 2027;
        state[1] = (unsigned short)setting("PROPERTY_SEED");
    }
    return (size_t)nrand48(state) % bound;
}

const char *random_text(const char *const *texts)
{
    size_t count = 1;

    while (texts[count])
        count++;
    return texts[random_below(count)];
}

size_t scaled(size_t usual)
{
    return usual * setting("PROPERTY_SCALE");
}
