/* `templatefile` and `templatestring`. A template may hold secrets that nothing marks, so a
 * failure in one is told by its position alone. */
#include "core/text.h"
#include "eval/convert.h"
#include "eval/functions/file.h"
#include "eval/resolve.h"
#include "parser/parse.h"

struct rendering {
    const struct value *variables;
    bool reads_files;
    struct span unbound; /* the first name that is no variable */
};

static const struct value *refuse_in_template(struct call *call)
{
    return call_fail(call, "a template cannot call this function");
}

static const struct function refused_function = {"template",
                                                 refuse_in_template,
                                                 NULL,
                                                 {{"arguments", NULL, REPEATS}},
                                                 .flags = FUNCTION_IS_LAZY};

static bool resolve_call(struct resolver *resolver, struct expr *call)
{
    const struct rendering *rendering = resolver->context;
    struct str name = call->call->name.text;

    str_skip(&name, STR("core::"));
    if (!str_starts_with(name, STR("template")) &&
        (rendering->reads_files || !str_starts_with(name, STR("file"))))
        return false;
    call->call->function = &refused_function;
    return true;
}

/* The tree serves this call alone, so each variable's value can take the place of its name. */
static void resolve_name(struct resolver *resolver, struct expr *name, const struct scope *scope)
{
    struct rendering *rendering = resolver->context;
    const struct value *value = value_member(rendering->variables, name->name.text);

    (void)scope;
    if (value) {
        name->kind = EXPR_LITERAL;
        name->literal = value;
    } else if (!rendering->unbound.file) {
        rendering->unbound = name->span;
    }
}

static const struct value *fail_at(struct call *call, struct position position, const char *cause)
{
    call_fail(call, "line %u, column %u of the template %s", position.line, position.column, cause);
    call->evaluator->failure.hint = STR("");
    return NULL;
}

static bool check_variables(struct call *call, const struct value *variables)
{
    struct members members = value_members(variables);

    if (!value_is_mapping(variables))
        return call_fail(call, "the variables must be a map or an object");
    for (size_t i = 0; i < members.count; i++)
        if (!text_is_identifier(members.at[i].name))
            return call_fail(call, "\"%.*s\" cannot be the name of a variable",
                             STR_ARG(members.at[i].name));
    return true;
}

static const struct value *evaluate_template_tree(struct call *call, const struct expr *template)
{
    struct evaluator *evaluator = call->evaluator;
    enum dialect dialect = evaluator->dialect;

    evaluator->dialect = DIALECT_TERRAFORM;
    const struct value *result = evaluate(evaluator, template, NULL);
    evaluator->dialect = dialect;
    if (result)
        return result->kind == VALUE_NULL ? call_fail(call, "the template gives null") : result;

    struct span span = evaluator->failure.span.file ? evaluator->failure.span : template->span;
    evaluator->failure.span = call->expr->span;
    if (evaluator->failure.kind != FAILURE_ERROR)
        return NULL;
    return fail_at(call, file_position(span.file, span.start), "cannot be evaluated");
}

static const struct value *render(struct call *call, struct str text, bool reads_files)
{
    struct rendering rendering = {.variables = call->args[1], .reads_files = reads_files};
    struct diags diags = {.arena = call->arena};
    const struct file *file = file_new(call->arena, STR("template"), text);
    struct expr *template = parse_template(call->arena, file, &diags);

    if (!template)
        return fail_at(call, diags.list.items[0].position, "has a syntax error");
    if (!check_variables(call, rendering.variables))
        return NULL;
    resolve(&(struct resolver){.dialect = DIALECT_TERRAFORM,
                               .context = &rendering,
                               .name = resolve_name,
                               .call = resolve_call},
            template, NULL);
    if (rendering.unbound.file)
        return fail_at(call, file_position(file, rendering.unbound.start),
                       "uses a variable that is not given");
    return evaluate_template_tree(call, template);
}

static const struct value *fn_templatefile(struct call *call)
{
    const struct value *text = call_file_text(call);

    return text && text->kind == VALUE_STRING ? render(call, text->string, true) : text;
}

static bool is_reference(const struct expr *expr)
{
    while (expr->kind == EXPR_ATTRIBUTE || expr->kind == EXPR_INDEX || expr->kind == EXPR_SPLAT)
        expr = expr_child(expr, 0);
    return expr->kind == EXPR_NAME;
}

static const struct value *fn_templatestring(struct call *call)
{
    struct str problem;

    if (call->evaluator->dialect == DIALECT_TERRAFORM &&
        !is_reference(call->expr->call->arguments.items[0]))
        return call_fail(call, "the template must be given as a reference, such as local.template");
    if (call->args[0]->kind != VALUE_STRING)
        return call_fail(call, "the template must be a string");
    const struct value *result = render(call, call->args[0]->string, false);
    if (!result)
        return NULL;
    result = convert(call->arena, result, &type_string, &problem);
    return result ? result
                  : call_fail(call, "the template gives no string: %.*s", STR_ARG(problem));
}

static const struct function rows[] = {
    {"templatefile",
     fn_templatefile,
     NULL,
     {TEXT("path"), {"variables", NULL, TAKES_PARTLY_KNOWN}},
     .summary = "Renders the template in a file, which cannot itself render another."},
    {"templatestring",
     fn_templatestring,
     &type_string,
     {{"template", NULL, 0}, {"variables", NULL, TAKES_PARTLY_KNOWN}},
     .summary = "Renders the template in a string, which cannot read files or render another."},
};

const struct function_family template_functions = {"Templates", rows, COUNT_OF(rows)};
