#include "checker/facts.h"

#include <jansson.h>

#include "checker/policy/params.h"
#include "checker/tables.h"
#include "core/disk.h"
#include "core/json/decode.h"
#include "core/text.h"
#include "inputs/secrets/secrets.h"
#include "inputs/source/interpreter/hiding.h"

struct str facts_file_of(struct str given)
{
    str_take(&given, '=');
    return str_skip(&given, STR("@")) ? given : STR("");
}

/* NULL after an error. An empty file is what a step that failed leaves behind. */
static const struct value *read_file(struct arena *arena, struct str path, struct str *bytes,
                                     struct diags *diags)
{
    const struct file *file = disk_read_file(arena, path, diags);

    if (!file)
        return NULL;
    *bytes = file->text;
    if (str_trim(file_skip_bom(file->text)).len)
        return table_decode_whole(arena, file, diags);
    diag_error_in(diags, path, "a fact is read from this file, and it is empty");
    return NULL;
}

/* NULL after an error, which does not quote the text. JSON comes first, since text from elsewhere
 * may hold a `${` that an expression would evaluate. */
static const struct value *read_text(struct arena *arena, struct str name, struct str text,
                                     struct diags *diags)
{
    struct json_error error = {0};
    bool is_nested = text.len && strchr("[{\"", text.ptr[0]);
    const struct value *value = is_nested ? json_decode(arena, text, &error) : NULL;

    if (value || ((value = params_read_flag(arena, text)) && value_is_wholly_known(value)))
        return value;
    diag_error_in(diags, STR(""), "the value for fact %.*s cannot be read", STR_ARG(name))->hint =
        STR("a value that starts with [, { or \" must be JSON, and any other must be UTF-8");
    return NULL;
}

/* Two readers of such JSON can disagree on what it says, so a plan may not hold it either. */
static bool repeats_a_key(struct str text)
{
    json_error_t error;
    size_t flags = JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL;
    struct str bare = file_skip_bom(text);
    json_t *tree = json_loadb(bare.ptr, bare.len, flags, &error);
    bool repeats = !tree && json_error_code(&error) == json_error_duplicate_key;

    json_decref(tree);
    return repeats;
}

void facts_from_flags(struct arena *arena, const struct str_list *given,
                      struct input_options *options, struct diags *diags)
{
    struct table seen = {.arena = arena};

    for (size_t i = 0; i < given->count; i++) {
        struct str bytes = given->items[i];
        struct str path = facts_file_of(bytes);
        bool has_value = str_contains(bytes, STR("="));
        struct str name = str_take(&bytes, '=');

        if (!has_value || str_is(bytes, "@") || text_find_invalid(name) != STR_NOT_FOUND ||
            !text_is_identifier(name)) {
            diag_error_in(diags, STR(""), "--fact takes NAME=VALUE or NAME=@FILE")->hint =
                STR("a name is made of letters, digits, _ and -");
            continue;
        }
        name = text_normalize(arena, name);
        if (!table_add(&seen, name)) {
            diag_error_in(diags, STR(""), "fact %.*s is given twice", STR_ARG(name));
            continue;
        }
        const struct value *value =
            path.len ? read_file(arena, path, &bytes, diags) : read_text(arena, name, bytes, diags);
        if (!value)
            continue;
        if (repeats_a_key(bytes))
            diag_error_in(diags, path, "an object in fact %.*s repeats a key", STR_ARG(name));
        LIST_PUSH(arena, &options->facts, (struct member){name, value});
        LIST_PUSH(
            arena, &options->materials,
            (struct material){str_format(arena, "(fact %.*s)", STR_ARG(name)), digest_of(bytes)});
    }
}

/* A copy for one input. `terraform output -json` and state write a sensitive output as an object
 * with its `value` and `"sensitive": true`. */
static const struct value *with_outputs_marked(struct arena *arena, const struct value *value)
{
    if (!value_is_collection(value))
        return value;
    const struct value *copy =
        value_inherit(arena, value_rebuild(arena, value, with_outputs_marked), value);
    const struct value *flag = value_member(copy, STR("sensitive"));
    const struct value *secret = value_member(copy, STR("value"));
    struct member_list members = {0};

    if (!secret || !flag || flag->kind != VALUE_BOOL || !flag->boolean)
        return copy;
    for (size_t i = 0; i < value_count(copy); i++)
        LIST_PUSH(arena, &members, value_members(copy).at[i]);
    LIST_PUSH(arena, &members,
              (struct member){STR("value"), value_mark(arena, secret, MARK_SENSITIVE)});
    return value_inherit(arena, value_object(arena, &members), value);
}

static const struct value *fact_named(void *state, struct str name)
{
    return value_member(*(const struct value **)state, name);
}

static void fact_names(void *state, struct arena *arena, struct str_list *names)
{
    struct members all = value_members(*(const struct value **)state);

    for (size_t i = 0; i < all.count; i++)
        LIST_PUSH(arena, names, all.at[i].name);
}

static const struct lazy_object root_reader = {fact_named, fact_names};

const struct value *facts_value(struct input *input)
{
    struct arena *arena = input->arena;
    const struct member_list *given = &input->options->facts;
    struct member_list members = {0};

    if (input->given_facts)
        return input->given_facts;
    for (size_t i = 0; i < given->count; i++)
        LIST_PUSH(arena, &members,
                  (struct member){given->items[i].name,
                                  with_outputs_marked(arena, given->items[i].value)});
    const struct value *all = value_object(arena, &members);
    secrets_add_marked(input->secrets, all);
    /* The first pass learns the secrets, so that the second finds copies that stand before them. */
    present(input, all, (struct presentation){0});
    all = present(input, all, (struct presentation){0});
    return input->given_facts =
               value_lazy_object(arena, &root_reader, arena_copy(arena, &all, sizeof all));
}

bool facts_is_root(const struct value *value)
{
    return value_lazy_state(value, &root_reader);
}
