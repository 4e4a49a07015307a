#include "checker/run/host.h"

#include "checker/facts.h"
#include "checker/run/hash_join.h"
#include "checker/tables.h"
#include "inputs/unknowns/unknowns.h"

/* Collections fill caches as they are read, so each input gets a parameter's value to itself. */
static const struct value *own_copy(struct arena *arena, const struct value *value)
{
    if (!value_is_collection(value))
        return value;
    return value_inherit(arena, value_rebuild(arena, value, own_copy), value);
}

static const struct value *kept_value(struct evaluator *evaluator, const struct expr *expr);

static const struct value *value_deferred(struct run *run, const struct definition *deferred)
{
    struct name name = deferred->declaration->name;
    const struct definition *found = deferred->pack->library.find(deferred, run->input->diags);

    if (!found || found->declaration->kind != DECLARATION_LET)
        return evaluator_fail(&run->evaluator, name.span, "pack %.*s has no let \"%.*s\"",
                              STR_ARG(deferred->pack->name), STR_ARG(name.text));
    return kept_value(&run->evaluator,
                      &(struct expr){.kind = EXPR_NAME, .span = name.span, .name.symbol = found});
}

static const struct value *value_defined(struct run *run, const struct definition *definition)
{
    const struct expr *written = definition->declaration->expr;

    if (definition->is_deferred)
        return value_deferred(run, definition);
    if (definition->given)
        return own_copy(run->input->arena, definition->given);
    if (definition->table) {
        const struct value *table =
            table_decode(run->input->arena, definition->table, run->input->diags);

        return table ? table : &value_unknown;
    }
    return written ? evaluate(&run->evaluator, written, NULL) : &value_null;
}

static const struct value *evaluate_definition(struct evaluator *evaluator, const struct expr *name,
                                               const struct binding *bindings)
{
    const struct value *value = value_defined(evaluator->context, name->name.symbol);

    (void)bindings;
    /* A `try` that reads a name does not catch what fails in its definition later. */
    evaluator->postponed = false;
    return value;
}

struct kept_value {
    struct kept result;
    struct item_errors errors;  /* of the items that it leaves out */
    bool read_blocks_as_absent; /* and so does each rule that reads it */
};

static const struct value *compute_once(struct run *run, const struct expr *expr,
                                        evaluation *compute, struct kept_value *kept)
{
    struct item_errors *errors = run->item_errors;
    bool may_isolate = run->may_isolate;
    bool *as_absent = &run->input->blocks_read_as_absent;
    bool was_as_absent = *as_absent;

    *as_absent = kept->read_blocks_as_absent;
    run->item_errors = &kept->errors;
    run->may_isolate = true;
    const struct value *value =
        evaluate_once(&run->evaluator, expr, compute, &kept->result, run->input->arena);
    kept->read_blocks_as_absent = *as_absent;
    *as_absent |= was_as_absent;
    run->item_errors = errors;
    run->may_isolate = may_isolate;
    return value;
}

static const struct value *kept_value(struct evaluator *evaluator, const struct expr *expr)
{
    struct run *run = evaluator->context;
    const struct definition *definition = expr->kind == EXPR_NAME ? expr->name.symbol : NULL;
    const struct pack *reader = run->pack;

    if (definition)
        run_enter(run, definition->pack);
    struct kept_value **slot = &run->kept[definition ? definition->slot : expr->memo];
    if (!*slot) {
        *slot = NEW(run->input->arena, struct kept_value);
        (*slot)->errors = item_errors_new(run->input->arena);
    }
    const struct item_errors *errors = &(*slot)->errors;
    const struct value *value =
        compute_once(run, expr, definition ? evaluate_definition : evaluate_afresh, *slot);
    run_enter(run, reader);

    if (!errors->list.count || (!value && evaluator->failure.kind == FAILURE_LIMIT))
        return value;
    if (!run->item_errors || evaluator->unheard) {
        evaluator->failure = errors->list.items[0]->failure;
        return NULL;
    }
    item_errors_include(run->item_errors, errors);
    return value;
}

static const struct value *call_func(struct evaluator *evaluator, const struct expr *call,
                                     struct items arguments)
{
    struct run *run = evaluator->context;
    const struct pack *caller = run->pack;
    const struct definition *func = call->call->symbol;

    if (!evaluator_spend(evaluator, call->span, 1))
        return NULL;
    run_enter(run, func->pack);
    const struct value *value =
        evaluate(evaluator, func->declaration->expr, bindings_of(evaluator->arena, arguments));
    run_enter(run, caller);
    return value;
}

static const struct value *trace(struct evaluator *evaluator, const struct value *unknown)
{
    const struct run *run = evaluator->context;

    return unknown_trace(run->input, input_source(run->input), evaluator->arena, unknown);
}

/* An instance's own fields are fixed, so `["name"]` would only make the mistake a silent one. */
static struct str hint_for_absent(struct arena *arena, const struct value *object, struct str name)
{
    if (facts_is_root(object))
        return str_format(arena, "give it with --fact %.*s=VALUE", STR_ARG(name));
    if (!instance_of_value(object))
        return STR("");
    if (str_is(name, "change"))
        return STR("changes() gives .actions, .before and .after directly");
    if (str_is(name, "action") || str_is(name, "actions") || str_is(name, "before") ||
        str_is(name, "after"))
        return STR("only what changes() and drift() give has that");
    return str_format(arena, "a resource's own attributes are under .values, as in .values.%.*s",
                      STR_ARG(name));
}

struct run *run_new(struct input *input)
{
    static const struct host host = {.name = kept_value,
                                     .memo = kept_value,
                                     .call = call_func,
                                     .narrow = hash_join_apply,
                                     .begin_item = isolation_begin,
                                     .end_item = isolation_end,
                                     .trace = trace,
                                     .hint_for_absent = hint_for_absent};
    struct run *run = NEW(input->arena, struct run);

    run->evaluator =
        (struct evaluator){.arena = input->arena,
                           .dialect = DIALECT_RULES,
                           .session = input->session,
                           .host = &host,
                           .context = run,
                           .lacks = ~(input->offers | (input->reader ? OFFERS_INSTANCES : 0))};
    run->input = input;
    run->selections.arena = run->item_indexes.arena = run->kept_by_pack.arena = input->arena;
    return run;
}

void run_enter(struct run *run, const struct pack *pack)
{
    if (run->pack == pack)
        return;
    void **kept = table_slot_of(&run->kept_by_pack, pack);

    if (!*kept)
        *kept = NEW_ARRAY(run->input->arena, struct kept_value *, pack->slot_count + 1);
    run->pack = pack;
    run->kept = *kept;
}

struct str needs_reason(struct arena *arena, unsigned lacks)
{
    static const struct {
        unsigned offer;
        struct str name;
    } offers[] = {
        {OFFERS_INSTANCES, STR_INIT("an input")},       {OFFERS_PLAN, STR_INIT("a plan")},
        {OFFERS_VARIABLES, STR_INIT("variables")},      {OFFERS_SOURCE, STR_INIT("source")},
        {OFFERS_WORKSPACE, STR_INIT("a path on disk")}, {OFFERS_SCHEMA, STR_INIT("--schema")},
        {OFFERS_HISTORY, STR_INIT("--history")},
    };
    struct str_list names = {0};

    for (size_t i = 0; i < COUNT_OF(offers); i++)
        if (lacks & offers[i].offer)
            LIST_PUSH(arena, &names, offers[i].name);
    return str_format(arena, "needs %s", str_join(arena, &names, STR(" and ")).ptr);
}

void run_report_failure(struct run *run, struct diags *diags)
{
    const struct failure *failure = &run->evaluator.failure;
    struct diag *diag = diag_error(diags, failure->span, "%.*s", STR_ARG(failure->message));

    if (failure->needs)
        diag->hint =
            str_format(diags->arena, "it %s", needs_reason(diags->arena, failure->needs).ptr);
    else
        diag->hint = str_copy(diags->arena, failure->hint);
}
