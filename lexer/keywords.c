#include "lexer/keywords.h"

#include "core/nearest.h"

const struct keywords directive_keywords = {"directive", TOKEN_IF, TOKEN_FOR};
const struct keywords clause_keywords = {"clause", TOKEN_FOR, TOKEN_LET};
const struct keywords declaration_keywords = {"declaration", TOKEN_LET, TOKEN_TEST};

#define SPELLING(kind, text) [(kind)-TOKEN_FIRST_KEYWORD] = STR_INIT(text)

static const struct str spellings[] = {
    SPELLING(TOKEN_IN, "in"),           SPELLING(TOKEN_IF, "if"),
    SPELLING(TOKEN_ELSE, "else"),       SPELLING(TOKEN_ENDIF, "endif"),
    SPELLING(TOKEN_ENDFOR, "endfor"),   SPELLING(TOKEN_FOR, "for"),
    SPELLING(TOKEN_WHERE, "where"),     SPELLING(TOKEN_NEEDS, "needs"),
    SPELLING(TOKEN_REQUIRE, "require"), SPELLING(TOKEN_FORBID, "forbid"),
    SPELLING(TOKEN_MESSAGE, "message"), SPELLING(TOKEN_DETAIL, "detail"),
    SPELLING(TOKEN_AT, "at"),           SPELLING(TOKEN_SEVERITY, "severity"),
    SPELLING(TOKEN_HELP, "help"),       SPELLING(TOKEN_UNKNOWN, "unknown"),
    SPELLING(TOKEN_LET, "let"),         SPELLING(TOKEN_PACK, "pack"),
    SPELLING(TOKEN_WHEN, "when"),       SPELLING(TOKEN_PARAM, "param"),
    SPELLING(TOKEN_TABLE, "table"),     SPELLING(TOKEN_FUNC, "func"),
    SPELLING(TOKEN_RULE, "rule"),       SPELLING(TOKEN_TEST, "test"),
    SPELLING(TOKEN_IMPORT, "import"),   SPELLING(TOKEN_EXPORT, "export"),
    SPELLING(TOKEN_FRIEND, "friend"),   SPELLING(TOKEN_INCLUDE, "include"),
    SPELLING(TOKEN_META, "meta"),       SPELLING(TOKEN_FIX, "fix"),
    SPELLING(TOKEN_PATH, "path"),
};

struct str keyword_spelling(int kind)
{
    return spellings[kind - TOKEN_FIRST_KEYWORD];
}

int keyword_find(const struct keywords *keywords, struct str word)
{
    for (int kind = keywords->first; kind <= keywords->last; kind++)
        if (str_equal(word, keyword_spelling(kind)))
            return kind;
    return TOKEN_NAME;
}

int keyword_nearest(const struct keywords *keywords, struct str word)
{
    struct nearest search = {.wanted = word};

    for (int kind = keywords->first; kind <= keywords->last; kind++)
        nearest_offer(&search, keyword_spelling(kind));
    return keyword_find(keywords, search.best);
}
