/* A rule's title, severity, parameters and text, as `tfverdict rules`, `tfverdict explain` and the
 * rule reference show them. */
#ifndef CHECKER_OUTLINE_H
#define CHECKER_OUTLINE_H

#include "checker/pack.h"

struct outline {
    const struct rule_info *info;
    struct str severity;    /* its name, or the expression that gives it */
    struct str needs;       /* such as "needs a plan"; empty when any input will do */
    struct str_list params; /* ids of those that it reads, sorted */
    struct str_list uses;   /* the text of every declaration that it reaches, with its comments */
    struct str text;        /* the rule as written, with its comments */
    struct str file;
    uint32_t line;
};

struct outline outline_of(struct arena *arena, const struct rule *rule);

/* A declaration as written, with the comment lines above it and the comment after it. */
struct str outline_text(const struct pack_declaration *declaration);

/* A func, let or table with the comment lines above it, and without its body. */
struct str outline_signature(const struct pack_declaration *declaration);

#endif
