/* Changes to a block or an argument as it is written, whatever its instances are. */
#include "inputs/editing/editing.h"

struct found {
    const struct body *holder;
    const struct block *block;
    const struct argument *argument;
};

static bool starts_at(struct span span, struct span wanted)
{
    return span.file == wanted.file && span.start == wanted.start;
}

static bool find_in(const struct block *block, struct span wanted, struct found *found)
{
    const struct body *body = &block->body;

    if (starts_at(block->span, wanted)) {
        found->block = block;
        return true;
    }
    for (size_t i = 0; i < body->arguments.count; i++) {
        if (starts_at(body->arguments.items[i].span, wanted)) {
            *found = (struct found){body, .argument = &body->arguments.items[i]};
            return true;
        }
    }
    for (size_t i = 0; i < body->blocks.count; i++) {
        found->holder = body;
        if (find_in(body->blocks.items[i], wanted, found))
            return true;
    }
    return false;
}

static struct found find(struct input *input, struct span wanted, struct change *change)
{
    const struct source *source = input_source(input);

    if (!editing_may_touch(input, wanted.file, change))
        return (struct found){0};
    for (size_t i = 0; i < source->modules.count; i++) {
        const struct block_list *blocks = &source->modules.items[i]->blocks;

        for (size_t j = 0; j < blocks->count; j++) {
            struct span span = blocks->items[j]->span;
            struct found found = {0};

            if (span.file == wanted.file && span.start <= wanted.start && wanted.start < span.end &&
                find_in(blocks->items[j], wanted, &found))
                return found;
        }
    }
    change_refuse(change, "it is written in an override file, or is no block or argument");
    return (struct found){0};
}

void editing_set_argument(struct input *input, struct span written, struct str name,
                          const struct value *value, struct change *change)
{
    const struct block *block = find(input, written, change).block;

    if (block && str_is(block->type.text, "dynamic"))
        block = body_block(&block->body, STR("content"));
    if (!block) {
        change_refuse(change, "the fix names no block");
        return;
    }
    const struct argument *argument = body_argument(&block->body, name);
    struct reference_list references = {0};

    if (argument)
        expr_references(change->arena, argument->value, &references);
    if (!argument)
        change_add_to_block(change, block, (struct attribute_path){&(struct path_step){name}, 1},
                            value);
    else if (references.count)
        change_refuse(change, "an expression computes the value");
    else if (editing_may_touch(input, argument->span.file, change))
        change_replace(change, argument->value, (struct attribute_path){0}, value);
}

static size_t count_named(const struct body *body, struct str name)
{
    size_t count = body_argument(body, name) != NULL;

    for (size_t i = 0; i < body->blocks.count; i++)
        count += str_equal(block_kind(body->blocks.items[i]), name);
    return count;
}

void editing_convert(struct input *input, struct span written, bool to_block, struct change *change)
{
    struct found found = find(input, written, change);

    if (to_block ? !found.argument : !found.block || !found.holder)
        change_refuse(change, "the fix names no %s", to_block ? "argument" : "nested block");
    else if (to_block)
        change_attribute_to_block(change, found.argument);
    else if (count_named(found.holder, block_kind(found.block)) > 1)
        change_refuse(change, "it is written more than once");
    else
        change_block_to_attribute(change, found.block);
}
