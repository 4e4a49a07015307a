#include "inputs/terragrunt/functions.h"

#include "core/disk.h"
#include "core/origin.h"
#include "core/path.h"
#include "eval/functions/json.h"
#include "eval/library.h"
#include "inputs/terragrunt/config.h"

static struct file_scope *scope_of(const struct call *call)
{
    return call->evaluator->context;
}

static struct unit_reader *reader_of(const struct call *call)
{
    return scope_of(call)->reader;
}

static struct str path_argument(const struct call *call)
{
    return path_join(call->arena, scope_of(call)->folder, call->args[0]->string);
}

static const struct value *fn_outside(struct call *call)
{
    struct str name = str_format(call->arena, "%.*s()", STR_ARG(call->expr->call->name.text));

    return value_at(call->arena, &value_unknown, place_root(call->arena, name, NULL));
}

static const struct value *fn_find_in_parent_folders(struct call *call)
{
    struct unit_reader *reader = reader_of(call);
    struct str name = call->count ? call->args[0]->string : STR("");

    for (struct str folder = scope_of(call)->folder; folder.len > 1;) {
        folder = path_folder(call->arena, folder);
        struct str path = name.len ? path_clean(call->arena, str_format(call->arena, "%s/%.*s",
                                                                        folder.ptr, STR_ARG(name)))
                                   : reader_unit_file(reader, folder);

        if (!path.len || !reader_finds(reader, path))
            continue;
        if (!str_contains(name, STR("/")) && folder.len > 1)
            reader_admit(reader, path);
        struct str located = reader_confine(reader, path);
        /* What lies above the repository differs from one machine to the next. */
        if (!located.len)
            return call_unknowable(call);
        reader_remember_found(reader, located);
        return call_checked_string(call, path);
    }
    if (call->count > 1)
        return call->args[1];
    reader->lacks_file = true;
    return call_fail(call, "no folder above holds \"%.*s\"",
                     STR_ARG(name.len ? name : STR(UNIT_FILE)));
}

/* The folder of the include that the call means; empty when it is not known. */
static bool included_folder(struct call *call, struct str *folder)
{
    const struct file_scope *scope = scope_of(call);

    *folder = scope->includer ? path_folder(call->arena, scope->path) : scope->folder;
    for (size_t i = 0; i < scope->includes.count; i++) {
        const struct include *include = &scope->includes.items[i];

        if (scope->includes.count == 1 ||
            (call->count && str_equal(call->args[0]->string, include->label))) {
            *folder = include->path.len ? path_folder(call->arena, include->path) : STR("");
            return true;
        }
    }
    return !scope->includes.count || call_fail(call, "name one of the includes");
}

static const struct value *path_or_unknown(struct call *call, struct str path)
{
    return path.len ? call_checked_string(call, path) : call_unknowable(call);
}

static const struct value *way_between(struct call *call, struct str from, struct str to)
{
    return path_or_unknown(call,
                           from.len && to.len ? path_relative(call->arena, from, to) : STR(""));
}

static const struct value *fn_path_relative_to_include(struct call *call)
{
    struct str folder;

    return included_folder(call, &folder) ? way_between(call, folder, scope_of(call)->folder)
                                          : NULL;
}

static const struct value *fn_path_relative_from_include(struct call *call)
{
    struct str folder;

    return included_folder(call, &folder) ? way_between(call, scope_of(call)->folder, folder)
                                          : NULL;
}

static const struct value *fn_get_parent_terragrunt_dir(struct call *call)
{
    struct str folder;

    return included_folder(call, &folder) ? path_or_unknown(call, folder) : NULL;
}

static const struct value *fn_get_terragrunt_dir(struct call *call)
{
    return path_or_unknown(call, scope_of(call)->folder);
}

static const struct value *fn_get_original_terragrunt_dir(struct call *call)
{
    return path_or_unknown(call, reader_of(call)->original);
}

static const struct value *fn_get_repo_root(struct call *call)
{
    return path_or_unknown(call, reader_of(call)->repository);
}

static const struct value *fn_get_path_from_repo_root(struct call *call)
{
    return way_between(call, reader_of(call)->repository, scope_of(call)->folder);
}

static const struct value *fn_get_path_to_repo_root(struct call *call)
{
    return way_between(call, scope_of(call)->folder, reader_of(call)->repository);
}

static const struct value *fn_get_env(struct call *call)
{
    struct unit_reader *reader = reader_of(call);
    struct str name = call->args[0]->string;
    struct str text = reader_environment(reader, name);

    if (text.ptr) {
        const struct value *value = call_checked_string(call, text);

        return value ? entry_conceal(reader, name, value) : NULL;
    }
    if (call->count > 1)
        return entry_conceal(reader, name, call->args[1]);
    if (!call->evaluator->unheard && !call->args[0]->marks && !reader->lacks_variable.len)
        reader->lacks_variable = name;
    /* Within `try` it has a default. Else Terragrunt cannot run without it, so it will be set. */
    return call->evaluator->unheard ? call_fail(call, "the variable is not set")
                                    : call_unknowable(call);
}

static const struct value *fn_read_terragrunt_config(struct call *call)
{
    struct unit_reader *reader = reader_of(call);
    struct str path = path_argument(call);

    if (disk_kind(call->arena, reader_locate(reader, path)) == DISK_FOLDER) {
        struct str file = reader_unit_file(reader, path);

        path = file.len ? file : path_join(call->arena, path, STR(UNIT_FILE));
    }
    if (!reader_finds(reader, path))
        return call->count > 1 ? call->args[1]
                               : call_fail(call, "there is no file \"%.*s\"",
                                           STR_ARG(reader_shown(reader, path)));
    return config_read_as_value(reader, path, call->expr->span);
}

static const struct value *fn_read_tfvars_file(struct call *call)
{
    struct unit_reader *reader = reader_of(call);
    struct str located = reader_confine(reader, path_argument(call));
    struct buffer text = {.arena = call->arena};

    if (!located.len)
        return call_unknowable(call);
    if (disk_kind(call->arena, located) != DISK_FILE)
        return call_fail(call, "there is no file \"%.*s\"", STR_ARG(reader_shown(reader, located)));
    if (str_ends_with(located, STR("json"))) {
        const struct file *file = reader_read(reader, located);

        return file ? call_checked_string(call, file->text) : call_unknowable(call);
    }
    const struct body *body = reader_parse(reader, located);
    if (!body)
        return call_unknowable(call);
    const struct value *values =
        scope_arguments(scope_new(reader, located, scope_of(call)->folder, body), body);
    if (!value_is_wholly_known(values))
        return call_unknowable(call);
    entry_conceal(reader, STR(""), values);
    return call_append_json(call, &text, values) ? call_string(call, buffer_text(&text)) : NULL;
}

static const struct value *fn_mark_as_read(struct call *call)
{
    reader_finds(reader_of(call), path_argument(call));
    return call->args[0];
}

static const struct value *fn_sops_decrypt_file(struct call *call)
{
    reader_finds(reader_of(call), path_argument(call));
    return call_unknowable(call);
}

static const struct value *words(struct call *call, struct str text)
{
    struct str_list list = {0};

    while (text.len)
        LIST_PUSH(call->arena, &list, str_take(&text, ' '));
    return value_strings(call->arena, &list);
}

static const struct value *fn_commands_that_need_vars(struct call *call)
{
    return words(call, STR("apply console destroy import plan push refresh"));
}

static const struct value *fn_commands_that_need_locking(struct call *call)
{
    return words(call, STR("apply destroy import plan refresh taint untaint"));
}

static const struct value *fn_commands_that_need_input(struct call *call)
{
    return words(call, STR("apply import init plan refresh"));
}

static const struct value *fn_commands_that_need_parallelism(struct call *call)
{
    return words(call, STR("apply plan destroy"));
}

/* clang-format off */
#define OPTIONAL_TEXT(name) {(name), &type_string, MAY_BE_OMITTED}
#define FALLBACK(type) {"fallback", (type), MAY_BE_OMITTED | TAKES_UNKNOWN | KEEPS_ALL_MARKS}
/* clang-format on */

static const struct function rows[] = {
    {"find_in_parent_folders",
     fn_find_in_parent_folders,
     &type_string,
     {OPTIONAL_TEXT("name"), FALLBACK(&type_string)}},
    {"get_env", fn_get_env, &type_string, {TEXT("name"), FALLBACK(&type_string)}},
    {"get_original_terragrunt_dir", fn_get_original_terragrunt_dir, &type_string},
    {"get_parent_terragrunt_dir",
     fn_get_parent_terragrunt_dir,
     &type_string,
     {OPTIONAL_TEXT("include")}},
    {"get_path_from_repo_root", fn_get_path_from_repo_root, &type_string},
    {"get_path_to_repo_root", fn_get_path_to_repo_root, &type_string},
    {"get_repo_root", fn_get_repo_root, &type_string},
    {"get_terraform_commands_that_need_input", fn_commands_that_need_input},
    {"get_terraform_commands_that_need_locking", fn_commands_that_need_locking},
    {"get_terraform_commands_that_need_parallelism", fn_commands_that_need_parallelism},
    {"get_terraform_commands_that_need_vars", fn_commands_that_need_vars},
    {"get_terragrunt_dir", fn_get_terragrunt_dir, &type_string},
    {"mark_as_read", fn_mark_as_read, &type_string, {TEXT("path")}},
    {"path_relative_from_include",
     fn_path_relative_from_include,
     &type_string,
     {OPTIONAL_TEXT("include")}},
    {"path_relative_to_include",
     fn_path_relative_to_include,
     &type_string,
     {OPTIONAL_TEXT("include")}},
    {"read_terragrunt_config",
     fn_read_terragrunt_config,
     NULL,
     {TEXT("path"),
      {"fallback", NULL, MAY_BE_OMITTED | TAKES_NULL | TAKES_UNKNOWN | KEEPS_ALL_MARKS}},
     .flags = FUNCTION_PASSES_THROUGH},
    {"read_tfvars_file", fn_read_tfvars_file, &type_string, {TEXT("path")}},
    {"sops_decrypt_file", fn_sops_decrypt_file, &type_string, {TEXT("path")}},
};

const struct function *terragrunt_function(struct str name)
{
    static const struct function outside = {
        "(outside)", fn_outside, NULL, {{"arguments", NULL, TAKES_NULL | TAKES_UNKNOWN | REPEATS}}};

    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (str_is(name, rows[i].name))
            return &rows[i];
    const struct function *function = function_find(library_families(DIALECT_TERRAFORM), name);
    return function ? function : &outside;
}
