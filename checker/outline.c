#include "checker/outline.h"

#include "checker/run/host.h"

struct str outline_text(const struct pack_declaration *declaration)
{
    const struct file *file = declaration->span.file;
    struct str first = file_line(file, declaration->span.start);
    struct str last = file_line(file, declaration->span.end);

    while (first.ptr > file_skip_bom(file->text).ptr) {
        struct str above = file_line(file, (size_t)(first.ptr - file->text.ptr) - 1);

        if (!str_starts_with(above, STR("#")))
            break;
        first = above;
    }
    return (struct str){first.ptr, (size_t)(last.ptr + last.len - first.ptr)};
}

/* `reached` is indexed by slot. */
static void survey_expr(bool *reached, const struct expr *expr)
{
    const struct definition *used = NULL;
    const struct expr *child;

    if (!expr)
        return;
    if (expr->kind == EXPR_NAME)
        used = expr->name.symbol;
    else if (expr->kind == EXPR_CALL)
        used = expr->call->symbol;
    if (used && !reached[used->slot]) {
        reached[used->slot] = true;
        survey_expr(reached, used->declaration->expr);
    }
    for (size_t i = 0; (child = expr_child(expr, i)); i++)
        survey_expr(reached, child);
}

static void survey_part(bool *reached, const struct part *part)
{
    for (const struct step *step = step_at(part->first); step; step = step_at(step->next)) {
        survey_expr(reached, step->clause->expr);
        survey_expr(reached, step->message);
        survey_expr(reached, step->at);
        for (size_t i = 0; i < step->details.count; i++)
            survey_expr(reached, step->details.items[i]->expr);
        if (step->part)
            survey_part(reached, step->part);
    }
}

/* What every check in the part needs. */
static unsigned needs_of(const struct part *part)
{
    unsigned shared = ~0U;

    for (const struct step *step = step_at(part->first); step; step = step_at(step->next)) {
        if (step->part)
            shared &= needs_of(step->part);
        else if (step->clause->kind == CLAUSE_REQUIRE || step->clause->kind == CLAUSE_FORBID)
            shared = 0;
    }
    return part->needs | (shared == ~0U ? 0 : shared);
}

struct outline outline_of(struct arena *arena, const struct rule *rule)
{
    const struct pack *pack = rule->pack;
    const struct definition_list *definitions = pack_definitions(pack);
    struct span span = rule->declaration->span;
    bool *reached = NEW_ARRAY(arena, bool, pack->slot_count + 1);
    unsigned needs = needs_of(&rule->body) & ~(unsigned)OFFERS_INSTANCES;
    struct outline outline = {
        .info = &rule->info,
        .severity = rule_severity_expr(rule) ? span_text(rule->severity_expr->span)
                                             : str_of(severity_name(rule->severity)),
        .needs = needs ? needs_reason(arena, needs) : STR(""),
        .text = outline_text(rule->declaration),
        .file = span.file->path,
        .line = file_position(span.file, span.start).line,
    };

    survey_expr(reached, rule->severity_expr);
    survey_part(reached, &rule->body);
    for (size_t i = 0; i < definitions->count; i++) {
        const struct definition *definition = definitions->items[i];

        if (!reached[definition->slot])
            continue;
        LIST_PUSH(arena, &outline.uses, outline_text(definition->declaration));
        if (definition->declaration->kind == DECLARATION_PARAM)
            LIST_PUSH(arena, &outline.params,
                      str_format(arena, "%.*s.%.*s", STR_ARG(pack->name),
                                 STR_ARG(definition->declaration->name.text)));
    }
    str_list_sort_unique(&outline.params);
    return outline;
}
