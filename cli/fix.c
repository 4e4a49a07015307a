#include <sys/stat.h>
#include <unistd.h>

#include "checker/fix/repair.h"
#include "cli/operands.h"
#include "core/disk.h"
#include "core/path.h"
#include "core/text.h"

static struct str shown_path(const struct gate *gate, struct str path)
{
    return path_relative(gate->context->arena, gate->project->working_folder, path);
}

/* All files are asked before any is written, so that a fix that spans two is made whole. */
static void require_writable(struct gate *gate, const struct repaired_file *file)
{
    struct context *context = gate->context;
    const char *cause = NULL;
    struct stat status;
    struct str now;

    if (!disk_read(context->arena, file->path, &now, context->diags))
        return;
    if (!str_equal(now, file->original->text) || stat(file->path.ptr, &status) != 0)
        cause = "it has changed since it was read";
    else if (!(status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) ||
             access(file->path.ptr, W_OK) != 0 ||
             access(path_folder(context->arena, file->path).ptr, W_OK) != 0)
        cause = "it or its folder is read-only";
    else if (status.st_nlink > 1)
        cause = "it has other hard links, which would keep the old text";
    if (cause)
        diag_error_in(context->diags, shown_path(gate, file->path), "nothing was fixed: %s", cause);
}

static bool write_files(struct gate *gate, const struct repair *repair)
{
    struct context *context = gate->context;

    for (size_t i = 0; i < repair->files.count; i++)
        require_writable(gate, repair->files.items[i]);
    for (size_t i = 0; i < repair->files.count && !context->diags->errors; i++)
        disk_replace(context->arena, repair->files.items[i]->path,
                     repair->files.items[i]->revision.file->text, context->diags);
    return !context->diags->errors;
}

static struct str describe(const struct gate *gate, const struct repair_item *item, bool is_dry)
{
    struct arena *arena = gate->context->arena;
    const struct finding *finding = item->finding;
    struct buffer out = {.arena = arena};
    struct buffer printable = {.arena = arena};

    if (item->refusal.len)
        buffer_format(&out, "not fixed: %.*s:%u", STR_ARG(finding->location.file),
                      finding->location.start.line);
    else
        buffer_format(&out, "%s: %s", is_dry ? "would fix" : "fixed",
                      shown_path(gate, item->proposal->path).ptr);
    buffer_format(&out, ": %.*s: %.*s: %s%.*s", STR_ARG(finding->rule->id),
                  STR_ARG(finding->address), item->refusal.len ? "cannot " : "",
                  STR_ARG(item->proposal->summary));
    if (item->refusal.len)
        buffer_format(&out, ": %.*s", STR_ARG(item->refusal));
    else if (item->proposal->replaces)
        buffer_add(&out, STR(", which replaces the resource if it exists"));
    text_add_printable(&printable, buffer_text(&out));
    buffer_add_char(&printable, '\n');
    return buffer_text(&printable);
}

static struct str report(const struct gate *gate, const struct repair *repair, bool is_dry)
{
    struct buffer out = {.arena = gate->context->arena};
    struct table said = {.arena = out.arena};
    size_t fixed = 0;

    for (size_t i = 0; i < repair->items.count; i++) {
        struct str line = describe(gate, &repair->items.items[i], is_dry);

        fixed += !repair->items.items[i].refusal.len;
        if (table_add(&said, line))
            buffer_add(&out, line);
    }
    buffer_format(&out, "%zu %s in %zu file%s, %zu not fixed, %zu without a fix\n", fixed,
                  is_dry ? "to fix" : "fixed", repair->files.count,
                  repair->files.count == 1 ? "" : "s", repair->items.count - fixed,
                  repair->without_fix);
    return buffer_text(&out);
}

static struct repair *repair_operands(struct gate *gate)
{
    struct context *context = gate->context;
    struct operands operands = operands_of(gate, false);
    struct repair_request request = {operands.selection,
                                     .may_replace = flag_is_set(&context->arguments, FLAG_REPLACE)};

    for (size_t i = 0; i < operands.inputs.count; i++) {
        const struct operand *operand = &operands.inputs.items[i];

        if (operand->deployment)
            LIST_PUSH(context->arena, &request.deployments, *operand->deployment);
        else
            diag_error_in(context->diags, operand->path, "%s",
                          disk_kind(context->arena, operand->path) == DISK_MISSING
                              ? "there is no such file"
                              : "only source can be fixed, not a plan or a state");
    }
    if (!operands.inputs.count && !context->diags->errors)
        diag_error_in(context->diags, operands_home(context), "it reaches no root module");
    return context->diags->errors ? NULL : repair_run(context->arena, &request, context->diags);
}

static int run_fix(struct context *context)
{
    struct gate *gate = gate_open_at(context, operands_home(context), STR(""));
    const struct repair *repair = gate ? repair_operands(gate) : NULL;
    struct buffer diff = {.arena = context->arena};

    if (!repair)
        return EXIT_CANNOT_JUDGE;
    if (!flag_is_set(&context->arguments, FLAG_DRY_RUN)) {
        if (write_files(gate, repair))
            context_print(context, report(gate, repair, false));
        return EXIT_PASSED;
    }
    for (size_t i = 0; i < repair->files.count; i++)
        repair_add_diff(&diff, repair->files.items[i],
                        shown_path(gate, repair->files.items[i]->path));
    context_print(context, buffer_text(&diff));
    (void)disk_write_all(STDERR_FILENO, report(gate, repair, true));
    return EXIT_PASSED;
}

const struct command fix_command = {
    .name = "fix",
    .operands = "[PATH...]",
    .summary = "Mend the findings in source whose rules have a fix",
    .run = run_fix,
    .groups = FLAGS_FIX | FLAGS_POLICY,
    .most_operands = SIZE_MAX,
};
