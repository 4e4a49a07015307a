/* Wildcard patterns, and the search for a text that fits some of them and not others.
 *
 * That one search answers inclusion, overlap and difference: `a` is within `b` when no text fits
 * `a` and not `b`. A pattern is UTF-8 in which two bytes that UTF-8 never uses are the wildcards,
 * so a plain text is a pattern for itself. */
#ifndef EVAL_WITNESS_WILDCARD_H
#define EVAL_WITNESS_WILDCARD_H

#include "core/str.h"
#include "core/truth.h"

#define WILDCARD_ANY '\xff' /* any run of characters */
#define WILDCARD_ONE '\xfe' /* one character */

/* These searches are hard in general, so each counts its work and gives up past a bound. */
struct effort {
    struct arena *arena;
    int64_t left;
};

/* Turns `*` and `?` into wildcards. */
struct str wildcard_parse(struct arena *arena, struct str text);

bool wildcard_is_plain(struct str pattern);

/* Only ASCII letters have a case. If `text` is a pattern too, true means that all its texts fit,
 * and false means nothing. */
bool wildcard_fits(struct str pattern, struct str text, bool ignores_case);

/* A text that fits, with a word in place of each wildcard. */
struct str wildcard_fill(struct arena *arena, struct str pattern);

/* A text must fit one of the patterns, or else none of them. */
struct wildcard_demand {
    struct str_list patterns;
    bool ignores_case;
    bool must_fit;
};

/* Finds a shortest text that meets every demand. Unknown when the effort runs out. */
enum truth wildcard_find(struct effort *effort, const struct wildcard_demand *demands, size_t count,
                         struct str *text);

#endif
