/* Ten times the input costs a built-in rule at most twelve times the steps.
 *
 * The inputs are copies of those in the rule's own tests, so a new rule is covered by its tests. */
#include "checker/judge.h"
#include "checker/policy/loader.h"
#include "checker/testing/fixture.h"
#include "tests/growth/estate.h"
#include "tests/support/harness.h"
#include "tests/support/packs.h"
#include "tests/support/random.h"

enum { FEW_COPIES = 2, GROWTH = 10, MOST_GROWTH = 12, LARGEST_MODEL = 40 };

/* These have to compare two kinds of instance pair by pair, of which one is rare in a real root. */
static const char over_pairs[] =
    /* A region has one default of each kind, and a few trails. */
    " aws.imds_tokens aws.instance_disks_encrypted aws.s3_reads_logged aws.s3_writes_logged"
    /* A root has one LAN, one Route Server, one agreement for an image, and few VIPs. */
    " xc.kvm_configured_scope xc.kvm_lan_vip xc.kvm_teardown_scope xc.azure_bgp_rejected"
    " xc.route_server_peering xc.marketplace_agreement xc.vip_outside_vnet"
    /* Without source, only a search of all resources shows what a lookup waits for. */
    " xc.registration_lookup ";

/* These compare an instance with all others when the input cannot tell its name or its id. */
static const char over_unknowns[] =
    " aws.open_admin_ports azure.admin_ports azure.hidden_ports layers.prerequisites"
    " xc.cloud_init_stable zededa.addresses zededa.vf_exclusive ";

static bool compares_pairs(struct str id, enum estate_shape shape)
{
    const char *word = format(" %.*s ", STR_ARG(id));

    return strstr(over_pairs, word) ||
           ((shape == ESTATE_SOURCE || shape == ESTATE_FIRST) && strstr(over_unknowns, word));
}

struct model {
    struct input *input;
    struct str source;
};

/* For each rule. NULL when the model cannot take the shape. */
static uint64_t *steps_of(const struct rule_list *rules, struct model model,
                          enum estate_shape shape, size_t copies)
{
    struct arena *arena = arena_sibling(test_arena());
    struct input *input = estate_open(arena, model.input, model.source, shape, copies);
    uint64_t *steps = input ? NEW_ARRAY(test_arena(), uint64_t, rules->count) : NULL;

    for (size_t i = 0; input && i < rules->count; i++) {
        struct rule_run rule_run = {run_new(input), arena, NEW(arena, struct input_result)};
        uint64_t before = input->session->steps;

        judge_rules(&rule_run, &(struct rule_list){&rules->items[i], 1, 1});
        steps[i] = input->session->steps - before;
    }
    arena_free(arena);
    return steps;
}

static struct model model_of(struct arena *arena, const struct pack_declaration *test)
{
    struct made_files *files = NEW(arena, struct made_files);
    struct diags *diags = NEW(arena, struct diags);

    files->arena = diags->arena = arena;
    struct model model = {fixture_open(files, test, diags)};
    cr_assert(model.input, "%s", rendered(diags));
    if (model.input->kind == INPUT_SOURCE && files->list.count == 1)
        model.source = files->list.items[0].text;
    return model;
}

struct excess {
    double growth;
    enum estate_shape shape;
    struct str test;
};

struct measurements {
    size_t grown;          /* the runs that took more steps on the larger input */
    struct table too_fast; /* by a rule's id, a `struct excess` */
};

static void measure(struct measurements *all, const struct rule_list *rules, struct model model,
                    enum estate_shape shape, struct str title)
{
    const uint64_t *few = steps_of(rules, model, shape, scaled(FEW_COPIES));
    const uint64_t *many = few ? steps_of(rules, model, shape, scaled(FEW_COPIES) * GROWTH) : NULL;

    for (size_t i = 0; many && i < rules->count; i++) {
        struct str id = rules->items[i]->info.id;

        all->grown += many[i] > few[i];
        if (many[i] > few[i] * MOST_GROWTH && !compares_pairs(id, shape))
            *(struct excess *)table_ensure(&all->too_fast, id, sizeof(struct excess)) =
                (struct excess){(double)many[i] / (double)few[i], shape, title};
    }
}

static void measure_pack(struct measurements *all, const struct pack_list *packs, struct pack *pack)
{
    for (size_t i = 0; i < pack->tests.count; i++) {
        const struct pack_declaration *test = pack->tests.items[i];
        struct arena *arena = arena_sibling(test_arena());
        struct model model = model_of(arena, test);
        struct rule_list rules = {0};

        test_set_params(packs, pack, test);
        for (size_t j = 0; j < pack->rules.count; j++)
            if (test_expects_of(test, pack->rules.items[j]))
                LIST_PUSH(arena, &rules, pack->rules.items[j]);
        if (input_view(model.input, VIEW_RESOURCES)->count <= LARGEST_MODEL)
            for (enum estate_shape shape = 0; shape < ESTATE_SHAPES; shape++)
                measure(all, &rules, model, shape, test->title.text);
        arena_free(arena);
    }
}

/* The packs are shared between two tests, which run side by side. */
static void assert_linear(bool of_aws)
{
    struct pack_list packs = packs_with_tests();
    struct measurements all = {.too_fast = {.arena = test_arena()}};

    for (size_t i = 0; i < packs.count; i++) {
        struct pack *pack = packs.items[i];

        if (str_starts_with(pack->name, STR("aws")) != of_aws)
            continue;
        measure_pack(&all, &packs, pack);
        for (size_t j = 0; j < pack->rules.count; j++) {
            struct str id = pack->rules.items[j]->info.id;
            const struct excess *excess = table_get(&all.too_fast, id);

            if (excess)
                cr_expect_fail("%.*s takes %.0f times the steps on a %s estate of \"%.*s\"",
                               STR_ARG(id), excess->growth, estate_shape_name(excess->shape),
                               STR_ARG(excess->test));
        }
    }
    cr_assert(all.grown > 500, "only %zu runs grew with their input", all.grown);
}

Test(growth, every_aws_rule_is_linear)
{
    assert_linear(true);
}

Test(growth, every_other_rule_is_linear)
{
    assert_linear(false);
}

Test(growth, a_rule_over_all_pairs_is_found)
{
    struct setting_list paths = {0};
    struct measurements all = {.too_fast = {.arena = test_arena()}};

    LIST_PUSH(test_arena(), &paths,
              (struct setting){str_of(scratch_write(
                  "pairs.rules", "pack pairs\nrule all {\n  for a in resources(\"x_y\")\n"
                                 "  for b in resources(\"x_y\")\n  require a.name == b.name\n}\n"
                                 "test \"one\" {\n  change \"x_y.a\" = { action = \"create\" }\n"
                                 "  expect pass all\n}\n"))});
    struct pack_list packs = packs_read(test_arena(), &paths, test_diags());
    loader_new(test_arena(), &packs, test_diags());
    measure_pack(&all, &packs, packs.items[0]);
    cr_assert(table_get(&all.too_fast, STR("pairs.all")));
}
