/* What evaluation compiles when it first needs it, and can use again for the next input.
 *
 * For a small input the compiling takes longer than the rules, so a thread that judges many keeps
 * one of these for all of them. It belongs to that thread. Nothing in it comes from an input but
 * the text of patterns. */
#ifndef EVAL_COMPILED_H
#define EVAL_COMPILED_H

#include "core/table.h"

struct compiled {
    struct arena *arena;
    struct table patterns; /* regular expressions, by their text */
    struct table automata; /* the same for texts that are known in part */
    struct table files;    /* built-in files of expressions, by name */
    unsigned earlier_inputs;
    bool is_cut_short; /* an automaton has met its limit, and would go on answering unknown */
};

/* It lasts as long as the arena. */
struct compiled *compiled_new(struct arena *arena);

/* Call when no session uses it any more. It may forget everything. */
void compiled_next_input(struct compiled *compiled);

#endif
