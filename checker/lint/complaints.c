#include "checker/lint/complaints.h"

struct complaint_place {
    uintptr_t key[4];
    struct complaint complaint;
    bool cleared;
};

static struct complaint_place *place_of(struct complaints *complaints, struct span span,
                                        enum topic topic)
{
    struct complaint_place wanted = {.key = {(uintptr_t)span.file, span.start, span.end, topic}};
    struct complaint_place *place =
        table_get(&complaints->places, (struct str){(const char *)wanted.key, sizeof wanted.key});

    if (!place) {
        place = arena_copy(complaints->places.arena, &wanted, sizeof wanted);
        *table_slot(&complaints->places,
                    (struct str){(const char *)place->key, sizeof place->key}) = place;
    }
    return place;
}

void complaints_add(struct complaints *complaints, struct complaint complaint)
{
    struct complaint_place *place = place_of(complaints, complaint.span, complaint.topic);
    bool is_first = !place->complaint.message.len;

    if (is_first)
        LIST_PUSH(complaints->places.arena, &complaints->list, place);
    if (is_first || (place->complaint.is_suspicion && !complaint.is_suspicion))
        place->complaint = complaint;
}

void complaints_clear(struct complaints *complaints, struct span span, enum topic topic)
{
    place_of(complaints, span, topic)->cleared = true;
}

void complaints_read_comments(struct complaints *complaints, const struct file *file)
{
    for (struct str rest = file_skip_bom(file->text); rest.len;) {
        struct str line = str_trim(str_take(&rest, '\n'));

        if (!str_skip(&line, STR("# lint:known ")))
            continue;
        while (line.len)
            table_add(&complaints->known, str_take(&line, ' '));
    }
}

static bool is_known(const struct complaints *complaints, struct complaint complaint)
{
    struct str name = span_text(complaint.span);

    if (str_skip(&name, STR("\"")))
        name = str_take(&name, '"');
    return complaint.is_of_schema && table_get(&complaints->known, name);
}

/* The comment counts only with a reason, which makes it the user's considered word. */
static bool is_excused(struct span span)
{
    static const struct str excuse = STR_INIT("# lint:ignore ");
    struct str line = file_line(span.file, span.start);
    size_t start = (size_t)(line.ptr - span.file->text.ptr);

    if (str_contains(str_trim(line), excuse))
        return true;
    return span.start >= start && file_position(span.file, start).line > 1 &&
           str_starts_with(str_trim(file_line(span.file, start - 1)), excuse);
}

static int compare_places(const void *a, const void *b)
{
    const struct complaint *x = &(*(struct complaint_place *const *)a)->complaint;
    const struct complaint *y = &(*(struct complaint_place *const *)b)->complaint;
    int order = str_compare(x->span.file->path, y->span.file->path);

    if (!order)
        order = (x->span.start > y->span.start) - (x->span.start < y->span.start);
    return order ? order : str_compare(x->message, y->message);
}

struct complaint_list complaints_standing(struct complaints *complaints)
{
    struct complaint_list standing = {0};

    LIST_SORT(&complaints->list, compare_places);
    for (size_t i = 0; i < complaints->list.count; i++) {
        const struct complaint_place *place = complaints->list.items[i];
        struct complaint complaint = place->complaint;

        if (!(complaint.is_suspicion && place->cleared) && !is_known(complaints, complaint) &&
            !is_excused(complaint.span))
            LIST_PUSH(complaints->places.arena, &standing, complaint);
    }
    return standing;
}
