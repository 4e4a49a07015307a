#include "checker/gaps.h"

#include "checker/functions/instances.h"
#include "checker/run/finding.h"
#include "checker/run/fingerprint.h"
#include "core/json/write.h"
#include "inputs/schema/reader.h"
#include "inputs/source/misspellings.h"

/* `check` tells the finding from the rule's others, for a baseline. */
static struct finding *add_finding(struct rule_run *rule_run, struct finding finding, size_t check)
{
    struct fingerprinter fingerprinter = fingerprinter_new(rule_run->run->input->arena, check);

    finding.is_gap = true;
    finding.fingerprint = fingerprinter_finish(rule_run->arena, &fingerprinter);
    LIST_PUSH(rule_run->arena, &rule_run->result->findings, finding);
    return &rule_run->result->findings.items[rule_run->result->findings.count - 1];
}

static void add_detail(struct rule_run *rule_run, struct finding *finding, const char *name,
                       struct str text)
{
    struct buffer json = {.arena = rule_run->arena};

    if (!text.len)
        return;
    json_write(&json, json_from_text(rule_run->arena, text), JSON_ENCODE_ANY);
    LIST_PUSH(rule_run->arena, &finding->details,
              (struct detail){str_of(name), buffer_text(&json), str_copy(rule_run->arena, text)});
}

static enum severity severity_of_doubt(const struct rule_run *rule_run)
{
    return rule_run->rule->unknown_warns && rule_run->severity > SEVERITY_WARNING
               ? SEVERITY_WARNING
               : rule_run->severity;
}

static const char *cure_for(const struct input *input, unsigned lacks)
{
    if (lacks & OFFERS_SOURCE)
        return input->offers & OFFERS_PLAN
                   ? "check the saved plan, or the JSON beside its source or with --source"
                   : "name it with --source";
    return lacks & OFFERS_SCHEMA ? "run `tfverdict schema`, or give one with --schema"
                                 : "give the input as a file, not through a pipe";
}

static void add_lack(struct rule_run *rule_run)
{
    const struct input *input = rule_run->run->input;
    struct str message = str_format(rule_run->arena, "the rule %s; %s",
                                    needs_reason(rule_run->arena, rule_run->lacks).ptr,
                                    cure_for(input, rule_run->lacks));
    struct finding *finding = add_finding(rule_run,
                                          (struct finding){.rule = &rule_run->rule->info,
                                                           .severity = severity_of_doubt(rule_run),
                                                           .outcome = OUTCOME_UNKNOWN,
                                                           .message = message},
                                          rule_run->rule->check_count + 1);

    if (rule_run->lacks & OFFERS_SOURCE)
        add_detail(rule_run, finding, "source_refused", input->source_refusal);
}

static bool is_sure_to_exist(struct run *run, const struct named_type *type)
{
    static const enum view managed[] = {VIEW_RESOURCES, VIEW_CHANGES};
    struct schema_reader *schemas = run->input->schemas;
    bool is_data = type->view == VIEW_DATA;

    for (size_t i = 0; !is_data && i < COUNT_OF(managed); i++)
        if (str_list_has(run_types(run, managed[i]), type->glob))
            return true;
    return schema_choose(schemas, is_data ? MODE_DATA : MODE_MANAGED, type->glob, STR("")).root;
}

static bool is_named_beside(const struct named_type *type, struct str other)
{
    for (size_t i = 0; i < type->call->arguments.count; i++) {
        const struct expr *argument = type->call->arguments.items[i];

        if (argument->kind == EXPR_LITERAL && argument->literal->kind == VALUE_STRING &&
            str_glob(argument->literal->string, other))
            return true;
    }
    return false;
}

static struct location place_in_rule(struct span span)
{
    return (struct location){.file = span.file->path,
                             .start = file_position(span.file, span.start),
                             .end = file_position(span.file, span.end),
                             .excerpt = file_line(span.file, span.start)};
}

/* For a name in the rule that may stand for nothing. */
static void add_name_at(struct rule_run *rule_run, struct span span, enum outcome outcome,
                        struct str message)
{
    rule_run->checks++;
    add_finding(rule_run,
                (struct finding){.rule = &rule_run->rule->info,
                                 .severity = outcome == OUTCOME_ERROR ? rule_run->severity
                                                                      : severity_of_doubt(rule_run),
                                 .outcome = outcome,
                                 .message = message,
                                 .rule_location = place_in_rule(span)},
                0);
}

/* A type that the input lacks, when it has one that is a slip away and that the rule leaves out. */
static void add_slip(struct rule_run *rule_run, const struct named_type *type)
{
    const struct str_list *present = run_types(rule_run->run, type->view);
    struct nearest search = {.wanted = type->glob};
    struct span span = type->span;

    if (str_find(type->glob, STR("*")) != STR_NOT_FOUND || str_list_has(present, type->glob))
        return;
    for (size_t i = 0; i < present->count; i++)
        if (!is_named_beside(type, present->items[i]))
            nearest_offer(&search, present->items[i]);
    if (!search.best.len || search.slips > 1 || is_sure_to_exist(rule_run->run, type))
        return;
    add_name_at(rule_run, span, OUTCOME_ERROR,
                str_format(rule_run->arena,
                           "the input has no %.*s; %s If both types exist, give "
                           "--schema or write \"%.*s*\"",
                           STR_ARG(type->glob), nearest_hint(rule_run->arena, &search).ptr,
                           STR_ARG(type->glob)));
}

static bool is_absent(const struct gaps *gaps, struct span span)
{
    for (size_t i = 0; i < gaps->absent.count; i++)
        if (gaps->absent.items[i].span.file == span.file &&
            gaps->absent.items[i].span.start == span.start)
            return true;
    return false;
}

static bool is_error_at(const struct finding *finding, const struct rule *rule,
                        struct location place)
{
    const struct location *own = &finding->rule_location;

    return finding->rule == &rule->info && finding->outcome == OUTCOME_ERROR &&
           str_equal(own->file, place.file) && own->start.line == place.start.line &&
           own->start.column == place.start.column;
}

/* The built-in packs are held against the schemas when they are tested. */
static void add_absent_names(struct gaps *gaps, struct rule_run *rule_run)
{
    const struct rule *rule = rule_run->rule;
    const struct input_result *result = rule_run->result;

    gaps->packs_seen.arena = rule_run->run->input->arena;
    if (!rule->pack->builtin && table_add(&gaps->packs_seen, rule->pack->name))
        absences_find(rule_run->run, rule->pack, &gaps->absent);
    for (size_t i = 0; i < gaps->absent.count && rule_run->severity != SEVERITY_OFF; i++) {
        const struct absent_name *name = &gaps->absent.items[i];
        bool is_new = name->rule == rule;

        for (size_t j = 0; is_new && j < result->findings.count; j++)
            is_new = !is_error_at(&result->findings.items[j], rule, place_in_rule(name->span));
        if (is_new)
            add_name_at(rule_run, name->span, name->is_error ? OUTCOME_ERROR : OUTCOME_UNKNOWN,
                        str_copy(rule_run->arena, name->message));
    }
}

static void note_absent_blocks(struct gaps *gaps, struct rule_run *rule_run)
{
    struct run *run = rule_run->run;
    enum severity severity = severity_of_doubt(rule_run);

    run->input->blocks_read_as_absent = false;
    if (severity >= gaps->fail_on) {
        LIST_PUSH(run->input->arena, &gaps->json_rules, rule_run->rule->info.id);
        gaps->json_severity = severity > gaps->json_severity ? severity : gaps->json_severity;
    }
}

void gaps_add_of_rule(struct gaps *gaps, struct rule_run *rule_run)
{
    struct run *run = rule_run->run;

    add_absent_names(gaps, rule_run);
    for (enum view view = 0; view < VIEW_COUNT; view++) {
        struct named_type_list named = run_named_types(run, view);

        for (size_t i = gaps->types_seen[view]; i < named.count; i++)
            if (named.items[i].span.file && !named.items[i].is_builtin &&
                rule_run->severity != SEVERITY_OFF && !is_absent(gaps, named.items[i].span))
                add_slip(rule_run, &named.items[i]);
        gaps->types_seen[view] = named.count;
    }
    if (rule_run->lacks && rule_run->severity >= gaps->fail_on)
        add_lack(rule_run);
    if (run->input->blocks_read_as_absent)
        note_absent_blocks(gaps, rule_run);
}

/* The start of a type's name tells its provider, as `aws` does in `aws_vpc`. */
static struct str prefix_of(struct str type)
{
    return str_take(&type, '_');
}

/* A built-in rule about all types alike, such as one against deletes, covers no provider. */
static bool is_covered(const struct run *run, struct str type)
{
    for (enum view view = 0; view < VIEW_COUNT; view++) {
        struct named_type_list named = run_named_types(run, view);

        for (size_t i = 0; i < named.count; i++)
            if (str_equal(prefix_of(named.items[i].glob), prefix_of(type)) ||
                (!named.items[i].is_builtin && str_glob(named.items[i].glob, type)))
                return true;
    }
    return false;
}

static void list_uncovered_providers(struct rule_run *rule_run)
{
    struct input *input = rule_run->run->input;
    /* A policy that reads only the changes of a plan does not pay for its prior state. */
    bool by_changes = input->offers & OFFERS_PLAN && !input->views[VIEW_RESOURCES];
    const struct instance_list *instances =
        input_view(input, by_changes ? VIEW_CHANGES : VIEW_RESOURCES);
    struct table types = {.arena = input->arena};
    struct table covered = {.arena = input->arena};
    struct str_list *uncovered = &rule_run->result->uncovered;
    struct str_list candidates = {0};

    table_add(&covered, STR("terraform.io/builtin/terraform"));
    for (size_t i = 0; i < instances->count; i++) {
        const struct instance *instance = instances->items[i];

        if (instance->mode != MODE_MANAGED || !instance->provider.len ||
            !table_add(&types, instance->type))
            continue;
        if (is_covered(rule_run->run, instance->type))
            table_add(&covered, instance->provider);
        else
            LIST_PUSH(input->arena, &candidates, instance->provider);
    }
    for (size_t i = 0; i < candidates.count; i++)
        if (!table_get(&covered, candidates.items[i]))
            LIST_PUSH(rule_run->arena, uncovered, str_copy(rule_run->arena, candidates.items[i]));
    str_list_sort_unique(uncovered);
}

static void add_json_alone(const struct gaps *gaps, struct rule_run *rule_run)
{
    struct input *input = rule_run->run->input;
    struct finding *finding = add_finding(
        rule_run,
        (struct finding){.rule = &rule_json_alone,
                         .severity = gaps->json_severity,
                         .outcome = OUTCOME_UNKNOWN,
                         .message = STR("plan JSON cannot tell a dynamic block over an unknown "
                                        "from no block; check the saved plan, or the JSON beside "
                                        "its source or with --source")},
        0);

    LIST_PUSH(rule_run->arena, &rule_run->result->rules, &rule_json_alone);
    add_detail(rule_run, finding, "rules", str_join(input->arena, &gaps->json_rules, STR(", ")));
    add_detail(rule_run, finding, "source_refused", input->source_refusal);
}

static void add_misspellings(struct rule_run *rule_run)
{
    static const struct rule_info rule = {
        .id = STR_INIT("tfverdict.unknown_name"),
        .title = STR_INIT("The provider has each type, argument and block that source names"),
        .help = STR_INIT("Correct the name. If your version of the provider has it, run "
                         "`tfverdict schema` and commit the file that it writes."),
    };
    struct input *input = rule_run->run->input;
    struct misspellings found = source_misspellings(input_source(input));

    for (size_t i = 0; i < found.count; i++) {
        const struct misspelling *each = &found.items[i];

        add_finding(
            rule_run,
            (struct finding){.rule = &rule,
                             .severity = each->is_certain ? SEVERITY_ERROR : SEVERITY_WARNING,
                             .outcome = OUTCOME_FAIL,
                             .address = str_copy(rule_run->arena, each->address),
                             .message = str_copy(rule_run->arena, each->message),
                             .location = finding_location(rule_run->arena, input, each->span)},
            (size_t)str_hash(each->message));
    }
}

void gaps_add_of_input(const struct gaps *gaps, struct rule_run *rule_run)
{
    if (rule_run->run->input->kind == INPUT_SOURCE && input_source(rule_run->run->input))
        add_misspellings(rule_run);
    if (gaps->json_rules.count)
        add_json_alone(gaps, rule_run);
    /* It is no finding, so that no waiver and no baseline can cover it. */
    if (rule_run->run->input->planning_failed)
        LIST_PUSH(
            rule_run->arena, &rule_run->result->unchecked,
            (struct unchecked){STR("planning failed, so the plan holds only a part of the changes"),
                               .blocks = true});
    list_uncovered_providers(rule_run);
}
