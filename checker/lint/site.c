#include "checker/lint/linter.h"
#include "eval/convert.h"

struct lint_site site_bind(struct lint_site site, const struct shape *shape)
{
    site.locals = arena_copy(site.linter->arena, &(struct lint_local){shape, site.locals},
                             sizeof *site.locals);
    return site;
}

struct lint_site site_assume(struct lint_site site, const struct premise *premise)
{
    site.premise = premise_and(site.linter->arena, site.premise, premise);
    return site;
}

static bool is_in_pack(const struct pack *pack, struct span span)
{
    for (size_t i = 0; i < pack->files.count; i++)
        if (pack->files.items[i]->file == span.file)
            return true;
    return false;
}

/* In an imported func, only what the arguments make wrong is the importer's concern. */
static bool concerns_pack(const struct lint_site *site, struct complaint complaint)
{
    const struct pack *pack = site->linter->pack;

    return is_in_pack(pack, complaint.span) || (site->call && is_in_pack(pack, site->call->span) &&
                                                !complaint.is_suspicion && !complaint.is_of_schema);
}

void site_complain(const struct lint_site *site, struct complaint complaint)
{
    if (premise_is_never(site->premise) || !concerns_pack(site, complaint))
        return;
    if (site->call && !complaint.is_suspicion) {
        struct span call = site->call->span;

        complaint.message = str_format(site->linter->arena, "%.*s, in the call at %.*s:%u",
                                       STR_ARG(complaint.message), STR_ARG(call.file->path),
                                       file_position(call.file, call.start).line);
    }
    complaints_add(&site->linter->complaints, complaint);
}

void site_doubt(const struct lint_site *site, const struct shape *shape)
{
    for (size_t i = 0; i < shape->count && !site->is_prose; i++) {
        const struct variant *variant = &shape->items[i];

        if (variant->selection.subject && (variant->form == FORM_STRING || variant->is_partial ||
                                           (variant->form == FORM_ATTRIBUTE && !variant->noun.len)))
            variant->selection.subject->doubted = true;
        if (variant->item)
            site_doubt(site, variant->item);
    }
}

static bool variant_converts(struct arena *arena, const struct variant *variant, unsigned kinds)
{
    unsigned own = variant_kinds(variant);
    struct str problem;

    if (own & kinds || (kinds & MAY_BE_STRING && own & MAY_BE_SCALAR))
        return true;
    if (!(own & MAY_BE_STRING) || !(kinds & MAY_BE_SCALAR))
        return false;
    if (variant->literal)
        return (kinds & MAY_BE_BOOL && convert(arena, variant->literal, &type_bool, &problem)) ||
               (kinds & MAY_BE_NUMBER && convert(arena, variant->literal, &type_number, &problem));
    /* Providers keep bools and numbers in strings, but an address or an action is neither. */
    return variant->form != FORM_STRING || !variant->noun.len;
}

bool shape_converts(struct arena *arena, const struct shape *shape, unsigned kinds)
{
    for (size_t i = 0; i < shape->count; i++)
        if (variant_converts(arena, &shape->items[i], kinds))
            return true;
    return false;
}

bool site_expect(const struct lint_site *site, struct span span, const struct shape *shape,
                 unsigned kinds, struct str role)
{
    struct arena *arena = site->linter->arena;
    unsigned own = shape_kinds(shape) & ~(unsigned)MAY_BE_NULL;

    if (!own || shape_converts(arena, shape, kinds))
        return true;
    if (site->has_fallback || site->linter->probes_kinds)
        return false;
    struct str message =
        str_format(arena, "%.*s must be %.*s, not %.*s", STR_ARG(role),
                   STR_ARG(kinds_name(arena, kinds)), STR_ARG(kinds_name(arena, own)));
    site_complain(site, (struct complaint){span, TOPIC_KIND, message});
    return false;
}
