#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/memory.h"
#include "cli/run_outputs.h"
#include "cli/stale_outputs.h"
#include "core/disk.h"
#include "core/nearest.h"

static const struct command *find_command(struct str name, struct diags *diags)
{
    struct nearest search = {.wanted = name};

    for (const struct command *const *each = commands; *each; each++) {
        if (str_is(name, (*each)->name))
            return *each;
        nearest_offer(&search, str_of((*each)->name));
    }
    diag_error_in(diags, STR(""), "there is no command \"%.*s\"", STR_ARG(name))->hint =
        search.best.len ? nearest_hint(diags->arena, &search) : STR("see `tfverdict --help`");
    return NULL;
}

static void check_operands(struct context *context, const struct command *command)
{
    struct arguments *arguments = &context->arguments;

    for (size_t i = 0; !command->passes_on && i < arguments->after_dashes.count; i++)
        LIST_PUSH(context->arena, &arguments->operands, arguments->after_dashes.items[i]);
    size_t count = arguments->operands.count;
    if (count < command->least_operands || count > command->most_operands)
        diag_hint(context->diags,
                  diag_error_in(context->diags, STR(""), "too %s arguments",
                                count < command->least_operands ? "few" : "many"),
                  "usage: tfverdict %s %s", command->name, command->operands);
}

static int run_command(struct context *context, const struct command *command, char *const *words)
{
    bool parsed =
        flags_parse(context->arena, words, command->groups, &context->arguments, context->diags);

    if (flag_is_set(&context->arguments, FLAG_HELP))
        return !context_print(context, help_text(context->arena, command));
    withdraw_statements(context);
    remove_stale_outputs(context, FLAG_OUTPUT);
    remove_stale_outputs(context, FLAG_OUT);
    if (parsed)
        check_operands(context, command);
    return context->diags->errors ? EXIT_CANNOT_JUDGE : command->run(context);
}

static int dispatch(struct context *context, char *const *words)
{
    struct str first = str_of(words[0]);

    if (!words[0]) {
        (void)disk_write_all(STDERR_FILENO, help_text(context->arena, NULL));
        return EXIT_CANNOT_JUDGE;
    }
    if (str_is(first, "--version") || str_is(first, "version"))
        return !context_print(context, STR("tfverdict " TFVERDICT_VERSION "\n"));
    if (str_is(first, "--help") || str_is(first, "-h") || str_is(first, "help")) {
        const struct command *topic =
            words[1] ? find_command(str_of(words[1]), context->diags) : NULL;

        return !context_print(context, help_text(context->arena, topic));
    }
    const struct command *command = find_command(first, context->diags);
    return command ? run_command(context, command, words + 1) : EXIT_CANNOT_JUDGE;
}

int main(int count, char **words, char **environment)
{
    struct arena *arena = arena_new(out_of_memory);
    struct diags diags = {.arena = arena};
    struct context context = {
        .arena = arena, .diags = &diags, .environment = (const char *const *)environment};

    memory_watch_libraries();
    /* Nothing here shows local time, but libzip works it out for each entry, and without TZ the C
     * library looks at /etc/localtime each time, under one lock. `environment` stays as it is. */
    (void)setenv("TZ", "UTC0", 0);
    /* A closed pipe or a file size limit must end in exit 2, not in death by a signal. */
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    /* If whoever started us ignores this, the status of a program that we run would be lost. */
    (void)signal(SIGCHLD, SIG_DFL);
    int code = dispatch(&context, count ? words + 1 : words);
    context_flush_diags(&context);
    if (diags.errors)
        code = EXIT_CANNOT_JUDGE;
    arena_free(arena);
    return code;
}
