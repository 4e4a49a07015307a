#include "inputs/plan_json/plan.h"

static enum truth truth_of_node(struct json_node node)
{
    return node.kind == NODE_ABSENT ? TRUTH_UNKNOWN : truth_of(node.kind == NODE_TRUE);
}

/* Both tools write `terraform_version`. OpenTofu starts at 1.6, and never writes `complete`,
 * which Terraform does from 1.8. */
static struct str tool_of(const struct json_plan *plan)
{
    if (plan->sections[SECTION_COMPLETE].kind != NODE_ABSENT)
        return STR("terraform");
    if (version_is_at_least(plan->version, 1, 8))
        return STR("opentofu");
    bool is_older =
        version_is_at_least(plan->version, 0, 0) && !version_is_at_least(plan->version, 1, 6);
    return is_older ? STR("terraform") : STR("");
}

/* A plan that failed is saved from 1.4, and says so from 1.6. */
static enum truth errored_of(const struct json_plan *plan)
{
    enum truth errored = truth_of_node(plan->sections[SECTION_ERRORED]);

    if (errored == TRUTH_UNKNOWN && version_is_at_least(plan->version, 0, 0) &&
        !version_is_at_least(plan->version, 1, 4))
        return TRUTH_FALSE;
    return errored;
}

struct change_counts {
    size_t entries;   /* of managed resources */
    size_t untouched; /* managed instances in the prior state that have no entry */
    bool is_normal;   /* some entry is one that `-destroy` never makes */
    bool destroys;    /* some deletion is one that only `-destroy` makes */
};

static struct change_counts count_changes(const struct json_plan *plan)
{
    struct change_counts counts = {0};
    struct instance_list untouched = {0};

    plan_add_untouched(plan->reader->arena, MODE_MANAGED, &plan->entries,
                       shown_state_instances(plan->prior), &untouched);
    counts.untouched = untouched.count;
    for (size_t i = 0; i < plan->entries.count; i++) {
        struct instance *entry = plan->entries.items[i];

        if (entry->mode != MODE_MANAGED)
            continue;
        counts.entries++;
        if (entry->steps == STEPS_DELETE) {
            counts.is_normal |= entry->reason.len > 0;
            counts.destroys |= !entry->reason.len && !entry->deposed.len;
        } else if (entry->steps != STEPS_NO_OP) {
            counts.is_normal |= instance_remains(entry);
        } else if (!counts.is_normal) {
            counts.is_normal = instance_part(entry, PART_AFTER)->kind != VALUE_NULL;
        }
    }
    return counts;
}

static struct str mode_of(const struct json_plan *plan, struct change_counts counts)
{
    if (counts.is_normal)
        return STR("normal");
    /* Older versions give no reason for any deletion. Rules exempt a destroy, so a missing reason
     * is trusted only where the plan does what one would: it leaves nothing. */
    if (counts.destroys && !counts.untouched && version_is_at_least(plan->version, 1, 2))
        return STR("destroy");
    if (!counts.entries && counts.untouched && plan->sections[SECTION_COMPLETE].kind == NODE_TRUE)
        return STR("refresh-only");
    return STR("");
}

static enum truth targeted_of(const struct json_plan *plan, struct change_counts counts)
{
    enum truth complete = truth_of_node(plan->sections[SECTION_COMPLETE]);

    if (errored_of(plan) == TRUTH_TRUE || plan->deferred)
        return TRUTH_UNKNOWN;
    if (complete != TRUTH_UNKNOWN)
        return truth_not(complete);
    return counts.entries && counts.untouched ? TRUTH_TRUE : TRUTH_UNKNOWN;
}

enum { ADDRESS, STATUS, PARTS, RESULT_COUNT };

static struct str displayed(struct json_reader *reader, struct json_node address)
{
    return reader_text(reader, reader_field(reader, address, STR("to_display"), MAY_BE_STRING));
}

/* A check and its instances both have an address, a status and a list of parts. */
static bool read_result(struct json_reader *reader, struct json_node node, struct str parts,
                        struct json_node *found)
{
    const struct json_field fields[RESULT_COUNT] = {
        [ADDRESS] = {STR("address"), MAY_BE_OBJECT},
        [STATUS] = {STR("status"), MAY_BE_STRING},
        [PARTS] = {parts, OPTIONAL_ARRAY},
    };

    if (!READ_FIELDS(reader, node, fields, found))
        return false;
    struct str status = reader_text(reader, found[STATUS]);
    return str_is(status, "pass") || str_is(status, "fail") || str_is(status, "error") ||
           str_is(status, "unknown") ||
           reader_malformed(reader, found[STATUS], "this is no status of a check");
}

static void add_check_instance(struct json_reader *reader, struct json_node node,
                               struct plan_check *check)
{
    struct json_node found[RESULT_COUNT];

    if (!read_result(reader, node, STR("problems"), found))
        return;
    struct check_instance instance = {.address = displayed(reader, found[ADDRESS]),
                                      .status = reader_text(reader, found[STATUS])};
    for (struct json_cursor at = reader_enter(reader, found[PARTS]); json_next(&at);)
        LIST_PUSH(
            reader->arena, &instance.problems,
            reader_text(reader, reader_field(reader, at.value, STR("message"), MAY_BE_STRING)));
    LIST_PUSH(reader->arena, &check->instances, instance);
}

static void add_check(struct json_reader *reader, struct json_node node, struct plan_facts *facts)
{
    struct json_node found[RESULT_COUNT];

    if (!read_result(reader, node, STR("instances"), found))
        return;
    struct json_node kind = reader_field(reader, found[ADDRESS], STR("kind"), MAY_BE_STRING);
    struct plan_check check = {.address = displayed(reader, found[ADDRESS]),
                               .kind = reader_text(reader, kind),
                               .status = reader_text(reader, found[STATUS])};
    for (struct json_cursor at = reader_enter(reader, found[PARTS]); json_next(&at);)
        add_check_instance(reader, at.value, &check);
    LIST_PUSH(reader->arena, &facts->checks, check);
}

const struct value *json_plan_facts(struct json_plan *plan)
{
    struct json_reader *reader = plan->reader;
    struct change_counts counts = count_changes(plan);
    struct plan_facts facts = {
        .tool = tool_of(plan),
        .version = plan->version,
        .mode = mode_of(plan, counts),
        .timestamp = reader_text(reader, plan->sections[SECTION_TIMESTAMP]),
        .errored = errored_of(plan),
        .targeted = targeted_of(plan, counts),
        .defaults = json_plan_defaults(plan),
        .output_changes = json_plan_output_changes(plan),
    };

    for (struct json_cursor at = reader_enter(reader, plan->sections[SECTION_CHECKS]);
         json_next(&at);)
        add_check(reader, at.value, &facts);
    return plan_facts_value(reader->input, &facts);
}
