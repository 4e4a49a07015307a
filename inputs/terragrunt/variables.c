#include "inputs/terragrunt/variables.h"

#include "core/disk.h"
#include "core/path.h"
#include "eval/library.h"
#include "eval/resolve.h"
#include "inputs/source/interpreter/assignments.h"
#include "inputs/source/store.h"
#include "inputs/terragrunt/arguments.h"
#include "inputs/terragrunt/generate.h"
#include "parser/parse.h"

struct setter {
    struct unit_reader *reader;
    const struct unit_config *config;
    const struct argument *unnamed_file;
    struct interpreter *interpreter;
};

static struct expr *literal(struct arena *arena, const struct value *value, struct span span)
{
    struct expr expr = {.kind = EXPR_LITERAL, .height = 1, .span = span, .literal = value};

    return arena_copy(arena, &expr, sizeof expr);
}

static const struct declaration *declared(const struct setter *setter, struct str name)
{
    return module_variable(setter->reader->arena, setter->interpreter->source->root->module, name);
}

static void set(const struct setter *setter, const struct declaration *variable,
                const struct value *value, const struct argument *supplier)
{
    assignments_set(setter->interpreter, variable->name, value, supplier);
}

/* Terraform takes the text for such a variable as it is, and parses that for any other. */
static bool takes_text(const struct declaration *variable)
{
    const struct type *type = variable->constraint;

    return !type || (type->kind != TYPE_ANY && type->kind <= TYPE_STRING);
}

static const struct value *constant(const struct setter *setter, const struct expr *expr)
{
    struct evaluator evaluator = interpreter_evaluator_with(setter->interpreter, NULL, NULL);
    const struct value *value = evaluate(&evaluator, expr, NULL);

    return value ? value : &value_unknown;
}

static bool is_constant(const struct expr *expr)
{
    const struct expr *child;

    for (size_t i = 0; (child = expr_child(expr, i)); i++)
        if (!is_constant(child))
            return false;
    return expr->kind != EXPR_NAME && expr->kind != EXPR_CALL;
}

/* What a variable gets from a string that is given as `TF_VAR_` or `-var`. */
static const struct value *from_text(const struct setter *setter,
                                     const struct declaration *variable, const struct value *text,
                                     const struct argument *supplier)
{
    struct arena *arena = setter->reader->arena;

    if (takes_text(variable))
        return text;
    if (text->kind != VALUE_STRING)
        return value_inherit(arena, &value_unknown, text);
    struct expr *expr =
        parse_expression(arena, file_new(arena, variable->address, str_copy(arena, text->string)),
                         &(struct diags){.arena = arena});
    if (!expr || !is_constant(expr)) {
        reader_notice(
            setter->reader, supplier->span,
            "taken as unknown: the type of %.*s makes Terraform parse this string, and it "
            "is no constant",
            STR_ARG(variable->address));
        return &value_unknown;
    }
    resolve_terraform(expr, NULL);
    return value_inherit(arena, constant(setter, expr), text);
}

/* Terraform reads the strings in the JSON as templates. Terragrunt escapes `${` in values, but no
 * other sequence that is special there, and none in keys. */
static const struct value *after_templates(struct arena *arena, const struct value *value)
{
    struct members members = value_members(value);

    if (value->kind == VALUE_STRING &&
        (str_contains(value->string, STR("%{")) || str_contains(value->string, STR("$${"))))
        return value_inherit(arena, value_unknown_of(arena, &type_string), value);
    for (size_t i = 0; i < members.count; i++)
        if (str_contains(members.at[i].name, STR("%{")) ||
            str_contains(members.at[i].name, STR("${")))
            return value_inherit(arena, &value_unknown, value);
    if (!value_is_collection(value))
        return value;
    return value_inherit(arena, value_rebuild(arena, value, after_templates), value);
}

static const struct value *json_text_of(const struct setter *setter, const struct value *value)
{
    struct arena *arena = setter->reader->arena;
    struct expr_call call = {
        .function = function_find(library_families(DIALECT_TERRAFORM), STR("jsonencode"))};

    LIST_PUSH(arena, &call.arguments, literal(arena, value, (struct span){0}));
    const struct value *text =
        constant(setter, &(struct expr){.kind = EXPR_CALL, .height = 2, .call = &call});
    return text->kind == VALUE_STRING && str_contains(text->string, STR("${"))
               ? value_inherit(arena, &value_unknown, text)
               : text;
}

/* A string travels as it is, and any other input as JSON. */
static const struct value *from_input(const struct setter *setter,
                                      const struct declaration *variable,
                                      const struct map_entry *input)
{
    struct arena *arena = setter->reader->arena;
    const struct value *value = input->value;

    if (value->kind == VALUE_UNKNOWN)
        return takes_text(variable) && value->type && value->type->kind == TYPE_STRING
                   ? value
                   : value_inherit(arena, &value_unknown, value);
    if (value->kind == VALUE_STRING && !takes_text(variable) &&
        str_contains(value->string, STR("${")))
        return value_inherit(arena, &value_unknown, value);
    if (value->kind == VALUE_STRING)
        return from_text(setter, variable, value, input->supplier);
    return takes_text(variable) ? json_text_of(setter, value)
                                : after_templates(arena, as_from_json(arena, value));
}

static bool may_be_null(const struct value *value)
{
    return value->kind == VALUE_NULL ||
           (value->kind == VALUE_UNKNOWN && !value_refinement(value).not_null);
}

static void set_inputs(const struct setter *setter, bool nulls)
{
    const struct entries *inputs = setter->config->inputs;
    const struct module *root = setter->interpreter->source->root->module;

    for (size_t i = 0; inputs->rest && i < root->declarations.count; i++) {
        const struct declaration *variable = root->declarations.items[i];

        if (variable->kind == DECLARES_VARIABLE && !table_get(&inputs->by_name, variable->name))
            set(setter, variable, &value_unknown, inputs->rest);
    }
    for (size_t i = 0; i < inputs->all.count; i++) {
        const struct map_entry *input = inputs->all.items[i];
        const struct declaration *variable = declared(setter, input->name);

        if (variable && (!nulls || may_be_null(input->value)))
            set(setter, variable,
                input->value->kind == VALUE_NULL ? &value_null
                                                 : from_input(setter, variable, input),
                input->supplier);
    }
}

/* Unknown when only `apply` has the arguments: a saved plan is applied without them. */
static enum truth applies(const struct unit_setting *block)
{
    enum truth to_plan = arguments_apply_to(block, "plan");

    return to_plan == TRUTH_FALSE && arguments_apply_to(block, "apply") != TRUTH_FALSE
               ? TRUTH_UNKNOWN
               : to_plan;
}

static void set_text(const struct setter *setter, const struct unit_setting *block, struct str name,
                     const struct value *text)
{
    const struct declaration *variable = declared(setter, name);

    if (variable)
        set(setter, variable,
            applies(block) == TRUTH_TRUE ? from_text(setter, variable, text, block->argument)
                                         : &value_unknown,
            block->argument);
}

/* A member of an `extra_arguments` block. When it is not known, neither is any variable. */
static const struct value *collection_in(const struct setter *setter,
                                         const struct unit_setting *block, const char *name)
{
    const struct value *value = value_member(block->value, str_of(name));

    if (block->value->kind == VALUE_UNKNOWN || (value && value->kind == VALUE_UNKNOWN))
        assignments_set_unknown(setter->interpreter, block->argument);
    return value && value_is_collection(value) ? value : &value_empty_tuple;
}

static const struct value *text_of(struct arena *arena, struct str text, unsigned marks)
{
    return value_mark(
        arena, str_contains(text, STR(UNKNOWN_PART)) ? &value_unknown : value_string(arena, text),
        marks);
}

static void set_environment(const struct setter *setter, const struct unit_setting *block)
{
    struct arena *arena = setter->reader->arena;
    const struct value *variables =
        entry_conceal(setter->reader, STR(""), collection_in(setter, block, "env_vars"));

    for (size_t i = 0; i < value_members(variables).count; i++) {
        struct member member = value_members(variables).at[i];
        const struct value *text = text_of(arena, text_with_stand_ins(arena, member.value),
                                           member.value->marks | variables->marks);

        if (str_is(member.name, "TF_WORKSPACE"))
            setter->interpreter->workspace =
                applies(block) == TRUTH_TRUE && text->kind == VALUE_STRING && !text->marks ? text
                                                                                           : NULL;
        else if (str_skip(&member.name, STR("TF_VAR_")))
            set_text(setter, block, member.name, text);
    }
}

static void read_file(const struct setter *setter, struct str located)
{
    const struct file *file = reader_read(setter->reader, located);

    if (file)
        store_remember(setter->interpreter->source->store, located, file->text);
    assignments_read_file(setter->interpreter, file);
}

static void set_from_file(const struct setter *setter, const struct unit_setting *block,
                          struct str path)
{
    struct unit_reader *reader = setter->reader;
    struct store *store = setter->interpreter->source->store;
    const char *cause = NULL;
    bool is_absolute = str_starts_with(path, STR("/"));

    if (str_contains(path, STR(UNKNOWN_PART)) || str_contains(path, STR("\0"))) {
        cause = "its path is not known";
    } else if (applies(block) != TRUTH_TRUE) {
        cause = "it may not be given to plan";
    } else {
        path = path_clean(reader->arena, path);
        if (is_absolute && file_name_is_variables(path))
            reader_admit(reader, path);
        struct str located =
            is_absolute ? reader_confine(reader, path) : store_confine(store, path);

        if (!is_absolute && store_generated(store, path))
            assignments_read_file(setter->interpreter, store_read(store, path));
        else if (!located.len)
            cause = "it lies outside the repository";
        else if (disk_kind(reader->arena, located) != DISK_FILE)
            cause = "it is not there";
        else
            read_file(setter, located);
    }
    if (!cause)
        return;
    reader_notice(reader, block->argument->span,
                  "every variable is taken as unknown: a var file is not read, as %s", cause);
    assignments_set_unknown(setter->interpreter, block->argument);
}

static void set_from_flag(const struct setter *setter, const struct unit_setting *block,
                          struct str assignment, unsigned marks)
{
    struct str name = str_take(&assignment, '=');
    const struct value *text = text_of(setter->reader->arena, assignment, marks);

    if (str_contains(name, STR(UNKNOWN_PART)))
        assignments_set_unknown(setter->interpreter, block->argument);
    else
        set_text(setter, block, name, entry_conceal(setter->reader, name, text));
}

static void set_from_arguments(const struct setter *setter, const struct unit_setting *block)
{
    struct arena *arena = setter->reader->arena;
    const struct value *arguments = collection_in(setter, block, "arguments");
    struct items words = value_items(arguments);

    for (size_t i = 0; i < words.count; i++) {
        struct str word = text_with_stand_ins(arena, words.at[i]);
        struct str value = word;
        struct str flag = str_take(&value, '=');
        bool has_value = flag.len < word.len;

        if (str_starts_with(flag, STR("--")))
            str_skip(&flag, STR("-"));
        if (str_contains(flag, STR(UNKNOWN_PART)))
            assignments_set_unknown(setter->interpreter, block->argument);
        if (!str_is(flag, "-var") && !str_is(flag, "-var-file"))
            continue;
        if (!has_value && i + 1 < words.count)
            value = text_with_stand_ins(arena, words.at[++i]);
        if (str_is(flag, "-var"))
            set_from_flag(setter, block, value, words.at[i]->marks | arguments->marks);
        else
            set_from_file(setter, block, value);
    }
}

/* Of a file that is listed twice, the last place counts, which reading it twice comes to. */
static void set_from_files(const struct setter *setter, const struct unit_setting *block,
                           bool optional)
{
    struct unit_reader *reader = setter->reader;
    struct items paths = value_items(
        collection_in(setter, block, optional ? "optional_var_files" : "required_var_files"));

    for (size_t i = 0; i < paths.count; i++) {
        struct str path = text_with_stand_ins(reader->arena, paths.at[i]);

        if (!optional || str_contains(path, STR(UNKNOWN_PART)) ||
            reader_finds(reader, path_join(reader->arena, reader->unit, path)))
            set_from_file(setter, block, path);
    }
}

/* Terraform puts these before the flags that it is given. */
static void set_from_cli_args(const struct setter *setter, const struct unit_setting *block)
{
    const struct value *variables = value_member(block->value, STR("env_vars"));
    static const char *const names[] = {"TF_CLI_ARGS", "TF_CLI_ARGS_plan", "TF_CLI_ARGS_apply"};

    if (variables && variables->kind == VALUE_UNKNOWN)
        assignments_set_unknown(setter->interpreter, block->argument);
    for (size_t i = 0; variables && i < COUNT_OF(names); i++) {
        const struct value *flags = value_member(variables, str_of(names[i]));

        if (flags && (flags->kind != VALUE_STRING || str_contains(flags->string, STR("-var"))))
            assignments_set_unknown(setter->interpreter, block->argument);
    }
}

static void assign(void *state, struct interpreter *interpreter, enum assignment_stage stage)
{
    struct setter *setter = state;
    const struct unit_setting_list *blocks = &setter->config->extra_arguments;

    setter->interpreter = interpreter;
    if (stage == BEFORE_ENVIRONMENT || stage == BEFORE_AUTOMATIC_FILES)
        set_inputs(setter, stage == BEFORE_AUTOMATIC_FILES);
    if (stage == BEFORE_FLAGS && setter->unnamed_file)
        assignments_set_unknown(interpreter, setter->unnamed_file);
    for (size_t i = 0; stage == BEFORE_FLAGS && i < blocks->count; i++)
        if (applies(&blocks->items[i]) != TRUTH_FALSE)
            set_from_cli_args(setter, &blocks->items[i]);
    for (size_t i = 0; i < blocks->count; i++) {
        const struct unit_setting *block = &blocks->items[i];

        if (applies(block) == TRUTH_FALSE)
            continue;
        if (stage == AFTER_ENVIRONMENT)
            set_environment(setter, block);
        if (stage != BEFORE_FLAGS)
            continue;
        set_from_arguments(setter, block);
        set_from_files(setter, block, false);
        set_from_files(setter, block, true);
    }
}

void variables_stage(struct unit_reader *reader, const struct unit_config *config,
                     const struct argument *unnamed_file)
{
    struct setter setter = {reader, config, unnamed_file};

    reader->staging->assign = assign;
    reader->staging->state = arena_copy(reader->arena, &setter, sizeof setter);
}
