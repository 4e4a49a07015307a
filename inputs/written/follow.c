#include "inputs/written/follow.h"

#include "core/text.h"

/* One expression can be asked for ever more parts; past this many, it is read whole instead. */
enum { MOST_QUESTIONS = 64 };

enum step_kind {
    STEP_NAME,
    STEP_POSITION,
    STEP_ANY,   /* a key that is not constant */
    STEP_SPLAT, /* any item of a sequence; anything else stands for itself */
    STEP_KEYS,  /* only the keys, or the length */
    STEP_LOST,  /* a function stands here: the later steps lead into an unknown part */
};

/* The part of a value that is read. No steps is the whole. */
struct step {
    enum step_kind kind;
    struct str name;
    int64_t position;
    const struct step *next;
};

/* A name that a `for` binds; with no text, the item of a splat. */
struct bound_name {
    struct str text;
    const struct expr *collection;
    bool is_key;
    const struct bound_name *around_collection;
    const struct bound_name *outer;
};

struct question {
    struct located_expr at;
    const struct step *steps;
    const struct bound_name *names;
    struct str_list within;
    bool only_decides; /* it is read for a condition, an operator or an index */
};

struct follower {
    struct arena *arena;
    enum follow_depth reach;
    struct table seen;
    struct LIST(struct question) questions; /* a queue, as chains of locals can be very long */
    struct trail trail;
};

static const struct step only_keys = {.kind = STEP_KEYS};

static const struct step *before(struct follower *follower, struct step step,
                                 const struct step *next)
{
    step.next = next;
    return arena_copy(follower->arena, &step, sizeof step);
}

static bool selects(const struct step *step)
{
    return step && step->kind < STEP_KEYS;
}

/* The steps that are left within the item or member that they select. */
static const struct step *within_element(const struct step *step)
{
    return step && step->kind < STEP_KEYS ? step->next : step;
}

/* What tells one use of an expression from another in `seen`. */
static struct buffer key_for(struct follower *follower, char purpose, struct located_expr at)
{
    struct buffer key = {.arena = follower->arena};
    const void *const identity[] = {at.call, at.expr};

    buffer_add_char(&key, purpose);
    buffer_add(&key, (struct str){(const char *)identity, sizeof identity});
    return key;
}

static struct str key_within(struct buffer key, const struct str_list *within)
{
    for (size_t i = 0; within && i < within->count; i++) {
        buffer_add_char(&key, '(');
        buffer_add(&key, within->items[i]);
    }
    return buffer_text(&key);
}

static bool is_first(struct follower *follower, struct buffer key, const struct str_list *within)
{
    return table_add(&follower->seen, key_within(key, within));
}

static void ask(struct follower *follower, struct question question)
{
    struct buffer counter = key_for(follower, 'n', question.at);
    struct buffer key = key_for(follower, 'q', question.at);
    void **slot = table_slot(&follower->seen, buffer_text(&counter));

    if (!*slot) {
        *slot = NEW(follower->arena, size_t);
        if (question.at.expr == question.at.argument->value)
            LIST_PUSH(follower->arena, &follower->trail.arguments, question.at);
    }
    size_t *asked = *slot;
    if (*asked >= MOST_QUESTIONS)
        question = (struct question){.at = question.at, .names = question.names};
    buffer_add_char(&key, question.only_decides ? 'd' : 'c');
    for (const struct step *step = question.steps; step; step = step->next) {
        const int64_t numbers[] = {step->kind, step->position, (int64_t)step->name.len};

        buffer_add(&key, (struct str){(const char *)numbers, sizeof numbers});
        buffer_add(&key, step->name);
    }
    if (is_first(follower, key, &question.within)) {
        ++*asked;
        LIST_PUSH(follower->arena, &follower->questions, question);
    }
}

static void ask_argument(struct follower *follower, const struct question *from,
                         struct located_expr at, const struct step *steps)
{
    if (at.argument)
        ask(follower, (struct question){.at = at,
                                        .steps = steps,
                                        .within = from->within,
                                        .only_decides = from->only_decides});
}

/* `each` and the iterator of a `dynamic` have a key and a value, both from `for_each`. */
static void ask_repetition(struct follower *follower, const struct question *from,
                           const struct block *block)
{
    const struct step *steps = from->steps;
    const struct argument *for_each = body_argument(&block->body, STR("for_each"));

    if (steps && str_is(steps->name, "key"))
        steps = &only_keys;
    else if (steps && str_is(steps->name, "value"))
        steps = before(follower, (struct step){.kind = STEP_ANY}, steps->next);
    else
        steps = NULL;
    ask_argument(follower, from, located_expr_of(from->at.call, from->at.top, for_each), steps);
}

/* Whether the argument is in the block. `binder` becomes the `dynamic` that binds `name` for it. */
static bool find_iterator(const struct block *block, const struct argument *argument,
                          struct str name, const struct block **binder)
{
    bool inside = false;

    for (size_t i = 0; i < block->body.arguments.count; i++)
        if (&block->body.arguments.items[i] == argument)
            return true;
    for (size_t i = 0; !inside && i < block->body.blocks.count; i++)
        inside = find_iterator(block->body.blocks.items[i], argument, name, binder);
    if (inside && !*binder && str_is(block->type.text, "dynamic") &&
        str_equal(dynamic_iterator(block), name))
        *binder = block;
    return inside;
}

static void walk_bound_name(struct follower *follower, struct question question, struct str text)
{
    const struct bound_name *name = question.names;
    const struct block *dynamic = NULL;

    while (name && !str_equal(name->text, text))
        name = name->outer;
    if (name) {
        struct step item = {.kind = text.len ? STEP_ANY : STEP_SPLAT};

        question.at.expr = name->collection;
        question.names = name->around_collection;
        question.steps = name->is_key ? &only_keys : before(follower, item, question.steps);
        ask(follower, question);
    } else if (question.at.top &&
               find_iterator(question.at.top, question.at.argument, text, &dynamic) && dynamic) {
        ask_repetition(follower, &question, dynamic);
    }
}

/* The steps that are left once the address, and the key of an instance, have been read. */
static const struct step *after_address(const struct reference *reference, const struct step *steps)
{
    const struct declaration *target = reference->target;

    for (size_t i = 0; steps && i < reference->steps.count; i++)
        steps = steps->next;
    bool repeats = target && (target->count || target->for_each);
    bool is_block = target && (target->kind == DECLARES_RESOURCE || target->kind == DECLARES_CALL);
    if (selects(steps) && (repeats || (is_block && steps->kind != STEP_NAME)))
        return steps->next;
    return steps;
}

static struct str attribute_read(struct arena *arena, const struct step *steps)
{
    struct str path = STR("");

    for (; steps && !(steps->kind == STEP_LOST && path.len); steps = steps->next)
        if (steps->kind == STEP_NAME && text_is_identifier(steps->name))
            path = dotted(arena, path, steps->name);
    return path;
}

static void ask_outputs(struct follower *follower, const struct question *from,
                        const struct module_call *child, const struct step *steps)
{
    const struct module *module = child ? child->module : NULL;
    bool named = steps && steps->kind == STEP_NAME;

    if (!module || (steps && steps->kind == STEP_KEYS))
        return;
    for (size_t i = 0; i < module->declarations.count; i++) {
        const struct declaration *output = module->declarations.items[i];

        if (output->kind == DECLARES_OUTPUT && (!named || str_equal(output->name, steps->name)))
            ask_argument(follower, from,
                         located_expr_of(child, output->block,
                                         body_argument(&output->block->body, STR("value"))),
                         selects(steps) ? steps->next : NULL);
    }
}

static bool reads_only_keys(const struct step *steps)
{
    while (steps && steps->kind != STEP_KEYS)
        steps = steps->next;
    return steps;
}

/* A reference that is met again is copied if it is so in either place. */
static void add_mention(struct follower *follower, struct mention mention)
{
    struct buffer key = key_for(follower, 'r', (struct located_expr){.call = mention.at.call});

    buffer_format(&key, "%.*s %.*s", STR_ARG(mention.reference->address),
                  STR_ARG(mention.attribute));
    void **slot = table_slot(&follower->seen, key_within(key, &mention.within));
    if (!*slot) {
        *slot = arena_copy(follower->arena, &follower->trail.mentions.count, sizeof(size_t));
        LIST_PUSH(follower->arena, &follower->trail.mentions, mention);
    }
    follower->trail.mentions.items[*(size_t *)*slot].copied |= mention.copied;
}

static void walk_reference(struct follower *follower, struct question question,
                           const struct reference *reference)
{
    const struct module_call *call = question.at.call;
    const struct declaration *target = reference->target;
    const struct step *steps = after_address(reference, question.steps);

    add_mention(follower,
                (struct mention){question.at, reference, attribute_read(follower->arena, steps),
                                 question.within,
                                 .copied = !question.only_decides && !reads_only_keys(steps)});
    if (follower->reach == FOLLOW_WRITTEN)
        return;
    if (str_starts_with(reference->address, STR("each.")))
        ask_repetition(follower, &question, question.at.top);
    else if (target && target->kind == DECLARES_CALL && follower->reach == FOLLOW_ALL)
        ask_outputs(follower, &question, call->children[target->slot], steps);
    else if (target && (target->kind == DECLARES_LOCAL || follower->reach == FOLLOW_ALL))
        ask_argument(follower, &question, located_expr_defining(call, target), steps);
}

static void walk(struct follower *follower, struct question question, const struct expr *expr,
                 const struct step *steps);

static void walk_deciding(struct follower *follower, struct question question,
                          const struct expr *expr, const struct step *steps)
{
    question.only_decides = true;
    walk(follower, question, expr, steps);
}

static struct step step_for_key(const struct expr *key)
{
    struct step step = {.kind = STEP_NAME, .name = expr_literal_text(key)};

    key = expr_ungroup(key);
    if (key->kind == EXPR_LITERAL && key->literal->kind == VALUE_NUMBER &&
        number_to_int64(key->literal->number, &step.position))
        step.kind = STEP_POSITION;
    else if (!step.name.len)
        step.kind = STEP_ANY;
    return step;
}

/* Walks a member or an item of a collection, if the steps can lead to it. */
static void walk_element(struct follower *follower, struct question question,
                         const struct expr *element, struct step own, bool in_sequence)
{
    const struct step *step = question.steps;

    if (step && step->kind == STEP_SPLAT && !in_sequence)
        step = step->next;
    if (step && step->kind == STEP_KEYS)
        return;
    if (step && step->kind == own.kind && own.kind < STEP_ANY &&
        (step->position != own.position || !str_equal(step->name, own.name)))
        return;
    walk(follower, question, element, within_element(step));
}

static void walk_object(struct follower *follower, struct question question)
{
    const struct expr_pair_list *pairs = &question.at.expr->pairs;

    for (size_t i = 0; i < pairs->count; i++) {
        walk(follower, question, pairs->items[i].key, NULL);
        walk_element(follower, question, pairs->items[i].value, step_for_key(pairs->items[i].key),
                     false);
    }
}

static const struct bound_name *bind(struct follower *follower, const struct question *question,
                                     struct bound_name name)
{
    name.around_collection = question->names;
    return arena_copy(follower->arena, &name, sizeof name);
}

static void walk_for(struct follower *follower, struct question question)
{
    const struct expr_for *loop = question.at.expr->loop;
    struct bound_name name = {loop->key_name.text, loop->collection, true, NULL, question.names};

    walk_deciding(follower, question, loop->collection, &only_keys);
    if (name.text.len)
        name.outer = bind(follower, &question, name);
    name.text = loop->value_name.text;
    name.is_key = false;
    question.names = bind(follower, &question, name);
    if (loop->key)
        walk(follower, question, loop->key, NULL);
    if (loop->groups && selects(question.steps))
        question.steps =
            before(follower, (struct step){.kind = STEP_LOST}, within_element(question.steps));
    walk_element(follower, question, loop->value, (struct step){.kind = STEP_ANY}, !loop->key);
    if (loop->condition)
        walk_deciding(follower, question, loop->condition, NULL);
}

static void walk_splat(struct follower *follower, struct question question)
{
    const struct expr *splat = question.at.expr;

    if (question.steps && question.steps->kind == STEP_KEYS) {
        walk(follower, question, splat->splat.source, &only_keys);
        return;
    }
    question.names =
        bind(follower, &question,
             (struct bound_name){.collection = splat->splat.source, .outer = question.names});
    walk_element(follower, question, splat->splat.each, (struct step){.kind = STEP_ANY}, true);
}

static const struct step *steps_through(struct follower *follower, struct str function,
                                        const struct step *steps)
{
    static const char *const keeping_shape[] = {"coalesce", "merge", "nonsensitive", "sensitive",
                                                "tolist",   "tomap", "try"};

    if (str_is(function, "keys") || str_is(function, "length"))
        return &only_keys;
    for (size_t i = 0; i < COUNT_OF(keeping_shape); i++)
        if (str_is(function, keeping_shape[i]))
            return steps;
    if (!selects(steps))
        return steps && steps->kind == STEP_LOST ? steps : NULL;
    return before(follower, (struct step){.kind = STEP_LOST}, steps);
}

static void walk_call(struct follower *follower, struct question question)
{
    const struct expr_call *call = question.at.expr->call;
    const struct step *steps = steps_through(follower, call->name.text, question.steps);
    struct str_list *within = &question.within;

    if (is_first(follower, key_for(follower, 'c', question.at), NULL))
        LIST_PUSH(follower->arena, &follower->trail.calls, question.at);
    if (!str_list_has(within, call->name.text)) {
        struct str_list around = *within;

        *within = (struct str_list){0};
        for (size_t i = 0; i <= around.count; i++)
            LIST_PUSH(follower->arena, within,
                      i < around.count ? around.items[i] : call->name.text);
        LIST_SORT(within, str_compare_items);
    }
    for (size_t i = 0; i < call->arguments.count; i++)
        walk(follower, question, call->arguments.items[i], call->expands ? NULL : steps);
}

static void walk(struct follower *follower, struct question question, const struct expr *expr,
                 const struct step *steps)
{
    const struct expr *child;

    question.at.expr = expr = expr_ungroup(expr);
    question.steps = steps;
    switch (expr->kind) {
    case EXPR_NAME:
        if (expr->name.depth)
            walk_bound_name(follower, question, expr->name.text);
        else if (expr->name.symbol)
            walk_reference(follower, question, expr->name.symbol);
        break;
    case EXPR_SPLAT_ITEM:
        walk_bound_name(follower, question, STR(""));
        break;
    case EXPR_ATTRIBUTE:
        walk(follower, question, expr->attribute.object,
             before(follower, (struct step){.name = expr->attribute.name.text}, steps));
        break;
    case EXPR_INDEX:
        walk(follower, question, expr->index.collection,
             before(follower, step_for_key(expr->index.key), steps));
        walk_deciding(follower, question, expr->index.key, NULL);
        break;
    case EXPR_TUPLE:
        for (size_t i = 0; i < expr->items.count; i++)
            walk_element(follower, question, expr->items.items[i],
                         (struct step){.kind = STEP_POSITION, .position = (int64_t)i}, true);
        break;
    case EXPR_OBJECT:
        walk_object(follower, question);
        break;
    case EXPR_FOR:
        walk_for(follower, question);
        break;
    case EXPR_SPLAT:
        walk_splat(follower, question);
        break;
    case EXPR_CALL:
        walk_call(follower, question);
        break;
    case EXPR_CONDITIONAL:
        walk_deciding(follower, question, expr_child(expr, 0), NULL);
        for (size_t i = 1; (child = expr_child(expr, i)); i++)
            walk(follower, question, child, steps);
        break;
    default:
        question.only_decides |= expr->kind == EXPR_UNARY || expr->kind == EXPR_BINARY;
        for (size_t i = 0; (child = expr_child(expr, i)); i++)
            walk(follower, question, child, NULL);
    }
}

struct trail follow(struct arena *arena, const struct located_expr *starts, size_t count,
                    enum follow_depth reach)
{
    struct follower follower = {.arena = arena, .reach = reach, .seen = {.arena = arena}};

    for (size_t i = 0; i < count; i++)
        ask(&follower, (struct question){.at = starts[i]});
    for (size_t i = 0; i < follower.questions.count; i++) {
        struct question question = follower.questions.items[i];

        walk(&follower, question, question.at.expr, question.steps);
    }
    return follower.trail;
}
