#include "inputs/written/excerpt.h"

#include <stdlib.h>

#include "core/text.h"
#include "inputs/secrets/secrets.h"
#include "inputs/source/bind.h"
#include "inputs/source/interpreter/hiding.h"
#include "inputs/written/located_expr.h"

/* Minified JSON is all one line. */
enum { LONGEST_EXCERPT = 400, LONGEST_INDENT = 120 };

/* A string or a number in the text of an argument. */
struct literal {
    uint32_t start;
    uint32_t end;
    bool hidden;
};

struct entry {
    const struct argument *argument;
    const struct block *top;
    struct str path;
    bool secret;
    bool examined;
    struct LIST(struct literal) literals; /* in source order */
    struct str line;                      /* the excerpt from the argument's start, once made */
};

struct file_entries {
    struct LIST(struct entry) list;
    bool sorted;
};

struct excerpts {
    struct input *input;
    struct table files;                    /* by `struct file` */
    struct table instances[MODE_DATA + 1]; /* by type and name, in whichever module */
};

/* Blocks whose settings are credentials or commands, and for which no plan has marks. */
static bool holds_credentials(const struct block *block)
{
    static const char *const kinds[] = {"provider",   "backend",     "cloud",      "state_store",
                                        "encryption", "provisioner", "connection", "import"};

    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (str_is(block->type.text, kinds[i]))
            return true;
    return false;
}

static bool is_declared_sensitive(const struct block *top)
{
    return (str_is(top->type.text, "variable") || str_is(top->type.text, "output")) &&
           (may_be_true(body_expr(&top->body, "sensitive")) ||
            may_be_true(body_expr(&top->body, "ephemeral")));
}

static void add_entry(struct excerpts *excerpts, struct entry entry)
{
    struct arena *arena = excerpts->input->arena;
    void **slot = table_slot_of(&excerpts->files, entry.argument->span.file);

    if (!*slot)
        *slot = NEW(arena, struct file_entries);
    struct file_entries *entries = *slot;
    LIST_PUSH(arena, &entries->list, entry);
    entries->sorted = false;
}

/* `around` holds what the arguments of the body have in common; `block` is NULL for a file. */
static void add_body(struct excerpts *excerpts, const struct block *block, const struct body *body,
                     struct entry around)
{
    struct arena *arena = excerpts->input->arena;
    struct holder holder = holder_of_block(block);

    for (size_t i = 0; i < body->arguments.count; i++) {
        struct entry entry = around;

        entry.argument = &body->arguments.items[i];
        entry.secret |=
            secrecy_of_member(SECRECY_NONE, &holder, entry.argument->name.text) != SECRECY_NONE;
        add_entry(excerpts, entry);
    }
    for (size_t i = 0; i < body->blocks.count; i++) {
        const struct block *inner = body->blocks.items[i];
        struct entry entry = around;

        if (!block)
            entry = (struct entry){.top = inner, .secret = is_declared_sensitive(inner)};
        else if (!str_is(block->type.text, "dynamic"))
            entry.path = dotted(arena, around.path, block_kind(inner));
        entry.secret |= holds_credentials(inner) || name_is_secret_like(block_kind(inner));
        add_body(excerpts, inner, &inner->body, entry);
    }
}

static int compare_entries(const void *a, const void *b)
{
    uint32_t x = ((const struct entry *)a)->argument->span.start;
    uint32_t y = ((const struct entry *)b)->argument->span.start;

    return (x > y) - (x < y);
}

static int compare_with_entry(const void *offset, const void *entry)
{
    struct span span = ((const struct entry *)entry)->argument->span;

    return (*(const uint32_t *)offset >= span.end) - (*(const uint32_t *)offset < span.start);
}

static struct entry *find_entry(struct excerpts *excerpts, struct span span)
{
    struct file_entries *entries = *table_slot_of(&excerpts->files, span.file);

    if (!entries)
        return NULL;
    if (!entries->sorted)
        LIST_SORT(&entries->list, compare_entries);
    entries->sorted = true;
    return bsearch(&span.start, entries->list.items, entries->list.count, sizeof(struct entry),
                   compare_with_entry);
}

static void hide_entry(struct entry *entry)
{
    if (entry && !entry->secret)
        *entry = (struct entry){.argument = entry->argument, .secret = true};
}

static void hide_sensitive_inputs(struct excerpts *excerpts, const struct module_call *call)
{
    for (size_t i = 0; call->parent && call->module && i < call->module->declarations.count; i++) {
        const struct declaration *variable = call->module->declarations.items[i];
        const struct argument *given =
            variable->sensitive ? located_expr_defining(call, variable).argument : NULL;

        if (given)
            hide_entry(find_entry(excerpts, given->span));
    }
}

static struct excerpts *excerpts_of(struct input *input)
{
    if (input->excerpts)
        return input->excerpts;
    const struct source *source = input_source(input);
    struct excerpts *excerpts = input->excerpts = NEW(input->arena, struct excerpts);

    *excerpts = (struct excerpts){.input = input, .files = {.arena = input->arena}};
    for (size_t i = 0; source && i < source->modules.count; i++) {
        const struct block_list *blocks = &source->modules.items[i]->blocks;
        struct body all = {.blocks = {blocks->items, blocks->count, blocks->count}};

        add_body(excerpts, NULL, &all, (struct entry){0});
    }
    for (size_t i = 0; source && i < source->calls.count; i++)
        hide_sensitive_inputs(excerpts, source->calls.items[i]);
    return excerpts;
}

static const struct instance_list *instances_of(struct excerpts *excerpts, const struct block *top)
{
    struct arena *arena = excerpts->input->arena;
    bool is_data = str_is(top->type.text, "data");
    struct table *named = &excerpts->instances[is_data ? MODE_DATA : MODE_MANAGED];

    if (top->labels.count != 2 || (!is_data && !str_is(top->type.text, "resource")))
        return NULL;
    if (!named->arena) {
        const struct instance_list *all =
            input_view(excerpts->input, is_data ? VIEW_DATA : VIEW_RESOURCES);

        named->arena = arena;
        for (size_t i = 0; i < all->count; i++)
            instance_file_under(named, dotted(arena, all->items[i]->type, all->items[i]->name),
                                all->items[i]);
    }
    return table_get(named, dotted(arena, top->labels.items[0].text, top->labels.items[1].text));
}

static void find_marked(struct arena *arena, const struct value *value, struct str path,
                        struct value_list *marked)
{
    if (!value)
        return;
    if (value->marks || !path.len) {
        if (value->marks || value_holds(value) & MARKS)
            LIST_PUSH(arena, marked, value);
        return;
    }
    for (size_t i = 0; i < value_items(value).count; i++)
        find_marked(arena, value_child(value, i), path, marked);
    struct str name = str_take(&path, '.');
    find_marked(arena, value_member(value, name), path, marked);
}

/* The values with marks that the argument has in its instances. What they hide, its text must. */
static struct value_list marked_values(struct excerpts *excerpts, const struct entry *entry)
{
    struct arena *arena = excerpts->input->arena;
    const struct instance_list *instances = entry->top ? instances_of(excerpts, entry->top) : NULL;
    struct str path = dotted(arena, entry->path, entry->argument->name.text);
    struct value_list marked = {0};

    for (size_t i = 0; instances && i < instances->count; i++)
        find_marked(arena, instance_part(instances->items[i], PART_AFTER), path, &marked);
    return marked;
}

/* Those that concern one pair of the object that made `whole`. */
static struct value_list marked_below(struct arena *arena, struct value_list whole,
                                      const struct expr *key, bool is_key)
{
    struct str name = expr_literal_text(key);
    struct value_list marked = {0};

    for (size_t i = 0; i < whole.count; i++) {
        const struct value *member = value_member(whole.items[i], name);

        if (whole.items[i]->marks || !member)
            LIST_PUSH(arena, &marked, whole.items[i]);
        else if (!is_key)
            find_marked(arena, member, STR(""), &marked);
    }
    return marked;
}

struct examination {
    struct input *input;
    struct entry *entry;
    bool wary; /* something secret-like has come by, such as the name of what follows */
};

static bool is_text(const struct expr *expr)
{
    return expr->kind == EXPR_TEMPLATE || expr->kind == EXPR_JOIN ||
           (expr->kind == EXPR_LITERAL && expr->literal->kind == VALUE_STRING);
}

/* A password that lacks its quotes, or has a `${` in it, reads as a name or a call. */
static bool is_stray_word(const struct expr *expr)
{
    static const char *const roots[] = {"var",       "local",     "module", "data",
                                        "ephemeral", "each",      "count",  "path",
                                        "self",      "terraform", "tofu"};

    if (expr->kind == EXPR_CALL)
        return !expr->call->function && !str_starts_with(expr->call->name.text, STR("provider::"));
    while (expr->kind == EXPR_ATTRIBUTE)
        expr = expr->attribute.object;
    if (expr->kind != EXPR_NAME || expr->name.depth)
        return false;
    for (size_t i = 0; i < COUNT_OF(roots); i++)
        if (str_is(expr->name.text, roots[i]))
            return false;
    const struct reference *reference = expr->name.symbol;
    return !reference || !reference->target;
}

/* Whether the expression has a literal that must not be shown. */
static bool may_reveal_secret(struct examination *examination, const struct expr *expr, bool is_key)
{
    struct secrets *secrets = examination->input->secrets;
    const struct expr *child;
    bool hidden = false;

    if (expr->kind == EXPR_LITERAL && expr->literal->kind >= VALUE_NUMBER) {
        struct str text = expr_literal_text(expr);

        hidden = (examination->wary && !is_key) || secrets_guard(secrets, expr->literal)->marks;
        examination->wary |= name_is_secret_like(text);
    }
    for (size_t i = 0; (child = expr_child(expr, i)); i++)
        hidden |= may_reveal_secret(examination, child, false);
    return hidden;
}

static void examine_expr(struct examination *examination, const struct expr *expr, bool is_key,
                         struct value_list marked)
{
    struct arena *arena = examination->input->arena;
    struct entry *entry = examination->entry;
    /* In JSON syntax, what is inside a string has no place of its own in the file. */
    bool has_place = expr->span.file == entry->argument->span.file;
    struct span span = has_place ? expr->span : entry->argument->span;
    const struct expr *child;
    /* Only an object's parts can be told apart in its value. A function may have moved them. */
    const struct value *any_part = &(struct value){.marks = MARK_HIDDEN};
    struct value_list all_marked = {&any_part, 1, 1};

    if (is_text(expr) || (expr->kind == EXPR_LITERAL && expr->literal->kind == VALUE_NUMBER)) {
        bool hidden = may_reveal_secret(examination, expr, is_key) || entry->secret || marked.count;

        LIST_PUSH(arena, &entry->literals, (struct literal){span.start, span.end, hidden});
        return;
    }
    if (is_stray_word(expr) && !str_is(entry->argument->name.text, "type") &&
        (entry->secret || examination->wary ||
         secrets_cover_span(examination->input->secrets, span))) {
        LIST_PUSH(arena, &entry->literals, (struct literal){span.start, span.end, true});
        return;
    }
    if (expr->kind == EXPR_CALL && str_ends_with(expr->call->name.text, STR("sensitive")))
        examination->wary = true;
    struct holder holder = holder_of_object(expr);
    for (size_t i = 0; (child = expr_child(expr, i)); i++) {
        const struct expr *key = expr->kind == EXPR_OBJECT ? expr->pairs.items[i / 2].key : NULL;

        if (!key)
            examine_expr(examination, child, expr->kind == EXPR_INDEX && i,
                         marked.count ? all_marked : marked);
        else if (i % 2 && secrecy_of_member(SECRECY_NONE, &holder, expr_literal_text(key)))
            examine_expr(examination, child, false, all_marked);
        else
            examine_expr(examination, child, i % 2 == 0,
                         marked_below(arena, marked, key, i % 2 == 0));
    }
    if (expr->kind == EXPR_ATTRIBUTE)
        examination->wary |= name_is_secret_like(expr->attribute.name.text);
}

static const struct entry *examined_entry(struct input *input, struct span span)
{
    struct excerpts *excerpts = excerpts_of(input);
    struct entry *entry = find_entry(excerpts, span);

    if (!entry || entry->examined)
        return entry;
    entry->examined = true;
    examine_expr(&(struct examination){input, entry, false}, entry->argument->value, false,
                 marked_values(excerpts, entry));
    return entry;
}

bool excerpt_hides(struct input *input, struct span argument, const struct expr *expr)
{
    const struct entry *entry = examined_entry(input, argument);
    struct span span = expr->span.file == argument.file ? expr->span : argument;

    for (size_t i = 0; entry && i < entry->literals.count; i++) {
        const struct literal *literal = &entry->literals.items[i];

        if (literal->hidden && literal->start < span.end && span.start < literal->end)
            return true;
    }
    return false;
}

void excerpt_hide(struct input *input, struct span argument)
{
    hide_entry(find_entry(excerpts_of(input), argument));
}

/* Any file may be one of variables, and a state does not tell which of them are sensitive. */
static bool may_set_secret(struct input *input, struct str name)
{
    const struct source *source = input_source(input);

    if (source) {
        const struct declaration *variable =
            module_declaration(source->root->module, dotted(input->arena, STR("var"), name));

        return variable && variable->sensitive;
    }
    const struct value *variable = input->offers & OFFERS_VARIABLES
                                       ? value_member(input_fact(input, FACT_VARIABLES), name)
                                       : NULL;
    return variable ? variable->marks : !(input->offers & OFFERS_VARIABLES);
}

static bool is_part_of_source(struct input *input, const struct file *file)
{
    const struct source *source = input_source(input);

    for (size_t i = 0; source && i < source->modules.count; i++)
        for (size_t at = 0; at < source->modules.items[i]->files.count; at++)
            if (str_equal(source->modules.items[i]->files.items[at]->text, file->text))
                return true;
    return false;
}

/* Without the rest of its module, nothing tells whether these end in something sensitive. */
static bool hands_on(const struct block *block, struct str argument)
{
    if (str_is(block->type.text, "module"))
        return !name_is_meta(block, argument);
    return str_is(block->type.text, "locals") ||
           (str_is(block->type.text, "variable") && str_is(argument, "default"));
}

static void hide_what_is_handed_on(struct input *input, const struct block *block)
{
    for (size_t i = 0; i < block->body.arguments.count; i++)
        if (hands_on(block, block->body.arguments.items[i].name.text))
            excerpt_hide(input, block->body.arguments.items[i].span);
}

void excerpt_add_file(struct input *input, const struct body *body)
{
    struct excerpts *excerpts = excerpts_of(input);

    add_body(excerpts, NULL, body, (struct entry){0});
    if (body->blocks.count && !is_part_of_source(input, body->blocks.items[0]->type.span.file))
        for (size_t i = 0; i < body->blocks.count; i++)
            hide_what_is_handed_on(input, body->blocks.items[i]);
    for (size_t i = 0; i < body->arguments.count; i++)
        if (may_set_secret(input, body->arguments.items[i].name.text))
            excerpt_hide(input, body->arguments.items[i].span);
}

void excerpt_add_argument(struct input *input, const struct argument *argument, bool is_secret)
{
    struct excerpts *excerpts = excerpts_of(input);

    if (!find_entry(excerpts, argument->span))
        add_entry(excerpts,
                  (struct entry){.argument = argument,
                                 .secret = is_secret || name_is_secret_like(argument->name.text)});
}

/* Adds text that lies between literals. False where the line ends in it, or a comment starts. */
static bool add_code(struct buffer *out, struct str code)
{
    for (size_t i = 0; i < code.len; i++) {
        struct str rest = str_slice(code, i, code.len);

        if (strchr("#\r\n", code.ptr[i]) || str_starts_with(rest, STR("//")) ||
            str_starts_with(rest, STR("/*")) || out->len > LONGEST_EXCERPT)
            return false;
        buffer_add_char(out, code.ptr[i]);
    }
    return true;
}

static void add_argument_text(struct buffer *out, const struct entry *entry, struct span span)
{
    struct str text = span.file->text;
    uint32_t at = span.start;

    for (size_t i = 0; i < entry->literals.count; i++) {
        struct literal literal = entry->literals.items[i];

        if (literal.end <= at || literal.start >= span.end)
            continue;
        if (literal.start > at && !add_code(out, str_slice(text, at, literal.start)))
            return;
        struct str whole = str_slice(text, literal.start > at ? literal.start : at,
                                     literal.end < span.end ? literal.end : span.end);
        struct str rest = whole;
        struct str first_line = str_take(&rest, '\n');
        at = (uint32_t)(whole.ptr + whole.len - text.ptr);
        /* A literal of JSON syntax can lie within one that was added as safe. */
        buffer_add(out, literal.hidden ? STR("(hidden)") : first_line);
        if (first_line.len < whole.len)
            return;
    }
    add_code(out, str_slice(text, at, span.end));
}

/* A block's header, with the brace that opens it and, if it is empty, the one that closes it. */
static void add_header_text(struct buffer *out, struct span span)
{
    struct str text = span.file->text;
    size_t end = span.end;

    for (const char *brace = "{}"; *brace; brace++) {
        size_t next = end;

        while (next < text.len && (text.ptr[next] == ' ' || text.ptr[next] == ':'))
            next++;
        if (next == text.len || text.ptr[next] != *brace)
            break;
        end = next + 1;
    }
    add_code(out, str_slice(text, span.start, end));
}

static struct str make_line(struct input *input, const struct entry *entry, struct span span)
{
    struct buffer text = {.arena = input->arena};
    struct buffer line = {.arena = input->arena};
    size_t indent = file_position(span.file, span.start).column - 1;

    if (entry)
        add_argument_text(&text, entry, span);
    else
        add_header_text(&text, span);
    buffer_repeat(&line, ' ', indent < LONGEST_INDENT ? indent : 0);
    struct str safe = secrets_scrub(input->secrets, input->arena, str_trim(buffer_text(&text)));
    text_add_printable(&line, text_truncate(safe, LONGEST_EXCERPT));
    return buffer_text(&line);
}

struct str excerpt_line(struct input *input, struct span span)
{
    if (!span.file || span.start == span.end)
        return STR("");
    examined_entry(input, span);
    struct entry *entry = find_entry(input->excerpts, span);

    if (!entry || entry->argument->span.start != span.start)
        return make_line(input, entry, span);
    if (!entry->line.len)
        entry->line = make_line(input, entry, entry->argument->span);
    return entry->line;
}
