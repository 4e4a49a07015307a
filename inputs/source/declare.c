#include "inputs/source/declare.h"

#include "core/path.h"
#include "core/text.h"
#include "eval/convert.h"
#include "eval/type_expression.h"
#include "inputs/secrets/secrets.h"
#include "inputs/source/bind.h"
#include "inputs/source/constant.h"
#include "inputs/source/json_syntax.h"
#include "inputs/source/override.h"

struct declarer {
    struct source *source;
    struct module *module;
    struct arena *arena;
    struct diags *diags;
};

static struct declaration *declare(struct declarer *declarer, struct declaration declaration)
{
    struct module *module = declarer->module;
    void **slot = table_slot(&module->by_address, declaration.address);
    struct declaration *added = arena_copy(declarer->arena, &declaration, sizeof declaration);

    if (*slot) {
        struct span first = ((const struct declaration *)*slot)->span;
        struct diag *diag = diag_error(declarer->diags, declaration.span, "%.*s is declared twice",
                                       STR_ARG(declaration.address));

        diag_hint(declarer->diags, diag, "the first is at %.*s:%u", STR_ARG(first.file->path),
                  file_position(first.file, first.start).line);
    }
    *slot = added;
    added->slot = module->declarations.count;
    LIST_PUSH(declarer->arena, &module->declarations, added);
    return added;
}

static struct declaration *declare_named(struct declarer *declarer, struct block *block,
                                         enum declaration_kind kind, const char *prefix)
{
    struct str name = block->labels.items[0].text;

    return declare(declarer, (struct declaration){.kind = kind,
                                                  .address = str_format(declarer->arena, "%s.%.*s",
                                                                        prefix, STR_ARG(name)),
                                                  .name = name,
                                                  .block = block,
                                                  .span = block_header(block)});
}

static void read_repetition(struct declarer *declarer, struct declaration *declaration)
{
    const struct body *body = &declaration->block->body;
    const struct block *lifecycle = body_block(body, STR("lifecycle"));

    declaration->count = body_expr(body, "count");
    declaration->for_each = body_expr(body, "for_each");
    declaration->enabled = lifecycle ? body_expr(&lifecycle->body, "enabled") : NULL;
    if (!!declaration->count + !!declaration->for_each + !!declaration->enabled > 1)
        diag_error(declarer->diags, declaration->span,
                   "%.*s may have only one of count, for_each and enabled",
                   STR_ARG(declaration->address));
}

static void declare_resource(struct declarer *declarer, struct block *block)
{
    struct str keyword = block->type.text;
    struct declaration resource = {.kind = DECLARES_RESOURCE,
                                   .mode = str_is(keyword, "resource")    ? MODE_MANAGED
                                           : str_is(keyword, "data")      ? MODE_DATA
                                           : str_is(keyword, "ephemeral") ? MODE_EPHEMERAL
                                                                          : MODE_ACTION,
                                   .type = block->labels.items[0].text,
                                   .name = block->labels.items[1].text,
                                   .block = block,
                                   .span = block_header(block)};

    resource.address =
        resource_address(declarer->arena, resource.mode, resource.type, resource.name);
    read_repetition(declarer, declare(declarer, resource));
}

static void declare_call(struct declarer *declarer, struct block *block)
{
    struct declaration *call = declare_named(declarer, block, DECLARES_CALL, "module");

    read_repetition(declarer, call);
    call->arguments.arena = declarer->arena;
    for (size_t i = 0; i < block->body.arguments.count; i++)
        *table_slot(&call->arguments, block->body.arguments.items[i].name.text) =
            &block->body.arguments.items[i];
    if (!body_expr(&block->body, "source"))
        diag_error(declarer->diags, block_header(block), "a module block needs a source");
}

static void declare_variable(struct declarer *declarer, struct block *block)
{
    declare_named(declarer, block, DECLARES_VARIABLE, "var");
}

static void declare_output(struct declarer *declarer, struct block *block)
{
    struct declaration *output = declare_named(declarer, block, DECLARES_OUTPUT, "output");

    *table_slot(&declarer->module->outputs, output->name) = output;
    if (!body_expr(&block->body, "value"))
        diag_error(declarer->diags, output->span, "an output needs a value");
}

static void declare_locals(struct declarer *declarer, struct block *block)
{
    for (size_t i = 0; i < block->body.arguments.count; i++) {
        const struct argument *argument = &block->body.arguments.items[i];
        struct name name = argument->name;

        declare(declarer, (struct declaration){.kind = DECLARES_LOCAL,
                                               .address = str_format(declarer->arena, "local.%.*s",
                                                                     STR_ARG(name.text)),
                                               .name = name.text,
                                               .block = block,
                                               .argument = argument,
                                               .span = name.span});
    }
    if (block->body.blocks.count)
        diag_error(declarer->diags, block->body.blocks.items[0]->type.span,
                   "locals holds only assignments, such as name = value");
}

static void declare_provider(struct declarer *declarer, struct block *block)
{
    struct str name = block->labels.items[0].text;
    struct str alias = expr_literal_text(body_expr(&block->body, "alias"));
    struct str configuration = str_format(declarer->arena, "%.*s%s%.*s", STR_ARG(name),
                                          alias.len ? "." : "", STR_ARG(alias));

    declare(declarer, (struct declaration){
                          .kind = DECLARES_PROVIDER,
                          .address = str_format(declarer->arena, "provider.%s", configuration.ptr),
                          .name = name,
                          .block = block,
                          .span = block_header(block),
                          .for_each = body_expr(&block->body, "for_each"),
                          .provider_name = configuration});
}

static void declare_symbols(struct declarer *declarer, struct block *block)
{
    source_notice(declarer->source, block_header(block),
                  STR("a library of symbols is not read, so what takes a type, a value or a "
                      "function from it is unknown"));
}

static void declare_block(struct declarer *declarer, struct block *block);

static void declare_check(struct declarer *declarer, struct block *block)
{
    for (size_t i = 0; i < block->body.blocks.count; i++)
        if (str_is(block->body.blocks.items[i]->type.text, "data"))
            declare_block(declarer, block->body.blocks.items[i]);
}

static const struct {
    const char *type;
    size_t labels;
    void (*declare)(struct declarer *declarer, struct block *block);
} block_types[] = {
    {"resource", 2, declare_resource},
    {"data", 2, declare_resource},
    {"ephemeral", 2, declare_resource},
    {"action", 2, declare_resource},
    {"variable", 1, declare_variable},
    {"output", 1, declare_output},
    {"locals", 0, declare_locals},
    {"module", 1, declare_call},
    {"provider", 1, declare_provider},
    {"check", 1, declare_check},
    {"terraform", 0, NULL},
    {"language", 0, NULL},
    {"symbols", 1, declare_symbols},
    {"moved", 0, NULL},
    {"import", 0, NULL},
    {"removed", 0, NULL},
};

static bool has_labels(struct declarer *declarer, const struct block *block, size_t wanted)
{
    if (block->labels.count != wanted) {
        diag_error(declarer->diags, block_header(block), "a %.*s block needs %zu label%s",
                   STR_ARG(block->type.text), wanted, wanted == 1 ? "" : "s");
        return false;
    }
    for (size_t i = 0; i < wanted; i++) {
        if (!text_is_identifier(block->labels.items[i].text)) {
            diag_error(declarer->diags, block->labels.items[i].span,
                       "a name starts with a letter or _, and holds only those, digits and -");
            return false;
        }
    }
    return true;
}

static void declare_block(struct declarer *declarer, struct block *block)
{
    for (size_t i = 0; i < COUNT_OF(block_types); i++) {
        if (!str_is(block->type.text, block_types[i].type))
            continue;
        if (has_labels(declarer, block, block_types[i].labels) && block_types[i].declare)
            block_types[i].declare(declarer, block);
        return;
    }
    /* A later Terraform may know it. */
    source_notice(declarer->source, block->type.span,
                  str_format(declarer->arena, "\"%.*s\" is no known type of block",
                             STR_ARG(block->type.text)));
}

/* A flag that is not plainly true or false counts as true, which is the safe side of each. */
static bool flag_of(struct declarer *declarer, const struct body *body, const char *name,
                    bool unset)
{
    const struct expr *expr = body_expr(body, name);
    struct str problem;

    if (!expr)
        return unset;
    const struct value *flag =
        convert(declarer->arena, source_constant(declarer->source, expr), &type_bool, &problem);
    return !flag || flag->kind != VALUE_BOOL || flag->boolean;
}

static void read_default(struct declarer *declarer, struct declaration *variable,
                         const struct expr *expr)
{
    struct str problem;

    variable->fallback = convert(declarer->arena, source_constant(declarer->source, expr),
                                 variable->constraint ? variable->constraint : &type_any, &problem);
    if (!variable->fallback)
        diag_error(declarer->diags, expr->span, "the default does not suit %.*s: %.*s",
                   STR_ARG(variable->address), STR_ARG(problem));
    else if (variable->sensitive)
        secrets_add_value(declarer->source->input->secrets, variable->fallback);
}

static bool calls_symbols(const struct expr *expr)
{
    const struct expr *child;

    if (expr->kind == EXPR_CALL && str_starts_with(expr->call->name.text, STR("symbols::")))
        return true;
    for (size_t i = 0; (child = expr_child(expr, i)); i++)
        if (calls_symbols(child))
            return true;
    return false;
}

static void read_constraints(struct declarer *declarer, struct declaration *declaration)
{
    const struct body *body = &declaration->block->body;
    struct expr *type = body_expr(body, "type");
    const struct expr *fallback = body_expr(body, "default");

    declaration->ephemeral = flag_of(declarer, body, "ephemeral", false);
    declaration->sensitive = declaration->ephemeral || flag_of(declarer, body, "sensitive", false);
    declaration->nullable = flag_of(declarer, body, "nullable", true);
    declaration->holds_secrets |= declaration->sensitive;
    declaration->has_foreign_type = type && calls_symbols(type);
    if (type && !declaration->has_foreign_type)
        declaration->constraint = type_of_expression(declarer->arena, type, declarer->diags);
    if (fallback && declaration->kind == DECLARES_VARIABLE)
        read_default(declarer, declaration, fallback);
}

/* What stands in a block named `_` belongs to the block around it. Only that which Terraform would
 * take for its own there stays behind. */
static void lift_escaped(struct arena *arena, struct block *block)
{
    struct block *escape = body_block(&block->body, STR("_"));
    struct body left = {0};

    if (!escape)
        return;
    for (size_t i = 0; i < escape->body.arguments.count; i++) {
        struct argument argument = escape->body.arguments.items[i];
        struct body *to = name_is_meta(block, argument.name.text) ? &left : &block->body;

        LIST_PUSH(arena, &to->arguments, argument);
    }
    for (size_t i = 0; i < escape->body.blocks.count; i++) {
        struct block *nested = escape->body.blocks.items[i];
        struct body *to = name_is_meta(block, block_kind(nested)) ? &left : &block->body;

        LIST_PUSH(arena, &to->blocks, nested);
    }
    escape->body = left;
    if (left.arguments.count || left.blocks.count)
        return;
    size_t kept = 0;
    for (size_t i = 0; i < block->body.blocks.count; i++)
        if (block->body.blocks.items[i] != escape)
            block->body.blocks.items[kept++] = block->body.blocks.items[i];
    block->body.blocks.count = kept;
}

static void parse_file(struct declarer *declarer, const struct file *file,
                       struct block_list *overrides)
{
    const struct generated_file *generated = store_generated_as(declarer->source->store, file);
    struct str name = path_name(generated ? generated->name : file->path);
    struct block_list *blocks = file_name_is_override(name) ? overrides : &declarer->module->blocks;
    const struct body *body = generated ? generated->body
                              : file_name_is_json(name)
                                  ? json_parse_module(declarer->arena, file, declarer->diags)
                                  : source_parse(declarer->source->input, file);

    LIST_PUSH(declarer->arena, &declarer->module->files, file);
    if (body && body->arguments.count)
        diag_error(declarer->diags, body->arguments.items[0].name.span,
                   "an argument cannot stand outside a block");
    for (size_t i = 0; body && i < body->blocks.count; i++) {
        lift_escaped(declarer->arena, body->blocks.items[i]);
        LIST_PUSH(declarer->arena, blocks, body->blocks.items[i]);
    }
}

struct module *module_of_files(struct source *source, struct str folder,
                               const struct file_list *files)
{
    struct arena *arena = source->input->arena;
    struct module *module = NEW(arena, struct module);
    struct declarer declarer = {source, module, arena, source->input->diags};
    size_t errors = declarer.diags->errors;
    struct block_list overrides = {0};

    module->folder = folder;
    module->by_address.arena = module->outputs.arena = arena;
    for (size_t i = 0; i < files->count; i++)
        parse_file(&declarer, files->items[i], &overrides);
    if (declarer.diags->errors != errors)
        return NULL;
    override_blocks(arena, &module->blocks, &overrides, declarer.diags);
    for (size_t i = 0; i < module->blocks.count; i++)
        declare_block(&declarer, module->blocks.items[i]);
    if (declarer.diags->errors != errors)
        return NULL;

    bind_module(source, module);
    for (size_t i = 0; i < module->declarations.count; i++) {
        struct declaration *declaration = module->declarations.items[i];

        if (declaration->kind == DECLARES_VARIABLE || declaration->kind == DECLARES_OUTPUT)
            read_constraints(&declarer, declaration);
    }
    LIST_PUSH(arena, &source->modules, module);
    return declarer.diags->errors == errors ? module : NULL;
}
