#include "checker/config/config.h"

#include <sys/stat.h>
#include <unistd.h>

#include "checker/calendar.h"
#include "checker/config/tree.h"
#include "core/disk.h"
#include "core/nearest.h"
#include "core/path.h"

struct reader {
    struct arena *arena;
    struct diags *diags;
    struct str folder;
    struct config *config;
};

static void refuse(const struct reader *reader, const struct config_node *node, const char *wanted)
{
    bool is_null = node->value->kind == VALUE_NULL;

    diag_error(reader->diags, is_null && node->key.len ? node->key_span : node->span,
               "expected %s, not %s", wanted,
               is_null                          ? "nothing"
               : value_is_mapping(node->value)  ? "a mapping"
               : value_is_sequence(node->value) ? "a list"
                                                : "this text");
}

/* Suggests the nearest of the names, or else lists them. */
static void refuse_name(const struct reader *reader, struct setting given, const char *kind,
                        const struct str_list *names)
{
    struct nearest search = {.wanted = given.text};
    struct diag *diag =
        diag_error(reader->diags, given.span, "there is no %s \"%.*s\"", kind, STR_ARG(given.text));

    for (size_t i = 0; i < names->count; i++)
        nearest_offer(&search, names->items[i]);
    if (search.best.len)
        diag_hint(reader->diags, diag, "%s", nearest_hint(reader->arena, &search).ptr);
    else if (names->count)
        diag_hint(reader->diags, diag, "choose from %s",
                  str_join(reader->arena, names, STR(", ")).ptr);
}

static struct setting key_of(const struct config_node *node)
{
    return (struct setting){node->key, node->key_span};
}

/* Empty after an error. */
static struct setting read_text(const struct reader *reader, const struct config_node *node)
{
    if (node->value->kind == VALUE_NULL || value_is_collection(node->value))
        refuse(reader, node, "text");
    else if (!str_trim(node->text).len)
        diag_error(reader->diags, node->span, "this must not be empty");
    else
        return (struct setting){str_trim(node->text), node->span};
    return (struct setting){0};
}

/* A key with nothing after it is an empty one, as when all of its lines are commented out. */
static bool is_mapping(const struct reader *reader, const struct config_node *node,
                       const char *wanted)
{
    if (value_is_mapping(node->value) || node->value->kind == VALUE_NULL)
        return true;
    refuse(reader, node, wanted);
    return false;
}

/* One text stands for a list of one. */
static void read_texts(const struct reader *reader, const struct config_node *node,
                       struct setting_list *list)
{
    bool is_list = value_is_sequence(node->value) || node->value->kind == VALUE_NULL;

    if (value_is_mapping(node->value)) {
        refuse(reader, node, "a list");
        return;
    }
    for (size_t i = 0; i < (is_list ? node->children.count : 1); i++) {
        struct setting item = read_text(reader, is_list ? &node->children.items[i] : node);

        if (item.text.len)
            LIST_PUSH(reader->arena, list, item);
    }
}

static enum severity read_level(const struct reader *reader, const struct config_node *node,
                                enum severity lowest)
{
    struct setting name = read_text(reader, node);
    enum severity level = lowest;
    struct str_list names = {0};

    if (!name.text.len || (severity_parse(name.text, &level) && level >= lowest))
        return level;
    for (int known = SEVERITY_ERROR; known >= (int)lowest; known--)
        LIST_PUSH(reader->arena, &names, str_of(severity_name((enum severity)known)));
    refuse_name(reader, name, "level", &names);
    return lowest;
}

static void read_packs(const struct reader *reader, const struct config_node *node)
{
    read_texts(reader, node, &reader->config->settings.packs);
    reader->config->settings.lists_packs |= value_is_sequence(node->value);
}

static struct str path_beside(const struct reader *reader, struct str written)
{
    struct str path = path_join(reader->arena, reader->folder, written);

    disk_is_ordinary(reader->arena, path, path, reader->diags);
    return path;
}

static void read_policies(const struct reader *reader, const struct config_node *node)
{
    struct setting_list *policies = &reader->config->settings.policies;
    size_t first = policies->count;

    read_texts(reader, node, policies);
    for (size_t i = first; i < policies->count; i++)
        policies->items[i].text = path_beside(reader, policies->items[i].text);
}

static void read_params(const struct reader *reader, const struct config_node *node)
{
    if (!is_mapping(reader, node, "a mapping from pack.name to a value"))
        return;
    for (size_t i = 0; i < node->children.count; i++) {
        const struct config_node *param = &node->children.items[i];

        LIST_PUSH(reader->arena, &reader->config->settings.params,
                  (struct param_setting){.name = key_of(param), .value = param->value});
    }
}

static void read_severities(const struct reader *reader, const struct config_node *node)
{
    if (!is_mapping(reader, node, "a mapping from a rule to its severity"))
        return;
    for (size_t i = 0; i < node->children.count; i++) {
        const struct config_node *rule = &node->children.items[i];

        LIST_PUSH(reader->arena, &reader->config->settings.severities,
                  (struct severity_setting){key_of(rule), read_level(reader, rule, SEVERITY_OFF)});
    }
}

static void read_require(const struct reader *reader, const struct config_node *node)
{
    read_texts(reader, node, &reader->config->settings.required);
}

static void read_fail_on(const struct reader *reader, const struct config_node *node)
{
    reader->config->settings.fail_on = read_level(reader, node, SEVERITY_NOTE);
}

static void read_strict(const struct reader *reader, const struct config_node *node)
{
    if (node->value->kind == VALUE_BOOL)
        reader->config->settings.strict = node->value->boolean;
    else
        refuse(reader, node, "true or false");
}

static void read_baseline(const struct reader *reader, const struct config_node *node)
{
    reader->config->waivers.baseline = path_beside(reader, read_text(reader, node).text);
}

/* This one replaces what lies beneath it, so that a stage can forbid comments again. */
static void read_source_waivers(const struct reader *reader, const struct config_node *node)
{
    struct setting_list *rules = &reader->config->waivers.in_source;

    *rules = (struct setting_list){0};
    if (node->value->kind != VALUE_BOOL)
        read_texts(reader, node, rules);
    else if (node->value->boolean)
        LIST_PUSH(reader->arena, rules, (struct setting){STR("*"), node->span});
}

static void read_waiver_field(const struct reader *reader, const struct config_node *node,
                              struct stated_waiver *stated)
{
    struct waiver *waiver = &stated->waiver;
    struct str names[] = {STR_INIT("rule"),  STR_INIT("reason"),  STR_INIT("address"),
                          STR_INIT("owner"), STR_INIT("expires"), STR_INIT("changes")};
    struct str *const fields[] = {&waiver->rule,  &waiver->reason,  &waiver->address,
                                  &waiver->owner, &waiver->expires, &waiver->changes};
    size_t found = 0;

    while (found < COUNT_OF(names) && !str_equal(names[found], node->key))
        found++;
    if (found == COUNT_OF(names)) {
        refuse_name(reader, key_of(node), "key", &(struct str_list){names, found, found});
        return;
    }
    struct str *field = fields[found];
    *field = read_text(reader, node).text;
    if (field == &waiver->rule)
        stated->rule = (struct setting){*field, node->span};
    if (field == &waiver->expires && field->len && !day_is_valid(reader->arena, *field))
        diag_error(reader->diags, node->span, "expected a day that exists, written as 2027-03-01");
    if (field == &waiver->changes && field->len && !digest_is_hex(*field))
        diag_error(reader->diags, node->span,
                   "expected the digest of a plan's changes: 64 digits from 0-9 and a-f");
}

static void read_waiver(const struct reader *reader, const struct config_node *node)
{
    struct stated_waiver stated = {0};
    size_t earlier_errors = reader->diags->errors;

    if (!value_is_mapping(node->value)) {
        refuse(reader, node, "a waiver with a rule and a reason");
        return;
    }
    for (size_t i = 0; i < node->children.count; i++)
        read_waiver_field(reader, &node->children.items[i], &stated);
    if (reader->diags->errors > earlier_errors)
        return;
    if (!stated.waiver.rule.len || !stated.waiver.reason.len)
        diag_error(reader->diags, node->span, "this waiver needs a %s",
                   stated.waiver.rule.len ? "reason" : "rule");
    else
        LIST_PUSH(reader->arena, &reader->config->waivers.stated, stated);
}

static void read_waivers(const struct reader *reader, const struct config_node *node)
{
    if (!value_is_sequence(node->value) && node->value->kind != VALUE_NULL) {
        refuse(reader, node, "a list of waivers");
        return;
    }
    for (size_t i = 0; i < node->children.count; i++)
        read_waiver(reader, &node->children.items[i]);
}

static bool names_variable(struct str key)
{
    return str_starts_with(key, STR("env://"));
}

/* A key that was pasted in place of its path must not be quoted back. */
static struct str read_key(const struct reader *reader, const struct config_node *node)
{
    struct str written = read_text(reader, node).text;

    if (str_find(written, STR("-----BEGIN")) != STR_NOT_FOUND) {
        diag_error_in(reader->diags, STR(""),
                      "verdicts.%.*s in the configuration takes a file or env://NAME, not the key "
                      "itself",
                      STR_ARG(node->key));
        return STR("");
    }
    return !written.len || names_variable(written) ? written : path_beside(reader, written);
}

/* Line ends do not count, since git may change them. */
static struct str pin_of_key(const struct reader *reader, struct str key)
{
    struct hasher *hasher = hasher_new(reader->arena);
    struct str text;

    if (!key.len || names_variable(key) || !disk_read(reader->arena, key, &text, reader->diags))
        return key;
    for (text = file_skip_bom(text); text.len;)
        hasher_add(hasher, str_trim(str_take(&text, '\n')));
    struct digest digest = hasher_finish(hasher);
    return str_copy(reader->arena, str_of(digest.hex));
}

static void read_verdicts(const struct reader *reader, const struct config_node *node)
{
    struct verdict_settings *verdicts = &reader->config->settings.verdicts;
    struct str names[] = {STR_INIT("folder"), STR_INIT("sign"), STR_INIT("key")};

    if (!is_mapping(reader, node, "a mapping with the keys folder, sign and key"))
        return;
    for (size_t i = 0; i < node->children.count; i++) {
        const struct config_node *child = &node->children.items[i];

        if (str_is(child->key, "folder")) {
            verdicts->folder_pin = read_text(reader, child).text;
            verdicts->folder = path_beside(reader, verdicts->folder_pin);
        } else if (str_is(child->key, "sign")) {
            verdicts->sign = read_key(reader, child);
        } else if (str_is(child->key, "key")) {
            verdicts->key = read_key(reader, child);
            verdicts->key_pin = pin_of_key(reader, verdicts->key);
        } else {
            refuse_name(reader, key_of(child), "key",
                        &(struct str_list){names, COUNT_OF(names), COUNT_OF(names)});
        }
    }
}

static const struct section {
    const char *key;
    void (*read)(const struct reader *reader, const struct config_node *node);
} sections[] = {
    {"packs", read_packs},       {"policies", read_policies},
    {"params", read_params},     {"severity", read_severities},
    {"require", read_require},   {"fail_on", read_fail_on},
    {"waivers", read_waivers},   {"source_waivers", read_source_waivers},
    {"baseline", read_baseline}, {"verdicts", read_verdicts},
    {"strict", read_strict},
};

static void read_section(const struct reader *reader, const struct config_node *node, bool is_top)
{
    struct str_list keys = {0};

    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        if (str_is(node->key, sections[i].key)) {
            sections[i].read(reader, node);
            return;
        }
        LIST_PUSH(reader->arena, &keys, str_of(sections[i].key));
    }
    if (is_top)
        LIST_PUSH(reader->arena, &keys, STR("stages"));
    refuse_name(reader, key_of(node), "key", &keys);
}

/* Returns the stages, which only the top may have; NULL without any. */
static const struct config_node *read_layer(const struct reader *reader,
                                            const struct config_node *node, bool is_top)
{
    const struct config_node *stages = NULL;

    if (!is_mapping(reader, node, "a mapping with keys such as packs and waivers"))
        return NULL;
    for (size_t i = 0; i < node->children.count; i++) {
        const struct config_node *child = &node->children.items[i];

        if (!is_top || !str_is(child->key, "stages"))
            read_section(reader, child, is_top);
        else if (is_mapping(reader, child, "a mapping from a stage's name to its settings"))
            stages = child;
    }
    return stages;
}

static void read_stages(const struct reader *reader, const struct config_node *stages,
                        struct setting chosen)
{
    struct str_list names = {0};

    for (size_t i = 0; stages && i < stages->children.count; i++) {
        const struct config_node *stage = &stages->children.items[i];
        struct reader layer = *reader;
        struct config unused = {0};

        if (!chosen.text.len || !str_equal(stage->key, chosen.text))
            layer.config = &unused;
        read_layer(&layer, stage, false);
        LIST_PUSH(reader->arena, &names, stage->key);
    }
    if (chosen.text.len && !str_list_has(&names, chosen.text))
        refuse_name(reader, chosen, "stage", &names);
}

bool config_read(struct arena *arena, struct str path, struct str stage, struct config *config,
                 struct diags *diags)
{
    struct reader reader = {arena, diags, path_folder(arena, path), config};
    struct file *file = disk_read_file(arena, path, diags);
    size_t earlier_errors = diags->errors;

    *config = (struct config){0};
    if (!file)
        return false;
    /* It may be a private key or variables, named by a slip. */
    file->quotable = str_ends_with(path, STR(".yaml")) || str_ends_with(path, STR(".yml"));
    const struct config_node *top = config_tree_read(arena, file, diags);
    if (!top)
        return false;
    const struct config_node *stages = read_layer(&reader, top, true);
    read_stages(&reader, stages,
                (struct setting){stage, stages ? stages->key_span : (struct span){0}});
    return diags->errors == earlier_errors;
}

/* Outside a repository nothing else ends the search, and anybody can leave a file in /tmp. */
static bool is_private(struct str folder)
{
    struct stat status;

    return stat(folder.ptr, &status) == 0 && status.st_uid == geteuid() &&
           !(status.st_mode & S_IWOTH);
}

static bool has_entry(struct arena *arena, struct str folder, const char *name)
{
    struct stat status;

    return lstat(path_join(arena, folder, str_of(name)).ptr, &status) == 0;
}

bool config_find(struct arena *arena, struct str *path, struct diags *diags)
{
    struct str start = disk_real_path(arena, STR("."));
    struct str top = disk_repository(arena, start);

    *path = STR("");
    for (struct str folder = start; folder.len;) {
        struct str way = path_relative(arena, start, folder);

        if (has_entry(arena, folder, CONFIG_NAME)) {
            *path = path_join(arena, way, STR(CONFIG_NAME));
            return disk_is_ordinary(arena, *path, *path, diags);
        }
        if (has_entry(arena, folder, ".tfverdict.yml")) {
            diag_error_in(diags, path_join(arena, way, STR(".tfverdict.yml")),
                          "the configuration must be named " CONFIG_NAME);
            return false;
        }
        if (str_equal(folder, top) || str_is(folder, "/"))
            break;
        folder = path_folder(arena, folder);
        if (!top.len && !is_private(folder))
            break;
    }
    return true;
}

static void allow_absent_packs(struct config *config)
{
    for (size_t i = 0; i < config->settings.params.count; i++)
        config->settings.params.items[i].name.may_be_absent = true;
    for (size_t i = 0; i < config->settings.severities.count; i++)
        config->settings.severities.items[i].rule.may_be_absent = true;
    for (size_t i = 0; i < config->waivers.stated.count; i++)
        config->waivers.stated.items[i].rule.may_be_absent = true;
    for (size_t i = 0; i < config->waivers.in_source.count; i++)
        config->waivers.in_source.items[i].may_be_absent = true;
}

void config_underlay(struct arena *arena, struct config *config, struct settings *flags)
{
    struct settings merged = config->settings;

    if (flags->packs.count || flags->policies.count) {
        if (merged.policies.count)
            allow_absent_packs(config);
        merged.packs = flags->packs;
        merged.policies = flags->policies;
    }
    for (size_t i = 0; i < flags->params.count; i++)
        LIST_PUSH(arena, &merged.params, flags->params.items[i]);
    merged.rules = flags->rules;
    merged.stage = flags->stage;
    if (flags->fail_on != SEVERITY_OFF)
        merged.fail_on = flags->fail_on;
    merged.strict |= flags->strict;
    *flags = merged;
}
