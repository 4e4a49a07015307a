#include "reports/groups.h"

#include "core/buffer.h"
#include "reports/wording.h"

enum status status_of(const struct finding *finding)
{
    if (finding->blocks)
        return STATUS_BLOCKING;
    if (finding->outcome == OUTCOME_WAIVED)
        return finding_is_baselined(finding) ? STATUS_BASELINED : STATUS_WAIVED;
    if (finding->is_severe)
        return STATUS_UNDECIDED;
    return finding->severity == SEVERITY_NOTE ? STATUS_NOTE : STATUS_WARNING;
}

const char *status_name(enum status status)
{
    static const char *const names[] = {"blocking", "undecided", "warning",
                                        "note",     "waived",    "baselined"};

    return names[status];
}

struct str status_count_text(struct arena *arena, enum status status, size_t count)
{
    return status == STATUS_WARNING || status == STATUS_NOTE
               ? counted(arena, count, status_name(status))
               : str_format(arena, "%zu %s", count, status_name(status));
}

struct grouper {
    struct arena *arena;
    struct table groups[ENTRY_KIND_COUNT][STATUS_COUNT];
    struct table causes;
    struct buffer key;
    struct group_list list;
};

/* A group, and the input that last added to it. */
struct open_group {
    struct group group;
    const struct input_result *latest;
};

static struct group *group_for(struct grouper *grouper, const struct entry *entry)
{
    const struct finding *finding = entry->finding;
    enum status status = status_of(finding);
    struct open_group *open =
        table_ensure(&grouper->groups[entry->kind][status], finding->rule->id, sizeof *open);

    if (!open->latest) {
        open->group = (struct group){finding->rule, status, entry};
        LIST_PUSH(grouper->arena, &grouper->list, &open->group);
    }
    open->group.inputs += open->latest != entry->input;
    open->latest = entry->input;
    return &open->group;
}

static struct cause *cause_for(struct grouper *grouper, struct group *group,
                               const struct entry *entry)
{
    const struct finding *finding = entry->finding;
    const uintptr_t numbers[] = {(uintptr_t)group, finding->outcome, finding->location.start.line};

    grouper->key.len = 0;
    buffer_add(&grouper->key, (struct str){(const char *)numbers, sizeof numbers});
    buffer_add(&grouper->key, entry->source_path);
    struct cause *cause = table_get(&grouper->causes, buffer_text(&grouper->key));

    if (!cause) {
        cause = table_ensure(&grouper->causes, str_copy(grouper->arena, buffer_text(&grouper->key)),
                             sizeof *cause);
        LIST_PUSH(grouper->arena, &group->causes, cause);
    }
    return cause;
}

static void add_entry(struct grouper *grouper, const struct entry *entry)
{
    struct group *group = group_for(grouper, entry);
    struct cause *cause = cause_for(grouper, group, entry);
    struct str message = entry->finding->message;

    LIST_PUSH(grouper->arena, &cause->entries, entry);
    if (!cause->leftmost ||
        entry->finding->location.start.column < cause->leftmost->finding->location.start.column)
        cause->leftmost = entry;
    cause->messages_differ |= !str_equal(message, cause->entries.items[0]->finding->message);
    group->messages_differ |= !str_equal(message, group->first->finding->message);
    group->outcomes_differ |= entry->finding->outcome != group->first->finding->outcome;
    group->waivers_differ |= entry->finding->waiver != group->first->finding->waiver;
    group->count++;
}

static int gravest_first(const void *a, const void *b)
{
    const struct group *x = *(struct group *const *)a;
    const struct group *y = *(struct group *const *)b;
    int order = (int)x->status - (int)y->status;

    order = order ? order : (int)y->first->kind - (int)x->first->kind;
    return order ? order : str_compare(x->rule->id, y->rule->id);
}

struct group_list groups_of(struct arena *arena, const struct entry_list *entries)
{
    struct grouper grouper = {.arena = arena, .causes.arena = arena, .key.arena = arena};

    for (size_t kind = 0; kind < ENTRY_KIND_COUNT; kind++)
        for (size_t status = 0; status < STATUS_COUNT; status++)
            grouper.groups[kind][status].arena = arena;
    for (size_t i = 0; i < entries->count; i++)
        add_entry(&grouper, &entries->items[i]);
    LIST_SORT(&grouper.list, gravest_first);
    return grouper.list;
}

size_t groups_count_entries(const struct group_list *groups, enum status status)
{
    size_t count = 0;

    for (size_t i = 0; i < groups->count; i++)
        count += groups->items[i]->status == status ? groups->items[i]->count : 0;
    return count;
}

struct str groups_count_text(struct arena *arena, const struct group_list *groups)
{
    struct str_list counts = {0};

    for (enum status status = 0; status < STATUS_COUNT; status++) {
        size_t count = groups_count_entries(groups, status);

        if (count)
            LIST_PUSH(arena, &counts, status_count_text(arena, status, count));
    }
    return str_join(arena, &counts, STR(", "));
}

struct str cause_count_text(struct arena *arena, const struct cause *cause)
{
    bool are_instances = true;

    for (size_t i = 0; i < cause->entries.count; i++) {
        const struct entry *entry = cause->entries.items[i];
        const struct entry *before = i ? cause->entries.items[i - 1] : NULL;

        are_instances &= entry->finding->address.len &&
                         !(before && before->input == entry->input &&
                           str_equal(before->finding->address, entry->finding->address));
    }
    return counted(arena, cause->entries.count, are_instances ? "instance" : "finding");
}

struct str group_summary(struct arena *arena, const struct group *group)
{
    const struct finding *finding = group->first->finding;
    struct buffer out = {.arena = arena};

    /* What a baseline lists is old, and would draw the eye from what is new. */
    if (group->status == STATUS_BASELINED)
        return group->rule->title;
    if (group->status != STATUS_UNDECIDED && group->status != STATUS_WAIVED &&
        !group->outcomes_differ && finding->outcome != OUTCOME_FAIL)
        buffer_format(&out, "[%s] ", outcome_name(finding->outcome));
    if (group->count == 1 && finding->address.len)
        buffer_format(&out, "%.*s: ", STR_ARG(finding->address));
    if (group->messages_differ && group->rule->title.len)
        buffer_add(&out, group->rule->title);
    else
        buffer_format(&out, "%.*s%s", STR_ARG(finding->message),
                      group->messages_differ ? ", and others" : "");
    if (finding->waiver && !group->waivers_differ)
        buffer_format(&out, " (waived: %.*s)", STR_ARG(finding->waiver->reason));
    return buffer_text(&out);
}

struct str groups_headline(struct arena *arena, const struct group_list *groups)
{
    size_t blocking = groups_count_entries(groups, STATUS_BLOCKING);
    size_t undecided = 0;
    size_t unchecked = 0;
    size_t causes = 0;

    for (size_t i = 0; i < groups->count; i++) {
        const struct group *group = groups->items[i];

        if (group->status == STATUS_BLOCKING)
            causes += group->causes.count;
        else if (group->status == STATUS_UNDECIDED)
            *(group->first->kind == ENTRY_FINDING ? &undecided : &unchecked) += group->count;
    }
    if (blocking > causes)
        return str_format(arena, "%zu findings block, with %s", blocking,
                          counted(arena, causes, "cause").ptr);
    if (blocking)
        return blocking == 1 ? STR("1 finding blocks")
                             : str_format(arena, "%zu findings block", blocking);
    if (undecided && unchecked)
        return str_format(arena, "nothing blocks, with %s undecided and %s not checked",
                          counted(arena, undecided, "check").ptr,
                          counted(arena, unchecked, "part").ptr);
    if (undecided || unchecked)
        return str_format(arena, "nothing blocks, with %s %s",
                          counted(arena, undecided + unchecked, undecided ? "check" : "part").ptr,
                          undecided ? "undecided" : "not checked");
    return STR("nothing blocks");
}

static bool hops_are_alike(const struct hop *a, const struct hop *b)
{
    return a->is_undecided == b->is_undecided && str_equal(a->note, b->note) &&
           a->location.start.line == b->location.start.line &&
           str_equal(a->location.file, b->location.file) &&
           (a->location.file.len || str_equal(a->address, b->address));
}

bool cause_repeats_path(const struct cause *cause, size_t index)
{
    const struct hop_list *path = &cause->entries.items[index]->finding->path;
    const struct hop_list *before = index ? &cause->entries.items[index - 1]->finding->path : NULL;

    if (!before || !path->count || path->count != before->count)
        return false;
    for (size_t i = 0; i < path->count; i++)
        if (!hops_are_alike(&path->items[i], &before->items[i]))
            return false;
    return true;
}
