#include "checker/lint/lint.h"

#include "checker/lint/linter.h"

static void run_fix(struct lint_site site, const struct clause *fix)
{
    if (fix->condition)
        site = site_assume(site, infer_condition(&site, fix->condition)->if_true);
    infer(&site, fix->expr);
    if (fix->value)
        infer(&site, fix->value);
}

/* What a finding says is evaluated only where its check does not hold. */
static void run_remarks(struct lint_site site, const struct step *step)
{
    site.is_prose = true;
    if (step->message)
        infer(&site, step->message);
    if (step->at)
        infer(&site, step->at);
    if (step->path)
        infer(&site, step->path);
    for (size_t i = 0; i < step->details.count; i++)
        infer(&site, step->details.items[i]->expr);
    for (size_t i = 0; i < step->fixes.count; i++)
        run_fix(site, step->fixes.items[i]);
}

/* Returns the site of the clauses that this one reaches over. */
static struct lint_site run_step(struct lint_site site, const struct step *step)
{
    const struct clause *clause = step->clause;

    if (clause->kind == CLAUSE_FOR)
        return infer_loop(&site, clause->expr, clause->key.text.len);
    if (clause->kind == CLAUSE_LET)
        return site_bind(site, infer(&site, clause->expr));
    const struct shape *condition = infer_condition(&site, clause->expr);
    run_remarks(
        site_assume(site, clause->kind == CLAUSE_FORBID ? condition->if_true : condition->if_false),
        step);
    return clause->kind < CLAUSE_REQUIRE ? site_assume(site, condition->if_true) : site;
}

static void run_part(struct lint_site site, const struct part *part)
{
    for (const struct step *step = part->first; step; step = step->next) {
        if (step->part)
            run_part(run_step(site, step), step->part);
        else
            site = run_step(site, step);
    }
}

static void run_rule(struct linter *linter, const struct rule *rule)
{
    struct lint_site site = {.linter = linter};

    linter->rule = rule;
    linter->probes_kinds = false;
    if (rule->severity_expr)
        site_expect(&site, rule->severity_expr->span, infer(&site, rule->severity_expr),
                    MAY_BE_STRING, STR("a severity"));
    run_part(site, &rule->body);
    linter->rule = NULL;
}

static void run_pack(struct linter *linter)
{
    const struct pack *pack = linter->pack;

    /* What several rules share is blamed on the first, which had better be one that runs. */
    for (size_t i = 0; i < pack->rules.count; i++)
        if (pack->rules.items[i]->selected)
            run_rule(linter, pack->rules.items[i]);
    for (size_t i = 0; i < pack->rules.count; i++)
        if (!pack->rules.items[i]->selected)
            run_rule(linter, pack->rules.items[i]);
    if (pack->when)
        infer_condition(&(struct lint_site){.linter = linter}, pack->when);
    for (size_t i = 0; i < pack->definitions.count; i++)
        infer_definition(linter, pack->definitions.items[i]);
}

static void start_pack(struct linter *linter, const struct pack *pack)
{
    struct arena *arena = linter->arena;

    linter->pack = pack;
    linter->definitions = (struct table){.arena = arena};
    linter->steps = 0;
    linter->complaints = (struct complaints){{.arena = arena}, {.arena = arena}};
}

static struct complaint_list finish_pack(struct linter *linter)
{
    const struct pack *pack = linter->pack;

    run_pack(linter);
    for (size_t i = 0; linter->complaints.list.count && i < pack->files.count; i++)
        complaints_read_comments(&linter->complaints, pack->files.items[i]->file);
    return complaints_standing(&linter->complaints);
}

size_t lint_packs(struct arena *arena, const struct pack_list *packs, const struct schema *schema,
                  struct diags *diags)
{
    struct linter linter = {.arena = arena,
                            .diags = diags,
                            .reader = schema_reader_new(arena, schema, diags),
                            .samples = {.arena = arena}};
    size_t count = 0;

    for (size_t i = 0; i < packs->count; i++) {
        start_pack(&linter, packs->items[i]);
        lint_names(&linter.complaints, linter.pack, packs);
        lint_constants(&linter.complaints, linter.pack);
        struct complaint_list found = finish_pack(&linter);

        for (size_t j = 0; j < found.count; j++) {
            const struct complaint *each = &found.items[j];

            diag_hint(diags, diag_warning(diags, each->span, "%.*s", STR_ARG(each->message)),
                      "%.*s", STR_ARG(each->hint));
        }
        count += found.count;
    }
    return count;
}

struct complaint_list lint_absences(struct arena *arena, const struct pack *pack,
                                    struct schema_reader *reader, const struct str_list *types_met)
{
    struct diags ignored = {.arena = arena};
    struct linter linter = {.arena = arena,
                            .diags = &ignored,
                            .reader = reader,
                            .seeks_absences = true,
                            .types_met = types_met,
                            .samples = {.arena = arena}};
    struct complaint_list absences = {0};

    start_pack(&linter, pack);
    struct complaint_list found = finish_pack(&linter);
    /* What was not followed to the end may have answered a complaint. */
    for (size_t i = 0; i < found.count && !linter.gave_up; i++)
        if (found.items[i].absence.name.len)
            LIST_PUSH(arena, &absences, found.items[i]);
    return absences.count && linter.has_left_out_types ? lint_absences(arena, pack, reader, NULL)
                                                       : absences;
}
