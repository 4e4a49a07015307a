/* Explains a token that the grammar refused: by the usual slip behind it where there is one, and
 * otherwise by what could have stood there. */
#include "core/text.h"
#include "parser/errors.h"

/* A longer word is not worth repeating. */
enum { LONGEST_QUOTED_WORD = 60 };

static const char *quoted(struct parser *p, struct str text)
{
    struct buffer out = {.arena = p->scratch};

    buffer_add_char(&out, '"');
    text_add_printable(&out, text_truncate(text, LONGEST_QUOTED_WORD));
    buffer_add_char(&out, '"');
    return buffer_text(&out).ptr;
}

static const char *word_or(struct parser *p, const char *otherwise)
{
    return p->file->quotable ? quoted(p, parser_text(p, p->lexer.token.at)) : otherwise;
}

/* "a, b or c" */
static const char *alternatives(struct parser *p, const struct str_list *choices)
{
    struct buffer out = {.arena = p->scratch};

    for (size_t i = 0; i < choices->count; i++) {
        if (i)
            buffer_add(&out, i + 1 < choices->count ? STR(", ") : STR(" or "));
        buffer_add(&out, choices->items[i]);
    }
    return buffer_text(&out).ptr;
}

static const char *keyword_hint(struct parser *p, const struct keywords *keywords)
{
    struct str word = parser_text(p, p->lexer.token.at);
    struct str_list choices = {0};

    if (p->lexer.token.kind != TOKEN_NAME)
        return str_format(p->scratch, "did you mean \"%.*s\"?",
                          STR_ARG(keyword_spelling(p->lexer.token.kind)))
            .ptr;
    if (keywords == &clause_keywords && keyword_find(&declaration_keywords, word) != TOKEN_NAME)
        return "it belongs outside any rule; is a } missing above?";
    if (keywords == &declaration_keywords && keyword_find(&clause_keywords, word) != TOKEN_NAME)
        return "it belongs inside a rule";
    for (int kind = keywords->first; kind <= keywords->last; kind++)
        LIST_PUSH(p->scratch, &choices, keyword_spelling(kind));
    return str_format(p->scratch, "a %s starts with %s", keywords->noun, alternatives(p, &choices))
        .ptr;
}

void report_missed_keyword(struct parser *p)
{
    const struct keywords *keywords = p->lexer.missed;

    report(p, p->lexer.token.at, keyword_hint(p, keywords), "%s is not a %s",
           word_or(p, "this word"), keywords->noun);
}

static void report_invalid(struct parser *p)
{
    static const struct {
        const char *part;
        const char *message;
    } causes[] = {
        {"<<", "a heredoc starts with <<NAME or <<-NAME at the very end of a line"},
        {"'", "strings take double quotes, not single ones"},
        {"`", "strings take double quotes, not backticks"},
        {"\u201C", "strings take straight double quotes, not curly ones"},
        {"\u201D", "strings take straight double quotes, not curly ones"},
        {"\u00A0", "a no-break space stands here; write a plain space"},
        {"\uFEFF", "a byte order mark may only start the file"},
        {"\r", "a carriage return stands alone here; lines end in LF or CRLF"},
        {";", "a semicolon ends nothing here; start a new line"},
        {"&", "\"&\" is not an operator; \"and\" is written &&"},
        {"|", "\"|\" is not an operator; \"or\" is written ||"},
        {"$", "${ } belongs inside a string; outside one, write the expression alone"},
    };
    struct extent at = p->lexer.token.at;

    for (size_t i = 0; i < COUNT_OF(causes); i++) {
        if (str_contains(parser_text(p, at), str_of(causes[i].part))) {
            report(p, at, NULL, "%s", causes[i].message);
            return;
        }
    }
    report(p, at, NULL, "%s holds a character that cannot stand outside a string",
           word_or(p, "this"));
}

/* Points at what was opened, since the end of the file says nothing. */
static void report_unclosed(struct parser *p)
{
    const struct lexer_frame *frame = p->lexer.top;
    struct extent at = frame->opener.at;

    if (frame->kind == FRAME_QUOTED)
        report(p, at, "for several lines, use \\n or a heredoc",
               "this string is not closed on its line");
    else if (frame->kind == FRAME_HEREDOC)
        report(p, at, "it ends at a line that holds only its name, and a line break after that",
               "this heredoc is never closed");
    else
        report(p, at, NULL, "this %s is never closed", quoted(p, parser_text(p, at)));
}

static const char *describe_found(struct parser *p)
{
    switch (p->lexer.token.kind) {
    case TOKEN_END:
        return "the end of the text";
    case TOKEN_NEWLINE:
        return "the end of the line";
    case TOKEN_NAME:
        return word_or(p, "a name");
    case TOKEN_NUMBER:
        return "a number";
    case TOKEN_STRING:
    case TOKEN_OPEN_QUOTE:
        return "a string";
    case TOKEN_OPEN_HEREDOC:
        return "a heredoc";
    default:
        if (p->lexer.token.kind >= TOKEN_FIRST_KEYWORD)
            return word_or(p, "a name");
        return quoted(p, parser_text(p, p->lexer.token.at));
    }
}

static bool after_first_word(const struct parser *p)
{
    return p->lexer.top->kind == FRAME_BODY &&
           p->lexer.top->statement.at.start == p->lexer.previous.at.start;
}

/* Operators could follow nearly anything, and are left out. */
static const char *describe_expected(struct parser *p, const bool expected[TOKEN_KINDS])
{
    static const char *const statements[] = {
        [FRAME_BODY] = "the name of an argument or a block",
        [FRAME_DECLARATIONS] = "a declaration such as a rule",
        [FRAME_CLAUSES] = "a clause such as \"require\"",
        [FRAME_STEPS] = "a step such as \"expect\"",
    };
    static const struct {
        int kind;
        const char *text;
    } names[] = {
        {TOKEN_NAME, "a name"},
        {TOKEN_STRING, "a quoted string"},
        {'=', "\"=\""},
        {',', "\",\""},
        {TOKEN_IN, "\"in\""},
        {':', "\":\""},
        {TOKEN_ARROW, "\"=>\""},
        {'(', "\"(\""},
        {')', "\")\""},
        {']', "\"]\""},
        {TOKEN_OPEN_BLOCK, "\"{\""},
        {'}', "\"}\""},
        {TOKEN_SEQUENCE_END, "\"}\""},
        {TOKEN_NEWLINE, "a new line"},
    };
    struct str_list choices = {0};

    if (lexer_at_statement_start(&p->lexer))
        return statements[p->lexer.top->kind];
    if (after_first_word(p))
        return "\"=\" for an argument, or \"{\" for a block";
    if (expected['!'])
        return "an expression";
    if (expected[TOKEN_ENDIF])
        return "if, else, endif, for or endfor";
    if (p->lexer.frames.count == 1 && (expected[TOKEN_NEWLINE] || expected[TOKEN_END]))
        return frame_holds_statements(p->lexer.top) ? "the end of the line"
                                                    : "the end of the expression";
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (expected[names[i].kind])
            LIST_PUSH(p->scratch, &choices, str_of(names[i].text));
    return alternatives(p, &choices);
}

static const char *word_hint(const struct parser *p)
{
    static const char *const hints[][2] = {
        {"and", "\"and\" is written &&"},
        {"or", "\"or\" is written ||"},
        {"in", "to test for membership, write contains(collection, item)"},
    };
    const struct lexer *lexer = &p->lexer;

    if (str_is(parser_text(p, lexer->previous.at), "not"))
        return "\"not\" is written !";
    for (size_t i = 0; i < COUNT_OF(hints); i++)
        if (str_is(parser_text(p, lexer->token.at), hints[i][0]))
            return hints[i][1];
    return NULL;
}

static const char *unclosed_hint(struct parser *p)
{
    const struct lexer_frame *frame = p->lexer.top;

    if (frame->kind < FRAME_OBJECT || frame->opener.kind == TOKEN_END)
        return NULL;
    uint32_t line = file_position(p->file, frame->opener.at.start).line;
    if (line == file_position(p->file, p->lexer.token.at.start).line)
        return NULL;
    return str_format(p->scratch, "the %s on line %u is still open",
                      quoted(p, parser_text(p, frame->opener.at)), line)
        .ptr;
}

static const char *likely_slip(struct parser *p, const bool expected[TOKEN_KINDS])
{
    const struct lexer *lexer = &p->lexer;
    int kind = lexer->token.kind;

    if (lexer->previous.kind == TOKEN_FOR && (kind == '=' || kind == ':'))
        return "as a first key, write \"for\" in quotes";
    if (kind == TOKEN_NEWLINE && expected['!'] && !lexer->reads_rules)
        return "to go on in the next line, put the expression in parentheses";
    if (kind == TOKEN_NEWLINE && expected[TOKEN_OPEN_BLOCK])
        return "the { of a block stands on its first line";
    if (kind == ',' && frame_holds_statements(lexer->top))
        return "put each on a line of its own, with no comma";
    if (kind == TOKEN_ARROW && expected[']'])
        return "a \"for\" that makes an object stands in braces";
    if (kind == '=' && lexer->after_operand && lexer->reads_rules && !unclosed_hint(p))
        return "to compare, write ==";
    if (kind == '=' && expected[TOKEN_OPEN_BLOCK])
        return "a block takes no \"=\", and an argument no labels";
    const char *hint = lexer->after_operand ? word_hint(p) : NULL;
    return hint ? hint : unclosed_hint(p);
}

/* What ran into the end of the file has left everything around it open too, and a brace that
 * starts a line belongs to the statement that failed above it. */
static bool follows_from_earlier_error(const struct parser *p)
{
    if (p->lexer.token.kind == TOKEN_END)
        return p->lexer.recovered_to_end;
    return p->errors && p->lexer.token.kind == '{' && lexer_at_statement_start(&p->lexer);
}

void report_unexpected(struct parser *p, const bool expected[TOKEN_KINDS])
{
    struct token token = p->lexer.token;
    const struct lexer_frame *frame = p->lexer.top;
    bool unclosed = token.kind == TOKEN_END
                        ? frame->opener.kind != TOKEN_END
                        : token.kind == TOKEN_NEWLINE && frame->kind == FRAME_QUOTED;

    if (follows_from_earlier_error(p))
        return;
    if (token.kind == TOKEN_NEWLINE)
        token.at.end = token.at.start;
    /* What stops short is shown where it stops, not after the blank lines that follow. */
    if (token.kind == TOKEN_END)
        token.at.start = token.at.end = p->lexer.previous.at.end;
    if (token.kind == TOKEN_TOO_DEEP)
        report_too_deep(p, token.at);
    else if (token.kind == TOKEN_NOT_UTF8)
        report(p, token.at, "save the file as UTF-8", "the text here is not valid UTF-8");
    else if (token.kind == TOKEN_OPEN_COMMENT)
        report(p, token.at, "end it with */", "this comment is never closed");
    else if (token.kind == TOKEN_INVALID)
        report_invalid(p);
    else if (unclosed)
        report_unclosed(p);
    else
        report(p, token.at, likely_slip(p, expected), "expected %s, but found %s",
               describe_expected(p, expected), describe_found(p));
}
