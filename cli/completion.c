/* Completion for bash and zsh, made from the tables of commands and flags. */
#include "checker/policy/builtin.h"
#include "cli/command.h"
#include "reports/report.h"

#define SHELLS "bash zsh"

extern const struct command completion_command;

/* Words with spaces between; empty when the values are not few. */
static struct str choices_of(struct arena *arena, const struct flag *flag)
{
    struct str_list words = {0};

    if (flag == &flags[FLAG_PACK])
        words = builtin_pack_names(arena);
    else if (flag == &flags[FLAG_FORMAT])
        for (const struct report_format *format = report_formats; format->name; format++)
            LIST_PUSH(arena, &words, str_of(format->name));
    return flag->choices ? str_of(flag->choices) : str_join(arena, &words, STR(" "));
}

static bool takes_path(const struct flag *flag)
{
    struct str value = str_of(flag->value);

    return str_is(value, "FILE") || str_is(value, "PATH") || str_is(value, "KEY") ||
           str_is(value, "DIR");
}

static void add_bash_command(struct buffer *out, const struct command *command)
{
    struct buffer names = {.arena = out->arena};

    buffer_format(out, "    %s)\n        case $previous in\n", command->name);
    for (const struct flag *flag = flags; flag < flags + FLAG_COUNT; flag++) {
        if (!flag_is_among(flag, command->groups))
            continue;
        buffer_format(&names, " --%s", flag->name);
        if (!flag->value)
            continue;
        buffer_format(out, "        --%s", flag->name);
        if (flag->letter)
            buffer_format(out, " | -%c", flag->letter);
        if (takes_path(flag))
            buffer_add(out, STR(") return ;;\n"));
        else
            buffer_format(out, ") words='%s' ;;\n", choices_of(out->arena, flag).ptr);
    }
    buffer_format(out, "        *) if [[ $current == -* ]]; then words='%s'; else %s; fi ;;\n",
                  buffer_text(&names).ptr + 1,
                  command == &completion_command ? "words='" SHELLS "'" : "return");
    buffer_add(out, STR("        esac\n        ;;\n"));
}

static void add_bash(struct buffer *out)
{
    buffer_add(out, STR("# Completion for tfverdict. Returning early leaves it to file names.\n"
                        "_tfverdict() {\n"
                        "    local current=$2 previous=$3 words='' command=${COMP_WORDS[1]}\n"
                        "    ((COMP_CWORD > 1)) || command=\n"
                        "    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
                        "    case $command in\n"
                        "    '' | help) words='"));
    for (const struct command *const *each = commands; *each; each++)
        buffer_format(out, "%s ", (*each)->name);
    buffer_add(out, STR("--help --version' ;;\n"));
    for (const struct command *const *each = commands; *each; each++)
        add_bash_command(out, *each);
    buffer_add(out, STR("    esac\n"
                        "    compopt +o default 2>/dev/null\n"
                        "    read -rd '' -a COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n"
                        "    return 0\n"
                        "}\n"
                        "complete -o default -F _tfverdict tfverdict\n"));
}

/* Within single quotes, and within a specification for `_arguments`. */
static void add_zsh_text(struct buffer *out, const char *text)
{
    for (; *text; text++) {
        if (strchr("[]:\\", *text))
            buffer_add_char(out, '\\');
        buffer_add(out, *text == '\'' ? STR("'\\''") : (struct str){text, 1});
    }
}

static void add_zsh_flag(struct buffer *out, const struct flag *flag, struct str spelling)
{
    struct str choices = choices_of(out->arena, flag);

    buffer_format(out, " \\\n            '*%s[", spelling.ptr);
    add_zsh_text(out, flag->help);
    buffer_add_char(out, ']');
    if (choices.len)
        buffer_format(out, ":%s:(%s)", flag->value, choices.ptr);
    else if (flag->value)
        buffer_format(out, ":%s:%s", flag->value, takes_path(flag) ? "_files" : " ");
    buffer_add_char(out, '\'');
}

static void add_zsh_command(struct buffer *out, const struct command *command)
{
    buffer_format(out, "    %s)\n        _arguments -S", command->name);
    for (const struct flag *flag = flags; flag < flags + FLAG_COUNT; flag++) {
        if (!flag_is_among(flag, command->groups))
            continue;
        add_zsh_flag(out, flag,
                     str_format(out->arena, "--%s%s", flag->name, flag->value ? "=" : ""));
        if (flag->letter)
            add_zsh_flag(out, flag, str_format(out->arena, "-%c", flag->letter));
    }
    if (command == &completion_command)
        buffer_add(out, STR(" ':shell:(" SHELLS ")'"));
    else if (command->most_operands)
        buffer_add(out, STR(" '*:file:_files'"));
    buffer_add(out, STR("\n        ;;\n"));
}

static void add_zsh(struct buffer *out)
{
    buffer_add(out, STR("#compdef tfverdict\n\n"
                        "if ((CURRENT == 2)); then\n"
                        "    local -a known=(\n"));
    for (const struct command *const *each = commands; *each; each++) {
        buffer_format(out, "        '%s:", (*each)->name);
        add_zsh_text(out, (*each)->summary);
        buffer_add(out, STR("'\n"));
    }
    buffer_add(out, STR("    )\n"
                        "    _describe command known\n"
                        "else\n"
                        "    shift words\n"
                        "    ((CURRENT--))\n"
                        "    case $words[1] in\n"));
    for (const struct command *const *each = commands; *each; each++)
        add_zsh_command(out, *each);
    buffer_add(out, STR("    esac\nfi\n"));
}

static int run_completion(struct context *context)
{
    struct str shell = context->arguments.operands.items[0];
    struct buffer out = {.arena = context->arena};

    if (str_is(shell, "bash"))
        add_bash(&out);
    else if (str_is(shell, "zsh"))
        add_zsh(&out);
    else
        diag_error_in(context->diags, STR(""), "there is completion for bash and for zsh only");
    return !context_print(context, buffer_text(&out));
}

const struct command completion_command = {
    .name = "completion",
    .operands = "SHELL",
    .summary = "Print the completion script for bash or zsh",
    .run = run_completion,
    .least_operands = 1,
    .most_operands = 1,
};
