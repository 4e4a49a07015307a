#include "eval/compiled.h"

/* Patterns can be made from an input's names, so their number has no bound. */
enum { MOST_KEPT_BYTES = 16 << 20 };

static struct compiled empty(struct arena *arena)
{
    return (struct compiled){arena, {.arena = arena}, {.arena = arena}, {.arena = arena}};
}

struct compiled *compiled_new(struct arena *arena)
{
    struct compiled *compiled = NEW(arena, struct compiled);

    *compiled = empty(arena_child(arena));
    return compiled;
}

void compiled_next_input(struct compiled *compiled)
{
    compiled->earlier_inputs++;
    if (!compiled->is_cut_short && arena_size(compiled->arena) <= MOST_KEPT_BYTES)
        return;
    arena_reset(compiled->arena);
    *compiled = empty(compiled->arena);
}
