/* Private to checker/compile/, which turns parsed rule files into a `struct pack` (checker/pack.h).
 *
 * Compiling resolves each name and call, works out what an input must offer for each rule to run,
 * and marks loop invariants and hash joins. It goes on after an error, to report as many as it
 * can. */
#ifndef CHECKER_COMPILE_COMPILER_H
#define CHECKER_COMPILE_COMPILER_H

#include "checker/pack.h"
#include "eval/resolve.h"

/* Each search reads every name, and nobody reads so many errors. */
enum { MOST_ERRORS_WITH_SUGGESTIONS = 100 };

struct compiler {
    struct arena *arena;
    struct pack *pack;
    struct diags *diags;
    struct rule *rule; /* the one being compiled, if any */
    size_t depth;      /* the heights of the definitions under way, which bounds the C stack */
    unsigned may_need; /* all that the rule or definition at hand could ask of an input */
};

/* Resolves an expression and marks the parts of it that no loop changes. Returns what an input
 * must offer for it to be evaluated at all. */
unsigned compile_expression(struct compiler *compiler, struct expr *expr,
                            const struct scope *scope);

static inline struct table *pack_table_for(struct pack *pack,
                                           const struct pack_declaration *declaration)
{
    return declaration->kind == DECLARATION_PARAM ? &pack->params : &pack->names;
}

/* Compiles it first if it has not been, which is how recursion is found. */
void compile_definition(struct compiler *compiler, struct definition *definition,
                        struct span used_at);

/* What `PACK::name` stands for. NULL after an error. */
struct definition *find_qualified(struct compiler *compiler, struct name qualified);

void compile_export(struct compiler *compiler, struct name name);

/* Adds the imported rule that an `include` names to the pack's `included`, or records an error. */
void compile_include(struct compiler *compiler, const struct pack_declaration *declaration);

/* The JSON object of the `meta` among these clauses; empty when there is none. */
struct str compile_meta(struct compiler *compiler, const struct clause_list *clauses);

struct rule *compile_rule(struct compiler *compiler, const struct pack_declaration *declaration);

#endif
