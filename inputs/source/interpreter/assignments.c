#include "inputs/source/interpreter/assignments.h"

#include "core/disk.h"
#include "core/nearest.h"
#include "core/text.h"
#include "eval/convert.h"
#include "eval/resolve.h"
#include "inputs/secrets/secrets.h"
#include "inputs/source/constant.h"
#include "inputs/source/json_syntax.h"
#include "inputs/source/store.h"
#include "parser/parse.h"

bool file_name_is_variables(struct str name)
{
    return str_ends_with(name, STR(".tfvars")) || str_ends_with(name, STR(".tfvars.json"));
}

static bool is_auto_file(struct str name)
{
    return str_ends_with(name, STR(".auto.tfvars")) ||
           str_ends_with(name, STR(".auto.tfvars.json"));
}

bool file_name_is_loaded_variables(struct str name)
{
    return is_auto_file(name) || str_is(name, "terraform.tfvars") ||
           str_is(name, "terraform.tfvars.json");
}

static void assign(struct interpreter *interpreter, struct str name,
                   const struct argument *argument, struct str text)
{
    *table_slot(&interpreter->assignments, name) = arena_copy(
        interpreter->arena, &(struct assignment){argument ? argument->value : NULL, argument, text},
        sizeof(struct assignment));
}

void assignments_set(struct interpreter *interpreter, struct str name, const struct value *value,
                     const struct argument *supplier)
{
    struct span span = supplier ? supplier->span : (struct span){0};
    struct expr literal = {.kind = EXPR_LITERAL, .height = 1, .span = span, .literal = value};
    struct assignment *assignment =
        table_ensure(&interpreter->assignments, name, sizeof *assignment);

    *assignment =
        (struct assignment){arena_copy(interpreter->arena, &literal, sizeof literal), supplier};
}

void assignments_set_unknown(struct interpreter *interpreter, const struct argument *supplier)
{
    const struct module *root = interpreter->source->root->module;

    for (size_t i = 0; i < root->declarations.count; i++)
        if (root->declarations.items[i]->kind == DECLARES_VARIABLE)
            assignments_set(interpreter, root->declarations.items[i]->name, &value_unknown,
                            supplier);
}

static void assign_staged(struct interpreter *interpreter, enum assignment_stage stage)
{
    const struct staging *staging = interpreter->input->staging;

    if (staging)
        staging->assign(staging->state, interpreter, stage);
}

void assignments_read_file(struct interpreter *interpreter, const struct file *file)
{
    struct diags *diags = interpreter->input->diags;
    const struct generated_file *generated = store_generated_as(interpreter->source->store, file);
    struct body *body = generated ? generated->body : NULL;

    if (generated && !body)
        assignments_set_unknown(interpreter, NULL);
    if (file && !generated)
        body = file_name_is_json(file->path) ? json_parse_values(interpreter->arena, file, diags)
                                             : source_parse(interpreter->input, file);
    if (body && body->blocks.count)
        diag_error(diags, body->blocks.items[0]->type.span,
                   "a file of variables holds only assignments, such as name = value");
    for (size_t i = 0; body && i < body->arguments.count; i++) {
        struct argument *argument = &body->arguments.items[i];

        resolve_terraform(argument->value, NULL);
        assign(interpreter, argument->name.text, argument, (struct str){0});
    }
}

/* Text is parsed only once it is known to win, as Terraform does. */
static const struct expr *parse_text(struct interpreter *interpreter,
                                     const struct declaration *variable, struct str text)
{
    struct arena *arena = interpreter->arena;
    const struct type *type = variable->constraint ? variable->constraint : &type_string;
    struct file *file =
        file_new(arena, str_format(arena, "<value of %.*s>", STR_ARG(variable->address)),
                 str_copy(arena, text));
    struct expr *expr = NULL;

    if (text_find_invalid(text) != STR_NOT_FOUND) {
        diag_error_in(interpreter->input->diags, file->path, "the value is not UTF-8");
    } else if (type->kind != TYPE_ANY && type->kind <= TYPE_STRING) {
        expr = NEW(arena, struct expr);
        *expr = (struct expr){.kind = EXPR_LITERAL,
                              .height = 1,
                              .span = variable->span,
                              .literal = value_string(arena, text_normalize(arena, text))};
    } else if ((expr = parse_expression(arena, file, interpreter->input->diags))) {
        resolve_terraform(expr, NULL);
    }
    return expr;
}

/* Taken as unknown, a slip on the command line would let pass whatever the variable decides. */
static void require_suitable(struct interpreter *interpreter, const struct declaration *variable,
                             const struct expr *expr)
{
    struct str problem;

    if (expr && variable->constraint &&
        !convert(interpreter->arena, source_constant(interpreter->source, expr),
                 variable->constraint, &problem))
        diag_error(interpreter->input->diags, variable->span,
                   "the value from --var or TF_VAR_ does not suit %.*s: %.*s",
                   STR_ARG(variable->address), STR_ARG(problem));
}

static void assign_environment(struct interpreter *interpreter)
{
    struct str prefix = STR("TF_VAR_");

    for (const char *const *at = interpreter->input->options->environment; at && *at; at++) {
        struct str text = str_of(*at);
        struct str name = str_take(&text, '=');

        if (str_starts_with(name, prefix))
            assign(interpreter, str_slice(name, prefix.len, name.len), NULL,
                   text.ptr ? text : STR(""));
    }
}

static void assign_automatic_files(struct interpreter *interpreter)
{
    struct store *store = interpreter->source->store;
    struct str_list names;

    if (!store->folder.len || !store_list(store, &names))
        return;
    for (size_t i = 0; i < names.count; i++)
        if (file_name_is_loaded_variables(names.items[i]) && !is_auto_file(names.items[i]))
            assignments_read_file(interpreter, store_read(store, names.items[i]));
    assign_staged(interpreter, BEFORE_AUTOMATIC_FILES);
    for (size_t i = 0; i < names.count; i++)
        if (is_auto_file(names.items[i]))
            assignments_read_file(interpreter, store_read(store, names.items[i]));
}

static void refuse_undeclared(struct interpreter *interpreter, struct str name)
{
    const struct module *root = interpreter->source->root->module;
    struct diags *diags = interpreter->input->diags;
    struct nearest search = {.wanted = name};

    for (size_t i = 0; i < root->declarations.count; i++)
        if (root->declarations.items[i]->kind == DECLARES_VARIABLE)
            nearest_offer(&search, root->declarations.items[i]->name);
    diag_error_in(diags, interpreter->input->path, "--var sets \"%.*s\", which is not declared",
                  STR_ARG(name))
        ->hint = nearest_hint(diags->arena, &search);
}

static void assign_flag(struct interpreter *interpreter, struct variable_flag flag)
{
    struct diags *diags = interpreter->input->diags;

    if (flag.is_file) {
        const struct file *file = disk_read_file(interpreter->arena, flag.text, diags);

        if (file)
            store_remember(interpreter->source->store, flag.text, file->text);
        assignments_read_file(interpreter, file);
        return;
    }
    struct str text = flag.text;
    struct str name = str_take(&text, '=');
    if (name.len == flag.text.len)
        diag_error_in(diags, STR(""), "--var needs NAME=VALUE");
    else if (!module_variable(interpreter->arena, interpreter->source->root->module, name))
        refuse_undeclared(interpreter, name);
    else
        assign(interpreter, name, NULL, text.ptr ? text : STR(""));
}

/* The last counts, as an override file comes after the others. */
static const struct block *cloud_block(const struct module *root)
{
    const struct block *found = NULL;

    for (size_t i = 0; i < root->blocks.count; i++) {
        const struct body *settings = &root->blocks.items[i]->body;

        if (str_is(root->blocks.items[i]->type.text, "terraform") &&
            (body_block(settings, STR("cloud")) || body_block(settings, STR("backend"))))
            found = body_block(settings, STR("cloud"));
    }
    return found;
}

/* A `cloud` block has no workspace `default`: it names one, or leaves the choice to the user. */
static void read_workspace(struct interpreter *interpreter)
{
    const struct block *cloud = cloud_block(interpreter->source->root->module);
    const struct block *workspaces = cloud ? body_block(&cloud->body, STR("workspaces")) : NULL;
    struct store *store = interpreter->source->store;
    struct str selected = store_data_name(store, STR("environment"));
    struct str name =
        workspaces ? expr_literal_text(body_expr(&workspaces->body, "name")) : STR("");

    if (!name.len)
        name = options_environment(store->input->options, STR("TF_WORKSPACE"));
    if (!name.len && store_has(store, selected)) {
        const struct file *file = store_read(store, selected);

        name = file ? str_trim(file->text) : name;
    }
    if (text_find_invalid(name) != STR_NOT_FOUND)
        diag_error_in(interpreter->input->diags, interpreter->input->path,
                      "the workspace's name is not UTF-8");
    interpreter->workspace =
        cloud && !name.len ? &value_unknown
                           : value_string(interpreter->arena, name.len ? name : STR("default"));
}

bool assignments_read(struct interpreter *interpreter)
{
    const struct input_options *options = interpreter->input->options;
    const struct module *root = interpreter->source->root->module;
    size_t errors = interpreter->input->diags->errors;

    read_workspace(interpreter);
    assign_staged(interpreter, BEFORE_ENVIRONMENT);
    assign_environment(interpreter);
    assign_staged(interpreter, AFTER_ENVIRONMENT);
    assign_automatic_files(interpreter);
    assign_staged(interpreter, BEFORE_FLAGS);
    for (size_t i = 0; i < options->variables.count; i++)
        assign_flag(interpreter, options->variables.items[i]);
    for (size_t i = 0; i < root->declarations.count; i++) {
        const struct declaration *variable = root->declarations.items[i];
        struct assignment *assignment = table_get(&interpreter->assignments, variable->name);

        if (variable->kind == DECLARES_VARIABLE && assignment && !assignment->expr) {
            assignment->expr = parse_text(interpreter, variable, assignment->text);
            require_suitable(interpreter, variable, assignment->expr);
        }
    }
    return interpreter->input->diags->errors == errors;
}

void assign_recorded_variables(struct interpreter *interpreter, struct input *plan)
{
    /* The hooks that gather secrets need the whole source. Without them the values are not fit for
     * `input_fact` to keep. */
    bool was_paused = secrets_pause(plan->secrets, true);
    struct members variables = value_members(plan->reader->fact(plan, FACT_VARIABLES));

    secrets_pause(plan->secrets, was_paused);
    for (size_t i = 0; i < variables.count; i++) {
        struct expr *expr = NEW(interpreter->arena, struct expr);
        struct assignment *assignment =
            table_ensure(&interpreter->assignments, variables.at[i].name, sizeof *assignment);

        *expr = (struct expr){.kind = EXPR_LITERAL, .height = 1, .literal = variables.at[i].value};
        assignment->expr = expr;
    }
}
