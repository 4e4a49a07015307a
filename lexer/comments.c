#include "lexer/comments.h"

#include "lexer/lexer.h"

/* Between two tokens there is nothing but space and comments. */
static void read_gap(struct arena *arena, struct str gap, struct str_list *comments)
{
    while (gap.len) {
        if (gap.ptr[0] == '#' || str_starts_with(gap, STR("//"))) {
            LIST_PUSH(arena, comments, str_take(&gap, '\n'));
        } else if (str_starts_with(gap, STR("/*"))) {
            size_t end = str_find(str_slice(gap, 2, gap.len), STR("*/"));

            end = end == STR_NOT_FOUND ? gap.len : end + strlen("/**/");
            LIST_PUSH(arena, comments, str_slice(gap, 0, end));
            gap = str_slice(gap, end, gap.len);
        } else {
            gap = str_slice(gap, 1, gap.len);
        }
    }
}

struct str_list lexer_comments(struct arena *arena, struct str text)
{
    struct str_list comments = {0};
    struct lexer lexer;
    size_t end = 0;

    lexer_start(&lexer, arena, text, FRAME_BODY);
    for (lexer_next(&lexer); lexer.token.kind != TOKEN_END; lexer_next(&lexer)) {
        if (lexer.token.at.start > end)
            read_gap(arena, str_slice(text, end, lexer.token.at.start), &comments);
        if (lexer.token.at.end > end)
            end = lexer.token.at.end;
    }
    read_gap(arena, str_slice(text, end, text.len), &comments);
    return comments;
}
