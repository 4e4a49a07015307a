/* Expressions that put a value together from parts: tuples, objects and templates. */
#include "core/limits.h"
#include "core/text.h"
#include "eval/forms.h"
#include "eval/partial/cases.h"
#include "eval/partial/contents.h"
#include "eval/partial/pieces.h"

static bool evaluate_all(struct evaluator *evaluator, const struct expr_list *exprs,
                         const struct binding *bindings, struct items *values)
{
    const struct value **at = NEW_ARRAY(evaluator->arena, const struct value *, exprs->count);

    *values = (struct items){at, exprs->count};
    for (size_t i = 0; i < exprs->count; i++) {
        at[i] = evaluate(evaluator, exprs->items[i], bindings);
        if (!at[i])
            return false;
    }
    return true;
}

const struct value *evaluate_tuple(struct evaluator *evaluator, const struct expr *expr,
                                   const struct binding *bindings)
{
    struct items items;

    if (!evaluate_all(evaluator, &expr->items, bindings, &items))
        return NULL;
    return value_sequence(evaluator->arena, VALUE_TUPLE, NULL, items.at, items.count);
}

/* Terraform refuses `a.b` as a key, which could mean a reference or a name with a dot in it. */
static bool is_ambiguous_key(const struct expr *key)
{
    while (key->kind == EXPR_ATTRIBUTE ||
           (key->kind == EXPR_INDEX && key->index.key->kind == EXPR_LITERAL))
        key = expr_child(key, 0);
    return key->kind == EXPR_NAME;
}

const struct value *evaluate_object(struct evaluator *evaluator, const struct expr *expr,
                                    const struct binding *bindings)
{
    struct arena *arena = evaluator->arena;
    struct member *members = NEW_ARRAY(arena, struct member, expr->pairs.count);
    struct origin_set from = {.arena = arena};
    const struct value **keys = NEW_ARRAY(arena, const struct value *, expr->pairs.count);
    bool keys_known = true;
    unsigned marks = 0;

    for (size_t i = 0; i < expr->pairs.count; i++) {
        const struct expr_pair *pair = &expr->pairs.items[i];

        if (evaluator->dialect == DIALECT_TERRAFORM && is_ambiguous_key(pair->key))
            return evaluator_fail(evaluator, pair->key->span,
                                  "a key that is a reference needs parentheses around it");
        const struct value *key = operand_as(evaluator, evaluate(evaluator, pair->key, bindings),
                                             &type_string, pair->key, "a key");
        members[i].value = key ? evaluate(evaluator, pair->value, bindings) : NULL;
        if (!members[i].value)
            return NULL;
        marks |= key->marks;
        keys[i] = key;
        if (key->kind == VALUE_STRING) {
            members[i].name = key->string;
        } else {
            keys_known = false;
            origin_set_add(&from, key, true);
        }
    }
    if (keys_known)
        return value_mark(
            arena, value_mapping(arena, VALUE_OBJECT, NULL, members, expr->pairs.count), marks);
    struct contents pairs = {arena};
    for (size_t i = 0; i < expr->pairs.count; i++) {
        origin_set_add(&from, members[i].value, false);
        contents_add(&pairs, contents_pair(arena, keys[i], members[i].value), TRUTH_TRUE);
    }
    return partial_improve(evaluator,
                           value_mark(arena, origin_set_apply(&from, &value_unknown), marks),
                           contents_mapping(evaluator, &pairs, false));
}

static bool is_name_at(const struct value *part, bool at_end)
{
    return part->kind == VALUE_STRING &&
           text_continues_name(part->string, at_end ? part->string.len - 1 : 0);
}

const struct value *note_longer_names(struct evaluator *evaluator, const struct value *text,
                                      struct items parts)
{
    struct origin_set from = {.arena = evaluator->arena};

    if (text->kind != VALUE_UNKNOWN || !parts.count || evaluator->dialect != DIALECT_TERRAFORM)
        return text;
    for (size_t i = 0; i < parts.count; i++) {
        from.in_longer_name = (i && is_name_at(parts.at[i - 1], true)) ||
                              (i + 1 < parts.count && is_name_at(parts.at[i + 1], false));
        origin_set_add(&from, parts.at[i], true);
    }
    return origin_set_apply(&from, text);
}

static const struct value *concatenate(struct evaluator *evaluator, const struct expr *expr,
                                       struct items parts)
{
    struct buffer out = {.arena = evaluator->arena};
    bool known = true;
    size_t size = 0;

    for (size_t i = 0; i < parts.count; i++)
        size += parts.at[i]->kind == VALUE_STRING ? parts.at[i]->string.len : 0;
    if (size > LIMIT_VALUE_BYTES)
        return refuse_oversized(evaluator, expr->span);
    buffer_reserve(&out, size);
    for (size_t i = 0; i < parts.count; i++) {
        const struct value *part = parts.at[i];

        if (part->kind != VALUE_STRING && part->kind != VALUE_UNKNOWN)
            part = operand_as(evaluator, part, &type_string,
                              expr->kind == EXPR_TEMPLATE ? expr->items.items[i] : expr,
                              "a value in a template");
        if (!part)
            return NULL;
        known = known && part->kind == VALUE_STRING;
        /* Past the limit the text stops growing, and the caller refuses it for its size. */
        if (known && out.len <= LIMIT_VALUE_BYTES)
            buffer_add(&out, part->string);
    }
    if (!evaluator_spend(evaluator, expr->span, out.len / BYTES_PER_STEP))
        return NULL;
    const struct value *result =
        known ? value_string(out.arena, text_normalize(out.arena, buffer_text(&out)))
              : pieces_template(out.arena, parts);
    return note_longer_names(evaluator, evaluator_derive(evaluator, result, parts), parts);
}

const struct value *evaluate_template(struct evaluator *evaluator, const struct expr *expr,
                                      const struct binding *bindings)
{
    struct items parts;

    return evaluate_all(evaluator, &expr->items, bindings, &parts)
               ? concatenate(evaluator, expr, parts)
               : NULL;
}

static const struct value *join_case(struct evaluator *evaluator, struct items operands,
                                     const void *expr)
{
    const struct value *parts = operands.at[0];
    const struct value *joined =
        value_is_sequence(parts) ? concatenate(evaluator, expr, value_items(parts)) : NULL;

    return joined ? value_inherit(evaluator->arena, joined, parts) : NULL;
}

const struct value *evaluate_join(struct evaluator *evaluator, const struct expr *expr,
                                  const struct binding *bindings)
{
    const struct value *parts = evaluate(evaluator, expr->inner, bindings);

    if (!parts)
        return NULL;
    if (parts->kind != VALUE_UNKNOWN)
        return join_case(evaluator, OPERANDS(parts), expr);
    return partial_improve(evaluator,
                           evaluator_derive(evaluator,
                                            unknown_not_null(evaluator->arena, &type_string),
                                            OPERANDS(parts)),
                           partial_by_cases(evaluator, OPERANDS(parts), join_case, expr));
}
