/* Tokens in their context.
 *
 * HCL reserves no word and lets the enclosing bracket decide whether a line break matters. The
 * lexer keeps the stack of what is open, and so hands the grammar tokens with one meaning each:
 * keywords only where they are keywords, line breaks only where they end something, and a block's
 * brace apart from an object's.
 *
 * A token takes effect on that stack only when the next one is asked for. So when the grammar
 * refuses a token, the stack still describes the place where it stands.
 *
 * The lexer lives in its arena and reports nothing: what is wrong becomes a token of its own. */
#ifndef LEXER_LEXER_H
#define LEXER_LEXER_H

#include "lexer/keywords.h"

enum frame_kind {
    /* These hold statements, one a line. */
    FRAME_BODY,
    FRAME_DECLARATIONS,
    FRAME_CLAUSES,
    FRAME_STEPS,

    FRAME_OBJECT,

    /* These ignore line breaks. */
    FRAME_BRACKETS,
    FRAME_LOOP,
    FRAME_SEQUENCE,

    /* These hold text. */
    FRAME_QUOTED,
    FRAME_HEREDOC,
    FRAME_TEMPLATE,
};

struct lexer_frame {
    enum frame_kind kind;
    struct token opener;    /* TOKEN_END for the outermost */
    struct token statement; /* the first token of the latest statement */
};

/* How far the head of a `for` has come. */
enum loop_head { HEAD_NONE, HEAD_WANTS_NAME, HEAD_HAS_NAME };

struct lexer {
    struct arena *arena;
    struct str text;
    void *scanner;
    struct LIST(struct lexer_frame) frames;
    struct lexer_frame *top;

    struct token token;    /* the latest */
    struct token previous; /* the one before it */
    struct token held;     /* read ahead */
    bool holds;
    bool repeats; /* the next call gives `token` again */
    bool recovered_to_end;

    bool reads_rules;
    bool after_operand;
    bool in_step_value; /* past the `=` of a test step */
    bool rest_is_text;  /* HCL reads a template file no further than a CR that stands alone */
    enum loop_head head;

    bool saw_wide; /* a name or text that is not ASCII, and so may need normalizing */

    /* Set when the latest token should be one of these and is not. Its kind is then the keyword
     * that was probably meant, or else TOKEN_NAME. */
    const struct keywords *missed;
};

/* The text is at most SCANNER_LONGEST_TEXT. A lone expression is read as FRAME_BRACKETS. */
void lexer_start(struct lexer *lexer, struct arena *arena, struct str text,
                 enum frame_kind outermost);

/* Moves `token` on. */
void lexer_next(struct lexer *lexer);

/* Drops the rest of the statement in which `token` was refused. The next token is a line break,
 * the brace that closes the enclosing block (made up, if it is missing) or the end. */
void lexer_recover(struct lexer *lexer);

/* Closes all but the first `count` frames. */
void lexer_unwind(struct lexer *lexer, size_t count);

static inline struct str lexer_text(const struct lexer *lexer, struct extent at)
{
    return str_slice(lexer->text, at.start, at.end);
}

static inline bool frame_holds_statements(const struct lexer_frame *frame)
{
    return frame->kind <= FRAME_STEPS;
}

/* A heredoc that a test step is given holds a file, whose `${` is not ours to read. */
static inline bool lexer_in_raw_text(const struct lexer *lexer)
{
    return lexer->top->kind == FRAME_HEREDOC && lexer->top[-1].kind == FRAME_STEPS;
}

static inline bool lexer_at_statement_start(const struct lexer *lexer)
{
    return frame_holds_statements(lexer->top) &&
           (lexer->previous.kind == TOKEN_NEWLINE || lexer->previous.kind == TOKEN_OPEN_BLOCK);
}

#endif
