#include "cli/run_record.h"

#include "core/disk.h"
#include "core/path.h"
#include "inputs/terragrunt/terragrunt.h"
#include "inputs/workspace/cli_config.h"

/* Below the folder of providers: host, namespace, type, version, platform and the file. */
enum { SOURCE_PARTS = 3 };

struct provider_scan {
    struct arena *arena;
    struct diags *diags;
    struct value_list providers;
};

static const struct value *spell_flags(struct arena *arena, const struct terraform_call *call)
{
    struct str_list spelled = {0};

    for (size_t i = 0; i < call->flags.count; i++) {
        struct terraform_flag flag = call->flags.items[i];
        struct str shown = str_is(flag.name, "var") ? str_take(&flag.value, '=') : flag.value;

        LIST_PUSH(arena, &spelled,
                  str_format(arena, "-%.*s%s%.*s", STR_ARG(flag.name), shown.ptr ? "=" : "",
                             STR_ARG(shown)));
    }
    return value_strings(arena, &spelled);
}

static void add_binary(struct provider_scan *scan, struct str path, struct str source,
                       const struct value *version)
{
    struct arena *arena = scan->arena;
    struct digest digest;

    if (!str_starts_with(path_name(path), STR("terraform-provider-")) ||
        disk_kind(arena, path) != DISK_FILE || !disk_digest(arena, path, &digest, scan->diags))
        return;
    const struct member members[] = {
        {STR("source"), value_string(arena, source)},
        {STR("version"), version},
        {STR("sha256"), value_string(arena, str_copy(arena, str_of(digest.hex)))},
    };
    LIST_PUSH(arena, &scan->providers, value_record(arena, members, COUNT_OF(members)));
}

static void add_installed(struct provider_scan *scan, struct str root, struct str data)
{
    struct arena *arena = scan->arena;
    struct str folder = path_join(
        arena, path_join(arena, root, data.len ? data : STR(".terraform")), STR("providers"));
    struct str_list paths = {0};

    if (disk_kind(arena, folder) == DISK_FOLDER)
        disk_walk(arena, folder, &paths, scan->diags);
    for (size_t i = 0; i < paths.count; i++) {
        struct str rest = str_slice(paths.items[i], folder.len + 1, paths.items[i].len);
        struct str_list source = {0};

        for (int part = 0; part < SOURCE_PARTS; part++)
            LIST_PUSH(arena, &source, str_take(&rest, '/'));
        add_binary(scan, paths.items[i], str_join(arena, &source, STR("/")),
                   value_string(arena, str_take(&rest, '/')));
    }
}

static void add_overridden(struct provider_scan *scan, struct str root, struct members overrides)
{
    struct arena *arena = scan->arena;

    for (size_t i = 0; i < overrides.count; i++) {
        const struct value *given = overrides.at[i].value;
        struct str_list names = {0};

        if (given->kind != VALUE_STRING)
            continue;
        struct str folder = path_join(arena, root, given->string);
        if (disk_kind(arena, folder) == DISK_FOLDER)
            disk_list(arena, folder, &names, scan->diags);
        for (size_t j = 0; j < names.count; j++)
            add_binary(scan, path_join(arena, folder, names.items[j]), overrides.at[i].name,
                       &value_null);
    }
}

static const struct value *refreshes_all(const struct terraform_call *call)
{
    if (!terraform_call_switch(call, "refresh", true) ||
        terraform_call_switch(call, "minimal-refresh", false))
        return &value_false;
    return terraform_call_is_understood(call) ? &value_true : &value_unknown;
}

const struct value *run_record(struct arena *arena, const struct terraform_call *call,
                               const char *const *environment, struct diags *diags)
{
    size_t earlier_errors = diags->errors;
    struct str program = path_name(str_of(call->arguments.items[0]));
    const struct value *cli_config = cli_config_read(arena, call->environment, program, diags);
    struct provider_scan scan = {arena, diags, {0}};
    struct str root = call->is_terragrunt
                          ? terragrunt_run(arena, call->folder, "plan", environment, diags).folder
                          : call->folder;

    add_installed(&scan, root, str_of(terraform_call_variable(call, "TF_DATA_DIR")));
    add_overridden(&scan, root, value_members(value_member(cli_config, STR("dev_overrides"))));
    const struct member members[] = {
        {STR("program"), value_string(arena, program)},
        {STR("flags"), spell_flags(arena, call)},
        {STR("refresh"), refreshes_all(call)},
        {STR("cli_config"), cli_config},
        {STR("providers"),
         call->is_terragrunt && !root.len ? &value_unknown : value_tuple(arena, &scan.providers)},
        {STR("reattaches"),
         value_bool(str_of(terraform_call_variable(call, "TF_REATTACH_PROVIDERS")).len > 0)},
    };
    return diags->errors == earlier_errors ? value_record(arena, members, COUNT_OF(members)) : NULL;
}
