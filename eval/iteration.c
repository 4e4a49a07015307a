/* `for` expressions and splats. */
#include "core/show.h"
#include "eval/access.h"
#include "eval/forms.h"

/* The first failure among the items of a loop, which Terraform goes on from. */
struct setback {
    bool met;
    struct failure failure;
};

/* Lets an unknown stand for an item that failed, unless evaluation must end here. */
static const struct value *overlook(struct evaluator *evaluator, const struct value *item,
                                    struct setback *setback)
{
    if (item || evaluator->dialect == DIALECT_RULES || must_stop(evaluator, item))
        return item;
    if (!setback->met)
        *setback = (struct setback){true, evaluator->failure};
    return &value_unknown;
}

static bool begin_item(struct evaluator *evaluator, const struct value *item)
{
    const struct host *host = evaluator->host;

    return host && host->begin_item && host->begin_item(evaluator, item);
}

/* A `for` expression under way. */
struct loop {
    struct setback setback;
    struct evaluator *evaluator;
    const struct expr_for *form;
    struct value_list items;
    struct member_list members;
    struct table groups;      /* by key, a struct value_list of what it was given */
    struct origin_set doubts; /* what leaves the result's shape unknown */
    bool shape_known;
    unsigned marks;
};

static void doubt(struct loop *loop, const struct value *unknown)
{
    loop->shape_known = false;
    origin_set_add(&loop->doubts, unknown, false);
}

static bool add_member(struct loop *loop, const struct value *key, const struct value *value)
{
    struct arena *arena = loop->evaluator->arena;
    void **group = table_slot(&loop->groups, key->string);

    if (*group && !loop->form->groups) {
        evaluator_fail(loop->evaluator, loop->form->key->span,
                       "two items give the key %s; add ... after the value to group them",
                       show_text(arena, key).ptr);
        return overlook(loop->evaluator, NULL, &loop->setback);
    }
    if (!*group) {
        *group = NEW(arena, struct value_list);
        LIST_PUSH(arena, &loop->members, (struct member){key->string, value});
    }
    if (loop->form->groups)
        LIST_PUSH(arena, (struct value_list *)*group, value);
    return true;
}

static bool take_turn(struct loop *loop, const struct binding *bindings)
{
    struct evaluator *evaluator = loop->evaluator;
    const struct expr_for *form = loop->form;
    const struct value *included = &value_true;
    const struct value *key = NULL;

    if (form->condition)
        included = evaluate_condition(evaluator, form->condition, bindings);
    if (!included)
        return false;
    loop->marks |= included->marks;
    if (included->kind == VALUE_UNKNOWN)
        doubt(loop, included);
    if (truth_of_value(included) != TRUTH_TRUE)
        return true;

    if (form->key) {
        key = operand_as(evaluator, evaluate(evaluator, form->key, bindings), &type_string,
                         form->key, "a key");
        if (!key)
            return false;
        loop->marks |= key->marks;
        if (key->kind == VALUE_UNKNOWN) {
            doubt(loop, key);
            return true;
        }
    }
    const struct value *value =
        overlook(evaluator, evaluate(evaluator, form->value, bindings), &loop->setback);
    if (value && !key)
        LIST_PUSH(evaluator->arena, &loop->items, value);
    return value && (!key || add_member(loop, key, value));
}

static const struct value *finish_loop(struct loop *loop)
{
    struct arena *arena = loop->evaluator->arena;

    for (size_t i = 0; loop->form->groups && i < loop->members.count; i++) {
        struct member *member = &loop->members.items[i];

        member->value = value_tuple(arena, table_get(&loop->groups, member->name));
    }
    const struct value *result =
        loop->form->key ? value_object(arena, &loop->members) : value_tuple(arena, &loop->items);
    if (!loop->shape_known) {
        struct refinement sure = {.certain_items = loop->form->key ? NULL : result};

        /* The turns that were not taken could have brought in anything. */
        origin_set_add(&loop->doubts, result, false);
        loop->doubts.incomplete = true;
        result = origin_set_apply(&loop->doubts, value_refine(arena, &value_unknown, sure));
    }
    return value_mark(arena, result, loop->marks);
}

/* Terraform marks only the result, but a failure inside the loop must not show an item. */
static const struct value *with_items_hidden(struct arena *arena, const struct value *collection)
{
    struct value *hidden = value_copy(arena, collection);

    hidden->marks = MARK_HIDDEN;
    return hidden;
}

/* Terraform tries the condition on unknowns, so it can fail where there are no items. */
static bool condition_is_sound(struct evaluator *evaluator, const struct expr_for *form,
                               const struct binding *bindings)
{
    struct binding key = {&value_unknown, bindings};
    struct binding item = {&value_unknown, form->key_name.text.len ? &key : bindings};

    return !form->condition || evaluator->dialect == DIALECT_RULES ||
           evaluate_condition(evaluator, form->condition, &item);
}

const struct value *evaluate_for(struct evaluator *evaluator, const struct expr *expr,
                                 const struct binding *bindings)
{
    struct arena *arena = evaluator->arena;
    const struct expr_for *form = expr->loop;
    const struct value *source = evaluate(evaluator, form->collection, bindings);

    if (!source)
        return NULL;
    if (evaluator->dialect == DIALECT_RULES)
        source = form->key_name.text.len ? access_as_rules_iterate_keys(arena, source)
                                         : access_as_rules_iterate(arena, source);
    struct loop loop = {.evaluator = evaluator,
                        .form = form,
                        .groups = {.arena = arena},
                        .doubts = {.arena = arena},
                        .shape_known = true,
                        .marks = source->marks};
    if (source->kind == VALUE_UNKNOWN)
        doubt(&loop, source);
    else if (!value_is_collection(source))
        return evaluator_fail(evaluator, form->collection->span, "for needs a collection, not %s",
                              value_kind_name(source));
    if (source->marks && evaluator->dialect == DIALECT_TERRAFORM)
        source = with_items_hidden(arena, source);

    const struct value *sure = access_certain_items(arena, source);
    struct turns turns = {.count = value_count(sure)};
    if (form->narrowing)
        evaluator->host->narrow(evaluator, form->narrowing, sure, bindings, &turns);
    loop.marks |= turns.marks;
    for (size_t turn = 0; turn < turns.count; turn++) {
        size_t i = turn_position(turns, turn);
        struct binding key = {NULL, bindings};
        struct binding item = {access_child(arena, sure, i), bindings};

        if (form->key_name.text.len) {
            key.value = sure == source ? access_key(arena, sure, i) : source;
            item.outer = &key;
        }
        bool isolated = begin_item(evaluator, item.value);
        bool goes_on = evaluator_spend(evaluator, expr->span, 1) && take_turn(&loop, &item);
        if (!(isolated ? evaluator->host->end_item(evaluator, item.value, goes_on) : goes_on))
            return NULL;
    }
    if (!value_count(sure) && !condition_is_sound(evaluator, form, bindings))
        return NULL;
    const struct value *result = finish_loop(&loop);
    return loop.setback.met ? fail_with_partial(evaluator, loop.setback.failure, expr, result)
                            : result;
}

static const struct value *apply_splat(struct evaluator *evaluator, const struct expr *expr,
                                       const struct value *item, const struct binding *bindings)
{
    return evaluate(evaluator, expr->splat.each, &(struct binding){item, bindings});
}

/* A splat makes a list of a list or a set, so its results must have one type. */
static const struct value *as_list(struct evaluator *evaluator, const struct expr *expr,
                                   const struct value *source, const struct value_list *results,
                                   const struct binding *bindings)
{
    struct arena *arena = evaluator->arena;
    const struct value *sample =
        results->count
            ? results->items[0]
            : apply_splat(evaluator, expr, value_unknown_of(arena, source->type), bindings);

    if (!sample)
        return NULL;
    const struct type *type = value_type(arena, sample);
    for (size_t i = 1; i < results->count; i++) {
        const struct type *other = value_type(arena, results->items[i]);

        if (type->kind == TYPE_ANY)
            type = other;
        else if (other->kind != TYPE_ANY && !type_equal(type, other))
            return evaluator_fail(evaluator, expr->span, "the results differ in type");
    }
    return value_sequence(arena, VALUE_LIST, type, results->items, results->count);
}

static const struct value *splat_sequence(struct evaluator *evaluator, const struct expr *expr,
                                          const struct value *source,
                                          const struct binding *bindings)
{
    struct arena *arena = evaluator->arena;
    struct value_list results = {0};
    struct setback setback = {0};
    size_t count = value_count(source);

    if (!evaluator_spend(evaluator, expr->span, count))
        return NULL;
    if (source->marks && evaluator->dialect == DIALECT_TERRAFORM)
        source = with_items_hidden(arena, source);
    for (size_t i = 0; i < count; i++) {
        const struct value *item = access_child(arena, source, i);
        bool isolated = begin_item(evaluator, item);
        const struct value *result =
            overlook(evaluator, apply_splat(evaluator, expr, item, bindings), &setback);

        if (isolated ? !evaluator->host->end_item(evaluator, item, result) : !result)
            return NULL;
        if (result)
            LIST_PUSH(arena, &results, result);
    }
    if (setback.met)
        return fail_with_partial(evaluator, setback.failure, expr,
                                 source->kind == VALUE_TUPLE
                                     ? value_tuple(arena, &results)
                                     : value_unknown_of(arena, &type_list_of_any));
    if (source->kind == VALUE_TUPLE || evaluator->dialect == DIALECT_RULES)
        return value_tuple(arena, &results);
    return as_list(evaluator, expr, source, &results, bindings);
}

static bool is_sequence_type(const struct type *type)
{
    return type && (type->kind == TYPE_LIST || type->kind == TYPE_SET || type->kind == TYPE_TUPLE);
}

const struct value *evaluate_splat(struct evaluator *evaluator, const struct expr *expr,
                                   const struct binding *bindings)
{
    struct arena *arena = evaluator->arena;
    const struct value *source = evaluate(evaluator, expr->splat.source, bindings);

    if (!source)
        return NULL;
    if (source->kind == VALUE_NULL && is_sequence_type(source->type) &&
        evaluator->dialect == DIALECT_TERRAFORM)
        return evaluator_fail(evaluator, expr->span,
                              "a splat cannot be applied to a null sequence");

    bool undecided = source->kind == VALUE_UNKNOWN && !value_refinement(source).attributes;
    const struct value *sequence = source;
    if (undecided)
        sequence = access_certain_items(arena, source);
    else if (source->kind == VALUE_NULL)
        sequence = &value_empty_tuple;
    else if (!value_is_sequence(source))
        sequence = access_wrap(arena, source);

    const struct value *result = splat_sequence(evaluator, expr, sequence, bindings);
    if (!result && evaluator->failure.partial_of == expr)
        evaluator->failure.partial = value_inherit(arena, evaluator->failure.partial, source);
    if (result && undecided)
        result = evaluator_derive(
            evaluator,
            value_refine(arena, &value_unknown, (struct refinement){.certain_items = result}),
            OPERANDS(source));
    return result ? value_inherit(arena, result, source) : NULL;
}
