/* Attributes, indexes and splats. They are read as a flat run of steps, since a splat takes the
 * steps after it inside: `[*]` all of them, and the legacy `.*` those that start with a dot. */
#include "core/limits.h"
#include "parser/errors.h"

static size_t push(struct parser *p, struct expr *step)
{
    LIST_PUSH(p->scratch, &p->steps, step);
    return p->steps.count - 1;
}

size_t step_attribute(struct parser *p, struct extent at, struct extent name)
{
    struct expr *step = build_node(p, EXPR_ATTRIBUTE, at);

    step->attribute.name = build_name(p, name);
    return push(p, step);
}

size_t step_index(struct parser *p, struct extent at, struct expr *key)
{
    struct expr *step = build_node(p, EXPR_INDEX, at);

    step->index.key = adopt(p, step, key);
    return push(p, step);
}

size_t step_legacy_index(struct parser *p, struct extent at, struct extent number)
{
    if (str_contains(parser_text(p, number), STR(".")))
        report(p, at, "use brackets, as in list[0][1]",
               "two indexes in a row cannot be written with dots");
    return step_index(p, at, build_number(p, number));
}

size_t step_splat(struct parser *p, struct extent at)
{
    struct str text = parser_text(p, at);

    /* These alone of all brackets leave line breaks as they are outside. */
    if (text.ptr[0] == '[' && p->lexer.top[-1].kind <= FRAME_OBJECT &&
        memchr(text.ptr, '\n', text.len) && !str_contains(text, STR("/*")))
        report(p, at, NULL, "[*] must stand on one line");
    return push(p, build_node(p, EXPR_SPLAT, at));
}

static bool is_dotted(const struct parser *p, const struct expr *step)
{
    return p->file->text.ptr[step->span.start] == '.';
}

/* Where the steps that belong to the splat before `first` end. */
static size_t splat_reach(struct parser *p, size_t first, size_t end)
{
    if (!is_dotted(p, p->steps.items[first - 1]))
        return end;
    for (; first < end && is_dotted(p, p->steps.items[first]); first++)
        if (p->steps.items[first]->kind == EXPR_SPLAT)
            report(p, extent_of(p->steps.items[first]->span), "write [*] for each of them",
                   "a .* splat cannot stand inside another");
    return first;
}

static struct expr *apply_steps(struct parser *p, struct expr *source, size_t next, size_t end)
{
    while (next < end && !p->halted) {
        struct expr *step = p->steps.items[next++];

        if (step->kind == EXPR_ATTRIBUTE) {
            step->attribute.object = adopt(p, step, source);
        } else if (step->kind == EXPR_INDEX) {
            step->index.collection = adopt(p, step, source);
        } else {
            struct expr *item = build_node(p, EXPR_SPLAT_ITEM, extent_of(step->span));
            size_t reach = splat_reach(p, next, end);

            step->splat.source = adopt(p, step, source);
            step->splat.each = adopt(p, step, apply_steps(p, item, next, reach));
            step->span.end = step->splat.each->span.end;
            next = reach;
        }
        step->span.start = source->span.start;
        source = step;
    }
    return source;
}

struct expr *build_traversal(struct parser *p, struct expr *source, size_t first_step)
{
    if (p->steps.count - first_step >= LIMIT_EVALUATION_DEPTH)
        report_too_tall(p, extent_of(source->span));
    source = apply_steps(p, source, first_step, p->steps.count);
    p->steps.count = first_step;
    return source;
}
