#include "reports/shared_findings.h"

#include "core/buffer.h"
#include "core/table.h"
#include "inputs/repository/deployment.h"

/* The first finding with some key, and the last input that had one. */
struct first {
    struct finding *finding;
    const struct input_result *owner;
    const struct input_result *latest;
};

static void add_field(struct buffer *key, struct str text)
{
    buffer_format(key, "%zu:", text.len);
    buffer_add(key, text);
}

static struct str key_of(struct arena *arena, const struct input_result *input,
                         const struct finding *finding)
{
    const struct location *at = &finding->location;
    struct buffer key = {.arena = arena};

    buffer_format(&key, "%d %d %d %u %u ", (int)finding->outcome, (int)finding->severity,
                  finding->blocks, at->start.line, at->start.column);
    add_field(&key, input->path);
    add_field(&key, finding->rule->id);
    add_field(&key, finding->address);
    add_field(&key, finding->message);
    add_field(&key, at->file);
    add_field(&key, finding->waiver ? finding->waiver->reason : STR(""));
    for (size_t i = 0; i < finding->details.count; i++)
        add_field(&key, finding->details.items[i].json);
    for (size_t i = 0; i < finding->path.count; i++) {
        add_field(&key, finding->path.items[i].address);
        add_field(&key, finding->path.items[i].note);
    }
    return buffer_text(&key);
}

static struct input_result *without_repeats(struct table *firsts, const struct input_result *input)
{
    struct arena *arena = firsts->arena;
    struct input_result *copy = arena_copy(arena, input, sizeof *input);

    copy->findings.items = NEW_ARRAY(arena, struct finding, input->findings.count);
    copy->findings.count = 0;
    for (size_t i = 0; i < input->findings.count; i++) {
        const struct finding *finding = &input->findings.items[i];
        struct first *first = table_ensure(firsts, key_of(arena, input, finding), sizeof *first);

        /* Two that read alike in one input are about different hidden keys. */
        if (!first->finding || first->latest == input) {
            copy->findings.items[copy->findings.count] = *finding;
            *first = (struct first){&copy->findings.items[copy->findings.count++], input, input};
            continue;
        }
        struct str_list *names = &first->finding->environments;
        if (!names->count)
            LIST_PUSH(arena, names, environment_name(first->owner->scope.environment));
        LIST_PUSH(arena, names, environment_name(input->scope.environment));
        first->latest = input;
        /* No one tfvars file is then the place to mend it. */
        if (!str_equal(first->finding->set_at.file, finding->set_at.file))
            first->finding->set_at = (struct location){0};
    }
    return copy;
}

const struct results *with_shared_findings_once(struct arena *arena, const struct results *results)
{
    struct results *copy = arena_copy(arena, results, sizeof *results);
    struct table with_environments = {.arena = arena};
    struct table firsts = {.arena = arena};

    copy->inputs.items = NEW_ARRAY(arena, struct input_result *, results->inputs.count);
    for (size_t i = 0; i < results->inputs.count; i++)
        if (results->inputs.items[i]->scope.environment.len &&
            strcmp(results->inputs.items[i]->kind, "source") == 0)
            table_add(&with_environments, results->inputs.items[i]->path);
    for (size_t i = 0; i < results->inputs.count; i++) {
        struct input_result *input = results->inputs.items[i];

        copy->inputs.items[i] =
            table_get(&with_environments, input->path) ? without_repeats(&firsts, input) : input;
    }
    return copy;
}
