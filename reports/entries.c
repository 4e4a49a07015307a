#include "reports/entries.h"

#include "core/buffer.h"
#include "core/disk.h"
#include "core/path.h"
#include "reports/rule_usage.h"
#include "reports/wording.h"

struct maker {
    struct arena *arena;
    struct entry_list entries;
    struct str root; /* of the repository, or else the working folder */
    bool has_several_inputs;
    const struct input_result *input;
    struct str scope;
    struct str anchor;
    struct table paths; /* of this input's files */
    struct table idle;  /* the usage of each idle rule that has no entry yet */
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

/* `init` and Terragrunt fill these folders, and no repository holds them. */
static bool is_downloaded(struct str path)
{
    while (path.len) {
        struct str name = str_take(&path, '/');

        if (path.len && (str_is(name, ".terraform") || str_is(name, ".terragrunt-cache")))
            return true;
    }
    return false;
}

static struct str first_source_file(struct arena *arena, struct str folder)
{
    static const char *const globs[] = {"terragrunt.hcl", "main.tf", "*.tf", "*.tofu", "*.tf.json"};
    struct str_list names = {0};

    disk_list(arena, folder, &names, &(struct diags){.arena = arena});
    for (size_t i = 0; i < COUNT_OF(globs); i++)
        for (size_t j = 0; j < names.count; j++)
            if (str_glob(str_of(globs[i]), names.items[j]) && names.items[j].ptr[0] != '.')
                return path_join(arena, folder, names.items[j]);
    return STR("");
}

/* CI systems show only what points at a file of the repository, which a folder or a plan is not. */
static struct str anchor_of(struct maker *maker)
{
    struct arena *arena = maker->paths.arena;
    const struct input_result *input = maker->input;
    struct str file = file_of(arena, input);
    struct str folder = disk_kind(arena, file) == DISK_FOLDER ? file : path_folder(arena, file);
    bool is_itself = input->line || !strcmp(input->kind, "variables") ||
                     (input->summary.unreadable && !str_equal(folder, file));
    struct str found = is_itself ? STR("") : first_source_file(arena, folder);

    return path_of(maker, found.len ? found : file);
}

static void place_entry(struct maker *maker, struct entry *entry)
{
    const struct finding *finding = entry->finding;
    const struct location *at = finding->set_at.file.len ? &finding->set_at : &finding->location;

    if (finding->location.file.len)
        entry->source_path = path_of(maker, finding->location.file);
    if (finding->path.count)
        entry->hop_paths = NEW_ARRAY(maker->arena, struct str, finding->path.count);
    for (size_t i = 0; i < finding->path.count; i++)
        if (finding->path.items[i].location.file.len)
            entry->hop_paths[i] = path_of(maker, finding->path.items[i].location.file);
    if (at->file.len && !is_downloaded(path_of(maker, at->file))) {
        entry->path = path_of(maker, at->file);
        entry->start = at->start;
        entry->end = at->end;
        return;
    }
    if (!maker->anchor.len)
        maker->anchor = anchor_of(maker);
    entry->path = maker->anchor;
    entry->start = entry->end = (struct position){maker->input->line ? maker->input->line : 1, 1};
}

static struct entry *add_entry(struct maker *maker, enum entry_kind kind,
                               const struct finding *finding)
{
    if (!maker->scope.len)
        maker->scope = scope_of(maker);
    struct entry entry = {
        .kind = kind,
        .input = maker->input,
        .finding = finding,
        .level = level_of(finding),
        .names_input = maker->has_several_inputs,
        .scope = maker->scope,
    };

    place_entry(maker, &entry);
    LIST_PUSH(maker->arena, &maker->entries, entry);
    return &maker->entries.items[maker->entries.count - 1];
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
        add_entry(maker, ENTRY_UNREADABLE, finding_of_problem(maker->arena, &input->problem));
    for (size_t i = 0; i < input->findings.count; i++)
        add_entry(maker, ENTRY_FINDING, &input->findings.items[i]);
    for (size_t i = 0; i < input->skipped.count; i++)
        if (input->skipped.items[i].blocks)
            add_entry(maker, ENTRY_SKIP, finding_of_skip(maker->arena, &input->skipped.items[i]))
                ->skip_reason = input->skipped.items[i].reason;
    for (size_t i = 0; i < input->unchecked.count; i++)
        add_entry(maker, ENTRY_UNCHECKED,
                  finding_of_unchecked(maker->arena, &input->unchecked.items[i]));
}

static struct entry_list make_entries(struct maker maker, const struct results *results,
                                      void (*add)(struct maker *, const struct input_result *))
{
    struct arena *scratch = arena_child(maker.arena);

    maker.has_several_inputs = results->inputs.count > 1;
    for (size_t i = 0; i < results->inputs.count; i++) {
        maker.input = results->inputs.items[i];
        maker.scope = maker.anchor = STR("");
        maker.paths = (struct table){.arena = scratch};
        add(&maker, maker.input);
        arena_reset(scratch);
    }
    return maker.entries;
}

static struct maker maker_new(struct arena *arena)
{
    struct str root = disk_repository(arena, STR("."));

    return (struct maker){.arena = arena,
                          .root = root.len ? root : disk_real_path(arena, STR(".")),
                          .idle = {.arena = arena}};
}

struct entry_list entries_of(struct arena *arena, const struct results *results)
{
    struct maker maker = maker_new(arena);

    /* A list that grows in an arena leaves its earlier copies behind. */
    for (size_t i = 0; i < results->inputs.count; i++)
        maker.entries.capacity +=
            results->inputs.items[i]->findings.count + results->inputs.items[i]->unchecked.count;
    maker.entries.items = NEW_ARRAY(arena, struct entry, maker.entries.capacity);
    return make_entries(maker, results, add_entries);
}

struct entry_list entries_not_waived(struct arena *arena, const struct results *results)
{
    struct entry_list entries = entries_of(arena, results);
    size_t kept = 0;

    for (size_t i = 0; i < entries.count; i++)
        if (entries.items[i].finding->outcome != OUTCOME_WAIVED)
            entries.items[kept++] = entries.items[i];
    entries.count = kept;
    return entries;
}

static void add_note(struct maker *maker, const struct rule_info *rule, struct str message)
{
    struct finding finding = {
        .rule = rule, .severity = SEVERITY_NOTE, .outcome = OUTCOME_FAIL, .message = message};

    add_entry(maker, ENTRY_UNCHECKED, arena_copy(maker->arena, &finding, sizeof finding));
}

static void add_coverage(struct maker *maker, const struct input_result *input)
{
    for (size_t i = 0; i < input->idle.count; i++) {
        void **usage = table_slot(&maker->idle, input->idle.items[i].rule->id);

        if (*usage)
            add_note(maker, input->idle.items[i].rule, idleness_sentence(maker->arena, *usage));
        *usage = NULL;
    }
    if (input->uncovered.count)
        add_note(maker, &rule_not_covered, uncovered_text(maker->arena, &input->uncovered));
}

struct entry_list entries_of_coverage(struct arena *arena, const struct results *results)
{
    struct rule_usage_list usages = rule_usage_of(arena, results);
    struct maker maker = maker_new(arena);

    for (size_t i = 0; i < usages.count; i++)
        if (rule_idleness(usages.items[i]).len)
            *table_slot(&maker.idle, usages.items[i]->rule->id) = usages.items[i];
    return make_entries(maker, results, add_coverage);
}

struct str entry_input_title(struct arena *arena, const struct entry *entry)
{
    const struct str_list *environments = &entry->finding->environments;

    return environments->count ? str_format(arena, "%.*s [%s]", STR_ARG(entry->input->path),
                                            str_join(arena, environments, STR(", ")).ptr)
                               : input_title(arena, entry->input);
}

bool entry_is_redirected(const struct entry *entry)
{
    return entry->source_path.len && (entry->start.line != entry->finding->location.start.line ||
                                      !str_equal(entry->path, entry->source_path));
}

struct str entry_message(struct arena *arena, const struct entry *entry)
{
    const struct finding *finding = entry->finding;
    struct buffer out = {.arena = arena};

    buffer_add(&out, finding->message.len ? finding->message : rule_title(finding->rule));
    if (finding->waits_for.count)
        buffer_format(&out, " (not proven either way; waits for %s)",
                      str_join(arena, &finding->waits_for, STR(", ")).ptr);
    if (entry_is_redirected(entry))
        buffer_format(&out, " (at %.*s:%u)", STR_ARG(entry->source_path),
                      finding->location.start.line);
    if (finding->waiver)
        buffer_format(&out, " (%.*s)", STR_ARG(finding->waiver->reason));
    if (entry->names_input)
        buffer_format(&out, " (in %s)", str_copy(arena, entry_input_title(arena, entry)).ptr);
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
