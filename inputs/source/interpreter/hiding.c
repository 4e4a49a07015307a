#include "inputs/source/interpreter/hiding.h"

#include <ctype.h>

#include "eval/partial/contents.h"
#include "inputs/secrets/secrets.h"

bool may_be_true(const struct expr *flag)
{
    return flag && !(flag->kind == EXPR_LITERAL && flag->literal->kind == VALUE_BOOL &&
                     !flag->literal->boolean);
}

static const struct value *literal_or_unknown(const struct expr *expr)
{
    expr = expr_ungroup(expr);
    return expr->kind == EXPR_LITERAL ? expr->literal : &value_unknown;
}

static void describe_block(struct holder *holder)
{
    const struct block *block = holder->subject;
    const struct name_list *labels = &block->labels;

    if (labels->count)
        holder_add_labels(holder, labels->count == 2 ? labels->items[0].text : STR(""),
                          labels->items[labels->count - 1].text);
    for (size_t i = 0; i < block->body.arguments.count; i++)
        holder_add_member(holder, block->body.arguments.items[i].name.text,
                          literal_or_unknown(block->body.arguments.items[i].value));
    for (size_t i = 0; i < block->body.blocks.count; i++)
        holder->holds_a_secret |= name_is_secret_like(block_kind(block->body.blocks.items[i]));
}

struct holder holder_of_block(const struct block *block)
{
    if (!block)
        return (struct holder){0};
    return (struct holder){
        .describe = describe_block, .subject = block, .is_nested = !block->labels.count};
}

static void describe_object(struct holder *holder)
{
    const struct expr_pair_list *pairs = &((const struct expr *)holder->subject)->pairs;

    for (size_t i = 0; i < pairs->count; i++)
        holder_add_member(holder, expr_literal_text(pairs->items[i].key),
                          literal_or_unknown(pairs->items[i].value));
}

struct holder holder_of_object(const struct expr *object)
{
    return (struct holder){.describe = describe_object, .subject = object, .is_nested = true};
}

static void add_literals(struct input *input, const struct expr *expr, enum secrecy secrecy)
{
    expr = expr_ungroup(expr);
    if (secrecy < SECRECY_ITEM)
        return;
    if (expr->kind == EXPR_LITERAL) {
        secrets_hide_scalar(input->secrets, expr->literal, secrecy);
    } else if (expr->kind == EXPR_CONDITIONAL) {
        add_literals(input, expr->conditional.if_true, secrecy);
        add_literals(input, expr->conditional.if_false, secrecy);
    } else if (expr->kind == EXPR_TUPLE) {
        for (size_t i = 0; i < expr->items.count; i++)
            add_literals(input, expr->items.items[i], secrecy_of_item(secrecy));
    } else if (expr->kind == EXPR_OBJECT) {
        struct holder holder = holder_of_object(expr);

        for (size_t i = 0; i < expr->pairs.count; i++)
            add_literals(
                input, expr->pairs.items[i].value,
                secrecy_of_member(secrecy, &holder, expr_literal_text(expr->pairs.items[i].key)));
    }
}

void hide_literals(struct input *input, const struct expr *expr)
{
    add_literals(input, expr, SECRECY_OWN);
    secrets_add_span(input->secrets, expr->span);
}

static bool could_be_block(const struct value *value)
{
    struct members members = value_members(value);

    for (size_t i = 0; i < members.count; i++)
        for (size_t at = 0; at < members.at[i].name.len; at++) {
            int letter = (unsigned char)members.at[i].name.ptr[at];

            if (!islower(letter) && !isdigit(letter) && letter != '_')
                return false;
        }
    return value->kind == VALUE_OBJECT;
}

struct presenter {
    struct arena *arena;
    struct secrets *secrets;
    size_t parts;
};

static struct value *present_part(struct presenter *job, const struct value *value,
                                  struct presentation how, enum secrecy secrecy);

static struct collection *present_items(struct presenter *job, const struct value *value,
                                        struct presentation how, enum secrecy secrecy)
{
    struct items given = value_items(value);
    const struct value **items = NEW_ARRAY(job->arena, const struct value *, given.count);
    const struct place *place = how.place;

    for (size_t i = 0; i < given.count; i++) {
        how.place = place ? place_item(job->arena, place, i) : NULL;
        items[i] = present_part(job, given.at[i], how, secrecy_of_item(secrecy));
    }
    return value_sequence(job->arena, value->kind, NULL, items, given.count)->collection;
}

static void present_members(struct presenter *job, struct value *copy, struct presentation how,
                            enum secrecy secrecy)
{
    struct members given = value_members(copy);
    struct member *members = NEW_ARRAY(job->arena, struct member, given.count);
    struct holder holder = holder_of_mapping(copy);
    bool names_matter = secrecy || secrets_names_may_hide(job->secrets, given);
    const struct place *place = how.place;

    for (size_t i = 0; i < given.count; i++) {
        struct str name = given.at[i].name;
        enum secrecy own = names_matter ? secrecy_of_member(secrecy, &holder, name) : SECRECY_NONE;

        how.place = place ? place_member(job->arena, place, name) : NULL;
        members[i] = (struct member){name, present_part(job, given.at[i].value, how, own)};
        if (secrets_within(job->secrets, name))
            copy->marks |= MARK_HIDDEN;
    }
    copy->collection =
        value_mapping(job->arena, copy->kind, NULL, members, given.count)->collection;
    if (how.open)
        copy->traits |= TRAIT_OPEN;
    if (how.may_be_blocks && could_be_block(copy))
        copy->traits |= TRAIT_LONE_BLOCK | TRAIT_MAYBE_MAP;
}

/* What looks like a secret may be spread over several pieces of a template. */
static bool pieces_may_hold_secret(struct arena *arena, struct items pieces)
{
    struct buffer text = {.arena = arena};

    for (size_t i = 0; i < pieces.count; i++)
        buffer_add(&text, pieces.at[i]->kind == VALUE_STRING ? pieces.at[i]->string : STR("x"));
    return text_may_hold_secret(buffer_text(&text));
}

/* A member of a partly known mapping is as secret as its name makes it, which may be unknown. */
static const struct value *present_pairs(struct presenter *job, const struct value *pairs,
                                         enum secrecy secrecy)
{
    struct arena *arena = job->arena;
    const struct value **presented = NEW_ARRAY(arena, const struct value *, value_count(pairs));
    struct member_list named = {0};

    for (size_t i = 0; i < value_count(pairs); i++) {
        const struct value *pair = value_child(pairs, i);

        if (pair_key(arena, pair)->kind == VALUE_STRING)
            LIST_PUSH(arena, &named,
                      (struct member){pair_key(arena, pair)->string, pair_value(arena, pair)});
    }
    struct holder holder = holder_of_mapping(value_object(arena, &named));
    for (size_t i = 0; i < value_count(pairs); i++) {
        const struct value *key = pair_key(arena, value_child(pairs, i));
        enum secrecy own = key->kind == VALUE_STRING
                               ? secrecy_of_member(secrecy, &holder, key->string)
                               : SECRECY_DEEP;

        presented[i] =
            contents_pair(arena, present_part(job, key, (struct presentation){0}, SECRECY_NONE),
                          present_part(job, pair_value(arena, value_child(pairs, i)),
                                       (struct presentation){0}, own));
    }
    return value_with_children(arena, pairs, VALUE_TUPLE, NULL, presented);
}

/* An alternative stands for the unknown itself, and is as secret as that. */
static const struct value *present_description(struct presenter *job, const struct value *part,
                                               enum secrecy secrecy, bool are_alternatives)
{
    if (!are_alternatives)
        return present_part(job, part, (struct presentation){0}, secrecy);
    const struct value **cases = NEW_ARRAY(job->arena, const struct value *, value_count(part));

    for (size_t i = 0; i < value_count(part); i++)
        cases[i] = present_part(job, value_child(part, i), (struct presentation){0}, secrecy);
    return value_with_children(job->arena, part, VALUE_TUPLE, NULL, cases);
}

/* What is known of an unknown keeps its own places, which tell where its parts come from. */
static void present_refinement(struct presenter *job, struct value *copy, enum secrecy secrecy)
{
    struct refinement known = value_refinement(copy);

    if (!known.weight.depth)
        return;
    for (size_t i = 0; i < REFINEMENT_PARTS; i++) {
        const struct value **part = &known.parts[i];

        if (*part && known.is_mapping &&
            (part == &known.certain_items || part == &known.possible_items))
            *part = present_pairs(job, *part, secrecy);
        else if (*part)
            *part = present_description(job, *part, secrecy, part == &known.alternatives);
    }
    if (known.pieces && pieces_may_hold_secret(job->arena, value_items(known.pieces)))
        known.pieces = value_mark(job->arena, known.pieces, MARK_HIDDEN);
    copy->refinement = arena_copy(job->arena, &known, sizeof known);
}

static struct value *present_part(struct presenter *job, const struct value *value,
                                  struct presentation how, enum secrecy secrecy)
{
    if (how.may_be_blocks && value->kind == VALUE_TUPLE && value_count(value) == 1 &&
        could_be_block(value_child(value, 0))) {
        struct value *block = present_part(job, value_child(value, 0), how, secrecy);

        block->marks |= value->marks;
        block->traits &= (uint8_t)~TRAIT_MAYBE_MAP;
        return block;
    }
    struct value *copy = value_copy(job->arena, value);

    job->parts++;
    if (how.place) {
        copy->place = how.place;
        copy->origins = NULL;
    }
    if (value->kind == VALUE_UNKNOWN)
        copy->traits =
            (uint8_t)(how.place ? copy->traits & ~TRAIT_GIVEN : copy->traits | TRAIT_GIVEN);
    if (value_is_sequence(value)) {
        copy->collection = present_items(job, value, how, secrecy);
    } else if (value_is_mapping(value)) {
        present_members(job, copy, how, secrecy);
    } else if (value->kind == VALUE_UNKNOWN) {
        present_refinement(job, copy, secrecy);
    } else if (secrets_hide_scalar(job->secrets, value, secrecy)) {
        copy->marks |= MARK_HIDDEN;
    }
    return copy;
}

const struct value *present(struct input *input, const struct value *value, struct presentation how)
{
    struct presenter job = {.arena = input->arena, .secrets = input->secrets};

    value = present_part(&job, value, how,
                         how.hidden     ? SECRECY_OWN
                         : how.is_login ? SECRECY_DEEP
                                        : SECRECY_NONE);
    input->session->steps += job.parts;
    return value;
}
