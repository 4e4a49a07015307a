#include "core/json/decode.h"
#include "eval/resolve.h"
#include "inputs/address.h"
#include "inputs/record.h"
#include "inputs/source/constant.h"
#include "inputs/written/excerpt.h"
#include "inputs/written/expression.h"
#include "inputs/written/written.h"
#include "parser/parse.h"

struct written_block {
    struct str address;
    struct input *input;
    struct located_expr top;
    const struct block *block; /* NULL for a file */
    const struct body *body;   /* of a `dynamic`, its content */
    struct str path;
    struct span span;
    struct written_block *parent;
    const struct value *value;
};

struct written_blocks {
    struct LIST(struct written_block *) all;
    struct table by_address;
};

static const struct record_shape block_shape;

static bool is_dynamic(const struct written_block *written)
{
    return written->parent && str_is(written->block->type.text, "dynamic");
}

static struct written_block *new_block(struct written_block written)
{
    struct arena *arena = written.input->arena;
    struct written_block *made = arena_copy(arena, &written, sizeof written);

    if (made->block) {
        const struct block *content =
            is_dynamic(made) ? body_block(&made->block->body, STR("content")) : NULL;

        made->body = content ? &content->body : &made->block->body;
        made->span = block_header(made->block);
    }
    made->value = record_new(arena, &block_shape, made, made->span);
    return made;
}

static struct written_block *new_top_block(struct input *input, const struct module_call *call,
                                           const struct block *block)
{
    struct located_expr top = {.call = call, .top = block};

    return new_block((struct written_block){.address = located_expr_address(input->arena, &top),
                                            .input = input,
                                            .top = top,
                                            .block = block});
}

static const struct value *text_value(const struct written_block *written, struct str text)
{
    return value_string(written->input->arena, text);
}

static const struct value *get_kind(void *state)
{
    const struct written_block *written = state;

    return text_value(written, written->block ? block_kind(written->block) : STR("file"));
}

static struct str_list labels_of(const struct written_block *written)
{
    struct str_list labels = {0};

    for (size_t i = 0; written->block && !is_dynamic(written) && i < written->block->labels.count;
         i++)
        LIST_PUSH(written->input->arena, &labels, written->block->labels.items[i].text);
    return labels;
}

static const struct value *get_labels(void *state)
{
    const struct written_block *written = state;
    struct str_list labels = labels_of(written);

    return value_strings(written->input->arena, &labels);
}

static const struct value *get_type(void *state)
{
    struct str_list labels = labels_of(state);

    return labels.count == 2 ? text_value(state, labels.items[0]) : NULL;
}

static const struct value *get_name(void *state)
{
    struct str_list labels = labels_of(state);

    return labels.count ? text_value(state, labels.items[labels.count - 1]) : NULL;
}

static const struct value *get_address(void *state)
{
    return text_value(state, ((const struct written_block *)state)->address);
}

static const struct value *get_module(void *state)
{
    const struct module_call *call = ((const struct written_block *)state)->top.call;

    return text_value(state, call ? call->address : STR(""));
}

static const struct value *get_path(void *state)
{
    return text_value(state, ((const struct written_block *)state)->path);
}

static const struct value *get_location(void *state)
{
    const struct written_block *written = state;

    return record_location(written->input->arena, written->span);
}

static const struct value *get_syntax(void *state)
{
    const struct file *file = ((const struct written_block *)state)->span.file;

    return text_value(state, str_ends_with(file->path, STR(".json")) ? STR("json") : STR("hcl"));
}

static const struct value *get_dynamic(void *state)
{
    return value_bool(is_dynamic(state));
}

static const struct value *argument_value(const struct written_block *written,
                                          const struct argument *argument)
{
    return expression_value(written->input,
                            located_expr_of(written->top.call, written->top.top, argument),
                            dotted(written->input->arena, written->path, argument->name.text));
}

static const struct value *get_for_each(void *state)
{
    const struct written_block *written = state;
    const struct argument *for_each =
        written->block ? body_argument(&written->block->body, STR("for_each")) : NULL;

    return for_each ? argument_value(written, for_each) : NULL;
}

static const struct value *get_arguments(void *state)
{
    const struct written_block *written = state;
    struct arena *arena = written->input->arena;
    struct member_list members = {0};

    for (size_t i = 0; i < written->body->arguments.count; i++) {
        const struct argument *argument = &written->body->arguments.items[i];

        LIST_PUSH(arena, &members,
                  (struct member){argument->name.text, argument_value(written, argument)});
    }
    struct value *arguments = value_copy(arena, value_object(arena, &members));
    arguments->traits = TRAIT_OPEN;
    return arguments;
}

static struct written_block *new_nested_block(struct written_block *parent,
                                              const struct block *block)
{
    struct written_block nested = *parent;

    if (!parent->block)
        return new_top_block(parent->input, NULL, block);
    nested.block = block;
    nested.parent = parent;
    nested.path = dotted(parent->input->arena, parent->path, block_kind(block));
    return new_block(nested);
}

static const struct value *get_blocks(void *state)
{
    struct written_block *written = state;
    struct value_list blocks = {0};

    for (size_t i = 0; i < written->body->blocks.count; i++)
        LIST_PUSH(written->input->arena, &blocks,
                  new_nested_block(written, written->body->blocks.items[i])->value);
    return value_tuple(written->input->arena, &blocks);
}

static void add_nested_blocks(struct arena *arena, const struct value *block,
                              struct value_list *all)
{
    struct items nested = value_items(value_member(block, STR("blocks")));

    for (size_t i = 0; i < nested.count; i++) {
        LIST_PUSH(arena, all, nested.at[i]);
        add_nested_blocks(arena, nested.at[i], all);
    }
}

static const struct value *get_all_blocks(void *state)
{
    const struct written_block *written = state;
    struct value_list all = {0};

    add_nested_blocks(written->input->arena, written->value, &all);
    return value_tuple(written->input->arena, &all);
}

static const struct value *get_all_arguments(void *state)
{
    const struct written_block *written = state;
    struct items nested = value_items(value_member(written->value, STR("all_blocks")));
    struct value_list all = {0};

    for (size_t i = 0; i <= nested.count; i++) {
        struct members own =
            value_members(value_member(i ? nested.at[i - 1] : written->value, STR("arguments")));

        for (size_t j = 0; j < own.count; j++)
            LIST_PUSH(written->input->arena, &all, own.at[j].value);
    }
    return value_tuple(written->input->arena, &all);
}

/* OpenTofu lets these name variables. */
static const struct value *lifecycle_flag(const struct written_block *written,
                                          const struct body *lifecycle, const char *name,
                                          bool unset)
{
    const struct argument *flag = body_argument(lifecycle, str_of(name));

    if (!flag)
        return value_bool(unset);
    const struct value *value = value_member(argument_value(written, flag), STR("value"));
    if (value->kind != VALUE_UNKNOWN || !written->top.call)
        return value;
    const struct value *early =
        early_evaluate(input_source(written->input), written->top.call, flag->value);
    return early->kind == VALUE_BOOL
               ? value_inherit(written->input->arena, value_bool(early->boolean), early)
               : value;
}

/* These name attributes, so their text is all that they have. JSON and old source quote it. */
static const struct value *ignored_changes(struct arena *arena, struct expr *list)
{
    struct expr_list items = {.items = &list, .count = list != NULL};
    struct str_list names = {0};

    if (list && list->kind == EXPR_TUPLE)
        items = list->items;
    for (size_t i = 0; i < items.count; i++) {
        struct str text = span_text(items.items[i]->span);
        struct json_error error;
        const struct value *quoted =
            str_starts_with(text, STR("\"")) ? json_decode(arena, text, &error) : NULL;

        LIST_PUSH(arena, &names, quoted ? quoted->string : text);
    }
    return value_strings(arena, &names);
}

static const struct value *get_lifecycle(void *state)
{
    const struct written_block *written = state;
    struct arena *arena = written->input->arena;
    const struct block *block = body_block(written->body, STR("lifecycle"));
    const struct body *body = block ? &block->body : &(struct body){0};
    const struct member members[] = {
        {STR("create_before_destroy"),
         lifecycle_flag(written, body, "create_before_destroy", false)},
        {STR("destroy"), lifecycle_flag(written, body, "destroy", true)},
        {STR("ignore_changes"), ignored_changes(arena, body_expr(body, "ignore_changes"))},
        {STR("prevent_destroy"), lifecycle_flag(written, body, "prevent_destroy", false)},
    };

    return value_record(arena, members, COUNT_OF(members));
}

static const struct value *get_parent(void *state)
{
    const struct written_block *parent = ((const struct written_block *)state)->parent;

    return parent ? parent->value : NULL;
}

static void add_located_exprs(const struct written_block *written, const struct body *body,
                              struct located_expr_list *located_exprs)
{
    for (size_t i = 0; i < body->arguments.count; i++)
        LIST_PUSH(written->input->arena, located_exprs,
                  located_expr_of(written->top.call, written->top.top, &body->arguments.items[i]));
    for (size_t i = 0; i < body->blocks.count; i++)
        add_located_exprs(written, &body->blocks.items[i]->body, located_exprs);
}

static struct trail trail_of(const struct written_block *written, enum follow_depth reach)
{
    struct located_expr_list located_exprs = {0};

    add_located_exprs(written, written->block ? &written->block->body : written->body,
                      &located_exprs);
    return follow(written->input->arena, located_exprs.items, located_exprs.count, reach);
}

static const struct value *get_references(void *state)
{
    struct trail trail = trail_of(state, FOLLOW_WRITTEN);

    return trail_references(((const struct written_block *)state)->input, &trail);
}

static const struct value *get_followed(void *state)
{
    struct trail trail = trail_of(state, FOLLOW_ALL);

    return trail_value(((const struct written_block *)state)->input, &trail);
}

static const struct record_field block_fields[] = {
    {"kind", get_kind, false},
    {"labels", get_labels, false},
    {"type", get_type, false},
    {"name", get_name, false},
    {"address", get_address, false},
    {"module", get_module, false},
    {"path", get_path, false},
    {"location", get_location, false},
    {"syntax", get_syntax, false},
    {"dynamic", get_dynamic, false},
    {"arguments", get_arguments, false},
    {"blocks", get_blocks, false},
    {"for_each", get_for_each, true},
    {"all_blocks", get_all_blocks, true},
    {"all_arguments", get_all_arguments, true},
    {"lifecycle", get_lifecycle, true},
    {"parent", get_parent, true},
    {"references", get_references, true},
    {"followed", get_followed, true},
};

static const struct record_shape block_shape = {block_fields, COUNT_OF(block_fields)};

/* Blocks without labels share an address, and go by their place. */
static int compare_blocks(const void *a, const void *b)
{
    const struct written_block *x = *(const struct written_block *const *)a;
    const struct written_block *y = *(const struct written_block *const *)b;
    int order = str_compare(x->address, y->address);

    if (!order)
        order = str_compare(x->span.file->path, y->span.file->path);
    return order ? order : (x->span.start > y->span.start) - (x->span.start < y->span.start);
}

static const struct written_blocks *blocks_of(struct input *input)
{
    const struct source *source = input_source(input);

    if (input->blocks || !source)
        return input->blocks;
    struct written_blocks *blocks = input->blocks = NEW(input->arena, struct written_blocks);

    blocks->by_address.arena = input->arena;
    for (size_t i = 0; i < source->calls.count; i++) {
        const struct module_call *call = source->calls.items[i];

        for (size_t j = 0; call->module && j < call->module->blocks.count; j++) {
            struct written_block *made = new_top_block(input, call, call->module->blocks.items[j]);

            LIST_PUSH(input->arena, &blocks->all, made);
            *table_slot(&blocks->by_address, made->address) = made;
        }
    }
    LIST_SORT(&blocks->all, compare_blocks);
    return blocks;
}

static bool is_of_kind(const struct block *block, const struct str_list *kinds)
{
    for (size_t i = 0; i < kinds->count; i++) {
        struct str label = kinds->items[i];
        struct str kind = str_take(&label, '.');

        if (str_glob(kind, block->type.text) &&
            (!label.len || (block->labels.count && str_glob(label, block->labels.items[0].text))))
            return true;
    }
    return !kinds->count;
}

const struct value *written_blocks(struct input *input, struct arena *arena,
                                   const struct str_list *kinds)
{
    const struct written_blocks *blocks = blocks_of(input);
    struct value_list chosen = {0};

    if (!blocks)
        return &value_unknown;
    for (size_t i = 0; i < blocks->all.count; i++)
        if (is_of_kind(blocks->all.items[i]->block, kinds))
            LIST_PUSH(arena, &chosen, blocks->all.items[i]->value);
    return value_tuple(arena, &chosen);
}

const struct value *written_block_of(struct input *input, const struct instance *instance)
{
    const struct written_blocks *blocks = blocks_of(input);

    if (!blocks)
        return &value_unknown;
    const struct written_block *written =
        table_get(&blocks->by_address, address_without_keys(input->arena, instance->address));
    return written ? written->value : &value_null;
}

static void resolve_body(const struct body *body)
{
    for (size_t i = 0; i < body->arguments.count; i++)
        resolve_terraform(body->arguments.items[i].value, NULL);
    for (size_t i = 0; i < body->blocks.count; i++)
        resolve_body(&body->blocks.items[i]->body);
}

const struct value *written_file(struct input *input, const struct file *file)
{
    struct diags ignored = {.arena = input->arena};
    const struct body *body = parse_body(input->arena, file, &ignored);

    if (!body)
        return &value_null;
    resolve_body(body);
    excerpt_add_file(input, body);
    return new_block((struct written_block){
                         .address = file->path, .input = input, .body = body, .span = {file, 0, 0}})
        ->value;
}
