#include "inputs/terragrunt/config.h"

#include "core/limits.h"
#include "core/path.h"
#include "eval/access.h"
#include "inputs/terragrunt/features.h"
#include "inputs/terragrunt/stack.h"

static struct unit_config *config_new(struct arena *arena)
{
    struct unit_config *config = NEW(arena, struct unit_config);

    config->locals = entries_new(arena);
    config->inputs = entries_new(arena);
    config->features = entries_new(arena);
    config->terraform = entries_new(arena);
    config->attributes = entries_new(arena);
    return config;
}

/* The type and labels of a block, as an argument that findings can point at. */
static const struct argument *header_of(struct arena *arena, const struct block *block)
{
    struct expr *nothing = NEW(arena, struct expr);
    struct argument header = {block->type, nothing, block_header(block)};

    *nothing = (struct expr){
        .kind = EXPR_LITERAL, .height = 1, .span = header.span, .literal = &value_unknown};
    return arena_copy(arena, &header, sizeof header);
}

/* What a file that cannot be told could hold. */
static struct unit_config *config_unknown(struct arena *arena, const struct argument *cause)
{
    struct unit_config *config = config_new(arena);
    struct unit_setting anything = {.value = &value_unknown, .argument = cause};

    entries_set_unknown(config->locals, cause);
    entries_set_unknown(config->inputs, cause);
    entries_set_unknown(config->features, cause);
    entries_set_unknown(config->terraform, cause);
    entries_set_unknown(config->attributes, cause);
    config->remote_state = anything;
    LIST_PUSH(arena, &config->extra_arguments, anything);
    LIST_PUSH(arena, &config->generate, anything);
    return config;
}

static struct str label_of(const struct block *block)
{
    return block->labels.count ? block->labels.items[0].text : STR("");
}

static struct unit_setting setting_of_block(struct file_scope *scope, const struct block *block)
{
    return (struct unit_setting){label_of(block), scope_arguments(scope, &block->body),
                                 header_of(scope->reader->arena, block),
                                 body_expr(&block->body, "contents")};
}

static void add_argument(struct file_scope *scope, struct entries *entries,
                         const struct argument *argument)
{
    struct str name = argument->name.text;
    const struct value *value = scope_evaluate(scope, argument->value);

    if (value->kind != VALUE_NULL)
        entries_set(entries,
                    (struct map_entry){name, entry_conceal(scope->reader, name, value), argument});
}

static void read_terraform(struct file_scope *scope, const struct body *body,
                           struct unit_config *config)
{
    for (size_t i = 0; i < body->arguments.count; i++)
        add_argument(scope, config->terraform, &body->arguments.items[i]);
    for (size_t i = 0; i < body->blocks.count; i++)
        if (str_is(body->blocks.items[i]->type.text, "extra_arguments"))
            LIST_PUSH(scope->reader->arena, &config->extra_arguments,
                      setting_of_block(scope, body->blocks.items[i]));
}

static void read_generate_attribute(struct file_scope *scope, const struct argument *argument,
                                    struct unit_config *config)
{
    struct arena *arena = scope->reader->arena;
    const struct value *blocks = scope_evaluate(scope, argument->value);

    if (!value_is_mapping(blocks) && blocks->kind != VALUE_NULL)
        LIST_PUSH(arena, &config->generate,
                  (struct unit_setting){.value = &value_unknown, .argument = argument});
    for (size_t i = 0; i < value_members(blocks).count; i++)
        LIST_PUSH(arena, &config->generate,
                  (struct unit_setting){value_members(blocks).at[i].name,
                                        access_child(arena, blocks, i), argument});
}

/* Hooks, dependencies and the rest change no value that can be known, so they are not evaluated. */
static struct unit_config *read_settings(struct file_scope *scope, const struct body *body)
{
    struct unit_config *config = config_new(scope->reader->arena);

    for (size_t i = 0; i < body->arguments.count; i++) {
        const struct argument *argument = &body->arguments.items[i];

        if (str_is(argument->name.text, "inputs"))
            config->inputs = entries_of_argument(scope, argument);
        else if (str_is(argument->name.text, "generate"))
            read_generate_attribute(scope, argument, config);
        else if (str_is(argument->name.text, "remote_state"))
            config->remote_state = (struct unit_setting){
                .value = scope_evaluate(scope, argument->value), .argument = argument};
        else
            add_argument(scope, config->attributes, argument);
    }
    for (size_t i = 0; i < body->blocks.count; i++) {
        const struct block *block = body->blocks.items[i];

        if (str_is(block->type.text, "terraform"))
            read_terraform(scope, &block->body, config);
        else if (str_is(block->type.text, "generate"))
            LIST_PUSH(scope->reader->arena, &config->generate, setting_of_block(scope, block));
        else if (str_is(block->type.text, "remote_state"))
            config->remote_state = setting_of_block(scope, block);
        else if (str_is(block->type.text, "exclude"))
            config->exclude = setting_of_block(scope, block);
    }
    return config;
}

/* A block takes the place of the one with its label, or else comes last. */
static void merge_blocks(struct arena *arena, struct unit_setting_list *blocks,
                         const struct unit_setting_list *over)
{
    struct table positions = {.arena = arena};

    for (size_t i = 0; i < blocks->count; i++)
        *(size_t *)table_ensure(&positions, blocks->items[i].label, sizeof i) = i;
    for (size_t i = 0; i < over->count; i++) {
        struct unit_setting block = over->items[i];
        const size_t *position = block.label.len ? table_get(&positions, block.label) : NULL;

        if (position)
            blocks->items[*position] = block;
        else
            LIST_PUSH(arena, blocks, block);
    }
}

static struct unit_config *merged(struct arena *arena, const struct unit_config *under,
                                  const struct unit_config *over, enum merge_strategy strategy)
{
    struct unit_config *config = config_new(arena);
    const struct unit_config *both[] = {under, over};

    for (size_t i = 0; i < COUNT_OF(both); i++) {
        entries_merge(config->inputs, both[i]->inputs, i ? strategy : MERGE_SHALLOW);
        entries_merge(config->terraform, both[i]->terraform, i ? strategy : MERGE_SHALLOW);
        entries_merge(config->attributes, both[i]->attributes, MERGE_SHALLOW);
        merge_blocks(arena, &config->extra_arguments, &both[i]->extra_arguments);
        merge_blocks(arena, &config->generate, &both[i]->generate);
        if (both[i]->remote_state.value)
            config->remote_state = both[i]->remote_state;
        if (both[i]->exclude.value)
            config->exclude = both[i]->exclude;
    }
    return config;
}

static const struct value *generate_as_value(struct arena *arena,
                                             const struct unit_setting_list *blocks)
{
    struct member_list members = {0};

    for (size_t i = 0; i < blocks->count; i++) {
        if (!blocks->items[i].label.len)
            return &value_unknown;
        LIST_PUSH(arena, &members, (struct member){blocks->items[i].label, blocks->items[i].value});
    }
    return value_object(arena, &members);
}

/* Terragrunt keeps locals and inputs as JSON, and gives null for none. */
static const struct value *exposed_entries(struct unit_reader *reader,
                                           const struct entries *entries)
{
    struct entries *plain = entries_new(reader->arena);

    entries_merge(plain, entries, MERGE_SHALLOW);
    for (size_t i = 0; i < plain->all.count; i++)
        plain->all.items[i]->value = as_from_json(reader->arena, plain->all.items[i]->value);
    return plain->all.count || plain->rest ? entries_object(reader, plain) : &value_null;
}

static const struct value *terraform_as_value(struct arena *arena, const struct entries *terraform)
{
    static const char *const unmodelled[] = {"after_hook",      "before_hook",
                                             "error_hook",      "extra_arguments",
                                             "include_in_copy", "exclude_from_copy"};
    const struct map_entry *source = table_get(&terraform->by_name, STR("source"));
    struct member_list members = {0};

    if (!source)
        return &value_unknown;
    for (size_t i = 0; i < COUNT_OF(unmodelled); i++)
        LIST_PUSH(arena, &members, (struct member){str_of(unmodelled[i]), &value_unknown});
    LIST_PUSH(arena, &members, (struct member){STR("source"), source->value});
    return value_object(arena, &members);
}

/* What is not modelled is there as an unknown, since `try` would take its absence for an answer. */
static const struct value *config_as_value(struct unit_reader *reader,
                                           const struct unit_config *config)
{
    static const char *const unmodelled[] = {"catalog",
                                             "dependencies",
                                             "dependency",
                                             "download_dir",
                                             "engine",
                                             "errors",
                                             "exclude",
                                             "feature",
                                             "iam_assume_role_duration",
                                             "iam_assume_role_session_name",
                                             "iam_role",
                                             "iam_web_identity_token",
                                             "prevent_destroy",
                                             "skip",
                                             "terraform_binary",
                                             "terraform_version_constraint",
                                             "terragrunt_version_constraint"};
    struct arena *arena = reader->arena;
    struct member_list members = {0};
    const struct member modelled[] = {
        {STR("generate"), generate_as_value(arena, &config->generate)},
        {STR("inputs"), exposed_entries(reader, config->inputs)},
        {STR("locals"), exposed_entries(reader, config->locals)},
        {STR("terraform"), terraform_as_value(arena, config->terraform)},
    };

    for (size_t i = 0; i < COUNT_OF(unmodelled); i++) {
        const struct map_entry *set =
            table_get(&config->attributes->by_name, str_of(unmodelled[i]));

        LIST_PUSH(arena, &members,
                  (struct member){str_of(unmodelled[i]), set ? set->value : &value_unknown});
    }
    for (size_t i = 0; i < COUNT_OF(modelled); i++)
        LIST_PUSH(arena, &members, modelled[i]);
    if (config->remote_state.value)
        LIST_PUSH(arena, &members,
                  (struct member){STR("remote_state"), config->remote_state.value});
    return value_object(arena, &members);
}

static const struct unit_config *config_read(struct unit_reader *reader, struct str path,
                                             const struct file_scope *includer);

static enum merge_strategy strategy_of(struct file_scope *scope, const struct block *block,
                                       bool *is_known)
{
    const struct value *name = scope_argument(scope, &block->body, "merge_strategy", &type_string);

    *is_known = name->kind != VALUE_UNKNOWN;
    if (name->kind != VALUE_STRING || str_is(name->string, "shallow"))
        return MERGE_SHALLOW;
    if (str_is(name->string, "deep"))
        return MERGE_DEEP;
    if (!str_is(name->string, "no_merge"))
        diag_error(scope->reader->input->diags, body_expr(&block->body, "merge_strategy")->span,
                   "the merge_strategy of an include is shallow, deep or no_merge");
    return MERGE_NONE;
}

/* Empty when it is not known. False after recording an error. */
static bool find_included(struct file_scope *scope, const struct block *block, struct str *path)
{
    struct unit_reader *reader = scope->reader;

    reader->lacks_file = false;
    const struct value *given = scope_argument(scope, &block->body, "path", &type_string);
    bool is_known = given->kind == VALUE_STRING;

    *path = is_known ? path_join(reader->arena, scope->folder, given->string) : STR("");
    if (is_known ? reader_finds(reader, *path)
                 : given->kind == VALUE_UNKNOWN && !reader->lacks_file) {
        if (is_known)
            reader_admit(reader, *path);
        if (is_known && !reader_confine(reader, *path).len)
            *path = STR("");
        return true;
    }
    diag_error(reader->input->diags, block_header(block), "the file to include does not exist");
    return false;
}

static struct include read_include(struct file_scope *scope, const struct block *block)
{
    struct unit_reader *reader = scope->reader;
    struct include include = {.label = label_of(block)};
    bool is_known = false;

    if (scope->includer) {
        diag_error(reader->input->diags, block_header(block),
                   "an included file cannot include another");
    } else if (find_included(scope, block, &include.path)) {
        include.strategy = strategy_of(scope, block, &is_known);
        if (is_known && include.path.len)
            include.config = config_read(reader, include.path, scope);
        else
            reader_notice(reader, block_header(block),
                          "the include is not read, as its %s not known",
                          is_known ? "path leaves the repository or is" : "merge_strategy is");
    }
    if (!include.config)
        include.config = config_unknown(reader->arena, header_of(reader->arena, block));
    return include;
}

/* The paths of includes are evaluated before there are any, and before the locals. */
static void read_includes(struct file_scope *scope, const struct body *body)
{
    struct unit_reader *reader = scope->reader;
    struct file_scope early = *scope;
    struct member_list exposed = {0};

    early.locals.count = 0;
    early.locals_by_name = (struct table){.arena = reader->arena};
    for (size_t i = 0; i < body->blocks.count; i++) {
        const struct block *block = body->blocks.items[i];

        if (!str_is(block->type.text, "include"))
            continue;
        struct include include = read_include(&early, block);
        const struct value *exposes = scope_argument(&early, &block->body, "expose", &type_bool);

        LIST_PUSH(reader->arena, &scope->includes, include);
        if (exposes->kind != VALUE_NULL && truth_of_value(exposes) != TRUTH_FALSE)
            LIST_PUSH(reader->arena, &exposed,
                      (struct member){include.label, config_as_value(reader, include.config)});
    }
    if (scope->includes.count == 1 && exposed.count && !exposed.items[0].name.len)
        scope->exposed = exposed.items[0].value;
    else if (scope->includes.count)
        scope->exposed = value_object(reader->arena, &exposed);
}

struct entries *config_values(struct unit_reader *reader, struct str folder)
{
    struct stack_copy *copy = table_get(&reader->copies, folder);
    const struct argument *given = copy ? body_argument(&copy->block->body, STR("values")) : NULL;
    struct str path = path_join(reader->arena, folder, STR(VALUES_FILE));

    if (given && !copy->values) {
        struct str original = reader->original;

        /* A stack that reads one of its own units finds these unknown. */
        copy->values = config_unknown(reader->arena, given)->inputs;
        reader->original = copy->scope->folder;
        copy->values = entries_of_argument(copy->scope, given);
        reader->original = original;
    }
    if (given)
        return copy->values;
    struct str located = reader_finds(reader, path) ? reader_confine(reader, path) : STR("");
    const struct body *body = located.len ? reader_parse(reader, located) : NULL;
    if (!body)
        return NULL;
    struct file_scope *scope = scope_new(reader, path, folder, body);
    struct entries *values = entries_new(reader->arena);
    for (size_t i = 0; i < body->arguments.count; i++) {
        const struct argument *argument = &body->arguments.items[i];
        const struct value *value = scope_evaluate(scope, argument->value);

        entries_set(values, (struct map_entry){argument->name.text,
                                               entry_conceal(reader, argument->name.text, value),
                                               argument});
    }
    return values;
}

/* What a stack adds to the unit in a folder; NULL for nothing. */
static const struct unit_config *read_autoinclude(struct unit_reader *reader, struct str folder)
{
    const struct stack_copy *copy = table_get(&reader->copies, folder);
    const struct block *block = copy ? body_block(&copy->block->body, STR("autoinclude")) : NULL;
    struct str path = path_join(reader->arena, folder, STR(AUTOINCLUDE_FILE));

    if (block)
        return read_settings(copy->scope, &block->body);
    return reader_finds(reader, path) ? config_read(reader, path, NULL) : NULL;
}

static struct unit_config *config_of_body(struct file_scope *scope, const struct body *body)
{
    struct unit_reader *reader = scope->reader;
    struct arena *arena = reader->arena;
    struct str name = path_name(scope->path);

    scope->values = config_values(reader, path_folder(arena, scope->path));
    scope->own_features = features_read(scope, body);
    read_includes(scope, body);
    struct entries *features = scope->own_features;
    for (size_t i = scope->includes.count; i--;) {
        struct entries *included = entries_new(arena);

        if (scope->includes.items[i].strategy == MERGE_NONE)
            continue;
        entries_merge(included, scope->includes.items[i].config->features, MERGE_SHALLOW);
        entries_merge(included, features, scope->includes.items[i].strategy);
        features = included;
    }
    scope->features = features_value(scope, features);

    struct entries *locals = scope_locals(scope);
    struct unit_config *config = read_settings(scope, body);
    const struct unit_config *added =
        !scope->includer && (str_is(name, UNIT_FILE) || str_is(name, UNIT_JSON_FILE))
            ? read_autoinclude(reader, scope->folder)
            : NULL;
    if (added)
        config = merged(arena, config, added, MERGE_SHALLOW);
    for (size_t i = scope->includes.count; i--;)
        if (scope->includes.items[i].strategy != MERGE_NONE)
            config = merged(arena, scope->includes.items[i].config, config,
                            scope->includes.items[i].strategy);
    config->locals = locals;
    config->features = features;
    for (size_t i = 0; i < scope->includes.count; i++)
        LIST_PUSH(arena, &config->includes, scope->includes.items[i].path);
    return config;
}

/* NULL after recording an error. */
static const struct unit_config *config_read(struct unit_reader *reader, struct str path,
                                             const struct file_scope *includer)
{
    struct str located = reader_confine(reader, path);

    if (!located.len) {
        diag_error_in(reader->input->diags, reader_shown(reader, path),
                      "it is a link that leads out of the repository");
        return NULL;
    }
    const struct body *body = reader_parse(reader, located);
    if (!body)
        return NULL;
    struct file_scope *scope = scope_new(
        reader, path, includer ? includer->folder : path_folder(reader->arena, path), body);
    scope->includer = includer;
    return config_of_body(scope, body);
}

const struct unit_config *config_of_unit(struct unit_reader *reader, struct str path)
{
    size_t errors = reader->input->diags->errors;

    reader_admit(reader, path);
    const struct unit_config *config = config_read(reader, path, NULL);
    return reader->input->diags->errors == errors ? config : NULL;
}

static const struct value *file_as_value(struct unit_reader *reader, struct str path)
{
    if (str_is(path_name(path), VALUES_FILE)) {
        struct entries *values = config_values(reader, path_folder(reader->arena, path));

        return values ? entries_object(reader, values) : &value_unknown;
    }
    if (str_is(path_name(path), STACK_FILE))
        return stack_as_value(reader, path_folder(reader->arena, path));
    const struct unit_config *config = config_read(reader, path, NULL);
    return config ? config_as_value(reader, config) : &value_unknown;
}

const struct value *config_read_as_value(struct unit_reader *reader, struct str path,
                                         struct span call)
{
    /* What a file gives can depend on the unit or stack that it is read for. */
    struct str key = str_format(reader->arena, "%s\n%s", reader->original.ptr, path.ptr);
    struct kept *read = table_ensure(&reader->configs, key, sizeof *read);

    if (read->evaluated && !read->value)
        reader_notice(reader, call, "taken as unknown: the file is read from within itself");
    if (read->evaluated)
        return read->value ? read->value : &value_unknown;
    if (str_ends_with(path, STR(".hcl")))
        reader_admit(reader, path);
    if (!reader_confine(reader, path).len)
        return &value_unknown;
    if (reader->depth >= LIMIT_MODULE_DEPTH) {
        reader_stop(reader, call,
                    str_format(reader->arena, "files read one another past the limit of %d levels",
                               LIMIT_MODULE_DEPTH));
        return &value_unknown;
    }
    read->evaluated = true;
    reader->depth++;
    read->value = file_as_value(reader, path);
    reader->depth--;
    return read->value;
}
