#include "cli/installed_schemas.h"

#include "core/disk.h"
#include "core/path.h"
#include "inputs/schema/selection.h"
#include "parser/parse.h"

/* NULL when there is no such file, and after an error. */
static const struct file *read_if_there(struct arena *arena, const struct terraform_call *call,
                                        const char *name, struct diags *diags)
{
    struct str path = path_join(arena, call->folder.len ? call->folder : STR("."), str_of(name));

    return disk_kind(arena, path) == DISK_FILE ? disk_read_file(arena, path, diags) : NULL;
}

static struct locked_providers read_lock(struct arena *arena, const struct terraform_call *call,
                                         struct diags *diags)
{
    const struct file *file = read_if_there(arena, call, ".terraform.lock.hcl", diags);

    return schema_locked_providers(arena, file ? parse_body(arena, file, diags) : NULL);
}

bool installed_schemas_add(struct context *context, const struct terraform_call *call,
                           struct schema *schema)
{
    struct arena *arena = context->arena;
    struct file file = {.path = STR("(providers schema -json)")};
    size_t first = schema->providers.count;
    size_t errors = context->diags->errors;

    if (!terraform_providers_schema(context, call, &file.text) ||
        !schema_add_file(arena, schema, file, SCHEMA_FOUND, context->diags))
        return false;
    struct locked_providers locked = read_lock(arena, call, context->diags);
    for (size_t i = first; i < schema->providers.count; i++)
        for (size_t j = 0; j < locked.count; j++)
            if (str_equal(locked.items[j].address, schema->providers.items[i]->address))
                schema->providers.items[i]->version = locked.items[j].version;
    return context->diags->errors == errors;
}

/* JSON tells no version, so the user's word for it is taken. */
static bool is_given_as_json(const struct schema *given, struct str address)
{
    for (size_t i = 0; given && i < given->providers.count; i++)
        if (given->providers.items[i]->document &&
            schema_same_provider(given->providers.items[i]->address, address))
            return true;
    return false;
}

/* A committed schema does not count, since the provider itself can be asked. What cannot be read
 * counts as absent: judging the plan will report it. */
static bool is_any_missing(struct arena *arena, const struct terraform_call *call,
                           const struct schema *given)
{
    struct diags ignored = {.arena = arena};
    struct schema_reader *reader = schema_reader_new(arena, given, &ignored);
    struct locked_providers locked = read_lock(arena, call, &ignored);

    for (size_t i = 0; i < locked.count; i++) {
        schema_reader_lock(reader, locked.items[i].address, locked.items[i].version);
        if (schema_fit_of(reader, locked.items[i].address) < FIT_COVERS &&
            !is_given_as_json(given, locked.items[i].address))
            return true;
    }
    return false;
}

const struct schema *installed_schemas_if_missing(struct context *context,
                                                  const struct terraform_call *call,
                                                  const struct schema *given)
{
    struct arena *arena = context->arena;
    struct diags aside = {.arena = arena};
    struct context quiet = *context;

    if (!is_any_missing(arena, call, given))
        return given;
    struct schema *all = NEW(arena, struct schema);
    for (size_t i = 0; given && i < given->providers.count; i++)
        LIST_PUSH(arena, &all->providers, given->providers.items[i]);
    if (given)
        all->digests = given->digests;
    quiet.diags = &aside;
    if (installed_schemas_add(&quiet, call, all))
        return all;
    diag_warning(context->diags, (struct span){0}, "the plan is judged without its schemas: %.*s",
                 STR_ARG(diags_first_error(&aside)->message));
    return given;
}
