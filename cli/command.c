#include "cli/command.h"

#include <stdlib.h>
#include <unistd.h>

#include "core/disk.h"
#include "inputs/schema/schema.h"

/* clang-format off */
#define COMMANDS(COMMAND) \
    COMMAND(check) \
    COMMAND(fix) \
    COMMAND(lsp) \
    COMMAND(verify) \
    COMMAND(plan) \
    COMMAND(apply) \
    COMMAND(approve) \
    COMMAND(audit) \
    COMMAND(roots) \
    COMMAND(merge) \
    COMMAND(keygen) \
    COMMAND(init) \
    COMMAND(migrate) \
    COMMAND(sync) \
    COMMAND(test) \
    COMMAND(lint) \
    COMMAND(schema) \
    COMMAND(fmt) \
    COMMAND(eval) \
    COMMAND(rules) \
    COMMAND(explain) \
    COMMAND(functions) \
    COMMAND(manual) \
    COMMAND(completion)
/* clang-format on */

#define DECLARE(name) extern const struct command name##_command;
#define ADDRESS(name) &name##_command,

COMMANDS(DECLARE)

const struct command *const commands[] = {COMMANDS(ADDRESS) NULL};

bool use_colour(int descriptor)
{
    return isatty(descriptor) && !str_of(getenv("NO_COLOR")).len &&
           !str_is(str_of(getenv("TERM")), "dumb");
}

struct setting_list context_rule_paths(const struct context *context)
{
    const struct str_list *operands = &context->arguments.operands;
    struct setting_list paths = {0};

    for (size_t i = 0; i < operands->count; i++)
        LIST_PUSH(context->arena, &paths, (struct setting){operands->items[i]});
    if (!paths.count)
        LIST_PUSH(context->arena, &paths, (struct setting){STR(".")});
    return paths;
}

const struct schema *context_rule_schemas(const struct context *context)
{
    struct str_list paths = flag_texts(context->arena, &context->arguments, FLAG_SCHEMA);

    if (!paths.count && disk_kind(context->arena, STR(SCHEMA_FILE_NAME)) == DISK_FILE)
        LIST_PUSH(context->arena, &paths, STR(SCHEMA_FILE_NAME));
    return schema_load(context->arena, &paths, false, context->diags);
}

bool context_print(struct context *context, struct str text)
{
    return disk_write(context->arena, STR("-"), text, 0, context->diags);
}

void context_flush_diags(struct context *context)
{
    struct buffer out = {.arena = context->arena};
    struct diags *diags = context->diags;

    for (size_t i = 0; i < diags->list.count; i++)
        diag_render(&out, &diags->list.items[i], use_colour(STDERR_FILENO));
    diags->list.count = 0;
    (void)disk_write_all(STDERR_FILENO, buffer_text(&out));
}
