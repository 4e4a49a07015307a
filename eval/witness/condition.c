#include "eval/witness/condition.h"

#include "eval/equality.h"
#include "eval/partial/cases.h"
#include "eval/partial/contents.h"
#include "eval/partial/pieces.h"

enum operand_kind { OPERAND_TEXT, OPERAND_PATTERN, OPERAND_PREFIX, OPERAND_BOUND };

static const struct comparison {
    const char *name;
    enum operand_kind operands;
    unsigned admits;
} comparisons[] = {
    {"like", OPERAND_PATTERN},
    {"equals", OPERAND_TEXT},
    {"within", OPERAND_PREFIX},
    {"<", OPERAND_BOUND, ADMITS_LESS},
    {"<=", OPERAND_BOUND, ADMITS_LESS | ADMITS_EQUAL},
    {"==", OPERAND_BOUND, ADMITS_EQUAL},
    {">=", OPERAND_BOUND, ADMITS_GREATER | ADMITS_EQUAL},
    {">", OPERAND_BOUND, ADMITS_GREATER},
};

static struct condition *read_part(struct condition_reader *reader, const struct value *value,
                                   bool is_negated);

static struct condition *constant(struct condition_reader *reader, bool fact)
{
    struct condition *condition = NEW(reader->arena, struct condition);

    condition->kind = fact ? CONDITION_ALL : CONDITION_ANY;
    return condition;
}

static struct condition *malformed(struct condition_reader *reader, const char *problem)
{
    call_fail(reader->call, "%s", problem);
    return NULL;
}

static void add_operand(struct arena *arena, struct field_test *test, enum operand_kind kind,
                        struct str text)
{
    struct prefix prefix;
    struct bound bound;

    if (kind == OPERAND_PREFIX && prefix_parse_either(text, &prefix))
        LIST_PUSH(arena, &test->prefixes, prefix);
    else if (kind == OPERAND_BOUND && bound_parse(arena, text, &bound))
        LIST_PUSH(arena, &test->bounds, bound);
    else
        LIST_PUSH(arena, &test->patterns,
                  kind == OPERAND_PATTERN ? wildcard_parse(arena, text) : text);
}

/* A pattern for all that an unknown operand could match. */
static struct str widest_pattern(struct condition_reader *reader, enum operand_kind kind,
                                 const struct value *unknown)
{
    struct pieces pieces = pieces_of(reader->call->evaluator, unknown);
    struct buffer out = {.arena = reader->arena};

    if (kind > OPERAND_PATTERN)
        return STR("\xff");
    for (size_t i = 0; i < pieces.list.count; i++) {
        const struct value *piece = pieces.list.items[i];

        if (piece->kind != VALUE_STRING)
            buffer_add_char(&out, WILDCARD_ANY);
        else
            buffer_add(&out, kind == OPERAND_PATTERN ? wildcard_parse(out.arena, piece->string)
                                                     : piece->string);
    }
    return buffer_text(&out);
}

/* With `takes_doubtful`, the operands match all that they might; without, all that they must. */
static bool read_operands(struct condition_reader *reader, struct field_test *test,
                          enum operand_kind kind, const struct value *list, bool takes_doubtful)
{
    struct evaluator *evaluator = reader->call->evaluator;
    struct contents operands = contents_of(evaluator, list);
    size_t count = takes_doubtful ? contents_count(&operands) : operands.certain.count;

    if (list->kind != VALUE_UNKNOWN && !value_is_sequence(list))
        return malformed(reader, "the values of a test must be a list");
    if (takes_doubtful && operands.is_open)
        LIST_PUSH(reader->arena, &test->patterns, STR("\xff"));
    for (size_t i = 0; i < count; i++) {
        const struct value *operand = partial_resolve(evaluator, contents_item(&operands, i));
        struct items cases = partial_cases(evaluator->arena, operand);

        for (size_t j = 0; j < cases.count && (takes_doubtful || cases.count == 1); j++) {
            const struct value *each = cases.at[j];

            if (value_is_collection(each))
                return malformed(reader, "the values of a test must be strings, numbers or bools");
            if (each->kind > VALUE_NULL)
                add_operand(reader->arena, test, kind, scalar_spelling(reader->arena, each));
            else if (each->kind == VALUE_UNKNOWN && takes_doubtful)
                LIST_PUSH(reader->arena, &test->patterns, widest_pattern(reader, kind, each));
        }
    }
    return true;
}

static struct field *field_named(struct condition_reader *reader, struct str name)
{
    struct field *field = table_ensure(&reader->fields_by_name, name, sizeof *field);

    if (!field->name.ptr) {
        field->name = name.len ? name : STR("");
        LIST_PUSH(reader->arena, &reader->fields, field);
    }
    return field;
}

static bool is_on(const struct value *test, struct str option)
{
    const struct value *value = value_member(test, option);

    return value && value->kind == VALUE_BOOL && value->boolean;
}

static struct condition *read_test(struct condition_reader *reader, const struct value *value,
                                   bool is_negated)
{
    static const char *const names[] = {"field",       "test",     "values",
                                        "ignore_case", "inverted", "repeated"};
    const struct value *operands = value_member(value, STR("values"));
    const struct comparison *comparison = NULL;
    struct members members = value_members(value);

    for (size_t i = 0; i < members.count; i++) {
        size_t name = 0;

        while (name < COUNT_OF(names) && !str_is(members.at[i].name, names[name]))
            name++;
        if (name == COUNT_OF(names))
            return malformed(
                reader, "a test has only field, test, values, ignore_case, inverted and repeated");
        if (members.at[i].value != operands && members.at[i].value->kind == VALUE_UNKNOWN)
            return constant(reader, reader->widens);
    }
    for (size_t i = 0; !comparison && i < COUNT_OF(comparisons); i++)
        if (str_is(value_member_text(value, STR("test")), comparisons[i].name))
            comparison = &comparisons[i];
    if (!comparison || !operands)
        return malformed(
            reader, "a test needs values, and one of like, equals, within, <, <=, ==, >= and >");

    struct condition *condition = NEW(reader->arena, struct condition);
    *condition = (struct condition){
        .kind = CONDITION_TEST,
        .field = field_named(reader, value_member_text(value, STR("field"))),
        .test = {.admits = comparison->admits,
                 .ignores_case = is_on(value, STR("ignore_case")),
                 .is_inverted = is_on(value, STR("inverted"))},
        .must_pass = !is_negated,
    };
    condition->field->is_repeated |= is_on(value, STR("repeated"));
    bool more_operands_widen = is_negated == condition->test.is_inverted;
    return read_operands(reader, &condition->test, comparison->operands, operands,
                         more_operands_widen == reader->widens)
               ? condition
               : NULL;
}

static struct condition *read_group(struct condition_reader *reader, const struct value *list,
                                    bool is_all, bool is_negated)
{
    struct condition *group = constant(reader, is_all != is_negated);
    struct contents parts = contents_of(reader->call->evaluator, list);
    bool takes_doubtful = (group->kind == CONDITION_ANY) == reader->widens;
    size_t count = takes_doubtful ? contents_count(&parts) : parts.certain.count;

    if (list->kind != VALUE_UNKNOWN && !value_is_sequence(list))
        return malformed(reader, "all and any take a list of conditions");
    if (takes_doubtful && parts.is_open)
        return constant(reader, reader->widens);
    for (size_t i = 0; i < count; i++) {
        struct condition *part = read_part(reader, contents_item(&parts, i), is_negated);

        if (!part)
            return NULL;
        if (part->kind != group->kind)
            LIST_PUSH(reader->arena, &group->parts, part);
        for (size_t j = 0; part->kind == group->kind && j < part->parts.count; j++)
            LIST_PUSH(reader->arena, &group->parts, part->parts.items[j]);
    }
    return group->parts.count == 1 ? group->parts.items[0] : group;
}

/* At its widest an unknown condition is any of its alternatives, and at its narrowest all. */
static struct condition *read_unknown(struct condition_reader *reader, const struct value *unknown,
                                      bool is_negated)
{
    struct evaluator *evaluator = reader->call->evaluator;
    const struct value *resolved = partial_resolve(evaluator, unknown);
    struct items cases = partial_cases(evaluator->arena, resolved);

    if (resolved->kind != VALUE_UNKNOWN)
        return read_part(reader, resolved, is_negated);
    if (cases.count < 2)
        return constant(reader, reader->widens);
    const struct value *list =
        value_sequence(evaluator->arena, VALUE_TUPLE, NULL, cases.at, cases.count);
    return read_group(reader, list, reader->widens == is_negated, is_negated);
}

static struct condition *read_part(struct condition_reader *reader, const struct value *value,
                                   bool is_negated)
{
    if (value->kind == VALUE_UNKNOWN)
        return read_unknown(reader, value, is_negated);
    if (value->kind <= VALUE_BOOL)
        return constant(reader, (value->kind == VALUE_BOOL && value->boolean) != is_negated);
    if (value_member(value, STR("field")))
        return read_test(reader, value, is_negated);

    struct members members = value_members(value);
    struct str name = members.count == 1 ? members.at[0].name : STR("");
    if (str_is(name, "not"))
        return read_part(reader, members.at[0].value, !is_negated);
    if (str_is(name, "all") || str_is(name, "any"))
        return read_group(reader, members.at[0].value, str_is(name, "all"), is_negated);
    return malformed(reader, "a condition is a bool, { all = [...] }, { any = [...] }, { not = ... "
                             "} or a test of a field");
}

struct condition *condition_read(struct condition_reader *reader, const struct value *value)
{
    return read_part(reader, value, false);
}
