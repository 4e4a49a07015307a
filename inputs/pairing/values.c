/* What source evaluates to, against the values that a plan would set.
 *
 * A provider may respell what it is given, keep a prior value that means the same, and add
 * defaults. So this looks for a contradiction, which none of that explains, and not for equality.
 */
#include <ctype.h>
#include <math.h>

#include "core/json/decode.h"
#include "eval/equality.h"
#include "inputs/address.h"
#include "inputs/pairing/difference.h"
#include "inputs/source/interpreter/block_frame.h"

enum { SHORTEST_DIGEST = 32 };

struct comparison {
    struct interpreter *interpreter;
    struct arena *arena;
    struct table expanded;        /* each expansion that was met, and its repetitions */
    const struct value *instance; /* the planned values that are being compared; or NULL */
    bool in_document;             /* within a JSON text, to and from which providers add and drop */
};

static bool contradicts(struct comparison *at, const struct value *planned,
                        const struct value *given);

/* Without case, spaces, and a dot or slash at the end. */
static struct str folded(struct arena *arena, struct str text)
{
    char *kept = arena_bytes(arena, text.len);
    size_t count = 0;

    for (size_t i = 0; i < text.len; i++)
        if (!isspace((unsigned char)text.ptr[i]))
            kept[count++] = (char)tolower((unsigned char)text.ptr[i]);
    return (struct str){kept, count - (count && strchr("./", kept[count - 1]))};
}

static bool is_digest(struct str text)
{
    for (size_t i = 0; i < text.len; i++)
        if (!isxdigit((unsigned char)text.ptr[i]))
            return false;
    return text.len >= SHORTEST_DIGEST;
}

/* The last names of a path, or one word for an address on the web. */
static bool abbreviates(struct str brief, struct str full)
{
    if (str_starts_with(full, STR("https://")) && !str_contains(brief, STR("/")))
        return true;
    return full.len > brief.len && str_ends_with(full, brief) &&
           full.ptr[full.len - brief.len - 1] == '/';
}

static bool texts_contradict(struct comparison *at, struct str planned, struct str given)
{
    struct number numbers[2];
    struct json_error error;

    if (str_equal(planned, given) || !planned.len || !given.len)
        return false;
    bool is_number[] = {number_parse(at->arena, planned, &numbers[0]),
                        number_parse(at->arena, given, &numbers[1])};
    /* A protocol, for one, has both a name and a number. The JSON may round a number. */
    if (is_number[0] || is_number[1])
        return is_number[0] && is_number[1] &&
               islessgreater(number_to_double(numbers[0]), number_to_double(numbers[1]));
    if (str_equal(folded(at->arena, planned), folded(at->arena, given)) ||
        (is_digest(planned) && !is_digest(given)) || abbreviates(planned, given) ||
        abbreviates(given, planned))
        return false;

    const struct value *documents[] = {json_decode(at->arena, planned, &error),
                                       json_decode(at->arena, given, &error)};
    if (!documents[0] || !documents[1] || !value_is_collection(documents[0]))
        return true;
    struct comparison within = {at->interpreter, at->arena, .in_document = true};
    return contradicts(&within, documents[0], documents[1]);
}

static bool is_among(const struct comparison *at, const struct value *list,
                     const struct value *item)
{
    return !value_is_collection(item) &&
           sequence_contains(at->interpreter->arena, list, item) == TRUTH_TRUE;
}

/* A provider may add another argument to a list, as a certificate's name to its other names. */
static bool is_other_argument(const struct comparison *at, const struct value *item)
{
    for (size_t i = 0; at->instance && item->kind == VALUE_STRING && i < value_count(at->instance);
         i++) {
        const struct value *other = value_child(at->instance, i);

        if (other->kind == VALUE_STRING && str_equal(other->string, item->string))
            return true;
    }
    return false;
}

/* Whether an item of either list contradicts every item of the other. A provider may keep a list as
 * a set, so order tells nothing. Each search goes on from the last match. */
static bool items_contradict(struct comparison *at, const struct value *planned,
                             const struct value *given)
{
    struct items theirs = value_items(planned);
    struct items ours = value_items(given);
    bool *matched = NEW_ARRAY(at->arena, bool, theirs.count);

    for (size_t i = 0, next = 0; i < ours.count; i++) {
        bool found = is_among(at, planned, ours.at[i]);

        for (size_t tried = 0; !found && tried < theirs.count; tried++, next++) {
            found = !contradicts(at, theirs.at[next % theirs.count], ours.at[i]);
            matched[next % theirs.count] |= found;
        }
        if (!found)
            return true;
    }
    for (size_t i = 0, next = 0; i < theirs.count; i++) {
        bool found =
            matched[i] || is_among(at, given, theirs.at[i]) || is_other_argument(at, theirs.at[i]);

        for (size_t tried = 0; !found && tried < ours.count; tried++, next++)
            found = !contradicts(at, theirs.at[i], ours.at[next % ours.count]);
        if (!found)
            return true;
    }
    return false;
}

static bool members_contradict(struct comparison *at, const struct value *planned,
                               const struct value *given)
{
    struct members members = value_members(given);

    for (size_t i = 0; i < members.count; i++) {
        const struct value *ours = members.at[i].value;
        const struct value *theirs = value_member(planned, members.at[i].name);

        if (theirs ? contradicts(at, theirs, ours)
                   : !at->in_document && ours->kind == VALUE_STRING && ours->string.len)
            return true;
    }
    return false;
}

static bool tells_nothing(const struct value *value)
{
    return value->kind == VALUE_UNKNOWN || value->kind == VALUE_NULL ||
           (value_is_collection(value) && !value_count(value));
}

static bool contradicts(struct comparison *at, const struct value *planned,
                        const struct value *given)
{
    if (tells_nothing(planned) || tells_nothing(given) ||
        !interpreter_spend(at->interpreter, (struct span){0}, 1))
        return false;
    if (value_is_sequence(planned) && value_is_sequence(given))
        return items_contradict(at, planned, given);
    /* One block, or one item of a document, may stand with or without a list around it. */
    if (value_is_sequence(planned))
        return value_count(planned) > 1 || contradicts(at, value_child(planned, 0), given);
    if (value_is_sequence(given))
        return value_count(given) > 1 || contradicts(at, planned, value_child(given, 0));
    if (value_is_mapping(planned) || value_is_mapping(given))
        return value_is_mapping(planned) && members_contradict(at, planned, given);
    return texts_contradict(at, scalar_spelling(at->arena, planned),
                            scalar_spelling(at->arena, given));
}

/* Whether `count` and `for_each` can make it, and the instances of the modules around it. */
static bool is_made(struct comparison *at, const struct repetition *repetition)
{
    for (; repetition; repetition = repetition->module->state->caller) {
        const struct expansion *expansion = expand(repetition->module, repetition->declaration);

        for (size_t i = 0; i < expansion->all.count && !*table_slot_of(&at->expanded, expansion);
             i++)
            *table_slot_of(&at->expanded, expansion->all.items[i]) = at;
        *table_slot_of(&at->expanded, expansion) = at;
        if (!expansion->doubt && !*table_slot_of(&at->expanded, repetition))
            return false;
    }
    return true;
}

static bool ignores_changes(const struct declaration *resource)
{
    const struct block *lifecycle = body_block(&resource->block->body, STR("lifecycle"));

    return lifecycle && body_expr(&lifecycle->body, "ignore_changes");
}

/* Whether the planned value comes from source, and not from the object as it was before. */
static bool is_set_anew(struct comparison *at, struct instance *change,
                        const struct shape_member *member, const struct value *planned)
{
    const struct value *before = value_member(instance_part(change, PART_BEFORE), member->name);

    return !before || (member->argument &&
                       equal_in_content(at->interpreter->arena, before, planned) == TRUTH_FALSE);
}

/* Gives the name of an argument or a block. A literal was compared with `configuration`. */
static struct str change_difference(struct comparison *at, struct instance *change,
                                    struct repetition *repetition)
{
    const struct block_shape *shape = repetition->declaration->shape;

    if (change->steps != STEPS_CREATE && ignores_changes(repetition->declaration))
        return STR("");
    for (size_t i = 0; i < shape->count; i++) {
        const struct shape_member *member = &shape->items[i];

        if (member->argument && member->argument->value->kind == EXPR_LITERAL)
            continue;
        at->instance = instance_part(change, PART_AFTER);
        const struct value *planned = value_member(at->instance, member->name);
        if (planned && !tells_nothing(planned) && is_set_anew(at, change, member, planned) &&
            contradicts(at, planned,
                        frame_given(object_frame(repetition_object(repetition)), member)))
            return member->name;
    }
    return STR("");
}

static struct str changes_difference(struct comparison *at)
{
    const struct instance_list *changes = input_view(at->interpreter->input, VIEW_CHANGES);
    struct arena *kept = at->interpreter->arena;

    for (size_t i = 0; i < changes->count && !at->interpreter->stopped; i++) {
        struct instance *change = changes->items[i];

        /* A move alone may be of what `-target` left out, and a deferred key is not known. */
        if (!instance_remains(change) || change->steps == STEPS_NO_OP || change->mode > MODE_DATA ||
            str_contains(change->address, STR("[*]")))
            continue;
        struct repetition *repetition = repetition_of(at->interpreter, change);
        if (!repetition)
            return str_format(kept, "it does not declare %.*s",
                              STR_ARG(address_without_keys(kept, change->address)));
        if (!is_made(at, repetition))
            return str_format(kept, "it makes other instances of %.*s than the plan has",
                              STR_ARG(address_without_keys(kept, change->address)));
        struct str name = change_difference(at, change, repetition);
        if (name.len)
            return str_format(kept, "it gives %.*s of %.*s another value than the plan has",
                              STR_ARG(name), STR_ARG(address_without_keys(kept, change->address)));
        arena_reset(at->arena);
    }
    return STR("");
}

static struct str outputs_difference(struct comparison *at)
{
    struct module_instance *root = at->interpreter->root;
    const struct value *changes =
        value_member(input_fact(at->interpreter->input, FACT_PLAN), STR("output_changes"));

    at->instance = NULL;
    for (size_t i = 0; i < value_count(changes); i++) {
        const struct value *change = value_child(changes, i);
        const struct value *planned = value_member(change, STR("after"));
        const struct declaration *output =
            table_get(&root->call->module->outputs, value_member_text(change, STR("name")));

        if (output && !tells_nothing(planned) &&
            contradicts(at, planned, declared_value(root, output)))
            return str_format(at->interpreter->arena,
                              "it gives %.*s another value than the plan has",
                              STR_ARG(output->address));
    }
    return STR("");
}

struct str values_difference(struct source *source)
{
    struct arena *kept = source->input->arena;
    struct comparison at = {source->interpreter, arena_sibling(kept), {.arena = kept}};
    struct str difference = changes_difference(&at);

    if (!difference.len)
        difference = outputs_difference(&at);
    arena_free(at.arena);
    return difference;
}
