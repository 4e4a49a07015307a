#include "checker/explain/phrases.h"

#include "checker/run/reads.h"
#include "core/show.h"
#include "core/text.h"
#include "inputs/locate.h"
#include "inputs/secrets/secrets.h"

enum { LONGEST_SPELLING = 120, MOST_CALLS = 6, MOST_ADDRESSES = 5 };

void phrase_line(struct buffer *out, size_t depth, struct str text)
{
    buffer_repeat(out, ' ', 2 * depth);
    text_add_printable(out, text);
    buffer_add_char(out, '\n');
}

static struct str spelling_of(struct arena *arena, struct span span)
{
    struct buffer out = {.arena = arena};

    reads_add_spelling(&out, span);
    struct str shown = text_truncate(buffer_text(&out), LONGEST_SPELLING);
    return str_format(arena, "%.*s%s", STR_ARG(shown), shown.len < out.len ? "..." : "");
}

struct str phrase_clause(struct arena *arena, const struct clause *clause)
{
    return spelling_of(arena, span_join(clause->span, clause->expr->span));
}

struct str phrase_list(struct arena *arena, const struct str_list *items, size_t most)
{
    struct str_list first = {items->items, items->count < most ? items->count : most};
    struct str text = str_join(arena, &first, STR(", "));

    if (first.count == items->count)
        return text;
    return str_format(arena, "%.*s and %zu more", STR_ARG(text), items->count - first.count);
}

/* Empty for a value that is neither an instance nor a piece of source. */
static struct str name_of(struct run *run, const struct value *value)
{
    struct arena *arena = run->evaluator.arena;
    const struct instance *instance = instance_of_value(value);
    struct span written = locate_written(value);

    if (value->marks || (!instance && !written.file))
        return STR("");
    if (instance)
        return secrets_scrub_address(run->input->secrets, arena, instance->address);
    const struct value *address = value_member(value, STR("address"));
    struct buffer out = {.arena = arena};
    if (address) {
        show_bare(&out, address);
        buffer_add_char(&out, ' ');
    }
    buffer_format(&out, "at %.*s:%u", STR_ARG(written.file->path),
                  file_position(written.file, written.start).line);
    return buffer_text(&out);
}

struct str phrase_value(struct run *run, const struct value *value)
{
    struct arena *arena = run->evaluator.arena;
    struct str name = name_of(run, value);
    struct items items = value->marks ? (struct items){0} : value_items(value);
    struct str_list names = {.count = items.count};

    if (name.len)
        return name;
    if (!items.count || !name_of(run, items.at[0]).len)
        return show_text(arena, value);
    names.items = NEW_ARRAY(arena, struct str, MOST_ADDRESSES);
    for (size_t i = 0; i < items.count && i < MOST_ADDRESSES; i++)
        names.items[i] = phrase_value(run, items.at[i]);
    return str_format(arena, "[%s]", phrase_list(arena, &names, MOST_ADDRESSES).ptr);
}

static void add_read(struct run *run, struct read read, struct str_list *lines)
{
    struct arena *arena = run->evaluator.arena;
    struct str line = str_format(arena, "%s is %.*s", spelling_of(arena, read.expr->span).ptr,
                                 STR_ARG(phrase_value(run, read.value)));

    if (!str_list_has(lines, line))
        LIST_PUSH(arena, lines, line);
}

/* Inside a loop nothing has one value, so only its collection is entered. */
static void add_calls_below(struct run *run, const struct expr *expr,
                            const struct binding *bindings, struct str_list *lines)
{
    size_t count = expr->kind == EXPR_FOR || expr->kind == EXPR_SPLAT ? 1 : SIZE_MAX;
    const struct expr *child;

    for (size_t i = 0; i < count && lines->count < MOST_CALLS && (child = expr_child(expr, i));
         i++) {
        /* What only leads to an attribute, as `var` does, says more than anyone asked. */
        bool is_path = i == 0 && (expr->kind == EXPR_ATTRIBUTE || expr->kind == EXPR_INDEX) &&
                       child->kind == EXPR_CALL && !child->call->arguments.count;
        bool computes = child->kind == EXPR_CALL || child->kind == EXPR_FOR;
        const struct value *value =
            computes && !is_path ? evaluate(&run->evaluator, child, bindings) : NULL;

        if (value)
            add_read(run, (struct read){child, value}, lines);
        add_calls_below(run, child, bindings, lines);
    }
}

/* Its value stands above, where it was bound. */
static bool is_local(const struct expr *expr)
{
    return expr->kind == EXPR_NAME && expr->name.depth;
}

struct str_list phrase_reads(struct run *run, const struct expr *expr,
                             const struct binding *bindings)
{
    struct read_list reads = reads_of(&run->evaluator, expr, bindings);
    struct str_list lines = {0};

    add_calls_below(run, expr, bindings, &lines);
    for (size_t i = 0; i < reads.count; i++)
        if (reads.items[i].expr != expr && !is_local(reads.items[i].expr))
            add_read(run, reads.items[i], &lines);
    return lines;
}
