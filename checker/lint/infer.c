/* The shape of each kind of expression. */
#include "checker/lint/linter.h"
#include "core/limits.h"

static const struct shape *infer_name(const struct lint_site *site, const struct expr_name *name)
{
    const struct lint_local *local = site->locals;

    if (name->symbol)
        return infer_definition(site->linter, name->symbol);
    for (uint32_t depth = 1; local && depth < name->depth; depth++)
        local = local->outer;
    return local && name->depth ? local->shape : &shape_any;
}

const struct shape *infer_definition(struct linter *linter, const struct definition *definition)
{
    const struct pack_declaration *declaration = definition->declaration;
    const struct shape **known = *table_slot_of(&linter->definitions, definition);
    const struct shape *shape = &shape_any;
    struct lint_site site = {.linter = linter};
    bool probes_kinds = linter->probes_kinds;

    if (known)
        return *known;
    for (size_t i = 0; i < declaration->parameters.count; i++)
        site = site_bind(site, &shape_any);
    linter->probes_kinds = false;
    if (declaration->expr && declaration->kind != DECLARATION_TABLE)
        shape = infer(&site, declaration->expr);
    linter->probes_kinds = probes_kinds;
    if (declaration->kind == DECLARATION_PARAM)
        shape = shape_loosen(linter->arena, shape);
    *table_slot_of(&linter->definitions, definition) =
        arena_copy(linter->arena, &shape, sizeof shape);
    return shape;
}

/* Funcs that each call the next several times would take exponential time to follow. */
static bool is_worth_following(struct linter *linter, const struct expr *outermost,
                               const struct definition *func)
{
    enum { MOST_FOLLOWS = 4 };
    const void *pair[] = {outermost, func};

    linter->follows.arena = linter->arena;
    struct str key = {arena_copy(linter->arena, pair, sizeof pair), sizeof pair};
    size_t *count = table_ensure(&linter->follows, key, sizeof *count);

    return ++*count <= MOST_FOLLOWS;
}

static const struct shape *infer_own_call(const struct lint_site *site, const struct expr *expr)
{
    const struct definition *func = expr->call->symbol;
    struct linter *linter = site->linter;
    struct lint_site body = *site;

    body.locals = NULL;
    body.call = site->call ? site->call : expr;
    for (size_t i = 0; i < expr->call->arguments.count; i++)
        body = site_bind(body, infer(site, expr->call->arguments.items[i]));
    if (site->call && !is_worth_following(linter, site->call, func)) {
        for (const struct lint_local *argument = body.locals; argument; argument = argument->outer)
            site_doubt(site, argument->shape);
        return &shape_any;
    }
    const struct shape *shape = infer(&body, func->declaration->expr);
    *table_slot_of(&linter->definitions, func) = arena_copy(linter->arena, &shape, sizeof shape);
    return shape;
}

/* What holds where a value that is used as a condition is true, and where it is false. */
static const struct shape *as_condition(struct arena *arena, const struct shape *shape)
{
    const struct value *literal = shape_literal(shape);

    if (shape->if_true || shape->if_false)
        return shape;
    if (literal && literal->kind == VALUE_BOOL)
        return shape_condition(arena, literal->boolean ? NULL : &premise_never,
                               literal->boolean ? &premise_never : NULL);
    return shape_condition(arena, shape_if_set(arena, shape), NULL);
}

const struct shape *infer_condition(const struct lint_site *site, const struct expr *expr)
{
    const struct shape *shape = infer(site, expr);

    site_expect(site, expr->span, shape, MAY_BE_BOOL, STR("a condition"));
    return as_condition(site->linter->arena, shape);
}

static void infer_number(const struct lint_site *site, const struct expr *expr)
{
    const struct shape *shape = infer(site, expr);

    site_doubt(site, shape);
    site_expect(site, expr->span, shape, MAY_BE_NUMBER, STR("this operand"));
}

static const struct shape *negated(struct arena *arena, const struct shape *condition, bool negates)
{
    return negates ? shape_condition(arena, condition->if_false, condition->if_true) : condition;
}

/* `a || b` is `!(!a && !b)`. */
static const struct shape *infer_logic(const struct lint_site *site, const struct expr *expr)
{
    struct arena *arena = site->linter->arena;
    bool is_or = expr->operation.kind == OPERATOR_OR;
    const struct shape *left = negated(arena, infer_condition(site, expr->operation.left), is_or);
    struct lint_site after = site_assume(*site, left->if_true);
    const struct shape *right =
        negated(arena, infer_condition(&after, expr->operation.right), is_or);
    const struct shape *both = shape_condition(
        arena, premise_and(arena, left->if_true, right->if_true),
        premise_or(arena, left->if_false, premise_and(arena, left->if_true, right->if_false)));

    return negated(arena, both, is_or);
}

static const struct shape *infer_operation(const struct lint_site *site, const struct expr *expr)
{
    struct arena *arena = site->linter->arena;
    enum operator_kind kind = expr->operation.kind;

    if (kind == OPERATOR_NOT)
        return negated(arena, infer_condition(site, expr->operation.left), true);
    if (kind == OPERATOR_AND || kind == OPERATOR_OR)
        return infer_logic(site, expr);
    if (kind == OPERATOR_EQUAL || kind == OPERATOR_NOT_EQUAL) {
        const struct shape *left = infer(site, expr->operation.left);
        const struct shape *right = infer(site, expr->operation.right);

        return negated(arena, equality_shape(site, expr, left, right), kind == OPERATOR_NOT_EQUAL);
    }
    infer_number(site, expr->operation.left);
    if (expr->kind == EXPR_BINARY)
        infer_number(site, expr->operation.right);
    return kind >= OPERATOR_LESS && kind <= OPERATOR_GREATER_EQUAL ? &shape_bool : &shape_number;
}

static const struct shape *infer_conditional(const struct lint_site *site, const struct expr *expr)
{
    struct arena *arena = site->linter->arena;
    const struct shape *condition = infer_condition(site, expr->conditional.condition);
    const struct premise *premises[] = {condition->if_true, condition->if_false};
    const struct premise *if_true = &premise_never;
    const struct premise *if_false = &premise_never;
    const struct shape *either = &shape_nothing;

    for (size_t i = 0; i < COUNT_OF(premises); i++) {
        struct lint_site arm_site = site_assume(*site, premises[i]);
        const struct shape *arm = infer(&arm_site, expr_child(expr, i + 1));
        const struct shape *test = as_condition(arena, arm);

        if (!premise_is_never(premises[i]))
            either = shape_either(arena, either, arm);
        if_true = premise_or(arena, if_true, premise_and(arena, premises[i], test->if_true));
        if_false = premise_or(arena, if_false, premise_and(arena, premises[i], test->if_false));
    }
    struct shape result = {either->items, either->count, either->size, if_true, if_false};
    return arena_copy(arena, &result, sizeof result);
}

static const struct shape *infer_tuple(const struct lint_site *site, const struct expr *expr)
{
    struct arena *arena = site->linter->arena;
    struct variant tuple = {.form = FORM_SEQUENCE, .is_exact = true};
    struct variants items = {0};

    for (size_t i = 0; i < expr->items.count; i++) {
        const struct shape *item = infer(site, expr->items.items[i]);

        tuple.is_exact = tuple.is_exact && shape_literal(item);
        variants_add(arena, &items, item);
    }
    tuple.item = shape_of_variants(arena, &items);
    return shape_of(arena, tuple);
}

static const struct shape *infer_object(const struct lint_site *site, const struct expr *expr)
{
    struct arena *arena = site->linter->arena;
    struct variant record = {.form = FORM_RECORD};
    struct variants values = {0};

    for (size_t i = 0; i < expr->pairs.count; i++) {
        struct expr_pair pair = expr->pairs.items[i];
        const struct shape *key = infer(site, pair.key);
        const struct shape *value = infer(site, pair.value);

        site_expect(site, pair.key->span, key, MAY_BE_STRING, STR("a key"));
        variants_add(arena, &values, value);
        if (key->count == 1 && variant_word(key->items).span.file)
            LIST_PUSH(arena, &record.fields, (struct shape_field){variant_word(key->items), value});
    }
    if (record.fields.count < expr->pairs.count)
        return shape_map(arena, shape_of_variants(arena, &values));
    return shape_of(arena, record);
}

struct lint_site infer_loop(const struct lint_site *site, const struct expr *collection,
                            bool binds_key)
{
    struct arena *arena = site->linter->arena;
    const struct shape *shape = infer(site, collection);
    struct lint_site body = site_assume(*site, shape_if_set(arena, shape));

    site_expect(site, collection->span, shape, MAY_BE_COLLECTION, STR("what `for` goes over"));
    if (binds_key)
        body = site_bind(body, keys_shape(arena, shape));
    return site_bind(body, items_shape(arena, shape, false));
}

static const struct shape *infer_for(const struct lint_site *site, const struct expr_for *loop)
{
    struct arena *arena = site->linter->arena;
    struct lint_site body = infer_loop(site, loop->collection, loop->key_name.text.len);

    if (loop->condition)
        body = site_assume(body, infer_condition(&body, loop->condition)->if_true);
    const struct shape *value = infer(&body, loop->value);
    if (!loop->key)
        return shape_sequence(arena, value);
    const struct shape *key = infer(&body, loop->key);
    site_doubt(site, key);
    site_expect(&body, loop->key->span, key, MAY_BE_STRING, STR("a key"));
    return shape_map(arena, loop->groups ? shape_sequence(arena, value) : value);
}

static const struct shape *infer_splat(const struct lint_site *site, const struct expr *expr)
{
    struct arena *arena = site->linter->arena;
    struct lint_site body =
        site_bind(*site, unwrapped_shape(arena, infer(site, expr->splat.source), false));

    return shape_sequence(arena, infer(&body, expr->splat.each));
}

static const struct shape *infer_template(const struct lint_site *site, const struct expr *expr)
{
    const struct expr *child;

    for (size_t i = 0; (child = expr_child(expr, i)); i++) {
        const struct shape *part = infer(site, child);

        site_doubt(site, part);
        if (!site->is_prose && expr->kind == EXPR_TEMPLATE)
            site_expect(site, child->span, part, MAY_BE_STRING, STR("a part of a template"));
    }
    return &shape_string;
}

static const struct shape *infer_index(const struct lint_site *site, const struct expr *expr)
{
    const struct shape *collection = infer(site, expr->index.collection);

    return index_shape(site, collection, infer(site, expr->index.key), expr->index.key->span);
}

static const struct shape *infer_by_kind(const struct lint_site *site, const struct expr *expr)
{
    switch (expr->kind) {
    case EXPR_LITERAL:
        return shape_of_literal(site->linter->arena, expr->literal, expr->span);
    case EXPR_NAME:
        return infer_name(site, &expr->name);
    case EXPR_ATTRIBUTE:
        return member_shape(site, infer(site, expr->attribute.object), expr->attribute.name,
                            ACCESS_STRICT);
    case EXPR_INDEX:
        return infer_index(site, expr);
    case EXPR_SPLAT:
        return infer_splat(site, expr);
    case EXPR_SPLAT_ITEM:
        return infer_name(site, &(struct expr_name){.depth = 1});
    case EXPR_CALL:
        return expr->call->symbol ? infer_own_call(site, expr) : call_shape(site, expr);
    case EXPR_UNARY:
    case EXPR_BINARY:
        return infer_operation(site, expr);
    case EXPR_CONDITIONAL:
        return infer_conditional(site, expr);
    case EXPR_TUPLE:
        return infer_tuple(site, expr);
    case EXPR_OBJECT:
        return infer_object(site, expr);
    case EXPR_FOR:
        return infer_for(site, expr->loop);
    case EXPR_GROUP:
        return infer(site, expr->inner);
    default:
        return infer_template(site, expr);
    }
}

static size_t weight_of(const struct shape *shape)
{
    size_t weight = shape->size;

    /* A candidate takes a fraction of the memory that a variant does. */
    for (size_t i = 0; i < shape->count; i++)
        weight += shape->items[i].selection.count / 16;
    return weight;
}

const struct shape *infer(const struct lint_site *site, const struct expr *expr)
{
    struct linter *linter = site->linter;

    if (!linter->gave_up &&
        (linter->steps > LIMIT_LINT_STEPS || linter->depth > LIMIT_LINT_DEPTH)) {
        diag_error(linter->diags, expr->span,
                   "following the names and calls that lead here is past the limit of %d steps "
                   "or %d levels",
                   LIMIT_LINT_STEPS, LIMIT_LINT_DEPTH);
        linter->gave_up = true;
    }
    if (linter->gave_up)
        return &shape_any;
    linter->depth++;
    const struct shape *shape = infer_by_kind(site, expr);
    linter->depth--;
    linter->steps += 1 + weight_of(shape);
    return shape_narrow(linter->arena, shape, site->premise);
}
