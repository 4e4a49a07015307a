/* The functions that rules give a meaning of their own, and their ways to look into a value. */
#include "eval/access.h"
#include "eval/convert.h"
#include "eval/equality.h"
#include "eval/forms.h"
#include "eval/functions/items.h"
#include "eval/partial/cases.h"
#include "eval/partial/contents.h"
#include "eval/partial/functions.h"
#include "eval/partial/ingredients.h"
#include "eval/partial/pieces.h"

/* The first argument as a sequence; NULL after failing. */
static const struct value *items_given(struct call *call)
{
    const struct value *sequence = access_as_rules_iterate(call->arena, call->args[0]);

    if (!value_is_sequence(sequence))
        return call_fail(call, "it needs a list or a set, not %s", value_kind_name(sequence));
    return sequence;
}

static const struct value *fn_contains(struct call *call)
{
    const struct value *items = items_given(call);

    if (!items) {
        if (call->args[0]->kind == VALUE_STRING)
            call->evaluator->failure.hint = STR("for part of a string, use strcontains");
        else if (value_is_mapping(call->args[0]))
            call->evaluator->failure.hint = STR("for a key, write map[key] != null");
        return NULL;
    }
    return value_of_truth(sequence_contains(call->arena, items, call->args[1]));
}

/* Whether any item is `wanted`, or with `negated` whether none is. */
static const struct value *find_truth(struct call *call, enum truth wanted, bool negated)
{
    const struct value *items = items_given(call);
    enum truth found = TRUTH_FALSE;
    struct str problem;

    if (!items)
        return NULL;
    for (size_t i = 0; i < value_count(items); i++) {
        const struct value *item =
            convert(call->arena, value_child(items, i), &type_bool, &problem);

        if (!item)
            return call_fail(call, "item %zu is not a bool", i);
        enum truth truth = item->kind == VALUE_NULL ? TRUTH_FALSE : truth_of_value(item);
        found = truth_or(found, wanted == TRUTH_TRUE ? truth : truth_not(truth));
    }
    return value_of_truth(negated ? truth_not(found) : found);
}

static const struct value *fn_anytrue(struct call *call)
{
    return find_truth(call, TRUTH_TRUE, false);
}

static const struct value *fn_alltrue(struct call *call)
{
    return find_truth(call, TRUTH_FALSE, true);
}

static const struct value *fn_length(struct call *call)
{
    const struct value *value = call->args[0];

    if (value->traits & TRAIT_MAYBE_MAP && value_count(value) != 1)
        return unknown_at_least(call->arena, value_count(value) > 0);
    return length_of(call, access_as_rules_iterate(call->arena, value));
}

static const struct value *fn_isknown(struct call *call)
{
    return value_bool(value_is_wholly_known(call->args[0]));
}

static const struct value *fn_isset(struct call *call)
{
    const struct value *value = call->args[0];

    if (value->kind == VALUE_UNKNOWN && !value_is_not_null(value))
        return value_of_truth(TRUTH_UNKNOWN);
    return value_bool(value->kind != VALUE_NULL);
}

static const struct value *fn_kind(struct call *call)
{
    static const char *const kinds[] = {
        [VALUE_NULL] = "null",     [VALUE_BOOL] = "bool", [VALUE_NUMBER] = "number",
        [VALUE_STRING] = "string", [VALUE_LIST] = "list", [VALUE_SET] = "list",
        [VALUE_TUPLE] = "list",    [VALUE_MAP] = "map",   [VALUE_OBJECT] = "map",
    };

    return value_string(call->arena, str_of(kinds[call->args[0]->kind]));
}

static const struct value *partial_kind(struct call *call)
{
    const struct value *value = call->args[0];
    struct refinement known = value_refinement(value);

    if (!value_is_not_null(value) || !(partial_is_text(value) || known.certain_items))
        return NULL;
    if (partial_is_text(value))
        return value_string(call->arena, STR("string"));
    return value_string(call->arena, known.is_mapping ? STR("map") : STR("list"));
}

static const struct value *fn_undecided(struct call *call)
{
    (void)call;
    return &value_unknown;
}

/* The way from the argument of `walk` down to a value. */
struct trail {
    const struct value *keys;
    const struct value *names;
};

static struct trail extend(struct arena *arena, struct trail trail, const struct value *parent,
                           size_t index)
{
    const struct value *key = value_is_mapping(parent) ? access_key(arena, parent, index)
                                                       : value_integer(arena, (int64_t)index);
    struct str names = trail.names->string;
    struct value_list keys = {0};

    for (size_t i = 0; i < value_count(trail.keys); i++)
        LIST_PUSH(arena, &keys, value_child(trail.keys, i));
    LIST_PUSH(arena, &keys, key);
    if (key->kind == VALUE_STRING)
        names = str_format(arena, "%.*s%s%.*s", STR_ARG(names), names.len ? "." : "",
                           STR_ARG(key->string));
    return (struct trail){value_tuple(arena, &keys), value_mark(arena, value_string(arena, names),
                                                                trail.names->marks | key->marks)};
}

static bool walk_below(struct call *call, const struct value *parent, struct trail trail,
                       struct value_list *found)
{
    for (size_t i = 0, count = value_count(parent); i < count; i++) {
        const struct value *child = access_child(call->arena, parent, i);
        struct trail way = extend(call->arena, trail, parent, i);
        const struct member entry[] = {
            {STR("attribute"), way.names},
            {STR("key"), value_child(way.keys, value_count(way.keys) - 1)},
            {STR("path"), way.keys},
            {STR("value"), child},
        };

        LIST_PUSH(call->arena, found, value_record(call->arena, entry, COUNT_OF(entry)));
        if (!evaluator_spend(call->evaluator, call->expr->span, value_count(way.keys)) ||
            !walk_below(call, child, way, found))
            return false;
    }
    return true;
}

static const struct value *fn_walk(struct call *call)
{
    struct trail start = {&value_empty_tuple, value_string(call->arena, STR(""))};
    struct value_list found = {0};

    return walk_below(call, call->args[0], start, &found) ? value_tuple(call->arena, &found) : NULL;
}

static const struct value *fn_certain(struct call *call)
{
    if (call->args[0]->kind != VALUE_UNKNOWN)
        return call->args[0];
    struct contents contents = contents_of(call->evaluator, call->args[0]);

    return contents.is_mapping ? &value_empty_tuple : value_tuple(call->arena, &contents.certain);
}

static void add_possibility(struct call *call, struct value_list *all, const struct value *item,
                            bool is_sure)
{
    const struct value *alternatives = value_refinement(item).alternatives;
    size_t count = alternatives ? value_count(alternatives) : 0;

    for (size_t i = 0; count > 1 && i < count; i++)
        add_possibility(call, all,
                        value_mark(call->arena, value_child(alternatives, i),
                                   item->marks | alternatives->marks),
                        false);
    if (count > 1)
        return;
    const struct member members[] = {
        {STR("item"), item}, {STR("when"), is_sure ? &value_true : value_of_truth(TRUTH_UNKNOWN)}};

    LIST_PUSH(call->arena, all, value_record(call->arena, members, COUNT_OF(members)));
}

static const struct value *fn_possibilities(struct call *call)
{
    const struct value *list = access_as_rules_iterate(call->arena, call->args[0]);
    struct value_list all = {0};

    if (list->kind != VALUE_UNKNOWN && !items_given(call))
        return NULL;
    struct contents contents = contents_of(call->evaluator, list);

    for (size_t i = 0; i < contents_count(&contents); i++)
        add_possibility(call, &all, contents_item(&contents, i), i < contents.certain.count);
    if (contents.is_open)
        add_possibility(call, &all,
                        evaluator_derive(call->evaluator, &value_unknown, (struct items){&list, 1}),
                        false);
    return value_tuple(call->arena, &all);
}

static const struct value *fn_pieces(struct call *call)
{
    if (call->args[0]->kind != VALUE_UNKNOWN)
        return access_wrap(call->arena, call->args[0]);
    struct pieces pieces = pieces_of(call->evaluator, call->args[0]);

    return pieces.list.count ? value_tuple(call->arena, &pieces.list)
                             : access_wrap(call->arena, pieces_value(&pieces));
}

static const struct value *fn_all_pieces(struct call *call)
{
    return ingredients_of(call->evaluator, call->args[0]);
}

enum { TAKES_ANYTHING = TAKES_NULL | TAKES_UNKNOWN };

static const struct function rows[] = {
    {.name = "all_pieces",
     .run = fn_all_pieces,
     .flags = FUNCTION_PASSES_THROUGH | FUNCTION_READS_PLACES,
     .parameters = {{"text", NULL, TAKES_ANYTHING}},
     .summary = "The known and unknown texts that a text is made of, in no order: its pieces, "
                "those of each text that it may turn out to be, and those of what it encodes as "
                "JSON, YAML, base64 or gzip."},
    {.name = "alltrue",
     .run = fn_alltrue,
     .result = &type_bool,
     .parameters = {{"list", NULL, TAKES_NULL | TAKES_PARTLY_KNOWN}},
     .partial = partial_alltrue,
     .summary = "Whether every item is true. One false item settles it, whatever is unknown."},
    {.name = "anytrue",
     .run = fn_anytrue,
     .result = &type_bool,
     .parameters = {{"list", NULL, TAKES_NULL | TAKES_PARTLY_KNOWN}},
     .partial = partial_anytrue,
     .summary = "Whether some item is true. One true item settles it, whatever is unknown."},
    {.name = "certain",
     .run = fn_certain,
     .flags = FUNCTION_PASSES_THROUGH,
     .parameters = {{"list", NULL, TAKES_ANYTHING | KEEPS_INNER_MARKS}},
     .summary = "The items that a list is sure to hold. Whatever else an unknown list may hold is "
                "left out, for another check to report."},
    {.name = "contains",
     .run = fn_contains,
     .result = &type_bool,
     .parameters = {{"list", NULL, TAKES_NULL | TAKES_PARTLY_KNOWN},
                    {"value", NULL, TAKES_ANYTHING}},
     .partial = partial_contains,
     .summary = "Whether some item equals the value in content. Null holds nothing."},
    {.name = "isknown",
     .run = fn_isknown,
     .result = &type_bool,
     .parameters = {{"value", NULL, TAKES_ANYTHING | KEEPS_ALL_MARKS}},
     .summary = "Whether the value, and everything in it, is known."},
    {.name = "isset",
     .run = fn_isset,
     .result = &type_bool,
     .parameters = {{"value", NULL, TAKES_ANYTHING | KEEPS_INNER_MARKS}},
     .summary = "Whether the value is anything but null. Of an unknown that may be null, that is "
                "unknown."},
    {.name = "kind",
     .run = fn_kind,
     .result = &type_string,
     .parameters = {{"value", NULL, TAKES_NULL | TAKES_PARTLY_KNOWN | KEEPS_ALL_MARKS}},
     .partial = partial_kind,
     .summary = "One of \"null\", \"bool\", \"number\", \"string\", \"list\" and \"map\"."},
    {.name = "length",
     .run = fn_length,
     .result = &type_number,
     .parameters = {{"value", NULL, TAKES_ANYTHING | KEEPS_INNER_MARKS}},
     .partial = partial_length,
     .summary = "The number of items, members or characters. Null has none."},
    {.name = "pieces",
     .run = fn_pieces,
     .flags = FUNCTION_PASSES_THROUGH,
     .parameters = {{"text", NULL, TAKES_ANYTHING}},
     .summary = "The known and unknown parts, in order, of a template that is unknown as a whole. "
                "Any other value is its own only piece."},
    {.name = "possibilities",
     .run = fn_possibilities,
     .flags = FUNCTION_PASSES_THROUGH,
     .parameters = {{"list", NULL, TAKES_ANYTHING | KEEPS_ALL_MARKS}},
     .summary =
         "All that a list holds or may hold, as a known list of {item, when}. `when` is true "
         "or unknown. If the list could hold anything else, the last item is unknown."},
    {.name = "undecided",
     .run = fn_undecided,
     .summary = "An unknown, for a check that the input can neither prove nor refute."},
    {.name = "walk",
     .run = fn_walk,
     .flags = FUNCTION_PASSES_THROUGH,
     .parameters = {{"value", NULL, TAKES_NULL | TAKES_ITEMS_AS_THEY_ARE}},
     .summary = "Every value below this one, as {path, key, attribute, value}; `attribute` is the "
                "path's names joined by dots. An unknown is one entry."},
};

const struct function_family rule_logic_functions = {"Logic of rules", rows, COUNT_OF(rows)};
