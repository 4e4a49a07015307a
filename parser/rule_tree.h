/* The tree of a rule file, as written. checker/ gives it meaning. */
#ifndef PARSER_RULE_TREE_H
#define PARSER_RULE_TREE_H

#include "parser/expr.h"

enum clause_kind {
    CLAUSE_FOR,      /* for [key,] name in expr [{ body }] */
    CLAUSE_WHERE,    /* where expr [{ body }] */
    CLAUSE_LET,      /* let name = expr */
    CLAUSE_NEEDS,    /* needs expr */
    CLAUSE_REQUIRE,  /* require expr */
    CLAUSE_FORBID,   /* forbid expr */
    CLAUSE_MESSAGE,  /* message expr */
    CLAUSE_DETAIL,   /* detail name = expr */
    CLAUSE_AT,       /* at expr */
    CLAUSE_PATH,     /* path expr */
    CLAUSE_FIX,      /* fix expr (= value [replaces] | as name) [if condition] */
    CLAUSE_SEVERITY, /* severity expr */
    CLAUSE_HELP,     /* help expr */
    CLAUSE_UNKNOWN,  /* unknown name */
    CLAUSE_META,     /* meta name = expr */
};

struct clause_list LIST(struct clause *);

struct clause {
    enum clause_kind kind;
    struct span span; /* from its keyword to its expression, or to its closing brace */
    struct name key;  /* of a fix, the word `replaces` or `as` */
    struct name name;
    struct expr *expr;
    struct expr *value;     /* of a fix; NULL with `as` */
    struct expr *condition; /* of a fix; may be NULL */
    bool braced;
    struct clause_list body;
};

/* A line of a test: `keyword operand... [= value]`. An operand is a string, a heredoc, a list in
 * brackets or a bare reference such as `fail`, `xc.oneof` or `aws_vpc.main[0]`, whose span gives
 * its spelling. Commas between operands are optional. */
struct test_step {
    struct name keyword;
    struct expr_list operands;
    struct expr *value;
    struct span span;
};

struct test_step_list LIST(struct test_step);

enum pack_declaration_kind {
    DECLARATION_PACK,    /* pack name */
    DECLARATION_IMPORT,  /* import name */
    DECLARATION_EXPORT,  /* export parameters */
    DECLARATION_FRIEND,  /* friend parameters */
    DECLARATION_INCLUDE, /* include expr */
    DECLARATION_WHEN,    /* when expr */
    DECLARATION_PARAM,   /* param name [= expr] */
    DECLARATION_LET,     /* let name = expr */
    DECLARATION_TABLE,   /* table name = expr */
    DECLARATION_FUNC,    /* func name(parameters) = expr */
    DECLARATION_RULE,    /* rule name ["title"] { clauses } */
    DECLARATION_TEST,    /* test "title" { steps } */
};

struct pack_declaration {
    enum pack_declaration_kind kind;
    struct span span;
    struct name name;
    struct name title;
    struct name_list parameters;
    struct expr *expr;
    struct clause_list clauses;
    struct test_step_list steps;
};

struct rule_file {
    const struct file *file;
    struct LIST(struct pack_declaration *) declarations;
};

#endif
