#include "checker/absences.h"

#include "checker/functions/instances.h"
#include "checker/lint/lint.h"

enum meaning { MEANS_NOTHING, MEANS_DOUBT, MEANS_ERROR };

static const enum view views[] = {VIEW_RESOURCES, VIEW_DATA, VIEW_CHANGES};

static size_t view_count(const struct input *input)
{
    return COUNT_OF(views) - !(input->offers & OFFERS_PLAN);
}

static bool holds_member(const struct value *value, struct str name)
{
    if (value_is_mapping(value) && value_member(value, name))
        return true;
    for (size_t i = 0, count = value_count(value); i < count; i++)
        if (holds_member(value_child(value, i), name))
            return true;
    return false;
}

struct evidence {
    bool has_instance; /* of a type that is said to lack the attribute */
    bool has_name;     /* so it exists, whatever the schema says */
};

static struct evidence weigh_evidence(struct input *input, const struct absence *absence)
{
    struct evidence evidence = {0};

    for (size_t at = 0; at < view_count(input); at++) {
        const struct instance_list *instances = input_view(input, views[at]);

        for (size_t i = 0; i < instances->count && !evidence.has_name; i++) {
            struct instance *instance = instances->items[i];

            if (!absence->types.count) {
                evidence.has_name = str_glob(absence->name, instance->type);
            } else if (str_list_has(&absence->types, instance->type)) {
                evidence.has_instance = true;
                evidence.has_name =
                    holds_member(instance_part(instance, PART_AFTER), absence->name);
            }
        }
    }
    return evidence;
}

/* The worst fit among the providers in use that a type may be of; FIT_NONE if there is none. */
static enum schema_fit fit_in_use(struct input *input, struct str type)
{
    const struct str_list *providers = input_providers(input);
    enum schema_fit worst = FIT_NONE;

    /* Its lock file and its constraints tell the versions. */
    input_source(input);
    for (size_t i = 0; i < providers->count; i++) {
        if (!str_starts_with(type, schema_head_of_provider(input->arena, providers->items[i])))
            continue;
        enum schema_fit fit = schema_fit_of(input->schemas, providers->items[i]);
        if (fit == FIT_NONE || (fit == FIT_ASSUMED && !(input->offers & OFFERS_SOURCE)))
            fit = FIT_OTHER;
        worst = worst == FIT_NONE || fit < worst ? fit : worst;
    }
    return worst;
}

static enum meaning meaning_of(struct input *input, const struct absence *absence)
{
    bool is_type = !absence->types.count;

    /* `["name"]` is how a rule reads what only some releases have. */
    if (absence->is_optional && !absence->is_near)
        return MEANS_NOTHING;
    struct evidence evidence = weigh_evidence(input, absence);
    if (evidence.has_name)
        return MEANS_NOTHING;
    if (absence->is_near && absence->slips <= 1)
        return MEANS_ERROR;
    enum schema_fit fit = fit_in_use(input, is_type ? absence->name : absence->types.items[0]);
    if (fit != FIT_OTHER)
        return fit == FIT_NONE ? MEANS_NOTHING : MEANS_ERROR;
    /* A plan holds every attribute that exists, so there the rule's own reading tells. */
    if (input->kind != INPUT_SOURCE)
        return MEANS_NOTHING;
    return (is_type ? absence->is_near : evidence.has_instance) ? MEANS_DOUBT : MEANS_NOTHING;
}

void absences_find(struct run *run, const struct pack *pack, struct absent_names *names)
{
    struct input *input = run->input;
    struct arena *scratch = arena_sibling(input->arena);
    struct complaint_list found =
        lint_absences(scratch, pack, input->schemas, run_types(run, VIEW_RESOURCES));

    for (size_t i = 0; i < found.count; i++) {
        const struct complaint *each = &found.items[i];
        enum meaning meaning = each->absence.rule && each->absence.rule->selected
                                   ? meaning_of(input, &each->absence)
                                   : MEANS_NOTHING;
        struct str hint = each->hint.len && meaning == MEANS_ERROR
                              ? each->hint
                              : STR("if the provider in use has it, run `tfverdict schema`");

        if (meaning != MEANS_NOTHING)
            LIST_PUSH(input->arena, names,
                      (struct absent_name){each->absence.rule, each->span,
                                           str_format(input->arena, "%.*s; %.*s",
                                                      STR_ARG(each->message), STR_ARG(hint)),
                                           meaning == MEANS_ERROR});
    }
    arena_free(scratch);
}
