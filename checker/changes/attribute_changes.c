#include "checker/changes/attribute_changes.h"

#include "checker/changes/alignment.h"
#include "core/json/decode.h"
#include "core/show.h"
#include "core/text.h"
#include "eval/equality.h"
#include "inputs/schema/conform.h"
#include "inputs/secrets/secrets.h"

enum {
    MOST_ATTRIBUTES = 40,
    MOST_ITEMS_ON_A_LINE = 6,
    /* Two long texts that start alike are shown from a little before they differ. */
    LONGEST_COMMON_START = 80,
    BYTES_BEFORE_DIFFERENCE = 30,
};

struct comparison {
    struct arena *arena; /* of the result */
    struct arena *scratch;
    struct secrets *secrets;
    struct planned_change *change;
    struct buffer path;
    bool forces;
};

static bool is_blank(const struct value *value)
{
    if (value->marks)
        return value->kind == VALUE_NULL;
    return value->kind == VALUE_NULL || (value_is_collection(value) && !value_count(value));
}

static bool are_alike(const struct comparison *at, struct sides pair)
{
    return (is_blank(pair.before) && is_blank(pair.after)) ||
           equal_in_content(at->scratch, pair.before, pair.after) == TRUTH_TRUE;
}

static size_t count_lines(struct str text)
{
    size_t lines = 0;

    for (; text.len; lines++)
        str_take(&text, '\n');
    return lines;
}

/* A script or a key file is not worth a cut-off line, and is where unmarked secrets tend to be. */
static struct str text_of_side(struct comparison *at, const struct value *value, unsigned marks,
                               size_t skipped)
{
    if (value->kind == VALUE_NULL)
        return STR("");
    if (value->kind == VALUE_UNKNOWN)
        return STR("(known after apply)");
    if (marks || value->kind != VALUE_STRING)
        return str_copy(at->arena, show_text(at->scratch, value_mark(at->scratch, value, marks)));
    size_t lines = count_lines(value->string);
    if (lines > 1)
        return str_format(at->arena, "(%zu lines of text)", lines);
    struct str rest = str_slice(value->string, skipped, value->string.len);
    return str_format(at->arena, "%s%s", skipped ? "..." : "",
                      show_text(at->scratch, value_string(at->scratch, rest)).ptr);
}

static size_t bytes_to_skip(struct sides pair)
{
    if (pair.before->kind != VALUE_STRING || pair.after->kind != VALUE_STRING)
        return 0;
    struct str a = pair.before->string;
    struct str b = pair.after->string;
    size_t common = 0;

    while (common < a.len && common < b.len && a.ptr[common] == b.ptr[common])
        common++;
    return common > LONGEST_COMMON_START ? text_truncate(a, common - BYTES_BEFORE_DIFFERENCE).len
                                         : 0;
}

static bool is_listed(const struct planned_change *change, struct str path)
{
    for (size_t i = 0; i < change->attributes.count; i++)
        if (change->attributes.items[i].forces_replacement &&
            str_equal(change->attributes.items[i].path, path))
            return true;
    return false;
}

static void add_difference(struct comparison *at, struct sides pair)
{
    struct planned_change *change = at->change;
    unsigned marks = (value_holds(pair.before) | value_holds(pair.after)) & MARKS;
    size_t skipped = bytes_to_skip(pair);

    if (is_listed(change, buffer_text(&at->path)))
        return;
    if (change->attributes.count == MOST_ATTRIBUTES) {
        change->attributes_left_out += !at->forces;
        return;
    }
    LIST_PUSH(at->arena, &change->attributes,
              (struct attribute_change){str_copy(at->arena, buffer_text(&at->path)),
                                        text_of_side(at, pair.before, marks, skipped),
                                        text_of_side(at, pair.after, marks, skipped), at->forces});
}

static void add_name(struct buffer *path, struct str name)
{
    if (text_is_identifier(name)) {
        buffer_format(path, "%s%.*s", path->len ? "." : "", STR_ARG(name));
        return;
    }
    buffer_add_char(path, '[');
    text_add_quoted(path, name);
    buffer_add_char(path, ']');
}

static const struct value *or_null(const struct value *value)
{
    return value ? value : &value_null;
}

static struct sides members_named(struct sides pair, struct str name)
{
    return (struct sides){or_null(value_member(pair.before, name)),
                          or_null(value_member(pair.after, name))};
}

static const struct value *item_before(struct items items, size_t index, size_t end)
{
    return index < end ? items.at[index] : &value_null;
}

static void compare(struct comparison *at, struct sides pair);

static void compare_members(struct comparison *at, struct sides pair)
{
    struct members sides[] = {value_members(pair.before), value_members(pair.after)};
    struct str_list names = {0};
    size_t length = at->path.len;

    for (size_t side = 0; side < COUNT_OF(sides); side++)
        for (size_t i = 0; i < sides[side].count; i++)
            LIST_PUSH(at->scratch, &names, sides[side].at[i].name);
    str_list_sort_unique(&names);
    for (size_t i = 0; i < names.count; i++) {
        add_name(&at->path, names.items[i]);
        compare(at, members_named(pair, names.items[i]));
        at->path.len = length;
    }
}

static void compare_items(struct comparison *at, struct sides pair)
{
    struct alignment items = align_items(at->scratch, pair);
    size_t length = at->path.len;

    for (size_t i = 0; i < items.count; i++) {
        buffer_format(&at->path, "[%zu]", items.items[i].index);
        compare(at, items.items[i].sides);
        at->path.len = length;
    }
}

static bool fits_on_a_line(const struct value *sequence)
{
    struct items items = value_items(sequence);

    for (size_t i = 0; i < items.count && i < MOST_ITEMS_ON_A_LINE; i++)
        if (value_is_collection(items.at[i]) ||
            (items.at[i]->kind == VALUE_STRING && count_lines(items.at[i]->string) > 1))
            return false;
    return items.count <= MOST_ITEMS_ON_A_LINE;
}

static bool both_are(struct sides pair, bool (*is_kind)(const struct value *))
{
    return !pair.before->marks && !pair.after->marks &&
           (is_kind(pair.before) || pair.before->kind == VALUE_NULL) &&
           (is_kind(pair.after) || pair.after->kind == VALUE_NULL);
}

/* What the provider will compute, and a new empty text, would bury what the author wrote. */
static bool is_noise(const struct comparison *at, struct sides pair)
{
    const struct value *lone = pair.before->kind == VALUE_NULL ? pair.after : pair.before;

    if (at->forces)
        return false;
    if (pair.after->kind == VALUE_UNKNOWN)
        return !str_is(at->change->action, "update");
    return (pair.before->kind == VALUE_NULL || pair.after->kind == VALUE_NULL) &&
           lone->kind == VALUE_STRING && !lone->marks && !lone->string.len;
}

/* NULL unless it is a JSON object or array on one line, as `jsonencode` writes a policy. */
static const struct value *document_in(struct comparison *at, const struct value *text)
{
    struct json_error error = {0};
    const struct value *document =
        text->kind == VALUE_STRING && !text->marks && count_lines(text->string) == 1
            ? json_decode(at->scratch, text->string, &error)
            : NULL;

    return document && value_is_collection(document) ? secrets_guard(at->secrets, document) : NULL;
}

/* False unless both are such documents, and differ in more than their spelling. */
static bool compare_documents(struct comparison *at, struct sides pair)
{
    const struct value *before = at->forces ? NULL : document_in(at, pair.before);
    const struct value *after = before ? document_in(at, pair.after) : NULL;
    size_t differences = at->change->attributes.count + at->change->attributes_left_out;

    if (after && !is_listed(at->change, buffer_text(&at->path)))
        compare(at, (struct sides){before, after});
    return at->change->attributes.count + at->change->attributes_left_out > differences;
}

static void compare(struct comparison *at, struct sides pair)
{
    if (both_are(pair, value_is_mapping))
        compare_members(at, pair);
    else if (both_are(pair, value_is_sequence) &&
             !(fits_on_a_line(pair.before) && fits_on_a_line(pair.after)))
        compare_items(at, pair);
    else if (!is_noise(at, pair) && !are_alike(at, pair) && !compare_documents(at, pair))
        add_difference(at, pair);
}

/* Follows a path of `replace_paths` as far as it is no secret, and leads to one value. */
static void compare_at(struct comparison *at, struct sides pair, const struct value *path)
{
    struct items steps = value_items(path);
    size_t listed = at->change->attributes.count;

    at->path.len = 0;
    for (size_t i = 0; i < steps.count && !path->marks && !steps.at[i]->marks; i++) {
        const struct value *step = steps.at[i];
        struct items before = value_items(pair.before);
        struct items after = value_items(pair.after);
        int64_t index;

        if (step->kind == VALUE_STRING && both_are(pair, value_is_mapping)) {
            add_name(&at->path, step->string);
            pair = members_named(pair, step->string);
        } else if (step->kind == VALUE_NUMBER && number_to_int64(step->number, &index) &&
                   both_are(pair, value_is_sequence)) {
            buffer_format(&at->path, "[%zu]", (size_t)index);
            pair = (struct sides){item_before(before, (size_t)index, before.count),
                                  item_before(after, (size_t)index, after.count)};
        } else {
            break;
        }
    }
    if (!at->path.len)
        return;
    compare(at, pair);
    /* A provider can ask for a replacement where the values read alike. */
    if (listed == at->change->attributes.count)
        add_difference(at, pair);
}

/* A schema marks what a saved plan leaves unmarked, and shows what is then sure to be harmless. */
static struct sides sides_of(struct instance *instance)
{
    return (struct sides){schema_conformed(instance, PART_BEFORE),
                          schema_conformed(instance, PART_AFTER)};
}

static struct comparison comparison_new(struct arena *arena, const struct instance *instance,
                                        struct planned_change *change, bool forces)
{
    struct arena *scratch = arena_sibling(arena);

    return (struct comparison){arena, scratch, instance->input->secrets, change, {.arena = scratch},
                               forces};
}

void attribute_changes_add_forcing(struct arena *arena, struct instance *instance,
                                   struct planned_change *change)
{
    struct comparison at = comparison_new(arena, instance, change, true);
    struct items paths = value_items(instance_part(instance, PART_REPLACE_PATHS));

    for (size_t i = 0; i < paths.count; i++)
        compare_at(&at, sides_of(instance), paths.at[i]);
    arena_free(at.scratch);
}

void attribute_changes_add_others(struct arena *arena, struct instance *instance,
                                  struct planned_change *change)
{
    struct sides sides = sides_of(instance);

    /* The object of one that is forgotten stays as it is. */
    if (instance->steps == STEPS_FORGET || !both_are(sides, value_is_mapping))
        return;
    struct comparison at = comparison_new(arena, instance, change, false);
    compare_members(&at, sides);
    arena_free(at.scratch);
}
