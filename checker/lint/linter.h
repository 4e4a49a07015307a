/* Private to checker/lint/. The linter is an abstract interpreter.
 *
 * It runs a pack on shapes (shape.h), which describe what a value may be, in the place of values.
 * It takes each loop once, both arms of each conditional, and the body of a `func` for each call.
 * It complains only of what is wrong for every variant of a shape, so what it cannot follow is left
 * alone. */
#ifndef CHECKER_LINT_LINTER_H
#define CHECKER_LINT_LINTER_H

#include "checker/lint/complaints.h"
#include "checker/lint/shape.h"
#include "checker/pack.h"
#include "inputs/schema/reader.h"

struct linter {
    struct arena *arena;
    struct diags *diags;
    const struct pack *pack; /* the one being linted */
    struct complaints complaints;
    const struct rule *rule; /* the one being linted, or NULL */
    struct schema_reader *reader;
    bool seeks_absences;              /* and no other kind of mistake */
    const struct str_list *types_met; /* if not NULL, all that a wide glob is taken to match */
    bool has_left_out_types;          /* for that reason */
    struct table definitions; /* by address: the shape of a name, or of a func that was called */
    struct table samples;     /* cache of checker/lint/roots.c */
    struct table follows;     /* by func: how often the outermost call has led to it */
    size_t steps;
    size_t depth;
    bool gave_up;
    bool probes_kinds; /* the rule has asked `kind` or `can`, so it may guard against any kind */
};

struct lint_local {
    const struct shape *shape;
    const struct lint_local *outer;
};

/* Where an expression stands. */
struct lint_site {
    struct linter *linter;
    const struct lint_local *locals;
    const struct premise *premise;
    const struct expr *call; /* the outermost call of a func that led here */
    bool is_caught;          /* in `try` or `can` */
    bool has_fallback;       /* in a `try` that reads the value in several ways */
    bool is_prose;           /* in what a finding says, which guards nothing */
};

/* site.c */

struct lint_site site_bind(struct lint_site site, const struct shape *shape);
struct lint_site site_assume(struct lint_site site, const struct premise *premise);

/* Nothing is said of a place that is never reached. */
void site_complain(const struct lint_site *site, struct complaint complaint);

/* Notes that the rule uses a value in a way that may tell the types of an instance apart. */
void site_doubt(const struct lint_site *site, const struct shape *shape);

/* Complains unless the value may be, or convert to, one of the kinds. `role` opens the message. */
bool site_expect(const struct lint_site *site, struct span span, const struct shape *shape,
                 unsigned kinds, struct str role);

/* Whether some variant may be, or convert to, one of the kinds. */
bool shape_converts(struct arena *arena, const struct shape *shape, unsigned kinds);

/* infer.c */

const struct shape *infer(const struct lint_site *site, const struct expr *expr);

/* The same for a condition, with `if_true` and `if_false` filled in. */
const struct shape *infer_condition(const struct lint_site *site, const struct expr *expr);

/* The site of what a `for` over the collection runs, with the item bound, and first its key. */
struct lint_site infer_loop(const struct lint_site *site, const struct expr *collection,
                            bool binds_key);

/* For a func that nothing has called, its arguments are anything. */
const struct shape *infer_definition(struct linter *linter, const struct definition *definition);

/* members.c */

enum access {
    ACCESS_STRICT,   /* `.name` */
    ACCESS_OPTIONAL, /* `["name"]` */
    ACCESS_AMONG,    /* one of several keys, not all of which need be meant for this object */
};

const struct shape *member_shape(const struct lint_site *site, const struct shape *object,
                                 struct name name, enum access access);

/* items.c */

const struct shape *index_shape(const struct lint_site *site, const struct shape *collection,
                                const struct shape *key, struct span span);

/* Any item or member of a collection, and any key. */
const struct shape *items_shape(struct arena *arena, const struct shape *collection, bool doubted);
const struct shape *keys_shape(struct arena *arena, const struct shape *collection);

/* The items of a sequence, and any other value itself, as a splat has it; or as `flatten` has. */
const struct shape *unwrapped_shape(struct arena *arena, const struct shape *shape, bool deeply);

/* comparisons.c */

/* Holds the words that `other` spells out against what `known` can be, in lists too. */
void check_words(const struct lint_site *site, const struct shape *known,
                 const struct shape *other);

/* Each of these gives a condition. */
const struct shape *equality_shape(const struct lint_site *site, const struct expr *expr,
                                   const struct shape *left, const struct shape *right);
const struct shape *contains_shape(const struct lint_site *site, const struct expr *expr,
                                   const struct shape *list, const struct shape *value);

/* Whether a text matches a pattern that has `before` and `after` around it. */
const struct shape *glob_shape(const struct lint_site *site, const struct shape *text,
                               const struct shape *pattern, const char *before, const char *after);

/* calls.c */

const struct shape *call_shape(const struct lint_site *site, const struct expr *expr);

/* roots.c */

/* What a root or a function of the language's own gives; NULL for one that is not described. */
const struct shape *root_shape(const struct lint_site *site, const struct expr *call,
                               const struct shape *const *arguments);

/* samples.c */

/* The shape that a sample describes, in the notation that samples.c explains. */
const struct shape *sample_shape(struct linter *linter, const char *json, struct str noun);

/* types.c */

enum { ANY_MODE = 15 }; /* a bit for each enum resource_mode */

/* Whether the schemas hold the provider that a type or a glob is of. */
bool type_is_covered(const struct linter *linter, struct str pattern);

/* Complains of a type or a glob that nothing in the schemas matches, and returns false then. */
bool type_check(const struct lint_site *site, struct name pattern, unsigned modes);

/* A new subject of the types that match any of the patterns; none stands for all. */
struct type_selection types_select(const struct lint_site *site, const struct shape *patterns,
                                   unsigned modes);

/* names.c and constants.c, which need no shapes. */

void lint_names(struct complaints *complaints, const struct pack *pack,
                const struct pack_list *linted);
void lint_constants(struct complaints *complaints, const struct pack *pack);

#endif
