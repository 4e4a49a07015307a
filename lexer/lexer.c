#include "lexer/lexer.h"

#include "core/limits.h"
#include "core/text.h"
#include "lexer/scanner.h"
#include "lexer/space.h"

void lexer_unwind(struct lexer *lexer, size_t count)
{
    lexer->frames.count = count;
    lexer->top = &lexer->frames.items[count - 1];

    enum frame_kind kind = lexer->top->kind;
    scanner_set_mode(lexer->scanner, kind < FRAME_QUOTED    ? SCAN_CODE
                                     : kind == FRAME_QUOTED ? SCAN_QUOTED
                                                            : SCAN_LINES);
}

static void open_frame(struct lexer *lexer, enum frame_kind kind, struct token opener)
{
    LIST_PUSH(lexer->arena, &lexer->frames, (struct lexer_frame){.kind = kind, .opener = opener});
    lexer_unwind(lexer, lexer->frames.count);
}

void lexer_start(struct lexer *lexer, struct arena *arena, struct str text,
                 enum frame_kind outermost)
{
    *lexer = (struct lexer){
        .arena = arena,
        .text = text,
        .scanner = scanner_new(arena, text),
        .token = {.kind = TOKEN_NEWLINE},
        .reads_rules = outermost == FRAME_DECLARATIONS,
    };
    open_frame(lexer, outermost, (struct token){.kind = TOKEN_END});
}

static enum frame_kind block_kind(const struct lexer *lexer)
{
    if (!lexer->reads_rules)
        return FRAME_BODY;
    return lexer->top->statement.kind == TOKEN_TEST ? FRAME_STEPS : FRAME_CLAUSES;
}

/* Lets the latest token take effect. */
static void settle(struct lexer *lexer)
{
    struct token token = lexer->token;
    enum loop_head head = HEAD_NONE;
    bool ends_operand = false;

    switch (token.kind) {
    case TOKEN_NAME:
        /* The first word of a test step is its keyword. */
        ends_operand = lexer->top->kind != FRAME_STEPS || !lexer_at_statement_start(lexer);
        head = lexer->head == HEAD_WANTS_NAME ? HEAD_HAS_NAME : HEAD_NONE;
        break;
    case TOKEN_NUMBER:
    case TOKEN_STRING:
    case TOKEN_ELLIPSIS:
        ends_operand = true;
        break;
    case '*':
        ends_operand = lexer->previous.kind == '.';
        break;
    case ',':
        head = lexer->head == HEAD_HAS_NAME ? HEAD_WANTS_NAME : HEAD_NONE;
        break;
    case '=':
        lexer->in_step_value |= lexer->top->kind == FRAME_STEPS;
        break;
    case TOKEN_FOR:
        head = HEAD_WANTS_NAME;
        if (lexer->previous.kind == '[' || lexer->previous.kind == '{')
            lexer->top->kind = FRAME_LOOP;
        break;
    case '(':
    case '[':
    case TOKEN_OPEN_INDEX:
        open_frame(lexer, FRAME_BRACKETS, token);
        break;
    case '{':
        open_frame(lexer, FRAME_OBJECT, token);
        break;
    case TOKEN_OPEN_BLOCK:
        open_frame(lexer, block_kind(lexer), token);
        break;
    case TOKEN_OPEN_QUOTE:
        open_frame(lexer, FRAME_QUOTED, token);
        break;
    case TOKEN_OPEN_HEREDOC:
        open_frame(lexer, FRAME_HEREDOC, token);
        break;
    case TOKEN_INTERPOLATION:
    case TOKEN_DIRECTIVE:
        open_frame(lexer, FRAME_SEQUENCE, token);
        break;
    case ')':
    case ']':
    case '}':
    case TOKEN_CLOSE_QUOTE:
    case TOKEN_CLOSE_HEREDOC:
    case TOKEN_SEQUENCE_END:
        ends_operand = true;
        if (lexer->frames.count > 1)
            lexer_unwind(lexer, lexer->frames.count - 1);
        break;
    default:
        break;
    }
    lexer->after_operand = ends_operand;
    lexer->head = head;
    lexer->previous = token;
}

static void scan(struct lexer *lexer, struct token *token)
{
    if (lexer->holds) {
        lexer->holds = false;
        *token = lexer->held;
    } else {
        token->kind = scanner_next(&token->at, lexer->scanner);
    }
}

static bool continues_line(int kind)
{
    if (kind >= TOKEN_EQUAL && kind <= TOKEN_OR)
        return true;
    return kind > TOKEN_NEWLINE && kind < TOKEN_INVALID && strchr("+-*/%<>?:=,", kind);
}

static bool next_line_continues(struct lexer *lexer)
{
    do
        scan(lexer, &lexer->held);
    while (lexer->held.kind == TOKEN_NEWLINE);
    lexer->holds = true;

    int kind = lexer->held.kind;
    return kind == TOKEN_AND || kind == TOKEN_OR || kind == '?' || kind == ':';
}

static bool line_break_matters(struct lexer *lexer)
{
    int previous = lexer->previous.kind;

    if (lexer->top->kind > FRAME_OBJECT)
        return lexer->top->kind == FRAME_QUOTED;
    if (previous == TOKEN_NEWLINE)
        return false;
    if (lexer->top->kind == FRAME_OBJECT && (previous == '{' || previous == ','))
        return false;
    if (!lexer->reads_rules)
        return true;
    if (!lexer->after_operand && continues_line(previous))
        return false;
    return !next_line_continues(lexer);
}

static int keyword_among(struct lexer *lexer, const struct keywords *keywords, struct str word)
{
    int kind = keyword_find(keywords, word);

    if (kind != TOKEN_NAME)
        return kind;
    lexer->missed = keywords;
    if (keyword_find(&clause_keywords, word) != TOKEN_NAME ||
        keyword_find(&declaration_keywords, word) != TOKEN_NAME)
        return TOKEN_NAME;
    return keyword_nearest(keywords, word);
}

static int name_kind(struct lexer *lexer)
{
    struct str word = lexer_text(lexer, lexer->token.at);
    enum frame_kind frame = lexer->top->kind;
    int previous = lexer->previous.kind;

    if (previous == '[' || previous == '{')
        return str_equal(word, STR("for")) ? TOKEN_FOR : TOKEN_NAME;
    if (previous == TOKEN_DIRECTIVE)
        return keyword_among(lexer, &directive_keywords, word);
    if (lexer->head == HEAD_HAS_NAME)
        return str_equal(word, STR("in")) ? TOKEN_IN : TOKEN_NAME;
    if (lexer->after_operand && (frame == FRAME_LOOP || (frame == FRAME_CLAUSES &&
                                                         lexer->top->statement.kind == TOKEN_FIX)))
        return str_equal(word, STR("if")) ? TOKEN_IF : TOKEN_NAME;
    if (frame == FRAME_CLAUSES && lexer_at_statement_start(lexer))
        return keyword_among(lexer, &clause_keywords, word);
    if (frame == FRAME_DECLARATIONS && lexer_at_statement_start(lexer))
        return keyword_among(lexer, &declaration_keywords, word);
    return TOKEN_NAME;
}

/* The name that ends the heredoc. */
static struct str heredoc_marker(const struct lexer *lexer, struct token opener)
{
    struct str text = str_trim(lexer_text(lexer, opener.at));

    return str_slice(text, text.ptr[2] == '-' ? 3 : 2, text.len);
}

/* The line break after a heredoc's marker is left to end whatever holds the heredoc. */
static int text_kind(struct lexer *lexer)
{
    struct extent *at = &lexer->token.at;
    struct str line = lexer_text(lexer, *at);

    if (lexer->top->kind != FRAME_HEREDOC || line.ptr[-1] != '\n' || line.ptr[line.len - 1] != '\n')
        return TOKEN_TEXT;
    line = space_trim_end(space_trim_start(line));
    if (!str_equal(line, heredoc_marker(lexer, lexer->top->opener)))
        return TOKEN_TEXT;
    lexer->held = (struct token){TOKEN_NEWLINE, {at->end - 1, at->end}};
    lexer->holds = true;
    at->end = (uint32_t)(line.ptr + line.len - lexer->text.ptr);
    return TOKEN_CLOSE_HEREDOC;
}

static int wide_kind(struct lexer *lexer)
{
    struct extent *at = &lexer->token.at;
    struct str text = lexer_text(lexer, *at);
    size_t invalid = text_find_invalid(text);

    lexer->saw_wide = true;
    if (invalid != STR_NOT_FOUND) {
        at->start += (uint32_t)invalid;
        at->end = at->start + 1;
        return TOKEN_NOT_UTF8;
    }
    if (lexer->token.kind == TOKEN_WIDE_TEXT)
        return text_kind(lexer);
    return text_is_identifier(text) ? name_kind(lexer) : TOKEN_INVALID;
}

/* Among the operands of a test step, a space tells `name [list]` from `name[index]`. */
static int bracket_kind(const struct lexer *lexer)
{
    bool apart = lexer->top->kind == FRAME_STEPS && !lexer->in_step_value &&
                 lexer->previous.at.end != lexer->token.at.start;

    return lexer->after_operand && !apart ? TOKEN_OPEN_INDEX : '[';
}

static int brace_kind(const struct lexer *lexer)
{
    return lexer->after_operand && lexer->top->kind < FRAME_STEPS ? TOKEN_OPEN_BLOCK : '{';
}

static int opening(const struct lexer *lexer, int kind)
{
    return lexer->frames.count > LIMIT_NESTING ? TOKEN_TOO_DEEP : kind;
}

static int kind_in_context(struct lexer *lexer)
{
    int kind = lexer->token.kind;

    switch (kind) {
    case TOKEN_NAME:
        return name_kind(lexer);
    case TOKEN_TEXT:
        return text_kind(lexer);
    case TOKEN_WIDE_NAME:
    case TOKEN_WIDE_TEXT:
        return wide_kind(lexer);
    case '[':
        return opening(lexer, bracket_kind(lexer));
    case '{':
        return opening(lexer, brace_kind(lexer));
    case '}':
        return lexer->top->kind == FRAME_SEQUENCE ? TOKEN_SEQUENCE_END : kind;
    case TOKEN_OPEN_HEREDOC:
        if (!text_is_identifier(heredoc_marker(lexer, lexer->token)))
            return TOKEN_INVALID;
        return opening(lexer, kind);
    case '(':
        return opening(lexer, kind);
    case TOKEN_INTERPOLATION:
    case TOKEN_DIRECTIVE:
        return lexer->rest_is_text || lexer_in_raw_text(lexer) ? TOKEN_TEXT : opening(lexer, kind);
    case TOKEN_INVALID:
        lexer->rest_is_text = lexer->top->kind == FRAME_TEMPLATE;
        return lexer->rest_is_text ? TOKEN_TEXT : kind;
    default:
        return kind;
    }
}

void lexer_next(struct lexer *lexer)
{
    lexer->missed = NULL;
    if (lexer->repeats) {
        lexer->repeats = false;
        return;
    }
    settle(lexer);
    do
        scan(lexer, &lexer->token);
    while (lexer->token.kind == TOKEN_NEWLINE && !line_break_matters(lexer));
    lexer->token.kind = kind_in_context(lexer);
    if (lexer_at_statement_start(lexer)) {
        lexer->top->statement = lexer->token;
        lexer->in_step_value = false;
    }
}
