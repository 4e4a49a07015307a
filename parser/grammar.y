/* The one grammar of HCL and rule files. The lexer has already settled what context decides:
 * keywords, line breaks and the two meanings of `[` and `{`. Actions only call builders.
 *
 * A statement that fails is dropped by the lexer, which knows what is open. So every `error`
 * stands for the rest of a statement, and no token is discarded here. */

%require "3.6"
%define api.pure full
%define api.prefix {grammar_}
%define api.token.prefix {SYMBOL_}
%define api.token.raw
%define api.value.type union
%define api.location.type {struct extent}
%define parse.error custom
%locations
%expect 0
%param {struct parser *p}

%code requires {
#include "parser/parser.h"
}

%code {
#include "core/limits.h"
#include "parser/errors.h"

#define YYLLOC_DEFAULT(whole, parts, count)                                    \
    ((whole).start = (count) ? YYRHSLOC(parts, 1).start : YYRHSLOC(parts, 0).end, \
     (whole).end = YYRHSLOC(parts, count).end)

/* More than any text within the limits can need. */
#define YYMAXDEPTH (10 * (LIMIT_NESTING + LIMIT_EVALUATION_DEPTH))
#define YYMALLOC(size) arena_bytes(p->scratch, (size))
#define YYFREE(memory) ((void)(memory))

static int yylex(YYSTYPE *value, struct extent *at, struct parser *p);
static void yyerror(const struct extent *at, struct parser *p, const char *reason);

#define RESUME                      \
    do {                            \
        if (p->halted)              \
            YYABORT;                \
        lexer_recover(&p->lexer);   \
        yyclearin;                  \
        yyerrok;                    \
    } while (0)
}

%token START_BODY START_EXPRESSION START_TEMPLATE START_RULES
%token NEWLINE NAME NUMBER STRING TEXT OPEN_QUOTE CLOSE_QUOTE OPEN_HEREDOC CLOSE_HEREDOC
%token INTERPOLATION "${" DIRECTIVE "%{" SEQUENCE_END OPEN_INDEX OPEN_BLOCK
%token OPEN_PAREN "(" CLOSE_PAREN ")" OPEN_BRACKET "[" CLOSE_BRACKET "]"
%token OPEN_BRACE "{" CLOSE_BRACE "}" COMMA "," DOT "." ASSIGN "=" COLON ":" QUESTION "?"
%token PLUS "+" MINUS "-" STAR "*" SLASH "/" PERCENT "%" NOT "!" LESS "<" GREATER ">"
%token EQUAL "==" NOT_EQUAL "!=" LESS_EQUAL "<=" GREATER_EQUAL ">=" AND "&&" OR "||"
%token ARROW "=>" ELLIPSIS "..." NAMESPACE "::"
%token FOR "for" IN "in" IF "if" ELSE "else" ENDIF "endif" ENDFOR "endfor"
%token WHERE "where" NEEDS "needs" REQUIRE "require" FORBID "forbid" MESSAGE "message"
%token DETAIL "detail" AT "at" PATH "path" SEVERITY "severity" HELP "help" UNKNOWN "unknown"
%token LET "let"
%token PACK "pack" WHEN "when" PARAM "param" TABLE "table" FUNC "func" RULE "rule" TEST "test"
%token IMPORT "import" EXPORT "export" FRIEND "friend" INCLUDE "include" META "meta" FIX "fix"

%precedence ":"
%precedence "?"
%left "||"
%left "&&"
%left "==" "!="
%left "<" "<=" ">" ">="
%left "+" "-"
%left "*" "/" "%"
%precedence "!"

%nterm <struct expr *> expr term word string quoted heredoc call callee arguments tuple items
%nterm <struct expr *> object pairs loop_head filter qualified value operands operand
%nterm <size_t> steps step pieces
%nterm <bool> grouping body_line
%nterm <struct body_lines> body
%nterm <struct block *> block_head
%nterm <struct body *> block_open
%nterm <struct clause *> scope
%nterm <struct clause_list *> scope_open
%nterm <enum clause_kind> clause_keyword

%%

file
    : START_BODY body                           { check_repeated_arguments(p, p->body); }
    | START_EXPRESSION expr                     { p->expr = $expr; }
    | START_TEMPLATE pieces                     { p->expr = build_template(p, @pieces, $pieces); }
    | START_RULES declarations
    ;

skipped
    : error                                     { RESUME; }
    ;

/* HCL bodies */

body
    : body_line                     { $$ = (struct body_lines){.first_is_filled = $1}; }
    | body NEWLINE body_line        { $$ = add_body_line($1, @2, $3); }
    ;

body_line
    : %empty                                    { $$ = false; }
    | body_item                                 { $$ = true; }
    | body_item skipped                         { $$ = false; }
    | skipped                                   { $$ = false; }
    ;

body_item
    : NAME "=" expr                             { add_body_argument(p, @$, @NAME, $expr); }
    | block_open body "}"                       { close_block(p, $1, $2, @3); }
    ;

block_open
    : block_head OPEN_BLOCK                     { $$ = open_block(p, $1); }
    ;

block_head
    : NAME                                      { $$ = build_block(p, @1); }
    | block_head NAME                           { $$ = add_label(p, $1, build_name(p, @2)); }
    | block_head STRING                         { $$ = add_plain_label(p, $1, @2); }
    | block_head quoted                         { $$ = add_label(p, $1, build_label(p, $2)); }
    ;

/* Expressions */

expr
    : term
    | term steps                    { $$ = build_traversal(p, $1, $2); }
    | "!" expr                      { $$ = build_operation(p, @$, OPERATOR_NOT, $2, NULL); }
    | "-" expr %prec "!"            { $$ = build_operation(p, @$, OPERATOR_NEGATE, $2, NULL); }
    | expr "*" expr                 { $$ = build_operation(p, @$, OPERATOR_MULTIPLY, $1, $3); }
    | expr "/" expr                 { $$ = build_operation(p, @$, OPERATOR_DIVIDE, $1, $3); }
    | expr "%" expr                 { $$ = build_operation(p, @$, OPERATOR_MODULO, $1, $3); }
    | expr "+" expr                 { $$ = build_operation(p, @$, OPERATOR_ADD, $1, $3); }
    | expr "-" expr                 { $$ = build_operation(p, @$, OPERATOR_SUBTRACT, $1, $3); }
    | expr "<" expr                 { $$ = build_operation(p, @$, OPERATOR_LESS, $1, $3); }
    | expr "<=" expr                { $$ = build_operation(p, @$, OPERATOR_LESS_EQUAL, $1, $3); }
    | expr ">" expr                 { $$ = build_operation(p, @$, OPERATOR_GREATER, $1, $3); }
    | expr ">=" expr                { $$ = build_operation(p, @$, OPERATOR_GREATER_EQUAL, $1, $3); }
    | expr "==" expr                { $$ = build_operation(p, @$, OPERATOR_EQUAL, $1, $3); }
    | expr "!=" expr                { $$ = build_operation(p, @$, OPERATOR_NOT_EQUAL, $1, $3); }
    | expr "&&" expr                { $$ = build_operation(p, @$, OPERATOR_AND, $1, $3); }
    | expr "||" expr                { $$ = build_operation(p, @$, OPERATOR_OR, $1, $3); }
    | expr "?" expr ":" expr        { $$ = build_conditional(p, @$, $1, $3, $5); }
    ;

term
    : word
    | NUMBER                                    { $$ = build_number(p, @1); }
    | string
    | heredoc
    | call                                      { $$ = place($1, @$); }
    | qualified                                 { $$ = build_qualified_name(p, $1); }
    | tuple
    | object
    | "(" expr ")"                              { $$ = build_wrapper(p, EXPR_GROUP, @$, $2); }
    ;

word
    : NAME                                      { $$ = build_word(p, @1); }
    ;

steps
    : step
    | steps step                                { $$ = $1; }
    ;

step
    : "." NAME                                  { $$ = step_attribute(p, @$, @2); }
    | "." NUMBER                                { $$ = step_legacy_index(p, @$, @2); }
    | "." "*"                                   { $$ = step_splat(p, @$); }
    | OPEN_INDEX expr "]"                       { $$ = step_index(p, @$, $2); }
    | OPEN_INDEX "*" "]"                        { $$ = step_splat(p, @$); }
    ;

call
    : callee "(" ")"                            { $$ = $1; }
    | arguments ")"                             { $$ = $1; }
    | arguments "," ")"                         { $$ = $1; }
    | arguments "..." ")"                       { $$ = $1; $$->call->expands = true; }
    ;

callee
    : NAME                                      { $$ = build_call(p, @1); }
    | qualified
    ;

qualified
    : callee "::" NAME                          { $$ = add_namespace(p, $1, @3); }
    ;

arguments
    : callee "(" expr                           { $$ = add_argument(p, $1, $3); }
    | arguments "," expr                        { $$ = add_argument(p, $1, $3); }
    ;

tuple
    : "[" "]"                                   { $$ = build_node(p, EXPR_TUPLE, @$); }
    | "[" items "]"                             { $$ = place($2, @$); }
    | "[" items "," "]"                         { $$ = place($2, @$); }
    | "[" loop_head ":" expr filter "]"         { $$ = finish_loop(p, $2, @$, NULL, $4, $5); }
    ;

items
    : expr                          { $$ = add_item(p, build_node(p, EXPR_TUPLE, @$), $1); }
    | items "," expr                { $$ = add_item(p, $1, $3); }
    ;

object
    : "{" "}"                                   { $$ = build_node(p, EXPR_OBJECT, @$); }
    | "{" pairs "}"                             { $$ = place($2, @$); }
    | "{" pairs separator "}"                   { $$ = place($2, @$); }
    | "{" loop_head ":" expr[key] "=>" expr[item] grouping filter "}"
        { $$ = finish_loop(p, $loop_head, @$, $key, $item, $filter); $$->loop->groups = $grouping; }
    ;

pairs
    : expr pairing expr             { $$ = add_pair(p, build_node(p, EXPR_OBJECT, @$), $1, $3); }
    | pairs separator expr pairing expr         { $$ = add_pair(p, $1, $3, $5); }
    ;

pairing
    : "="
    | ":"
    ;

separator
    : ","
    | NEWLINE
    ;

loop_head
    : "for" NAME "in" expr                      { $$ = build_loop(p, NULL, @2, $4); }
    | "for" NAME "," NAME "in" expr             { $$ = build_loop(p, &@2, @4, $6); }
    ;

grouping
    : %empty                                    { $$ = false; }
    | "..."                                     { $$ = true; }
    ;

filter
    : %empty                                    { $$ = NULL; }
    | "if" expr                                 { $$ = $2; }
    ;

/* Templates */

string
    : STRING                                    { $$ = build_string(p, @1, plain_string(p, @1)); }
    | quoted
    ;

quoted
    : OPEN_QUOTE pieces CLOSE_QUOTE             { $$ = build_template(p, @$, $2); }
    ;

heredoc
    : OPEN_HEREDOC pieces CLOSE_HEREDOC         { $$ = build_heredoc(p, @$, $2); }
    ;

pieces
    : %empty                                    { $$ = p->pieces.count; }
    | pieces piece                              { $$ = $1; }
    ;

piece
    : TEXT                                      { add_text(p, @1); }
    | "${" expr SEQUENCE_END                    { add_piece(p, PIECE_VALUE, @$, $2); }
    | "%{" "if" expr SEQUENCE_END               { add_piece(p, PIECE_IF, @$, $3); }
    | "%{" "else" SEQUENCE_END                  { add_piece(p, PIECE_ELSE, @$, NULL); }
    | "%{" "endif" SEQUENCE_END                 { add_piece(p, PIECE_ENDIF, @$, NULL); }
    | "%{" loop_head SEQUENCE_END               { add_piece(p, PIECE_FOR, @$, $2); }
    | "%{" "endfor" SEQUENCE_END                { add_piece(p, PIECE_ENDFOR, @$, NULL); }
    ;

/* Rule files */

/* A broken expression keeps its statement, so that the name it defines is still known. */
value
    : expr
    | skipped                                   { $$ = build_node(p, EXPR_INVALID, @$); }
    ;

declarations
    : declaration_line
    | declarations NEWLINE declaration_line
    ;

declaration_line
    : %empty
    | declaration
    | declaration skipped
    | skipped
    ;

declaration
    : "pack" NAME                   { add_declaration(p, DECLARATION_PACK, @$, &@2, NULL); }
    | "import" NAME                 { add_declaration(p, DECLARATION_IMPORT, @$, &@2, NULL); }
    | "include" value               { add_declaration(p, DECLARATION_INCLUDE, @$, NULL, $2); }
    | list_head parameter_names                 { finish_declaration(p, @$, NULL); }
    | "when" value                  { add_declaration(p, DECLARATION_WHEN, @$, NULL, $2); }
    | "param" NAME                  { add_declaration(p, DECLARATION_PARAM, @$, &@2, NULL); }
    | "param" NAME "=" value        { add_declaration(p, DECLARATION_PARAM, @$, &@2, $4); }
    | "let" NAME "=" value          { add_declaration(p, DECLARATION_LET, @$, &@2, $4); }
    | "table" NAME "=" value        { add_declaration(p, DECLARATION_TABLE, @$, &@2, $4); }
    | func_head "(" parameters ")" "=" value    { finish_declaration(p, @$, $value); }
    | rule_head OPEN_BLOCK clauses "}"          { finish_declaration(p, @$, NULL); }
    | test_head OPEN_BLOCK test_steps "}"       { finish_declaration(p, @$, NULL); }
    ;

list_head
    : "export"                      { begin_declaration(p, DECLARATION_EXPORT, @$, NULL, NULL); }
    | "friend"                      { begin_declaration(p, DECLARATION_FRIEND, @$, NULL, NULL); }
    ;

func_head
    : "func" NAME                   { begin_declaration(p, DECLARATION_FUNC, @$, &@2, NULL); }
    ;

parameters
    : %empty
    | parameter_names
    | parameter_names ","
    ;

parameter_names
    : NAME                                      { add_parameter(p, @1); }
    | parameter_names "," NAME                  { add_parameter(p, @3); }
    ;

rule_head
    : "rule" NAME                   { begin_declaration(p, DECLARATION_RULE, @$, &@2, NULL); }
    | "rule" NAME string            { begin_declaration(p, DECLARATION_RULE, @$, &@2, $3); }
    ;

test_head
    : "test" string                 { begin_declaration(p, DECLARATION_TEST, @$, NULL, $2); }
    ;

clauses
    : clause_line
    | clauses NEWLINE clause_line
    ;

clause_line
    : %empty
    | clause
    | clause skipped
    | skipped
    ;

clause
    : scope
    | scope_open clauses "}"                    { close_clause(p, $1, @3); }
    | clause_keyword value                      { add_clause(p, $1, @$, NULL, $2); }
    | "let" NAME "=" value                      { add_clause(p, CLAUSE_LET, @$, &@2, $4); }
    | "detail" NAME "=" value                   { add_clause(p, CLAUSE_DETAIL, @$, &@2, $4); }
    | "meta" NAME "=" value                     { add_clause(p, CLAUSE_META, @$, &@2, $4); }
    | "fix" expr "=" expr filter                { add_fix(p, @$, $2, $4, NULL, NULL, $filter); }
    | "fix" expr "=" expr NAME filter           { add_fix(p, @$, $2, $4, &@5, NULL, $filter); }
    | "fix" expr NAME NAME filter               { add_fix(p, @$, $2, NULL, &@3, &@4, $filter); }
    | "unknown" NAME                            { add_clause(p, CLAUSE_UNKNOWN, @$, &@2, NULL); }
    ;

clause_keyword
    : "needs"                                   { $$ = CLAUSE_NEEDS; }
    | "require"                                 { $$ = CLAUSE_REQUIRE; }
    | "forbid"                                  { $$ = CLAUSE_FORBID; }
    | "message"                                 { $$ = CLAUSE_MESSAGE; }
    | "at"                                      { $$ = CLAUSE_AT; }
    | "path"                                    { $$ = CLAUSE_PATH; }
    | "severity"                                { $$ = CLAUSE_SEVERITY; }
    | "help"                                    { $$ = CLAUSE_HELP; }
    ;

scope
    : "for" NAME "in" value                     { $$ = add_clause(p, CLAUSE_FOR, @$, &@2, $4); }
    | "for" NAME "," NAME "in" value
        { $$ = add_clause(p, CLAUSE_FOR, @$, &@4, $6); $$->key = build_name(p, @2); }
    | "where" value                             { $$ = add_clause(p, CLAUSE_WHERE, @$, NULL, $2); }
    ;

scope_open
    : scope OPEN_BLOCK                          { $$ = open_clause(p, $1); }
    ;

test_steps
    : test_line
    | test_steps NEWLINE test_line
    ;

test_line
    : %empty
    | test_step
    | test_step skipped
    | skipped
    ;

test_step
    : NAME operands                             { add_test_step(p, @$, @1, $2, NULL); }
    | NAME operands "=" value                   { add_test_step(p, @$, @1, $2, $4); }
    ;

operands
    : %empty                                    { $$ = build_node(p, EXPR_TUPLE, @$); }
    | operands operand                          { $$ = add_item(p, $1, $2); }
    | operands "," operand                      { $$ = add_item(p, $1, $3); }
    ;

operand
    : word
    | word steps                                { $$ = build_traversal(p, $1, $2); }
    | NUMBER                                    { $$ = build_number(p, @1); }
    | string
    | heredoc
    | tuple
    ;

%%

#define SAME(kind) [TOKEN_##kind] = SYMBOL_##kind

/* Zero for the end, and for the kinds that only stand for something wrong. */
static const unsigned char symbols[TOKEN_KINDS] = {
    ['('] = SYMBOL_OPEN_PAREN, [')'] = SYMBOL_CLOSE_PAREN, ['['] = SYMBOL_OPEN_BRACKET,
    [']'] = SYMBOL_CLOSE_BRACKET, ['{'] = SYMBOL_OPEN_BRACE, ['}'] = SYMBOL_CLOSE_BRACE,
    [','] = SYMBOL_COMMA, ['.'] = SYMBOL_DOT, ['='] = SYMBOL_ASSIGN, [':'] = SYMBOL_COLON,
    ['?'] = SYMBOL_QUESTION, ['+'] = SYMBOL_PLUS, ['-'] = SYMBOL_MINUS, ['*'] = SYMBOL_STAR,
    ['/'] = SYMBOL_SLASH, ['%'] = SYMBOL_PERCENT, ['!'] = SYMBOL_NOT, ['<'] = SYMBOL_LESS,
    ['>'] = SYMBOL_GREATER,
    SAME(NEWLINE), SAME(NAME), SAME(NUMBER), SAME(STRING), SAME(OPEN_QUOTE), SAME(CLOSE_QUOTE),
    SAME(OPEN_HEREDOC), SAME(CLOSE_HEREDOC), SAME(TEXT), SAME(INTERPOLATION), SAME(DIRECTIVE),
    SAME(SEQUENCE_END), SAME(OPEN_INDEX), SAME(OPEN_BLOCK), SAME(EQUAL), SAME(NOT_EQUAL),
    SAME(LESS_EQUAL), SAME(GREATER_EQUAL), SAME(AND), SAME(OR), SAME(ARROW), SAME(ELLIPSIS),
    SAME(NAMESPACE), SAME(IN), SAME(IF), SAME(ELSE), SAME(ENDIF), SAME(ENDFOR), SAME(FOR),
    SAME(WHERE), SAME(NEEDS), SAME(REQUIRE), SAME(FORBID), SAME(MESSAGE), SAME(DETAIL), SAME(AT),
    SAME(PATH), SAME(SEVERITY), SAME(HELP), SAME(UNKNOWN), SAME(LET), SAME(PACK), SAME(WHEN),
    SAME(PARAM), SAME(TABLE), SAME(FUNC), SAME(RULE), SAME(TEST), SAME(IMPORT), SAME(EXPORT),
    SAME(FRIEND), SAME(INCLUDE), SAME(META), SAME(FIX),
};

static int yylex(YYSTYPE *value, struct extent *at, struct parser *p)
{
    const struct token *token = &p->lexer.token;
    int start = p->start;

    if (start) {
        p->start = 0;
        *at = token->at;
        return start;
    }
    if (p->halted)
        return SYMBOL_GRAMMAR_error;
    lexer_next(&p->lexer);
    *at = token->at;
    if (p->lexer.missed)
        report_missed_keyword(p);
    if (symbols[token->kind])
        return symbols[token->kind];
    return token->kind == TOKEN_END ? SYMBOL_YYEOF : SYMBOL_GRAMMAR_UNDEF;
}

static int yyreport_syntax_error(const yypcontext_t *context, struct parser *p)
{
    yysymbol_kind_t wanted[YYNTOKENS];
    int count = yypcontext_expected_tokens(context, wanted, YYNTOKENS);
    bool expected[TOKEN_KINDS] = {false};

    for (int i = 0; i < count; i++)
        for (int kind = 0; kind < TOKEN_KINDS; kind++)
            if (symbols[kind] == wanted[i] && (symbols[kind] || kind == TOKEN_END))
                expected[kind] = true;
    report_unexpected(p, expected);
    return 0;
}

/* Called only when the stack is full. */
static void yyerror(const struct extent *at, struct parser *p, const char *reason)
{
    report_too_tall(p, *at);
}
