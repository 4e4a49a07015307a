#include "cli/result_store.h"

static void *keep_bytes(struct result_store *store, const void *bytes, size_t size)
{
    return table_intern(&store->kept, (struct str){bytes, size});
}

/* For a list whose items point only at what is kept. */
#define KEEP_LIST(store, list)                                                                  \
    ((list)->items = keep_bytes((store), (list)->items, (list)->count * sizeof *(list)->items), \
     (list)->capacity = (list)->count)

struct str keep_text(struct result_store *store, struct str text)
{
    return (struct str){keep_bytes(store, text.ptr, text.len), text.len};
}

static void keep(struct result_store *store, struct str *text)
{
    *text = keep_text(store, *text);
}

static void keep_texts(struct result_store *store, struct str_list *texts)
{
    for (size_t i = 0; i < texts->count; i++)
        keep(store, &texts->items[i]);
    KEEP_LIST(store, texts);
}

static void keep_location(struct result_store *store, struct location *location)
{
    keep(store, &location->file);
    keep(store, &location->excerpt);
    location->file_in_root = STR("");
}

static void keep_unchecked(struct result_store *store, struct unchecked *unchecked)
{
    keep(store, &unchecked->message);
    keep_location(store, &unchecked->location);
}

static void keep_finding(struct result_store *store, struct finding *finding)
{
    keep(store, &finding->address);
    keep(store, &finding->message);
    keep(store, &finding->fingerprint.shown);
    keep(store, &finding->fingerprint.hidden);
    finding->fingerprint.revealed = STR("");
    keep(store, &finding->supplied_by);
    keep_texts(store, &finding->waits_for);
    keep_texts(store, &finding->known_parts);
    keep_location(store, &finding->location);
    keep_location(store, &finding->supplied_at);
    keep_location(store, &finding->set_at);
    keep_location(store, &finding->rule_location);
    for (size_t i = 0; i < finding->details.count; i++) {
        keep(store, &finding->details.items[i].name);
        keep(store, &finding->details.items[i].json);
        keep(store, &finding->details.items[i].text);
    }
    KEEP_LIST(store, &finding->details);
    for (size_t i = 0; i < finding->path.count; i++) {
        keep(store, &finding->path.items[i].address);
        keep(store, &finding->path.items[i].note);
        keep_location(store, &finding->path.items[i].location);
    }
    KEEP_LIST(store, &finding->path);
}

/* Each comment counts its own uses, so equal ones stay apart. */
static void keep_comments(struct result_store *store, struct input_result *result)
{
    struct table copies = {.arena = arena_sibling(store->kept.arena)};

    for (size_t i = 0; i < result->comments.count; i++) {
        struct waiver *stated = result->comments.items[i];
        struct waiver *copy = arena_copy(store->kept.arena, stated, sizeof *stated);
        struct str *const texts[] = {&copy->rule,    &copy->address, &copy->reason, &copy->owner,
                                     &copy->expires, &copy->changes, &copy->origin};

        for (size_t j = 0; j < COUNT_OF(texts); j++)
            keep(store, texts[j]);
        *table_slot_of(&copies, stated) = result->comments.items[i] = copy;
    }
    for (size_t i = 0; copies.count && i < result->findings.count; i++) {
        struct finding *finding = &result->findings.items[i];
        const struct waiver *copy = *table_slot_of(&copies, finding->waiver);

        finding->waiver = copy ? copy : finding->waiver;
    }
    arena_free(copies.arena);
    KEEP_LIST(store, &result->comments);
}

/* The padding is cleared, so that equal lists are equal bytes. */
static void keep_skip(struct result_store *store, struct skip *skip)
{
    struct skip given = *skip;

    memset(skip, 0, sizeof *skip);
    skip->rule = given.rule;
    skip->reason = keep_text(store, given.reason);
    skip->partly = given.partly;
    skip->blocks = given.blocks;
}

static void keep_remarks(struct result_store *store, struct input_result *result)
{
    for (size_t i = 0; i < result->skipped.count; i++)
        keep_skip(store, &result->skipped.items[i]);
    for (size_t i = 0; i < result->idle.count; i++)
        keep(store, &result->idle.items[i].hint);
    for (size_t i = 0; i < result->unchecked.count; i++)
        keep_unchecked(store, &result->unchecked.items[i]);
    keep_texts(store, &result->uncovered);
    KEEP_LIST(store, &result->skipped);
    KEEP_LIST(store, &result->idle);
    KEEP_LIST(store, &result->unchecked);
}

/* Its action and its reason are constants. */
static void keep_change(struct result_store *store, struct planned_change *change)
{
    keep(store, &change->address);
    keep(store, &change->previous_address);
    for (size_t i = 0; i < change->attributes.count; i++) {
        struct attribute_change *attribute = &change->attributes.items[i];
        struct attribute_change given = *attribute;

        memset(attribute, 0, sizeof *attribute);
        attribute->path = keep_text(store, given.path);
        attribute->before = keep_text(store, given.before);
        attribute->after = keep_text(store, given.after);
        attribute->forces_replacement = given.forces_replacement;
    }
    KEEP_LIST(store, &change->attributes);
}

struct input_result *keep_result(struct result_store *store, struct input_result *result)
{
    keep(store, &result->path);
    keep(store, &result->scope.root);
    keep(store, &result->scope.real_root);
    keep(store, &result->scope.environment);
    keep_texts(store, &result->scope.var_files);
    keep(store, &result->attestation.path);
    keep(store, &result->attestation.refusal);
    keep_unchecked(store, &result->problem);
    keep_comments(store, result);
    keep_remarks(store, result);
    for (size_t i = 0; i < result->findings.count; i++)
        keep_finding(store, &result->findings.items[i]);
    for (size_t i = 0; i < result->changes.count; i++)
        keep_change(store, &result->changes.items[i]);
    KEEP_LIST(store, &result->changes);
    KEEP_LIST(store, &result->passes);
    KEEP_LIST(store, &result->findings);
    KEEP_LIST(store, &result->actions);
    KEEP_LIST(store, &result->rules);
    memset(&result->materials, 0, sizeof result->materials);
    memset(&result->records, 0, sizeof result->records);
    return arena_copy(store->kept.arena, result, sizeof *result);
}
