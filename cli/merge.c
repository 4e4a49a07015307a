#include "checker/calendar.h"
#include "cli/audit/conclude.h"
#include "reports/shard.h"

enum { MOST_MISSING_NAMED = 10 };

struct part {
    struct str path;
    struct results *results;
};

struct part_list LIST(struct part);

static int by_index(const void *a, const void *b)
{
    size_t x = ((const struct part *)a)->results->shard.index;
    size_t y = ((const struct part *)b)->results->shard.index;

    return x == y ? str_compare_items(a, b) : x < y ? -1 : 1;
}

static void compare_parts(const struct part *first, const struct part *part, struct diags *diags)
{
    const struct results *ours = part->results;
    const struct results *theirs = first->results;

    if (ours->shard.count != theirs->shard.count)
        diag_error_in(diags, part->path, "this is one of %zu shards, and %s is one of %zu",
                      ours->shard.count, first->path.ptr, theirs->shard.count);
    else if (strcmp(ours->policy_digest.hex, theirs->policy_digest.hex) != 0)
        diag_error_in(diags, part->path, "its policy is sha256:%s, and that of %s is sha256:%s",
                      ours->policy_digest.hex, first->path.ptr, theirs->policy_digest.hex);
    else if (strcmp(ours->shard.digest.hex, theirs->shard.digest.hex) != 0)
        diag_hint(diags,
                  diag_error_in(diags, part->path,
                                "this shard saw another set of inputs (%zu) than %s did (%zu)",
                                ours->shard.found, first->path.ptr, theirs->shard.found),
                  "give every shard the same folders, with the same files in them");
}

/* The parts are sorted, and agree on their number. */
static void require_each_once(const struct part_list *parts, struct diags *diags)
{
    size_t count = parts->items[0].results->shard.count;
    size_t next = 0;
    size_t missing = 0;

    for (size_t index = 1; index <= count && missing < MOST_MISSING_NAMED; index++) {
        size_t first = next;

        for (; next < parts->count && parts->items[next].results->shard.index == index; next++)
            if (next > first)
                diag_error_in(diags, parts->items[next].path,
                              "shard %zu/%zu is repeated: %s is it too", index, count,
                              parts->items[first].path.ptr);
        if (next == first) {
            diag_error_in(diags, STR(""), "shard %zu/%zu is missing", index, count);
            missing++;
        }
    }
}

static int by_rank(const void *a, const void *b)
{
    const struct input_result *x = *(struct input_result *const *)a;
    const struct input_result *y = *(struct input_result *const *)b;

    if (x->rank != y->rank)
        return x->rank < y->rank ? -1 : 1;
    return (x->line > y->line) - (x->line < y->line);
}

static void gather_inputs(struct arena *arena, const struct part_list *parts, struct results *whole,
                          struct diags *diags)
{
    size_t found = parts->items[0].results->shard.found;
    size_t ranks = 0;

    for (size_t i = 0; i < parts->count; i++)
        for (size_t j = 0; j < parts->items[i].results->inputs.count; j++)
            LIST_PUSH(arena, &whole->inputs, parts->items[i].results->inputs.items[j]);
    LIST_SORT(&whole->inputs, by_rank);
    for (size_t i = 0; i < whole->inputs.count; i++)
        ranks += !i || whole->inputs.items[i]->rank != whole->inputs.items[i - 1]->rank;
    for (size_t i = 0; i < parts->count; i++)
        ranks += parts->items[i].results->shard.repeats;
    if (ranks != found)
        diag_error_in(diags, STR(""), "the shards saw %zu inputs, and their reports lack some",
                      found);
}

/* Those of the configuration and the baseline. The policy decides their order. */
static struct waiver *next_shared(const struct results *results, size_t *next)
{
    while (*next < results->waivers.count) {
        struct waiver *waiver = results->waivers.items[(*next)++];

        if (!str_is(waiver->origin, "source"))
            return waiver;
    }
    return NULL;
}

/* Each shard's findings point at its own copy of a waiver, so all copies get the sum. */
static void sum_uses(struct arena *arena, const struct part_list *parts)
{
    size_t *next = NEW_ARRAY(arena, size_t, parts->count);
    struct waiver **copies = NEW_ARRAY(arena, struct waiver *, parts->count);

    do {
        size_t uses = 0;
        bool expired = false;

        for (size_t i = 0; i < parts->count; i++) {
            copies[i] = next_shared(parts->items[i].results, &next[i]);
            uses += copies[i] ? copies[i]->uses : 0;
            expired |= copies[i] && copies[i]->expired;
        }
        for (size_t i = 0; i < parts->count; i++) {
            if (copies[i]) {
                copies[i]->uses = uses;
                copies[i]->expired = expired;
            }
        }
    } while (copies[0]);
}

static void add_waivers(struct arena *arena, const struct results *part, const char *origin,
                        struct results *whole)
{
    for (size_t i = 0; i < part->waivers.count; i++)
        if (str_is(part->waivers.items[i]->origin, origin))
            LIST_PUSH(arena, &whole->waivers, part->waivers.items[i]);
}

static void gather_waivers(struct arena *arena, const struct part_list *parts,
                           struct results *whole)
{
    sum_uses(arena, parts);
    add_waivers(arena, parts->items[0].results, "configuration", whole);
    for (size_t i = 0; i < whole->inputs.count; i++)
        for (size_t j = 0; j < whole->inputs.items[i]->comments.count; j++)
            LIST_PUSH(arena, &whole->waivers, whole->inputs.items[i]->comments.items[j]);
    add_waivers(arena, parts->items[0].results, "baseline", whole);
}

/* None after an error. */
static struct part_list read_parts(struct context *context)
{
    const struct str_list *paths = &context->arguments.operands;
    struct diags *diags = context->diags;
    struct part_list parts = {0};

    for (size_t i = 0; i < paths->count; i++)
        LIST_PUSH(
            context->arena, &parts,
            (struct part){paths->items[i], shard_read(context->arena, paths->items[i], diags)});
    if (diags->errors || !parts.count)
        return (struct part_list){0};
    LIST_SORT(&parts, by_index);
    for (size_t i = 1; i < parts.count; i++)
        compare_parts(&parts.items[0], &parts.items[i], diags);
    if (!diags->errors)
        require_each_once(&parts, diags);
    return diags->errors ? (struct part_list){0} : parts;
}

static int run_merge(struct context *context)
{
    struct output_list outputs = {0};
    struct clock clock;

    if (!outputs_of(context, &outputs) || !clock_read(&clock, context->diags))
        return EXIT_CANNOT_JUDGE;
    struct part_list parts = read_parts(context);
    if (!parts.count)
        return EXIT_CANNOT_JUDGE;
    struct results whole = {.is_audit = true,
                            .time = clock.stated,
                            .policy_digest = parts.items[0].results->policy_digest,
                            .stage = parts.items[0].results->stage};
    gather_inputs(context->arena, &parts, &whole, context->diags);
    if (context->diags->errors)
        return EXIT_CANNOT_JUDGE;
    gather_waivers(context->arena, &parts, &whole);
    for (size_t i = 0; i < whole.inputs.count; i++) {
        const struct input_result *input = whole.inputs.items[i];

        if (input->summary.unreadable)
            diag_error_in(context->diags, input->path, "%.*s", STR_ARG(input->problem.message));
    }
    return conclude(context, &outputs, &whole);
}

const struct command merge_command = {
    .name = "merge",
    .operands = "FILE...",
    .summary = "Join the JSON reports of an audit's shards into the report of the whole",
    .run = run_merge,
    .groups = FLAGS_MERGE,
    .least_operands = 1,
    .most_operands = SIZE_MAX,
};
