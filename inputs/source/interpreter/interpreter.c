#include "inputs/source/interpreter/interpreter.h"

#include "inputs/secrets/secrets.h"
#include "inputs/source/interpreter/hiding.h"
#include "inputs/source/store.h"
#include "inputs/unknowns/unknowns.h"

struct module_instance *module_instance_new(struct interpreter *interpreter,
                                            const struct module_call *call,
                                            struct repetition *caller)
{
    struct module_instance *module = NEW(interpreter->arena, struct module_instance);

    module->call = call;
    module->address = caller ? caller->address : STR("");
    module->parent = caller ? caller->module : NULL;
    module->key = caller ? caller->key : NULL;
    module->state = NEW(interpreter->arena, struct module_state);
    *module->state =
        (struct module_state){interpreter, .plain = {.module = module}, .caller = caller};
    return module;
}

struct interpreter *interpreter_new(struct source *source)
{
    struct arena *arena = source->input->arena;
    struct interpreter *interpreter = NEW(arena, struct interpreter);

    interpreter->source = source;
    interpreter->input = source->input;
    interpreter->arena = interpreter->noticed.arena = interpreter->assignments.arena = arena;
    interpreter->repetitions.arena = interpreter->matchings.arena = arena;
    interpreter->beside = source->input->kind != INPUT_SOURCE;
    interpreter->root = module_instance_new(interpreter, source->root, NULL);
    session_allow_for_bytes(interpreter->input->session, arena_size(arena));
    return interpreter;
}

struct module_instance *source_root(struct source *source)
{
    return source->interpreter->root;
}

struct cell *module_cell(struct module_instance *module, const struct declaration *declaration)
{
    struct module_state *state = module->state;

    if (!state->cells)
        state->cells = NEW_ARRAY(state->interpreter->arena, struct cell,
                                 module->call->module->declarations.count);
    return &state->cells[declaration->slot];
}

struct str interpreter_folder(const struct interpreter *interpreter)
{
    return interpreter->beside || interpreter->input->staging ? STR("")
                                                              : interpreter->source->store->real;
}

static struct store *store_of(const struct evaluator *evaluator)
{
    const struct repetition *repetition = evaluator->context;

    return interpreter_of(repetition->module)->source->store;
}

static struct str file_path(struct evaluator *evaluator, struct str path)
{
    return store_confine(store_of(evaluator), path);
}

static struct str working_folder(struct evaluator *evaluator)
{
    const struct repetition *repetition = evaluator->context;

    return interpreter_folder(interpreter_of(repetition->module));
}

static void file_read(struct evaluator *evaluator, struct str path, struct str bytes)
{
    store_remember(store_of(evaluator), path, bytes);
    session_allow_for_bytes(evaluator->session, bytes.len);
}

static void file_found(struct evaluator *evaluator, struct str path)
{
    store_remember_found(store_of(evaluator), path);
}

static const struct value *hoisted_value(struct evaluator *evaluator, const struct expr *expr)
{
    struct module_state *state = ((const struct repetition *)evaluator->context)->module->state;
    struct arena *arena = state->hoisted.arena = state->interpreter->arena;
    void **slot = table_slot_of(&state->hoisted, expr);

    if (!*slot)
        *slot = NEW(arena, struct kept);
    return evaluate_once(evaluator, expr, evaluate_afresh, *slot, arena);
}

static const struct value *trace(struct evaluator *evaluator, const struct value *unknown)
{
    const struct interpreter *interpreter =
        interpreter_of(((const struct repetition *)evaluator->context)->module);

    return unknown_trace(interpreter->input, interpreter->source, evaluator->arena, unknown);
}

struct evaluator interpreter_evaluator_with(const struct interpreter *interpreter,
                                            const struct host *host, void *context)
{
    return (struct evaluator){.arena = interpreter->arena,
                              .dialect = DIALECT_TERRAFORM,
                              .session = interpreter->input->session,
                              .host = host,
                              .context = context};
}

struct evaluator interpreter_evaluator(struct repetition *repetition)
{
    static const struct host host = {.name = name_value,
                                     .memo = hoisted_value,
                                     .trace = trace,
                                     .file_path = file_path,
                                     .working_folder = working_folder,
                                     .file_read = file_read,
                                     .file_found = file_found};

    return interpreter_evaluator_with(interpreter_of(repetition->module), &host, repetition);
}

void interpreter_stop(struct interpreter *interpreter, struct span span, struct str message)
{
    if (!interpreter->stopped)
        diag_error(interpreter->input->diags, span, "%.*s", STR_ARG(message));
    interpreter->stopped = true;
}

bool interpreter_spend(struct interpreter *interpreter, struct span span, uint64_t steps)
{
    struct evaluator evaluator = interpreter_evaluator_with(interpreter, NULL, NULL);

    if (!interpreter->stopped && !evaluator_spend(&evaluator, span, steps))
        interpreter_stop(interpreter, span, evaluator.failure.message);
    return !interpreter->stopped;
}

const struct value *interpreter_warn(const struct repetition *within, struct span span,
                                     struct str message)
{
    struct interpreter *interpreter = interpreter_of(within->module);

    /* Terraform has made the plan, so there a failure only shows what we could not follow. */
    if (interpreter->beside || interpreter->stopped || within->supposed)
        return &value_unknown;
    struct str where = {arena_copy(interpreter->arena, &span, sizeof span), sizeof span};
    if (secrets_cover_span(interpreter->input->secrets, span))
        message = STR("this cannot be evaluated, and the cause would quote what may be a secret");
    if (table_add(&interpreter->noticed, where))
        source_notice(interpreter->source, span,
                      str_format(interpreter->arena, "taken as unknown: %.*s", STR_ARG(message)));
    return &value_unknown;
}

const struct value *interpreter_evaluate(struct repetition *repetition, const struct expr *expr,
                                         const struct binding *bindings)
{
    struct interpreter *interpreter = interpreter_of(repetition->module);
    struct evaluator evaluator = interpreter_evaluator(repetition);

    if (!interpreter_spend(interpreter, expr->span, 1))
        return &value_unknown;
    const struct value *value = evaluate(&evaluator, expr, bindings);
    if (value)
        return value;
    struct failure failure = evaluator.failure;
    if (failure.kind == FAILURE_LIMIT)
        interpreter_stop(interpreter, failure.span, failure.message);
    return interpreter_warn(repetition, failure.span.file ? failure.span : expr->span,
                            failure.message);
}

const struct value *source_evaluate(struct module_instance *module, const struct expr *expr)
{
    return present(interpreter_of(module)->input,
                   interpreter_evaluate(&module->state->plain, expr, NULL),
                   (struct presentation){0});
}

const struct value *unknown_from(struct arena *arena, const struct value *value,
                                 const struct value *other)
{
    struct origin_set from = {.arena = arena};

    origin_set_add(&from, value, false);
    if (other)
        origin_set_add(&from, other, false);
    return value_inherit(arena, origin_set_apply(&from, &value_unknown), value);
}
