#include "inputs/terragrunt/entries.h"

#include "eval/access.h"
#include "inputs/secrets/secrets.h"
#include "inputs/source/interpreter/hiding.h"

/* How many locals are followed to the lines that a map is made of. */
enum { DEEPEST_GATHERING = 8 };

/* Hiding copies every part of a value, shared or not, and locals can double. */
enum { LARGEST_COLLECTION_MIB = 16 };

struct entries *entries_new(struct arena *arena)
{
    struct entries *entries = NEW(arena, struct entries);

    entries->by_name.arena = arena;
    return entries;
}

void entries_set(struct entries *entries, struct map_entry entry)
{
    struct map_entry *kept = table_ensure(&entries->by_name, entry.name, sizeof entry);

    if (!kept->value)
        LIST_PUSH(entries->by_name.arena, &entries->all, kept);
    *kept = entry;
}

void entries_set_unknown(struct entries *entries, const struct argument *supplier)
{
    *entries = (struct entries){.by_name = {.arena = entries->by_name.arena}, .rest = supplier};
}

/* A local often holds a whole configuration, whose `locals` and `inputs` are one level down. */
static void keep_suppliers(struct unit_reader *reader, const struct value *value,
                           const struct value *copy, unsigned levels)
{
    if (!value_is_mapping(value) || !value_is_mapping(copy) || !value_count(value))
        return;
    void *entries = *table_slot_of(&reader->exposed, value->collection);

    if (entries)
        *table_slot_of(&reader->exposed, copy->collection) = entries;
    for (size_t i = 0; levels && i < value_count(value); i++)
        keep_suppliers(reader, value_child(value, i), value_child(copy, i), levels - 1);
}

const struct value *entry_conceal(struct unit_reader *reader, struct str name,
                                  const struct value *value)
{
    if (value_is_collection(value) && value_bytes(value) > (size_t)LARGEST_COLLECTION_MIB << 20)
        reader_stop(reader, (struct span){0},
                    str_format(reader->arena, "a local or an input is past the limit of %d MiB",
                               LARGEST_COLLECTION_MIB));
    if (!reader_spend(reader, 1))
        return &value_unknown;
    secrets_add_marked(reader->input->secrets, value);
    const struct value *copy =
        present(reader->input, value, (struct presentation){.hidden = name_is_secret_like(name)});
    keep_suppliers(reader, value, copy, 1);
    return copy;
}

const struct value *as_from_json(struct arena *arena, const struct value *value)
{
    if (value->kind == VALUE_NULL)
        return value_inherit(arena, &value_null, value);
    if (!value_is_collection(value))
        return value;
    return value_inherit(arena, value_rebuild(arena, value, as_from_json), value);
}

const struct value *entries_object(struct unit_reader *reader, struct entries *entries)
{
    struct member_list members = {0};

    if (entries->rest)
        return &value_unknown;
    if (entries->object)
        return entries->object;
    for (size_t i = 0; i < entries->all.count; i++)
        LIST_PUSH(reader->arena, &members,
                  (struct member){entries->all.items[i]->name, entries->all.items[i]->value});
    const struct value *object = value_object(reader->arena, &members);
    *table_slot_of(&reader->exposed, object->collection) = entries;
    return entries->object = object;
}

static const struct value *merge_mappings(struct arena *arena, const struct value *under,
                                          const struct value *over)
{
    struct member_list members = {0};

    for (size_t i = 0; i < value_count(under); i++)
        LIST_PUSH(arena, &members,
                  (struct member){value_members(under).at[i].name, access_child(arena, under, i)});
    for (size_t i = 0; i < value_count(over); i++) {
        struct str name = value_members(over).at[i].name;
        const struct value *below = value_member(under, name);
        const struct value *above = access_child(arena, over, i);

        if (below)
            above = deep_merge(arena, value_inherit(arena, below, under), above);
        LIST_PUSH(arena, &members, (struct member){name, above});
    }
    return value_mark(arena, value_object(arena, &members), under->marks | over->marks);
}

const struct value *deep_merge(struct arena *arena, const struct value *under,
                               const struct value *over)
{
    struct value_list items = {0};

    if (!value_is_collection(over) || under->kind == VALUE_NULL)
        return over;
    if (value_is_mapping(under) && value_is_mapping(over))
        return merge_mappings(arena, under, over);
    /* Of values that differ in kind, Terragrunt may keep either or refuse both. */
    if (!value_is_sequence(under) || !value_is_sequence(over))
        return &value_unknown;
    for (size_t i = 0; i < value_count(under); i++)
        LIST_PUSH(arena, &items, access_child(arena, under, i));
    for (size_t i = 0; i < value_count(over); i++)
        LIST_PUSH(arena, &items, access_child(arena, over, i));
    return value_tuple(arena, &items);
}

void entries_merge(struct entries *entries, const struct entries *over,
                   enum merge_strategy strategy)
{
    if (over->rest)
        entries_set_unknown(entries, over->rest);
    for (size_t i = 0; i < over->all.count; i++) {
        struct map_entry entry = *over->all.items[i];
        const struct map_entry *under = table_get(&entries->by_name, entry.name);

        if (strategy == MERGE_DEEP && (under || entries->rest))
            entry.value = deep_merge(entries->by_name.arena, under ? under->value : &value_unknown,
                                     entry.value);
        entries_set(entries, entry);
    }
}

struct gathering {
    struct file_scope *scope;
    struct arena *arena;
    struct entries *entries;
    const struct argument *whole;
    unsigned marks; /* of the locals that the part at hand lies in */
    unsigned depth;
};

/* A part of the whole argument, as an argument of its own. */
static const struct argument *part_as_argument(const struct gathering *gathering, struct name name,
                                               struct expr *value)
{
    /* In JSON syntax, what is inside a string has no place of its own in the file. */
    if (name.span.file != gathering->whole->span.file || name.span.file != value->span.file)
        return gathering->whole;
    struct argument argument = {name, value, span_join(name.span, value->span)};
    return arena_copy(gathering->arena, &argument, sizeof argument);
}

/* Units of a stack share their source, so for `values.x` the stack's line says more. */
static const struct argument *supplier_in_stack(const struct file_scope *scope,
                                                const struct expr *expr)
{
    expr = expr_ungroup(expr);
    if (expr->kind == EXPR_CALL && str_is(expr->call->name.text, "try") &&
        expr->call->arguments.count)
        expr = expr->call->arguments.items[0];
    if (!scope->values || expr->kind != EXPR_ATTRIBUTE ||
        expr->attribute.object->kind != EXPR_NAME ||
        !str_is(expr->attribute.object->name.text, "values"))
        return NULL;
    const struct map_entry *entry = table_get(&scope->values->by_name, expr->attribute.name.text);
    return entry ? entry->supplier : NULL;
}

static void add_entry(const struct gathering *gathering, struct map_entry entry)
{
    entry.value = value_mark(gathering->arena, entry.value, gathering->marks);
    entry.value = entry_conceal(gathering->scope->reader, entry.name, entry.value);
    entries_set(gathering->entries, entry);
}

static bool has_literal_keys(const struct expr *object)
{
    for (size_t i = 0; i < object->pairs.count; i++)
        if (!expr_literal_text(object->pairs.items[i].key).len)
            return false;
    return true;
}

static void gather_pairs(const struct gathering *gathering, const struct expr *object)
{
    for (size_t i = 0; i < object->pairs.count; i++) {
        struct expr_pair pair = object->pairs.items[i];
        struct name name = {expr_literal_text(pair.key), pair.key->span};
        const struct argument *supplier = supplier_in_stack(gathering->scope, pair.value);

        add_entry(gathering,
                  (struct map_entry){name.text, scope_evaluate(gathering->scope, pair.value),
                                     supplier ? supplier
                                              : part_as_argument(gathering, name, pair.value)});
    }
}

static void gather_value(const struct gathering *gathering, struct expr *expr)
{
    struct unit_reader *reader = gathering->scope->reader;
    const struct value *value = scope_evaluate(gathering->scope, expr);
    const struct argument *here =
        part_as_argument(gathering, (struct name){gathering->whole->name.text, expr->span}, expr);

    if (value->kind == VALUE_NULL || (value_is_sequence(value) && !value_count(value)))
        return;
    if (!value_is_mapping(value)) {
        if (value->kind != VALUE_UNKNOWN)
            reader_notice(reader, expr->span, "taken as unknown: %.*s needs a map, not %s",
                          STR_ARG(gathering->whole->name.text), value_kind_name(value));
        entries_set_unknown(gathering->entries, here);
        return;
    }
    const struct entries *made_of = *table_slot_of(&reader->exposed, value->collection);
    for (size_t i = 0; i < value_count(value); i++) {
        struct str name = value_members(value).at[i].name;
        const struct map_entry *first = made_of ? table_get(&made_of->by_name, name) : NULL;

        add_entry(gathering, (struct map_entry){name, access_child(gathering->arena, value, i),
                                                first ? first->supplier : here});
    }
}

static bool is_merge(const struct expr *expr)
{
    return expr->kind == EXPR_CALL && str_is(expr->call->name.text, "merge") &&
           !expr->call->expands;
}

static void gather(struct gathering gathering, struct expr *expr);

/* A local that is merged into itself finds itself unknown. */
static const struct entries *entries_of_local(struct gathering gathering, struct unit_local *local)
{
    if (local->entries)
        return local->entries;
    local->entries = entries_new(gathering.arena);
    entries_set_unknown(local->entries, local->argument);
    gathering.entries = entries_new(gathering.arena);
    gathering.whole = local->argument;
    gathering.marks = name_is_secret_like(local->argument->name.text) ? MARK_HIDDEN : 0;
    gathering.depth++;
    gather(gathering, local->argument->value);
    return local->entries = gathering.entries;
}

static void gather_local(const struct gathering *gathering, struct unit_local *local)
{
    const struct entries *entries = entries_of_local(*gathering, local);

    if (entries->rest)
        entries_set_unknown(gathering->entries, entries->rest);
    for (size_t i = 0; i < entries->all.count && !gathering->scope->reader->stopped; i++)
        add_entry(gathering, *entries->all.items[i]);
}

/* The parts are evaluated one by one, so that one that is unknown or fails spares the others. */
static void gather(struct gathering gathering, struct expr *expr)
{
    while (expr->kind == EXPR_GROUP)
        expr = expr->inner;
    struct unit_local *local = scope_named_local(gathering.scope, expr);

    if (expr->kind == EXPR_OBJECT && has_literal_keys(expr)) {
        gather_pairs(&gathering, expr);
    } else if (is_merge(expr)) {
        for (size_t i = 0; i < expr->call->arguments.count; i++)
            gather(gathering, expr->call->arguments.items[i]);
    } else if (local && gathering.depth < DEEPEST_GATHERING) {
        gather_local(&gathering, local);
    } else {
        gather_value(&gathering, expr);
    }
}

struct entries *entries_of_argument(struct file_scope *scope, const struct argument *argument)
{
    struct arena *arena = scope->reader->arena;
    struct entries *entries = entries_new(arena);

    if (argument)
        gather((struct gathering){scope, arena, entries, argument}, argument->value);
    return entries;
}
