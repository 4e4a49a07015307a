#include "parser/format.h"

#include "lexer/lexer.h"
#include "lexer/space.h"
#include "parser/parse.h"

enum { INDENT = 2 };

struct formatter {
    struct lexer lexer;
    struct buffer out;
    struct str line_ending;

    struct token last; /* the latest that was written; TOKEN_END before the first */
    bool last_is_unary;
    bool separated; /* a line break that ends something has come since */
    bool started;
    bool after_block; /* the latest declaration is a rule or a test */

    size_t level;                 /* of the line that is being written */
    size_t statement_level;       /* of the line on which the latest statement starts */
    struct LIST(size_t) openings; /* for each open bracket, the level of the line that it is on */
};

/* What has been read, but not yet written, of the space before a token. */
struct gap {
    size_t level; /* for a comment on a line of its own */
    size_t breaks;
    bool after_comment;
    bool after_opener;
    bool needs_blank_line;
};

static bool is_opener(int kind)
{
    return kind == '(' || kind == '[' || kind == '{' || kind == TOKEN_OPEN_INDEX ||
           kind == TOKEN_OPEN_BLOCK;
}

static bool is_closer(int kind)
{
    return kind == ')' || kind == ']' || kind == '}';
}

static bool has_block(int keyword)
{
    return keyword == TOKEN_RULE || keyword == TOKEN_TEST;
}

static bool wants_space(const struct formatter *f)
{
    struct token token = f->lexer.token;
    int last = f->last.kind;

    if (is_opener(last) || is_closer(token.kind))
        return (last == '{' || last == TOKEN_OPEN_BLOCK) != (token.kind == '}');
    if (f->last_is_unary || last == '.' || last == TOKEN_NAMESPACE)
        return false;
    switch (token.kind) {
    case '.':
        /* Closed up, `list.0 .1` and `list.0. 1` would hold the number 0.1. */
        return last == TOKEN_NUMBER && (f->last.at.end < token.at.start ||
                                        strchr(" \t\r\n#/", f->lexer.text.ptr[token.at.end]));
    case '(':
        return last != TOKEN_NAME;
    case ',':
    case TOKEN_OPEN_INDEX:
    case TOKEN_ELLIPSIS:
    case TOKEN_NAMESPACE:
        return false;
    default:
        return true;
    }
}

/* The level of a line in the innermost bracket. One that continues a statement or a member of an
 * object goes a level deeper; in other brackets all lines are alike, as in `terraform fmt`. */
static size_t inner_level(const struct formatter *f)
{
    const struct lexer_frame *frame = f->lexer.top;
    size_t level = f->openings.count ? f->openings.items[f->openings.count - 1] + 1 : 0;
    bool starts_item = f->separated || is_opener(f->last.kind) || is_closer(f->lexer.token.kind) ||
                       f->lexer.token.kind == TOKEN_END ||
                       (frame->kind == FRAME_OBJECT && f->last.kind == ',');

    return level + (frame->kind <= FRAME_OBJECT && !starts_item);
}

/* Writes what goes before a token or a comment. */
static void separate(struct formatter *f, struct gap *gap, size_t level, bool space)
{
    if (!f->started) {
        f->started = true;
    } else if (gap->breaks) {
        buffer_add(&f->out, f->line_ending);
        if ((gap->breaks > 1 && !gap->after_opener) || gap->needs_blank_line)
            buffer_add(&f->out, f->line_ending);
        buffer_repeat(&f->out, ' ', level * INDENT);
        f->level = level;
        gap->after_opener = gap->needs_blank_line = false;
    } else if (space) {
        buffer_add_char(&f->out, ' ');
    }
    gap->breaks = 0;
}

/* Takes the comment that `rest` starts with, if it starts with one. */
static struct str take_comment(struct str *rest)
{
    struct str whole = *rest;
    size_t size = 0;

    if (str_starts_with(whole, STR("/*")))
        size = str_find(str_slice(whole, 2, whole.len), STR("*/")) + 4;
    else if (whole.ptr[0] == '#' || whole.ptr[0] == '/')
        size = str_take(rest, '\n').len;
    *rest = str_slice(whole, size, whole.len);
    return str_trim(str_slice(whole, 0, size));
}

static void write_comments(struct formatter *f, struct gap *gap)
{
    struct str rest =
        lexer_text(&f->lexer, (struct extent){f->last.at.end, f->lexer.token.at.start});

    while (rest.len) {
        struct str comment = take_comment(&rest);

        if (comment.len) {
            separate(f, gap, gap->level, true);
            buffer_add(&f->out, comment);
            gap->after_comment = true;
        } else {
            gap->breaks += rest.ptr[0] == '\n';
            rest = str_slice(rest, 1, rest.len);
        }
    }
}

static struct gap open_gap(struct formatter *f)
{
    struct gap gap = {.level = inner_level(f), .after_opener = is_opener(f->last.kind)};
    int kind = f->lexer.token.kind;

    if (f->lexer.top->kind == FRAME_DECLARATIONS && lexer_at_statement_start(&f->lexer)) {
        gap.needs_blank_line = f->started && (f->after_block || has_block(kind));
        f->after_block = has_block(kind);
    }
    write_comments(f, &gap);
    return gap;
}

/* Reads to the end of a string or heredoc, which then counts as one token. */
static struct token take_whole(struct lexer *lexer)
{
    struct token whole = lexer->token;
    size_t depth = lexer->frames.count + 1;

    if (whole.kind != TOKEN_OPEN_QUOTE && whole.kind != TOKEN_OPEN_HEREDOC)
        return whole;
    do
        lexer_next(lexer);
    while (lexer->frames.count > depth ||
           (lexer->token.kind != TOKEN_CLOSE_QUOTE && lexer->token.kind != TOKEN_CLOSE_HEREDOC));
    whole.at.end = lexer->token.at.end;
    return whole;
}

static void write_token(struct formatter *f)
{
    struct gap gap = open_gap(f);
    size_t level = gap.level;
    int kind = f->lexer.token.kind;

    if (is_closer(kind)) {
        level = f->openings.items[--f->openings.count];
        gap.breaks = gap.breaks > 0;
    }
    separate(f, &gap, level, gap.after_comment || wants_space(f));
    if (lexer_at_statement_start(&f->lexer))
        f->statement_level = f->level;
    if (is_opener(kind))
        LIST_PUSH(f->out.arena, &f->openings,
                  kind == TOKEN_OPEN_BLOCK ? f->statement_level : f->level);
    f->last_is_unary = kind == '!' || (kind == '-' && !f->lexer.after_operand);
    f->last = take_whole(&f->lexer);
    f->separated = false;
    buffer_add(&f->out, lexer_text(&f->lexer, f->last.at));
}

/* That of the first line that will stay. */
static struct str line_ending_of(struct str text)
{
    text = space_trim_start(file_skip_bom(text));
    return str_ends_with(str_take(&text, '\n'), STR("\r")) ? STR("\r\n") : STR("\n");
}

/* The text must be free of syntax errors. */
static struct str lay_out(struct arena *arena, struct str text)
{
    struct formatter f = {
        .out = {.arena = arena}, .line_ending = line_ending_of(text), .separated = true};

    buffer_add(&f.out, str_slice(text, 0, text.len - file_skip_bom(text).len));
    lexer_start(&f.lexer, arena, text, FRAME_DECLARATIONS);
    for (lexer_next(&f.lexer); f.lexer.token.kind != TOKEN_END; lexer_next(&f.lexer)) {
        if (f.lexer.token.kind == TOKEN_NEWLINE)
            f.separated = true;
        else
            write_token(&f);
    }
    open_gap(&f);
    if (f.started)
        buffer_add(&f.out, f.line_ending);
    return buffer_text(&f.out);
}

bool format_is_faithful(struct arena *arena, struct str before, struct str after)
{
    struct lexer old;
    struct lexer new;

    lexer_start(&old, arena, before, FRAME_DECLARATIONS);
    lexer_start(&new, arena, after, FRAME_DECLARATIONS);
    do {
        lexer_next(&old);
        lexer_next(&new);
        if (old.token.kind == TOKEN_END && new.token.kind == TOKEN_NEWLINE)
            lexer_next(&new);
        if (old.token.kind != new.token.kind ||
            (old.token.kind != TOKEN_NEWLINE &&
             !str_equal(lexer_text(&old, old.token.at), lexer_text(&new, new.token.at))))
            return false;
    } while (old.token.kind != TOKEN_END);
    return true;
}

bool format_rules(struct arena *arena, const struct file *file, struct str *formatted,
                  struct diags *diags)
{
    size_t errors = diags->errors;

    parse_rules(arena, file, diags);
    if (diags->errors > errors)
        return false;
    *formatted = lay_out(arena, file->text);
    if (format_is_faithful(arena, file->text, *formatted))
        return true;
    diag_error_in(diags, file->path,
                  "formatting would change what the file means, so it is left as it is");
    return false;
}
