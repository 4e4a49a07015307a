#include "checker/policy/packs.h"
#include "cli/command.h"
#include "core/disk.h"
#include "core/text.h"
#include "parser/format.h"

static bool rewrite(struct context *context, struct str path, struct str text)
{
    if (disk_kind(context->arena, path) != DISK_FILE) {
        diag_hint(context->diags,
                  diag_error_in(context->diags, path, "only a file can be rewritten"),
                  "use `tfverdict fmt -` to read standard input and print the result");
        return false;
    }
    return disk_replace(context->arena, path, text, context->diags);
}

/* Adds what is to be printed to `out`. True if the file was not in the canonical layout. */
static bool format_file(struct context *context, struct str path, struct buffer *out)
{
    struct file *file = disk_read_file(context->arena, path, context->diags);
    bool writes = !flag_is_set(&context->arguments, FLAG_CHECK);
    struct str formatted;

    if (!file)
        return false;
    /* A file of another kind, named by mistake, can hold secrets. */
    file->quotable = str_is(path, "-") || str_ends_with(path, STR(".rules"));
    if (!format_rules(context->arena, file, &formatted, context->diags))
        return false;

    bool differs = !str_equal(formatted, file->text);
    if (writes && str_is(path, "-")) {
        buffer_add(out, formatted);
    } else if (differs && (!writes || rewrite(context, path, formatted))) {
        text_add_printable(out, file->path);
        buffer_add_char(out, '\n');
    }
    return differs;
}

static int run_fmt(struct context *context)
{
    struct setting_list paths = context_rule_paths(context);
    struct str_list files = {0};
    struct buffer out = {.arena = context->arena};
    bool differs = false;

    if (!packs_find_files(context->arena, &paths, &files, context->diags))
        return EXIT_CANNOT_JUDGE;
    for (size_t i = 0; i < files.count; i++)
        differs |= format_file(context, files.items[i], &out);
    context_print(context, buffer_text(&out));
    return differs && flag_is_set(&context->arguments, FLAG_CHECK) ? EXIT_BLOCKED : EXIT_PASSED;
}

const struct command fmt_command = {
    .name = "fmt",
    .operands = "[PATH...]",
    .summary = "Lay out rule files in the canonical way; - is standard input",
    .run = run_fmt,
    .groups = FLAGS_FMT,
    .most_operands = SIZE_MAX,
};
