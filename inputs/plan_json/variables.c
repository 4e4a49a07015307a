#include "inputs/plan_json/plan.h"
#include "inputs/secrets/names.h"

enum { DEFAULT, SENSITIVE, EPHEMERAL, DECLARATION_COUNT };

static const struct json_field declaration_fields[DECLARATION_COUNT] = {
    [DEFAULT] = {STR_INIT("default"), OPTIONAL_VALUE},
    [SENSITIVE] = {STR_INIT("sensitive"), OPTIONAL_BOOL},
    [EPHEMERAL] = {STR_INIT("ephemeral"), OPTIONAL_BOOL},
};

static struct json_node root_module(struct json_plan *plan)
{
    return reader_field(plan->reader, plan->sections[SECTION_CONFIGURATION], STR("root_module"),
                        OPTIONAL_OBJECT);
}

/* A variable that is declared and has no value, or only shows its default, is supplied at apply. */
static struct member read_variable(struct json_reader *reader, struct str name,
                                   struct json_node given, struct json_node declared)
{
    struct json_node declaration[DECLARATION_COUNT];
    struct masked variable = {.value = reader_field(reader, given, STR("value"), OPTIONAL_VALUE)};

    READ_FIELDS(reader, declared, declaration_fields, declaration);
    variable.sensitive = declaration[SENSITIVE];
    if (declared.kind == NODE_ABSENT)
        variable.how = READ_HIDING_STRINGS;
    if (variable.value.kind == NODE_ABSENT || declaration[EPHEMERAL].kind == NODE_TRUE) {
        variable.unknown = WHOLE_MASK;
        variable.place =
            place_root(reader->arena, str_format(reader->arena, "var.%.*s", STR_ARG(name)), NULL);
    }
    return (struct member){name, reader_named_value(reader, &variable, name)};
}

const struct value *json_plan_variables(struct json_plan *plan)
{
    struct json_reader *reader = plan->reader;
    struct json_members given = reader_members(reader, plan->sections[SECTION_VARIABLES]);
    struct json_members declared = reader_members(
        reader, reader_field(reader, root_module(plan), STR("variables"), OPTIONAL_OBJECT));
    struct str_list names = {0};
    struct member_list variables = {0};

    for (size_t i = 0; i < given.count; i++)
        LIST_PUSH(reader->arena, &names, given.items[i].name);
    for (size_t i = 0; i < declared.count; i++)
        LIST_PUSH(reader->arena, &names, declared.items[i].name);
    str_list_sort_unique(&names);
    for (size_t i = 0; i < names.count; i++) {
        struct str name = names.items[i];

        LIST_PUSH(reader->arena, &variables,
                  read_variable(reader, name, json_members_find(&given, name),
                                json_members_find(&declared, name)));
    }
    return value_object(reader->arena, &variables);
}

const struct value *json_plan_defaults(struct json_plan *plan)
{
    struct json_reader *reader = plan->reader;
    struct json_node root = root_module(plan);
    struct member_list defaults = {0};

    if (root.kind == NODE_ABSENT)
        return NULL;
    struct json_members declared =
        reader_members(reader, reader_field(reader, root, STR("variables"), OPTIONAL_OBJECT));
    for (size_t i = 0; i < declared.count; i++) {
        struct json_node declaration[DECLARATION_COUNT];

        if (!READ_FIELDS(reader, declared.items[i].node, declaration_fields, declaration) ||
            declaration[DEFAULT].kind == NODE_ABSENT)
            continue;
        struct masked fallback = {.value = declaration[DEFAULT],
                                  .sensitive = declaration[SENSITIVE],
                                  .how = READ_HIDING_STRINGS};
        LIST_PUSH(reader->arena, &defaults,
                  (struct member){declared.items[i].name, reader_value(reader, &fallback)});
    }
    return value_object(reader->arena, &defaults);
}

/* `arguments` holds what the module was given, each under `key` in an object of its own. */
static void gather_declarations(struct json_reader *reader, struct json_node declarations,
                                struct json_node arguments, struct str key)
{
    struct json_members given = {0};

    for (struct json_cursor at = reader_enter(reader, declarations); json_next(&at);) {
        struct json_node declaration[DECLARATION_COUNT];

        if (!READ_FIELDS(reader, at.value, declaration_fields, declaration))
            continue;
        if (!given.count)
            given = reader_members(reader, arguments);
        struct str name = reader_text(reader, at.key);
        struct masked value = {.value = declaration[DEFAULT], .sensitive = declaration[SENSITIVE]};

        reader_gather_named(reader, &value, name);
        value.value = reader_field(reader, json_members_find(&given, name), key, OPTIONAL_VALUE);
        reader_gather_named(reader, &value, name);
    }
}

static void gather_module(struct json_reader *reader, struct json_node module,
                          struct json_node arguments, struct str key)
{
    enum { CALLS, VARIABLES };
    static const struct json_field module_fields[] = {
        [CALLS] = {STR_INIT("module_calls"), OPTIONAL_OBJECT},
        [VARIABLES] = {STR_INIT("variables"), OPTIONAL_OBJECT},
    };
    enum { EXPRESSIONS, MODULE };
    static const struct json_field call_fields[] = {
        [EXPRESSIONS] = {STR_INIT("expressions"), OPTIONAL_OBJECT},
        [MODULE] = {STR_INIT("module"), OPTIONAL_OBJECT},
    };
    struct json_node found[COUNT_OF(module_fields)];
    struct json_node call[COUNT_OF(call_fields)];

    if (!READ_FIELDS(reader, module, module_fields, found))
        return;
    gather_declarations(reader, found[VARIABLES], arguments, key);
    for (struct json_cursor at = reader_enter(reader, found[CALLS]); json_next(&at);)
        if (READ_FIELDS(reader, at.value, call_fields, call))
            gather_module(reader, call[MODULE], call[EXPRESSIONS], STR("constant_value"));
}

/* No change holds a provider's settings, so only the configuration tells that a variable is one of
 * its credentials. `settings` holds expressions and nested blocks. */
static void gather_credentials(struct json_reader *reader, const struct json_members *variables,
                               struct json_node settings)
{
    for (struct json_cursor at = reader_enter(reader, settings); json_next(&at);) {
        struct str name = reader_text(reader, at.key);

        if (at.value.kind != NODE_OBJECT || !name_is_secret_like(name)) {
            gather_credentials(reader, variables, at.value);
            continue;
        }
        struct json_cursor references =
            reader_enter(reader, reader_field(reader, at.value, STR("references"), OPTIONAL_VALUE));
        struct str variable =
            json_next(&references) ? reader_text(reader, references.value) : STR("");
        struct json_node value =
            reader_field(reader, at.value, STR("constant_value"), OPTIONAL_VALUE);

        if (str_skip(&variable, STR("var.")) && !json_next(&references))
            value = reader_field(reader, json_members_find(variables, variable), STR("value"),
                                 OPTIONAL_VALUE);
        reader_gather_named(reader, &(struct masked){.value = value}, name);
    }
}

void json_plan_gather_variables(struct json_plan *plan)
{
    struct json_reader *reader = plan->reader;
    struct json_members variables = reader_members(reader, plan->sections[SECTION_VARIABLES]);
    struct json_node providers = reader_field(reader, plan->sections[SECTION_CONFIGURATION],
                                              STR("provider_config"), OPTIONAL_OBJECT);

    gather_module(reader, root_module(plan), plan->sections[SECTION_VARIABLES], STR("value"));
    for (struct json_cursor at = reader_enter(reader, providers); json_next(&at);)
        gather_credentials(reader, &variables,
                           reader_field(reader, at.value, STR("expressions"), OPTIONAL_OBJECT));
}
