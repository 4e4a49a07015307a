#include "parser/edit/align.h"

#include "core/text.h"
#include "lexer/lexer.h"

enum column { COLUMN_ASSIGN, COLUMN_COMMENT, COLUMNS };

/* What fmt takes for a line: a heredoc is part of the one that opens it. */
struct row {
    uint32_t line;
    struct extent code;          /* from its first token to its last */
    struct extent gaps[COLUMNS]; /* the space before the `=` and the comment; zero without one */
    int depth;                   /* of the brackets after the `=` */
    bool has_assign;
    size_t widths[COLUMNS]; /* that the gaps have in fmt's layout */
};

struct row_list LIST(struct row);

static int depth_change(int kind)
{
    if (kind == '(' || kind == '[' || kind == '{' || kind == TOKEN_OPEN_INDEX ||
        kind == TOKEN_OPEN_BLOCK || kind == TOKEN_INTERPOLATION || kind == TOKEN_DIRECTIVE)
        return 1;
    return -(kind == ')' || kind == ']' || kind == '}' || kind == TOKEN_SEQUENCE_END);
}

static void finish_row(struct row *row, struct str text)
{
    uint32_t at = row->code.end;

    while (at < text.len && (text.ptr[at] == ' ' || text.ptr[at] == '\t'))
        at++;
    struct str rest = str_slice(text, at, text.len);
    if (str_starts_with(rest, STR("#")) || str_starts_with(rest, STR("//")))
        row->gaps[COLUMN_COMMENT] = (struct extent){row->code.end, at};
    if (row->depth)
        row->gaps[COLUMN_ASSIGN] = (struct extent){0};
}

/* Lines without code are rows too, once for each stretch of them, since they end a run. */
static struct row_list rows_of(struct arena *arena, const struct file *file)
{
    struct str text = file_skip_bom(file->text);
    uint32_t skipped = (uint32_t)(file->text.len - text.len);
    struct row_list rows = {0};
    struct lexer lexer;

    lexer_start(&lexer, arena, text, FRAME_BODY);
    for (lexer_next(&lexer); lexer.token.kind != TOKEN_END; lexer_next(&lexer)) {
        struct extent at = {lexer.token.at.start + skipped, lexer.token.at.end + skipped};
        uint32_t last = rows.count ? rows.items[rows.count - 1].code.end : 0;

        if (lexer.token.kind == TOKEN_NEWLINE || at.start < last)
            continue;
        size_t breaks =
            rows.count ? str_count_byte(str_slice(file->text, last, at.start), '\n') : 1;
        uint32_t line = breaks ? file_position(file, at.start).line - 1 : 0;
        if (breaks > 1)
            LIST_PUSH(arena, &rows, (struct row){.line = line - 1});
        if (breaks)
            LIST_PUSH(arena, &rows, (struct row){line, at});
        struct row *row = &rows.items[rows.count - 1];
        if (row->has_assign)
            row->depth += depth_change(lexer.token.kind);
        if (lexer.token.kind == '=' && !row->has_assign && !breaks) {
            row->has_assign = true;
            row->gaps[COLUMN_ASSIGN] = (struct extent){last, at.start};
        }
        row->code.end = at.end;
    }
    for (size_t i = 0; i < rows.count; i++)
        if (rows.items[i].code.end)
            finish_row(&rows.items[i], file->text);
    return rows;
}

static size_t size_of(struct extent gap)
{
    return gap.end - gap.start;
}

/* Of the row up to a gap, once any gap before that is in fmt's layout. */
static size_t width_before(const struct file *file, const struct row *row, enum column column)
{
    uint32_t start = file->line_starts[row->line];
    size_t width =
        text_count_graphemes(file_skip_bom(str_slice(file->text, start, row->gaps[column].start)));

    if (column == COLUMN_COMMENT)
        width = width - size_of(row->gaps[COLUMN_ASSIGN]) + row->widths[COLUMN_ASSIGN];
    return width;
}

static size_t end_of_run(const struct row_list *rows, size_t start, enum column column)
{
    while (start < rows->count && rows->items[start].gaps[column].end)
        start++;
    return start;
}

static void measure(const struct file *file, struct row_list *rows, enum column column)
{
    for (size_t start = 0, end; start < rows->count; start = end + 1) {
        size_t widest = 0;

        end = end_of_run(rows, start, column);
        for (size_t i = start; i < end; i++) {
            size_t width = width_before(file, &rows->items[i], column);

            widest = width > widest ? width : widest;
        }
        for (size_t i = start; i < end; i++)
            rows->items[i].widths[column] =
                widest + 1 - width_before(file, &rows->items[i], column);
    }
}

/* For each line, a bit for each column in whose run some line is out of line. */
static const uint8_t *find_untidy(struct arena *arena, const struct file *file)
{
    struct row_list rows = rows_of(arena, file);
    uint8_t *untidy = NEW_ARRAY(arena, uint8_t, file->line_count);

    for (enum column column = 0; column < COLUMNS; column++) {
        measure(file, &rows, column);
        for (size_t start = 0, end; start < rows.count; start = end + 1) {
            bool is_tidy = true;

            end = end_of_run(&rows, start, column);
            for (size_t i = start; i < end; i++)
                is_tidy &= size_of(rows.items[i].gaps[column]) == rows.items[i].widths[column];
            for (size_t i = start; i < end && !is_tidy; i++)
                untidy[rows.items[i].line] |= (uint8_t)(1U << column);
        }
    }
    return untidy;
}

/* The same bits for the lines of a revision. A changed line has those of all that it replaced. */
static const uint8_t *carry_over(struct arena *arena, const struct file *earlier,
                                 struct revision revision)
{
    const uint8_t *before = find_untidy(arena, earlier);
    uint8_t *after = NEW_ARRAY(arena, uint8_t, revision.file->line_count);
    struct hunk_list hunks = revision_hunks(arena, earlier, revision);

    for (size_t i = 0; i < revision.file->line_count; i++)
        if (revision.origins[i] != LINE_IS_NEW)
            after[i] = before[revision.origins[i]];
    for (size_t i = 0; i < hunks.count; i++) {
        struct hunk hunk = hunks.items[i];
        uint8_t bits = 0;

        for (size_t j = hunk.old_start; j < hunk.old_end; j++)
            bits |= before[j];
        memset(after + hunk.new_start, bits, hunk.new_end - hunk.new_start);
    }
    return after;
}

static void add_spaces(struct arena *arena, const struct file *file, const struct row *row,
                       enum column column, struct edit_list *edits)
{
    struct extent gap = row->gaps[column];
    struct buffer spaces = {.arena = arena};

    if (size_of(gap) == row->widths[column] ||
        str_trim(str_slice(file->text, gap.start, gap.end)).len)
        return;
    buffer_repeat(&spaces, ' ', row->widths[column]);
    LIST_PUSH(arena, edits, (struct edit){gap.start, gap.end, buffer_text(&spaces)});
}

struct edit_list align_again(struct arena *arena, const struct file *earlier,
                             struct revision revision)
{
    const uint8_t *untidy = carry_over(arena, earlier, revision);
    struct row_list rows = rows_of(arena, revision.file);
    struct edit_list edits = {0};

    for (enum column column = 0; column < COLUMNS; column++) {
        measure(revision.file, &rows, column);
        for (size_t start = 0, end; start < rows.count; start = end + 1) {
            unsigned bits = 0;

            end = end_of_run(&rows, start, column);
            for (size_t i = start; i < end; i++)
                bits |= untidy[rows.items[i].line];
            /* Comments cannot be lined up behind values that are not. */
            for (size_t i = start; i < end && !(bits & ((2U << column) - 1)); i++)
                add_spaces(arena, revision.file, &rows.items[i], column, &edits);
        }
    }
    return edits;
}
