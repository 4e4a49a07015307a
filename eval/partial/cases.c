#include "eval/partial/cases.h"

#include "eval/access.h"
#include "eval/convert.h"
#include "eval/equality.h"
#include "eval/forms.h"
#include "eval/partial/pieces.h"

/* Past these, an unknown could be anything. */
enum { MOST_ALTERNATIVES = 64, MOST_CASES = 128, MOST_ASSUMPTIONS = 3, MOST_NESTED_TRACES = 48 };

/* While a check is tried case by case, the unknown with these alternatives is the chosen one. */
struct assumption {
    const struct collection *alternatives;
    size_t chosen;
    const struct assumption *outer;
};

/* With a default for null they are not all of the cases until the value is resolved. */
static const struct value *alternatives_of(const struct value *value)
{
    const struct refinement *known = value->kind == VALUE_UNKNOWN ? value->refinement : NULL;

    return known && !known->if_null ? known->alternatives : NULL;
}

struct items partial_cases(struct arena *arena, const struct value *value)
{
    const struct value *alternatives = alternatives_of(value);
    size_t count = alternatives ? value_count(alternatives) : 1;
    const struct value **cases = NEW_ARRAY(arena, const struct value *, count);

    cases[0] = value;
    for (size_t i = 0; alternatives && i < count; i++)
        cases[i] =
            value_mark(arena, value_child(alternatives, i), value->marks | alternatives->marks);
    return (struct items){cases, count};
}

static bool is_same(struct arena *arena, const struct value *a, const struct value *b)
{
    return a == b || (a->kind == b->kind && equal_in_content(arena, a, b) == TRUTH_TRUE);
}

static void add_alternative(struct arena *arena, struct value_list *found,
                            const struct value *value)
{
    for (size_t i = 0; i < found->count; i++) {
        if (is_same(arena, found->items[i], value)) {
            found->items[i] = value_mark(arena, found->items[i], value_holds(value));
            return;
        }
    }
    LIST_PUSH(arena, found, value);
}

const struct value *partial_one_of(struct arena *arena, struct items values)
{
    struct value_list found = {0};
    struct refinement known = {.not_null = true, .is_traced = true};

    for (size_t i = 0; i < values.count; i++) {
        struct items cases = partial_cases(arena, values.at[i]);

        known.not_null &= value_is_not_null(values.at[i]);
        for (size_t j = 0; j < cases.count && found.count <= MOST_ALTERNATIVES; j++)
            add_alternative(arena, &found, cases.at[j]);
    }
    if (found.count == 1)
        return found.items[0];
    if (found.count && found.count <= MOST_ALTERNATIVES)
        known.alternatives = value_tuple(arena, &found);
    return value_refine(arena, &value_unknown, known);
}

static const struct value *with_children_unified(struct arena *arena, const struct value *value,
                                                 const struct type *type)
{
    size_t count = value_is_lazy(value) ? 0 : value_count(value);
    const struct value **children = NEW_ARRAY(arena, const struct value *, count);
    bool changed = false;

    for (size_t i = 0; i < count; i++) {
        children[i] = partial_unified(arena, value_child(value, i), type_of_child(type, value, i));
        changed |= children[i] != value_child(value, i);
    }
    return changed ? value_with_children(arena, value, value->kind, value->type, children) : value;
}

const struct value *partial_unified(struct arena *arena, const struct value *value,
                                    const struct type *type)
{
    struct value_list cases = {0};
    struct str problem;

    if (!type_has_any(type) || value->kind == VALUE_NULL)
        return value;
    if (value_is_collection(value))
        return with_children_unified(arena, value, type);
    if (!alternatives_of(value)) {
        enum type_kind kind = value_type(arena, value)->kind;

        return kind == TYPE_NUMBER || kind == TYPE_BOOL
                   ? partial_one_of(arena,
                                    OPERANDS(value, convert(arena, value, &type_string, &problem)))
                   : value;
    }
    struct items given = partial_cases(arena, value);
    bool changed = false;
    for (size_t i = 0; i < given.count; i++) {
        LIST_PUSH(arena, &cases, partial_unified(arena, given.at[i], type));
        changed |= cases.items[i] != given.at[i];
    }
    return changed ? partial_one_of(arena, (struct items){cases.items, cases.count}) : value;
}

bool partial_is_text(const struct value *value)
{
    struct refinement known = value_refinement(value);

    return value->kind == VALUE_STRING || known.pieces || known.form || known.encoded;
}

const struct value *partial_of_form(struct arena *arena, struct text_form form)
{
    return value_refine(
        arena, value_unknown_of(arena, &type_string),
        (struct refinement){.not_null = true, .form = arena_copy(arena, &form, sizeof form)});
}

const struct value *partial_without_null(struct arena *arena, const struct value *value)
{
    struct refinement known = value_refinement(value);
    struct value_list kept = {0};

    if (value_is_not_null(value) || value->kind == VALUE_NULL)
        return value->kind == VALUE_NULL ? NULL : value;
    known.not_null = true;
    if (!known.alternatives)
        return value_refine(arena, value, known);
    struct items cases = partial_cases(arena, value);
    for (size_t i = 0; i < cases.count; i++)
        if (cases.at[i]->kind != VALUE_NULL)
            LIST_PUSH(arena, &kept, partial_without_null(arena, cases.at[i]));
    return kept.count ? partial_one_of(arena, (struct items){kept.items, kept.count}) : NULL;
}

/* A conversion leaves an unknown its place, so what the place tells must be converted too. */
static const struct value *trace(struct evaluator *evaluator, const struct value *unknown)
{
    struct arena *arena = evaluator->arena;
    const struct value *traced = evaluator->host->trace(evaluator, unknown);
    struct str problem;

    /* A list that was a set on its way has lost its repeats and its order. */
    if (unknown->type && unknown->type->kind == TYPE_LIST && value_refinement(unknown).may_repeat)
        traced = convert(arena, traced, type_collection(arena, TYPE_SET, unknown->type->element),
                         &problem);
    if (traced && unknown->type)
        traced = convert(arena, traced, unknown->type, &problem);
    if (traced && value_is_not_null(unknown))
        traced = partial_without_null(arena, traced);
    return traced ? value_inherit(arena, traced, unknown) : unknown;
}

static const struct value *resolve_default(struct evaluator *evaluator, const struct value *unknown)
{
    struct arena *arena = evaluator->arena;
    struct refinement known = value_refinement(unknown);
    const struct value *fallback = value_inherit(arena, known.if_null, unknown);

    known.if_null = NULL;
    known.not_null = false;
    const struct value *given = partial_resolve(evaluator, value_refine(arena, unknown, known));
    const struct value *set = partial_without_null(arena, given);
    if (set == given || !set)
        return set ? set : fallback;
    return partial_one_of(arena, OPERANDS(set, fallback));
}

/* An alternative that is itself only read from a place may turn out to be the same as another. */
static const struct value *resolve_alternatives(struct evaluator *evaluator,
                                                const struct value *unknown)
{
    struct arena *arena = evaluator->arena;
    const struct value *alternatives = unknown->refinement->alternatives;
    struct items cases = partial_cases(arena, unknown);
    struct value_list resolved = {0};
    bool changed = cases.count == 1;

    for (const struct assumption *made = evaluator->assumed; made; made = made->outer)
        if (made->alternatives == alternatives->collection)
            return partial_resolve(evaluator, cases.at[made->chosen]);
    if (cases.count > 1 && !evaluator->met_alternatives)
        evaluator->met_alternatives = alternatives;
    for (size_t i = 0; i < cases.count; i++) {
        LIST_PUSH(arena, &resolved, partial_resolve(evaluator, cases.at[i]));
        changed |= resolved.items[i] != cases.at[i];
    }
    return changed ? partial_one_of(arena, (struct items){resolved.items, resolved.count})
                   : unknown;
}

static const struct value *resolve_unknown(struct evaluator *evaluator, const struct value *value)
{
    struct refinement known = value_refinement(value);

    if (known.if_null)
        return resolve_default(evaluator, value);
    if (value->place && !known.is_traced && !value_is_described(value) && evaluator->host &&
        evaluator->host->trace) {
        value = trace(evaluator, value);
        known = value_refinement(value);
    }
    if (known.if_null)
        return resolve_default(evaluator, value);
    if (known.alternatives)
        return resolve_alternatives(evaluator, value);
    return known.pieces && !known.is_flat ? pieces_flatten(evaluator, value) : value;
}

const struct value *partial_resolve(struct evaluator *evaluator, const struct value *value)
{
    struct session *session = evaluator->session;

    if (value->kind != VALUE_UNKNOWN || session->traces >= MOST_NESTED_TRACES ||
        session->steps > session->most_steps)
        return value;
    session->steps++;
    session->traces++;
    value = resolve_unknown(evaluator, value);
    session->traces--;
    return value;
}

const struct value *partial_resolve_not_null(struct evaluator *evaluator, const struct value *value)
{
    const struct value *resolved = partial_resolve(evaluator, value);
    const struct value *set =
        alternatives_of(resolved) ? partial_without_null(evaluator->arena, resolved) : NULL;

    return set ? set : resolved;
}

/* The operands as they are in the case at hand, and what the cases so far gave. */
struct case_split {
    struct evaluator *evaluator;
    const struct value **operands;
    size_t count;
    partial_operation *operation;
    const void *context;
    struct value_list results;
};

static bool split_from(struct case_split *split, size_t first)
{
    struct evaluator *evaluator = split->evaluator;

    while (first < split->count && !alternatives_of(split->operands[first]))
        first++;
    if (first == split->count) {
        const struct value *result = split->operation(
            evaluator, (struct items){split->operands, split->count}, split->context);

        LIST_PUSH(evaluator->arena, &split->results, result ? result : &value_unknown);
        return result && split->results.count <= MOST_CASES;
    }
    const struct value *whole = split->operands[first];
    struct items cases = partial_cases(evaluator->arena, whole);
    for (size_t i = 0; i < cases.count; i++) {
        split->operands[first] = cases.at[i];
        if (!split_from(split, first + 1))
            return false;
    }
    split->operands[first] = whole;
    return true;
}

const struct value *partial_by_cases(struct evaluator *evaluator, struct items operands,
                                     partial_operation *operation, const void *context)
{
    struct arena *arena = evaluator->arena;
    struct case_split split = {evaluator, NEW_ARRAY(arena, const struct value *, operands.count),
                               operands.count, operation, context};
    struct failure failure = evaluator->failure;
    bool unheard = evaluator->unheard;

    for (size_t i = 0; i < operands.count; i++)
        split.operands[i] = partial_resolve(evaluator, operands.at[i]);
    evaluator->unheard = true;
    bool complete = split_from(&split, 0);
    evaluator->unheard = unheard;
    evaluator->failure = failure;
    if (!complete)
        return NULL;
    return split.results.count == 1
               ? split.results.items[0]
               : partial_one_of(arena, (struct items){split.results.items, split.results.count});
}

const struct value *partial_improve(struct evaluator *evaluator, const struct value *plain,
                                    const struct value *better)
{
    struct arena *arena = evaluator->arena;

    if (!better || better == plain || plain->kind != VALUE_UNKNOWN)
        return plain;
    if (better->kind != VALUE_UNKNOWN && evaluator->dialect == DIALECT_RULES)
        return value_inherit(arena, better, plain);
    struct refinement known = value_refinement(better);
    /* What has a place keeps it, since that tells which unknown it is. */
    if (better->kind != VALUE_UNKNOWN || better->place || better->marks & ~plain->marks)
        known = (struct refinement){.alternatives = access_wrap(arena, better),
                                    .is_unset = known.is_unset};
    else if (!value_is_described(better) && !known.is_unset)
        known = value_refinement(plain);
    /* Terraform decides `x != null` by this, so there it must not say more than Terraform does. */
    known.not_null = value_refinement(plain).not_null ||
                     (evaluator->dialect == DIALECT_RULES && value_is_not_null(better));
    if (!known.not_null && !known.alternatives && !known.certain_items &&
        value_refinement(better).not_null)
        known = (struct refinement){.alternatives = access_wrap(arena, better)};
    known.is_counted = value_refinement(plain).is_counted && known.certain_items;
    return value_refine(arena, plain, known);
}

enum truth partial_truth(struct evaluator *evaluator, const struct value *condition)
{
    if (condition->kind != VALUE_UNKNOWN)
        return truth_of_value(condition);
    struct items cases = partial_cases(evaluator->arena, partial_resolve(evaluator, condition));
    enum truth common = TRUTH_UNKNOWN;
    struct str problem;

    for (size_t i = 0; i < cases.count; i++) {
        const struct value *fact = convert(evaluator->arena, cases.at[i], &type_bool, &problem);
        enum truth truth = fact ? truth_of_value(fact) : TRUTH_UNKNOWN;

        if (cases.at[i]->kind == VALUE_NULL && evaluator->dialect == DIALECT_RULES)
            truth = TRUTH_FALSE;
        if (truth == TRUTH_UNKNOWN || (i && truth != common))
            return TRUTH_UNKNOWN;
        common = truth;
    }
    return common;
}

static const struct value *check_by_cases(struct evaluator *evaluator, const struct expr *expr,
                                          const struct binding *bindings, unsigned assumptions)
{
    evaluator->met_alternatives = NULL;
    const struct value *plain = evaluate_condition(evaluator, expr, bindings);
    const struct value *met = evaluator->met_alternatives;
    const struct value *common = NULL;

    if (!plain || plain->kind != VALUE_UNKNOWN || !met || assumptions == MOST_ASSUMPTIONS)
        return plain;
    struct assumption made = {met->collection, 0, evaluator->assumed};
    evaluator->assumed = &made;
    for (; made.chosen < value_count(met); made.chosen++) {
        const struct value *answer = check_by_cases(evaluator, expr, bindings, assumptions + 1);

        if (!answer || answer->kind != VALUE_BOOL || (common && common->boolean != answer->boolean))
            break;
        common = answer;
    }
    evaluator->assumed = made.outer;
    return common && made.chosen == value_count(met) ? common : plain;
}

const struct value *partial_evaluate_check(struct evaluator *evaluator, const struct expr *expr,
                                           const struct binding *bindings)
{
    return check_by_cases(evaluator, expr, bindings, 0);
}
