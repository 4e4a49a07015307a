#include "checker/project/selection.h"
#include "cli/gate.h"
#include "core/disk.h"
#include "inputs/open.h"
#include "reports/migration.h"

/* Warnings are left to `check`. */
static void add_deployment(struct gate *gate, struct migration *migration,
                           const struct deployment *deployment)
{
    struct arena *arena = arena_sibling(gate->context->arena);
    struct diags diags = {.arena = arena};
    struct placement placement = {deployment};
    struct input *input =
        input_open(arena, deployment->path,
                   deployment_options(arena, &gate->input_options, deployment), &diags);
    const struct input_result *result =
        input && !diags.errors ? gate_assess(gate, arena, input, &placement) : NULL;

    if (result)
        migration_add_input(migration, placement.layered->policy, input, result);
    if (diags.errors)
        diags_append(gate->context->diags, &diags);
    arena_free(arena);
}

/* The one operand that is a folder, or else the working folder. */
static struct str folder_of(struct context *context)
{
    const struct str_list *operands = &context->arguments.operands;
    struct str folder = {0};

    for (size_t i = 0; i < operands->count; i++) {
        enum disk_kind kind = disk_kind(context->arena, operands->items[i]);

        if (kind == DISK_MISSING)
            diag_error_in(context->diags, operands->items[i], "there is no such file or folder");
        else if (kind == DISK_FOLDER && folder.len)
            diag_error_in(context->diags, operands->items[i], "migrate takes one folder");
        else if (kind == DISK_FOLDER)
            folder = operands->items[i];
    }
    return folder.len ? folder : STR(".");
}

static int run_migrate(struct context *context)
{
    const struct str_list *operands = &context->arguments.operands;
    struct arena *arena = context->arena;
    struct str folder = folder_of(context);
    struct gate *gate = gate_open_at(context, folder, STR(""));
    struct buffer out = {.arena = arena};

    if (!gate)
        return EXIT_CANNOT_JUDGE;
    struct str real = disk_real_path(arena, folder);
    struct str top = disk_repository(arena, real);
    struct migration *migration = migration_new(arena, real, top.len ? top : real, context->diags);
    struct selection *selection =
        selection_new(gate->project, &gate->input_options, context->diags);

    gate->input_options.may_skip_all = true;
    for (size_t i = 0; i < operands->count; i++)
        if (disk_kind(arena, operands->items[i]) != DISK_FOLDER)
            migration_add_settings(migration, operands->items[i]);
    selection_add_all_within(selection, folder);
    if (!selection->deployments.count)
        selection_add_folder(selection, folder);
    for (size_t i = 0; i < selection->deployments.count; i++)
        add_deployment(gate, migration, &selection->deployments.items[i]);
    if (!context->diags->errors && !migration->inputs)
        diag_error_in(context->diags, folder, "found no root module");
    if (context->diags->errors)
        return EXIT_CANNOT_JUDGE;
    migration_finish(migration);
    migration_write(&out, migration);
    context_print(context, buffer_text(&out));
    return EXIT_PASSED;
}

const struct command migrate_command = {
    .name = "migrate",
    .operands = "[DIR] [SETTINGS...]",
    .summary = "Print waivers for what Checkov, Trivy and tfsec were told to skip",
    .run = run_migrate,
    .groups = FLAGS_MIGRATE,
    .most_operands = SIZE_MAX,
};
