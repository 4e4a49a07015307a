#include "core/version.h"

#include "eval/functions/textual.h"

/* Null and an empty string have no terms, like a provider with no `version`. */
static bool constraint_argument(struct call *call, size_t index,
                                struct version_constraint *constraint)
{
    const struct value *argument = call->args[index];

    return argument->kind == VALUE_NULL ||
           version_parse_constraint(call->arena, argument->string, constraint) ||
           call_fail(call, "\"%.*s\" is not a version constraint such as \"~> 1.2\"",
                     STR_ARG(argument->string));
}

static const struct value *fn_semver(struct call *call)
{
    struct version_constraint constraint = {0};
    struct version version;

    if (!version_parse(call->args[0]->string, &version))
        return call_fail(call, "\"%.*s\" is not a version such as \"1.2.3\"",
                         STR_ARG(call->args[0]->string));
    return constraint_argument(call, 1, &constraint)
               ? value_bool(version_admits(&constraint, &version))
               : NULL;
}

static const struct value *fn_semvermin(struct call *call)
{
    struct version_constraint constraint = {0};
    struct version lowest = {0};

    if (!constraint_argument(call, 0, &constraint) ||
        !evaluator_spend(call->evaluator, call->expr->span, constraint.count * constraint.count))
        return NULL;
    if (!version_lowest(&constraint, &lowest))
        return value_null_of(call->arena, &type_string);
    return call_string(call,
                       str_format(call->arena, "%zu.%zu.%zu%s%.*s", lowest.parts[VERSION_MAJOR],
                                  lowest.parts[VERSION_MINOR], lowest.parts[VERSION_PATCH],
                                  lowest.prerelease.len ? "-" : "", STR_ARG(lowest.prerelease)));
}

static const struct function rows[] = {
    {"semver",
     fn_semver,
     &type_bool,
     {TEXT("version"), {"constraint", &type_string, TAKES_NULL}},
     .summary = "Whether a constraint such as `~> 1.2, != 1.3.0` admits a version; a pre-release "
                "must be named exactly."},
    {"semvermin",
     fn_semvermin,
     &type_string,
     {{"constraint", &type_string, TAKES_NULL}},
     .summary = "The lowest version that a constraint admits: `0.0.0` when it has no lower bound, "
                "null when it admits none."},
};

const struct function_family rule_version_functions = {"Versions", rows, COUNT_OF(rows)};
