/* A string that is known in part, as a list of known and unknown pieces.
 *
 * "arn:aws:s3:::${b.id}/logs" has three pieces, and the first is enough to decide `startswith`. An
 * unknown piece may have a form (a regular expression that it matches) or a few alternatives. With
 * neither it could be any text. Nothing here fails. */
#ifndef EVAL_PARTIAL_PIECES_H
#define EVAL_PARTIAL_PIECES_H

#include "core/buffer.h"
#include "eval/evaluator.h"

/* No known piece is empty, and no two follow one another. Each piece has its own marks. */
struct pieces {
    struct arena *arena;
    struct value_list list;
    unsigned marks;        /* of all of them together */
    struct buffer *joined; /* where the last known piece grows, so that appending stays linear */
};

/* Of any value that a template would take. Null and collections are one unknown piece. */
struct pieces pieces_of(struct evaluator *evaluator, const struct value *text);

/* Both append. The value is resolved and flat, or a piece of another row. */
void pieces_add(struct pieces *pieces, const struct value *value);
void pieces_add_text(struct pieces *pieces, struct str text);

/* The text that they make: a string, or an unknown. */
const struct value *pieces_value(const struct pieces *pieces);

/* The unknown string that the items of `parts` make, one after another. */
const struct value *pieces_template(struct arena *arena, struct items parts);

/* For `partial_resolve`: an unknown with pieces, after resolving each. */
const struct value *pieces_flatten(struct evaluator *evaluator, const struct value *unknown);

/* Whether the regular expression matches some part of the text. */
enum truth pieces_match(struct evaluator *evaluator, const struct value *text, struct str pattern);

/* Whether two texts are the same, and whether `text` fits a pattern in which `*` is special. */
enum truth pieces_equal(struct evaluator *evaluator, const struct value *a, const struct value *b);
enum truth pieces_glob(struct evaluator *evaluator, const struct value *pattern,
                       const struct value *text);

/* An unknown string that holds only characters which these texts may hold. */
const struct value *pieces_blur(struct evaluator *evaluator, struct items texts);

#endif
