/* `for` expressions and splats. */
#include "core/show.h"
#include "eval/access.h"
#include "eval/equality.h"
#include "eval/forms.h"
#include "eval/partial/cases.h"
#include "eval/partial/contents.h"

/* The first failure among the items of a loop, which Terraform goes on from. */
struct first_failure {
    bool met;
    struct failure failure;
};

/* Lets an unknown stand for an item that failed, unless evaluation must end here. */
static const struct value *overlook(struct evaluator *evaluator, const struct value *item,
                                    struct first_failure *first_failure)
{
    if (item || evaluator->dialect == DIALECT_RULES || must_stop(evaluator, item))
        return item;
    if (!first_failure->met)
        *first_failure = (struct first_failure){true, evaluator->failure};
    return &value_unknown;
}

static bool begin_item(struct evaluator *evaluator, const struct value *item)
{
    const struct host *host = evaluator->host;

    return host && host->begin_item && host->begin_item(evaluator, item);
}

/* A `for` expression under way. */
struct loop {
    struct first_failure first_failure;
    struct evaluator *evaluator;
    const struct expr_for *form;
    struct contents taken; /* the items, or pairs for the members, as far as they are known */
    struct member_list members;
    struct table groups;      /* by key, a struct value_list of what it was given */
    struct origin_set doubts; /* what leaves the result's shape unknown */
    bool shape_known;
    bool is_tentative; /* the collection is unknown, so Terraform has yet to take these turns */
    unsigned marks;
};

static struct loop loop_new(struct evaluator *evaluator, const struct expr *expr,
                            const struct value *source)
{
    struct arena *arena = evaluator->arena;

    return (struct loop){.evaluator = evaluator,
                         .form = expr->loop,
                         .taken = {arena},
                         .groups = {.arena = arena},
                         .doubts = {.arena = arena},
                         .shape_known = true,
                         .marks = source->marks};
}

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
        return overlook(loop->evaluator, NULL, &loop->first_failure);
    }
    if (!*group) {
        *group = NEW(arena, struct value_list);
        LIST_PUSH(arena, &loop->members, (struct member){key->string, value});
    }
    if (loop->form->groups)
        LIST_PUSH(arena, (struct value_list *)*group, value);
    return true;
}

/* A turn that may never be taken cannot fail the loop. If it fails, it could have given anything.
 */
static bool overlook_tentative(struct loop *loop)
{
    loop->taken.is_open = true;
    return !must_stop(loop->evaluator, NULL);
}

static bool take_item(struct loop *loop, const struct binding *bindings, enum truth belongs,
                      bool is_tentative)
{
    struct evaluator *evaluator = loop->evaluator;
    const struct expr_for *form = loop->form;
    const struct value *key = NULL;

    if (form->key) {
        key = operand_as(evaluator, evaluate(evaluator, form->key, bindings), &type_string,
                         form->key, "a key");
        if (!key)
            return is_tentative && overlook_tentative(loop);
        loop->marks |= is_tentative ? key->marks & MARK_HIDDEN : key->marks;
        if (key->kind == VALUE_UNKNOWN)
            doubt(loop, key);
        is_tentative |= key->kind == VALUE_UNKNOWN;
    }
    const struct value *value = evaluate(evaluator, form->value, bindings);
    if (!value && is_tentative)
        return overlook_tentative(loop);
    value = overlook(evaluator, value, &loop->first_failure);
    if (value)
        contents_add(&loop->taken, key ? contents_pair(evaluator->arena, key, value) : value,
                     belongs);
    return value && (!key || is_tentative || add_member(loop, key, value));
}

static bool take_turn(struct loop *loop, const struct binding *bindings, enum truth is_there)
{
    struct evaluator *evaluator = loop->evaluator;
    const struct value *included = &value_true;

    if (loop->form->condition)
        included = evaluate_condition(evaluator, loop->form->condition, bindings);
    if (!included)
        return loop->is_tentative && overlook_tentative(loop);
    loop->marks |= included->marks;
    if (included->kind == VALUE_UNKNOWN)
        doubt(loop, included);
    enum truth belongs = truth_and(is_there, partial_truth(evaluator, included));
    return belongs == TRUTH_FALSE ||
           take_item(loop, bindings, belongs,
                     loop->is_tentative || included->kind == VALUE_UNKNOWN);
}

static const struct value *loop_contents(struct loop *loop)
{
    return value_mark(loop->evaluator->arena,
                      loop->form->key
                          ? contents_mapping(loop->evaluator, &loop->taken, loop->form->groups)
                          : contents_value(&loop->taken),
                      loop->marks);
}

static const struct value *unknown_loop(struct loop *loop, const struct value *better)
{
    struct arena *arena = loop->evaluator->arena;

    /* The turns that were not taken could have brought in anything. */
    if (better)
        origin_set_add(&loop->doubts, access_certain_items(arena, better), false);
    loop->doubts.incomplete = true;
    return partial_improve(
        loop->evaluator,
        value_mark(arena, origin_set_apply(&loop->doubts, &value_unknown), loop->marks), better);
}

static const struct value *finish_loop(struct loop *loop)
{
    struct arena *arena = loop->evaluator->arena;

    if (!loop->shape_known)
        return unknown_loop(loop, loop_contents(loop));
    for (size_t i = 0; loop->form->groups && i < loop->members.count; i++) {
        struct member *member = &loop->members.items[i];

        member->value = value_tuple(arena, table_get(&loop->groups, member->name));
    }
    return value_mark(arena,
                      loop->form->key ? value_object(arena, &loop->members)
                                      : value_tuple(arena, &loop->taken.certain),
                      loop->marks);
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

/* An expression, and the names in its reach. */
struct closure {
    const struct expr *expr;
    const struct binding *bindings;
};

/* An item with alternatives is taken once for each, so that its parts belong together. */
static bool take_cases(struct loop *loop, const struct binding *outer, struct entry_values entry,
                       enum truth is_there)
{
    struct evaluator *evaluator = loop->evaluator;
    struct items cases = partial_cases(evaluator->arena, entry.value);
    struct contents *each = NEW_ARRAY(evaluator->arena, struct contents, cases.count);
    struct contents before = loop->taken;

    for (size_t i = 0; i < cases.count; i++) {
        struct binding key = {entry.key, outer};
        struct binding item = {cases.at[i], loop->form->key_name.text.len ? &key : outer};

        loop->taken = (struct contents){evaluator->arena, .is_mapping = loop->form->key};
        if (!take_turn(loop, &item, TRUTH_TRUE))
            return false;
        each[i] = loop->taken;
    }
    struct contents given = contents_of_either(evaluator, each, cases.count);
    given.is_unordered = false;
    loop->taken = before;
    contents_add_all(&loop->taken, &given, is_there);
    return true;
}

/* Loops over one another can double a collection each time. Past this it could hold anything. */
enum { MOST_TENTATIVE_TURNS = 1 << 14 };

static const struct value *loop_over_case(struct evaluator *evaluator, struct items operands,
                                          const void *context)
{
    const struct closure *closure = context;
    struct contents contents = contents_of(evaluator, operands.at[0]);
    struct loop loop = loop_new(evaluator, closure->expr, operands.at[0]);

    if (contents_count(&contents) > MOST_TENTATIVE_TURNS)
        return NULL;
    loop.taken = contents_like(&contents);
    loop.is_tentative = true;
    for (size_t i = 0; i < contents_count(&contents); i++)
        if (!evaluator_spend(evaluator, closure->expr->span, 1) ||
            !take_cases(&loop, closure->bindings, contents_entry(&contents, i),
                        contents_has_item(&contents, i)))
            return NULL;
    return loop_contents(&loop);
}

static const struct value *loop_over_unknown(struct loop *loop, const struct value *source,
                                             struct closure closure)
{
    doubt(loop, source);
    if (!condition_is_sound(loop->evaluator, loop->form, closure.bindings))
        return NULL;
    return unknown_loop(
        loop, partial_by_cases(loop->evaluator, OPERANDS(source), loop_over_case, &closure));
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
    struct loop loop = loop_new(evaluator, expr, source);
    if (source->kind != VALUE_UNKNOWN && !value_is_collection(source))
        return evaluator_fail(evaluator, form->collection->span, "for needs a collection, not %s",
                              value_kind_name(source));
    if (source->marks && evaluator->dialect == DIALECT_TERRAFORM)
        source = with_items_hidden(arena, source);
    if (source->kind == VALUE_UNKNOWN)
        return loop_over_unknown(&loop, source, (struct closure){expr, bindings});

    struct turns turns = {.count = value_count(source)};
    if (form->hash_join)
        evaluator->host->narrow(evaluator, form->hash_join, source, bindings, &turns);
    loop.marks |= turns.marks;
    for (size_t turn = 0; turn < turns.count; turn++) {
        size_t i = turn_position(turns, turn);
        struct binding key = {NULL, bindings};
        struct binding item = {access_child(arena, source, i), bindings};

        if (form->key_name.text.len) {
            key.value = access_key(arena, source, i);
            item.outer = &key;
        }
        bool isolated = begin_item(evaluator, item.value);
        bool goes_on =
            evaluator_spend(evaluator, expr->span, 1) && take_turn(&loop, &item, TRUTH_TRUE);
        if (!(isolated ? evaluator->host->end_item(evaluator, item.value, goes_on) : goes_on))
            return NULL;
    }
    if (!value_count(source) && !condition_is_sound(evaluator, form, bindings))
        return NULL;
    const struct value *result = finish_loop(&loop);
    return loop.first_failure.met
               ? fail_with_partial(evaluator, loop.first_failure.failure, expr, result)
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
    struct first_failure first_failure = {0};
    size_t count = value_count(source);

    if (!evaluator_spend(evaluator, expr->span, count))
        return NULL;
    if (source->marks && evaluator->dialect == DIALECT_TERRAFORM)
        source = with_items_hidden(arena, source);
    for (size_t i = 0; i < count; i++) {
        const struct value *item = access_child(arena, source, i);
        bool isolated = begin_item(evaluator, item);
        const struct value *result =
            overlook(evaluator, apply_splat(evaluator, expr, item, bindings), &first_failure);

        if (isolated ? !evaluator->host->end_item(evaluator, item, result) : !result)
            return NULL;
        if (result)
            LIST_PUSH(arena, &results, result);
    }
    if (first_failure.met)
        return fail_with_partial(evaluator, first_failure.failure, expr,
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

static const struct value *splat_known(struct evaluator *evaluator, const struct expr *expr,
                                       const struct value *source, const struct binding *bindings)
{
    struct arena *arena = evaluator->arena;
    const struct value *sequence = source;

    if (source->kind == VALUE_NULL && is_sequence_type(source->type) &&
        evaluator->dialect == DIALECT_TERRAFORM)
        return evaluator_fail(evaluator, expr->span,
                              "a splat cannot be applied to a null sequence");
    if (source->kind == VALUE_NULL)
        sequence = &value_empty_tuple;
    else if (source->traits & TRAIT_LONE_BLOCK)
        sequence = access_lone_block_as_list(arena, source);
    else if (!value_is_sequence(source))
        sequence = access_wrap(arena, source);

    const struct value *result = splat_sequence(evaluator, expr, sequence, bindings);
    if (!result && evaluator->failure.partial_of == expr)
        evaluator->failure.partial = value_inherit(arena, evaluator->failure.partial, source);
    return result ? value_inherit(arena, result, source) : NULL;
}

static const struct value *splat_case(struct evaluator *evaluator, struct items operands,
                                      const void *context)
{
    const struct closure *closure = context;
    const struct value *source = operands.at[0];
    struct refinement known = value_refinement(source);
    struct contents given = {evaluator->arena};

    if (source->kind != VALUE_UNKNOWN ? !is_unsettled_set(source) : known.attributes != NULL)
        return splat_known(evaluator, closure->expr, source, closure->bindings);
    if (partial_is_text(source) || known.is_mapping)
        contents_add(&given, partial_without_null(evaluator->arena, source),
                     value_is_not_null(source) ? TRUTH_TRUE : TRUTH_UNKNOWN);
    else
        given = contents_of(evaluator, source);
    struct contents results = contents_like(&given);
    for (size_t i = 0; i < contents_count(&given); i++) {
        const struct value *result =
            apply_splat(evaluator, closure->expr, contents_item(&given, i), closure->bindings);

        contents_add(&results, result ? result : &value_unknown, contents_has_item(&given, i));
    }
    return contents_value(&results);
}

const struct value *evaluate_splat(struct evaluator *evaluator, const struct expr *expr,
                                   const struct binding *bindings)
{
    const struct value *source = evaluate(evaluator, expr->splat.source, bindings);

    if (!source)
        return NULL;
    if (source->kind != VALUE_UNKNOWN || value_refinement(source).attributes)
        return splat_known(evaluator, expr, source, bindings);
    return partial_improve(evaluator, evaluator_derive(evaluator, &value_unknown, OPERANDS(source)),
                           partial_by_cases(evaluator, OPERANDS(source), splat_case,
                                            &(struct closure){expr, bindings}));
}
