/* `tfverdict roots` lists what `check` and `audit` would judge of source. */
#include "checker/project/selection.h"
#include "cli/gate.h"
#include "core/disk.h"
#include "core/json/write.h"
#include "core/text.h"

static void add_column(struct buffer *out, struct str text, size_t width)
{
    text_add_printable(out, text);
    buffer_repeat(out, ' ', width - text.len + 2);
}

static struct str settings_text(struct arena *arena, const struct deployment *deployment,
                                struct str stage)
{
    struct buffer out = {.arena = arena};

    buffer_add(&out, str_join(arena, &deployment->var_files, STR(", ")));
    if (deployment->workspace.len)
        buffer_format(&out, "%sworkspace %.*s", out.len ? "; " : "",
                      STR_ARG(deployment->workspace));
    if (stage.len)
        buffer_format(&out, "%sstage %.*s", out.len ? "; " : "", STR_ARG(stage));
    return buffer_text(&out);
}

static void write_text(struct buffer *out, const struct selection *selection,
                       const struct str *stages)
{
    const struct deployment_list *all = &selection->deployments;
    size_t widths[2] = {0};

    for (size_t i = 0; i < all->count; i++) {
        size_t lengths[] = {all->items[i].path.len,
                            environment_name(all->items[i].environment).len};

        for (size_t j = 0; j < COUNT_OF(widths); j++)
            widths[j] = lengths[j] > widths[j] ? lengths[j] : widths[j];
    }
    for (size_t i = 0; i < all->count; i++) {
        struct str name = environment_name(all->items[i].environment);
        struct str settings = settings_text(out->arena, &all->items[i], stages[i]);

        add_column(out, all->items[i].path, widths[0]);
        if (settings.len)
            add_column(out, name, widths[1]);
        text_add_printable(out, settings.len ? settings : name);
        buffer_add_char(out, '\n');
    }
    for (size_t i = 0; i < selection->strays.count; i++) {
        buffer_add(out, STR("fits no root: "));
        text_add_printable(out, selection->strays.items[i]);
        buffer_add_char(out, '\n');
    }
}

static json_t *text_or_null(struct arena *arena, struct str text)
{
    return text.len ? json_from_text(arena, text) : json_null();
}

static void write_json(struct buffer *out, const struct selection *selection,
                       const struct str *stages)
{
    struct arena *arena = out->arena;
    const struct deployment_list *all = &selection->deployments;
    json_t *roots = json_make(arena, "[]");
    json_t *environments = NULL;

    for (size_t i = 0; i < all->count; i++) {
        const struct deployment *each = &all->items[i];

        if (!i || !str_equal(each->root, each[-1].root)) {
            environments = json_make(arena, "[]");
            json_push(arena, roots,
                      json_make(arena, "{so so}", "path", json_from_text(arena, each->path),
                                "environments", environments));
        }
        json_push(arena, environments,
                  json_make(arena, "{so so so so}", "name",
                            json_from_text(arena, environment_name(each->environment)), "var_files",
                            json_texts(arena, &each->var_files), "workspace",
                            text_or_null(arena, each->workspace), "stage",
                            text_or_null(arena, stages[i])));
    }
    json_write(out,
               json_make(arena, "{so so}", "roots", roots, "unmatched_var_files",
                         json_texts(arena, &selection->strays)),
               JSON_INDENT(2));
    buffer_add_char(out, '\n');
}

/* Loading each policy also tells of a mistake in any layer. */
static const struct str *stages_of(struct gate *gate, const struct deployment_list *all)
{
    struct context *context = gate->context;
    struct str *stages = NEW_ARRAY(context->arena, struct str, all->count);

    for (size_t i = 0; i < all->count && !context->diags->errors; i++) {
        const struct deployment *each = &all->items[i];
        struct placement placement;

        if (project_place_path(gate->project, each->path, &gate->input_options, each->environment,
                               &placement, context->diags))
            stages[i] = placement.scope.stage;
    }
    return stages;
}

static int run_roots(struct context *context)
{
    struct str here = STR(".");
    struct str_list folders = context->arguments.operands;
    struct str format = flag_text_or(&context->arguments, FLAG_ROOTS_FORMAT, STR("text"));
    struct buffer out = {.arena = context->arena};

    folders = folders.count ? folders : (struct str_list){&here, 1, 1};
    if (!str_is(format, "text") && !str_is(format, "json"))
        diag_error_in(context->diags, STR(""), "--format takes text or json");
    for (size_t i = 0; i < folders.count; i++)
        if (disk_kind(context->arena, folders.items[i]) != DISK_FOLDER)
            diag_error_in(context->diags, folders.items[i], "there is no such folder");
    struct gate *gate =
        context->diags->errors ? NULL : gate_open_at(context, folders.items[0], STR(""));
    if (!gate)
        return EXIT_CANNOT_JUDGE;
    struct selection *selection =
        selection_new(gate->project, &gate->input_options, context->diags);
    for (size_t i = 0; i < folders.count; i++)
        selection_add_all_within(selection, folders.items[i]);
    selection_finish(selection);
    const struct str *stages = stages_of(gate, &selection->deployments);
    if (context->diags->errors)
        return EXIT_CANNOT_JUDGE;
    (str_is(format, "json") ? write_json : write_text)(&out, selection, stages);
    if (!selection->deployments.count)
        diag_warning(context->diags, (struct span){0}, "found no root module");
    context_print(context, buffer_text(&out));
    return EXIT_PASSED;
}

const struct command roots_command = {
    .name = "roots",
    .operands = "[DIR...]",
    .summary = "List the root modules below these folders, with their environments",
    .run = run_roots,
    .groups = FLAGS_ROOTS,
    .most_operands = SIZE_MAX,
};
