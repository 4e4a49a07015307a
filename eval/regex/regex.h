/* Terraform's regular expressions: RE2's syntax and meaning, run by PCRE2.
 *
 * A compiled pattern lives in eval/compiled.h, and so belongs to one thread.
 * PCRE2 backtracks where RE2 does not, so a search can reach LIMIT_REGEX_STEPS. */
#ifndef EVAL_REGEX_REGEX_H
#define EVAL_REGEX_REGEX_H

#include "eval/function.h"

/* Why Terraform would refuse the pattern, without quoting it; NULL when it is valid. */
const char *regex_problem(struct arena *arena, struct str pattern);

/* Compiles each pattern once. NULL after failing the call. */
struct regex *regex_compile(struct call *call, struct str pattern);

/* The capturing groups in order, each with its name or an empty one. */
const struct str_list *regex_group_names(const struct regex *regex);

/* A walk over the matches that do not overlap. Set the first three fields and zero the rest. */
struct regex_search {
    struct call *call;
    struct regex *regex;
    struct str text;
    bool failed; /* the call has failed */
    size_t next;
    size_t last_end; /* of the match before, plus one; 0 before the first */
};

/* False after the last match, and on failure. */
bool regex_next(struct regex_search *search);

/* What a group of the latest match took, as a slice of the text; `ptr` is NULL when the group had
 * no part in the match. Group 0 is the whole match. */
struct str regex_group(const struct regex_search *search, size_t group);

#endif
