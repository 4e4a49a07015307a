#include "parser/edit/edit.h"

#include "parser/edit/align.h"

struct span file_lines(const struct file *file, size_t start, size_t end)
{
    uint32_t size = (uint32_t)file->text.len;

    return (struct span){file, start < file->line_count ? file->line_starts[start] : size,
                         end < file->line_count ? file->line_starts[end] : size};
}

struct str file_line_ending(const struct file *file)
{
    return str_ends_with(span_text(file_lines(file, 0, 1)), STR("\r\n")) ? STR("\r\n") : STR("\n");
}

struct revision revision_of(struct arena *arena, const struct file *file)
{
    uint32_t *origins = NEW_ARRAY(arena, uint32_t, file->line_count);

    for (uint32_t i = 0; i < file->line_count; i++)
        origins[i] = i;
    return (struct revision){file, origins};
}

static int compare_edits(const void *a, const void *b)
{
    const struct edit *x = a;
    const struct edit *y = b;

    if (x->start != y->start)
        return x->start < y->start ? -1 : 1;
    if (x->end != y->end)
        return x->end < y->end ? -1 : 1;
    return x->is_block != y->is_block ? x->is_block - y->is_block : str_compare(x->text, y->text);
}

/* A stretch of the old text that was kept, and where it is in the new one. */
struct kept {
    uint32_t from;
    uint32_t to;
    uint32_t size;
};

struct kept_list LIST(struct kept);

static void keep(struct buffer *out, struct kept_list *kept, struct span span)
{
    LIST_PUSH(out->arena, kept,
              (struct kept){span.start, (uint32_t)out->len, span.end - span.start});
    buffer_add(out, span_text(span));
}

/* A line keeps its origin if it lies whole in what was kept, and was a whole line there too. */
static struct revision trace_lines(struct arena *arena, const struct file *old,
                                   const struct file *new, const struct kept_list *kept)
{
    uint32_t *origins = NEW_ARRAY(arena, uint32_t, new->line_count);
    const struct kept *at = kept->items;
    uint32_t line = 0;

    for (size_t i = 0; i < new->line_count; i++) {
        struct span span = file_lines(new, i, i + 1);

        while (at < kept->items + kept->count - 1 && at->to + at->size < span.end)
            at++;
        origins[i] = LINE_IS_NEW;
        if (span.start < at->to)
            continue;
        uint32_t start = at->from + (span.start - at->to);
        while (line + 1 < old->line_count && old->line_starts[line] < start)
            line++;
        if (old->line_starts[line] == start &&
            str_equal(span_text(file_lines(old, line, line + 1)), span_text(span)))
            origins[i] = line;
    }
    return (struct revision){new, origins};
}

static struct revision splice(struct arena *arena, const struct file *file,
                              const struct edit_list *given)
{
    struct edit_list edits = {0};
    struct buffer out = {.arena = arena};
    struct kept_list kept = {0};
    uint32_t done = 0;

    for (size_t i = 0; i < given->count; i++)
        LIST_PUSH(arena, &edits, given->items[i]);
    LIST_SORT(&edits, compare_edits);
    for (size_t i = 0; i < edits.count; i++) {
        const struct edit *edit = &edits.items[i];
        bool follows_line = i && edit[-1].is_line && edit[-1].start == edit->start;

        keep(&out, &kept, (struct span){file, done, edit->start});
        if (follows_line ? edit->is_block : edit->stands_apart)
            buffer_add(&out, file_line_ending(file));
        buffer_add(&out, edit->text);
        done = edit->end;
    }
    keep(&out, &kept, (struct span){file, done, (uint32_t)file->text.len});
    return trace_lines(arena, file, file_new(arena, file->path, buffer_text(&out)), &kept);
}

static struct revision compose(struct arena *arena, struct revision first, struct revision second)
{
    uint32_t *origins = NEW_ARRAY(arena, uint32_t, second.file->line_count);

    for (size_t i = 0; i < second.file->line_count; i++)
        origins[i] =
            second.origins[i] == LINE_IS_NEW ? LINE_IS_NEW : first.origins[second.origins[i]];
    return (struct revision){second.file, origins};
}

struct revision revision_edit(struct arena *arena, struct revision revision,
                              const struct edit_list *edits)
{
    struct revision edited = splice(arena, revision.file, edits);
    struct edit_list spacing = align_again(arena, revision.file, edited);

    return compose(arena, compose(arena, revision, edited), splice(arena, edited.file, &spacing));
}

struct hunk_list revision_hunks(struct arena *arena, const struct file *earlier,
                                struct revision revision)
{
    struct hunk_list hunks = {0};
    struct hunk hunk = {0};
    uint32_t count = (uint32_t)revision.file->line_count;

    for (uint32_t i = 0; i <= count; i++) {
        hunk.old_end = i < count ? revision.origins[i] : (uint32_t)earlier->line_count;
        hunk.new_end = i;
        if (hunk.old_end == LINE_IS_NEW)
            continue;
        if (!str_equal(span_text(file_lines(earlier, hunk.old_start, hunk.old_end)),
                       span_text(file_lines(revision.file, hunk.new_start, hunk.new_end))))
            LIST_PUSH(arena, &hunks, hunk);
        hunk = (struct hunk){.old_start = hunk.old_end + 1, .new_start = i + 1};
    }
    return hunks;
}
