#include <unistd.h>

#include "cli/installed_schemas.h"
#include "cli/safe_target.h"
#include "core/disk.h"
#include "core/path.h"
#include "core/text.h"
#include "core/version.h"
#include "inputs/schema/compact.h"

struct entries LIST(struct compact_entry);

static struct version version_of(const struct schema_provider *provider)
{
    struct version version;

    return version_parse(provider->version, &version) ? version : (struct version){0};
}

/* By address, the newest version first. */
static int compare_providers(const void *a, const void *b)
{
    const struct schema_provider *x = *(struct schema_provider *const *)a;
    const struct schema_provider *y = *(struct schema_provider *const *)b;
    struct version versions[] = {version_of(x), version_of(y)};
    int order = str_compare(x->address, y->address);

    return order ? order : version_compare(&versions[1], &versions[0]);
}

/* The descriptions of the built-in providers take megabytes, and no built-in rule reads them. */
static bool is_built_in(struct str address)
{
    for (const struct schema_provider *each = builtin_schemas; each->address.len; each++)
        if (schema_same_provider(each->address, address))
            return true;
    return false;
}

/* For each provider its newest version, and the newest of an earlier major version. */
static struct entries choose_entries(struct arena *arena, struct schema *schema)
{
    struct entries entries = {0};

    LIST_SORT(&schema->providers, compare_providers);
    for (size_t i = 0; i < schema->providers.count; i++) {
        const struct schema_provider *provider = schema->providers.items[i];
        struct compact_entry *last = entries.count ? &entries.items[entries.count - 1] : NULL;

        if (!last || !str_equal(last->provider->address, provider->address))
            LIST_PUSH(arena, &entries,
                      (struct compact_entry){provider, NULL, !is_built_in(provider->address)});
        else if (!last->previous && version_of(provider).parts[VERSION_MAJOR] <
                                        version_of(last->provider).parts[VERSION_MAJOR])
            last->previous = provider;
    }
    return entries;
}

static bool add_root(struct context *context, struct str folder, struct schema *schema)
{
    struct terraform_call call = terraform_call_in(context, folder);

    if (disk_kind(context->arena, folder) == DISK_FOLDER)
        return installed_schemas_add(context, &call, schema);
    diag_error_in(context->diags, folder, "there is no such folder");
    return false;
}

static int run_schema(struct context *context)
{
    struct arena *arena = context->arena;
    struct str_list folders = context->arguments.operands;
    struct str path = flag_text(&context->arguments, FLAG_SCHEMA_OUTPUT);
    struct schema schema = {0};
    struct buffer note = {.arena = arena};

    if (!folders.count)
        LIST_PUSH(arena, &folders, STR("."));
    if (!path.len && folders.count > 1) {
        diag_error_in(context->diags, STR(""), "several folders need --output, for their one file");
        return EXIT_CANNOT_JUDGE;
    }
    if (!path.len)
        path = path_join(arena, folders.items[0], STR(SCHEMA_FILE_NAME));
    else if (!target_is_safe_for_output(context, FLAG_SCHEMA_OUTPUT, path))
        return EXIT_CANNOT_JUDGE;
    for (size_t i = 0; i < folders.count; i++)
        if (!add_root(context, folders.items[i], &schema))
            return EXIT_CANNOT_JUDGE;

    struct entries entries = choose_entries(arena, &schema);
    struct str text = compact_write(arena, entries.items, entries.count, context->diags);
    if (context->diags->errors || !disk_write(arena, path, text, 0666, context->diags))
        return EXIT_CANNOT_JUDGE;
    if (str_is(path, "-"))
        return EXIT_PASSED;
    buffer_format(&note, "wrote the schemas of %zu provider%s to ", entries.count,
                  entries.count == 1 ? "" : "s");
    text_add_printable(&note, path);
    buffer_add_char(&note, '\n');
    (void)disk_write_all(STDERR_FILENO, buffer_text(&note));
    return EXIT_PASSED;
}

const struct command schema_command = {
    .name = "schema",
    .operands = "[DIR...]",
    .summary = "Write the schemas of a root's installed providers to " SCHEMA_FILE_NAME,
    .run = run_schema,
    .groups = FLAGS_SCHEMA | FLAGS_WRAPPER,
    .most_operands = SIZE_MAX,
};
