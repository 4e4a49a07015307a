#include "inputs/terragrunt/arguments.h"

#include "core/path.h"
#include "inputs/terragrunt/generate.h"

static enum truth lists(const struct value *commands, const char *command)
{
    enum truth found = commands && value_is_sequence(commands) ? TRUTH_FALSE : TRUTH_UNKNOWN;

    for (size_t i = 0; commands && i < value_items(commands).count; i++) {
        const struct value *listed = value_child(commands, i);

        if (listed->kind != VALUE_STRING)
            found = TRUTH_UNKNOWN;
        else if (str_is(listed->string, command))
            return TRUTH_TRUE;
    }
    return found;
}

enum truth arguments_apply_to(const struct unit_setting *block, const char *command)
{
    return lists(value_member(block->value, STR("commands")), command);
}

/* What these flags do to a run does not depend on the text that they are given. */
static bool may_take_unknown(struct str word, struct str before)
{
    struct str flag = str_starts_with(word, STR("-")) ? str_take(&word, '=') : before;

    return str_is(flag, "-var") || str_is(flag, "-var-file") || str_is(flag, "-lock-timeout") ||
           str_is(flag, "-parallelism") || str_is(flag, "-out");
}

static bool add_words(struct arena *arena, const struct value *arguments, struct str_list *words)
{
    struct str before = STR("");

    for (size_t i = 0; arguments && i < value_items(arguments).count; i++) {
        struct str word = text_with_stand_ins(arena, value_child(arguments, i));

        if (str_contains(word, STR(UNKNOWN_PART)) && !may_take_unknown(word, before))
            return false;
        LIST_PUSH(arena, words, word);
        before = word;
    }
    return !arguments || arguments->kind != VALUE_UNKNOWN;
}

static bool add_settings(struct arena *arena, const struct value *variables,
                         struct str_list *settings)
{
    for (size_t i = 0; variables && i < value_members(variables).count; i++) {
        struct member member = value_members(variables).at[i];
        struct str text = text_with_stand_ins(arena, member.value);

        if (!str_starts_with(member.name, STR("TF_CLI_")) && !str_is(member.name, "TF_DATA_DIR") &&
            !str_is(member.name, "TF_REATTACH_PROVIDERS"))
            continue;
        if (str_contains(text, STR(UNKNOWN_PART)))
            return false;
        LIST_PUSH(arena, settings, str_format(arena, "%.*s=%s", STR_ARG(member.name), text.ptr));
    }
    return !variables || variables->kind != VALUE_UNKNOWN;
}

static bool may_be_on(const struct value *block, const char *name)
{
    const struct value *flag = value_member(block, str_of(name));

    return flag && flag->kind != VALUE_NULL && truth_of_value(flag) != TRUTH_FALSE;
}

/* Terragrunt then exits with 0, which would pass for an apply that succeeded. */
static bool may_skip(const struct value *exclude, const char *command)
{
    const char *const actions[] = {command, "all", "all_except_output"};
    bool is_listed = false;

    for (size_t i = 0; i < COUNT_OF(actions); i++)
        is_listed |= lists(value_member(exclude, STR("actions")), actions[i]) != TRUTH_FALSE;
    return is_listed && may_be_on(exclude, "if") && may_be_on(exclude, "no_run");
}

void arguments_for_command(struct unit_reader *reader, const struct unit_config *config,
                           const char *command, struct terragrunt_run *run)
{
    struct arena *arena = reader->arena;

    if (config->exclude.value && may_skip(config->exclude.value, command))
        diag_error(reader->input->diags, config->exclude.argument->span,
                   "this may keep Terragrunt from running %s", command);
    for (size_t i = 0; i < config->extra_arguments.count; i++) {
        const struct unit_setting *block = &config->extra_arguments.items[i];
        enum truth applies = arguments_apply_to(block, command);

        if (applies != TRUTH_FALSE &&
            (applies == TRUTH_UNKNOWN ||
             !add_words(arena, value_member(block->value, STR("arguments")), &run->words) ||
             !add_settings(arena, value_member(block->value, STR("env_vars")), &run->settings)))
            diag_error(reader->input->diags, block->argument->span,
                       "cannot tell which flags this gives to %s without running Terragrunt",
                       command);
    }
}

static void note_file(struct unit_reader *reader, const struct value *word, const char *prefix)
{
    struct str path = text_with_stand_ins(reader->arena, word);

    str_skip(&path, str_of(prefix));
    if (!str_starts_with(path, STR("-")) && !str_contains(path, STR("=")))
        reader_finds(reader, path_join(reader->arena, reader->unit, path));
}

void arguments_note_files(struct unit_reader *reader, const struct unit_config *config)
{
    static const char *const lists[] = {"arguments", "required_var_files", "optional_var_files"};

    for (size_t i = 0; i < config->extra_arguments.count; i++) {
        for (size_t list = 0; list < COUNT_OF(lists); list++) {
            const struct value *words =
                value_member(config->extra_arguments.items[i].value, str_of(lists[list]));

            for (size_t at = 0; words && at < value_items(words).count; at++)
                note_file(reader, value_child(words, at), "-var-file=");
        }
    }
}
