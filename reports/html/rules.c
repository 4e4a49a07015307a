/* What became of every rule, and the same by compliance control. */
#include "checker/meta.h"
#include "reports/html/page.h"

/* The gravest first, so that a control takes the least of its rules'. */
enum rule_standing {
    RULE_BLOCKS,
    RULE_UNDECIDED,
    RULE_HAS_FINDINGS,
    RULE_WAIVED,
    RULE_PASSED,
    RULE_SKIPPED,
    RULE_IDLE,
    RULE_RESULT_COUNT,
};

static const struct {
    struct str name;
    struct str tint;
} results[RULE_RESULT_COUNT] = {
    {STR_INIT("blocking"), STR_INIT("blocking")},
    {STR_INIT("undecided"), STR_INIT("undecided")},
    {STR_INIT("not blocking"), STR_INIT("warning")},
    {STR_INIT("waived"), STR_INIT("waived")},
    {STR_INIT("passed"), STR_INIT("passed")},
    {STR_INIT("skipped"), STR_INIT("waived")},
    {STR_INIT("nothing to check"), STR_INIT("waived")},
};

static enum rule_standing result_of(const struct rule_result *rule)
{
    static const enum rule_standing by_status[STATUS_COUNT] = {RULE_BLOCKS,       RULE_UNDECIDED,
                                                               RULE_HAS_FINDINGS, RULE_HAS_FINDINGS,
                                                               RULE_WAIVED,       RULE_WAIVED};

    for (size_t status = 0; status < STATUS_COUNT; status++)
        if (rule->findings[status])
            return by_status[status];
    if (rule->usage->passed)
        return RULE_PASSED;
    return rule->usage->skips.count ? RULE_SKIPPED : RULE_IDLE;
}

static void add_skip(struct page *page, const struct skip_reason *skip)
{
    struct str label = skip->partly ? STR("skipped in part") : STR("skipped");

    if (skip->inputs.count == page->results->inputs.count) {
        MARKUP(page->out, " <small>$$: $</small>", label,
               skip->inputs.count > 1 ? STR(" for every input") : STR(""), skip->reason);
        return;
    }
    MARKUP(page->out, " <details><summary>$ for $: $ </summary>", label,
           counted(page->report->scratch, skip->inputs.count, "input"), skip->reason);
    for (size_t i = 0; i < skip->inputs.count; i++) {
        MARKUP(page->out, i ? ", $" : "$",
               input_title(page->report->scratch, skip->inputs.items[i]));
        report_settle(page->report);
    }
    buffer_add(page->out, STR("</details>"));
}

static void add_counts(struct page *page, const struct rule_result *rule)
{
    struct arena *arena = page->report->scratch;

    for (enum status status = 0; status < STATUS_COUNT; status++) {
        if (!rule->findings[status])
            continue;
        buffer_add(page->out, STR(" <small>"));
        html_open_group_link(page, rule->rule, status);
        MARKUP(page->out, "$</a></small>",
               status_count_text(arena, status, rule->findings[status]));
    }
    if (rule->usage && rule->usage->passed)
        MARKUP(page->out, " <small>$ passed</small>", counted(arena, rule->usage->passed, "check"));
}

static void add_rule(struct page *page, const struct rule_result *rule)
{
    MARKUP(page->out, "<li class=item><span>$</span> <code>$</code>", rule->rule->title,
           rule->rule->id);
    add_counts(page, rule);
    for (size_t i = 0; rule->usage && i < rule->usage->skips.count; i++)
        add_skip(page, rule->usage->skips.items[i]);
    buffer_add_char(page->out, '\n');
}

void html_add_rules(struct page *page)
{
    html_open_section(page, "rules", "Rules");
    html_open_filters(page, "find-rule");
    html_close_filters(page);
    for (enum rule_standing result = 0; result < RULE_RESULT_COUNT; result++) {
        size_t count = 0;

        for (size_t i = 0; i < page->rules.count; i++)
            count += result_of(page->rules.items[i]) == result;
        if (!count)
            continue;
        MARKUP(page->out,
               "<details class=\"group box\"><summary><b class=\"badge head $\">$</b> "
               "<span class=count>$</span></summary><ul class=rows>\n",
               results[result].tint, results[result].name,
               str_format(page->report->scratch, "%zu", count));
        for (size_t i = 0; i < page->rules.count; i++)
            if (result_of(page->rules.items[i]) == result)
                add_rule(page, page->rules.items[i]);
        buffer_add(page->out, STR("</ul></details>\n"));
    }
    buffer_add(page->out, STR("</section>\n"));
}

struct control {
    struct str name;
    enum rule_standing result;
    bool was_skipped; /* some rule of it, for some input */
    struct LIST(const struct rule_result *) rules;
};

struct control_list LIST(struct control *);

static struct str framework_of(struct str control)
{
    return str_take(&control, ':');
}

static int by_framework_and_result(const void *a, const void *b)
{
    const struct control *x = *(struct control *const *)a;
    const struct control *y = *(struct control *const *)b;
    int order = str_compare(framework_of(x->name), framework_of(y->name));

    order = order ? order : (int)x->result - (int)y->result;
    return order ? order : str_compare(x->name, y->name);
}

static struct control_list controls_of(const struct page *page)
{
    struct arena *arena = page->report->arena;
    struct table by_name = {.arena = arena};
    struct control_list controls = {0};

    for (size_t i = 0; i < page->rules.count; i++) {
        const struct rule_result *rule = page->rules.items[i];
        struct str_list names = meta_words(arena, rule->rule, "controls");

        for (size_t j = 0; j < names.count; j++) {
            struct control *control = table_ensure(&by_name, names.items[j], sizeof *control);

            if (!control->rules.count) {
                *control = (struct control){names.items[j], RULE_IDLE};
                LIST_PUSH(arena, &controls, control);
            }
            LIST_PUSH(arena, &control->rules, rule);
            control->result = result_of(rule) < control->result ? result_of(rule) : control->result;
            control->was_skipped |= result_of(rule) == RULE_SKIPPED;
        }
    }
    LIST_SORT(&controls, by_framework_and_result);
    return controls;
}

bool html_has_controls(const struct page *page)
{
    return controls_of(page).count;
}

static void add_control(struct page *page, const struct control *control)
{
    bool in_part = control->result == RULE_PASSED && control->was_skipped;
    struct str name = in_part ? STR("passed in part") : results[control->result].name;
    bool has_findings = control->result < RULE_PASSED;

    MARKUP(page->out, "<li class=item data-control-result=\"$\"><b class=$>$</b> ", name,
           in_part ? STR("undecided") : results[control->result].tint, name);
    if (has_findings)
        html_open_filter_link(page, "control", control->name);
    MARKUP(page->out, has_findings ? "<code>$</code></a>" : "<code>$</code>", control->name);
    for (size_t i = 0; i < control->rules.count; i++)
        MARKUP(page->out, " <small>$ ($)</small>", control->rules.items[i]->rule->id,
               results[result_of(control->rules.items[i])].name);
    buffer_add_char(page->out, '\n');
}

/* Returns how many controls the framework has. */
static size_t add_framework(struct page *page, struct control *const *controls, size_t most)
{
    struct str framework = framework_of(controls[0]->name);
    size_t count = 0;
    size_t failing = 0;

    for (; count < most && str_equal(framework_of(controls[count]->name), framework); count++)
        failing += controls[count]->result < RULE_PASSED;
    MARKUP(page->out, "<details class=\"group box\"><summary><b>$</b>", framework);
    buffer_format(page->out,
                  " <small>%zu with findings</small> <span class=count>%zu</span></summary>"
                  "<ul class=rows>\n",
                  failing, count);
    for (size_t i = 0; i < count; i++)
        add_control(page, controls[i]);
    buffer_add(page->out, STR("</ul></details>\n"));
    return count;
}

void html_add_controls(struct page *page)
{
    struct control_list controls = controls_of(page);

    html_open_section(page, "controls", "Controls");
    buffer_add(page->out, STR("<p>A control can ask for more than its rules check.</p>\n"));
    html_open_filters(page, "find-control");
    html_add_select(page, "control-result", "Result");
    html_close_filters(page);
    for (size_t at = 0; at < controls.count;)
        at += add_framework(page, &controls.items[at], controls.count - at);
    buffer_add(page->out, STR("</section>\n"));
}
