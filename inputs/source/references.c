#include "inputs/source/references.h"

#include "eval/function.h"
#include "eval/hoist.h"
#include "inputs/secrets/secrets.h"
#include "inputs/source/interpreter/hiding.h"

/* The attributes, indexes and splats around an expression, innermost first. */
struct traversal {
    const struct expr *expr;
    const struct traversal *outer;
};

/* Takes the innermost step off, if it is of this kind; otherwise gives NULL. */
static const struct expr *take_step(const struct traversal **at, enum expr_kind kind)
{
    const struct traversal *step = *at;

    if (!step || step->expr->kind != kind)
        return NULL;
    *at = step->outer;
    return step->expr;
}

static size_t steps_in_address(struct str root)
{
    static const char *const prefixes[] = {"data", "ephemeral", "action", "resource"};

    for (size_t i = 0; i < COUNT_OF(prefixes); i++)
        if (str_is(root, prefixes[i]))
            return 2;
    return str_is(root, "self") || str_is(root, "caller") ? 0 : 1;
}

static struct str first_attribute(const struct expr *each)
{
    const struct expr *inner;

    while ((inner = expr_child(each, 0)) && inner->kind != EXPR_SPLAT_ITEM)
        each = inner;
    return each->kind == EXPR_ATTRIBUTE ? each->attribute.name.text : STR("");
}

static void read_selection(struct reference *reference, const struct traversal *at)
{
    const struct expr *step = take_step(&at, EXPR_SPLAT);

    if (step) {
        reference->splats = true;
        reference->attribute = first_attribute(step->splat.each);
        return;
    }
    step = take_step(&at, EXPR_INDEX);
    if (step)
        reference->key = step->index.key;
    step = take_step(&at, EXPR_ATTRIBUTE);
    if (step)
        reference->attribute = step->attribute.name.text;
}

static struct reference *new_reference(struct binder *binder, const struct expr *name,
                                       const struct traversal *around)
{
    struct arena *arena = binder->source->input->arena;
    struct reference *reference = NEW(arena, struct reference);
    const struct traversal *at = around;
    struct str root = name->name.text;
    size_t wanted = steps_in_address(root);

    reference->whole = name;
    for (; around; around = around->outer)
        reference->whole = around->expr;
    reference->address = root;
    while (reference->steps.count < wanted) {
        const struct expr *step = take_step(&at, EXPR_ATTRIBUTE);

        if (!step)
            return reference;
        LIST_PUSH(arena, &reference->steps, step->attribute.name.text);
    }
    if (wanted) {
        struct str rest = str_join(arena, &reference->steps, STR("."));

        reference->address =
            str_is(root, "resource") ? rest : str_format(arena, "%.*s.%s", STR_ARG(root), rest.ptr);
    }
    if (str_is(root, "caller") && binder->caller)
        reference->address = binder->caller->address;
    if (!str_is(root, "output") && !str_is(root, "provider"))
        reference->target = module_declaration(binder->module, reference->address);
    read_selection(reference, at);
    return reference;
}

struct str reference_output(const struct reference *reference)
{
    const struct declaration *call = reference->target;
    bool repeats = call->count || call->for_each;

    /* Without an index, the attribute of a call that repeats is the key of an instance. */
    if (repeats)
        return reference->key || (reference->splats && call->count) ? reference->attribute
                                                                    : STR("");
    return reference->key ? expr_literal_text(reference->key) : reference->attribute;
}

const struct value *reference_root(struct arena *arena, const struct reference *reference,
                                   const struct value *value)
{
    for (size_t i = reference->steps.count; i--;)
        value = value_record(arena, &(struct member){reference->steps.items[i], value}, 1);
    return value;
}

static void bind_name(struct binder *binder, struct expr *name, const struct traversal *around,
                      bool hidden)
{
    struct reference *reference = new_reference(binder, name, around);
    struct declaration *declaration = binder->declaration;

    reference->hidden = hidden;
    name->name.symbol = reference;
    bool names_itself = reference->target == declaration || str_is(reference->address, "self");
    if (declaration && !(binder->may_name_itself && names_itself))
        LIST_PUSH(binder->source->input->arena, &declaration->references, reference);
}

static void note_call(struct declaration *declaration, struct str name)
{
    if (str_starts_with(name, STR("core::")))
        name = str_slice(name, strlen("core::"), name.len);
    declaration->reads_files |= str_starts_with(name, STR("file")) || str_is(name, "templatefile");
    declaration->holds_secrets |= str_is(name, "sensitive");
}

static void walk(struct binder *binder, struct expr *expr, const struct traversal *around,
                 bool hidden);

static void walk_pairs(struct binder *binder, const struct expr *object, bool hidden)
{
    struct holder holder = holder_of_object(object);

    for (size_t i = 0; i < object->pairs.count; i++) {
        struct expr_pair pair = object->pairs.items[i];
        enum secrecy secrecy = secrecy_of_member(hidden ? SECRECY_DEEP : SECRECY_NONE, &holder,
                                                 expr_literal_text(pair.key));

        walk(binder, pair.key, NULL, false);
        walk(binder, pair.value, NULL, secrecy != SECRECY_NONE);
        if (secrecy == SECRECY_OWN)
            hide_literals(binder->source->input, pair.value);
    }
}

static void walk(struct binder *binder, struct expr *expr, const struct traversal *around,
                 bool hidden)
{
    struct traversal step = {expr, around};
    bool traverses =
        expr->kind == EXPR_ATTRIBUTE || expr->kind == EXPR_INDEX || expr->kind == EXPR_SPLAT;
    struct expr *child;

    if (binder->declaration) {
        binder->declaration->holds_secrets |= hidden;
        if (expr->kind == EXPR_CALL)
            note_call(binder->declaration, expr->call->name.text);
    }
    if (expr->kind == EXPR_CALL && str_is(expr->call->name.text, "sensitive") &&
        expr_child(expr, 0))
        secrets_add_span(binder->source->input->secrets, expr_child(expr, 0)->span);
    if (expr->kind == EXPR_NAME && !expr->name.depth)
        bind_name(binder, expr, around, hidden);
    else if (expr->kind == EXPR_LITERAL && hidden && expr->literal->kind == VALUE_STRING &&
             !text_is_identifier_of_resource(expr->literal->string))
        expr->literal = value_mark(binder->source->input->arena, expr->literal, MARK_HIDDEN);
    else if (expr->kind == EXPR_OBJECT)
        walk_pairs(binder, expr, hidden);
    else
        for (size_t i = 0; (child = expr_child(expr, i)); i++)
            walk(binder, child, traverses && i == 0 ? &step : NULL, hidden);
}

/* Two calls of `uuid()`, `timestamp()` or `bcrypt()` do not give one and the same unknown. */
static bool differs_by_instance(const struct expr *expr)
{
    if (expr->kind == EXPR_CALL)
        return !expr->call->arguments.count ||
               (expr->call->function && !strcmp(expr->call->function->name, "bcrypt"));
    if (expr->kind != EXPR_NAME || expr->name.depth)
        return false;
    struct str name = expr->name.text;

    return str_is(name, "count") || str_is(name, "each") || str_is(name, "self");
}

void bind_expr(struct binder *binder, struct expr *expr, const struct scope *scope, bool hidden)
{
    const struct declaration *declaration = binder->declaration;
    bool repeats = scope || (declaration && (declaration->count || declaration->for_each));

    resolve_terraform(expr, scope);
    hoist(&(struct hoisting){repeats, .only_costly = true, .varies = differs_by_instance}, expr);
    walk(binder, expr, NULL, hidden);
    if (hidden)
        hide_literals(binder->source->input, expr);
}

void expr_references(struct arena *arena, const struct expr *expr, struct reference_list *list)
{
    const struct expr *child;

    if (expr->kind == EXPR_NAME && expr->name.symbol)
        LIST_PUSH(arena, list, (const struct reference *)expr->name.symbol);
    for (size_t i = 0; (child = expr_child(expr, i)); i++)
        expr_references(arena, child, list);
}
