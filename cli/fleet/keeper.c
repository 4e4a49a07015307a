#include "cli/fleet/keeper.h"

static void *keep_bytes(struct keeper *keeper, const void *bytes, size_t size)
{
    return table_intern(&keeper->kept, (struct str){bytes, size});
}

/* For a list whose items point only at what is kept. */
#define KEEP_LIST(keeper, list)                                                                  \
    ((list)->items = keep_bytes((keeper), (list)->items, (list)->count * sizeof *(list)->items), \
     (list)->capacity = (list)->count)

struct str keep_text(struct keeper *keeper, struct str text)
{
    return (struct str){keep_bytes(keeper, text.ptr, text.len), text.len};
}

static void keep(struct keeper *keeper, struct str *text)
{
    *text = keep_text(keeper, *text);
}

static void keep_texts(struct keeper *keeper, struct str_list *texts)
{
    for (size_t i = 0; i < texts->count; i++)
        keep(keeper, &texts->items[i]);
    KEEP_LIST(keeper, texts);
}

static void keep_location(struct keeper *keeper, struct location *location)
{
    keep(keeper, &location->file);
    keep(keeper, &location->excerpt);
    location->file_in_root = STR("");
}

static void keep_unchecked(struct keeper *keeper, struct unchecked *unchecked)
{
    keep(keeper, &unchecked->message);
    keep_location(keeper, &unchecked->location);
}

static void keep_finding(struct keeper *keeper, struct finding *finding)
{
    keep(keeper, &finding->address);
    keep(keeper, &finding->message);
    keep(keeper, &finding->fingerprint.shown);
    keep(keeper, &finding->fingerprint.hidden);
    finding->fingerprint.revealed = STR("");
    keep(keeper, &finding->supplied_by);
    keep_texts(keeper, &finding->waits_for);
    keep_location(keeper, &finding->location);
    keep_location(keeper, &finding->supplied_at);
    keep_location(keeper, &finding->rule_location);
    for (size_t i = 0; i < finding->details.count; i++) {
        keep(keeper, &finding->details.items[i].name);
        keep(keeper, &finding->details.items[i].json);
        keep(keeper, &finding->details.items[i].text);
    }
    KEEP_LIST(keeper, &finding->details);
}

/* Each comment counts its own uses, so equal ones stay apart. */
static void keep_comments(struct keeper *keeper, struct input_result *result)
{
    struct table copies = {.arena = arena_sibling(keeper->kept.arena)};

    for (size_t i = 0; i < result->comments.count; i++) {
        struct waiver *stated = result->comments.items[i];
        struct waiver *copy = arena_copy(keeper->kept.arena, stated, sizeof *stated);
        struct str *const texts[] = {&copy->rule,    &copy->address, &copy->reason, &copy->owner,
                                     &copy->expires, &copy->changes, &copy->origin};

        for (size_t j = 0; j < COUNT_OF(texts); j++)
            keep(keeper, texts[j]);
        *table_slot_of(&copies, stated) = result->comments.items[i] = copy;
    }
    for (size_t i = 0; copies.count && i < result->findings.count; i++) {
        struct finding *finding = &result->findings.items[i];
        const struct waiver *copy = *table_slot_of(&copies, finding->waiver);

        finding->waiver = copy ? copy : finding->waiver;
    }
    arena_free(copies.arena);
    KEEP_LIST(keeper, &result->comments);
}

/* The padding is cleared, so that equal lists are equal bytes. */
static void keep_skip(struct keeper *keeper, struct skip *skip)
{
    struct skip given = *skip;

    memset(skip, 0, sizeof *skip);
    skip->rule = given.rule;
    skip->reason = keep_text(keeper, given.reason);
    skip->partly = given.partly;
    skip->blocks = given.blocks;
}

static void keep_remarks(struct keeper *keeper, struct input_result *result)
{
    for (size_t i = 0; i < result->skipped.count; i++)
        keep_skip(keeper, &result->skipped.items[i]);
    for (size_t i = 0; i < result->idle.count; i++)
        keep(keeper, &result->idle.items[i].hint);
    for (size_t i = 0; i < result->unchecked.count; i++)
        keep_unchecked(keeper, &result->unchecked.items[i]);
    KEEP_LIST(keeper, &result->skipped);
    KEEP_LIST(keeper, &result->idle);
    KEEP_LIST(keeper, &result->unchecked);
}

struct input_result *keep_result(struct keeper *keeper, struct input_result *result)
{
    keep(keeper, &result->path);
    keep(keeper, &result->scope.root);
    keep(keeper, &result->scope.real_root);
    keep(keeper, &result->scope.environment);
    keep_texts(keeper, &result->scope.var_files);
    keep(keeper, &result->attestation.path);
    keep(keeper, &result->attestation.refusal);
    keep_unchecked(keeper, &result->problem);
    keep_comments(keeper, result);
    keep_remarks(keeper, result);
    for (size_t i = 0; i < result->findings.count; i++)
        keep_finding(keeper, &result->findings.items[i]);
    for (size_t i = 0; i < result->actions.count; i++) {
        keep(keeper, &result->actions.items[i].action);
        keep_texts(keeper, &result->actions.items[i].examples);
    }
    KEEP_LIST(keeper, &result->findings);
    KEEP_LIST(keeper, &result->actions);
    KEEP_LIST(keeper, &result->rules);
    memset(&result->materials, 0, sizeof result->materials);
    memset(&result->records, 0, sizeof result->records);
    return arena_copy(keeper->kept.arena, result, sizeof *result);
}
