#include "inputs/terragrunt/stack.h"

#include "core/disk.h"
#include "core/path.h"
#include "inputs/terragrunt/config.h"

/* Each level makes the paths longer, and stacks that each hold the next twice double the units. */
enum { MOST_NESTED_STACKS = 16, MOST_UNITS = 10000 };

struct stack {
    struct file_scope *scope;
    struct LIST(struct stack_copy *) copies;
    struct table by_name; /* by type and label */
};

static bool is_component(const struct block *block)
{
    return block->labels.count == 1 &&
           (str_is(block->type.text, "unit") || str_is(block->type.text, "stack"));
}

/* A block takes the place of an earlier one with its name. */
static void add_components(struct stack *stack, struct file_scope *scope, const struct body *body)
{
    struct arena *arena = scope->reader->arena;

    for (size_t i = 0; i < body->blocks.count; i++) {
        const struct block *block = body->blocks.items[i];

        if (!is_component(block))
            continue;
        struct str name = str_format(arena, "%.*s.%.*s", STR_ARG(block->type.text),
                                     STR_ARG(block->labels.items[0].text));
        struct stack_copy *copy = table_ensure(&stack->by_name, name, sizeof *copy);

        if (!copy->block)
            LIST_PUSH(arena, &stack->copies, copy);
        else if (copy->scope == scope)
            diag_error(scope->reader->input->diags, block_header(block), "%s is declared twice",
                       name.ptr);
        *copy = (struct stack_copy){.block = block, .scope = scope};
    }
}

static void add_included(struct stack *stack, const struct block *include)
{
    struct unit_reader *reader = stack->scope->reader;
    const struct value *given = scope_argument(stack->scope, &include->body, "path", &type_string);
    struct str located = STR("");

    if (given->kind == VALUE_STRING) {
        struct str path = path_join(reader->arena, stack->scope->folder, given->string);

        reader_admit(reader, path);
        located = reader_confine(reader, path);
    }
    if (!located.len) {
        diag_error(reader->input->diags, block_header(include),
                   "cannot tell which units the stack has: this path leaves the repository or is "
                   "not known");
        return;
    }
    const struct body *body = reader_parse(reader, located);
    if (body) {
        scope_bind(body);
        add_components(stack, stack->scope, body);
    }
}

/* A source is local when there is such a folder, whatever it looks like. */
static struct str local_source(struct stack_copy *copy)
{
    struct unit_reader *reader = copy->scope->reader;
    const struct body *body = &copy->block->body;
    const struct value *given = scope_argument(copy->scope, body, "source", &type_string);
    const struct value *stays =
        scope_argument(copy->scope, body, "update_source_with_cas", &type_bool);
    struct str from = copy->stack;

    if (given->kind != VALUE_STRING || str_contains(given->string, STR("\0")))
        return STR("");
    if (truth_of_value(stays) == TRUTH_TRUE)
        from = reader_locate(reader, from);
    struct str written = given->string;
    str_skip(&written, STR("file://"));
    struct str path = path_join(reader->arena, from, written);
    if (disk_kind(reader->arena, reader_locate(reader, path)) == DISK_FOLDER) {
        reader_admit(reader, path);
        return reader_confine(reader, path);
    }
    copy->is_missing = str_starts_with(written, STR(".")) || str_starts_with(written, STR("/"));
    return STR("");
}

struct str copy_source(struct stack_copy *copy)
{
    struct unit_reader *reader = copy->scope->reader;
    struct str original = reader->original;

    if (!copy->is_looked_up) {
        copy->is_looked_up = true;
        reader->original = copy->stack;
        copy->source = local_source(copy);
        reader->original = original;
    }
    return copy->source;
}

static void place(const struct stack *stack, struct stack_copy *copy)
{
    struct unit_reader *reader = stack->scope->reader;
    struct arena *arena = reader->arena;
    const struct body *body = &copy->block->body;
    const struct value *path = scope_argument(copy->scope, body, "path", &type_string);
    const struct value *beside =
        scope_argument(copy->scope, body, "no_dot_terragrunt_stack", &type_bool);
    struct str below = truth_of_value(beside) == TRUTH_TRUE
                           ? stack->scope->folder
                           : path_join(arena, stack->scope->folder, STR(STACK_FOLDER));

    /* A path becomes the name of an input, which is never hidden. */
    copy->is_placed = path->kind == VALUE_STRING && !path->marks && beside->kind != VALUE_UNKNOWN;
    struct str name = copy->is_placed ? path->string : copy->block->labels.items[0].text;
    copy->folder = path_join(arena, below, name);
    if (!path_is_within(below, copy->folder) || str_contains(name, STR("\0")) ||
        (str_equal(copy->folder, stack->scope->folder) && str_is(copy->block->type.text, "stack")))
        diag_error(reader->input->diags, block_header(copy->block),
                   "the path must lead to a folder below the stack's");
    else if (table_get(&reader->copies, copy->folder) &&
             !str_equal(copy->folder, stack->scope->folder))
        diag_error(reader->input->diags, block_header(copy->block),
                   "another unit or stack has the same path");
    else
        copy->is_made = true;
    if (!copy->is_made)
        return;
    copy->stack = stack->scope->folder;
    *table_slot(&reader->copies, copy->folder) = copy;
}

static void read_components(struct stack *stack, const struct body *body)
{
    struct file_scope *scope = stack->scope;
    const struct stack_copy *own = table_get(&scope->reader->copies, scope->folder);
    const struct block *added = own ? body_block(&own->block->body, STR("autoinclude")) : NULL;

    add_components(stack, scope, body);
    for (size_t i = 0; i < body->blocks.count; i++)
        if (str_is(body->blocks.items[i]->type.text, "include"))
            add_included(stack, body->blocks.items[i]);
    if (added)
        add_components(stack, own->scope, &added->body);
    for (size_t i = 0; i < stack->copies.count; i++) {
        struct stack_copy *copy = stack->copies.items[i];
        const struct value *enabled =
            scope_argument(copy->scope, &copy->block->body, "enabled", &type_bool);

        if (truth_of_value(enabled) != TRUTH_FALSE)
            place(stack, copy);
    }
}

/* NULL when the folder holds no stack, and after an error. Each is read once. */
static const struct stack *stack_in(struct unit_reader *reader, struct str folder)
{
    struct str path = path_join(reader->arena, folder, STR(STACK_FILE));
    struct stack *stack = table_get(&reader->stacks, folder);

    if (stack || !reader_finds(reader, path))
        return stack;
    reader_admit(reader, path);
    struct str located = reader_confine(reader, path);
    const struct body *body = located.len ? reader_parse(reader, located) : NULL;
    if (!body)
        return NULL;
    struct str original = reader->original;

    stack = table_ensure(&reader->stacks, folder, sizeof *stack);
    stack->by_name.arena = reader->arena;
    stack->scope = scope_new(reader, path, folder, body);
    stack->scope->values = config_values(reader, folder);
    reader->original = folder;
    scope_locals(stack->scope);
    read_components(stack, body);
    reader->original = original;
    return stack;
}

const struct stack_copy *stack_find_unit(struct unit_reader *reader)
{
    struct str_list above = {0};

    for (struct str folder = reader->unit; folder.len > 1;) {
        LIST_PUSH(reader->arena, &above, folder);
        if (str_equal(folder, reader->repository))
            break;
        folder = path_folder(reader->arena, folder);
    }
    while (above.count)
        stack_in(reader, above.items[--above.count]);
    struct stack_copy *copy = table_get(&reader->copies, reader->unit);
    if (copy)
        copy_source(copy);
    return copy;
}

static void list_units(struct unit_reader *reader, const struct stack *stack, unsigned depth,
                       struct terragrunt_stack *listing)
{
    for (size_t i = 0; i < stack->copies.count && !reader->stopped; i++) {
        struct stack_copy *copy = stack->copies.items[i];

        if (!copy->is_made)
            continue;
        if (depth >= MOST_NESTED_STACKS || reader->copies.count > MOST_UNITS) {
            reader_stop(reader, block_header(copy->block),
                        str_format(reader->arena,
                                   "stacks are past the limit of %d levels or %d units; does one "
                                   "hold itself?",
                                   MOST_NESTED_STACKS, MOST_UNITS));
            return;
        }
        if (copy_source(copy).len)
            LIST_PUSH(reader->arena, &listing->templates, copy->source);
        if (!depth)
            config_values(reader, copy->folder);
        const struct stack *inner = str_is(copy->block->type.text, "stack") && copy->is_placed
                                        ? stack_in(reader, copy->folder)
                                        : NULL;
        if (inner)
            list_units(reader, inner, depth + 1, listing);
        else
            LIST_PUSH(reader->arena, &listing->units, copy->folder);
    }
}

void stack_list(struct unit_reader *reader, struct terragrunt_stack *listing)
{
    stack_find_unit(reader);
    const struct stack *stack = stack_in(reader, reader->unit);

    if (stack)
        list_units(reader, stack, 0, listing);
}

const struct value *stack_as_value(struct unit_reader *reader, struct str folder)
{
    const struct stack *stack = stack_in(reader, folder);

    if (!stack)
        return &value_unknown;
    const struct value *locals = entries_object(reader, scope_locals(stack->scope));
    const struct member members[] = {{STR("local"), as_from_json(reader->arena, locals)},
                                     {STR("stack"), &value_unknown},
                                     {STR("unit"), &value_unknown}};
    return value_record(reader->arena, members, COUNT_OF(members));
}
