/* Source that no plan can be made from: unknowns, faults, limits, files and secrets. */
#include <sys/stat.h>
#include <unistd.h>

#include "core/buffer.h"
#include "tests/support/harness.h"

struct example {
    const char *files;    /* main.tf, then for each other file a line `--- NAME` and its text */
    const char *query;    /* an expression for `eval` */
    const char *expected; /* its output, or a part of the error */
    const char *notice;   /* a part of the one warning; NULL for none */
};

/* Writes the files into a new folder, and gives its path. */
static const char *module_of(const char *files)
{
    static int made;
    const char *folder = format("módulo %d", made++);
    struct str name = STR("main.tf");

    for (struct str rest = str_of(files);;) {
        size_t end = str_find(rest, STR("\n--- "));
        struct str text = end == STR_NOT_FOUND ? rest : str_slice(rest, 0, end + 1);

        scratch_write_bytes(format("%s/%.*s", folder, STR_ARG(name)), text);
        if (end == STR_NOT_FOUND)
            return scratch_path(folder);
        rest = str_slice(rest, end + strlen("\n--- "), rest.len);
        name = str_take(&rest, '\n');
    }
}

static void assert_answers(const struct example *examples, size_t count)
{
    for (const struct example *example = examples; example < examples + count; example++) {
        struct ending ending = TFVERDICT("eval", example->query, module_of(example->files));

        assert_status(ending, 0);
        assert_text(ending.out, format("%s\n", example->expected));
        if (example->notice)
            assert_contains(ending.err, example->notice);
        else
            assert_text(ending.err, "");
        assert_lacks(ending.err, "CANARY");
    }
}

static struct ending assert_refused(const char *folder, const char *message)
{
    struct ending ending = TFVERDICT("eval", "[resources(), outputs]", folder);

    assert_status(ending, 2);
    assert_contains(ending.err, message);
    return ending;
}

#define ADDRESSES "resources()[*].address"
#define VALUES "resources()[0].values"
#define OUTPUT "outputs.o.value"
#define UNKNOWN "{\"$unknown\":true}"
#define HIDDEN "{\"$sensitive\":true}"
#define UNSET "variable \"v\" {}\n"
#define OUT(expression) "output \"o\" { value = " expression " }\n"
#define THING(name, body) "resource \"t_x\" \"" name "\" {\n" body "\n}\n"
#define CALL(name, body) "module \"" name "\" {\nsource = \"./m\"\n" body "\n}\n"
#define CHILD "\n--- m/main.tf\n"

Test(source, unknowns)
{
    static const struct example examples[] = {
        {UNSET THING("a", "count = var.v\nk = 1\ni = count.index") OUT("try(t_x.a[0].k, 2)"),
         "[" ADDRESSES ", " VALUES ", " OUTPUT "]",
         "[[\"t_x.a[*]\"],{\"i\":" UNKNOWN ",\"k\":1}," UNKNOWN "]", NULL},
        {UNSET CALL("c", "for_each = var.v") OUT("module.c[\"k\"].o") CHILD THING("a", "") OUT("1"),
         "[" ADDRESSES ", " OUTPUT "]", "[[\"module.c[*].t_x.a\"]," UNKNOWN "]", NULL},
        {UNSET CALL("c", "count = var.v") OUT("module.c") CHILD OUT("1"), OUTPUT, UNKNOWN, NULL},
        {UNSET THING("a", "for_each = toset([\"k\", var.v])"), ADDRESSES, "[\"t_x.a[*]\"]", NULL},
        {UNSET THING("a", "lifecycle { enabled = var.v }")
             THING("b", "lifecycle { enabled = false }") OUT("[t_x.a.k, t_x.b]"),
         "[" ADDRESSES ", " OUTPUT "]", "[[\"t_x.a\"],[" UNKNOWN ",null]]", NULL},
        {UNSET THING("a",
                     "b { k = 1 }\ndynamic \"b\" {\nfor_each = var.v\ncontent { k = [][0] }\n}"),
         "[" VALUES ".b, contains([for b in " VALUES ".b : b.k], 1)]", "[" UNKNOWN ",true]", NULL},
        {THING("a", "k = null\nm = { x = 1 }\nb { k = 2 }")
             OUT("[t_x.a.id, t_x.a.k, t_x.a.m.x, t_x.a.m.y, t_x.a.b.k, t_x.a.b[0].k, t_x.a.b[1]]"),
         OUTPUT, "[" UNKNOWN "," UNKNOWN ",1," UNKNOWN ",2,2," UNKNOWN "]", NULL},
        {THING("a", "m = { x = 1 }\nb { k = 2 }\ncount = 1\ndepends_on = []\nprovider = t.west"),
         "[for v in [" VALUES "] : [keys(v), v.unset, v.m.y, v.b.k, v.b[0].k]]",
         "[[[\"b\",\"m\"],null,null,2,2]]", NULL},
        /* Taken from its list, a lone block is an object, as in a plan. */
        {THING("a", "b {\nk = 2\nl = 3\n}"),
         "[for b in [" VALUES ".b] : [for item in concat([b[0]], b, b[*], [for x in b : x]) :"
         " [length(item), {for k, v in item : k => v}]]]",
         "[[[2,{\"k\":2,\"l\":3}],[2,{\"k\":2,\"l\":3}],[2,{\"k\":2,\"l\":3}],"
         "[2,{\"k\":2,\"l\":3}]]]",
         NULL},
        {THING("a", "ids = [\"y\", \"x\"]") THING("b", "for_each = t_x.a.ids"),
         "resources()[*].index", "[null,\"x\",\"y\"]", NULL},
        {UNSET THING("a", "count = var.v\nk = [][0]"), VALUES ".k", UNKNOWN, NULL},
        {"check \"c\" {\ndata \"t_x\" \"d\" { k = 1 }\n}\nephemeral \"t_x\" \"e\" { k = 1 }\n" OUT(
             "ephemeral.t_x.e.k"),
         "[data()[*].address, resources(), " OUTPUT "]", "[[\"data.t_x.d\"],[]," UNKNOWN "]", NULL},
    };

    assert_answers(examples, COUNT_OF(examples));
}

#define LABELLED(labels)                                                             \
    "b \"x\" { k = t_x.z.id }\ndynamic \"b\" {\nfor_each = [1, 2]\nlabels = " labels \
    "\ncontent { k = b.value }\n}"

Test(source, labelled_blocks_make_a_map)
{
    static const struct example examples[] = {
        {THING("a", LABELLED("[\"n${b.key}\"]")) THING("z", "") OUT("t_x.a.b.n1.k"),
         "[" VALUES ".b, " OUTPUT ", refers(" VALUES ".b.x.k, resources()[1])]",
         "[{\"n0\":{\"k\":1},\"n1\":{\"k\":2},\"x\":{\"k\":" UNKNOWN "}},2,true]", NULL},
        {UNSET THING("a", LABELLED("[var.v]")) THING("z", ""), VALUES ".b", UNKNOWN, NULL},
        {THING("a", LABELLED("[\"same\"]")) THING("z", ""), VALUES ".b", UNKNOWN, NULL},
        {THING("a", LABELLED("[sensitive(\"CANARY-${b.key}\")]")) THING("z", ""), VALUES ".b",
         HIDDEN, NULL},
    };

    assert_answers(examples, COUNT_OF(examples));
}

#define FROM(source, body) "module \"c\" {\nsource = " source "\n" body "\n}\n"

Test(source, a_modules_source_may_read_locals_and_variables)
{
    static const struct example examples[] = {
        {UNSET "locals { p = \"./${var.v}\" }\n" FROM(
             "local.p", "v = upper(var.v)") "\n--- terraform.tfvars\nv = \"m\"" CHILD UNSET
             FROM("\"./${var.v}\"", "") "\n--- m/M/main.tf\n" THING("a", ""),
         ADDRESSES, "[\"module.c.module.c.t_x.a\"]", NULL},
        {UNSET FROM("var.v", ""), ADDRESSES, "[]",
         "its source depends on a value that is not known"},
        {"variable \"v\" {\ndefault = \"./CANARY\"\nsensitive = true\n}\n" FROM(
             "var.v", "") "\n--- CANARY/main.tf\n" OUT("[][0]"),
         ADDRESSES, "[]", "module.c is not read"},
    };

    assert_answers(examples, COUNT_OF(examples));
    assert_refused(module_of("locals { p = local.p }\n" FROM("local.p", "")), "cycle");
}

Test(source, an_argument_that_sets_no_variable_is_told)
{
    static const struct example example = {CALL("c", "w = 1\ncount = 1") CHILD THING("a", ""), "1",
                                           "1",
                                           "main.tf:3:1: warning: module.c has no variable \"w\""};

    assert_answers(&example, 1);
}

Test(source, a_local_module_must_have_its_folder)
{
    assert_refused(module_of(CALL("c", "")), "main.tf:2:10: error: the folder of module.c is not");
}

Test(source, rare_spellings)
{
    static const struct example examples[] = {
        {THING("a", "_ {\nk = 1\nb { k = 2 }\n}"), VALUES, "{\"b\":{\"k\":2},\"k\":1}", NULL},
        {THING("a", "_ { count = 0 }"), ADDRESSES, "[\"t_x.a\"]", NULL},
        {CALL("c", "_ { v = 5 }") CHILD UNSET THING("a", "k = var.v"), VALUES ".k", "5", NULL},
        {"\n--- a.tf.json\n{\"resource\":{\"t_x\":{\"a\":{\"_\":{\"k\":1}}}}}", VALUES, "{\"k\":1}",
         NULL},
        {"\n--- a.tf.json\n{\"resource\":{\"t_x\":{\"a\":{\"k\":{\"dynamic\":{\"content\":1}}}}}}",
         VALUES ".k.dynamic.content", "1", NULL},
        {FROM("\".\\\\m\"", "") CHILD THING("a", "k = path.module"), VALUES ".k", "\"m\"", NULL},
    };

    assert_answers(examples, COUNT_OF(examples));
}

Test(source, abspath_starts_from_the_root_module)
{
    static const struct example example = {
        OUT("[abspath(\"m/../a\") == \"${path.cwd}/a\", file(abspath(\"m/t\"))]") "\n--- m/t\nx",
        OUTPUT, "[true,\"x\"]", NULL};

    assert_answers(&example, 1);
}

Test(source, depends_on_may_quote_its_references)
{
    assert_refused(module_of(THING("a", "depends_on = [\"t_x.b\"]") THING("b", "k = t_x.a.id")),
                   "cycle");
}

/* Terraform 1.15.5 and OpenTofu 1.11.5 both plan this. */
Test(source, depending_on_itself_is_no_cycle)
{
    static const struct example example = {THING("a", "depends_on = [t_x.a]"), ADDRESSES,
                                           "[\"t_x.a\"]", NULL};

    assert_answers(&example, 1);
}

Test(source, failures_are_unknown_and_told)
{
    static const struct example examples[] = {
        {OUT("[][0]"), OUTPUT, UNKNOWN, "main.tf:1:22: warning: taken as unknown"},
        {OUT("true ? 1 : [][0]"), OUTPUT, "1", NULL},
        {OUT("try(var.nope, 1)"), OUTPUT, UNKNOWN, "var.nope is not declared"},
        {OUT("count.index"), OUTPUT, UNKNOWN, "count.index is not declared"},
        {THING("a", "count = -1"), ADDRESSES, "[\"t_x.a[*]\"]", "count must be a whole number"},
        {THING("a", "for_each = [\"k\"]"), ADDRESSES, "[\"t_x.a[*]\"]", "needs a map, or a set"},
        {THING("a", "for_each = toset([1])"), ADDRESSES, "[\"t_x.a[*]\"]", "only strings"},
        {THING("a", "for_each = sensitive({ CANARY = 1 })"), ADDRESSES, "[\"t_x.a[*]\"]",
         "cannot be sensitive"},
        {THING("a", "lifecycle { enabled = null }"), ADDRESSES, "[\"t_x.a\"]", "true or false"},
        {THING("a", "dynamic \"b\" {\nfor_each = null\ncontent {}\n}"), VALUES ".b", UNKNOWN,
         "needs a collection"},
        {CALL("c", "") OUT("module.c.o") CHILD UNSET OUT("var.v"), OUTPUT, UNKNOWN, "does not set"},
        {CALL("c", "") OUT("module.c.x") CHILD OUT("1"), OUTPUT, UNKNOWN, "has no output \"x\""},
        {"variable \"v\" { type = number }\n--- terraform.tfvars\nv = \"CANARY\"", "var.v", UNKNOWN,
         "does not suit var.v"},
        {FROM("\"a/b/c\"", "") OUT("module.c.o"), OUTPUT, UNKNOWN, "module.c is not read"},
        {"resorce \"t_x\" \"a\" {}", ADDRESSES, "[]", "\"resorce\" is no known type"},
    };

    assert_answers(examples, COUNT_OF(examples));
}

#define REMOTE(source, version)                                                                    \
    "module \"r\" {\nsource = \"" source "\"\nversion = \"" version "\"\n}\n"                      \
    "\n--- .terraform/modules/r/main.tf\n" CALL(                                                   \
        "c",                                                                                       \
        "") "\n--- .terraform/modules/r/m/main.tf\n" THING("a",                                    \
                                                           "k = path.module") "\n--- "             \
                                                                              ".terraform/"        \
                                                                              "modules/"           \
                                                                              "modules.json\n"     \
                                                                              "{\"Modules\": "     \
                                                                              "[{\"Key\": \"r\", " \
                                                                              "\"Source\": "       \
                                                                              "\"registry."        \
                                                                              "terraform.io/some/" \
                                                                              "thing/aws\","       \
                                                                              " \"Version\": "     \
                                                                              "\"1.2.3\", "        \
                                                                              "\"Dir\": "          \
                                                                              "\".terraform/"      \
                                                                              "modules/r\"}]}"

Test(source, files_and_modules)
{
    static const struct example examples[] = {
        {REMOTE("some/thing/aws", "= 1.2.3"), "[" ADDRESSES ", " VALUES ".k]",
         "[[\"module.r.module.c.t_x.a\"],\".terraform/modules/r/m\"]", NULL},
        {REMOTE("some/thing/aws", "~> 1.0"), "length(resources())", "1", NULL},
        {REMOTE("some/thing/aws", "2.0.0"), ADDRESSES, "[]", "not installed"},
        {REMOTE("some/other/aws", "1.2.3"), ADDRESSES, "[]", "not installed"},
        {"{\n--- main.tofu\n" THING("a", "") "\n--- .hidden.tf\n{\n--- main.tf~\n{\n--- #a.tf#\n{"
                                             "\n--- folder.tf/a.txt\n",
         "resources()[*].provider", "[\"registry.opentofu.org/hashicorp/t\"]",
         "Terraform would ignore main.tofu"},
        {"terraform {\nrequired_providers {\nu = { source = \"Some/Old\" }\nt = "
         "\"1.0\"\n}\n}\n" THING("a", "provider = u.west")
             THING("b", "") "\n--- override.tf\n"
                            "terraform {\nrequired_providers {\nu = { source = \"Some/New\" "
                            "}\n}\nbackend \"s3\" {}\n}\nprovider \"t\" {}",
         "resources()[*].provider",
         "[\"registry.terraform.io/some/new\",\"registry.terraform.io/hashicorp/t\"]", NULL},
        {"\xEF\xBB\xBF" UNSET OUT("var.v") "\n--- a.auto.tfvars\n\xEF\xBB\xBFv = 1\r\n", OUTPUT,
         "1", NULL},
        {OUT("terraform.workspace") "\n--- .terraform/environment\nlab\n", OUTPUT, "\"lab\"", NULL},
        {"\n--- a.tf.json\n{\"resource\": {\"t_x\": {\"a\": {\"o\": {\"k\": 1, \"l\": 2}, \"l\": "
         "[{\"k\": 3}],"
         " \"r\": {\"k\": 4}, \"r\": {\"k\": 5}}}}}",
         "[for v in [" VALUES "] : [v.o.k, v.o[0].k, [for b in v.o : b.k], [for k, x in v.o : k],"
         " v.l.k, v.l[0].k, v.r[*].k]]",
         "[[1,1,[1],[\"k\",\"l\"],3,3,[4,5]]]", NULL},
    };

    assert_answers(examples, COUNT_OF(examples));
}

Test(source, secrets)
{
    static const struct example examples[] = {
        {THING("a", "password = \"CANARY\"\nurl = \"u:CANARY@h\"\nhttp_tokens = \"required\"\n"
                    "secret_name = \"db\"\nuse_password = true"),
         VALUES,
         "{\"http_tokens\":\"required\",\"password\":" HIDDEN
         ",\"secret_name\":\"db\",\"url\":" HIDDEN ",\"use_password\":true}",
         NULL},
        {THING("a", "run = \"export DB_PASSWORD=CANARY\"\nurl = \"db://u:CANARY3@h\"\nx_wo = "
                    "\"CANARY1\"\nplaintext = \"CANARY2\""),
         "values(" VALUES ")", "[" HIDDEN "," HIDDEN "," HIDDEN "," HIDDEN "]", NULL},
        {THING("a", "k = [\"secretsmanager:Get*\", \"arn:aws:secretsmanager:r:1:secret:db\"]"),
         VALUES ".k", "[\"secretsmanager:Get*\",\"arn:aws:secretsmanager:r:1:secret:db\"]", NULL},
        {THING("a", "env = [{ name = \"DB_PASSWORD\", value = \"CANARY\" }]"), VALUES ".env",
         "[{\"name\":\"DB_PASSWORD\",\"value\":" HIDDEN "}]", NULL},
        {"resource \"t_secret\" \"a\" { data = { k = \"CANARY\" } }", VALUES ".data.k", HIDDEN,
         NULL},
        {"resource \"google_compute_router_peer\" \"a\" {\nmd5_authentication_key { key = "
         "\"CANARY\" }\n}",
         VALUES ".md5_authentication_key.key", HIDDEN, NULL},
        {"resource \"google_apigee_keystores_aliases_key_cert_file\" \"a\" {\nkey = "
         "\"CANARY\"\nkeystore = \"open\"\n}",
         "values(" VALUES ")", "[" HIDDEN ",\"open\"]", NULL},
        {THING("a", "type = \"SecureString\"\nvalue = \"CANARY\""), VALUES ".value", HIDDEN, NULL},
        {THING("a", "type = \"String\"\nvalue = \"open\""), VALUES ".value", "\"open\"", NULL},
        {THING("a", "partition_key = \"open\"\nprimary_key = \"CANARY\""), "values(" VALUES ")",
         "[\"open\"," HIDDEN "]", NULL},
        {THING("a", "role = \"admin\"\nuser {\nusername = \"admin\"\npassword = \"CANARY\"\n}"),
         "[" VALUES ".role, " VALUES ".user.username]", "[\"admin\"," HIDDEN "]", NULL},
        {THING("db_password", "value = \"CANARY\""), VALUES ".value", HIDDEN, NULL},
        {"variable \"v\" {\nsensitive = true\ndefault = \"CANARY\"\n}\n" THING("a", "k = t_x.b.id")
             THING("b", ""),
         "origins(" VALUES ".k[lower(var.v)])[*].text", "[\"t_x.b.id\"]", NULL},
        {"variable \"v\" { sensitive = true }\n--- prod.tfvars\nv = \"CANARY\"\nw = 1\n",
         "[for f in [workspace.file[\"prod.tfvars\"]] : [f.text, "
         "values(f.hcl.arguments)[*].value]]",
         "[[" HIDDEN ",[" HIDDEN ",1]]]", NULL},
        {"locals { word = \"CANARY\" }\n" THING("a", "k = local.word")
             THING("b", "api_token = local.word"),
         VALUES ".k", HIDDEN, NULL},
        {THING("a", "k = base64encode(jsonencode({ adminPassword = \"CANARY\" }))"), VALUES ".k",
         HIDDEN, NULL},
        {UNSET OUT("upper(var.v.DB_PASSWORD)") "\n--- terraform.tfvars\n"
                                               "v = { DB_PASSWORD = \"CANARY\", user = \"u\" }",
         "[" OUTPUT ", var.v.user]", "[" HIDDEN ",\"u\"]", NULL},
        {CALL("c", "v = \"CANARY\"") THING("a", "k = { \"x-CANARY\" = 1 }") CHILD
         "variable \"v\" { sensitive = true }",
         VALUES ".k", HIDDEN, NULL},
        {"variable \"v\" {\nsensitive = true\ndefault = \"CANARY\"\n}\n"
         "variable \"token\" { default = \"CANARY2\" }\n" OUT("tonumber(var.token)"),
         "[issensitive(var.v), issensitive(var.token), var, " OUTPUT "]",
         "[true,false,{\"token\":" HIDDEN ",\"v\":" HIDDEN "}," UNKNOWN "]", "taken as unknown"},
    };

    assert_answers(examples, COUNT_OF(examples));
}

Test(source, faults_have_a_place)
{
    static const char *const examples[][2] = {
        {"locals {\na = local.b\nb = local.a\n}", "cycle: local.a -> local.b -> local.a"},
        {THING("a", "count = 0\nk = false ? t_x.b.k : 1") THING("b", "depends_on = [t_x.a]"),
         "cycle"},
        {THING("a", "k = self.id"), "main.tf:2:5: error: there is a cycle"},
        {"provider \"t\" { k = t_x.a.id }\n" THING("a", ""), "cycle"},
        {CALL("c", "v = module.c.o") CHILD UNSET OUT("var.v"), "module.c.var.v"},
        {CALL("c", "count = module.c.o") CHILD OUT("1"), "cycle"},
        {UNSET "\n--- other.tf\n\n" UNSET, "other.tf:2:1: error: var.v is declared twice"},
        {CALL("c", "") CHILD "locals { password = \"CANARY\" ", "m/main.tf:1:"},
        {"# note\rk = 1\r", "its lines end in CR alone"},
        {"k = 1", "main.tf:1:1: error: an argument cannot stand outside a block"},
        {"resource \"t_x\" {}", "needs 2 labels"},
        {"variable \"a b\" {}", "a name starts with"},
        {"locals {\nb {}\n}", "only assignments"},
        {"module \"c\" {}", "needs a source"},
        {"output \"o\" {}", "needs a value"},
        {"variable \"v\" { type = lizt }", "main.tf:1:23"},
        {"variable \"v\" {\ntype = bool\ndefault = \"CANARY\"\n}", "the default does not suit"},
        {THING("a", "count = 1\nfor_each = {}"), "only one of count"},
        {THING("a", "dynamic \"b\" {}"), "a dynamic block needs"},
        {"\n--- override.tf\n" UNSET, "there is no variable \"v\" to override"},
        {"\n--- override.tf\nlocals { a = 1 }", "there is no local \"a\" to override"},
        {"\n--- terraform.tfvars\n" UNSET, "terraform.tfvars:1:1"},
        {"\n--- a.tf.json\n{\"locals\": CANARY}", "a.tf.json:1:12: error: not valid JSON"},
        {"\n--- a.tf.json\n{\"locals\": {\"a\": \"${CANARY\"}}", "a.tf.json:1:18"},
        {"\n--- a.tf.json\n{\"locals\": {\"a\": \"x ${local.a}\"}}", "a.tf.json:1:23"},
        {"\n--- a.tf.json\n{\"locals\": {\"a\": 1, \"a\": 2}}", "set twice"},
        {"\n--- a.tf.json\n{\"resource\": 1}", "must be an object"},
        {"\n--- a.tf.json\n[1]", "must hold a JSON object"},
        {"\n--- .terraform.lock.hcl\n{", ".terraform.lock.hcl:1:1"},
        {"module \"r\" { source = \"a/b/c\" }\n--- .terraform/modules/modules.json\n[",
         "modules.json"},
    };

    for (size_t i = 0; i < COUNT_OF(examples); i++)
        assert_lacks(assert_refused(module_of(examples[i][0]), examples[i][1]).err, "CANARY");
}

Test(source, no_file_is_passed_over)
{
    const char *folder = module_of("");

    cr_assert(symlink("nowhere", format("%s/gone.tf", folder)) == 0);
    assert_refused(folder, "gone.tf: error: cannot read");
    folder = module_of("");
    cr_assert(mkfifo(format("%s/pipe.tf", folder), 0600) == 0);
    assert_refused(folder, "not a plain file");
    scratch_write("empty/readme.txt", "");
    assert_refused(scratch_path("empty"), "holds no .tf");
    assert_refused(scratch_path("absent/main.tf"), "no such folder");
    folder = module_of("\n--- prod.tfvars\n");
    assert_contains(TFVERDICT("eval", "var", format("%s/prod.tfvars", folder)).err,
                    "only --var-file would load it");
    const char *plan = scratch_write_bytes("plan.tf", read_whole("corpus/plans/normal/tfplan"));
    assert_text(TFVERDICT("eval", "input.kind", plan).out, "\"saved-plan\"\n");
}

Test(source, limits)
{
    struct buffer doubling = {.arena = test_arena()};
    struct buffer fan = {.arena = test_arena()};

    buffer_format(&doubling, OUT("local.l60") "locals {\nl0 = [1]\n");
    for (int i = 1; i <= 60; i++) {
        buffer_format(&doubling, "l%d = [local.l%d, local.l%d]\n", i, i - 1, i - 1);
        buffer_format(&fan,
                      "module \"a\" { source = \"%s/m%d\" }\nmodule \"b\" { source = \"%s/m%d\" }"
                      "\n--- m%d/main.tf\n",
                      i > 1 ? ".." : ".", i, i > 1 ? ".." : ".", i, i);
    }
    buffer_add_char(&doubling, '}');
    assert_refused(module_of(buffer_text(&doubling).ptr), "past the limit of 256 MiB");
    assert_refused(module_of(buffer_text(&fan).ptr), "limit of 2000000 declarations");
    assert_refused(module_of(THING("a", "count = 2e9")), "limit of 2000000 instances");
    assert_refused(module_of(THING("a", "count = 1e99")), "limit of 2000000 instances");
    assert_refused(module_of("module \"a\" { source = \"./\" }"), "limit of 64 levels");
}

Test(source, long_chains_need_no_stack)
{
    static const char *const links[][2] = {
        {"locals { l%d = ", "local.l%d"},
        {"resource \"t_x\" \"r%d\" { k = ", "t_x.r%d.k"},
        {"module \"c%d\" {\nsource = \"./m\"\nv = ", "module.c%d.o"},
    };
    enum { LENGTH = 9000 };
    struct buffer text = {.arena = test_arena()};
    const char *previous = "0";

    for (int i = 0; i < LENGTH; i++) {
        int kind = i * 3 / LENGTH;
        struct str head = str_of(links[kind][0]);
        struct str name = str_of(links[kind][1]);
        struct str before = str_take(&head, '%');

        buffer_format(&text, "%.*s%d%s%s + 1%s}\n", STR_ARG(before), i, head.ptr + 1, previous,
                      kind == 2 ? "\n" : " ");
        before = str_take(&name, '%');
        previous = format("%.*s%d%s", STR_ARG(before), i, name.ptr + 1);
    }
    buffer_format(&text, OUT("%s") CHILD UNSET OUT("var.v"), previous);
    assert_answers(&(struct example){buffer_text(&text).ptr, OUTPUT, "9000", NULL}, 1);
}

Test(source, file_functions_stay_inside)
{
    const char *reader =
        OUT("[file(\"in.txt\"), file(\"../out.txt\"), file(\"link.txt\"),"
            " fileexists(\"../none\"), fileexists(\"none/none\")]") "\n--- in.txt\ni";
    const char *folder = module_of(reader);

    scratch_write("out.txt", "o");
    cr_assert(symlink("../out.txt", format("%s/link.txt", folder)) == 0);
    assert_text(TFVERDICT("eval", OUTPUT, folder).out,
                "[\"i\"," UNKNOWN "," UNKNOWN "," UNKNOWN ",false]\n");
    scratch_write(".git/HEAD", "");
    assert_text(TFVERDICT("eval", OUTPUT, folder).out, "[\"i\",\"o\",\"o\",false,false]\n");
}

static const char *digest_with(const char *folder, const char *input, const char *assignment)
{
    const char *policy = scratch_write("p.rules", "pack p\nrule r \"R\" {\nrequire true\n}\n");
    struct ending ending = invoke((struct invocation){
        .arguments = WORDS("check", "--format=json", "-p", policy, "--var", assignment, input),
        .folder = folder});

    assert_status(ending, 0);
    return json_string_value(json_object_get(
        json_array_get(json_object_get(parse_json(ending.out), "inputs"), 0), "sha256"));
}

Test(source, digest_covers_all_that_is_read)
{
    const char *folder = module_of(UNSET "variable \"s\" { sensitive = true }\n" CALL(
        "c", "v = file(\"read.txt\")") CHILD UNSET "\n--- read.txt\none");
    const char *first = digest_with(folder, ".", "v=1");

    assert_text(digest_with("/", folder, "v=1"), first);
    assert_text(digest_with(folder, "main.tf", "v=1"), first);
    cr_assert(strcmp(digest_with(folder, ".", "v=2"), first) != 0);
    cr_assert(strcmp(digest_with(folder, ".", "s=1"), digest_with(folder, ".", "s=2")) != 0);
    scratch_write("módulo 0/unread.txt", "");
    assert_text(digest_with(folder, ".", "v=1"), first);
    scratch_write("módulo 0/read.txt", "two");
    cr_assert(strcmp(digest_with(folder, ".", "v=1"), first) != 0);
}

Test(source, digest_covers_the_files_that_are_only_found)
{
    const char *folder = module_of(UNSET OUT("[fileset(\".\", \"*.txt\"), fileexists(\"flag\")]"));
    const char *first = digest_with(folder, ".", "v=1");

    scratch_write("módulo 0/a.txt", "");
    const char *second = digest_with(folder, ".", "v=1");
    cr_assert(strcmp(second, first) != 0);
    assert_text(digest_with("/", folder, "v=1"), second);
    scratch_write("módulo 0/flag", "");
    cr_assert(strcmp(digest_with(folder, ".", "v=1"), second) != 0);
}

Test(source, keys_of_a_sensitive_output_stay_visible_in_addresses)
{
    static const struct example examples[] = {
        {THING("a", "for_each = toset([\"east01\"])") "output \"o\" {\nsensitive = true\n"
                                                      "value = { east01 = \"CANARY\" }\n}\n",
         "[" ADDRESSES ", " OUTPUT "]", "[[\"t_x.a[\\\"east01\\\"]\"]," HIDDEN "]", NULL},
        {THING("a", "k = \"CANARY-1\"") "output \"o\" {\nsensitive = true\n"
                                        "value = sensitive({ CANARY-1 = 1 })\n}\n",
         VALUES ".k", HIDDEN, NULL},
    };

    assert_answers(examples, COUNT_OF(examples));
}

Test(source, equality_that_a_providers_types_decide_is_unknown)
{
    static const struct example examples[] = {
        {THING("a", "port = \"80\"\nids = [\"b\", \"a\"]")
             OUT("[t_x.a.port == 80, t_x.a.ids == toset([\"a\", \"b\"]), t_x.a.port == 81, "
                 "t_x.a.port == \"80\", t_x.a.ids == [], t_x.a.ids == null]"),
         OUTPUT, "[" UNKNOWN "," UNKNOWN ",false,true,false,false]", NULL},
    };

    assert_answers(examples, COUNT_OF(examples));
}

Test(source, bad_flags)
{
    static const char *const examples[][2] = {
        {"--var=regoin=CANARY", "did you mean \"region\"?"},
        {"--var=region=[CANARY", "<value of var.region>:1:"},
        {"--var=region=\xFF", "not UTF-8"},
        {"--var-file=absent.tfvars", "absent.tfvars: error: cannot read"},
    };
    const char *folder = module_of("variable \"region\" { type = list(string) }");

    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        struct ending ending = TFVERDICT("eval", "var", examples[i][0], folder);

        assert_status(ending, 2);
        assert_contains(ending.err, examples[i][1]);
        assert_lacks(ending.err, "CANARY");
    }
}

/* Evaluated for each instance, these arguments would be past the limits on steps and memory. */
Test(source, what_no_instance_changes_is_evaluated_once)
{
    static const char module[] =
        "locals {\n  sizes = { for i in flatten([for a in range(30) : range(a * 1000, a * 1000 + "
        "1000)]) : \"k${i}\" => i }\n}\n"
        "resource \"t\" \"a\" {\n  count = 30000\n  n = count.index\n}\n"
        "resource \"u\" \"b\" {\n  count = 30000\n"
        "  n = element(t.a[*].n, count.index)\n"
        "  last = try(max(values(local.sizes)...), 0) - count.index\n"
        "  other = try(keys(local.sizes).missing, count.index)\n"
        "  listed = contains(keys(local.sizes), \"k${count.index + 1}\")\n}\n";
    static const struct example examples[] = {
        {module,
         "alltrue([for r in resources(\"u\") : [r.values.n, r.values.last, r.values.other, "
         "r.values.listed] == "
         "[r.index, 29999 - r.index, r.index, r.index < 29999]])",
         "true"},
        {"module \"m\" {\n  source = \"./m\"\n  count = 2\n  x = upper(\"a${count.index}\")\n}\n"
         "--- m/main.tf\nvariable \"x\" {}\nresource \"t\" \"a\" {\n  count = 2\n"
         "  v = [for s in [\"b\", \"c\"] : \"${lower(var.x)}${upper(s)}${abs(count.index)}\"]\n}\n",
         "flatten(resources()[*].values.v)",
         "[\"a0B0\",\"a0C0\",\"a0B1\",\"a0C1\",\"a1B0\",\"a1C0\",\"a1B1\",\"a1C1\"]"},
    };

    assert_answers(examples, COUNT_OF(examples));
}
