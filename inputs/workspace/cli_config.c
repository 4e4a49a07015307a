#include "inputs/workspace/cli_config.h"

#include "core/disk.h"
#include "core/path.h"
#include "inputs/workspace/hcl1.h"

struct search {
    struct arena *arena;
    const char *const *environment;
    struct str_list files;
};

struct settings {
    struct arena *arena;
    struct member_list dev_overrides;
    struct value_list installation;
    struct str_list credentials;
};

static struct str variable(const struct search *search, const char *name)
{
    for (const char *const *entry = search->environment; entry && *entry; entry++) {
        struct str rest = str_of(*entry);

        if (str_is(str_take(&rest, '='), name))
            return rest;
    }
    return STR("");
}

static bool add_file(struct search *search, struct str folder, struct str name)
{
    struct str path = path_join(search->arena, folder, name);

    if (!folder.len || disk_kind(search->arena, path) != DISK_FILE)
        return false;
    LIST_PUSH(search->arena, &search->files, path);
    return true;
}

static bool add_folder(struct search *search, struct str parent, struct str name)
{
    struct str folder = path_join(search->arena, parent, name);
    struct diags ignored = {.arena = search->arena};
    struct str_list names;

    if (!parent.len || !disk_list(search->arena, folder, &names, &ignored))
        return false;
    for (size_t i = 0; i < names.count; i++)
        if (str_glob(STR("*.tfrc"), names.items[i]) || str_glob(STR("*.tfrc.json"), names.items[i]))
            add_file(search, folder, names.items[i]);
    return true;
}

static void add_usual_files(struct search *search, struct str tool)
{
    struct str home = variable(search, "HOME");
    struct str xdg = variable(search, "XDG_CONFIG_HOME");
    bool may_be_tofu = !str_is(tool, "terraform");
    bool found = may_be_tofu && add_file(search, home, STR(".tofurc"));

    if (!found || !str_is(tool, "tofu"))
        found |= add_file(search, home, STR(".terraformrc"));
    if (!found && may_be_tofu)
        add_file(search, xdg, STR("opentofu/tofurc"));
    if (!add_folder(search, home, STR(".terraform.d")) && may_be_tofu)
        add_folder(search, xdg, STR("opentofu"));
}

/* Calls `take` for each member of a block, or of each of a tuple of blocks. */
static void each_member(struct settings *settings, const struct value *blocks,
                        void (*take)(struct settings *settings, struct member member))
{
    for (size_t i = 0; i < value_count(blocks); i++) {
        if (value_is_mapping(blocks))
            take(settings, value_members(blocks).at[i]);
        else
            each_member(settings, value_child(blocks, i), take);
    }
}

static void take_override(struct settings *settings, struct member member)
{
    LIST_PUSH(settings->arena, &settings->dev_overrides, member);
}

static void take_host(struct settings *settings, struct member member)
{
    LIST_PUSH(settings->arena, &settings->credentials, member.name);
}

static const struct value *member_or(const struct value *block, struct str name,
                                     const struct value *fallback)
{
    const struct value *member = value_member(block, name);

    return member ? member : fallback;
}

static void take_method(struct settings *settings, struct member method)
{
    struct arena *arena = settings->arena;

    if (str_is(method.name, "dev_overrides")) {
        each_member(settings, method.value, take_override);
    } else if (value_is_sequence(method.value)) {
        for (size_t i = 0; i < value_count(method.value); i++)
            take_method(settings, (struct member){method.name, value_child(method.value, i)});
    } else {
        /* A mirror's address can hold a password. */
        const struct value *url = value_member(method.value, STR("url"));
        const struct member members[] = {
            {STR("method"), value_string(arena, method.name)},
            {STR("path"), member_or(method.value, STR("path"), &value_null)},
            {STR("url"), url ? value_mark(arena, url, MARK_HIDDEN) : &value_null},
            {STR("include"), member_or(method.value, STR("include"), &value_empty_tuple)},
            {STR("exclude"), member_or(method.value, STR("exclude"), &value_empty_tuple)},
        };
        LIST_PUSH(arena, &settings->installation, value_record(arena, members, COUNT_OF(members)));
    }
}

static void take_setting(struct settings *settings, struct member member)
{
    if (str_is(member.name, "provider_installation"))
        each_member(settings, member.value, take_method);
    else if (str_is(member.name, "credentials"))
        each_member(settings, member.value, take_host);
}

static bool read_settings(struct settings *settings, struct str path, struct diags *diags)
{
    const struct file *file = disk_read_file(settings->arena, path, diags);
    size_t fault = 0;
    const struct value *body = file ? hcl1_decode(settings->arena, file->text, &fault) : NULL;

    if (body)
        each_member(settings, body, take_setting);
    else if (file)
        diag_error(diags, (struct span){file, (uint32_t)fault, (uint32_t)fault},
                   "the CLI configuration has a syntax error");
    return body != NULL;
}

const struct value *cli_config_read(struct arena *arena, const char *const *environment,
                                    struct str tool, struct diags *diags)
{
    struct search search = {.arena = arena, .environment = environment};
    struct settings settings = {.arena = arena};
    struct str named = variable(&search, "TF_CLI_CONFIG_FILE");
    bool complete = true;

    if (!named.len)
        named = variable(&search, "TERRAFORM_CONFIG");
    if (named.len)
        add_file(&search, STR("."), named);
    else
        add_usual_files(&search, tool);
    for (size_t i = 0; i < search.files.count; i++)
        complete &= read_settings(&settings, search.files.items[i], diags);
    str_list_sort_unique(&settings.credentials);

    const struct value *unread = complete ? NULL : &value_unknown;
    const struct member members[] = {
        {STR("named"), named.len ? value_string(arena, named) : &value_null},
        {STR("files"), value_strings(arena, &search.files)},
        {STR("dev_overrides"), unread ? unread : value_object(arena, &settings.dev_overrides)},
        {STR("installation"), unread ? unread : value_tuple(arena, &settings.installation)},
        {STR("credentials"), unread ? unread : value_strings(arena, &settings.credentials)},
    };
    return value_record(arena, members, COUNT_OF(members));
}
