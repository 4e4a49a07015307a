#include "cli/terraform_flags.h"

#include "core/path.h"
#include "core/process.h"
#include "core/text.h"
#include "inputs/terragrunt/terragrunt.h"
#include "reports/verdict/keys.h"

static bool is_one_of(char byte, const char *bytes)
{
    return strchr(bytes, byte) != NULL;
}

/* Splits as Terraform does: like a shell that expands nothing. False for a quote that is not
 * closed, and for the shell's operators, at which Terraform would stop reading or go astray. */
static bool split_words(struct arena *arena, const char *text, struct str_list *words)
{
    struct buffer word = {.arena = arena};
    bool in_word = false;
    char quote = 0;

    for (; *text; text++) {
        if (!quote && is_one_of(*text, " \t\r\n")) {
            if (in_word)
                LIST_PUSH(arena, words, buffer_text(&word));
            word = (struct buffer){.arena = arena};
            in_word = false;
            continue;
        }
        in_word = true;
        if (*text == '\\' && quote != '\'') {
            if (!*++text)
                return false;
            buffer_add_char(&word, *text);
        } else if (*text == quote) {
            quote = 0;
        } else if (!quote && is_one_of(*text, "'\"")) {
            quote = *text;
        } else if (!quote && is_one_of(*text, ";&|<>`()")) {
            return false;
        } else {
            buffer_add_char(&word, *text);
        }
    }
    if (in_word)
        LIST_PUSH(arena, words, buffer_text(&word));
    return !quote;
}

static bool takes_value(struct str name)
{
    static const char *const names[] = {
        "backup",      "deprecation", "exclude", "exclude-file", "generate-config-out",
        "invoke",      "json-into",   "lint",    "lock-timeout", "out",
        "parallelism", "policies",    "replace", "state",        "state-out",
        "target",      "target-file", "var",     "var-file",     NULL,
    };

    return str_is_among(name, names);
}

/* Those of Terraform 1.17 and OpenTofu 1.13. */
static bool is_switch(struct str name)
{
    static const char *const names[] = {
        "allow-deferral",
        "auto-approve",
        "compact-warnings",
        "concise",
        "consolidate-errors",
        "consolidate-warnings",
        "destroy",
        "detailed-exitcode",
        "input",
        "json",
        "lock",
        "minimal-refresh",
        "no-color",
        "refresh",
        "refresh-only",
        "show-sensitive",
        NULL,
    };

    return str_is_among(name, names);
}

bool terraform_call_is_understood(const struct terraform_call *call)
{
    for (size_t i = 0; i < call->flags.count; i++)
        if (!takes_value(call->flags.items[i].name) && !is_switch(call->flags.items[i].name))
            return false;
    return true;
}

/* Go reads `-name`, `--name` and `-name=value` alike. */
static struct terraform_flag flag_of(struct str word, const char *from)
{
    size_t dashes = (size_t)str_starts_with(word, STR("-")) + str_starts_with(word, STR("--"));
    struct str rest = str_slice(word, dashes, word.len);
    bool has_value = str_contains(rest, STR("="));
    struct str name = str_take(&rest, '=');

    if (!dashes || !text_is_identifier(name))
        return (struct terraform_flag){.from = from};
    return (struct terraform_flag){name, has_value ? rest : (struct str){0}, from};
}

void terraform_flag_refuse(const struct terraform_flag *flag, const char *why, struct diags *diags)
{
    diag_error_in(diags, STR(""), "%s%.*s %s%s %s", flag->name.len ? "-" : "a word that is no flag",
                  STR_ARG(flag->name), flag->from ? "in " : "after --",
                  flag->from ? flag->from : "", why);
}

/* Terraform takes these out of the words before it reads them, even from behind a flag. */
static bool is_taken_early(struct str word)
{
    static const char *const starts[] = {
        "-no-color",    "-compact-warnings", "-concise", "-consolidate-",
        "-deprecation", "-show-sensitive",   "-chdir",
    };

    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (str_starts_with(word, str_of(starts[i])))
            return true;
    return false;
}

static bool add_flags(struct arena *arena, const struct str_list *words, const char *from,
                      struct terraform_call *call, struct diags *diags)
{
    for (size_t i = 0; i < words->count; i++) {
        struct terraform_flag flag = flag_of(words->items[i], from);

        if (!flag.value.ptr && takes_value(flag.name)) {
            if (++i == words->count || !words->items[i].len || is_taken_early(words->items[i])) {
                terraform_flag_refuse(&flag, "needs a value", diags);
                return false;
            }
            flag.value = words->items[i];
        }
        LIST_PUSH(arena, &call->flags, flag);
    }
    return true;
}

const char *terraform_call_variable(const struct terraform_call *call, const char *name)
{
    for (const char *const *entry = call->environment; *entry; entry++) {
        struct str rest = str_of(*entry);

        if (str_is(str_take(&rest, '='), name))
            return rest.ptr ? rest.ptr : "";
    }
    return NULL;
}

static bool add_variable(struct arena *arena, const char *name, struct terraform_call *call,
                         struct diags *diags)
{
    const char *text = terraform_call_variable(call, name);
    struct str_list words = {0};

    if (!text || split_words(arena, text, &words))
        return add_flags(arena, &words, name, call, diags);
    diag_error_in(diags, STR(""), "%s has an open quote, or one of ; & | < > ` ( ) outside quotes",
                  name);
    return false;
}

/* Terragrunt's own flags and these variables could make it run other units, or run this one with
 * other arguments than were read. */
static void refuse_other_units(const struct terraform_call *call, size_t first_given,
                               struct diags *diags)
{
    static const char *const variables[] = {
        "TG_ALL",
        "TG_CONFIG",
        "TG_FILTER",
        "TG_GRAPH",
        "TG_WORKING_DIR",
        "TERRAGRUNT_CONFIG",
        "TERRAGRUNT_WORKING_DIR",
    };
    static const char *const harmless[] = {"log-format",        "log-level", "non-interactive",
                                           "tf-forward-stdout", "tf-path",   NULL};

    for (size_t i = 0; i < COUNT_OF(variables); i++)
        if (str_of(terraform_call_variable(call, variables[i])).len)
            diag_error_in(diags, STR(""), "%s must not be set: one unit is run, as -chdir names it",
                          variables[i]);
    for (size_t i = first_given; i < call->flags.count; i++) {
        struct str name = call->flags.items[i].name;

        if (name.len && !takes_value(name) && !is_switch(name) && !str_is_among(name, harmless))
            terraform_flag_refuse(&call->flags.items[i], "is not allowed with Terragrunt", diags);
    }
}

/* Gives the words that Terragrunt puts before ours. */
static struct str_list ask_terragrunt(struct context *context, const char *command,
                                      struct terraform_call *call)
{
    struct arena *arena = context->arena;
    struct terragrunt_run run =
        terragrunt_run(arena, call->folder, command, context->environment, context->diags);
    struct LIST(const char *) environment = {0};
    struct str_list words = {0};

    for (size_t i = run.settings.count; i--;)
        LIST_PUSH(arena, &environment, run.settings.items[i].ptr);
    for (const char *const *entry = context->environment; *entry; entry++)
        LIST_PUSH(arena, &environment, *entry);
    LIST_PUSH(arena, &environment, NULL);
    call->environment = environment.items;
    /* Our own -out comes later, and wins. */
    for (size_t i = 0; i < run.words.count; i++) {
        struct terraform_flag flag = flag_of(run.words.items[i], NULL);

        if (!str_is(flag.name, "out"))
            LIST_PUSH(arena, &words, run.words.items[i]);
        else if (!flag.value.ptr)
            i++;
    }
    return words;
}

/* The program, the folder and the command. */
static void add_first_words(struct arena *arena, const char *program, const char *command,
                            const struct terraform_call *call, struct word_list *words)
{
    LIST_PUSH(arena, words, program);
    if (call->folder.len && !call->is_terragrunt)
        LIST_PUSH(arena, words, str_format(arena, "-chdir=%.*s", STR_ARG(call->folder)).ptr);
    LIST_PUSH(arena, words, command);
    if (call->is_terragrunt)
        LIST_PUSH(arena, words, str_format(arena, "--working-dir=%.*s", STR_ARG(call->folder)).ptr);
}

static bool is_terragrunt(struct str program)
{
    return str_starts_with(path_name(program), STR("terragrunt"));
}

bool terraform_call_read(struct context *context, const char *command, struct terraform_call *call)
{
    struct arena *arena = context->arena;
    struct diags *diags = context->diags;
    const struct str_list *words = &context->arguments.after_dashes;
    struct str program = flag_text(&context->arguments, FLAG_WITH);
    struct str_list own = {0};
    struct str_list added = {0};
    size_t errors = diags->errors;

    call->environment = context->environment;
    call->is_terragrunt = is_terragrunt(program);
    for (size_t i = 0; i < words->count; i++) {
        if (str_starts_with(words->items[i], STR("-chdir=")))
            call->folder = flag_of(words->items[i], NULL).value;
        else
            LIST_PUSH(arena, &own, words->items[i]);
    }
    if (call->is_terragrunt) {
        call->folder = call->folder.len ? call->folder : STR(".");
        added = ask_terragrunt(context, command, call);
    }
    add_first_words(arena, program.len ? program.ptr : "terraform", command, call,
                    &call->arguments);
    for (size_t i = 0; i < own.count; i++)
        LIST_PUSH(arena, &call->arguments, own.items[i].ptr);
    if (!add_variable(arena, str_format(arena, "TF_CLI_ARGS_%s", command).ptr, call, diags) ||
        !add_variable(arena, "TF_CLI_ARGS", call, diags) ||
        !add_flags(arena, &added, "extra_arguments", call, diags))
        return false;
    size_t first_given = call->flags.count;
    if (add_flags(arena, &own, NULL, call, diags) && call->is_terragrunt)
        refuse_other_units(call, first_given, diags);
    return diags->errors == errors;
}

/* Terraform runs providers and external programs that the author of the change chose, so it does
 * not get a variable that holds a signing key. */
static const char *const *environment_for(const struct context *context,
                                          const struct terraform_call *call,
                                          bool takes_flags_from_it)
{
    struct str given = key_variable(flag_text(&context->arguments, FLAG_SIGN));
    struct str configured = key_variable(call->configured_key);
    struct LIST(const char *) environment = {0};

    for (const char *const *entry = context->environment; *entry; entry++) {
        struct str rest = str_of(*entry);
        struct str name = str_take(&rest, '=');

        if (!str_equal(name, given) && !str_equal(name, configured) &&
            (takes_flags_from_it || !str_starts_with(name, STR("TF_CLI_ARGS"))))
            LIST_PUSH(context->arena, &environment, *entry);
    }
    LIST_PUSH(context->arena, &environment, NULL);
    return environment.items;
}

bool terraform_call_run(struct context *context, struct terraform_call *call, struct str last,
                        bool spares_output, int *status)
{
    LIST_PUSH(context->arena, &call->arguments, last.ptr);
    LIST_PUSH(context->arena, &call->arguments, NULL);
    context_flush_diags(context);
    return process_run(context->arena,
                       (struct process){.arguments = call->arguments.items,
                                        .environment = environment_for(context, call, true),
                                        .prints_to_errors = spares_output,
                                        .was_stopped = &call->was_stopped},
                       status, context->diags);
}

bool terraform_show_state(const struct context *context, const struct terraform_call *apply,
                          struct str *json)
{
    struct arena *arena = context->arena;
    struct word_list words = {0};
    const char *file = NULL;
    int status = 0;

    for (size_t i = 0; i < apply->flags.count; i++)
        if (str_is(apply->flags.items[i].name, "state-out"))
            file = str_copy(arena, apply->flags.items[i].value).ptr;
    add_first_words(arena, apply->arguments.items[0], "show", apply, &words);
    LIST_PUSH(arena, &words, "-json");
    LIST_PUSH(arena, &words, file);
    LIST_PUSH(arena, &words, NULL);
    return process_run(arena,
                       (struct process){.arguments = words.items,
                                        .environment = environment_for(context, apply, false),
                                        .output = json,
                                        .discards_errors = true},
                       &status, &(struct diags){.arena = arena}) &&
           status == 0;
}

struct terraform_call terraform_call_in(const struct context *context, struct str folder)
{
    struct str program = flag_text_or(&context->arguments, FLAG_WITH, STR("terraform"));
    struct terraform_call call = {.folder = folder,
                                  .is_terragrunt = is_terragrunt(program),
                                  .environment = context->environment};

    LIST_PUSH(context->arena, &call.arguments, program.ptr);
    return call;
}

bool terraform_providers_schema(const struct context *context, const struct terraform_call *call,
                                struct str *json)
{
    struct arena *arena = context->arena;
    struct word_list words = {0};
    int status = 0;

    add_first_words(arena, call->arguments.items[0], call->is_terragrunt ? "run" : "providers",
                    call, &words);
    if (call->is_terragrunt) {
        LIST_PUSH(arena, &words, "--");
        LIST_PUSH(arena, &words, "providers");
    }
    LIST_PUSH(arena, &words, "schema");
    LIST_PUSH(arena, &words, "-json");
    LIST_PUSH(arena, &words, NULL);
    if (!process_run(arena,
                     (struct process){.arguments = words.items,
                                      .environment = environment_for(context, call, false),
                                      .output = json},
                     &status, context->diags))
        return false;
    if (status)
        diag_error_in(context->diags, STR(""), "%s providers schema failed with exit status %d",
                      words.items[0], status)
            ->hint = STR("the providers must be installed: run `init` first");
    return !status;
}

bool terraform_call_switch(const struct terraform_call *call, const char *name, bool otherwise)
{
    for (size_t i = call->flags.count; i--;) {
        const struct terraform_flag *flag = &call->flags.items[i];

        /* Of Go's spellings of a boolean, the true ones are 1, t, T, true, True and TRUE. */
        if (str_is(flag->name, name))
            return !flag->value.len || is_one_of(flag->value.ptr[0], "1tT");
    }
    return otherwise;
}
