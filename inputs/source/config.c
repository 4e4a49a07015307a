#include "inputs/source/config.h"

#include "core/buffer.h"
#include "parser/parse.h"

const struct argument *body_argument(const struct body *body, struct str name)
{
    for (size_t i = 0; i < body->arguments.count; i++)
        if (str_equal(body->arguments.items[i].name.text, name))
            return &body->arguments.items[i];
    return NULL;
}

struct block *body_block(const struct body *body, struct str type)
{
    for (size_t i = 0; i < body->blocks.count; i++)
        if (str_equal(body->blocks.items[i]->type.text, type))
            return body->blocks.items[i];
    return NULL;
}

struct expr *body_expr(const struct body *body, const char *name)
{
    const struct argument *argument = body_argument(body, str_of(name));

    return argument ? argument->value : NULL;
}

struct span block_header(const struct block *block)
{
    struct span last =
        block->labels.count ? block->labels.items[block->labels.count - 1].span : block->type.span;

    /* In JSON syntax one type stands above many blocks, and only the last label is their own. */
    if (block->span.start == block->type.span.start)
        return span_join(block->type.span, last);
    return block->span.start == last.start ? last : block->span;
}

struct str block_kind(const struct block *block)
{
    if (str_is(block->type.text, "dynamic") && block->labels.count)
        return block->labels.items[0].text;
    return block->type.text;
}

struct str dynamic_iterator(const struct block *dynamic)
{
    const struct expr *iterator = body_expr(&dynamic->body, "iterator");

    if (!iterator)
        return block_kind(dynamic);
    return iterator->kind == EXPR_NAME ? iterator->name.text : expr_literal_text(iterator);
}

struct str expr_literal_text(const struct expr *expr)
{
    if (expr)
        expr = expr_ungroup(expr);
    if (!expr || expr->kind != EXPR_LITERAL || expr->literal->kind != VALUE_STRING)
        return STR("");
    return expr->literal->string;
}

struct str resource_address(struct arena *arena, enum resource_mode mode, struct str type,
                            struct str name)
{
    static const char *const prefixes[] = {[MODE_MANAGED] = "",
                                           [MODE_DATA] = "data.",
                                           [MODE_EPHEMERAL] = "ephemeral.",
                                           [MODE_ACTION] = "action."};

    return str_format(arena, "%s%.*s.%.*s", prefixes[mode], STR_ARG(type), STR_ARG(name));
}

const struct declaration *module_declaration(const struct module *module, struct str address)
{
    return table_get(&module->by_address, address);
}

struct str provider_address(const struct source *source, struct str written)
{
    struct arena *arena = source->input->arena;
    size_t slashes = 0;

    if (str_is(written, "terraform"))
        return STR("terraform.io/builtin/terraform");
    written = str_lower_ascii(arena, written);
    for (size_t i = 0; i < written.len; i++)
        slashes += written.ptr[i] == '/';
    if (slashes > 1)
        return written;
    return str_format(arena, "%.*s/%s%.*s", STR_ARG(source->registry), slashes ? "" : "hashicorp/",
                      STR_ARG(written));
}

struct str module_provider(const struct source *source, const struct module *module,
                           struct str name)
{
    for (size_t i = 0; i < module->requirements.count; i++)
        if (str_equal(module->requirements.items[i].name, name))
            return module->requirements.items[i].source;
    return provider_address(source, name);
}

struct body *source_parse(struct input *input, const struct file *file)
{
    size_t first = str_find(str_trim(file->text), STR("\r"));

    /* To HCL such a file is one line, and a comment at its top would swallow all of it. */
    if (first != STR_NOT_FOUND && !str_contains(file->text, STR("\n"))) {
        diag_error_in(input->diags, file->path,
                      "its lines end in CR alone; save it with LF or CRLF");
        return NULL;
    }
    return parse_body(input->arena, file, input->diags);
}

void source_notice(const struct source *source, struct span span, struct str message)
{
    LIST_PUSH(source->input->arena, &source->input->notices, (struct notice){message, span});
}

const struct declaration *module_variable(struct arena *arena, const struct module *module,
                                          struct str name)
{
    return module_declaration(module, str_format(arena, "var.%.*s", STR_ARG(name)));
}

struct str module_local_path(struct arena *arena, struct str source)
{
    struct buffer out = {.arena = arena};

    /* Terraform takes the separator of Windows on every system. */
    for (size_t i = 0; i < source.len; i++)
        buffer_add(&out, source.ptr[i] == '\\' ? STR("/") : str_slice(source, i, i + 1));
    struct str path = buffer_text(&out);
    return str_starts_with(path, STR("./")) || str_starts_with(path, STR("../")) ? path : STR("");
}

struct str address_in_call(struct arena *arena, const struct module_call *call, struct str address)
{
    if (!call || !call->address.len)
        return address;
    return str_format(arena, "%.*s.%.*s", STR_ARG(call->address), STR_ARG(address));
}
