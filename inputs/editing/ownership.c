/* Which files may be edited, and which of their lines may be shown. */
#include "core/disk.h"
#include "core/overlay.h"
#include "core/path.h"
#include "inputs/editing/editing.h"
#include "inputs/secrets/secrets.h"
#include "inputs/source/store.h"
#include "inputs/written/excerpt.h"
#include "parser/parse.h"

bool call_is_downloaded(struct arena *arena, const struct module_call *call)
{
    for (; call->parent; call = call->parent)
        if (!module_local_path(arena, call->source).len)
            return true;
    return false;
}

/* Terraform and Terragrunt fill these, and would overwrite an edit. */
static bool lies_in_cache(struct arena *arena, struct source *source, struct str path)
{
    struct store *store = source->store;
    struct str data = path_join(arena, store->real, store_data_name(store, STR("modules")));

    data = disk_real_path(arena, data);
    if (data.len && path_is_within(data, path))
        return true;
    while (path.len) {
        struct str name = str_take(&path, '/');

        if (str_is(name, ".terraform") || str_is(name, ".terragrunt-cache") ||
            str_is(name, ".terragrunt-stack"))
            return true;
    }
    return false;
}

/* The unit of a stack has no folder of its own. */
static struct str repository_of(struct arena *arena, struct input *input)
{
    return input->staging ? input->staging->repository : disk_repository(arena, input->path);
}

bool editing_may_touch(struct input *input, const struct file *file, struct change *change)
{
    struct source *source = input_source(input);
    struct arena *arena = change->arena;
    struct str path = file ? overlay_path(arena, file->path) : STR("");

    if (!file || store_generated_as(source->store, file))
        change_refuse(change, "it is written in a file that Terragrunt generates");
    else if (!path.len || disk_kind(arena, path) != DISK_FILE)
        change_refuse(change, "the value comes from no file");
    else if (lies_in_cache(arena, source, path))
        change_refuse(change, "it is written in a downloaded module");
    else if (file_name_is_json(path))
        change_refuse(change, "it is written in JSON, which a program may generate");
    else if (!str_equal(disk_repository(arena, path_folder(arena, path)),
                        repository_of(arena, input)))
        change_refuse(change, "it is written outside this repository");
    return !change->refusal.len;
}

struct line_marks {
    struct input *input;
    const struct file *file;
    bool *secret;
};

static void mark_lines(const struct line_marks *marks, struct span span)
{
    size_t last = file_position(marks->file, span.end).line;

    for (size_t line = file_position(marks->file, span.start).line; line <= last; line++)
        marks->secret[line - 1] = true;
}

static void mark_expr(const struct line_marks *marks, struct span argument, const struct expr *expr)
{
    const struct expr *child;

    if (!excerpt_hides(marks->input, argument, expr))
        return;
    if (expr->kind == EXPR_TEMPLATE || !expr_child(expr, 0))
        mark_lines(marks, expr->span);
    else
        for (size_t i = 0; (child = expr_child(expr, i)); i++)
            mark_expr(marks, argument, child);
}

static void mark_body(const struct line_marks *marks, const struct body *body)
{
    for (size_t i = 0; i < body->arguments.count; i++)
        mark_expr(marks, body->arguments.items[i].span, body->arguments.items[i].value);
    for (size_t i = 0; i < body->blocks.count; i++)
        mark_body(marks, &body->blocks.items[i]->body);
}

const bool *editing_secret_lines(struct arena *arena, struct input *input, const struct file *file)
{
    struct line_marks marks = {input, file, NEW_ARRAY(arena, bool, file->line_count)};
    const struct body *body = parse_body(input->arena, file, &(struct diags){input->arena});

    if (body && !file_name_is_source(file->path))
        excerpt_add_file(input, body);
    if (body)
        mark_body(&marks, body);
    for (size_t i = 0; i < file->line_count; i++) {
        struct str line = span_text(file_lines(file, i, i + 1));

        marks.secret[i] |=
            !body || text_may_hold_secret(line) || secrets_within(input->secrets, line);
    }
    return marks.secret;
}
