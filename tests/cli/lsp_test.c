/* `tfverdict lsp`, driven by a scripted client. Positions are counted from the texts here, in the
 * UTF-16 units that the protocol prescribes. */
#include "lsp/server.h"
#include "tests/support/monorepo.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): the text of a file spans several literals */

#define POLICY                                                               \
    "pack p\nrule off \"It is off\" {\n  help \"Turn it off.\"\n"            \
    "  for r in resources()\n  forbid r.values.on\n  message \"it is on\"\n" \
    "  fix r.values.on = false\n}\n"

struct client {
    struct buffer script;
    int requests;
    json_t *heard;
};

static const char *uri(const char *name)
{
    return format("file://%s", scratch_path(name));
}

static void send(struct client *client, const char *method, json_t *params, bool is_request)
{
    json_t *message = json_pack("{ssssso}", "jsonrpc", "2.0", "method", method, "params", params);

    if (is_request)
        json_object_set_new(message, "id", json_integer(++client->requests));
    char *text = json_dumps(message, 0);
    buffer_format(&client->script, "Content-Length: %zu\r\n\r\n%s", strlen(text), text);
    free(text);
    json_decref(message);
}

static struct client start(void)
{
    struct client client = {{test_arena()}};

    monorepo_start();
    FILES("policy/p.rules", POLICY);
    send(&client, "initialize", json_pack("{ss}", "rootUri", uri("")), true);
    return client;
}

static void open_text(struct client *client, const char *name, const char *text)
{
    send(client, "textDocument/didOpen",
         json_pack("{s{ssss}}", "textDocument", "uri", uri(name), "text", text), false);
}

static json_t *place(int line, int character)
{
    return json_pack("{sisi}", "line", line, "character", character);
}

static void type(struct client *client, const char *name, json_t *from, json_t *to,
                 const char *text)
{
    send(client, "textDocument/didChange",
         json_pack("{s{ss}s[{s{soso}ss}]}", "textDocument", "uri", uri(name), "contentChanges",
                   "range", "start", from, "end", to, "text", text),
         false);
}

static int ask(struct client *client, const char *method, const char *name, int line, int character)
{
    send(client, format("textDocument/%s", method),
         json_pack("{s{ss}sos{soso}}", "textDocument", "uri", uri(name), "position",
                   place(line, character), "range", "start", place(line, character), "end",
                   place(line, character)),
         true);
    return client->requests;
}

static struct ending play(struct client *client)
{
    struct ending ending = invoke((struct invocation){
        WORDS("lsp"), .folder = scratch_path(""),
        .input = scratch_write_bytes(".git/script", buffer_text(&client->script))});

    client->heard = parse_json("[]");
    for (const char *at = ending.out; (at = strstr(at, "\r\n\r\n")); at++)
        json_array_append_new(client->heard, json_loads(at, JSON_DISABLE_EOF_CHECK, NULL));
    return ending;
}

static void finish(struct client *client)
{
    send(client, "shutdown", json_null(), true);
    send(client, "exit", json_null(), false);
    struct ending ending = play(client);
    assert_status(ending, 0);
    assert_lacks(ending.out, "CANARY");
}

static const char *dumped(const json_t *json)
{
    char *text = json_dumps(json, JSON_COMPACT | JSON_ENCODE_ANY);
    const char *copy = format("%s", text ? text : "nothing");

    free(text);
    return copy;
}

static const char *answer(const struct client *client, int id)
{
    for (size_t i = 0; i < json_array_size(client->heard); i++)
        if (json_integer_value(json_object_get(json_array_get(client->heard, i), "id")) == id)
            return dumped(json_array_get(client->heard, i));
    return "nothing";
}

/* The diagnostics of a file at the time of an answer. */
static const char *shown(const struct client *client, int id, const char *name)
{
    const json_t *last = NULL;

    for (size_t i = 0; i < json_array_size(client->heard); i++) {
        const json_t *message = json_array_get(client->heard, i);
        const json_t *params = json_object_get(message, "params");

        if (json_integer_value(json_object_get(message, "id")) == id)
            break;
        if (str_is(str_of(json_string_value(json_object_get(params, "uri"))), uri(name)))
            last = json_object_get(params, "diagnostics");
    }
    return dumped(last);
}

#define AT(line, character) "{\"line\":" #line ",\"character\":" #character "}"

Test(lsp, judges_unsaved_text_and_counts_in_utf_16)
{
    struct client client = start();

    FILES("main.tf", "resource \"x_a\" \"a\" { on = false }\n");
    open_text(&client, "main.tf", "/*\xF0\x9F\x98\x80é*/ resource \"x_a\" \"a\" { on = true }\r\n");
    int hover = ask(&client, "hover", "main.tf", 0, 30);
    type(&client, "main.tf", place(0, 34), place(0, 38), "false");
    int mended = ask(&client, "hover", "main.tf", 0, 0);
    open_text(&client, "never-saved.tf", "resource \"x_a\" \"b\" { on = true }\n");
    int fresh = ask(&client, "hover", "main.tf", 0, 0);
    int unknown = ask(&client, "rename", "main.tf", 0, 0);
    finish(&client);

    assert_contains(shown(&client, hover, "main.tf"), "\"start\":" AT(0, 29) ",\"end\":" AT(0, 38));
    assert_contains(shown(&client, hover, "main.tf"), "x_a.a: it is on");
    assert_contains(answer(&client, hover), "It is off\\n\\nTurn it off.");
    assert_text(shown(&client, mended, "main.tf"), "[]");
    assert_contains(shown(&client, fresh, "never-saved.tf"), "x_a.b: it is on");
    assert_contains(answer(&client, unknown), "-32601");
}

Test(lsp, a_half_typed_file_keeps_its_findings)
{
    struct client client = start();

    FILES("main.tf", SWITCH_ON, "b/main.tf", "");
    open_text(&client, "main.tf", SWITCH_ON);
    ask(&client, "hover", "main.tf", 0, 0);
    type(&client, "main.tf", place(1, 0), place(1, 0), "locals {\n  a = \n}\n");
    open_text(&client, "b/main.tf", "locals {\n  a = [\n}\n" SWITCH_ON);
    int broken = ask(&client, "hover", "main.tf", 0, 0);
    finish(&client);

    assert_contains(shown(&client, broken, "main.tf"), "\"start\":" AT(2, 6));
    assert_contains(shown(&client, broken, "main.tf"), "\"start\":" AT(4, 21));
    assert_contains(shown(&client, broken, "b/main.tf"), "x_a.a: it is on");
}

Test(lsp, shows_each_environment_and_offers_fixes_and_waivers)
{
    const char *source = SWITCH("") "variable \"key\" { sensitive = true }\n"
                                    "locals { a = \"-${var.key}\" }\n";
    struct client client = start();

    FILES("main.tf", source, "dev.tfvars", "on = false\nkey = \"CANARY-1\"\n", "prod.tfvars",
          "on = false\n");
    open_text(&client, "main.tf", source);
    open_text(&client, "prod.tfvars", "\non = true\n");
    int value = ask(&client, "hover", "main.tf", 1, 28);
    int secret = ask(&client, "hover", "main.tf", 3, 19);
    int actions = ask(&client, "codeAction", "main.tf", 1, 0);
    send(&client, "textDocument/didClose",
         json_pack("{s{ss}}", "textDocument", "uri", uri("prod.tfvars")), false);
    int closed = ask(&client, "hover", "main.tf", 0, 0);
    finish(&client);

    assert_contains(shown(&client, value, "main.tf"), "x_a.a: it is on (prod)");
    assert_contains(shown(&client, value, "prod.tfvars"), "\"start\":" AT(1, 5));
    assert_contains(answer(&client, value), "dev: false\\n    prod: true");
    assert_contains(answer(&client, secret), "dev: (sensitive)");
    assert_contains(answer(&client, actions),
                    "prod.tfvars\":[{\"range\":{\"start\":" AT(1, 0) ",\"end\":" AT(
                        2, 0) "},"
                              "\"newText\":\"on = false\\n\"");
    assert_contains(answer(&client, actions), "environment: \\\"prod\\\", reason:");
    assert_lacks(shown(&client, closed, "main.tf"), "(prod)");
}

Test(lsp, waives_by_comment_where_that_counts_and_reads_terragrunt)
{
    struct client client = start();

    monorepo_configure("source_waivers: [p.off]\n");
    FILES("a/main.tf", SWITCH_ON, "m/main.tf", SWITCH(""), "u/terragrunt.hcl",
          "terraform {\n  source = \"../m\"\n}\n");
    open_text(&client, "a/main.tf", SWITCH_ON);
    open_text(&client, "u/terragrunt.hcl",
              "terraform {\n  source = \"../m\"\n}\ninputs = {\n  on = true\n}\n");
    int actions = ask(&client, "codeAction", "a/main.tf", 1, 0);
    finish(&client);

    assert_contains(answer(&client, actions), "# tfverdict:ignore p.off ");
    assert_contains(shown(&client, actions, "u/terragrunt.hcl"), "\"start\":" AT(4, 2));
}

Test(lsp, shows_values_in_files_of_variables_and_of_terragrunt)
{
    const char *unit = "terraform {\n  source = \"../m\"\n}\nlocals {\n  n = 6 * 7\n"
                       "  token = \"CANARY-1\"\n  copy = local.token\n}\n"
                       "inputs = {\n  on = local.n\n  key = \"CANARY-2\"\n}\n";
    const char *source = SWITCH("") "variable \"key\" { sensitive = true }\n";
    struct client client = start();

    FILES("m/main.tf", source, "u/terragrunt.hcl", unit, "r/main.tf", source, "r/terraform.tfvars",
          "", "r/dev.tfvars", "key = 1\n", "r/prod.tfvars", "on = true\n");
    open_text(&client, "u/terragrunt.hcl", unit);
    open_text(&client, "r/terraform.tfvars", "on = false\n");
    int local = ask(&client, "hover", "u/terragrunt.hcl", 4, 2);
    int copy = ask(&client, "hover", "u/terragrunt.hcl", 6, 2);
    int input = ask(&client, "hover", "u/terragrunt.hcl", 9, 8);
    int secret = ask(&client, "hover", "u/terragrunt.hcl", 10, 2);
    int overridden = ask(&client, "hover", "r/terraform.tfvars", 0, 0);
    finish(&client);

    assert_contains(answer(&client, local), "local.n: 42");
    assert_contains(answer(&client, copy), "local.copy: (");
    assert_contains(answer(&client, input), "var.on: \\\"42\\\"");
    assert_contains(answer(&client, secret), "var.key: (");
    assert_contains(answer(&client, overridden), "dev: var.on: false");
    assert_contains(answer(&client, overridden), "prod: var.on: true");
}

Test(lsp, one_fix_mends_each_call_and_leaves_the_byte_order_mark_to_the_editor)
{
    struct client client = start();

    FILES("m/main.tf", SWITCH(""), "r/main.tf",
          "module \"a\" {\n  source = \"../m\"\n  on     = true\n}\n", "s/main.tf",
          "variable \"on\" {}\nmodule \"a\" {\n  source = \"../m\"\n  on     = var.on\n}\n",
          "s/terraform.tfvars", "\uFEFFon = true\n");
    open_text(&client, "m/main.tf", SWITCH(""));
    int actions = ask(&client, "codeAction", "m/main.tf", 1, 0);
    finish(&client);

    assert_contains(answer(&client, actions), "false in ../r/main.tf, ../s/terraform.tfvars\"");
    assert_contains(answer(&client, actions), "\"newText\":\"  on     = false\\n\"");
    assert_contains(answer(&client, actions), "\"newText\":\"on = false\\n\"");
}

Test(lsp, follows_a_call_that_was_just_typed)
{
    struct client client = start();

    FILES("m/main.tf", SWITCH_ON, "r/main.tf", SWITCH_OFF);
    open_text(&client, "m/main.tf", SWITCH_ON);
    open_text(&client, "r/main.tf", SWITCH_OFF);
    ask(&client, "hover", "r/main.tf", 0, 0);
    type(&client, "r/main.tf", place(2, 0), place(2, 0), "module \"m\" { source = \"../m\" }\n");
    int called = ask(&client, "hover", "r/main.tf", 0, 0);
    type(&client, "m/main.tf", place(0, 0), place(2, 0), SWITCH_OFF);
    int mended = ask(&client, "hover", "r/main.tf", 0, 0);
    finish(&client);

    assert_contains(shown(&client, called, "m/main.tf"), "module.m.x_a.a: it is on");
    assert_text(shown(&client, mended, "m/main.tf"), "[]");
}

Test(lsp, a_finding_keeps_its_line_between_two_broken_places)
{
    struct client client = start();

    FILES("main.tf", SWITCH_ON);
    open_text(&client, "main.tf", SWITCH_ON);
    ask(&client, "hover", "main.tf", 0, 0);
    type(&client, "main.tf", place(2, 0), place(2, 0), "locals {\n");
    type(&client, "main.tf", place(0, 0), place(0, 0), "a =\n\n");
    int broken = ask(&client, "hover", "main.tf", 0, 0);
    finish(&client);

    assert_contains(shown(&client, broken, "main.tf"),
                    "\"start\":" AT(3, 21) ",\"end\":" AT(3, 32));
}

Test(lsp, names_files_as_the_editor_does_behind_a_link)
{
    struct client client = {{test_arena()}};

    monorepo_start();
    FILES("policy/p.rules", POLICY, "real/main.tf", SWITCH_ON, "real/b.tf", "", "link", "->real");
    send(&client, "initialize", json_pack("{ss}", "rootUri", uri("link/")), true);
    open_text(&client, "link/b.tf", "");
    int hover = ask(&client, "hover", "link/b.tf", 0, 0);
    finish(&client);

    assert_contains(shown(&client, hover, "link/main.tf"), "it is on");
}

Test(lsp, skips_a_request_that_was_cancelled)
{
    struct client client = start();

    FILES("main.tf", SWITCH_ON);
    open_text(&client, "main.tf", SWITCH_ON);
    int withdrawn = ask(&client, "codeAction", "main.tf", 1, 0);
    send(&client, "$/cancelRequest", json_pack("{si}", "id", withdrawn), false);
    int wanted = ask(&client, "codeAction", "main.tf", 1, 0);
    finish(&client);

    assert_contains(answer(&client, withdrawn), "-32800");
    assert_contains(answer(&client, wanted), "Fix p.off");
}

Test(lsp, helps_with_rule_files)
{
    struct client client = start();

    FILES("policy/lib.rules", "pack lib\n# Doubles it.\nfunc twice(n) = 2 * n\n");
    open_text(&client, "policy/q.rules",
              "pack q\nimport lib\nrule a {\n  for r in resources(\"aws_instance\")\n"
              "  require  lib::twice(r.values.root_block_device[0].volume_size) > 1\n"
              "  let unused = 1\n}\n");
    int defined = ask(&client, "definition", "policy/q.rules", 4, 18);
    int local = ask(&client, "definition", "policy/q.rules", 4, 22);
    int hover = ask(&client, "hover", "policy/q.rules", 4, 18);
    int root = ask(&client, "completion", "policy/q.rules", 3, 14);
    int types = ask(&client, "completion", "policy/q.rules", 3, 29);
    int imported = ask(&client, "completion", "policy/q.rules", 4, 16);
    int nested = ask(&client, "completion", "policy/q.rules", 4, 52);
    int laid_out = ask(&client, "formatting", "policy/q.rules", 0, 0);
    type(&client, "policy/q.rules", place(4, 16), place(4, 21), "thrice");
    int wrong = ask(&client, "hover", "policy/q.rules", 3, 12);
    finish(&client);

    assert_contains(shown(&client, defined, "policy/q.rules"), AT(5, 6));
    assert_contains(answer(&client, defined), "lib.rules\",\"range\":{\"start\":" AT(2, 5));
    assert_contains(answer(&client, local), "\"start\":" AT(3, 6));
    assert_contains(answer(&client, hover), "Doubles it.");
    assert_contains(answer(&client, root), "\"resources\"");
    assert_contains(answer(&client, types), "\"aws_instance\"");
    assert_contains(answer(&client, imported), "\"twice\"");
    assert_contains(answer(&client, nested), "\"delete_on_termination\"");
    assert_contains(answer(&client, laid_out), "require lib::twice");
    assert_contains(shown(&client, wrong, "policy/q.rules"), "thrice");
    assert_contains(answer(&client, wrong), "`resources`");
}

Test(lsp, answers_bad_messages_and_leaves_a_bad_stream)
{
    struct client client = start();

    buffer_add(&client.script, STR("Content-Length: 1\r\n\r\n{Content-Length: x\r\n\r\n"));
    struct ending ending = play(&client);
    assert_status(ending, 2);
    assert_contains(ending.out, "-32700");
    assert_contains(ending.err, "Content-Length");
}

Test(lsp, keeps_no_memory_for_an_edit)
{
    struct client client = start();
    struct arena *arena = test_arena();
    struct server *server =
        lsp_new(arena, &(struct project_settings){0}, &(struct input_options){0});
    struct buffer out = {.arena = arena};
    struct diags *diags = test_diags();

    FILES("main.tf", SWITCH_ON);
    open_text(&client, "main.tf", SWITCH_ON);
    lsp_receive(server, buffer_text(&client.script), &out, diags);
    client.script.len = 0;
    type(&client, "main.tf", place(0, 0), place(0, 1), "v");
    size_t peaks[2] = {0};
    for (size_t i = 0; i < 1000; i++) {
        out.len = 0;
        lsp_receive(server, buffer_text(&client.script), &out, diags);
        size_t size = arena_size(arena) + arena_size(server->selection->project->arena);
        peaks[i / 500] = size > peaks[i / 500] ? size : peaks[i / 500];
    }
    cr_assert_leq(peaks[1], peaks[0]);
    assert_contains(buffer_text(&out).ptr, "it is on");
}

/* NOLINTEND(bugprone-suspicious-missing-comma) */
