/* Source against the plans that Terraform and OpenTofu made from it. */
#include "core/disk.h"
#include "core/path.h"
#include "core/show.h"
#include "eval/equality.h"
#include "inputs/open.h"
#include "inputs/source/interpreter/trace.h"
#include "tests/support/harness.h"
#include "tests/support/plans.h"

/* Flags with which a plan holds only some of what its source declares. */
static const char *const partial_flags[] = {"-target",       "-exclude", "-destroy",
                                            "-refresh-only", "-invoke",  "-generate-config-out"};

/* Folders whose plan stopped early, or whose provider drops a value that source sets. */
static const char *const exceptions[] = {"*/errored*", "*/bgp-provider-rejects",
                                         "*/choice-swallowed-value", "*/choice-each-value"};

static size_t values_compared;

static struct str_list planned_folders(void)
{
    static const char *const groups[] = {"cases", "plans", "scenarios", "source"};
    struct str_list folders = {0};

    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        struct str_list plans = paths_matching(format("corpus/%s/*/plan.json", groups[i]));

        for (size_t at = 0; at < plans.count; at++)
            LIST_PUSH(test_arena(), &folders, path_folder(test_arena(), plans.items[at]));
    }
    return folders;
}

/* The command in the folder's row of index.tsv, or its own `args`. */
static struct str command_of(struct str folder)
{
    struct arena *arena = test_arena();
    struct str args = path_join(arena, folder, STR("args"));
    struct str index = path_join(arena, folder, STR("../index.tsv"));

    if (disk_kind(arena, args) == DISK_FILE)
        return str_trim(read_whole(args.ptr));
    if (disk_kind(arena, index) != DISK_FILE)
        return STR("");
    for (struct str rest = read_whole(index.ptr); rest.len;) {
        struct str row = str_take(&rest, '\n');

        if (!str_equal(str_take(&row, '\t'), path_name(folder)))
            continue;
        while (row.len) {
            struct str field = str_take(&row, '\t');

            if (str_contains(field, STR(" plan -out")))
                return field;
        }
    }
    return STR("");
}

/* NULL when the plan is partial. */
static struct input_options *options_of(struct str folder)
{
    struct arena *arena = test_arena();
    struct input_options *options = NEW(arena, struct input_options);
    struct LIST(const char *) environment = {0};

    for (size_t i = 0; i < COUNT_OF(exceptions); i++)
        if (str_glob(str_of(exceptions[i]), folder))
            return NULL;
    for (struct str rest = command_of(folder); rest.len;) {
        struct str word = str_take(&rest, ' ');

        for (size_t i = 0; i < COUNT_OF(partial_flags); i++)
            if (str_starts_with(word, str_of(partial_flags[i])))
                return NULL;
        if (str_is(word, "&&"))
            options->variables.count = 0;
        else if (str_starts_with(word, STR("TF_VAR_")))
            LIST_PUSH(arena, &environment, str_copy(arena, word).ptr);
        else if (str_skip(&word, STR("-var-file=")))
            LIST_PUSH(arena, &options->variables,
                      (struct variable_flag){true, path_join(arena, folder, word)});
        else if (str_is(word, "-var"))
            LIST_PUSH(arena, &options->variables,
                      (struct variable_flag){false, str_take(&rest, ' ')});
    }
    LIST_PUSH(arena, &environment, NULL);
    options->environment = environment.items;
    return options;
}

/* Whether the plan has all that source knows. Items may be in any order, as in a set. */
static bool holds(const struct value *planned, const struct value *given)
{
    struct members members = value_members(given);
    struct items items = value_items(given);

    if (given->kind == VALUE_UNKNOWN || given->kind == VALUE_NULL)
        return true;
    if (!planned)
        return false;
    if (value_is_mapping(given) && value_items(planned).count == 1)
        return given->traits & TRAIT_LONE_BLOCK && holds(value_child(planned, 0), given);
    if (!value_is_collection(given)) {
        values_compared++;
        /* A plan spells a number that fits a double as briefly as a double allows. */
        if (planned->kind == VALUE_NUMBER && given->kind == VALUE_NUMBER && given->number.big &&
            number_to_double(planned->number) == number_to_double(given->number))
            return true;
        return equal_in_content(test_arena(), planned, given) == TRUTH_TRUE;
    }
    if (planned->kind == VALUE_UNKNOWN)
        return !value_is_wholly_known(given);
    for (size_t i = 0; i < members.count; i++)
        if (!holds(value_member(planned, members.at[i].name), members.at[i].value))
            return false;
    for (size_t i = 0, at; i < items.count; i++) {
        for (at = 0; at < value_count(planned); at++)
            if (holds(value_child(planned, (i + at) % value_count(planned)), items.at[i]))
                break;
        if (at == value_count(planned))
            return false;
    }
    return value_is_mapping(given) ? value_is_mapping(planned)
                                   : items.count == value_count(planned);
}

static const char *shown(const struct value *value)
{
    struct buffer out = {.arena = test_arena()};

    show_json(&out, value ? value : &value_null, SHOW_SECRETS);
    return buffer_text(&out).ptr;
}

static void expect_members(const char *where, const struct value *planned,
                           const struct value *given)
{
    struct members members = value_members(given);

    for (size_t i = 0; i < members.count; i++) {
        const struct value *other = value_member(planned, members.at[i].name);

        /* A plan never holds a write-only argument. */
        if (!str_ends_with(members.at[i].name, STR("_wo")))
            cr_expect(holds(other, members.at[i].value), "%s.%.*s: source gives %s, the plan %s",
                      where, STR_ARG(members.at[i].name), shown(members.at[i].value), shown(other));
    }
}

static void expect_view(struct input *plan, struct input *source, enum view view)
{
    const struct instance_list *planned = input_view(plan, view);
    const struct instance_list *given = input_view(source, view);

    cr_expect(planned->count == given->count, "%s: %zu instances, not %zu", source->path.ptr,
              given->count, planned->count);
    for (size_t i = 0; i < planned->count && planned->count == given->count; i++) {
        struct instance *a = planned->items[i];
        struct instance *b = given->items[i];
        const char *where = format("%s: %.*s", source->path.ptr, STR_ARG(a->address));

        cr_expect(str_equal(a->address, b->address) && str_equal(a->module, b->module),
                  "%s is not in source", where);
        cr_expect(str_equal(path_name(a->provider), path_name(b->provider)), "%s: provider", where);
        expect_members(where, instance_part(a, PART_AFTER), instance_part(b, PART_AFTER));
    }
}

Test(source_corpus, gives_what_terraform_planned)
{
    struct str_list folders = planned_folders();
    size_t compared = 0;

    for (size_t i = 0; i < folders.count; i++) {
        struct str folder = folders.items[i];
        struct diags diags = {.arena = test_arena()};

        if (!options_of(folder))
            continue;
        struct input *plan = opened(path_join(test_arena(), folder, STR("plan.json")).ptr);
        struct input *source = input_open(test_arena(), folder, options_of(folder), &diags);
        cr_assert(source, "%s", rendered(&diags));
        expect_view(plan, source, VIEW_RESOURCES);
        expect_view(plan, source, VIEW_DATA);
        expect_members(format("%s: outputs", folder.ptr), input_fact(plan, FACT_OUTPUTS),
                       input_fact(source, FACT_OUTPUTS));
        /* That one has a `.tofu` file beside a `.tf` file. */
        size_t notices = str_is(path_name(folder), "enabled-tofu");
        cr_expect(!diags.errors && source->notices.count == notices, "%s has errors or notices",
                  folder.ptr);
        compared++;
    }
    cr_assert(compared > 90 && values_compared > 1000);
}

/* Each scalar that a plan holds, and source sets, is traced to the same value. */
static void expect_traced(struct source *source, const struct value *planned)
{
    for (size_t i = 0; i < value_count(planned); i++)
        expect_traced(source, value_child(planned, i));
    if (value_is_collection(planned) || planned->kind <= VALUE_NULL || !planned->place)
        return;
    const struct value *given = source_trace(source, planned->place);
    if (given && given->kind != VALUE_UNKNOWN)
        cr_expect(holds(planned, given), "%s: %s %s: traced to %s, not %s", source->input->path.ptr,
                  str_copy(test_arena(), place_root_of(planned->place)->name).ptr,
                  place_path(test_arena(), planned->place).ptr, shown(given), shown(planned));
}

Test(source_corpus, embedded_source_traces_each_value)
{
    struct str_list folders = planned_folders();

    for (size_t i = 0; i < folders.count; i++) {
        struct str folder = folders.items[i];
        struct str saved = path_join(test_arena(), folder, STR("tfplan"));

        if (disk_kind(test_arena(), saved) != DISK_FILE || !options_of(folder) ||
            !str_starts_with(read_whole(saved.ptr), STR("PK")))
            continue;
        struct input *plan = opened(saved.ptr);
        const struct instance_list *instances = input_view(plan, VIEW_RESOURCES);
        cr_assert(input_source(plan), "%s", rendered(plan->diags));
        for (size_t at = 0; at < instances->count; at++)
            expect_traced(input_source(plan), instance_part(instances->items[at], PART_AFTER));
    }
    cr_assert(values_compared > 1000);
}
