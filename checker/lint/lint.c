#include "checker/lint/lint.h"

#include "checker/lint/linter.h"

/* What a finding says is evaluated only where its check does not hold. */
static void run_remarks(struct site site, const struct step *step)
{
    site.is_prose = true;
    if (step->message)
        infer(&site, step->message);
    if (step->at)
        infer(&site, step->at);
    for (size_t i = 0; i < step->details.count; i++)
        infer(&site, step->details.items[i]->expr);
}

/* Returns the site of the clauses that this one reaches over. */
static struct site run_step(struct site site, const struct step *step)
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

static void run_part(struct site site, const struct part *part)
{
    for (const struct step *step = part->first; step; step = step->next) {
        if (step->part)
            run_part(run_step(site, step), step->part);
        else
            site = run_step(site, step);
    }
}

static void run_pack(struct linter *linter, const struct pack *pack)
{
    struct site site = {.linter = linter};

    for (size_t i = 0; i < pack->rules.count; i++) {
        const struct rule *rule = pack->rules.items[i];

        linter->probes_kinds = false;
        if (rule->severity_expr)
            site_expect(&site, rule->severity_expr->span, infer(&site, rule->severity_expr),
                        MAY_BE_STRING, STR("a severity"));
        run_part(site, &rule->body);
    }
    if (pack->when)
        infer_condition(&site, pack->when);
    for (size_t i = 0; i < pack->definitions.count; i++)
        infer_definition(linter, pack->definitions.items[i]);
}

size_t lint_packs(struct arena *arena, const struct pack_list *packs, const struct schema *schema,
                  struct diags *diags)
{
    struct linter linter = {
        .arena = arena,
        .diags = diags,
        .schema = schema,
        .reader = schema_reader_new(arena, schema, diags),
        .definitions = {.arena = arena},
        .samples = {.arena = arena},
    };
    size_t count = 0;

    for (size_t i = 0; i < packs->count; i++) {
        const struct pack *pack = packs->items[i];

        linter.pack = pack;
        linter.definitions = (struct table){.arena = arena};
        linter.steps = 0;
        linter.complaints = (struct complaints){{.arena = arena}, {.arena = arena}};
        for (size_t j = 0; j < pack->files.count; j++)
            complaints_read_comments(&linter.complaints, pack->files.items[j]->file);
        lint_names(&linter.complaints, pack, packs);
        lint_constants(&linter.complaints, pack);
        run_pack(&linter, pack);
        count += complaints_report(&linter.complaints, diags);
    }
    return count;
}
