/* Runs a regular expression over a text of which parts are not known yet.
 *
 * PCRE2 answers for one text. Here a run is the set of states that a deterministic automaton can
 * be in after any of the texts, so the answer is true if all of them match, false if none does, and
 * otherwise unknown. States are built when first reached, and kept in eval/compiled.h.
 * Nothing here fails: what is too large or cannot be expressed is unknown. */
#ifndef EVAL_REGEX_AUTOMATON_H
#define EVAL_REGEX_AUTOMATON_H

#include "eval/evaluator.h"
#include "eval/regex/nfa.h"

struct automaton_run {
    struct arena *arena;
    struct automaton *automaton;
    struct LIST(struct automaton_state *) states;
};

/* Begins a search for the pattern anywhere in a text. The run itself lives in `arena`. */
struct automaton_run automaton_start(struct session *session, struct arena *arena,
                                     struct str pattern);

/* Each gives the run as it is after one more piece. A NULL form stands for any text. */
struct automaton_run automaton_read(struct automaton_run run, struct str text);
struct automaton_run automaton_read_form(struct automaton_run run, const struct text_form *form);

/* The run after either of two texts. */
struct automaton_run automaton_either(struct automaton_run a, struct automaton_run b);

enum truth automaton_matched(struct automaton_run run);

/* Adds every symbol that a text of this form may hold. */
void automaton_add_alphabet(struct session *session, const struct text_form *form,
                            struct symbols *alphabet);

/* A pattern that matches just this text. */
struct str regex_quote(struct arena *arena, struct str text);

#endif
