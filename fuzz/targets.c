#include "fuzz/targets.h"

#include <stdlib.h>
#include <unistd.h>

#include "checker/changes/plan_changes.h"
#include "checker/config/config.h"
#include "checker/fix/repair.h"
#include "checker/judge.h"
#include "checker/lint/lint.h"
#include "core/disk.h"
#include "core/json/write.h"
#include "core/path.h"
#include "inputs/open.h"
#include "inputs/saved_plan/embedded_schemas.h"
#include "inputs/schema/compact.h"
#include "inputs/terragrunt/terragrunt.h"
#include "lsp/lsp.h"
#include "parser/format.h"
#include "parser/parse.h"
#include "reports/report.h"
#include "reports/verdict/approval.h"
#include "reports/verdict/bundle.h"
#include "reports/verdict/history.h"

#define EVERYTHING "fuzz/everything.rules"
#define FIXING "fuzz/fixing.rules"
#define SAMPLE_PLAN "corpus/plans/unknowns/tfplan"
#define SAMPLE_KEY "corpus/verdicts/v1/ed25519.pub"
#define SAMPLE_PRIVATE_KEY "corpus/verdicts/v1/ed25519.key"
#define SAMPLE_VERDICT "corpus/verdicts/v1/unsigned.json"

/* So that an input which only burns time meets its limit at once. */
enum { STEPS_FOR_A_RUN = 200000 };

struct fuzz_setup {
    struct arena *arena; /* reset after each run */
    struct diags *diags;
    struct str folder;
    struct policy *everything;
    struct str sample_plan;
    struct str sample_verdict;
    const struct key *key;
    const struct key *private_key;
};

static void insist(bool holds)
{
    if (!holds)
        abort();
}

static struct policy *load_rules(struct arena *arena, struct settings *settings, struct str path,
                                 struct diags *diags)
{
    LIST_PUSH(arena, &settings->policies, (struct setting){path});
    settings->fail_on = SEVERITY_ERROR;
    return policy_load(arena, settings, diags);
}

struct fuzz_setup *fuzz_setup_new(struct arena *arena, struct str folder)
{
    struct fuzz_setup *bench = NEW(arena, struct fuzz_setup);
    struct diags diags = {.arena = arena};

    bench->arena = arena_child(arena);
    bench->folder = folder;
    bench->everything = load_rules(arena, NEW(arena, struct settings), STR(EVERYTHING), &diags);
    bench->key = key_load(arena, STR(SAMPLE_KEY), KEY_PUBLIC, &diags);
    bench->private_key = key_load(arena, STR(SAMPLE_PRIVATE_KEY), KEY_PRIVATE, &diags);
    insist(disk_read(arena, STR(SAMPLE_VERDICT), &bench->sample_verdict, &diags));
    insist(disk_read(arena, STR(SAMPLE_PLAN), &bench->sample_plan, &diags) && !diags.errors);
    return bench;
}

static void remove_file(void *path)
{
    unlink(path);
}

/* The file lasts until the end of the run. */
static struct str put(struct fuzz_setup *bench, const char *name, struct str bytes)
{
    struct str path = path_join(bench->arena, bench->folder, str_of(name));

    insist(disk_create_temporary(bench->arena, path, bytes, bench->diags));
    arena_defer(bench->arena, remove_file, arena_copy(bench->arena, path.ptr, path.len + 1));
    return path;
}

static void report(struct fuzz_setup *bench, const struct results *results)
{
    struct verdict verdict;
    const char *problem;

    for (const struct report_format *format = report_formats; format->name; format++)
        report_write(format, results, (struct report_options){.verbose = true}, STR("/dev/null"),
                     bench->diags);
    verdict_read(bench->arena, verdict_statement(bench->arena, results, &(struct clock){0}), NULL,
                 &verdict, &problem);
}

static bool assess(struct fuzz_setup *bench, struct policy *policy,
                   const struct waiver_settings *stated, struct input *input)
{
    struct arena *arena = bench->arena;
    struct results results = {0};

    if (!policy || !input || bench->diags->errors)
        return false;
    input->session->steps = input->session->most_steps - STEPS_FOR_A_RUN;
    const struct waivers *waivers = waivers_load(arena, stated, policy, 0, bench->diags);
    struct input_result *result = waivers ? judge(arena, policy, input, NULL) : NULL;
    if (!result || !waivers_apply(arena, waivers, input, result) || bench->diags->errors)
        return false;
    plan_changes_list(arena, input, (struct change_limits){SIZE_MAX, SIZE_MAX, SIZE_MAX}, result);
    LIST_PUSH(arena, &results.inputs, result);
    waivers_collect(arena, &(struct waivers_list){&waivers, 1, 1}, &results);
    report(bench, &results);
    return true;
}

static struct input *open_bytes(struct fuzz_setup *bench, struct str bytes, bool accepts_state)
{
    struct input_options *options = NEW(bench->arena, struct input_options);

    options->accepts_state = accepts_state;
    return input_open_bytes(bench->arena, STR("-"), bytes, options, bench->diags);
}

static const struct waiver_settings no_waivers;

static bool fuzz_rules(struct fuzz_setup *bench, struct str bytes)
{
    struct arena *arena = bench->arena;
    struct diags aside = {.arena = arena};
    struct str path = put(bench, "fuzzed.rules", bytes);
    struct policy *policy = load_rules(arena, NEW(arena, struct settings), path, bench->diags);
    struct str formatted;

    format_rules(arena, file_new(arena, path, bytes), &formatted, &aside);
    if (!policy)
        return false;
    struct pack_list packs = policy_all_packs(policy, bench->diags);
    lint_packs(arena, &packs, NEW(arena, struct schema), &aside);
    return assess(bench, policy, &no_waivers, open_bytes(bench, bench->sample_plan, false));
}

static bool fuzz_hcl(struct fuzz_setup *bench, struct str bytes)
{
    struct str path =
        put(bench, str_starts_with(bytes, STR("{")) ? "main.tf.json" : "main.tf", bytes);
    struct input_options *options = NEW(bench->arena, struct input_options);

    return assess(bench, bench->everything, &no_waivers,
                  input_open(bench->arena, path, options, bench->diags));
}

/* The bytes are the unit, the file that it may include or read, and a stack that may make it. */
static bool fuzz_terragrunt(struct fuzz_setup *bench, struct str bytes)
{
    struct arena *arena = bench->arena;
    struct input_options *options = NEW(arena, struct input_options);
    struct str unit = bench->folder;

    put(bench, "main.tf",
        STR("variable \"a\" {}\nvariable \"list\" { type = list(string) }\n"
            "variable \"any\" { type = any }\n"
            "resource \"a\" \"b\" { v = [var.a, var.list, var.any] }\n"));
    put(bench, "root.hcl", STR("inputs = { a = 1, list = [2], any = { b = [3] } }\n"));
    put(bench, "self.hcl", bytes);
    put(bench, str_starts_with(bytes, STR("{")) ? "terragrunt.hcl.json" : "terragrunt.hcl", bytes);
    if (str_starts_with(bytes, STR("unit ")) || str_starts_with(bytes, STR("stack "))) {
        put(bench, "terragrunt.stack.hcl", bytes);
        struct str_list units = terragrunt_stack(arena, unit, NULL).units;
        unit = units.count ? units.items[0] : unit;
    }
    terragrunt_outline(arena, unit, NULL);
    return assess(bench, bench->everything, &no_waivers,
                  terragrunt_open(arena, unit, options, bench->diags));
}

static bool fuzz_plan(struct fuzz_setup *bench, struct str bytes)
{
    return assess(bench, bench->everything, &no_waivers, open_bytes(bench, bytes, false));
}

static bool fuzz_state(struct fuzz_setup *bench, struct str bytes)
{
    return assess(bench, bench->everything, &no_waivers, open_bytes(bench, bytes, true));
}

static bool fuzz_config(struct fuzz_setup *bench, struct str bytes)
{
    struct arena *arena = bench->arena;
    struct config *config = NEW(arena, struct config);
    struct str stage = !str_contains(bytes, STR("stages")) ? STR("") : STR("release");

    if (!config_read(arena, file_new(arena, put(bench, CONFIG_NAME, bytes), str_copy(arena, bytes)),
                     stage, config, bench->diags))
        return false;
    /* The paths that a fuzzer makes up could lead anywhere. */
    config->settings.policies = (struct setting_list){0};
    config->waivers.baselines = (struct setting_list){0};
    for (size_t i = 0; i < config->waivers.stated.count; i++)
        config->waivers.stated.items[i].waiver.root = STR("");
    return assess(bench, load_rules(arena, &config->settings, STR(EVERYTHING), bench->diags),
                  &config->waivers, open_bytes(bench, bench->sample_plan, false));
}

static bool fuzz_verdict(struct fuzz_setup *bench, struct str bytes)
{
    struct arena *arena = bench->arena;
    struct verdict verdict;
    const char *problem;

    verdict_read(arena, bytes, bench->key, &verdict, &problem);
    if (verdict_read(arena, bytes, NULL, &verdict, &problem) != VERDICT_READ) {
        diag_error_in(bench->diags, STR("-"), "%s", problem);
        return false;
    }
    insist(!verdict_difference(arena, &verdict, &verdict).len);
    put(bench, "verdict.json", bytes);
    return history_read(arena, bench->folder, NULL, bench->diags);
}

/* The bytes are a receipt, in a folder with the verdict that it may be about. */
static bool fuzz_receipt(struct fuzz_setup *bench, struct str bytes)
{
    put(bench, "verdict.json", bench->sample_verdict);
    put(bench, "receipt.json", bytes);
    const struct value *history = history_read(bench->arena, bench->folder, NULL, bench->diags);
    bool is_applied =
        history && value_count(history) &&
        truth_of_value(value_member(value_child(history, 0), STR("applied"))) == TRUTH_TRUE;

    if (!is_applied)
        diag_error_in(bench->diags, STR("-"), "it is no receipt of success");
    return is_applied;
}

static struct digest digest_spelt(struct str hex)
{
    struct digest digest = {0};

    for (size_t i = 0; i < hex.len && i + 1 < sizeof digest.hex; i++)
        digest.hex[i] = hex.ptr[i];
    return digest;
}

/* The bytes are a bundle, or else the statement in one that an approver signed. The plan is given
 * the digests that it names, since no fuzzer could guess them. */
static bool fuzz_approval(struct fuzz_setup *bench, struct str bytes)
{
    struct arena *arena = bench->arena;
    struct approver approver = {.key = STR(SAMPLE_KEY), .key_pin = STR("pin")};
    struct signed_approval_list given = {0};
    struct results results = {0};

    if (!str_contains(bytes, STR("dsseEnvelope")))
        bytes = bundle_seal(arena, bytes, bench->private_key, bench->diags);
    if (!approvals_add_file(arena, put(bench, "approval.json", bytes), &given, bench->diags))
        return false;
    struct input_result *result =
        judge(arena, bench->everything, open_bytes(bench, bench->sample_plan, false), NULL);
    result->changes_digest = digest_spelt(given.items[0].approval.changes);
    result->scope.policy_digest = digest_spelt(given.items[0].policy);
    LIST_PUSH(arena, &approver.rules, (struct setting){STR("*")});
    approvals_honour(arena, &given, &(struct approver_list){&approver, 1, 1}, 0, result,
                     bench->diags);
    LIST_PUSH(arena, &results.inputs, result);
    report(bench, &results);
    return true;
}

/* Decodes all of a schema, as `tfverdict schema` does. */
static void rewrite_schema(struct fuzz_setup *bench, struct str bytes)
{
    struct diags aside = {.arena = bench->arena};
    struct schema schema = {0};

    schema_add_file(bench->arena, &schema, (struct file){STR("-"), bytes}, SCHEMA_GIVEN, &aside);
    for (size_t i = 0; i < schema.providers.count && !aside.errors; i++)
        compact_write(bench->arena, &(struct compact_entry){schema.providers.items[i], NULL, true},
                      1, &aside);
}

/* The bytes are a root's committed schema in either form. With a line feed first, they are the
 * protobuf message in a plan of OpenTofu's. */
static bool fuzz_schema(struct fuzz_setup *bench, struct str bytes)
{
    bool is_embedded = str_starts_with(bytes, STR("\n"));

    put(bench, "main.tf",
        STR("resource \"terraform_data\" \"a\" {\n  input = { password = \"x\" }\n}\n"
            "resource \"made_box\" \"b\" {\n  code = 1\n  enabld = true\n  labels = { a = 1 }\n"
            "  ports = [2, \"1\", 2]\n  rule {\n    action = \"a\"\n    limit {}\n  }\n}\n"));
    if (!is_embedded) {
        put(bench, SCHEMA_FILE_NAME, bytes);
        rewrite_schema(bench, bytes);
    }
    struct input *input = input_open(bench->arena, bench->folder,
                                     NEW(bench->arena, struct input_options), bench->diags);
    if (input && is_embedded)
        embedded_schemas_read(input, bytes);
    return assess(bench, bench->everything, &no_waivers, input);
}

/* The bytes are source, which must still parse after its fixes. */
static bool fuzz_fix(struct fuzz_setup *bench, struct str bytes)
{
    struct arena *arena = bench->arena;
    struct project_settings settings = {0};
    struct buffer diff = {.arena = arena};

    put(bench, "main.tf", bytes);
    LIST_PUSH(arena, &settings.overrides.settings.policies, (struct setting){STR(FIXING)});
    struct selection *selection = selection_new(project_new(arena, &settings),
                                                NEW(arena, struct input_options), bench->diags);
    selection_add_as_it_stands(selection, bench->folder);
    const struct repair *repair = repair_run(
        arena, &(struct repair_request){selection, selection->deployments}, bench->diags);
    for (size_t i = 0; repair && i < repair->files.count; i++) {
        insist(parse_body(arena, repair->files.items[i]->revision.file, bench->diags));
        repair_add_diff(&diff, repair->files.items[i], STR("main.tf"));
    }
    if (!diff.len)
        diag_error_in(bench->diags, STR("-"), "nothing was fixed");
    return diff.len;
}

/* Frames a message, with its document moved into the bench's folder. */
static struct str framed(struct fuzz_setup *bench, struct str line)
{
    struct arena *arena = bench->arena;
    json_t *message = json_loadb(line.ptr, line.len, JSON_ALLOW_NUL, NULL);
    json_t *params = json_object_get(message, "params");
    json_t *document = json_object_get(params, "textDocument");
    struct str name = path_name(str_of(json_string_value(json_object_get(document, "uri"))));
    struct buffer body = {.arena = arena};

    json_object_del(params, "rootUri");
    json_object_del(params, "workspaceFolders");
    if (json_is_object(document))
        json_put(arena, document, "uri",
                 json_from_text(arena, str_format(arena, "file://%s/%.*s",
                                                  disk_real_path(arena, bench->folder).ptr,
                                                  !str_contains(name, STR("%")) ? (int)name.len : 0,
                                                  name.ptr ? name.ptr : "")));
    if (message)
        json_write(&body, message, JSON_COMPACT);
    return str_format(arena, "Content-Length: %zu\r\n\r\n%s", body.len, buffer_text(&body).ptr);
}

/* The bytes are a session, a message a line. A line that is no object goes in as it is, without the
 * braces with which it could name a file. */
static bool fuzz_lsp(struct fuzz_setup *bench, struct str bytes)
{
    struct arena *arena = bench->arena;
    struct server *server =
        lsp_new(arena, NEW(arena, struct project_settings), NEW(arena, struct input_options));
    struct buffer out = {.arena = arena};
    enum lsp_state state = LSP_STARTING;

    while (bytes.len && state < LSP_EXITED) {
        struct str line = str_take(&bytes, '\n');

        line = str_starts_with(line, STR("{"))
                   ? framed(bench, line)
                   : str_format(arena, "%s\n", str_copy(arena, str_take(&line, '{')).ptr);
        out.len = 0;
        state = lsp_receive(server, line, &out, bench->diags);
    }
    if (state != LSP_EXITED)
        diag_error_in(bench->diags, STR("-"), "the session has no end");
    return state == LSP_EXITED;
}

const struct fuzz_target *fuzz_target_named(struct str name)
{
    static const struct fuzz_target targets[] = {
        {"rules", fuzz_rules},
        {"lsp", fuzz_lsp},
        {"hcl", fuzz_hcl},
        {"plan-json", fuzz_plan},
        {"saved-plan", fuzz_plan, .takes_archives = true},
        {"state", fuzz_state},
        {"config", fuzz_config},
        {"verdict", fuzz_verdict},
        {"terragrunt", fuzz_terragrunt},
        {"schema", fuzz_schema},
        {"receipt", fuzz_receipt},
        {"approval", fuzz_approval},
        {"fix", fuzz_fix},
    };

    for (size_t i = 0; i < COUNT_OF(targets); i++)
        if (str_is(name, targets[i].name))
            return &targets[i];
    return NULL;
}

bool fuzz_run(struct fuzz_setup *bench, const struct fuzz_target *target, struct str bytes)
{
    struct buffer out = {.arena = bench->arena};
    char *padded = arena_alloc(bench->arena, bytes.len + DISK_PADDING, 1);

    bench->diags = NEW(bench->arena, struct diags);
    bench->diags->arena = bench->arena;
    if (bytes.len)
        memcpy(padded, bytes.ptr, bytes.len);
    bool accepted = target->run(bench, (struct str){padded, bytes.len});
    insist(accepted || bench->diags->errors);
    for (size_t i = 0; i < bench->diags->list.count; i++)
        diag_render(&out, &bench->diags->list.items[i], false);
    arena_reset(bench->arena);
    return accepted;
}
