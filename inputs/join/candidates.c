#include "inputs/join/candidates.h"

#include "eval/equality.h"
#include "inputs/join/configuration.h"
#include "inputs/written/located_expr.h"

/* Keeps the work for one argument constant; past it, the rest is lost. */
enum { MOST_REFERENCES = 256 };

struct search {
    struct joins *joins;
    struct arena *arena;
    struct reference_candidates candidates;
    size_t references;
};

/* Where an expression stands, and what is known of the way to it. */
struct expr_context {
    const struct configured_module *module;
    const struct value *owner; /* the resource or call whose `each` it may read; may be NULL */
    const struct value *key;   /* of the owner's instance, where that is known */
    bool certain;
    bool selects; /* only a part of the expression's value is used */
};

static void search_expression(struct search *search, struct expr_context from,
                              const struct value *expression);

static void search_resource(struct search *search, struct expr_context from,
                            const struct configured_reference *reference)
{
    struct str address = dotted(search->arena, from.module->address, reference->address);
    struct instance_list found = joins_instances(search->joins, address);
    const struct value *resource = configured_resource(from.module, reference->address);

    search->candidates.lost |= !resource;
    if (!found.count)
        return;
    struct instance *instance = found.items[0];
    const struct value *expressions = configured_member(resource, "expressions");
    const struct value *copied =
        expressions && !attribute_identifies(instance->type, reference->attribute)
            ? value_member(expressions, reference->attribute)
            : NULL;

    from.certain &= found.count == 1 && !(from.selects && reference->attribute.len);
    LIST_PUSH(search->arena, &search->candidates.list,
              (struct reference_candidate){found.count == 1 ? instance->address : address, instance,
                                           reference->attribute, from.certain, copied});
    search_expression(search,
                      (struct expr_context){from.module, resource, instance->index, from.certain,
                                            reference->goes_on},
                      copied);
}

static void search_outputs(struct search *search, struct expr_context from,
                           const struct configured_reference *reference)
{
    const struct configured_module *child = configured_module(
        search->joins, dotted(search->arena, from.module->address, reference->address));

    if (!child ||
        (!reference->last.key.len && (configured_member(child->call, "count_expression") ||
                                      configured_member(child->call, "for_each_expression")))) {
        search->candidates.lost = true;
        return;
    }
    const struct value *outputs = configured_member(child->body, "outputs");
    struct expr_context inside = {.module = child,
                                  .certain = from.certain && reference->attribute.len,
                                  .selects = from.selects || reference->goes_on};

    if (reference->attribute.len)
        search_expression(search, inside, configured_output(child, reference->attribute));
    for (size_t i = 0; !reference->attribute.len && outputs && i < value_count(outputs); i++)
        search_expression(search, inside, configured_member(value_child(outputs, i), "expression"));
}

static void search_reference(struct search *search, struct expr_context from,
                             const struct configured_reference *reference)
{
    switch (reference->kind) {
    case REFERS_TO_RESOURCE:
        search_resource(search, from, reference);
        break;
    case REFERS_TO_MODULE:
        search_outputs(search, from, reference);
        break;
    case REFERS_TO_VARIABLE:
        from.selects |= reference->attribute.len || reference->last.key.len;
        search_expression(search,
                          (struct expr_context){from.module->parent, from.module->call, NULL,
                                                from.certain, from.selects},
                          configured_input(from.module, reference->last.name));
        break;
    case REFERS_TO_EACH_VALUE:
        search_expression(search, (struct expr_context){.module = from.module},
                          configured_member(from.owner, "for_each_expression"));
        break;
    case REFERS_TO_LOST:
        search->candidates.lost = true;
        break;
    case REFERS_TO_OWN_KEY:
    case REFERS_TO_CONSTANT:
        break;
    }
}

/* Whether `count.index` or `each.key` can be taken for the key of the resource's only instance. */
static bool picks_only_instance(struct search *search, struct expr_context from,
                                const struct configured_reference *reference)
{
    if (reference->kind != REFERS_TO_RESOURCE || reference->last.key.len || !from.key)
        return false;
    struct instance_list found = joins_instances(
        search->joins, dotted(search->arena, from.module->address, reference->address));

    return found.count == 1 && found.items[0]->index &&
           equal_in_content(search->arena, found.items[0]->index, from.key) == TRUTH_TRUE;
}

/* Any second reference could be a condition, which may choose null or a constant instead. */
static bool leaves_no_choice(struct search *search, struct expr_context from,
                             const struct configured_references *references)
{
    for (size_t i = 1; i < references->count; i++) {
        const struct configured_reference *first = &references->items[0];
        const struct configured_reference *other = &references->items[i];
        bool repeats = str_equal(other->address, first->address) &&
                       str_equal(other->attribute, first->attribute);

        if (!repeats &&
            !(other->kind == REFERS_TO_OWN_KEY && picks_only_instance(search, from, first)))
            return false;
    }
    return true;
}

static void search_expression(struct search *search, struct expr_context from,
                              const struct value *expression)
{
    struct configured_references references = {0};

    if (!from.module)
        return;
    if (search->references <= MOST_REFERENCES)
        configured_references(search->arena, expression, &references);
    search->references += references.count;
    search->candidates.lost |= search->references > MOST_REFERENCES;
    from.certain &= leaves_no_choice(search, from, &references);
    for (size_t i = 0; search->references <= MOST_REFERENCES && i < references.count; i++)
        search_reference(search, from, &references.items[i]);
}

/* Up to two. */
static size_t count_unknowns(const struct value *value)
{
    size_t count = value->kind == VALUE_UNKNOWN;

    for (size_t i = 0; count < 2 && !value_is_wholly_known(value) && i < value_count(value); i++)
        count += count_unknowns(value_child(value, i));
    return count;
}

/* Goes down the configuration and the planned value together. `names` is what is left of the path.
 */
static void search_path(struct search *search, struct expr_context from, const struct value *node,
                        const struct value *actual, struct str_list names)
{
    if (!actual || actual->kind == VALUE_NULL)
        return;
    if (!node) {
        /* Either the provider computes it, or a dynamic block makes it. */
        search->candidates.lost |= names.count || value_count(actual);
    } else if (value_is_sequence(node)) {
        search->candidates.lost |=
            !value_is_sequence(actual) || value_count(actual) != value_count(node);
        from.certain &= value_count(node) == 1 && !search->candidates.lost;
        for (size_t i = 0; i < value_count(node); i++)
            search_path(search, from, value_child(node, i),
                        value_count(node) == 1 && value_count(actual) ? value_child(actual, 0)
                                                                      : &value_unknown,
                        names);
    } else if (!names.count || (configured_is_expression(node) && value_count(node))) {
        search->candidates.is_set = true;
        from.certain &= !names.count || count_unknowns(actual) < 2;
        search_expression(search, from, node);
    } else {
        struct str name = names.items[0];

        search_path(search, from, value_member(node, name),
                    actual->kind == VALUE_UNKNOWN ? actual : value_member(actual, name),
                    (struct str_list){names.items + 1, names.count - 1, 0});
    }
}

static void add_names(struct arena *arena, const struct place *place, struct str_list *names)
{
    if (!place->parent)
        return;
    add_names(arena, place->parent, names);
    if (place->name.ptr)
        LIST_PUSH(arena, names, place->name);
}

/* Where every search for an instance's candidates begins. */
struct candidate_start {
    const struct configured_module *module;
    const struct value *resource;
    const struct value *expressions;
    const struct value *planned;
};

/* Rules ask about many attributes of one instance, and in a large plan each lookup waits for
 * memory. */
static const struct candidate_start *start_at(struct joins *joins, const struct place *root)
{
    struct instance *instance = root->instance;

    if (instance->candidate_start)
        return instance->candidate_start;
    struct candidate_start *start = NEW(joins->arena, struct candidate_start);
    start->module = configured_module(joins, instance->module);
    if (start->module)
        start->resource = configured_resource(start->module, address_within_module(instance));
    if (start->resource) {
        start->expressions = configured_member(start->resource, "expressions");
        start->planned = joins_value_at(joins, root);
    }
    return instance->candidate_start = start;
}

struct reference_candidates candidates_at(struct joins *joins, struct arena *arena,
                                          const struct place *place, struct str path)
{
    const struct place *root = place_root_of(place);
    const struct candidate_start *start = start_at(joins, root);
    struct search search = {joins, arena, .candidates.lost = !start->resource};
    struct expr_context from = {start->module, start->resource, root->instance->index,
                                .certain = true};
    struct str_list names = {0};

    add_names(arena, place, &names);
    while (path.len)
        LIST_PUSH(arena, &names, str_take(&path, '.'));
    if (!place->name.ptr) {
        const struct value *whole = joins_value_at(joins, place->parent);

        from.certain = whole && count_unknowns(whole) < 2;
    }
    if (start->resource)
        search_path(&search, from, start->expressions ? start->expressions : &value_empty_object,
                    start->planned, names);
    search.candidates.is_set |= search.candidates.lost;
    return search.candidates;
}

struct reference_candidates candidates_of_output(struct joins *joins, struct arena *arena,
                                                 struct str name)
{
    const struct configured_module *module = configured_module(joins, STR(""));
    const struct value *expression = module ? configured_output(module, name) : NULL;
    struct search search = {joins, arena, {.is_set = true, .lost = !expression}};

    search_expression(&search, (struct expr_context){module, .certain = true}, expression);
    return search.candidates;
}

static struct str type_settled_by(const struct reference_candidate *candidate)
{
    bool names_it = candidate->instance->mode == MODE_MANAGED &&
                    (!candidate->attribute.len ||
                     attribute_identifies(candidate->instance->type, candidate->attribute));

    return names_it ? candidate->instance->type : STR("");
}

static void add_candidate_keys(struct join_keys *join_keys,
                               const struct reference_candidate *candidate, bool certain)
{
    join_keys_add(
        join_keys,
        (struct join_key){.kind = JOIN_KEY_ADDRESS, .key = candidate->address, .certain = certain});
}

void candidates_add_unknown_keys(struct joins *joins, struct join_keys *join_keys,
                                 const struct reference_candidates *candidates)
{
    bool free = candidates->lost || (candidates->is_set && !candidates->list.count);

    for (size_t i = 0; i < candidates->list.count; i++) {
        const struct reference_candidate *candidate = &candidates->list.items[i];
        struct str settled = type_settled_by(candidate);

        add_candidate_keys(join_keys, candidate, candidate->certain);
        if (candidate->is_copy)
            continue;
        join_keys_by_borrowed_id(joins, join_keys, candidate->address, candidate->attribute);
        join_keys_add(join_keys, (struct join_key){JOIN_KEY_INGREDIENT,
                                                   address_without_own_key(candidate->instance),
                                                   false, settled});
        join_keys_add(join_keys,
                      (struct join_key){.kind = JOIN_KEY_ANY_UNKNOWN, .settled_type = settled});
        free |= candidate->instance->mode != MODE_MANAGED;
    }
    if (free)
        join_keys_add(join_keys, (struct join_key){.kind = JOIN_KEY_ANYTHING});
}

/* The known string that a lead to one instance reads; NULL for any other. */
static const struct value *text_read_by(const struct reference_candidate *candidate)
{
    const struct value *value =
        str_equal(candidate->address, candidate->instance->address)
            ? value_member(instance_part(candidate->instance, PART_AFTER), candidate->attribute)
            : NULL;

    return value && value->kind == VALUE_STRING ? value : NULL;
}

static bool names_one_of_type(struct joins *joins, const struct reference_candidate *candidate,
                              struct str text)
{
    struct type_group *group = table_get(&joins->group_by_type, candidate->instance->type);
    struct join_key name = {.kind = JOIN_KEY_TEXT, .key = text};

    return group && join_key_index_get(identities_of(joins, group), name).sure.count;
}

/* A local may have put the text together from names and ids. */
static void add_pieces_keys(struct join_keys *join_keys, struct str text, const char *separators)
{
    for (size_t start = 0, end = 0; start < text.len; start = ++end) {
        while (end < text.len && !strchr(separators, text.ptr[end]))
            end++;
        if (end > start && end - start < text.len)
            join_keys_add(join_keys, (struct join_key){.kind = JOIN_KEY_TEXT,
                                                       .key = str_slice(text, start, end)});
    }
}

void candidates_add_text_keys(struct joins *joins, struct join_keys *join_keys,
                              const struct reference_candidates *candidates, struct str text)
{
    struct str settled = STR("");
    bool is_copy = false;

    for (size_t i = 0; i < candidates->list.count; i++) {
        const struct reference_candidate *candidate = &candidates->list.items[i];
        const struct value *read = text_read_by(candidate);

        if (read && str_equal(read->string, text)) {
            is_copy = true;
            settled = candidate->certain && !settled.len ? type_settled_by(candidate) : settled;
            add_candidate_keys(join_keys, candidate, candidate->certain);
        }
    }
    for (size_t i = 0; !is_copy && i < candidates->list.count; i++) {
        const struct reference_candidate *candidate = &candidates->list.items[i];
        const struct value *read = text_read_by(candidate);
        enum containment holding = read ? text_containment(text, read->string) : HOLDS_NOT;

        if (holding == HOLDS_WHOLE ||
            (holding == HOLDS_NOT && !names_one_of_type(joins, candidate, text)))
            add_candidate_keys(join_keys, candidate, holding == HOLDS_WHOLE && candidate->certain);
    }
    join_keys_add_text(join_keys, text, true, settled);
    if (candidates->lost) {
        add_pieces_keys(join_keys, text, " \n\"',*()[]{}");
        add_pieces_keys(join_keys, text, " \n\"',*()[]{}:/.=@");
    }
}
