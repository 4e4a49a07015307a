/* Tokens. A token is a kind and a stretch of the text; it owns nothing. */
#ifndef LEXER_TOKEN_H
#define LEXER_TOKEN_H

#include <stdint.h>

/* Punctuation of one character has that character as its kind. */
enum token_kind {
    TOKEN_END,
    TOKEN_NEWLINE = '\n',
    TOKEN_INVALID = 128, /* a character that starts no token */
    TOKEN_NOT_UTF8,
    TOKEN_OPEN_COMMENT, /* one that is never closed */
    TOKEN_TOO_DEEP,     /* a bracket past LIMIT_NESTING */
    TOKEN_WIDE_NAME,    /* from the scanner only: it may be a name, and is not all ASCII */
    TOKEN_WIDE_TEXT,    /* likewise */

    TOKEN_NAME,
    TOKEN_NUMBER,
    TOKEN_STRING, /* a whole quoted string of plain ASCII; any other comes in pieces */
    TOKEN_OPEN_QUOTE,
    TOKEN_CLOSE_QUOTE,
    TOKEN_OPEN_HEREDOC,
    TOKEN_CLOSE_HEREDOC,
    TOKEN_TEXT,
    TOKEN_INTERPOLATION, /* `${` or `${~` */
    TOKEN_DIRECTIVE,     /* `%{` or `%{~` */
    TOKEN_SEQUENCE_END,  /* the `}` or `~}` of either */
    TOKEN_OPEN_INDEX,    /* `[` after an operand */
    TOKEN_OPEN_BLOCK,    /* a `{` that opens no object */
    TOKEN_EQUAL,
    TOKEN_NOT_EQUAL,
    TOKEN_LESS_EQUAL,
    TOKEN_GREATER_EQUAL,
    TOKEN_AND,
    TOKEN_OR,
    TOKEN_ARROW,
    TOKEN_ELLIPSIS,
    TOKEN_NAMESPACE,

    /* Keywords, which are names everywhere but in their own place. */
    TOKEN_IN,
    TOKEN_IF,
    TOKEN_ELSE,
    TOKEN_ENDIF,
    TOKEN_ENDFOR,
    TOKEN_FOR,
    TOKEN_WHERE,
    TOKEN_NEEDS,
    TOKEN_REQUIRE,
    TOKEN_FORBID,
    TOKEN_MESSAGE,
    TOKEN_DETAIL,
    TOKEN_AT,
    TOKEN_PATH,
    TOKEN_SEVERITY,
    TOKEN_HELP,
    TOKEN_UNKNOWN,
    TOKEN_META,
    TOKEN_FIX,
    TOKEN_LET,
    TOKEN_PACK,
    TOKEN_IMPORT,
    TOKEN_EXPORT,
    TOKEN_FRIEND,
    TOKEN_INCLUDE,
    TOKEN_WHEN,
    TOKEN_PARAM,
    TOKEN_TABLE,
    TOKEN_FUNC,
    TOKEN_RULE,
    TOKEN_TEST,
    TOKEN_KINDS,
    TOKEN_FIRST_KEYWORD = TOKEN_IN,
};

/* Byte offsets, the end excluded. */
struct extent {
    uint32_t start;
    uint32_t end;
};

struct token {
    int kind;
    struct extent at;
};

#endif
