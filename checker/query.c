#include "checker/query.h"

#include "checker/compile/compiler.h"
#include "checker/run/host.h"
#include "lexer/lexer.h"
#include "lexer/scanner.h"
#include "parser/parse.h"

/* A copy, in which compiling can look up names and take slots. The original keeps its slots, so the
 * cost of a run does not grow with the expressions before it. */
static struct pack *pack_to_extend(struct arena *arena, const struct pack *given)
{
    struct pack *pack = NEW(arena, struct pack);

    *pack = given ? *given : (struct pack){.name = STR("eval")};
    pack->is_compiled = true;
    return pack;
}

const struct value *query(struct input *input, const struct pack *given, struct str text,
                          struct diags *diags)
{
    struct arena *arena = input->arena;
    struct file *file = file_new(arena, STR(QUERY_NAME), text);
    size_t errors = diags->errors;
    struct pack *pack = pack_to_extend(arena, given);
    struct compiler compiler = {.arena = arena, .pack = pack, .diags = diags};

    file->quotable = true;
    struct expr *expr = parse_rule_expression(arena, file, diags);
    if (expr)
        compile_expression(&compiler, expr, NULL);
    if (diags->errors > errors)
        return NULL;

    struct run *run = run_new(input);
    run_enter(run, pack);
    input->session->steps = 0;
    const struct value *value = evaluate(&run->evaluator, expr, NULL);
    if (!value)
        run_report_failure(run, diags);
    return value;
}

struct str query_left_open(struct arena *arena, struct str lines)
{
    struct buffer open = {.arena = arena};
    struct lexer lexer;

    if (lines.len > SCANNER_LONGEST_TEXT)
        return STR("");
    lexer_start(&lexer, arena, lines, FRAME_BRACKETS);
    do
        lexer_next(&lexer);
    while (lexer.token.kind != TOKEN_END && lexer.token.kind != TOKEN_OPEN_COMMENT);
    /* A quoted string cannot go on, so the expression has ended, in an error. */
    if (lexer.top->kind == FRAME_QUOTED)
        return STR("");
    for (size_t i = 1; i < lexer.frames.count; i++)
        buffer_add(&open, lexer_text(&lexer, lexer.frames.items[i].opener.at));
    if (lexer.token.kind == TOKEN_OPEN_COMMENT)
        buffer_add(&open, STR("/* "));
    return buffer_text(&open);
}

bool query_is_blank(struct arena *arena, struct str lines)
{
    struct lexer lexer;

    if (lines.len > SCANNER_LONGEST_TEXT)
        return false;
    lexer_start(&lexer, arena, lines, FRAME_BRACKETS);
    lexer_next(&lexer);
    return lexer.token.kind == TOKEN_END;
}
