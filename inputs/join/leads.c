#include "inputs/join/leads.h"

#include "eval/equality.h"
#include "inputs/join/configuration.h"
#include "inputs/written/passage.h"

/* Keeps the work for one argument constant; past it, the rest is lost. */
enum { MOST_REFERENCES = 256 };

struct search {
    struct joins *joins;
    struct arena *arena;
    struct leads leads;
    size_t references;
};

/* Where an expression stands, and what is known of the way to it. */
struct standpoint {
    const struct configured_module *module;
    const struct value *owner; /* the resource or call whose `each` it may read; may be NULL */
    const struct value *key;   /* of the owner's instance, where that is known */
    bool certain;
    bool selects; /* only a part of the expression's value is used */
};

static void search_expression(struct search *search, struct standpoint from,
                              const struct value *expression);

static void search_resource(struct search *search, struct standpoint from,
                            const struct configured_reference *reference)
{
    struct str address = dotted(search->arena, from.module->address, reference->address);
    struct instance_list found = joins_instances(search->joins, address);
    const struct value *resource = configured_resource(from.module, reference->address);

    search->leads.lost |= !resource;
    if (!found.count)
        return;
    struct instance *instance = found.items[0];
    const struct value *expressions = configured_member(resource, "expressions");
    const struct value *copied =
        expressions && !attribute_identifies(instance->type, reference->attribute)
            ? value_member(expressions, reference->attribute)
            : NULL;

    from.certain &= found.count == 1 && !(from.selects && reference->attribute.len);
    LIST_PUSH(search->arena, &search->leads.list,
              (struct lead){found.count == 1 ? instance->address : address, instance,
                            reference->attribute, from.certain, copied});
    search_expression(search,
                      (struct standpoint){from.module, resource, instance->index, from.certain,
                                          reference->goes_on},
                      copied);
}

static void search_outputs(struct search *search, struct standpoint from,
                           const struct configured_reference *reference)
{
    const struct configured_module *child = configured_module(
        search->joins, dotted(search->arena, from.module->address, reference->address));

    if (!child ||
        (!reference->last.key.len && (configured_member(child->call, "count_expression") ||
                                      configured_member(child->call, "for_each_expression")))) {
        search->leads.lost = true;
        return;
    }
    const struct value *outputs = configured_member(child->body, "outputs");
    struct standpoint inside = {.module = child,
                                .certain = from.certain && reference->attribute.len,
                                .selects = from.selects || reference->goes_on};

    if (reference->attribute.len)
        search_expression(search, inside, configured_output(child, reference->attribute));
    for (size_t i = 0; !reference->attribute.len && outputs && i < value_count(outputs); i++)
        search_expression(search, inside, configured_member(value_child(outputs, i), "expression"));
}

static void search_reference(struct search *search, struct standpoint from,
                             const struct configured_reference *reference)
{
    switch (reference->subject) {
    case SUBJECT_RESOURCE:
        search_resource(search, from, reference);
        break;
    case SUBJECT_MODULE:
        search_outputs(search, from, reference);
        break;
    case SUBJECT_VARIABLE:
        from.selects |= reference->attribute.len || reference->last.key.len;
        search_expression(search,
                          (struct standpoint){from.module->parent, from.module->call, NULL,
                                              from.certain, from.selects},
                          configured_input(from.module, reference->last.name));
        break;
    case SUBJECT_EACH_VALUE:
        search_expression(search, (struct standpoint){.module = from.module},
                          configured_member(from.owner, "for_each_expression"));
        break;
    case SUBJECT_LOST:
        search->leads.lost = true;
        break;
    case SUBJECT_OWN_KEY:
    case SUBJECT_CONSTANT:
        break;
    }
}

/* Whether `count.index` or `each.key` can be taken for the key of the resource's only instance. */
static bool picks_only_instance(struct search *search, struct standpoint from,
                                const struct configured_reference *reference)
{
    if (reference->subject != SUBJECT_RESOURCE || reference->last.key.len || !from.key)
        return false;
    struct instance_list found = joins_instances(
        search->joins, dotted(search->arena, from.module->address, reference->address));

    return found.count == 1 && found.items[0]->index &&
           equal_in_content(search->arena, found.items[0]->index, from.key) == TRUTH_TRUE;
}

/* Any second reference could be a condition, which may choose null or a constant instead. */
static bool leaves_no_choice(struct search *search, struct standpoint from,
                             const struct configured_references *references)
{
    for (size_t i = 1; i < references->count; i++) {
        const struct configured_reference *first = &references->items[0];
        const struct configured_reference *other = &references->items[i];
        bool repeats = str_equal(other->address, first->address) &&
                       str_equal(other->attribute, first->attribute);

        if (!repeats &&
            !(other->subject == SUBJECT_OWN_KEY && picks_only_instance(search, from, first)))
            return false;
    }
    return true;
}

static void search_expression(struct search *search, struct standpoint from,
                              const struct value *expression)
{
    struct configured_references references = {0};

    if (!from.module)
        return;
    if (search->references <= MOST_REFERENCES)
        configured_references(search->arena, expression, &references);
    search->references += references.count;
    search->leads.lost |= search->references > MOST_REFERENCES;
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
static void search_path(struct search *search, struct standpoint from, const struct value *node,
                        const struct value *actual, struct str_list names)
{
    if (!actual || actual->kind == VALUE_NULL)
        return;
    if (!node) {
        /* Either the provider computes it, or a dynamic block makes it. */
        search->leads.lost |= names.count || value_count(actual);
    } else if (value_is_sequence(node)) {
        search->leads.lost |=
            !value_is_sequence(actual) || value_count(actual) != value_count(node);
        from.certain &= value_count(node) == 1 && !search->leads.lost;
        for (size_t i = 0; i < value_count(node); i++)
            search_path(search, from, value_child(node, i),
                        value_count(node) == 1 && value_count(actual) ? value_child(actual, 0)
                                                                      : &value_unknown,
                        names);
    } else if (!names.count || (configured_is_expression(node) && value_count(node))) {
        search->leads.is_set = true;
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

/* Where every search for an instance's leads begins. */
struct lead_start {
    const struct configured_module *module;
    const struct value *resource;
    const struct value *expressions;
    const struct value *planned;
};

/* Rules ask about many attributes of one instance, and in a large plan each lookup waits for
 * memory. */
static const struct lead_start *start_at(struct joins *joins, const struct place *root)
{
    struct instance *instance = root->instance;

    if (instance->lead_start)
        return instance->lead_start;
    struct lead_start *start = NEW(joins->arena, struct lead_start);
    start->module = configured_module(joins, instance->module);
    if (start->module)
        start->resource = configured_resource(start->module, address_within_module(instance));
    if (start->resource) {
        start->expressions = configured_member(start->resource, "expressions");
        start->planned = joins_value_at(joins, root);
    }
    return instance->lead_start = start;
}

struct leads leads_at(struct joins *joins, struct arena *arena, const struct place *place,
                      struct str path)
{
    const struct place *root = place_root_of(place);
    const struct lead_start *start = start_at(joins, root);
    struct search search = {joins, arena, .leads.lost = !start->resource};
    struct standpoint from = {start->module, start->resource, root->instance->index,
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
    search.leads.is_set |= search.leads.lost;
    return search.leads;
}

struct leads leads_of_output(struct joins *joins, struct arena *arena, struct str name)
{
    const struct configured_module *module = configured_module(joins, STR(""));
    const struct value *expression = module ? configured_output(module, name) : NULL;
    struct search search = {joins, arena, {.is_set = true, .lost = !expression}};

    search_expression(&search, (struct standpoint){module, .certain = true}, expression);
    return search.leads;
}

static struct str type_settled_by(const struct lead *lead)
{
    bool names_it =
        lead->instance->mode == MODE_MANAGED &&
        (!lead->attribute.len || attribute_identifies(lead->instance->type, lead->attribute));

    return names_it ? lead->instance->type : STR("");
}

static void claim_lead(struct claims *claims, const struct lead *lead, bool certain)
{
    claims_add(claims,
               (struct claim){.kind = CLAIM_ADDRESS, .key = lead->address, .certain = certain});
}

void leads_claim_unknown(struct joins *joins, struct claims *claims, const struct leads *leads)
{
    bool free = leads->lost || (leads->is_set && !leads->list.count);

    for (size_t i = 0; i < leads->list.count; i++) {
        const struct lead *lead = &leads->list.items[i];
        struct str settled = type_settled_by(lead);

        claim_lead(claims, lead, lead->certain);
        if (lead->is_copy)
            continue;
        claims_by_borrowed_id(joins, claims, lead->address, lead->attribute);
        claims_add(claims, (struct claim){CLAIM_INGREDIENT, address_without_own_key(lead->instance),
                                          false, settled});
        claims_add(claims, (struct claim){.kind = CLAIM_ANY_UNKNOWN, .settled_type = settled});
        free |= lead->instance->mode != MODE_MANAGED;
    }
    if (free)
        claims_add(claims, (struct claim){.kind = CLAIM_ANYTHING});
}

/* The known string that a lead to one instance reads; NULL for any other. */
static const struct value *text_read_by(const struct lead *lead)
{
    const struct value *value =
        str_equal(lead->address, lead->instance->address)
            ? value_member(instance_part(lead->instance, PART_AFTER), lead->attribute)
            : NULL;

    return value && value->kind == VALUE_STRING ? value : NULL;
}

static bool names_one_of_type(struct joins *joins, const struct lead *lead, struct str text)
{
    struct type_group *group = table_get(&joins->group_by_type, lead->instance->type);
    struct claim name = {.kind = CLAIM_TEXT, .key = text};

    return group && claim_index_get(identities_of(joins, group), name).sure.count;
}

/* A local may have put the text together from names and ids. */
static void claim_pieces(struct claims *claims, struct str text, const char *separators)
{
    for (size_t start = 0, end = 0; start < text.len; start = ++end) {
        while (end < text.len && !strchr(separators, text.ptr[end]))
            end++;
        if (end > start && end - start < text.len)
            claims_add(claims,
                       (struct claim){.kind = CLAIM_TEXT, .key = str_slice(text, start, end)});
    }
}

void leads_claim_text(struct joins *joins, struct claims *claims, const struct leads *leads,
                      struct str text)
{
    struct str settled = STR("");
    bool is_copy = false;

    for (size_t i = 0; i < leads->list.count; i++) {
        const struct lead *lead = &leads->list.items[i];
        const struct value *read = text_read_by(lead);

        if (read && str_equal(read->string, text)) {
            is_copy = true;
            settled = lead->certain && !settled.len ? type_settled_by(lead) : settled;
            claim_lead(claims, lead, lead->certain);
        }
    }
    for (size_t i = 0; !is_copy && i < leads->list.count; i++) {
        const struct lead *lead = &leads->list.items[i];
        const struct value *read = text_read_by(lead);
        enum holding holding = read ? text_holding(text, read->string) : HOLDS_NOT;

        if (holding == HOLDS_WHOLE ||
            (holding == HOLDS_NOT && !names_one_of_type(joins, lead, text)))
            claim_lead(claims, lead, holding == HOLDS_WHOLE && lead->certain);
    }
    claims_add_text(claims, text, true, settled);
    if (leads->lost) {
        claim_pieces(claims, text, " \n\"',*()[]{}");
        claim_pieces(claims, text, " \n\"',*()[]{}:/.=@");
    }
}
