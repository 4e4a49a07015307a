/* A regular expression as a graph of states (Thompson's construction), for eval/regex/automaton.c.
 *
 * It tells ASCII characters apart, and takes all others for one symbol. What that cannot express,
 * such as `\b` or `\p{Greek}`, becomes doubt. Everything lives in the arena. */
#ifndef EVAL_REGEX_NFA_H
#define EVAL_REGEX_NFA_H

#include "core/str.h"

enum { SYMBOL_OTHER = 128, SYMBOL_COUNT = 129 };

struct symbols {
    uint64_t bits[3];
};

static inline bool symbols_have(const struct symbols *set, unsigned symbol)
{
    return set->bits[symbol / 64] >> symbol % 64 & 1;
}

static inline void symbols_add(struct symbols *set, unsigned symbol)
{
    set->bits[symbol / 64] |= UINT64_C(1) << symbol % 64;
}

static inline unsigned symbol_of(unsigned code)
{
    return code < SYMBOL_OTHER ? code : SYMBOL_OTHER;
}

enum nfa_kind { NFA_FORK, NFA_CHARACTER, NFA_BEGIN, NFA_END, NFA_DOUBT, NFA_MATCH };

struct nfa_node {
    enum nfa_kind kind;
    uint32_t next;
    uint32_t other; /* of a fork; 0 for none */
    struct symbols takes;
    bool takes_some_others; /* so SYMBOL_OTHER leaves it in doubt */
};

struct nfa {
    struct LIST(struct nfa_node) nodes; /* node 0 stands for none */
    uint32_t start;
};

/* A pattern that is invalid or too large gives a graph that is all doubt. */
struct nfa nfa_build(struct arena *arena, struct str pattern);

#endif
