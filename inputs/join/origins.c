#include "eval/evaluator.h"
#include "inputs/join.h"
#include "inputs/join/candidates.h"
#include "inputs/secrets/secrets.h"
#include "inputs/source/interpreter/trace.h"

/* In a long chain of copies, every link has all those before it. */
enum { STEPS_FOR_AN_ANCESTOR = 50 };

/* An attribute that a value was made from. */
struct ancestor {
    struct str text;
    const struct place *place;
    bool certain;
    bool is_start; /* where the value itself was read */
    bool is_set;   /* by the configuration, from the ancestors that follow */
};

struct ancestry {
    struct input *input;
    struct arena *arena;
    bool only_unknowns;
    bool incomplete;
    struct LIST(struct ancestor) list;
    struct table seen;
};

bool join_is_left_unset(struct input *input, struct arena *arena, const struct value *unknown)
{
    const struct place *place = unknown->place;
    struct source_site site;

    if (!place || !place->parent || !place_root_of(place)->instance)
        return false;
    struct source *source = input_source(input);

    if (!source)
        return !candidates_at(joins_of(input), arena, place, STR("")).is_set;
    if (!source_locate(source, place, &site))
        return false;
    const struct value *given = source_trace(source, place);

    /* A `dynamic` block over nothing writes no block. */
    return !given || (!site.argument && value_is_sequence(given) && !value_count(given));
}

static void add_ancestor(struct ancestry *ancestry, struct ancestor ancestor)
{
    struct arena *arena = ancestry->arena;

    ancestor.text = place_text(arena, ancestor.place);
    if (table_add(&ancestry->seen, str_format(arena, "%d%s", ancestor.certain, ancestor.text.ptr)))
        LIST_PUSH(arena, &ancestry->list, ancestor);
}

static void add_parents(struct ancestry *ancestry, const struct value *value, bool certain,
                        bool is_start)
{
    struct origin_set from = {.arena = ancestry->arena};

    if (ancestry->only_unknowns)
        origin_set_add_unknowns(&from, value, certain);
    else
        origin_set_add(&from, value, certain);
    ancestry->incomplete |= from.incomplete;
    for (size_t i = 0; i < from.list.count; i++)
        add_ancestor(ancestry, (struct ancestor){.place = from.list.items[i].place,
                                                 .certain = from.list.items[i].certain,
                                                 .is_start = is_start});
}

/* Without source, the references of a plan's JSON count only if all of them are certain. */
static bool add_candidates(struct ancestry *ancestry, struct reference_candidates candidates)
{
    bool settled = !candidates.lost;

    for (size_t i = 0; i < candidates.list.count; i++)
        settled &= candidates.list.items[i].certain;
    ancestry->incomplete |= !settled;
    for (size_t i = 0; settled && i < candidates.list.count; i++) {
        const struct reference_candidate *candidate = &candidates.list.items[i];
        const struct place *read = instance_place(candidate->instance);

        if (candidate->attribute.len)
            read = place_member(ancestry->arena, read, candidate->attribute);
        add_ancestor(ancestry, (struct ancestor){.place = read, .certain = true});
    }
    return ancestry->only_unknowns ? settled && candidates.list.count : candidates.is_set;
}

/* True if the configuration sets the place from something else. */
static bool expand(struct ancestry *ancestry, struct ancestor ancestor)
{
    struct source *source = input_source(ancestry->input);
    struct joins *joins = joins_of(ancestry->input);
    const struct place *root = place_root_of(ancestor.place);
    const struct value *given = source ? source_given(source, ancestor.place) : NULL;

    if (!source && root->instance)
        return ancestor.place->parent &&
               add_candidates(ancestry,
                              candidates_at(joins, ancestry->arena, ancestor.place, STR("")));
    struct str name = root->name;
    bool is_output = !root->instance && str_is(str_take(&name, '.'), "output");

    if (!source && is_output && !ancestor.place->parent)
        return add_candidates(ancestry, candidates_of_output(joins, ancestry->arena, name));
    if (!given && is_output) {
        ancestry->incomplete = true;
        return !ancestry->only_unknowns;
    }
    if (given)
        add_parents(ancestry, given, ancestor.certain, false);
    /* An unknown that source cannot explain, such as the text of a file, is itself waited for. */
    if (given && ancestry->only_unknowns)
        return !value_is_wholly_known(given) &&
               (given->place || !given->origins || given->origins->count) &&
               (given->place || given->origins || given->kind != VALUE_UNKNOWN);
    return given;
}

static struct ancestry ancestry_of(struct input *input, struct arena *arena,
                                   const struct value *value, bool only_unknowns)
{
    struct ancestry ancestry = {input, arena, only_unknowns, .seen = {.arena = arena}};

    add_parents(&ancestry, value, true, true);
    for (size_t i = 0; i < ancestry.list.count; i++) {
        bool is_set = expand(&ancestry, ancestry.list.items[i]);

        ancestry.list.items[i].is_set = is_set;
    }
    input->session->steps += ancestry.list.count * STEPS_FOR_AN_ANCESTOR;
    return ancestry;
}

/* A computed unknown also has the origins of the known values that went into it. */
static bool is_known_at(struct input *input, const struct place *place)
{
    const struct value *value =
        place_root_of(place)->instance ? joins_value_at(joins_of(input), place) : NULL;

    return value && value_is_wholly_known(value);
}

void join_waits_for(struct input *input, struct arena *arena, const struct value *value,
                    struct str_list *attributes)
{
    struct ancestry ancestry = ancestry_of(input, arena, value, true);

    for (size_t i = 0; i < ancestry.list.count; i++) {
        const struct ancestor *ancestor = &ancestry.list.items[i];

        if (!ancestor->is_set && (ancestor->is_start || !is_known_at(input, ancestor->place)))
            LIST_PUSH(arena, attributes, secrets_scrub(input->secrets, arena, ancestor->text));
    }
    str_list_sort_unique(attributes);
}

static int compare_ancestors(const void *a, const void *b)
{
    const struct ancestor *x = a;
    const struct ancestor *y = b;
    int order = str_compare(x->text, y->text);

    return order ? order : y->certain - x->certain;
}

static const struct value *ancestor_value(struct input *input, struct arena *arena,
                                          const struct ancestor *ancestor)
{
    const struct place *root = place_root_of(ancestor->place);
    struct str path = place_path(arena, ancestor->place);
    const struct member members[] = {
        {STR("address"), secrets_guard_address(input->secrets, root->name)},
        {STR("attribute"), secrets_guard(input->secrets, value_string(arena, path))},
        {STR("certain"), value_bool(ancestor->certain)},
        {STR("text"), secrets_guard(input->secrets, value_string(arena, ancestor->text))},
        {STR("type"), root->instance ? value_string(arena, root->instance->type) : &value_null},
    };

    return value_record(arena, members, COUNT_OF(members));
}

const struct value *join_origins(struct input *input, struct arena *arena,
                                 const struct value *value)
{
    struct ancestry ancestry = ancestry_of(input, arena, value, false);
    struct value_list origins = {0};
    struct str last = STR("");

    LIST_SORT(&ancestry.list, compare_ancestors);
    for (size_t i = 0; i < ancestry.list.count; i++) {
        const struct ancestor *ancestor = &ancestry.list.items[i];

        if (!(ancestor->is_start && ancestor->is_set) && !str_equal(ancestor->text, last))
            LIST_PUSH(arena, &origins, ancestor_value(input, arena, ancestor));
        last = ancestor->text;
    }
    const struct value *sure = value_tuple(arena, &origins);
    return ancestry.incomplete ? sequence_with_more(arena, sure, value) : sure;
}
