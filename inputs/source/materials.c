#include "inputs/source/materials.h"

#include "inputs/secrets/secrets.h"
#include "inputs/source/interpreter/assignments.h"
#include "inputs/source/store.h"

static void add_material(struct store *store, struct str name, struct digest digest)
{
    LIST_PUSH(store->input->arena, &store->read, (struct material){name, digest});
}

/* A plain digest of a short secret could be guessed from, so all secrets share one slow one. */
static void add_variables(struct source *source)
{
    const struct module *root = source->root->module;
    struct buffer secrets = {.arena = source->input->arena};

    for (size_t i = 0; i < root->declarations.count; i++) {
        const struct declaration *variable = root->declarations.items[i];
        const struct assignment *assignment =
            table_get(&source->interpreter->assignments, variable->name);

        if (variable->kind != DECLARES_VARIABLE || !assignment || !assignment->text.ptr)
            continue;
        struct digest digest = digest_of(assignment->text);
        const struct value *value = declared_value(source->interpreter->root, variable);
        if (variable->holds_secrets || value_holds(value) & MARKS ||
            secrets_within(source->input->secrets, assignment->text))
            buffer_format(&secrets, "%.*s=%s\n", STR_ARG(variable->address), digest.hex);
        else
            add_material(source->store, variable->address, digest);
    }
    if (!secrets.len)
        return;
    struct digest digest = digest_stretch(digest_of(buffer_text(&secrets)));
    if (!digest.hex[0])
        interpreter_stop(source->interpreter, (struct span){0},
                         STR("cannot digest the sensitive variables"));
    add_material(source->store, STR("(sensitive variables)"), digest);
}

struct digest materials_of_store(struct store *store)
{
    struct input *input = store->input;
    struct hasher *hasher = hasher_new(input->arena);

    LIST_SORT(&store->read, str_compare_items);
    for (size_t i = 0; i < store->read.count; i++) {
        const struct material *material = &store->read.items[i];

        hasher_add_field(hasher, material->name);
        hasher_add_field(hasher, str_of(material->digest.hex));
        LIST_PUSH(input->arena, &input->materials, *material);
    }
    return hasher_finish(hasher);
}

struct digest materials_record(struct source *source)
{
    const struct value *workspace = source->interpreter->workspace;

    add_variables(source);
    if (workspace && workspace->kind == VALUE_STRING && !str_is(workspace->string, "default"))
        add_material(source->store, STR("terraform.workspace"), digest_of(workspace->string));
    return materials_of_store(source->store);
}
