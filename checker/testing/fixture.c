#include "checker/testing/fixture.h"

#include "checker/functions/seal.h"
#include "checker/testing/made_plan.h"
#include "core/disk.h"
#include "core/path.h"
#include "core/show.h"
#include "eval/library.h"
#include "eval/resolve.h"
#include "inputs/open.h"

struct fixture {
    struct arena *arena;
    struct diags *diags;
    struct input_options *options;
    struct str input; /* the path that `input` gave */
    struct made_files *files;
    struct member_list variables;
    struct made_plan plan;
    struct made_plan state;
    struct str state_file; /* the path of one that is given whole */
    bool makes_plan;
};

static void resolve_unknown(struct resolver *resolver, struct expr *name, const struct scope *scope)
{
    (void)scope;
    if (!str_is(name->name.text, "unknown")) {
        diag_error(resolver->diags, name->span,
                   "a test can use constants and `unknown`, not names");
        return;
    }
    name->kind = EXPR_LITERAL;
    name->literal = &value_unknown;
}

/* An earlier verdict in a test holds what a pack sealed. */
static bool resolve_seal(struct resolver *resolver, struct expr *expr)
{
    static const struct function_family *const families[] = {&seal_functions};

    (void)resolver;
    expr->call->function = function_find((struct function_families){families, COUNT_OF(families)},
                                         expr->call->name.text);
    return expr->call->function;
}

const struct value *fixture_value(struct arena *arena, struct expr *expr, struct diags *diags)
{
    struct resolver resolver = {
        .dialect = DIALECT_RULES, .diags = diags, .name = resolve_unknown, .call = resolve_seal};
    struct evaluator evaluator = {
        .arena = arena, .dialect = DIALECT_RULES, .session = session_new(arena)};
    size_t errors = diags->errors;

    resolve(&resolver, expr, NULL);
    if (diags->errors > errors)
        return NULL;
    const struct value *value = evaluate(&evaluator, expr, NULL);
    if (!value)
        diag_error(diags, evaluator.failure.span, "%.*s", STR_ARG(evaluator.failure.message));
    return value;
}

struct str fixture_word(const struct expr *operand)
{
    bool is_string = operand->kind == EXPR_LITERAL && operand->literal->kind == VALUE_STRING;

    return is_string ? operand->literal->string : span_text(operand->span);
}

/* A value that is no string is written as JSON. Returns the path; empty after an error. */
static struct str write_content(struct fixture *fixture, struct str name, struct expr *content)
{
    const struct value *value = fixture_value(fixture->arena, content, fixture->diags);
    struct buffer text = {.arena = fixture->arena};

    if (!value)
        return STR("");
    if (value->kind == VALUE_STRING)
        buffer_add(&text, value->string);
    else
        show_json(&text, value, SHOW_SECRETS);
    return made_files_write(fixture->files, name, buffer_text(&text), content->span,
                            fixture->diags);
}

static void take_input(struct fixture *fixture, const struct test_step *step, struct str word)
{
    fixture->input =
        path_join(fixture->arena, path_folder(fixture->arena, step->span.file->path), word);
}

static void take_source(struct fixture *fixture, const struct test_step *step, struct str word)
{
    (void)word;
    write_content(fixture, STR("main.tf"), step->operands.items[0]);
}

static void take_file(struct fixture *fixture, const struct test_step *step, struct str word)
{
    write_content(fixture, word, step->value);
}

static void take_folder(struct fixture *fixture, const struct test_step *step, struct str word)
{
    made_files_place(fixture->files, word, step->span, fixture->diags);
}

static void take_mode(struct fixture *fixture, const struct test_step *step, struct str word)
{
    made_files_set_mode(fixture->files, word, fixture_word(step->value), step->span,
                        fixture->diags);
}

static void take_track(struct fixture *fixture, const struct test_step *step, struct str word)
{
    made_files_track(fixture->files, word, step->span, fixture->diags);
}

static void take_var(struct fixture *fixture, const struct test_step *step, struct str word)
{
    const struct value *value = fixture_value(fixture->arena, step->value, fixture->diags);

    if (value)
        LIST_PUSH(fixture->arena, &fixture->variables, (struct member){word, value});
}

static void take_fact(struct fixture *fixture, const struct test_step *step, struct str word)
{
    const struct value *value = fixture_value(fixture->arena, step->value, fixture->diags);

    if (value)
        LIST_PUSH(fixture->arena, &fixture->options->facts, (struct member){word, value});
}

static void add_change(struct fixture *fixture, struct made_plan *plan,
                       const struct test_step *step, struct str address)
{
    const struct value *change = fixture_value(fixture->arena, step->value, fixture->diags);

    fixture->makes_plan = true;
    if (change)
        made_plan_add(plan, address, change, step->operands.items[0]->span, fixture->diags);
}

static void take_change(struct fixture *fixture, const struct test_step *step, struct str word)
{
    add_change(fixture, &fixture->plan, step, word);
}

/* Drift is written as changes are, but its `before` is no prior state. */
static void take_drift(struct fixture *fixture, const struct test_step *step, struct str word)
{
    struct made_plan outside = {.arena = fixture->arena, .changes = fixture->plan.drift};

    add_change(fixture, &outside, step, word);
    fixture->plan.drift = outside.changes;
}

/* An instance that exists and is left alone. */
static void add_existing(struct fixture *fixture, struct made_plan *plan,
                         const struct test_step *step, struct str address)
{
    const struct value *values = fixture_value(fixture->arena, step->value, fixture->diags);
    struct member change[] = {{STR("action"), value_string(fixture->arena, STR("no-op"))},
                              {STR("before"), values}};

    if (values && (!value_is_mapping(values) || !value_is_wholly_known(values)))
        diag_error(fixture->diags, step->value->span,
                   "what exists already is an object of known attributes");
    else if (values)
        made_plan_add(plan, address, value_record(fixture->arena, change, COUNT_OF(change)),
                      step->operands.items[0]->span, fixture->diags);
}

static void take_prior(struct fixture *fixture, const struct test_step *step, struct str word)
{
    fixture->makes_plan = true;
    add_existing(fixture, &fixture->plan, step, word);
}

static void take_state(struct fixture *fixture, const struct test_step *step, struct str word)
{
    add_existing(fixture, &fixture->state, step, word);
}

static void take_state_file(struct fixture *fixture, const struct test_step *step, struct str word)
{
    (void)word;
    fixture->state_file = write_content(fixture, STR("../test.tfstate"), step->value);
}

static void take_plan(struct fixture *fixture, const struct test_step *step, struct str word)
{
    (void)word;
    fixture->makes_plan = true;
    fixture->plan.overrides = fixture_value(fixture->arena, step->value, fixture->diags);
}

static void take_history(struct fixture *fixture, const struct test_step *step, struct str word)
{
    (void)word;
    fixture->options->history = fixture_value(fixture->arena, step->value, fixture->diags);
}

static void take_run(struct fixture *fixture, const struct test_step *step, struct str word)
{
    (void)word;
    fixture->options->run = fixture_value(fixture->arena, step->value, fixture->diags);
}

static const struct step_form {
    const char *keyword;
    void (*take)(struct fixture *fixture, const struct test_step *step, struct str word);
    size_t operands;
    bool has_value;
    const char *usage;
} forms[] = {
    {"change", take_change, 1, true, "change \"ADDRESS\" = { action = ..., after = {...} }"},
    {"drift", take_drift, 1, true, "drift \"ADDRESS\" = { action = ..., before = {...} }"},
    {"fact", take_fact, 1, true, "fact NAME = VALUE"},
    {"file", take_file, 1, true, "file \"NAME\" = <<-EOT"},
    {"folder", take_folder, 1, false, "folder \"PATH\""},
    {"history", take_history, 0, true, "history = [{ result = \"pass\" }]"},
    {"input", take_input, 1, false, "input \"PATH\""},
    {"mode", take_mode, 1, true, "mode \"NAME\" = \"0644\""},
    {"plan", take_plan, 0, true, "plan = { errored = true }"},
    {"prior", take_prior, 1, true, "prior \"ADDRESS\" = { NAME = VALUE }"},
    {"run", take_run, 0, true, "run = { refresh = false }"},
    {"source", take_source, 1, false, "source <<-EOT"},
    {"state", take_state, 1, true, "state \"ADDRESS\" = { NAME = VALUE }"},
    {"state_file", take_state_file, 0, true, "state_file = <<-EOT"},
    {"track", take_track, 1, false, "track \"NAME\""},
    {"var", take_var, 1, true, "var NAME = VALUE"},
};

static const struct step_form *form_of(const struct test_step *step)
{
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        if (str_is(step->keyword.text, forms[i].keyword))
            return &forms[i];
    return NULL;
}

bool fixture_takes(const struct test_step *step)
{
    return form_of(step);
}

void fixture_offer_keywords(struct nearest *search)
{
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        nearest_offer(search, str_of(forms[i].keyword));
}

static void take_step(struct fixture *fixture, const struct test_step *step)
{
    const struct step_form *form = form_of(step);

    if (form && (step->operands.count != form->operands || !step->value == form->has_value))
        diag_error(fixture->diags, step->span, "write this as: %s", form->usage);
    else if (form)
        form->take(fixture, step, form->operands ? fixture_word(step->operands.items[0]) : STR(""));
}

/* Source does not count, since it may go with any of them. */
static int count_inputs(const struct fixture *fixture)
{
    return (fixture->input.len > 0) + fixture->makes_plan + (fixture->state.prior.count > 0) +
           (fixture->state_file.len > 0);
}

static struct input *open_described(struct fixture *fixture, struct input_options *options)
{
    struct arena *arena = fixture->arena;
    const struct value *variables = value_object(arena, &fixture->variables);
    struct str module = fixture->files->module;
    struct str path = fixture->state_file.len ? fixture->state_file : fixture->input;
    struct buffer json = {.arena = arena};

    if (module.len && disk_kind(arena, module) == DISK_FOLDER && count_inputs(fixture))
        options->source_folder = module;
    options->source_is_partial = true;
    if (fixture->makes_plan)
        return input_open_bytes(arena, STR("plan"), made_plan_text(&fixture->plan, variables),
                                options, fixture->diags);
    if (fixture->variables.count) {
        show_json(&json, variables, SHOW_SECRETS);
        struct str file = made_files_write(fixture->files, STR("../test.tfvars.json"),
                                           buffer_text(&json), (struct span){0}, fixture->diags);
        LIST_PUSH(arena, &options->variables, (struct variable_flag){true, file});
    }
    if (fixture->state.prior.count)
        return input_open_bytes(arena, STR("state"), made_plan_state_text(&fixture->state), options,
                                fixture->diags);
    return input_open(arena, path.len ? path : module, options, fixture->diags);
}

struct input *fixture_open(struct made_files *files, const struct pack_declaration *test,
                           struct diags *diags)
{
    struct arena *arena = files->arena;
    struct input_options *options = NEW(arena, struct input_options);
    struct fixture fixture = {.arena = arena,
                              .diags = diags,
                              .options = options,
                              .files = files,
                              .plan = {.arena = arena},
                              .state = {.arena = arena}};

    options->accepts_state = true;
    for (size_t i = 0; i < test->steps.count; i++)
        take_step(&fixture, &test->steps.items[i]);
    if (!diags->errors && count_inputs(&fixture) > 1)
        diag_error(diags, test->title.span, "a test has one input: a path, a plan or a state");
    if (!diags->errors && !count_inputs(&fixture) && !files->folder)
        diag_error(diags, test->title.span, "the test needs an input, a source or a change");
    return diags->errors ? NULL : open_described(&fixture, options);
}
