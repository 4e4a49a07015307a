/* The state of one parse, and the builders that the grammar's actions call. Private to parser/.
 *
 * A builder never fails: it reports what is wrong and returns a node all the same, so the grammar
 * has no checks of its own. Nodes live in `arena`; `scratch` ends with the parse. */
#ifndef PARSER_PARSER_H
#define PARSER_PARSER_H

#include "lexer/lexer.h"
#include "parser/parse.h"

enum piece_kind {
    PIECE_TEXT,
    PIECE_VALUE,
    PIECE_IF,
    PIECE_ELSE,
    PIECE_ENDIF,
    PIECE_FOR,
    PIECE_ENDFOR,
};

/* A template is read as a flat run of these, because `~` and `<<-` reach across directives. */
struct piece {
    enum piece_kind kind;
    struct extent at;
    struct str text;
    struct expr *expr; /* the value, the condition, or the head of the loop */
};

/* How the statements of a body are spread over lines. */
struct body_lines {
    bool several;
    bool first_is_filled;
    bool last_is_filled;
    uint32_t first_break; /* no extent, which would double the size of all values on the stack */
};

struct parser {
    struct arena *arena;
    struct arena *scratch;
    const struct file *file;
    struct diags *diags;
    struct lexer lexer;

    bool in_rules; /* where `pack::name` is an expression */
    int start;     /* the token that picks the start symbol, until it is read */
    size_t errors;
    struct extent faulty_line; /* that of the latest error */
    bool halted;               /* nothing more is read or reported */

    /* Stacks of what unfinished constructs have gathered. Each knows the index of its first. */
    struct expr_list steps;
    struct LIST(struct piece) pieces;
    struct buffer function_name; /* the latest with a namespace */

    /* Where statements and results go. */
    struct body *body;
    struct rule_file *rules;
    struct pack_declaration *declaration;
    struct clause_list *clauses;
    struct expr *expr;
};

static inline struct span parser_span(const struct parser *p, struct extent at)
{
    return (struct span){p->file, at.start, at.end};
}

static inline struct extent extent_of(struct span span)
{
    return (struct extent){span.start, span.end};
}

static inline struct str parser_text(const struct parser *p, struct extent at)
{
    return lexer_text(&p->lexer, at);
}

/* build_expr.c */

struct name build_name(struct parser *p, struct extent at);
struct expr *build_node(struct parser *p, enum expr_kind kind, struct extent at);

/* Makes `parent` taller than `child`, which may be NULL, and returns `child`. */
struct expr *adopt(struct parser *p, struct expr *parent, struct expr *child);

/* Sets the node's span. */
struct expr *place(struct expr *expr, struct extent at);

struct expr *build_string(struct parser *p, struct extent at, struct str text);
struct expr *build_number(struct parser *p, struct extent at);
struct expr *build_word(struct parser *p, struct extent at);
struct expr *build_wrapper(struct parser *p, enum expr_kind kind, struct extent at,
                           struct expr *inner);

/* `right` is NULL for a unary operator. */
struct expr *build_operation(struct parser *p, struct extent at, enum operator_kind kind,
                             struct expr *left, struct expr *right);
struct expr *build_conditional(struct parser *p, struct extent at, struct expr *condition,
                               struct expr *if_true, struct expr *if_false);

struct expr *build_call(struct parser *p, struct extent name);
struct expr *build_qualified_name(struct parser *p, const struct expr *callee);
struct expr *add_namespace(struct parser *p, struct expr *call, struct extent name);
struct expr *add_argument(struct parser *p, struct expr *call, struct expr *argument);
struct expr *add_item(struct parser *p, struct expr *list, struct expr *item);
struct expr *add_pair(struct parser *p, struct expr *object, struct expr *key, struct expr *value);

/* `key` is NULL, or the extent of the key's name. */
struct expr *build_loop(struct parser *p, const struct extent *key, struct extent value,
                        struct expr *collection);
struct expr *finish_loop(struct parser *p, struct expr *loop, struct extent at, struct expr *key,
                         struct expr *value, struct expr *condition);

/* build_traversal.c. Each step returns its index on the stack. */

size_t step_attribute(struct parser *p, struct extent at, struct extent name);
size_t step_index(struct parser *p, struct extent at, struct expr *key);
size_t step_legacy_index(struct parser *p, struct extent at, struct extent number);
size_t step_splat(struct parser *p, struct extent at);
struct expr *build_traversal(struct parser *p, struct expr *source, size_t first_step);

/* build_template.c */

void add_text(struct parser *p, struct extent at);
void add_piece(struct parser *p, enum piece_kind kind, struct extent at, struct expr *expr);
struct expr *build_template(struct parser *p, struct extent at, size_t first_piece);
struct expr *build_heredoc(struct parser *p, struct extent at, size_t first_piece);

/* What stands between the quotes of a TOKEN_STRING. */
struct str plain_string(const struct parser *p, struct extent at);

/* A quoted string that must be constant, as a label or a title. */
struct name build_label(struct parser *p, const struct expr *string);

/* escapes.c */

/* The text of a quoted string with its backslash escapes applied. */
struct str unescape(struct parser *p, struct extent at);

/* build_body.c */

void add_body_argument(struct parser *p, struct extent at, struct extent name, struct expr *value);
struct block *build_block(struct parser *p, struct extent type);
struct block *add_label(struct parser *p, struct block *block, struct name label);
struct block *add_plain_label(struct parser *p, struct block *block, struct extent at);

/* Statements go into the block until it is closed. Returns the body that holds it. */
struct body *open_block(struct parser *p, struct block *block);

struct body_lines add_body_line(struct body_lines lines, struct extent line_break, bool filled);

void close_block(struct parser *p, struct body *outer, struct body_lines lines,
                 struct extent close);
void check_repeated_arguments(struct parser *p, const struct body *body);

/* build_rules.c. `name` is NULL, or the extent of the name. */

void add_declaration(struct parser *p, enum pack_declaration_kind kind, struct extent at,
                     const struct extent *name, struct expr *expr);

/* A declaration with parts of its own, which joins the file when it is finished. */
void begin_declaration(struct parser *p, enum pack_declaration_kind kind, struct extent at,
                       const struct extent *name, const struct expr *title);
void add_parameter(struct parser *p, struct extent name);
void finish_declaration(struct parser *p, struct extent at, struct expr *expr);

struct clause *add_clause(struct parser *p, enum clause_kind kind, struct extent at,
                          const struct extent *name, struct expr *expr);

/* `word` follows the value, or else the target; `form` follows that. */
void add_fix(struct parser *p, struct extent at, struct expr *target, struct expr *value,
             const struct extent *word, const struct extent *form, struct expr *condition);

/* Clauses go into the braces until they are closed. Returns the list that holds the clause. */
struct clause_list *open_clause(struct parser *p, struct clause *clause);
void close_clause(struct parser *p, struct clause_list *outer, struct extent close);
void add_test_step(struct parser *p, struct extent at, struct extent keyword,
                   const struct expr *operands, struct expr *value);

#endif
