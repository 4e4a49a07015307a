#include "inputs/unknowns/unknowns.h"

#include "eval/partial/cases.h"
#include "eval/partial/compare.h"
#include "eval/partial/contents.h"
#include "inputs/join.h"
#include "inputs/join/joins.h"
#include "inputs/plan_json/hidden_blocks.h"
#include "inputs/source/interpreter/hiding.h"
#include "inputs/source/interpreter/trace.h"
#include "inputs/unknowns/computed.h"

struct unknowns {
    struct input *input;
    struct source *source;
    struct computed *computed;
    struct table by_place; /* to `struct description` */
};

/* Both are NULL when nothing is known, and while it is being worked out. */
struct description {
    const struct value *as_given; /* by source or by the provider */
    const struct value *as_planned;
};

static const struct description *description_at(struct unknowns *unknowns, struct arena *arena,
                                                const struct place *place);

static struct unknowns *unknowns_of(struct input *input, struct source *source)
{
    if (!input->unknowns) {
        input->unknowns = NEW(input->arena, struct unknowns);
        *input->unknowns = (struct unknowns){input, source, computed_load(input),
                                             .by_place = {.arena = input->arena}};
    }
    return input->unknowns;
}

/* A copy in which what a mapping lacks is null, as it is in source. */
static const struct value *with_absent_as_null(struct arena *arena, const struct value *value)
{
    struct refinement known = value_refinement(value);
    size_t count = value_is_lazy(value) ? 0 : value_count(value);
    const struct value **children = NEW_ARRAY(arena, const struct value *, count);

    if (known.alternatives || known.certain_items) {
        for (size_t i = 0; i < REFINEMENT_PARTS; i++)
            known.parts[i] = known.parts[i] ? with_absent_as_null(arena, known.parts[i]) : NULL;
        return value_refine(arena, value, known);
    }
    if (!value_is_collection(value) || value_is_lazy(value))
        return value;
    for (size_t i = 0; i < count; i++)
        children[i] = with_absent_as_null(arena, value_child(value, i));
    struct value *copy = value_with_children(arena, value, value->kind, value->type, children);
    if (value_is_mapping(value))
        copy->traits = (uint8_t)((copy->traits | TRAIT_OPEN) & ~TRAIT_UNPLANNED);
    return copy;
}

static const struct value *trace_as_given(struct evaluator *evaluator, const struct value *unknown)
{
    const struct value *given =
        description_at(evaluator->context, evaluator->arena, unknown->place)->as_given;

    return given ? with_absent_as_null(evaluator->arena, given) : unknown;
}

static const struct value *trace_as_planned(struct evaluator *evaluator,
                                            const struct value *unknown)
{
    const struct value *planned =
        description_at(evaluator->context, evaluator->arena, unknown->place)->as_planned;

    return planned ? planned : unknown;
}

static const struct place *lasting_place(struct arena *arena, const struct place *place)
{
    if (!place->parent)
        return instance_place(place->instance);
    const struct place *parent = lasting_place(arena, place->parent);

    return place->name.ptr ? place_member(arena, parent, str_copy(arena, place->name))
                           : place_item(arena, parent, place->index);
}

static const struct value *computed_at(struct unknowns *unknowns, struct arena *arena,
                                       const struct place *place)
{
    struct input *input = unknowns->input;
    const struct expr *expr = computed_find(unknowns->computed, place);
    const struct value *value = NULL;

    if (expr && (unknowns->source
                     ? source_locate(unknowns->source, place, &(struct source_site){0})
                     : join_is_left_unset(input, arena, value_at(arena, &value_unknown, place))))
        value = computed_evaluate(unknowns->computed, expr, place_root_of(place)->instance,
                                  trace_as_given, unknowns);
    if (!value)
        return NULL;
    /* Wherever one allocated text is used, it is the same text. */
    if (value_refinement(value).form && !value->place)
        value = value_at(input->arena, value, lasting_place(input->arena, place));
    return present(input, value, (struct presentation){0});
}

/* A provider may keep a sequence as a set, and puts its default in the place of null. */
static const struct value *as_a_plan_would_hold(struct arena *arena, const struct value *given)
{
    struct items cases = partial_cases(arena, given);
    struct value_list planned = {0};

    for (size_t i = 0; i < cases.count; i++) {
        const struct value *one = cases.at[i];

        if (one->kind == VALUE_NULL) {
            one = value_refine(arena, &value_unknown,
                               (struct refinement){.is_unset = true, .is_traced = true});
        } else if (value_items(one).count > 1) {
            struct contents contents = contents_as_described(arena, one);

            contents.is_unordered = true;
            contents.may_repeat = !value_is_mapping(value_child(one, 0));
            one = contents_value(&contents);
        }
        LIST_PUSH(arena, &planned, one);
    }
    return partial_one_of(arena, (struct items){planned.items, planned.count});
}

static struct description describe(struct unknowns *unknowns, struct arena *arena,
                                   const struct place *place, const struct value *given)
{
    static const struct host host = {.trace = trace_as_planned};
    struct input *input = unknowns->input;
    struct evaluator evaluator = {input->arena, DIALECT_TERRAFORM, input->session, &host, unknowns};

    if (!given) {
        const struct value *computed = computed_at(unknowns, arena, place);

        return (struct description){computed, computed};
    }
    /* The input has its reasons to call it unknown, so a known answer would prove nothing. */
    if (value_is_wholly_known(given))
        return (struct description){0};
    given = partial_resolve(&evaluator, given);
    return (struct description){
        given, input->kind == INPUT_SOURCE ? given : as_a_plan_would_hold(input->arena, given)};
}

static bool is_plain_copy(const struct value *given)
{
    return given && given->kind == VALUE_UNKNOWN && given->place && !given->marks &&
           (!given->type || given->type->kind == TYPE_ANY || given->type->kind == TYPE_STRING) &&
           !value_is_described(given) && !value_refinement(given).if_null &&
           !value_refinement(given).is_traced;
}

/* Arguments can copy one another in a chain of any length, so this loops and does not recurse. */
static const struct description *description_at(struct unknowns *unknowns, struct arena *arena,
                                                const struct place *place)
{
    static const struct description nothing = {0};
    struct arena *home = unknowns->input->arena;
    struct LIST(struct description *) copies = {0};
    const struct value *last_copy = NULL;
    const struct description *found = NULL;

    if (!unknowns->source && !computed_find(unknowns->computed, place))
        return &nothing;
    while (!found) {
        struct str key = place_text(arena, place);

        if ((found = table_get(&unknowns->by_place, key)))
            break;
        struct description *own =
            table_ensure(&unknowns->by_place, str_copy(home, key), sizeof *own);
        const struct value *given = unknowns->source ? source_given(unknowns->source, place) : NULL;
        if (is_plain_copy(given)) {
            LIST_PUSH(arena, &copies, own);
            last_copy = given;
            place = given->place;
        } else {
            *own = describe(unknowns, arena, place, given);
            found = own;
        }
    }
    /* Even where nothing is known of it, two copies of one unknown are equal. */
    for (size_t i = 0; i < copies.count; i++)
        *copies.items[i] = found->as_given ? *found : (struct description){last_copy, last_copy};
    return copies.count ? copies.items[0] : found;
}

const struct value *unknown_trace(struct input *input, struct source *source, struct arena *arena,
                                  const struct value *unknown)
{
    const struct value *planned =
        description_at(unknowns_of(input, source), arena, unknown->place)->as_planned;

    return planned ? planned : unknown;
}

bool unknown_is_planned(struct input *input, const struct place *place)
{
    return computed_is_planned(unknowns_of(input, input_source(input))->computed, place);
}

static bool is_blank(const struct value *value)
{
    return value->kind == VALUE_NULL || (value->kind == VALUE_STRING && !value->string.len) ||
           value_refinement(value).is_unset;
}

static bool is_read_from_instance(const struct value *value)
{
    return value->place && place_root_of(value->place)->instance && !(value->traits & TRAIT_GIVEN);
}

/* What source makes of an argument; NULL when that tells no more than the plan. */
static const struct value *as_given(struct input *input, struct arena *arena,
                                    const struct value *value)
{
    struct source *source = input_source(input);

    if (!source || !is_read_from_instance(value) || value_is_described(value))
        return NULL;
    const struct value *given =
        description_at(unknowns_of(input, source), arena, value->place)->as_given;
    /* Where a function has shuffled unknown items, a plan has their number and nothing else. */
    if (given && value->kind != VALUE_UNKNOWN && !value_refinement(given).certain_items)
        return NULL;
    return given ? value_inherit(arena, given, value) : NULL;
}

static bool has_unknown_item(const struct value *value)
{
    struct items items = value_items(value);

    for (size_t i = 0; i < items.count; i++)
        if (items.at[i]->kind == VALUE_UNKNOWN)
            return true;
    return false;
}

static const struct value *with_fallback(struct evaluator *evaluator, const struct value *resolved,
                                         const struct value *fallback)
{
    struct arena *arena = evaluator->arena;
    struct items cases = partial_cases(arena, resolved);
    struct value_list results = {0};

    for (size_t i = 0; i < cases.count; i++) {
        const struct value *one = cases.at[i];

        if (!is_blank(one))
            LIST_PUSH(arena, &results,
                      with_absent_as_null(arena, partial_without_null(arena, one)));
        if (is_blank(one) || !value_is_not_null(one) ||
            partial_equal(evaluator, one, value_string(arena, STR(""))) != TRUTH_FALSE)
            LIST_PUSH(arena, &results, fallback);
    }
    return partial_one_of(arena, (struct items){results.items, results.count});
}

const struct value *unknown_configured(struct input *input, struct evaluator *evaluator,
                                       const struct value *value, const struct value *fallback)
{
    struct arena *arena = evaluator->arena;

    if (is_blank(value))
        return fallback;
    if (value->kind == VALUE_UNKNOWN && is_read_from_instance(value) &&
        !value_is_described(value) && join_is_left_unset(input, arena, value)) {
        input->blocks_read_as_absent |= may_be_hidden_blocks(input, value->place, fallback);
        return fallback;
    }
    const struct value *given = value->kind == VALUE_UNKNOWN || has_unknown_item(value)
                                    ? as_given(input, arena, value)
                                    : NULL;
    if (!given && value->kind != VALUE_UNKNOWN)
        return value;
    const struct value *resolved = partial_resolve(evaluator, given ? given : value);
    if (resolved->kind == VALUE_UNKNOWN && !value_is_described(resolved))
        return value;
    const struct value *result = with_fallback(evaluator, resolved, fallback);
    if (result->kind != VALUE_UNKNOWN)
        return value->place && result != fallback ? value_at(arena, result, value->place) : result;
    struct value *plain = value_copy(arena, &value_unknown);
    plain->marks = value->marks;
    plain->traits = value->traits & TRAIT_GIVEN;
    plain->place = value->place;
    plain->origins = value->origins;
    return partial_improve(evaluator, plain, result);
}
