#include "inputs/written/expression.h"

#include "inputs/record.h"
#include "inputs/secrets/secrets.h"
#include "inputs/source/constant.h"
#include "inputs/written/excerpt.h"
#include "inputs/written/written.h"

/* A condition that leads to a branch, and those around it. */
struct choice {
    struct located_expr condition;
    bool holds;
    const struct choice *outer;
};

struct expression {
    struct input *input;
    struct located_expr at;
    /* Of the argument that a rule started from: a branch keeps them where it lies in a local. */
    struct located_expr owner;
    struct str path;
    const struct choice *choices;
};

static const struct record_shape expression_shape;

static struct span span_of(const struct located_expr *at)
{
    /* In JSON syntax, what is inside a string has no place of its own in the file. */
    bool whole = at->expr == at->argument->value || at->expr->span.file != at->argument->span.file;

    return whole ? at->argument->span : at->expr->span;
}

static const struct value *new_expression(struct expression expression)
{
    struct arena *arena = expression.input->arena;

    return record_new(arena, &expression_shape, arena_copy(arena, &expression, sizeof expression),
                      span_of(&expression.at));
}

const struct value *expression_value(struct input *input, struct located_expr at, struct str path)
{
    return new_expression((struct expression){input, at, at, path, NULL});
}

static const struct value *part_of(const struct expression *whole, struct located_expr at)
{
    return new_expression((struct expression){whole->input, at, whole->owner, whole->path, NULL});
}

static const struct value *mention_value(struct arena *arena, const struct mention *mention)
{
    static const char *const modes[] = {"resource", "data", "ephemeral", "action"};
    const struct declaration *target = mention->reference->target;
    struct str address = mention->reference->address;
    struct str name = address;
    struct str kind = str_take(&name, '.');
    bool is_resource = target && target->kind == DECLARES_RESOURCE;
    struct str text = mention->attribute.len ? dotted(arena, address, mention->attribute) : address;
    const struct member members[] = {
        {STR("address"), value_string(arena, located_expr_address(arena, &mention->at))},
        {STR("attribute"), value_string(arena, mention->attribute)},
        {STR("copied"), value_bool(mention->copied)},
        {STR("kind"), value_string(arena, is_resource ? str_of(modes[target->mode]) : kind)},
        {STR("name"), value_string(arena, target ? target->name : name)},
        {STR("target"), value_string(arena, address_in_call(arena, mention->at.call, address))},
        {STR("text"), value_string(arena, text)},
        {STR("type"), is_resource ? value_string(arena, target->type) : &value_null},
        {STR("within"), value_strings(arena, &mention->within)},
    };

    return record_of(arena, members, COUNT_OF(members), mention->at.argument->span);
}

const struct value *trail_references(struct input *input, const struct trail *trail)
{
    struct value_list references = {0};

    for (size_t i = 0; i < trail->mentions.count; i++) {
        const struct reference *reference = trail->mentions.items[i].reference;
        /* What names nothing may be a part of a password. */
        bool is_stray =
            !reference->target && secrets_cover_span(input->secrets, reference->whole->span);

        LIST_PUSH(input->arena, &references,
                  value_mark(input->arena, mention_value(input->arena, &trail->mentions.items[i]),
                             is_stray ? MARK_HIDDEN : 0));
    }
    return value_tuple(input->arena, &references);
}

static const struct value *located_exprs_value(struct input *input,
                                               const struct located_expr_list *located_exprs)
{
    struct value_list values = {0};

    for (size_t i = 0; i < located_exprs->count; i++)
        LIST_PUSH(input->arena, &values,
                  expression_value(input, located_exprs->items[i],
                                   located_exprs->items[i].argument->name.text));
    return value_tuple(input->arena, &values);
}

/* A call of no function may be a part of a password. */
static unsigned marks_of_call(struct input *input, const struct expr *expr)
{
    return !expr->call->function && secrets_cover_span(input->secrets, expr->span) ? MARK_HIDDEN
                                                                                   : 0;
}

static const struct value *trail_functions(struct input *input, const struct trail *trail)
{
    struct arena *arena = input->arena;
    struct str_list names = {0};
    unsigned marks = 0;

    for (size_t i = 0; i < trail->calls.count; i++) {
        LIST_PUSH(arena, &names, trail->calls.items[i].expr->call->name.text);
        marks |= marks_of_call(input, trail->calls.items[i].expr);
    }
    str_list_sort_unique(&names);
    return value_mark(arena, value_strings(arena, &names), marks);
}

const struct value *trail_value(struct input *input, const struct trail *trail)
{
    const struct member members[] = {
        {STR("arguments"), located_exprs_value(input, &trail->arguments)},
        {STR("calls"), located_exprs_value(input, &trail->calls)},
        {STR("functions"), trail_functions(input, trail)},
        {STR("references"), trail_references(input, trail)},
    };

    return value_record(input->arena, members, COUNT_OF(members));
}

static struct trail trail_of(const struct expression *expression, enum follow_depth reach)
{
    return follow(expression->input->arena, &expression->at, 1, reach);
}

static const struct value *get_name(void *state)
{
    const struct expression *expression = state;

    return value_string(expression->input->arena, expression->owner.argument->name.text);
}

static const struct value *get_path(void *state)
{
    const struct expression *expression = state;

    return value_string(expression->input->arena, expression->path);
}

static const struct value *get_address(void *state)
{
    const struct expression *expression = state;
    struct arena *arena = expression->input->arena;

    return value_string(arena, located_expr_address(arena, &expression->owner));
}

static const struct value *get_location(void *state)
{
    const struct expression *expression = state;

    return record_location(expression->input->arena, span_of(&expression->at));
}

static const struct value *hide_secrets(void *context, const struct argument *argument,
                                        const struct expr *expr, const struct value *value)
{
    struct input *input = context;

    if (excerpt_hides(input, argument->span, expr))
        return value_mark(input->arena, value, MARK_HIDDEN);
    return secrets_guard(input->secrets, value);
}

/* With `assumed`, the inputs of modules are followed too. */
static const struct value *constant_value(struct input *input, const struct located_expr *located,
                                          struct table *values, const struct value *assumed)
{
    struct constant_scope scope = {assumed ? READS_MODULE_INPUTS : READS_LOCALS,
                                   input->session,
                                   values,
                                   .assumed = assumed,
                                   .context = input,
                                   .mark = hide_secrets};

    return hide_secrets(input, located->argument, located->expr,
                        constant_evaluate(&scope, located->call, located->expr));
}

static const struct value *get_value(void *state)
{
    const struct expression *expression = state;

    return constant_value(expression->input, &expression->at, &expression->input->constant_locals,
                          NULL);
}

static const struct value *get_text(void *state)
{
    const struct expression *expression = state;
    const struct located_expr *at = &expression->at;
    struct input *input = expression->input;
    struct str text = span_text(at->expr->span);
    bool may_have_comment = str_contains(text, STR("#")) || str_contains(text, STR("//")) ||
                            str_contains(text, STR("/*"));
    bool hidden = may_have_comment || secrets_within(input->secrets, text) ||
                  excerpt_hides(input, at->argument->span, at->expr);

    return value_mark(input->arena, value_string(input->arena, text), hidden ? MARK_HIDDEN : 0);
}

static const struct value *get_form(void *state)
{
    static const char *const forms[] = {
        [EXPR_LITERAL] = "literal",
        [EXPR_NAME] = "reference",
        [EXPR_ATTRIBUTE] = "reference",
        [EXPR_INDEX] = "reference",
        [EXPR_SPLAT] = "reference",
        [EXPR_SPLAT_ITEM] = "reference",
        [EXPR_CALL] = "call",
        [EXPR_UNARY] = "operation",
        [EXPR_BINARY] = "operation",
        [EXPR_CONDITIONAL] = "conditional",
        [EXPR_TUPLE] = "tuple",
        [EXPR_OBJECT] = "object",
        [EXPR_FOR] = "for",
        [EXPR_TEMPLATE] = "template",
        [EXPR_JOIN] = "template",
    };
    const struct expression *expression = state;

    return value_string(expression->input->arena,
                        str_of(forms[expr_ungroup(expression->at.expr)->kind]));
}

static const struct value *get_function(void *state)
{
    const struct expression *expression = state;
    const struct expr *expr = expr_ungroup(expression->at.expr);
    struct input *input = expression->input;

    if (expr->kind != EXPR_CALL)
        return NULL;
    return value_mark(input->arena, value_string(input->arena, expr->call->name.text),
                      marks_of_call(input, expr));
}

static const struct value *get_operands(void *state)
{
    const struct expression *expression = state;
    const struct expr *expr = expr_ungroup(expression->at.expr);
    struct located_expr part = expression->at;
    struct value_list operands = {0};

    for (size_t i = 0; (part.expr = expr_child(expr, i)); i++)
        LIST_PUSH(expression->input->arena, &operands, part_of(expression, part));
    return value_tuple(expression->input->arena, &operands);
}

static const struct value *get_references(void *state)
{
    struct trail trail = trail_of(state, FOLLOW_WRITTEN);

    return trail_references(((const struct expression *)state)->input, &trail);
}

static const struct value *get_functions(void *state)
{
    struct trail trail = trail_of(state, FOLLOW_WRITTEN);

    return trail_functions(((const struct expression *)state)->input, &trail);
}

static const struct value *get_calls(void *state)
{
    const struct expression *expression = state;
    struct trail trail = trail_of(expression, FOLLOW_WRITTEN);
    struct value_list calls = {0};

    for (size_t i = 0; i < trail.calls.count; i++)
        LIST_PUSH(expression->input->arena, &calls, part_of(expression, trail.calls.items[i]));
    return value_tuple(expression->input->arena, &calls);
}

static const struct value *get_followed(void *state)
{
    struct trail trail = trail_of(state, FOLLOW_ALL);

    return trail_value(((const struct expression *)state)->input, &trail);
}

static const struct value *get_conditions(void *state)
{
    const struct expression *expression = state;
    struct arena *arena = expression->input->arena;
    struct value_list conditions = {0};

    for (const struct choice *choice = expression->choices; choice; choice = choice->outer) {
        const struct member members[] = {{STR("holds"), value_bool(choice->holds)},
                                         {STR("test"), part_of(expression, choice->condition)}};

        LIST_PUSH(arena, &conditions, value_record(arena, members, COUNT_OF(members)));
    }
    return value_tuple(arena, &conditions);
}

static const struct record_field expression_fields[] = {
    {"name", get_name, false},           {"path", get_path, false},
    {"address", get_address, false},     {"location", get_location, false},
    {"value", get_value, false},         {"text", get_text, false},
    {"form", get_form, false},           {"references", get_references, false},
    {"functions", get_functions, false}, {"function", get_function, true},
    {"operands", get_operands, true},    {"calls", get_calls, true},
    {"followed", get_followed, true},    {"conditions", get_conditions, true},
};

static const struct record_shape expression_shape = {expression_fields,
                                                     COUNT_OF(expression_fields)};

/* What defines the local or the module input that is all of an expression. */
static struct located_expr definition_of(const struct located_expr *at, const struct expr *expr)
{
    const struct expr *root = expr->kind == EXPR_ATTRIBUTE ? expr->attribute.object : NULL;
    const struct reference *reference = root && root->kind == EXPR_NAME ? root->name.symbol : NULL;

    return located_expr_defining(at->call, reference ? reference->target : NULL);
}

static struct expression arm_of(struct expression whole, const struct expr *conditional, bool holds)
{
    struct choice choice = {whole.at, holds, whole.choices};

    choice.condition.expr = conditional->conditional.condition;
    whole.choices = arena_copy(whole.input->arena, &choice, sizeof choice);
    whole.at.expr = holds ? conditional->conditional.if_true : conditional->conditional.if_false;
    return whole;
}

const struct value *written_branches(const struct value *argument)
{
    const struct expression *whole = record_state(argument, &expression_shape);

    if (!whole)
        return NULL;
    struct arena *arena = whole->input->arena;
    struct LIST(struct expression) pending = {0};
    struct table opened = {.arena = arena};
    struct value_list branches = {0};

    LIST_PUSH(arena, &pending, *whole);
    while (pending.count) {
        struct expression next = pending.items[--pending.count];
        const struct expr *expr = expr_ungroup(next.at.expr);
        struct located_expr definition = definition_of(&next.at, expr);

        if (expr->kind == EXPR_CONDITIONAL) {
            LIST_PUSH(arena, &pending, arm_of(next, expr, false));
            LIST_PUSH(arena, &pending, arm_of(next, expr, true));
        } else if (!definition.argument) {
            LIST_PUSH(arena, &branches, new_expression(next));
        } else if (!*table_slot_of(&opened, definition.argument)) {
            *table_slot_of(&opened, definition.argument) = &opened;
            next.at = definition;
            LIST_PUSH(arena, &pending, next);
        }
    }
    return value_tuple(arena, &branches);
}

const struct value *written_assuming(struct arena *arena, const struct value *argument,
                                     const struct value *assumed)
{
    const struct expression *whole = record_state(argument, &expression_shape);

    return whole
               ? constant_value(whole->input, &whole->at, &(struct table){.arena = arena}, assumed)
               : NULL;
}
