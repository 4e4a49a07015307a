#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "checker/query.h"
#include "cli/gate.h"
#include "core/disk.h"
#include "core/show.h"
#include "inputs/open.h"

struct console {
    struct context *context;
    struct input *input;
    struct pack *pack; /* whose names can be used; or NULL */
    size_t notices;    /* how many of the input's have been told */
    size_t errors;     /* of the expressions before this one */
    uint32_t lines;    /* how many have been read */
    bool output_is_lost;
};

static bool is_imported(const struct pack_list *packs, const struct pack *pack)
{
    for (size_t i = 0; i < packs->count; i++) {
        const struct import *import = pack_find_import(packs->items[i], pack->name);

        if (import && import->pack == pack)
            return true;
    }
    return false;
}

/* NULL when no flag names one, or after an error. */
static struct pack *pack_of(struct context *context)
{
    const struct arguments *arguments = &context->arguments;

    if (!flag_is_set(arguments, FLAG_POLICY) && !flag_is_set(arguments, FLAG_PACK)) {
        if (flag_is_set(arguments, FLAG_PARAM))
            diag_error_in(context->diags, STR(""), "--param needs --policy or --pack");
        return NULL;
    }
    struct gate *gate = gate_open(context);
    struct pack_list all =
        gate ? policy_all_packs(gate->policy, context->diags) : (struct pack_list){0};
    struct pack_list packs = {0};

    for (size_t i = 0; i < all.count; i++)
        if (!is_imported(&all, all.items[i]))
            LIST_PUSH(context->arena, &packs, all.items[i]);
    if (packs.count > 1)
        diag_error_in(context->diags, STR(""),
                      "eval can use the names of one pack, and both %.*s and %.*s were given",
                      STR_ARG(packs.items[0]->name), STR_ARG(packs.items[1]->name));
    return packs.count == 1 ? packs.items[0] : NULL;
}

static void answer(struct console *console, struct str text)
{
    struct context *context = console->context;
    struct input *input = console->input;
    bool reveal = flag_is_set(&context->arguments, FLAG_REVEAL);
    const struct value *value = query(input, console->pack, text, context->diags);
    struct arena *arena = arena_sibling(context->arena);
    struct buffer out = {.arena = arena};

    if (value) {
        show_json(&out, value, reveal ? SHOW_SECRETS : SHOW_SAFELY);
        buffer_add_char(&out, '\n');
    }
    for (; console->notices < input->notices.count; console->notices++)
        diag_warning(context->diags, input->notices.items[console->notices].span, "%.*s",
                     STR_ARG(input->notices.items[console->notices].message));
    if (!context->diags->errors)
        console->output_is_lost = !context_print(context, buffer_text(&out));
    arena_free(arena);
}

/* False at the end of standard input. The line ends in a line break. */
static bool read_line(struct console *console, const char *prompt, struct buffer *out)
{
    bool prompts = isatty(STDIN_FILENO);
    char *line = NULL;
    size_t capacity = 0;

    if (prompts)
        (void)disk_write_all(STDERR_FILENO, str_of(prompt));
    ssize_t size = getline(&line, &capacity, stdin);
    if (size > 0) {
        buffer_add(out, (struct str){line, (size_t)size - (line[size - 1] == '\n')});
        buffer_add_char(out, '\n');
        console->lines++;
    } else if (!feof(stdin)) {
        diag_error_in(console->context->diags, STR("-"), "cannot read it: %s", strerror(errno));
    } else if (prompts) {
        (void)disk_write_all(STDERR_FILENO, STR("\n"));
    }
    free(line);
    return size > 0;
}

/* Lines up to one that leaves nothing open. Empty at the end of standard input. */
static struct str read_expression(struct console *console, struct arena *scratch)
{
    struct buffer text = {.arena = console->context->arena};
    struct buffer rest = {.arena = console->context->arena};

    for (size_t had = 0; read_line(console, had ? ". " : "> ", &text); had = text.len) {
        buffer_add(&rest, str_slice(buffer_text(&text), had, text.len));
        arena_reset(scratch);
        struct str open = query_left_open(scratch, buffer_text(&rest));
        if (!open.len)
            break;
        rest.len = 0;
        buffer_add(&rest, open);
    }
    return buffer_text(&text);
}

/* Tells of an expression's errors by the lines of standard input, and lets the next start clean. */
static void settle_errors(struct console *console, uint32_t lines_before)
{
    struct diags *diags = console->context->diags;

    for (size_t i = 0; i < diags->list.count; i++)
        if (str_is(diags->list.items[i].path, QUERY_NAME))
            diags->list.items[i].position.line += lines_before;
    context_flush_diags(console->context);
    console->errors += diags->errors;
    diags->errors = 0;
}

static void converse(struct console *console)
{
    struct arena *scratch = arena_child(console->context->arena);

    while (!console->output_is_lost && !feof(stdin)) {
        uint32_t lines_before = console->lines;
        struct str text = read_expression(console, scratch);

        if (!text.len)
            break;
        if (!query_is_blank(scratch, text))
            answer(console, text);
        settle_errors(console, lines_before);
    }
    console->context->diags->errors += console->errors;
}

struct request {
    struct str expression; /* "-" for standard input */
    struct str path;       /* empty for no input */
};

/* An expression without an input can only be a constant, which no file is likely to be called. */
static struct request request_of(const struct context *context)
{
    const struct str_list *operands = &context->arguments.operands;

    if (operands->count == 2)
        return (struct request){operands->items[0], operands->items[1]};
    if (!operands->count)
        return (struct request){STR("-")};
    if (disk_kind(context->arena, operands->items[0]) != DISK_MISSING)
        return (struct request){STR("-"), operands->items[0]};
    return (struct request){operands->items[0]};
}

static int run_eval(struct context *context)
{
    struct request request = request_of(context);
    struct input_options options = input_options_of(context);
    struct console console = {context, .pack = pack_of(context)};
    bool has_path = request.path.len || context->arguments.operands.count == 2;

    options.accepts_state = true;
    if (str_is(request.expression, "-") && str_is(request.path, "-"))
        diag_error_in(context->diags, STR(""),
                      "standard input cannot hold both the expressions and the input");
    if (context->diags->errors)
        return EXIT_CANNOT_JUDGE;
    /* A new input offers nothing, so no root asks for the reader that it lacks. */
    console.input =
        (has_path ? input_open : input_new)(context->arena, request.path, &options, context->diags);
    if (!console.input || context->diags->errors)
        return EXIT_CANNOT_JUDGE;
    if (str_is(request.expression, "-"))
        converse(&console);
    else
        answer(&console, request.expression);
    if (context->diags->errors && !has_path && !str_is(request.expression, "-") &&
        !strpbrk(request.expression.ptr, " ([{\""))
        diag_warning(context->diags, (struct span){0},
                     "no file has that name, so it was read as an expression");
    return EXIT_PASSED;
}

const struct command eval_command = {
    .name = "eval",
    .operands = "[EXPR] [INPUT]",
    .summary = "Print what an expression gives, as JSON; without one, read them line by line",
    .run = run_eval,
    .groups = FLAGS_INPUT | FLAGS_EVAL,
    .most_operands = 2,
};
