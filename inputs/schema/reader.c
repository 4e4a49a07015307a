#include "inputs/schema/reader.h"

#include "core/path.h"
#include "core/version.h"

/* More terms of constraints on one provider are not worth weighing. */
enum { MOST_TERMS = 200 };

/* What the input says of a provider. */
struct usage {
    struct str version;
    struct version_constraint constraint;
    struct table constraints; /* their texts, which every module may repeat */
};

/* A schema at hand, as this input sees it. */
struct candidate {
    const struct schema_provider *provider;
    enum schema_fit fit;
    struct schema_decoder *decoder; /* NULL until `fit` is worked out */
    struct table roots[MODE_ACTION + 1];
};

struct remembered_choice {
    struct str provider;
    struct schema_choice choice;
    bool is_made;
};

struct schema_reader {
    struct arena *arena;
    struct diags *diags;
    struct LIST(struct candidate *) candidates;
    struct table usages; /* by the provider's address without its registry */

    /* Caches. */
    struct table choices[MODE_ACTION + 1]; /* by type: the last one made */
    struct table lists;                    /* by head */
};

static void forget_choices(struct schema_reader *reader)
{
    for (size_t i = 0; i < COUNT_OF(reader->choices); i++)
        reader->choices[i] = (struct table){.arena = reader->arena};
    reader->lists = (struct table){.arena = reader->arena};
}

static void add_candidate(struct schema_reader *reader, const struct schema_provider *provider)
{
    struct candidate *candidate = NEW(reader->arena, struct candidate);

    candidate->provider = provider;
    LIST_PUSH(reader->arena, &reader->candidates, candidate);
}

static void add_candidates(struct schema_reader *reader, const struct schema *schema)
{
    for (size_t i = 0; schema && i < schema->providers.count; i++)
        add_candidate(reader, schema->providers.items[i]);
    forget_choices(reader);
}

struct schema_reader *schema_reader_new(struct arena *arena, const struct schema *loaded,
                                        struct diags *diags)
{
    struct schema_reader *reader = NEW(arena, struct schema_reader);

    *reader = (struct schema_reader){arena, diags, .usages = {.arena = arena}};
    for (const struct schema_provider *each = builtin_schemas; each->address.len; each++)
        add_candidate(reader, each);
    add_candidates(reader, loaded);
    return reader;
}

bool schema_reader_add(struct schema_reader *reader, struct file file, enum schema_origin origin)
{
    struct schema found = {0};

    if (!schema_add_file(reader->arena, &found, file, origin, reader->diags))
        return false;
    add_candidates(reader, &found);
    return true;
}

static struct usage *usage_of(struct schema_reader *reader, struct str provider)
{
    str_take(&provider, '/');
    return table_ensure(&reader->usages, provider, sizeof(struct usage));
}

static void reconsider(struct schema_reader *reader, struct str provider)
{
    for (size_t i = 0; i < reader->candidates.count; i++)
        if (schema_same_provider(reader->candidates.items[i]->provider->address, provider))
            reader->candidates.items[i]->decoder = NULL;
    forget_choices(reader);
}

void schema_reader_lock(struct schema_reader *reader, struct str provider, struct str version)
{
    struct usage *usage = usage_of(reader, provider);

    if (!str_equal(usage->version, version))
        reconsider(reader, provider);
    usage->version = version;
}

void schema_reader_require(struct schema_reader *reader, struct str provider, struct str constraint)
{
    struct usage *usage = usage_of(reader, provider);

    usage->constraints.arena = reader->arena;
    if (usage->version.len || !table_add(&usage->constraints, constraint))
        return;
    if (!version_parse_constraint(reader->arena, constraint, &usage->constraint) ||
        usage->constraint.count > MOST_TERMS)
        usage->constraint.count = 0;
    reconsider(reader, provider);
}

/* Before 1.0 any release may drop a name. */
static bool covers(const struct version *described, const struct version *used)
{
    return described->parts[VERSION_MAJOR] == used->parts[VERSION_MAJOR] &&
           used->parts[VERSION_MAJOR] && version_compare(used, described) <= 0;
}

static enum schema_fit work_out_fit(const struct schema_provider *provider,
                                    const struct usage *usage, bool *wants_previous)
{
    struct version current;
    struct version previous;
    struct version used;
    bool has_previous = version_parse(provider->previous_version, &previous);

    if (!version_parse(provider->version, &current))
        return provider->origin == SCHEMA_BUILT_IN ? FIT_OTHER : FIT_EXACT;
    bool is_locked = version_parse(usage->version, &used);
    if (!is_locked && version_admits(&usage->constraint, &current))
        return provider->origin == SCHEMA_GIVEN ? FIT_EXACT : FIT_ASSUMED;
    if (!is_locked && !version_lowest(&usage->constraint, &used))
        return FIT_OTHER;
    *wants_previous = has_previous && used.parts[VERSION_MAJOR] < current.parts[VERSION_MAJOR];
    if (!is_locked)
        return covers(&current, &used) ? FIT_ASSUMED : FIT_OTHER;
    if (!version_compare(&used, &current))
        return FIT_EXACT;
    return covers(*wants_previous ? &previous : &current, &used) ? FIT_COVERS : FIT_OTHER;
}

static struct candidate *assessed(struct schema_reader *reader, struct candidate *candidate)
{
    const struct schema_provider *provider = candidate->provider;

    if (candidate->decoder)
        return candidate;
    candidate->decoder = schema_decoder_new(reader->arena, provider, reader->diags);
    candidate->fit = work_out_fit(provider, usage_of(reader, provider->address),
                                  &candidate->decoder->wants_previous);
    for (size_t i = 0; i < COUNT_OF(candidate->roots); i++)
        candidate->roots[i] = (struct table){.arena = reader->arena};
    return candidate;
}

/* A built-in provider's name tells its types, which spares the others a search. */
static bool may_have(const struct schema_provider *provider, struct str head)
{
    if (provider->origin != SCHEMA_BUILT_IN)
        return true;
    struct str name = path_name(provider->address);
    return str_starts_with(head, name) || str_starts_with(name, head);
}

static struct schema_node *root_in(struct schema_reader *reader, struct candidate *candidate,
                                   const struct schema_type *type);

/* By the type's name alone, since a file can claim to be of any provider. */
static struct schema_node *built_in_root(struct schema_reader *reader,
                                         const struct schema_type *like)
{
    for (size_t i = 0; i < reader->candidates.count; i++) {
        struct candidate *candidate = reader->candidates.items[i];
        struct schema_type type;

        if (candidate->provider->origin == SCHEMA_BUILT_IN &&
            may_have(candidate->provider, like->name) &&
            schema_find(candidate->provider, like->mode, like->name, &type))
            return root_in(reader, assessed(reader, candidate), &type);
    }
    return NULL;
}

static struct schema_node *root_in(struct schema_reader *reader, struct candidate *candidate,
                                   const struct schema_type *type)
{
    struct schema_node *root = table_get(&candidate->roots[type->mode], type->name);

    if (root)
        return root;
    root = schema_decode(candidate->decoder, type);
    if (candidate->provider->origin == SCHEMA_COMMITTED)
        root->built_in = built_in_root(reader, type);
    return *table_slot(&candidate->roots[type->mode], type->name) = root;
}

bool schema_describes(const struct schema_reader *reader, struct str provider)
{
    for (size_t i = 0; i < reader->candidates.count; i++)
        if (schema_same_provider(reader->candidates.items[i]->provider->address, provider))
            return true;
    return false;
}

enum schema_fit schema_fit_of(struct schema_reader *reader, struct str provider)
{
    enum schema_fit best = FIT_NONE;

    for (size_t i = 0; i < reader->candidates.count; i++) {
        struct candidate *candidate = reader->candidates.items[i];

        if (schema_same_provider(candidate->provider->address, provider) &&
            candidate->provider->version.len && assessed(reader, candidate)->fit > best)
            best = candidate->fit;
    }
    return best;
}

static bool is_at_least_as_good(const struct candidate *a, const struct candidate *b)
{
    return a->fit != b->fit ? a->fit > b->fit : a->provider->origin >= b->provider->origin;
}

/* What a saved plan holds says nothing of the types that it lacks. */
static bool is_listed(const struct schema_provider *provider, struct str head)
{
    return (provider->origin != SCHEMA_FOUND || provider->version.len) && may_have(provider, head);
}

static struct schema_choice choose_afresh(struct schema_reader *reader, enum resource_mode mode,
                                          struct str name, struct str provider)
{
    struct candidate *best = NULL;
    struct schema_type best_type;

    for (size_t i = 0; i < reader->candidates.count; i++) {
        struct candidate *candidate = reader->candidates.items[i];
        struct schema_type type;

        if ((provider.len ? !schema_same_provider(candidate->provider->address, provider)
                          : !may_have(candidate->provider, name)) ||
            !schema_find(candidate->provider, mode, name, &type))
            continue;
        assessed(reader, candidate);
        if (!best || is_at_least_as_good(candidate, best)) {
            best = candidate;
            best_type = type;
        }
    }
    return best ? (struct schema_choice){root_in(reader, best, &best_type), best->fit}
                : (struct schema_choice){0};
}

struct schema_choice schema_choose(struct schema_reader *reader, enum resource_mode mode,
                                   struct str name, struct str provider)
{
    struct remembered_choice *last = table_get(&reader->choices[mode], name);

    if (!last)
        last = table_ensure(&reader->choices[mode], str_copy(reader->arena, name), sizeof *last);
    if (!last->is_made || !str_equal(last->provider, provider))
        *last = (struct remembered_choice){str_copy(reader->arena, provider),
                                           choose_afresh(reader, mode, name, provider), true};
    return last->choice;
}

struct schema_node *schema_at(struct schema_reader *reader, const struct place *place)
{
    const struct instance *instance = place->instance;

    if (!place->parent)
        return schema_choose(reader, instance->mode, instance->type, instance->provider).root;
    struct schema_node *outer = schema_at(reader, place->parent);

    /* In source a lone block has no position. */
    if (outer && outer->element && place->name.ptr && outer->kind != TYPE_MAP)
        outer = outer->element;
    else if (outer && outer->element)
        return outer->element;
    return outer && place->name.ptr ? schema_field(outer, place->name) : NULL;
}

/* Of types that differ only in their provider, a built-in one comes last. */
static int compare_types(const void *a, const void *b)
{
    const struct schema_type *x = a;
    const struct schema_type *y = b;
    int order = str_compare(x->name, y->name);

    order = order ? order : (int)x->mode - (int)y->mode;
    return order ? order : (int)y->provider->origin - (int)x->provider->origin;
}

const struct schema_type_list *schema_list(struct schema_reader *reader, struct str head)
{
    struct schema_type_list *list = table_get(&reader->lists, head);
    size_t kept = 0;

    if (list)
        return list;
    list = table_ensure(&reader->lists, str_copy(reader->arena, head), sizeof *list);
    for (size_t i = 0; i < reader->candidates.count; i++)
        if (is_listed(reader->candidates.items[i]->provider, head))
            schema_types_from(reader->arena, reader->candidates.items[i]->provider, head, list);
    LIST_SORT(list, compare_types);
    for (size_t i = 0; i < list->count; i++) {
        struct schema_type type = list->items[i];

        if (!kept || type.provider->origin != SCHEMA_BUILT_IN ||
            type.mode != list->items[kept - 1].mode ||
            !str_equal(type.name, list->items[kept - 1].name))
            list->items[kept++] = type;
    }
    list->count = kept;
    return list;
}

bool schema_has_types_from(const struct schema_reader *reader, struct str head)
{
    for (size_t i = 0; i < reader->candidates.count; i++) {
        const struct schema_provider *provider = reader->candidates.items[i]->provider;

        if (is_listed(provider, head) && str_starts_with(schema_name_from(provider, head), head))
            return true;
    }
    return false;
}

struct schema_node *schema_root(struct schema_reader *reader, const struct schema_type *type)
{
    size_t i = 0;

    while (reader->candidates.items[i]->provider != type->provider)
        i++;
    return root_in(reader, assessed(reader, reader->candidates.items[i]), type);
}

struct str schema_head_of(struct str type)
{
    size_t end = str_find(str_take(&(struct str){type.ptr, type.len}, '*'), STR("_"));

    return str_slice(type, 0, end == STR_NOT_FOUND ? 0 : end + 1);
}

struct str schema_head_of_provider(struct arena *arena, struct str provider)
{
    struct str name = path_name(provider);
    struct str first_word = str_take(&name, '-');

    return str_format(arena, "%.*s_", STR_ARG(first_word));
}

struct str_list schema_heads(const struct schema_reader *reader)
{
    struct str_list heads = {0};

    for (size_t i = 0; i < reader->candidates.count; i++)
        LIST_PUSH(
            reader->arena, &heads,
            schema_head_of_provider(reader->arena, reader->candidates.items[i]->provider->address));
    str_list_sort_unique(&heads);
    return heads;
}
