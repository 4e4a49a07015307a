#include "cli/outputs.h"

#include <unistd.h>

#include "cli/safe_target.h"
#include "cli/stale_outputs.h"
#include "core/nearest.h"

static const struct report_format *find_format(struct str name, struct diags *diags)
{
    struct nearest search = {.wanted = name};

    for (const struct report_format *format = report_formats; format->name; format++) {
        if (str_is(name, format->name))
            return format;
        nearest_offer(&search, str_of(format->name));
    }
    diag_error_in(diags, STR(""), "there is no format \"%.*s\"", STR_ARG(name))->hint =
        nearest_hint(diags->arena, &search);
    return NULL;
}

bool outputs_of(struct context *context, struct output_list *outputs)
{
    struct output next = {0};
    size_t errors = context->diags->errors;

    for (size_t i = 0; i < context->arguments.flags.count; i++) {
        struct given_flag flag = context->arguments.flags.items[i];

        if ((flag.id == FLAG_FORMAT && next.format) || (flag.id == FLAG_OUTPUT && next.path.len)) {
            LIST_PUSH(context->arena, outputs, next);
            next = (struct output){0};
        }
        if (flag.id == FLAG_FORMAT)
            next.format = find_format(flag.text, context->diags);
        else if (flag.id == FLAG_OUTPUT)
            next.path = flag.text;
    }
    LIST_PUSH(context->arena, outputs, next);
    for (size_t i = 0; i < outputs->count; i++) {
        struct output *output = &outputs->items[i];

        output->format = output->format ? output->format : report_formats;
        output->path = output->path.len ? output->path : STR("-");
        target_is_safe_for_report(context, output->path);
        for (size_t j = 0; j < i; j++)
            if (str_equal(target_identity(context->arena, outputs->items[j].path),
                          target_identity(context->arena, output->path)))
                diag_error_in(context->diags, STR(""),
                              "two reports would go to the same place; give each its own --output");
    }
    return context->diags->errors == errors;
}

/* Rules about how modules are called may have passed, but nothing that would be built was seen. */
static bool saw_nothing(const struct results *results)
{
    bool any_unread = false;

    for (size_t i = 0; i < results->inputs.count; i++) {
        const struct input_result *input = results->inputs.items[i];

        if (input->blocked || (!input->all_unread && input_standing(input) != STANDING_SKIPPED))
            return false;
        any_unread |= input->all_unread;
    }
    return any_unread && !results->shard.count;
}

static void report_nothing_seen(struct diags *diags, const struct results *results)
{
    for (size_t i = 0; i < results->inputs.count; i++) {
        const struct input_result *input = results->inputs.items[i];

        if (input->all_unread && input->unchecked.count)
            diag_error_in(diags, input->path, "nothing was judged: %.*s",
                          STR_ARG(input->unchecked.items[0].message));
    }
}

int outputs_write(struct context *context, const struct output_list *outputs,
                  const struct results *results)
{
    size_t errors = context->diags->errors;

    /* A commit may well reach only such roots, and must not need `terraform init`. */
    if (saw_nothing(results) && !flag_is_set(&context->arguments, FLAG_CHANGED)) {
        report_nothing_seen(context->diags, results);
        return EXIT_CANNOT_JUDGE;
    }
    for (size_t i = 0; i < outputs->count; i++) {
        const struct output *output = &outputs->items[i];
        struct report_options options = {
            .colour = str_is(output->path, "-") && use_colour(STDOUT_FILENO),
            .verbose = flag_is_set(&context->arguments, FLAG_VERBOSE),
            .by_control = flag_is_set(&context->arguments, FLAG_BY_CONTROL),
            .controls = flag_texts(context->arena, &context->arguments, FLAG_CONTROL),
        };

        report_write(output->format, results, options, output->path, context->diags);
    }
    if (context->diags->errors > errors)
        remove_stale_outputs(context, FLAG_OUTPUT);
    return results_blocked(results) ? EXIT_BLOCKED : EXIT_PASSED;
}
