#include "checker/run/known_parts.h"

#include "checker/run/reads.h"
#include "core/show.h"
#include "eval/partial/cases.h"
#include "eval/partial/pieces.h"
#include "inputs/secrets/secrets.h"

static bool is_secret(struct run *run, const struct value *value)
{
    return value_holds(secrets_guard(run->input->secrets, value)) & MARKS;
}

static bool is_under_secret_name(const struct place *place)
{
    for (; place; place = place->parent)
        if (place->name.len && name_is_secret_like(place->name))
            return true;
    return false;
}

/* Empty when no piece is known. */
static struct str sketch_text(struct run *run, const struct value *text)
{
    struct arena *arena = run->evaluator.arena;
    struct pieces pieces = pieces_of(&run->evaluator, text);
    struct buffer joined = {.arena = arena};
    struct buffer filled = {.arena = arena};
    bool any_known = false;

    for (size_t i = 0; i < pieces.list.count; i++) {
        const struct value *piece = pieces.list.items[i];
        bool is_known = piece->kind == VALUE_STRING;

        buffer_add(&joined, is_known ? piece->string : STR("(unknown)"));
        buffer_add(&filled, is_known ? piece->string : STR("unknown1"));
        any_known |= is_known;
    }
    /* A secret is also told by its surroundings, as in a URL with a password. */
    if (!any_known || pieces.marks || is_secret(run, value_tuple(arena, &pieces.list)) ||
        is_secret(run, value_string(arena, buffer_text(&filled))))
        return STR("");
    return str_format(arena, "is %s",
                      show_text(arena, value_string(arena, buffer_text(&joined))).ptr);
}

static struct str sketch(struct run *run, const struct value *unknown)
{
    struct arena *arena = run->evaluator.arena;
    const struct value *value = partial_resolve(&run->evaluator, unknown);
    struct refinement known = value_refinement(value);
    const struct value *items = known.alternatives ? known.alternatives : known.certain_items;

    if (value->marks || value->kind != VALUE_UNKNOWN)
        return STR("");
    if (!items)
        return known.pieces ? sketch_text(run, value) : STR("");
    if (!value_count(items) || is_secret(run, items))
        return STR("");
    return str_format(arena, "%s %s", known.alternatives ? "is one of" : "holds at least",
                      show_text(arena, items).ptr);
}

struct str_list known_parts_of(struct arena *arena, struct run *run, const struct expr *expr,
                               const struct binding *bindings)
{
    struct read_list reads = reads_of(&run->evaluator, expr, bindings);
    struct str_list parts = {0};

    for (size_t i = 0; i < reads.count; i++) {
        const struct value *value = reads.items[i].value;

        if (value->kind != VALUE_UNKNOWN || value->marks || !value->place ||
            is_under_secret_name(value->place))
            continue;
        struct str known = sketch(run, value);
        struct buffer out = {.arena = run->evaluator.arena};

        if (!known.len)
            continue;
        reads_add_spelling(&out, reads.items[i].expr->span);
        LIST_PUSH(arena, &parts, str_format(arena, "%s %s", buffer_text(&out).ptr, known.ptr));
    }
    return parts;
}
