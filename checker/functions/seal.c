#include "checker/functions/seal.h"

#include "checker/changes/digest.h"
#include "checker/functions/substrings.h"
#include "core/limits.h"
#include "inputs/secrets/names.h"

/* Sealing is slow on purpose, so only this many fit a small input's limit on steps. */
enum { MOST_SEALS = 1000 };

static const struct value *seal(struct call *call)
{
    if (!evaluator_spend(call->evaluator, call->expr->span, LIMIT_STEPS_AT_FIRST / MOST_SEALS))
        return NULL;
    struct digest digest = sealed_digest(call->arena, call->args[0]);
    if (!digest.hex[0])
        return call_fail(call, "scrypt failed");
    return value_string(call->arena, str_copy(call->arena, str_of(digest.hex)));
}

static const struct value *names_secret(struct call *call)
{
    return value_bool(name_is_surely_secret(call->args[0]->string));
}

static const struct function rows[] = {
    {.name = "names_secret",
     .run = names_secret,
     .result = &type_bool,
     .parameters = {{"name", &type_string}},
     .summary = "Whether a name ends in a word such as password, token or private_key, in any "
                "spelling."},
    {.name = "substrings",
     .run = find_substrings,
     .flags = FUNCTION_PASSES_THROUGH,
     .parameters = {{"texts", NULL, KEEPS_INNER_MARKS}, {"parts", NULL, KEEPS_ALL_MARKS}},
     .summary = "For each text in a map, the list of those parts that it holds. It reads each text "
                "once, however many parts there are."},
    {.name = "seal",
     .run = seal,
     .result = &type_string,
     .parameters = {{"value", NULL, TAKES_NULL | KEEPS_ALL_MARKS}},
     .summary = "A slow one-way digest that is never hidden, to record a hidden value in a verdict "
                "and compare it later."},
};

const struct function_family seal_functions = {"Secrets", rows, COUNT_OF(rows)};
