#include "reports/controls.h"

#include "checker/catalogues.h"
#include "checker/meta.h"
#include "reports/wording.h"

struct tally {
    struct arena *arena;
    const struct str_list *globs;
    struct table by_name;   /* the controls, in lower case */
    struct table by_prefix; /* the sets, likewise */
    struct control_list controls;
    struct control_sets sets;
};

static bool is_wanted(const struct tally *tally, struct str lower_name)
{
    for (size_t i = 0; i < tally->globs->count; i++)
        if (str_glob(str_lower_ascii(tally->arena, tally->globs->items[i]), lower_name))
            return true;
    return !tally->globs->count;
}

/* Empty for a name without a colon. */
static struct str prefix_of(struct str name)
{
    size_t colon = str_find(name, STR(":"));

    return str_slice(name, 0, colon == STR_NOT_FOUND ? 0 : colon);
}

static struct control_set *set_for(struct tally *tally, struct str name)
{
    struct str prefix = str_lower_ascii(tally->arena, prefix_of(name));
    void **slot = table_slot(&tally->by_prefix, prefix);

    if (!*slot) {
        struct control_set *set = NEW(tally->arena, struct control_set);

        set->prefix = prefix;
        LIST_PUSH(tally->arena, &tally->sets, set);
        *slot = set;
    }
    return *slot;
}

static enum rule_standing combined(enum rule_standing a, enum rule_standing b)
{
    if ((a == RULE_PASSED && b == RULE_SKIPPED) || (a == RULE_SKIPPED && b == RULE_PASSED))
        return RULE_PASSED_IN_PART;
    return a < b ? a : b;
}

static void relate(struct tally *tally, const struct rule_result *rule, struct str name)
{
    struct str key = str_lower_ascii(tally->arena, name);

    if (!is_wanted(tally, key))
        return;
    struct control *control = table_ensure(&tally->by_name, key, sizeof *control);
    size_t prefix = set_for(tally, name)->prefix.len;

    if (!control->rules.count) {
        *control =
            (struct control){name, str_slice(name, prefix + (prefix > 0), name.len), RULE_IDLE};
        LIST_PUSH(tally->arena, &tally->controls, control);
    } else if (control->rules.items[control->rules.count - 1] == rule) {
        return;
    }
    LIST_PUSH(tally->arena, &control->rules, rule);
    control->standing = combined(control->standing, rule->standing);
}

static void follow_catalogue(struct tally *tally, const struct catalogue *catalogue)
{
    struct arena *arena = tally->arena;
    struct control_set *set = table_get(&tally->by_prefix, catalogue->prefix);

    if (!set)
        return;
    set->title = catalogue->title;
    set->version = catalogue->version;
    for (size_t i = 0; i < catalogue->controls.count; i++) {
        struct str id = catalogue->controls.items[i];
        struct str key = str_lower_ascii(
            arena, str_format(arena, "%.*s:%.*s", STR_ARG(catalogue->prefix), STR_ARG(id)));
        struct control *control = table_get(&tally->by_name, key);

        if (control) {
            control->id = id;
            control->is_listed = true;
            set->covered++;
            LIST_PUSH(arena, &set->by_standing[control->standing], control);
        } else if (is_wanted(tally, key)) {
            LIST_PUSH(arena, &set->not_covered, id);
        }
    }
}

static int by_name(const void *a, const void *b)
{
    return str_compare((*(struct control *const *)a)->name, (*(struct control *const *)b)->name);
}

static int by_prefix(const void *a, const void *b)
{
    return str_compare((*(struct control_set *const *)a)->prefix,
                       (*(struct control_set *const *)b)->prefix);
}

struct control_sets controls_of(const struct report *report, const struct rule_result_list *rules)
{
    struct arena *arena = report->arena;
    struct tally tally = {arena, &report->options.controls, {.arena = arena}, {.arena = arena}};

    for (size_t i = 0; i < rules->count; i++) {
        struct str_list names = meta_words(arena, rules->items[i]->rule, "controls");

        for (size_t j = 0; j < names.count; j++)
            relate(&tally, rules->items[i], names.items[j]);
    }
    struct catalogue_list catalogues = builtin_catalogues(arena);
    for (size_t i = 0; i < catalogues.count; i++)
        follow_catalogue(&tally, &catalogues.items[i]);
    LIST_SORT(&tally.controls, by_name);
    for (size_t i = 0; i < tally.controls.count; i++) {
        struct control *control = tally.controls.items[i];

        if (!control->is_listed)
            LIST_PUSH(arena, &set_for(&tally, control->name)->by_standing[control->standing],
                      control);
    }
    LIST_SORT(&tally.sets, by_prefix);
    return tally.sets;
}

struct str control_set_title(struct arena *arena, const struct control_set *set)
{
    if (!set->title.len)
        return set->prefix.len ? set->prefix : STR("Controls without a prefix");
    return str_format(arena, "%.*s, version %.*s (%.*s)", STR_ARG(set->title),
                      STR_ARG(set->version), STR_ARG(set->prefix));
}

struct str control_set_summary(struct arena *arena, const struct control_set *set)
{
    struct str_list counts = {0};
    size_t cited = 0;

    for (enum rule_standing standing = 0; standing < RULE_STANDING_COUNT; standing++) {
        size_t count = set->by_standing[standing].count;

        cited += count;
        if (count)
            LIST_PUSH(arena, &counts,
                      str_format(arena, "%zu %s%s", count, standing == RULE_IDLE ? "with " : "",
                                 rule_standing_name(standing).ptr));
    }
    struct buffer out = {.arena = arena};
    buffer_add(&out, STR("rules relate to "));
    if (set->title.len)
        buffer_format(&out, "%zu of %s", set->covered,
                      counted(arena, set->covered + set->not_covered.count, "control").ptr);
    else
        buffer_add(&out, counted(arena, cited, "control"));
    if (set->title.len && cited > set->covered)
        buffer_format(&out, ", and to %zu that the catalogue lacks", cited - set->covered);
    buffer_format(&out, ": %s", str_join(arena, &counts, STR(", ")).ptr);
    return buffer_text(&out);
}
