#include "checker/outline.h"

#include "checker/policy/loader.h"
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

struct str outline_signature(const struct pack_declaration *declaration)
{
    struct str text = outline_text(declaration);
    const char *body = declaration->span.file->text.ptr + declaration->expr->span.start;

    text = str_trim((struct str){text.ptr, (size_t)(body - text.ptr)});
    return str_trim(str_slice(text, 0, text.len - str_ends_with(text, STR("="))));
}

/* `reached` holds each definition that is used, under its address. */
static void reach_expr(struct table *reached, const struct expr *expr)
{
    const struct definition *used = NULL;
    const struct expr *child;

    if (!expr)
        return;
    if (expr->kind == EXPR_NAME)
        used = expr->name.symbol;
    else if (expr->kind == EXPR_CALL)
        used = expr->call->symbol;
    if (used && !*table_slot_of(reached, used)) {
        *table_slot_of(reached, used) = reached;
        reach_expr(reached, used->declaration->expr);
    }
    for (size_t i = 0; (child = expr_child(expr, i)); i++)
        reach_expr(reached, child);
}

static void reach_part(struct table *reached, const struct part *part)
{
    for (const struct step *step = part->first; step; step = step->next) {
        reach_expr(reached, step->clause->expr);
        reach_expr(reached, step->message);
        reach_expr(reached, step->at);
        reach_expr(reached, step->path);
        for (size_t i = 0; i < step->details.count; i++)
            reach_expr(reached, step->details.items[i]->expr);
        for (size_t i = 0; i < step->fixes.count; i++) {
            reach_expr(reached, step->fixes.items[i]->expr);
            reach_expr(reached, step->fixes.items[i]->value);
            reach_expr(reached, step->fixes.items[i]->condition);
        }
        if (step->part)
            reach_part(reached, step->part);
    }
}

/* What every check in the part needs. */
static unsigned needs_of(const struct part *part)
{
    unsigned shared = ~0U;

    for (const struct step *step = part->first; step; step = step->next) {
        if (step->part)
            shared &= needs_of(step->part);
        else if (step->clause->kind == CLAUSE_REQUIRE || step->clause->kind == CLAUSE_FORBID)
            shared = 0;
    }
    return part->needs | (shared == ~0U ? 0 : shared);
}

static void add_uses(struct outline *outline, struct table *reached, const struct pack *pack,
                     bool is_imported)
{
    struct arena *arena = reached->arena;
    size_t before = outline->uses.count;

    for (size_t i = 0; i < pack->definitions.count; i++) {
        const struct pack_declaration *declaration = pack->definitions.items[i]->declaration;

        if (!*table_slot_of(reached, pack->definitions.items[i]))
            continue;
        if (is_imported && outline->uses.count == before)
            LIST_PUSH(arena, &outline->uses,
                      str_format(arena, "\n# From pack %.*s:", STR_ARG(pack->name)));
        LIST_PUSH(arena, &outline->uses, outline_text(declaration));
        if (declaration->kind == DECLARATION_PARAM)
            LIST_PUSH(arena, &outline->params,
                      str_format(arena, "%.*s.%.*s", STR_ARG(pack->name),
                                 STR_ARG(declaration->name.text)));
    }
}

struct outline outline_of(struct arena *arena, const struct rule *rule)
{
    struct span span = rule->declaration->span;
    struct table reached = {.arena = arena};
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

    reach_expr(&reached, rule->severity_expr);
    reach_part(&reached, &rule->body);
    struct pack_list imported = pack_imports(arena, rule->pack);
    add_uses(&outline, &reached, rule->pack, false);
    for (size_t i = 0; i < imported.count; i++)
        add_uses(&outline, &reached, imported.items[i], true);
    str_list_sort_unique(&outline.params);
    return outline;
}
