#include "tests/inputs/json_support.h"

#define RAW(resources) "{'version':4,'lineage':'l','resources':[" resources "]}"
#define RAW_INSTANCE(members) \
    RAW("{'mode':'managed','type':'t','name':'n','instances':[{" members "}]}")

static const struct value *resource(struct input *input, enum view view, size_t index)
{
    cr_assert(index < input_view(input, view)->count);
    return instance_as_resource(input_view(input, view)->items[index]);
}

Test(state, raw_state_reads_as_terraform_shows_it)
{
    static const char *const folders[] = {"state-wrapper", "not-a-plan", "not-a-plan-tofu"};
    /* Only the file records `provider_config`. */
    static const char *const fields[] = {"address", "deposed",  "index", "mode",  "module",
                                         "name",    "provider", "type",  "values"};

    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        struct input *raw = open_corpus_plan(format("%s/terraform.tfstate", folders[i]));
        struct input *shown = open_corpus_plan(format("%s/state-show.json", folders[i]));

        cr_assert(raw->kind == INPUT_STATE && shown->kind == INPUT_STATE);
        cr_assert_not(raw->offers & OFFERS_PLAN);
        assert_text(addresses_in(raw, VIEW_RESOURCES), addresses_in(shown, VIEW_RESOURCES));
        cr_assert(input_view(raw, VIEW_RESOURCES)->count);
        for (size_t j = 0; j < input_view(raw, VIEW_RESOURCES)->count; j++)
            for (size_t k = 0; k < COUNT_OF(fields); k++)
                assert_text(revealed_at(resource(raw, VIEW_RESOURCES, j), fields[k]),
                            revealed_at(resource(shown, VIEW_RESOURCES, j), fields[k]));
        assert_text(revealed_at(input_fact(raw, FACT_OUTPUTS), ""),
                    revealed_at(input_fact(shown, FACT_OUTPUTS), ""));
    }
}

Test(state, raw_state_is_the_prior_state_of_the_plan_beside_it)
{
    static const char *const folders[] = {"deposed", "sensitive", "normal-tofu"};

    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        struct input *raw = open_corpus_plan(format("%s/terraform.tfstate", folders[i]));
        struct input *plan = open_corpus_plan(format("%s/plan.json", folders[i]));

        assert_text(addresses_in(raw, VIEW_RESOURCES), addresses_in(plan, VIEW_PRIOR));
        for (size_t j = 0; j < input_view(plan, VIEW_PRIOR)->count; j++) {
            const struct value *ours = resource(raw, VIEW_RESOURCES, j);
            const struct value *theirs = resource(plan, VIEW_PRIOR, j);

            assert_text(revealed_at(ours, ""), revealed_at(theirs, ""));
            cr_assert_eq(value_holds(ours) & MARK_SENSITIVE, value_holds(theirs) & MARK_SENSITIVE);
        }
    }
}

Test(state, only_raw_state_hides_harmless_strings)
{
    struct input *raw = open_corpus_plan("state-wrapper/terraform.tfstate");
    struct input *shown = open_corpus_plan("state-wrapper/state-show.json");

    assert_text(shown_at(resource(raw, VIEW_RESOURCES, 0), "values.id"), "{'$sensitive':true}");
    assert_text(shown_at(resource(raw, VIEW_RESOURCES, 0), "values.length"), "2");
    assert_text(shown_at(resource(shown, VIEW_RESOURCES, 0), "values.id"), "'caring-werewolf'");
}

Test(state, addresses_and_providers_are_spelled_out)
{
    struct input *input = open_json_text(RAW(
        "{'module':'module.m[0]','mode':'data','type':'t','name':'n','instances':["
        "{'index_key':'a\\'${b}','attributes':{},'provider':'provider[\\'h/a/b\\'].x[\\'k\\']'},"
        "{'index_key':3,'attributes':{},'provider':'provider[\\'h/a/b\\']'}]}"));
    struct str_list sources = {0};

    assert_text(addresses_in(input, VIEW_RESOURCES), "");
    assert_text(addresses_in(input, VIEW_DATA),
                "module.m[0].data.t.n[\"a\\\"$${b}\"] module.m[0].data.t.n[3] ");
    assert_text(shown_at(resource(input, VIEW_DATA, 1), "index"), "3");
    input->reader->providers(input, &sources);
    cr_assert(sources.count == 1 && str_is(sources.items[0], "h/a/b"));
}

Test(state, sensitive_paths_mark_what_they_lead_to)
{
    struct input *input = open_json_text(RAW_INSTANCE(
        "'attributes':{'leaf':1,'list':[1,2],'open':1,'set':[1]},'sensitive_attributes':["
        "[{'value':'list'},{'value':{'value':1,'type':'number'}}],"
        "[{'value':'set'},{'value':{'value':{},'type':['object',{}]}}],"
        "[{'value':'leaf'},{'value':'below'}]]"));

    assert_text(shown_at(resource(input, VIEW_RESOURCES, 0), "values"),
                "{'leaf':{'$sensitive':true},'list':[1,{'$sensitive':true}],'open':1,"
                "'set':{'$sensitive':true}}");
}

Test(state, a_wrapper_is_unknown_once_the_keys_were_sorted)
{
    struct input *input =
        open_json_text("{'lineage':'l','resources':[{'instances':[{'attributes':{"
                       "'a':{'type':'number','value':1},'b':{'type':2,'value':1}}}],"
                       "'mode':'managed','name':'n','type':'t'}],'version':4}");

    assert_text(shown_at(resource(input, VIEW_RESOURCES, 0), "values"),
                "{'a':{'$unknown':true},'b':{'type':2,'value':1}}");
}

Test(state, what_cannot_be_read_is_an_error)
{
    static const char *const cases[][2] = {
        {"{'version':3,'lineage':'l','modules':[]}", "only version 4"},
        {"{'version':4,'lineage':'l'}", "lacks \"resources\""},
        {RAW_INSTANCE("'attributes_flat':{'a.#':'0'}"), "attributes_flat"},
        {RAW_INSTANCE("'schema_version':0"), "lacks \"attributes\""},
        {RAW_INSTANCE("'attributes':{},'index_key':1.5"), "no valid address"},
        {RAW("{'mode':'odd','type':'t','name':'n','instances':[{'attributes':{}}]}"),
         "no valid address"},
        {"{'format_version':'1.0','values':{}}", "lacks \"root_module\""},
        {"{'format_version':'1.0','values':{'root_module':{'resources':[{}]}}}",
         "lacks \"address\""},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct diags diags = {.arena = test_arena()};
        struct input *input = try_json_text(cases[i][0], &diags);

        if (input)
            show_everything(input);
        assert_contains(rendered(&diags), cases[i][1]);
    }
}

Test(state, may_hold_nothing)
{
    assert_text(addresses_in(open_corpus_plan("not-a-plan/state-show-empty.json"), VIEW_RESOURCES),
                "");
}
