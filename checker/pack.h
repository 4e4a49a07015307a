/* A compiled pack. Each rule is a chain of steps, one for each `for`, `where`, `let`, `needs`,
 * `require` and `forbid`, which checker/run/rule_run.h walks.
 *
 * Nothing here changes once the pack is compiled and its rules are selected, so threads share it.
 * The values that its `let`s have for one input are kept by checker/run/host.h. */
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
    const struct pack *pack;
    size_t slot;       /* where a run keeps its value, among those of its pack */
    unsigned needs;    /* what an input must offer for it to be evaluated */
    unsigned may_need; /* that, and what only some of its branches ask for */
    enum { UNCOMPILED, COMPILING, COMPILED } progress;
    const struct file *table;
    const struct value *given; /* of a parameter that was set from outside */
    bool is_exported;          /* an `export` names it */
    bool is_imported;          /* another pack reads it */
    bool is_deferred;          /* it stands for a let that its pack's `library` has yet to read */
};

struct definition_list LIST(struct definition *);

/* A `for`, `where`, `let`, `needs`, `require` or `forbid`. */
struct step {
    const struct clause *clause;
    const struct step *next;
    const struct part *part;           /* what is in its braces; NULL when it reaches over `next` */
    const struct hash_join *hash_join; /* of a `for` that the `where` under it makes a join */
    size_t checks_before;              /* in the rule */
    const struct expr *message;
    const struct expr *at;
    const struct expr *path;
    struct clause_list details;
    struct clause_list fixes;
};

static inline bool step_is_check(const struct step *step)
{
    return step->clause->kind == CLAUSE_REQUIRE || step->clause->kind == CLAUSE_FORBID;
}

/* The steps within one pair of braces, which are skipped together. */
struct part {
    const struct step *first;
    unsigned needs;
    size_t number; /* within the rule, whose own braces are 0 */
    struct span span;
};

/* The first step that a `for` or a `where` reaches over. */
static inline const struct step *step_under(const struct step *step)
{
    return step->part ? step->part->first : step->next;
}

struct rule {
    struct rule_info info;
    const struct pack *pack;
    const struct pack_declaration *declaration;
    struct part body;
    size_t part_count;
    size_t check_count;
    unsigned needs_of_braces; /* of all its inner parts together */
    unsigned may_need;        /* all that it could ask of an input, in any branch */
    enum severity severity;
    const struct expr *severity_expr; /* as written; see `rule_severity_expr` */
    bool unknown_warns;
    struct name_list types; /* the resource types that it spells out */

    /* From the settings. */
    bool selected;
    bool severity_is_given;
    bool required; /* skipping it blocks, and it runs even where its pack would stay off */
    bool included; /* by a pack that was selected, so it runs even where its own pack does not */
};

/* What counts instead of `severity`; NULL when nothing does. */
static inline const struct expr *rule_severity_expr(const struct rule *rule)
{
    return rule->severity_is_given ? NULL : rule->severity_expr;
}

struct rule_list LIST(struct rule *);
struct digest_list LIST(struct digest);

struct import {
    struct name name;
    struct pack *pack; /* NULL after an error */
    bool is_used;
};

/* Reads the rest of a built-in pack of which only `pack.rules` was imported; see
 * checker/policy/loader.h. Any thread may call `find`. It gives NULL when there is no such name. */
struct library {
    const struct definition *(*find)(const struct definition *deferred, struct diags *diags);
    struct loader *loader;
};

struct pack {
    struct str name;
    bool builtin;
    bool is_heading;        /* it is only the `pack.rules` of a built-in pack */
    struct library library; /* of such a one, when it is imported */
    bool is_compiled;
    bool unasked; /* it runs only because it switched itself on */
    struct LIST(const struct rule_file *) files;
    struct digest_list digests; /* of its rule files and tables, in no order */

    struct table params; /* of struct definition */
    struct definition_list parameters;
    struct rule_list rules; /* sorted by id */
    struct LIST(const struct pack_declaration *) tests;
    const struct expr *when;
    size_t slot_count;

    struct table names; /* of struct definition, but for parameters */
    struct definition_list definitions;

    struct LIST(struct import) imports;
    /* A built-in pack, and any other that has an `export`, lets only its friends read more. */
    struct definition_list exports;
    struct name_list friends;
    struct rule_list included; /* of its imports, to run with it */
};

struct pack_list LIST(struct pack *);

/* NULL when the pack does not import one of that name. */
struct import *pack_find_import(const struct pack *pack, struct str name);

/* Compiles the pack's `files`, once its `imports` are filled in and compiled; see
 * checker/policy/loader.h. False after recording every error that it could find. */
bool pack_compile(struct arena *arena, struct pack *pack, struct diags *diags);

#endif
