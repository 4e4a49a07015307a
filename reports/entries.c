#include "reports/entries.h"

#include "core/buffer.h"
#include "core/disk.h"
#include "core/path.h"
#include "reports/wording.h"

struct maker {
    struct arena *arena;
    struct entry_list entries;
    struct str root; /* of the repository, or else the working folder */
    bool has_several_inputs;
    const struct input_result *input;
    struct str scope;
    struct table paths; /* of this input's files */
};

/* Empty for what is missing, or lies outside. */
static struct str path_from_root(const struct maker *maker, struct str real)
{
    return real.len && maker->root.len && path_is_within(maker->root, real)
               ? path_relative(maker->paths.arena, maker->root, real)
               : STR("");
}

static struct str find_path(const struct maker *maker, struct str file)
{
    struct arena *arena = maker->paths.arena;
    const struct input_result *input = maker->input;
    struct str real = STR("");

    /* A saved plan names its files from the root module, which is where plans are usually saved. */
    if (strcmp(input->kind, "saved-plan") == 0 && !str_equal(file, input->path))
        real = disk_real_path(arena, path_join(arena, path_folder(arena, input->path), file));
    struct str path = path_from_root(maker, real.len ? real : disk_real_path(arena, file));
    if (path.len)
        return path;
    return str_is(file, "-") ? STR("stdin") : path_clean(arena, file);
}

static struct str path_of(struct maker *maker, struct str file)
{
    struct str *path = table_ensure(&maker->paths, file, sizeof *path);

    if (!path->len)
        *path = str_copy(maker->arena, find_path(maker, file));
    return *path;
}

static enum severity level_of(const struct finding *finding)
{
    if (finding->blocks)
        return SEVERITY_ERROR;
    return finding->outcome == OUTCOME_WAIVED || finding->severity == SEVERITY_NOTE
               ? SEVERITY_NOTE
               : SEVERITY_WARNING;
}

static struct str file_of(struct arena *arena, const struct input_result *input)
{
    size_t suffix = input->line ? str_format(arena, ":%u", input->line).len : 0;

    return str_slice(input->path, 0, input->path.len - suffix);
}

/* A plan in a pipe or a temporary file has no lasting name, and the working folder stands in. */
static struct str scope_of(const struct maker *maker)
{
    struct arena *arena = maker->paths.arena;
    struct str path = path_from_root(maker, disk_real_path(arena, file_of(arena, maker->input)));

    return str_copy(maker->arena,
                    path.len ? path : path_from_root(maker, disk_real_path(arena, STR("."))));
}

static void add_entry(struct maker *maker, const struct finding *finding)
{
    const struct input_result *input = maker->input;
    const struct location *at = &finding->location;
    struct position top = {input->line ? input->line : 1, 1};

    if (!maker->scope.len)
        maker->scope = scope_of(maker);
    LIST_PUSH(
        maker->arena, &maker->entries,
        (struct entry){
            .input = input,
            .finding = finding,
            .level = level_of(finding),
            .names_input =
                maker->has_several_inputs && (at->file.len || input->scope.environment.len),
            .scope = maker->scope,
            .path = path_of(maker, at->file.len ? at->file : file_of(maker->paths.arena, input)),
            .start = at->file.len ? at->start : top,
            .end = at->file.len ? at->end : top});
}

static const struct finding *finding_of_skip(struct arena *arena, const struct skip *skip)
{
    struct finding finding = {
        .rule = skip->rule,
        .severity = SEVERITY_ERROR,
        .outcome = OUTCOME_UNKNOWN,
        .blocks = true,
        .message =
            str_format(arena, "the rule is required, but was skipped: %.*s", STR_ARG(skip->reason)),
    };

    return arena_copy(arena, &finding, sizeof finding);
}

static const struct finding *finding_of_problem(struct arena *arena,
                                                const struct unchecked *problem)
{
    struct finding finding = {
        .rule = &rule_unreadable,
        .severity = SEVERITY_ERROR,
        .outcome = OUTCOME_ERROR,
        .blocks = true,
        .message = problem->message,
        .location = problem->location,
    };

    return arena_copy(arena, &finding, sizeof finding);
}

static const struct finding *finding_of_unchecked(struct arena *arena, const struct unchecked *part)
{
    struct finding finding = {
        .rule = &rule_not_checked,
        .severity = part->blocks ? SEVERITY_ERROR : SEVERITY_WARNING,
        .outcome = OUTCOME_UNKNOWN,
        .is_severe = true,
        .blocks = part->blocks,
        .message = part->message,
        /* Only what the report of a shard keeps, so that merged reports are the same. */
        .location = {.file = part->location.file,
                     .start = part->location.start,
                     .end = part->location.start},
    };

    return arena_copy(arena, &finding, sizeof finding);
}

static void add_entries(struct maker *maker, const struct input_result *input)
{
    if (input->summary.unreadable)
        add_entry(maker, finding_of_problem(maker->arena, &input->problem));
    for (size_t i = 0; i < input->findings.count; i++)
        add_entry(maker, &input->findings.items[i]);
    for (size_t i = 0; i < input->skipped.count; i++)
        if (input->skipped.items[i].blocks)
            add_entry(maker, finding_of_skip(maker->arena, &input->skipped.items[i]));
    for (size_t i = 0; i < input->unchecked.count; i++)
        add_entry(maker, finding_of_unchecked(maker->arena, &input->unchecked.items[i]));
}

struct entry_list entries_of(struct arena *arena, const struct results *results)
{
    struct arena *scratch = arena_child(arena);
    struct maker maker = {.arena = arena,
                          .root = disk_repository(arena, STR(".")),
                          .has_several_inputs = results->inputs.count > 1};

    if (!maker.root.len)
        maker.root = disk_real_path(arena, STR("."));
    for (size_t i = 0; i < results->inputs.count; i++) {
        maker.input = results->inputs.items[i];
        maker.scope = STR("");
        maker.paths = (struct table){.arena = scratch};
        add_entries(&maker, maker.input);
        arena_reset(scratch);
    }
    return maker.entries;
}

struct entry_list entries_by_weight(struct arena *arena, const struct entry_list *entries)
{
    struct entry_list ordered = {0};

    for (enum severity level = SEVERITY_ERROR; level >= SEVERITY_NOTE; level--)
        for (size_t i = 0; i < entries->count; i++)
            if (entries->items[i].level == level)
                LIST_PUSH(arena, &ordered, entries->items[i]);
    return ordered;
}

struct str entry_message(struct arena *arena, const struct entry *entry)
{
    const struct finding *finding = entry->finding;
    struct buffer out = {.arena = arena};

    buffer_add(&out, finding->message.len ? finding->message : rule_title(finding->rule));
    if (finding->waits_for.count)
        buffer_format(&out, " (not proven either way; waits for %s)",
                      str_join(arena, &finding->waits_for, STR(", ")).ptr);
    if (finding->supplied_by.len)
        buffer_format(&out, " (supplied by %.*s)", STR_ARG(finding->supplied_by));
    if (finding->waiver)
        buffer_format(&out, " (%.*s)", STR_ARG(finding->waiver->reason));
    if (finding->environments.count)
        buffer_format(&out, " (in %.*s [%s])", STR_ARG(entry->input->path),
                      str_join(arena, &finding->environments, STR(", ")).ptr);
    else if (entry->names_input)
        buffer_format(&out, " (in %s)", str_copy(arena, input_title(arena, entry->input)).ptr);
    return buffer_text(&out);
}

struct str entry_text(struct arena *arena, const struct entry *entry)
{
    const struct finding *finding = entry->finding;
    struct buffer out = {.arena = arena};

    if (finding->outcome != OUTCOME_FAIL)
        buffer_format(&out, "[%s] ", finding_label(finding).ptr);
    buffer_add(&out, finding->address);
    buffer_add(&out, finding->address.len ? STR(": ") : STR(""));
    buffer_add(&out, entry_message(arena, entry));
    return buffer_text(&out);
}

/* Findings can read alike: their keys are hidden, or their plans share a file. */
struct digest entry_fingerprint(struct arena *arena, struct table *given, const struct entry *entry)
{
    struct hasher *hasher = hasher_new(arena);

    hasher_add_field(hasher, entry->scope);
    hasher_add_field(hasher, entry->finding->rule->id);
    hasher_add_field(hasher, entry->finding->address);
    hasher_add_field(hasher, entry->finding->message);
    struct digest digest = hasher_finish(hasher);
    size_t *alike = table_ensure(given, str_copy(given->arena, str_of(digest.hex)), sizeof *alike);

    return ++*alike == 1 ? digest : digest_of(str_format(arena, "%s %zu", digest.hex, *alike));
}
