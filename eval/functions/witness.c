/* Questions about sets of texts and records that are given by wildcard patterns. */
#include "eval/forms.h"
#include "eval/functions/textual.h"
#include "eval/witness/condition.h"

/* About a fifth of a second, and far more than any policy that IAM accepts has needed. */
enum { MOST_EFFORT = 20000000, EFFORT_PER_STEP = 8 };

static const struct value *record_of(struct call *call, const struct field_list *fields)
{
    struct member_list members = {0};

    for (size_t i = 0; i < fields->count; i++) {
        const struct field *field = fields->items[i];
        struct value_list values = {0};

        for (size_t j = 0; j < field->values.count; j++)
            LIST_PUSH(call->arena, &values,
                      call_string(call, str_copy(call->arena, field->values.items[j])));
        if (values.count)
            LIST_PUSH(call->arena, &members,
                      (struct member){field->name, field->is_repeated
                                                       ? value_tuple(call->arena, &values)
                                                       : values.items[0]});
    }
    return value_object(call->arena, &members);
}

static void take_preferred(struct condition_reader *reader, struct effort *effort,
                           struct condition *condition)
{
    const struct call *call = reader->call;
    struct members preferred = value_members(call->count > 1 ? call->args[1] : &value_empty_object);

    for (size_t i = 0; i < preferred.count; i++) {
        struct field *field = table_get(&reader->fields_by_name, preferred.at[i].name);
        struct items given = value_items(preferred.at[i].value);
        struct str_list texts = {0};

        for (size_t j = 0; j < given.count; j++)
            if (given.at[j]->kind == VALUE_STRING)
                LIST_PUSH(effort->arena, &texts, given.at[j]->string);
        if (field && field->values.count)
            witness_prefer(effort, condition, field, &texts);
    }
}

/* A record, null, or an unknown if the effort ran out. NULL after failing. */
static const struct value *search_as_read(struct call *call, bool widens)
{
    struct arena *scratch = arena_sibling(call->arena);
    struct condition_reader reader = {call, scratch, widens, {.arena = scratch}};
    struct effort effort = {scratch, MOST_EFFORT};
    struct condition *condition = condition_read(&reader, call->args[0]);
    const struct value *result = NULL;

    if (condition) {
        enum truth found = witness_search(&effort, condition);

        if (found == TRUTH_TRUE)
            take_preferred(&reader, &effort, condition);
        result = found == TRUTH_TRUE    ? record_of(call, &reader.fields)
                 : found == TRUTH_FALSE ? &value_null
                                        : &value_unknown;
    }
    uint64_t steps = (uint64_t)(MOST_EFFORT - effort.left) / EFFORT_PER_STEP +
                     arena_size(scratch) / MEMORY_PER_STEP;
    arena_free(scratch);
    return result && evaluator_spend(call->evaluator, call->expr->span, steps) ? result : NULL;
}

static const struct value *fn_witness(struct call *call)
{
    const struct value *sure = search_as_read(call, false);

    if (!sure || value_is_mapping(sure) || value_is_wholly_known(call->args[0]))
        return sure;
    const struct value *possible = search_as_read(call, true);
    return possible && possible->kind != VALUE_NULL ? &value_unknown : possible;
}

static size_t first_not_below(struct members members, struct str name)
{
    size_t low = 0;

    for (size_t high = members.count; low < high;) {
        size_t middle = low + (high - low) / 2;

        if (str_compare(members.at[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static const struct value *fn_keys_like(struct call *call)
{
    struct members members = value_members(call->args[0]);
    struct str pattern = wildcard_parse(call->arena, call->args[1]->string);
    struct str start = str_slice(pattern, 0, 0);
    struct str_list keys = {0};

    if (!value_is_mapping(call->args[0]))
        return call_fail(call, "it needs a map, not %s", value_kind_name(call->args[0]));
    while (start.len < pattern.len &&
           wildcard_is_plain(str_slice(pattern, start.len, start.len + 1)))
        start.len++;
    for (size_t i = first_not_below(members, start);
         i < members.count && str_starts_with(members.at[i].name, start); i++) {
        if (wildcard_fits(pattern, members.at[i].name, false))
            LIST_PUSH(call->arena, &keys, members.at[i].name);
        if (start.len == pattern.len)
            break;
        call->evaluator->session->steps++;
    }
    return value_strings(call->arena, &keys);
}

static const struct function rows[] = {
    {.name = "keys_like",
     .run = fn_keys_like,
     .result = &type_list_of_string,
     .parameters = {{"map", NULL, TAKES_ITEMS_AS_THEY_ARE}, TEXT("pattern")},
     .summary = "The keys that fit a pattern with `*` and `?`. It looks only at those that start "
                "as the pattern does."},
    {.name = "witness",
     .run = fn_witness,
     .parameters = {{"condition", NULL, TAKES_NULL | TAKES_UNKNOWN},
                    {"preferred", NULL, MAY_BE_OMITTED}},
     .summary = "A record that meets a condition on its fields, or null if none can. It tells "
                "whether wildcard patterns overlap or include one another."},
};

const struct function_family rule_witness_functions = {"Sets of texts", rows, COUNT_OF(rows)};
