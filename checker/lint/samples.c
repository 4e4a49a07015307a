/* The shapes of the objects that the language itself provides. */
#include "checker/lint/linter.h"
#include "core/json/decode.h"

#define INSTANCE_FIELDS                                                              \
    "'address':'','deposed':'','index':null,'mode':'managed|data|ephemeral|action'," \
    "'module':'','name':'','provider':'','provider_config':'','type':'','values':null"
#define ACTIONS "'actions':['no-op|create|read|update|delete|forget|open|invoke']"
#define INPUT_KIND "'kind':'saved-plan|plan-json|state|source'"
#define PLAN_MODE "'mode':'normal|destroy|refresh-only'"
#define STATUS "'status':'pass|fail|error|unknown'"

/* A sample is JSON in which null stands for anything, a list for a list of its one item, the key
 * `*` for every key, `@NOUN` for that row, and any other string that is not empty for the words
 * that can be there. Messages call a row by its noun. */
static const struct sample {
    const char *noun;
    const char *json;
} samples[] = {
    {"an instance", "{" INSTANCE_FIELDS "}"},
    {"a change",
     "{" INSTANCE_FIELDS "," ACTIONS ",'after':null,'before':null,"
     "'action':'create|update|replace|delete|forget|import|move|read|invoke|open|no-op',"
     "'importing':{'id':'','identity':null},'previous_address':'','reason':'',"
     "'replace_paths':[[null]]}"},
    {"plan",
     "{'checks':['@a check'],'defaults':{'*':null},'errored':true,'excludes':['']," PLAN_MODE
     ",'output_changes':['@a change of an output'],'sha256':'','supplied':[''],"
     "'targeted':true,'targets':[''],'timestamp':'','tool':'terraform|opentofu',"
     "'version':'','workspace':null}"},
    {"a check",
     "{'address':'','instances':[{'address':'','problems':['']," STATUS "}],'kind':''," STATUS "}"},
    {"a change of an output", "{'action':'create|update|replace|delete'," ACTIONS
                              ",'after':null,'before':null,'name':'','sensitive':true}"},
    {"an output", "{'sensitive':true,'value':null}"},
    {"input", "{'has':{'history':true,'plan':true,'schema':true,'source':true,'var':true,"
              "'workspace':true}," INPUT_KIND "}"},
    {"an origin", "{'address':'','attribute':'','certain':true,'text':'','type':''}"},
    {"an item of walk", "{'attribute':null,'key':null,'path':[null],'value':null}"},

    {"a block", "{'address':'','all_arguments':['@an argument'],'all_blocks':['@a block'],"
                "'arguments':{'*':'@an argument'},'blocks':['@a block'],'dynamic':true,"
                "'followed':'@followed','for_each':'@an argument','kind':'','labels':[''],"
                "'lifecycle':{'create_before_destroy':true,'destroy':true,'ignore_changes':[''],"
                "'prevent_destroy':true},"
                "'location':'@a location','module':'','name':'','parent':'@a block','path':'',"
                "'references':['@a reference'],'syntax':'hcl|json','type':''}"},
    {"an argument",
     "{'address':'','calls':['@an argument'],"
     "'conditions':[{'holds':true,'test':'@an argument'}],'followed':'@followed',"
     "'form':'literal|reference|call|conditional|object|tuple|template|for|operation',"
     "'function':'','functions':[''],'location':'@a location','name':'',"
     "'operands':['@an argument'],'path':'','references':['@a reference'],"
     "'text':'','value':null}"},
    {"followed", "{'arguments':['@an argument'],'calls':['@an argument'],'functions':[''],"
                 "'references':['@a reference']}"},
    {"a reference", "{'address':'','attribute':'','copied':true,'name':'','target':'','text':'',"
                    "'kind':'resource|data|ephemeral|action|var|local|module|each|count|path|self|"
                    "terraform|tofu','type':'','within':['']}"},
    {"a location", "{'column':null,'file':'','line':null}"},
    {"a provider",
     "{'address':'','configurations':[{'address':'','alias':'','settings':{'*':null}}],"
     "'constraint':'','hashes':[''],'location':'@a location','module':'','name':'',"
     "'settings':{'*':null},'source':'','version':''}"},
    {"backend", "{'settings':{'*':null},'type':''}"},

    {"workspace", "{'cli_config':'@cli_config','file':{'*':'@a file'},'files':['@a file'],"
                  "'folder':'','input':'@a file','own_files':['@a file'],'repository':'',"
                  "'repository_files':['@a file'],'repository_path':'','run':'@run',"
                  "'verdicts':['@a verdict']}"},
    {"a file", "{'address':'','hcl':'@a block','ignored':true,"
               "'kind':'saved-plan|plan-json|state|opaque|attestation','mode':'','name':'',"
               "'path':'','repository_path':'','size':null,'text':'','tracked':true}"},
    {"cli_config",
     "{'credentials':[''],'dev_overrides':{'*':null},'files':[''],'named':'',"
     "'installation':[{'exclude':[''],'include':[''],'method':'','path':'','url':''}]}"},
    {"run", "{'cli_config':'@cli_config','flags':[''],'program':'','reattaches':true,"
            "'providers':[{'sha256':'','source':'','version':''}],'refresh':true}"},
    {"a receipt", "{'age':null,'result':'success|failure|interrupted|unfinished',"
                  "'state':'pass|fail|unknown','time':''}"},
    {"a verdict", "{'age':null,'applied':true,'receipt':'@a receipt',"
                  "'changes':[{'action':'','address':''}],'changes_sha256':'',"
                  "'file_sha256':''," INPUT_KIND ",'plan':{" PLAN_MODE ",'targeted':true,'tool':'',"
                  "'version':'','workspace':null},'policy_sha256':'','records':{'*':null},"
                  "'result':'pass|fail','run':'@run','sha256':'','stage':'','time':''}"},

    {"schema", "{'data':{'*':'@a description'},'resources':{'*':'@a description'}}"},
    {"a description", "{'attributes':{'*':'@a description'},'block':true,'computed':true,"
                      "'deprecated':true,'description':'','optional':true,'required':true,"
                      "'kind':'string|number|bool|list|set|map|object|any','sensitive':true,"
                      "'write_only':true}"},
};

static const struct shape *shape_of_row(struct linter *linter, struct str noun);

static const struct shape *shape_of_part(struct linter *linter, const struct value *part,
                                         struct str noun)
{
    struct arena *arena = linter->arena;
    struct variant variant = {.form = FORM_RECORD, .noun = noun};
    struct members members = value_members(part);

    if (part->kind == VALUE_NULL || part->kind == VALUE_BOOL)
        return part->kind == VALUE_NULL ? &shape_any : &shape_bool;
    if (value_is_sequence(part))
        return shape_sequence(arena,
                              shape_of_part(linter, value_child(part, 0),
                                            str_format(arena, "an item of %.*s", STR_ARG(noun))));
    if (value_member(part, STR("*")))
        return shape_map(arena, shape_of_part(linter, value_child(part, 0), noun));
    if (part->kind == VALUE_STRING) {
        struct str_list *words = NEW(arena, struct str_list);
        struct str rest = part->string;

        if (str_skip(&rest, STR("@")))
            return shape_of_row(linter, rest);
        while (rest.len)
            LIST_PUSH(arena, words, str_take(&rest, '|'));
        variant.form = FORM_STRING;
        variant.words = words->count ? words : NULL;
    }
    for (size_t i = 0; i < members.count; i++) {
        struct member member = members.at[i];
        struct str own = value_is_mapping(member.value)
                             ? str_format(arena, "%.*s.%.*s", STR_ARG(noun), STR_ARG(member.name))
                             : member.name;

        LIST_PUSH(arena, &variant.fields,
                  (struct shape_field){{member.name}, shape_of_part(linter, member.value, own)});
    }
    return shape_of(arena, variant);
}

const struct shape *sample_shape(struct linter *linter, const char *json, struct str noun)
{
    struct buffer text = {.arena = linter->arena};
    struct json_error error;

    for (const char *each = json; *each; each++)
        buffer_add(&text, *each == '\'' ? STR("\"") : (struct str){each, 1});
    return shape_of_part(linter, json_decode(linter->arena, buffer_text(&text), &error), noun);
}

/* A row may hold itself, so it is registered before it is filled in. Its size counts as one: no
 * walk over shapes enters a record that has a noun. */
static const struct shape *shape_of_row(struct linter *linter, struct str noun)
{
    const struct sample *row = samples;

    while (!str_is(noun, row->noun))
        row++;
    struct shape *shape = table_ensure(&linter->samples, str_of(row->noun), sizeof *shape);

    if (!shape->count) {
        *shape = (struct shape){.count = 1, .size = 1};
        shape->items = sample_shape(linter, row->json, noun)->items;
    }
    return shape;
}
