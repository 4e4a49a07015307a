#include "cli/safe_target.h"

#include "checker/facts.h"
#include "core/disk.h"
#include "core/path.h"

/* Plans, states, keys and baselines say what they are within this, and a report quotes nothing. */
enum { TELLING_BYTES = 64 };

struct str target_identity(struct arena *arena, struct str path)
{
    struct str real = disk_real_path(arena, path);

    return real.len
               ? real
               : path_join(arena, disk_real_path(arena, path_folder(arena, path)), path_name(path));
}

static bool names_file(enum flag_id id)
{
    const char *value = flags[id].value;

    return value &&
           (strcmp(value, "FILE") == 0 || strcmp(value, "PATH") == 0 || strcmp(value, "KEY") == 0);
}

static bool is_needed(const struct context *context, const struct setting_list *policies,
                      enum flag_id id, struct str path)
{
    struct arena *arena = context->arena;
    const struct arguments *arguments = &context->arguments;
    struct str target = target_identity(arena, path);
    struct str_list facts = flag_texts(arena, arguments, FLAG_FACT);
    struct str_list others = {0};

    for (size_t i = 0; i < arguments->flags.count; i++)
        if (arguments->flags.items[i].id != id && names_file(arguments->flags.items[i].id))
            LIST_PUSH(arena, &others, arguments->flags.items[i].text);
    for (size_t i = 0; i < facts.count; i++)
        if (facts_file_of(facts.items[i]).len)
            LIST_PUSH(arena, &others, facts_file_of(facts.items[i]));
    for (size_t i = 0; i < arguments->operands.count; i++)
        LIST_PUSH(arena, &others, arguments->operands.items[i]);
    for (size_t i = 0; i < policies->count; i++)
        LIST_PUSH(arena, &others, policies->items[i].text);
    for (size_t i = 0; i < others.count; i++)
        if (str_equal(target_identity(arena, others.items[i]), target))
            return true;
    return false;
}

bool target_is_needed(const struct context *context, enum flag_id id, struct str path)
{
    return is_needed(context, &(struct setting_list){0}, id, path);
}

static bool is_used_otherwise(const struct context *context, const struct setting_list *policies,
                              enum flag_id id, struct str path)
{
    bool needed = is_needed(context, policies, id, path);

    if (needed)
        diag_error_in(context->diags, path, "--%s names a file that this run also needs",
                      flags[id].name);
    return needed;
}

/* A rule's table of data can have any name, but lies in a policy's folder. */
static bool is_within_policy(const struct gate *gate, struct str path)
{
    struct arena *arena = gate->context->arena;

    for (size_t i = 0; i < gate->settings.policies.count; i++) {
        struct str policy = gate->settings.policies.items[i].text;

        if (disk_kind(arena, policy) == DISK_FOLDER &&
            path_is_within(disk_real_path(arena, policy), disk_real_path(arena, path)))
            return true;
    }
    return false;
}

static const char *kind_by_name(struct str name)
{
    static const char *const kinds[][2] = {
        {"*.tf", "source"},
        {"*.tofu", "source"},
        {"*.tf.json", "source"},
        {"*.tofu.json", "source"},
        {"*.hcl", "source"},
        {"*.tfvars", "variables"},
        {"*.tfvars.json", "variables"},
        {"*.tfstate", "state"},
        {"*.rules", "a policy"},
        {"*.yaml", "a configuration"},
        {"*.yml", "a configuration"},
    };

    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (str_glob(str_of(kinds[i][0]), name))
            return kinds[i][1];
    return NULL;
}

static const char *kind_by_content(struct str bytes, enum flag_id id)
{
    static const char *const kinds[][2] = {
        {"*-----BEGIN *", "a key"},
        {"*\"terraform_version\"*", "a plan or state"},
        {"*\"tfverdict_baseline\"*", "a baseline"},
    };

    if (str_starts_with(bytes, STR("PK\3\4")) || str_glob(STR("*\"encrypted_data\"*"), bytes))
        return id == FLAG_OUT ? NULL : "a saved plan";
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (str_glob(str_of(kinds[i][0]), bytes))
            return kinds[i][1];
    return NULL;
}

static bool refuse_if_any(struct diags *diags, enum flag_id id, struct str path, const char *kind)
{
    if (kind)
        diag_error_in(diags, path, "--%s will not write over what looks like %s", flags[id].name,
                      kind);
    return !kind;
}

bool target_is_safe(const struct gate *gate, enum flag_id id, struct str path)
{
    struct arena *arena = gate->context->arena;
    struct diags *diags = gate->context->diags;
    const char *kind = kind_by_name(target_identity(arena, path));
    struct str bytes = {0};

    if (is_used_otherwise(gate->context, &gate->settings.policies, id, path))
        return false;
    if (disk_kind(arena, path) == DISK_FILE && !disk_read(arena, path, &bytes, diags))
        return false;
    if (!kind && bytes.len)
        kind = kind_by_content(bytes, id);
    if (!kind && bytes.len && id != FLAG_OUT && is_within_policy(gate, path))
        kind = "a part of the policy";
    return refuse_if_any(diags, id, path, kind);
}

bool target_is_safe_for_output(const struct context *context, enum flag_id id, struct str path)
{
    struct arena *arena = context->arena;

    if (str_is(path, "-") || disk_kind(arena, path) == DISK_OTHER)
        return true;
    if (is_used_otherwise(context, &(struct setting_list){0}, id, path))
        return false;
    const char *kind = kind_by_name(disk_real_path(arena, path));
    return refuse_if_any(context->diags, id, path,
                         kind ? kind
                              : kind_by_content(disk_read_head(arena, path, TELLING_BYTES), id));
}
