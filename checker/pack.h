/* A compiled pack: its names resolved, and its rules turned into steps.
 *
 * Nothing here changes once the pack is compiled and selected from, so threads share it. What a
 * pack's names hold for one input is kept by checker/run/host.h. A built-in pack comes from an
 * image (checker/image/image.h), whose steps and definitions are built later, under a lock. */
#ifndef CHECKER_PACK_H
#define CHECKER_PACK_H

#include "checker/settings.h"
#include "core/diag.h"
#include "core/nearest.h"
#include "core/table.h"
#include "parser/rule_tree.h"

/* A `param`, `let`, `table` or `func`. */
struct definition {
    const struct pack_declaration *declaration;
    size_t slot;    /* where a run keeps its value */
    unsigned needs; /* what an input must offer for it to be evaluated */
    enum { UNCOMPILED, COMPILING, COMPILED } progress;
    const struct file *table;
    const struct value *given; /* of a parameter that was set from outside */
};

struct definition_list LIST(struct definition *);

/* Leads to a step or to none. Follow it with `step_at`, since the step may still be on a tape. */
struct step_link {
    const struct step *step;
    struct tape *tape;
    uint32_t track;
};

const struct step *step_from_tape(struct step_link link);

static inline const struct step *step_at(struct step_link link)
{
    return link.tape ? step_from_tape(link) : link.step;
}

/* A `for`, `where`, `let`, `needs`, `require` or `forbid`. */
struct step {
    const struct clause *clause;
    struct step_link next;
    const struct part *part;           /* what is in its braces; NULL when it reaches over `next` */
    const struct narrowing *narrowing; /* of a `for` that the `where` under it makes a join */
    size_t checks_before;              /* in the rule */
    const struct expr *message;
    const struct expr *at;
    struct clause_list details;
};

static inline bool step_is_check(const struct step *step)
{
    return step->clause->kind == CLAUSE_REQUIRE || step->clause->kind == CLAUSE_FORBID;
}

/* The steps within one pair of braces, which are skipped together. */
struct part {
    struct step_link first;
    unsigned needs;
    size_t number; /* within the rule, whose own braces are 0 */
    struct span span;
};

/* The first step that a `for` or a `where` reaches over. */
static inline const struct step *step_under(const struct step *step)
{
    return step_at(step->part ? step->part->first : step->next);
}

struct rule {
    struct rule_info info;
    const struct pack *pack;
    const struct pack_declaration *declaration;
    struct part body;
    size_t part_count;
    size_t check_count;
    unsigned needs_of_braces; /* of all its inner parts together */
    enum severity severity;
    const struct expr *severity_expr; /* as written; see `rule_severity_expr` */
    bool unknown_warns;
    struct name_list types; /* the resource types that it spells out */

    /* From the settings. */
    bool selected;
    bool severity_is_given;
    bool required; /* skipping it blocks, and it runs even where its pack would stay off */
};

/* What counts instead of `severity`; NULL when nothing does. */
static inline const struct expr *rule_severity_expr(const struct rule *rule)
{
    return rule->severity_is_given ? NULL : rule->severity_expr;
}

struct rule_list LIST(struct rule *);
struct digest_list LIST(struct digest);

struct pack {
    struct str name;
    bool builtin;
    bool unasked; /* it runs only because it switched itself on */
    struct LIST(const struct rule_file *) files;
    struct digest_list digests; /* of its rule files and tables, in no order */

    struct table params; /* of struct definition */
    struct definition_list parameters;
    struct rule_list rules; /* sorted by id */
    struct LIST(const struct pack_declaration *) tests;
    const struct expr *when;
    size_t slot_count;

    /* Empty when it has a tape. Whoever may meet a built-in pack asks `pack_definitions`. */
    struct table names; /* of struct definition, but for parameters */
    struct definition_list definitions;

    struct tape *tape; /* NULL unless it comes from an image */
    uint32_t definitions_track;
};

struct pack_list LIST(struct pack *);

/* The table that holds what the declaration defines. */
static inline struct table *pack_table_for(struct pack *pack,
                                           const struct pack_declaration *declaration)
{
    return declaration->kind == DECLARATION_PARAM ? &pack->params : &pack->names;
}

static inline void pack_index_definition(struct pack *pack, struct definition *definition)
{
    const struct pack_declaration *declaration = definition->declaration;

    *table_slot(pack_table_for(pack, declaration), declaration->name.text) = definition;
}

/* All of them, parameters too, as they are declared. */
const struct definition_list *pack_definitions(const struct pack *pack);

/* Compiles the pack's `files`. False after recording every error that it could find. */
bool pack_compile(struct arena *arena, struct pack *pack, struct diags *diags);

#endif
