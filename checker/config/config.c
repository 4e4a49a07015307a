#include "checker/config/config.h"

#include "checker/calendar.h"
#include "checker/config/reader.h"
#include "core/disk.h"
#include "core/path.h"

static enum severity read_level(const struct config_reader *reader, const struct config_node *node,
                                enum severity lowest)
{
    struct setting name = config_read_text(reader, node);
    enum severity level = lowest;
    struct str_list names = {0};

    if (!name.text.len || (severity_parse(name.text, &level) && level >= lowest))
        return level;
    for (int known = SEVERITY_ERROR; known >= (int)lowest; known--)
        LIST_PUSH(reader->arena, &names, str_of(severity_name((enum severity)known)));
    config_refuse_name(reader, name, "level", &names);
    return lowest;
}

static void read_packs(const struct config_reader *reader, const struct config_node *node)
{
    config_read_texts(reader, node, &reader->config->settings.packs);
    reader->config->settings.lists_packs |= value_is_sequence(node->value);
}

static struct str path_beside(const struct config_reader *reader, struct str written)
{
    struct str path = path_join(reader->arena, reader->folder, written);

    disk_is_ordinary(reader->arena, path, path, reader->diags);
    return path;
}

static void read_policies(const struct config_reader *reader, const struct config_node *node)
{
    struct setting_list *policies = &reader->config->settings.policies;
    size_t first = policies->count;

    config_read_texts(reader, node, policies);
    for (size_t i = first; i < policies->count; i++) {
        policies->items[i].text = path_beside(reader, policies->items[i].text);
        LIST_PUSH(reader->arena, &reader->whole->policies_of_any_stage, policies->items[i]);
    }
}

static void read_params(const struct config_reader *reader, const struct config_node *node)
{
    if (!config_is_mapping(reader, node, "a mapping from pack.name to a value"))
        return;
    for (size_t i = 0; i < node->children.count; i++) {
        const struct config_node *param = &node->children.items[i];

        LIST_PUSH(reader->arena, &reader->config->settings.params,
                  (struct param_setting){.name = config_key_of(param), .value = param->value});
    }
}

static void read_severities(const struct config_reader *reader, const struct config_node *node)
{
    if (!config_is_mapping(reader, node, "a mapping from a rule to its severity"))
        return;
    for (size_t i = 0; i < node->children.count; i++) {
        const struct config_node *rule = &node->children.items[i];

        LIST_PUSH(
            reader->arena, &reader->config->settings.severities,
            (struct severity_setting){config_key_of(rule), read_level(reader, rule, SEVERITY_OFF)});
    }
}

static void read_require(const struct config_reader *reader, const struct config_node *node)
{
    config_read_texts(reader, node, &reader->config->settings.required);
}

static void read_fail_on(const struct config_reader *reader, const struct config_node *node)
{
    reader->config->fail_on_span = node->span;
    reader->config->settings.fail_on = read_level(reader, node, SEVERITY_NOTE);
}

static void read_strict(const struct config_reader *reader, const struct config_node *node)
{
    reader->config->strict_span = node->span;
    if (node->value->kind == VALUE_BOOL)
        reader->config->settings.strict = node->value->boolean;
    else
        config_refuse(reader, node, "true or false");
}

static void read_baseline(const struct config_reader *reader, const struct config_node *node)
{
    struct setting_list *baselines = &reader->config->waivers.baselines;
    struct str path = path_beside(reader, config_read_text(reader, node).text);

    *baselines = (struct setting_list){0};
    LIST_PUSH(reader->arena, baselines, (struct setting){path, node->span});
    LIST_PUSH(reader->arena, &reader->whole->baselines_of_any_stage, path);
}

/* This one replaces what lies beneath it, so that a stage can forbid comments again. */
static void read_source_waivers(const struct config_reader *reader, const struct config_node *node)
{
    struct setting_list *rules = &reader->config->waivers.in_source;

    *rules = (struct setting_list){0};
    reader->config->sets_source_waivers = true;
    if (node->value->kind != VALUE_BOOL)
        config_read_texts(reader, node, rules);
    else if (node->value->boolean)
        LIST_PUSH(reader->arena, rules, (struct setting){STR("*"), node->span});
}

static void read_waiver_field(const struct config_reader *reader, const struct config_node *node,
                              struct stated_waiver *stated)
{
    struct waiver *waiver = &stated->waiver;
    struct str names[] = {STR_INIT("rule"),  STR_INIT("reason"),     STR_INIT("address"),
                          STR_INIT("owner"), STR_INIT("expires"),    STR_INIT("changes"),
                          STR_INIT("root"),  STR_INIT("environment")};
    struct str *const fields[] = {&waiver->rule,  &waiver->reason,     &waiver->address,
                                  &waiver->owner, &waiver->expires,    &waiver->changes,
                                  &waiver->root,  &waiver->environment};
    size_t found = 0;

    while (found < COUNT_OF(names) && !str_equal(names[found], node->key))
        found++;
    if (found == COUNT_OF(names)) {
        config_refuse_name(reader, config_key_of(node), "key",
                           &(struct str_list){names, found, found});
        return;
    }
    struct str *field = fields[found];
    *field = config_read_text(reader, node).text;
    if (field == &waiver->rule)
        stated->rule = (struct setting){*field, node->span};
    if (field == &waiver->root && field->len)
        *field = config_path_pattern(reader, (struct setting){*field, node->span});
    if (field == &waiver->expires && field->len && !day_is_valid(reader->arena, *field))
        diag_error(reader->diags, node->span, "expected a day that exists, written as 2027-03-01");
    if (field == &waiver->changes && field->len && !digest_is_hex(*field))
        diag_error(reader->diags, node->span,
                   "expected the digest of a plan's changes: 64 digits from 0-9 and a-f");
}

static void read_waiver(const struct config_reader *reader, const struct config_node *node)
{
    struct stated_waiver stated = {0};
    size_t earlier_errors = reader->diags->errors;

    if (!value_is_mapping(node->value)) {
        config_refuse(reader, node, "a waiver with a rule and a reason");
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

static void read_waivers(const struct config_reader *reader, const struct config_node *node)
{
    if (!value_is_sequence(node->value) && node->value->kind != VALUE_NULL) {
        config_refuse(reader, node, "a list of waivers");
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
static struct str read_key(const struct config_reader *reader, const struct config_node *node)
{
    struct str written = config_read_text(reader, node).text;

    if (str_contains(written, STR("-----BEGIN"))) {
        diag_error_in(reader->diags, STR(""),
                      "%.*s in the configuration takes a file or env://NAME, not the key "
                      "itself",
                      STR_ARG(node->key));
        return STR("");
    }
    return !written.len || names_variable(written) ? written : path_beside(reader, written);
}

/* Line ends do not count, since git may change them. */
static struct str pin_of_key(const struct config_reader *reader, struct str key)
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

struct str config_read_public_key(const struct config_reader *reader,
                                  const struct config_node *node, struct str *pin)
{
    struct str key = read_key(reader, node);

    if (key.len && !names_variable(key))
        LIST_PUSH(reader->arena, &reader->whole->public_keys_of_any_stage, key);
    *pin = pin_of_key(reader, key);
    return key;
}

static void read_verdicts(const struct config_reader *reader, const struct config_node *node)
{
    struct verdict_settings *verdicts = &reader->config->settings.verdicts;
    struct str names[] = {STR_INIT("folder"), STR_INIT("sign"), STR_INIT("key")};

    if (!config_is_mapping(reader, node, "a mapping with the keys folder, sign and key"))
        return;
    reader->config->verdicts_span = node->key_span;
    for (size_t i = 0; i < node->children.count; i++) {
        const struct config_node *child = &node->children.items[i];

        if (str_is(child->key, "folder")) {
            verdicts->folder_pin = config_read_text(reader, child).text;
            verdicts->folder = path_beside(reader, verdicts->folder_pin);
        } else if (str_is(child->key, "sign")) {
            verdicts->sign = read_key(reader, child);
        } else if (str_is(child->key, "key")) {
            verdicts->key = config_read_public_key(reader, child, &verdicts->key_pin);
        } else {
            config_refuse_name(reader, config_key_of(child), "key",
                               &(struct str_list){names, COUNT_OF(names), COUNT_OF(names)});
        }
    }
}

static void read_delegate(const struct config_reader *reader, const struct config_node *node)
{
    config_read_texts(reader, node, &reader->config->delegated);
}

static const struct section {
    const char *key;
    void (*read)(const struct config_reader *reader, const struct config_node *node);
    bool is_for_top; /* a stage cannot have it, since it helps to decide which stage applies */
} sections[] = {
    {"packs", read_packs},
    {"policies", read_policies},
    {"params", read_params},
    {"severity", read_severities},
    {"require", read_require},
    {"fail_on", read_fail_on},
    {"waivers", read_waivers},
    {"source_waivers", read_source_waivers},
    {"baseline", read_baseline},
    {"verdicts", read_verdicts},
    {"strict", read_strict},
    {"delegate", read_delegate},
    {"approvers", config_read_approvers},
    {"extends", config_read_extends, true},
    {"min_version", config_read_min_version, true},
    {"exclude", config_read_exclude, true},
    {"roots", config_read_roots, true},
};

static void read_section(const struct config_reader *reader, const struct config_node *node,
                         bool is_top)
{
    struct str_list keys = {0};

    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        if (sections[i].is_for_top && !is_top)
            continue;
        if (str_is(node->key, sections[i].key)) {
            sections[i].read(reader, node);
            return;
        }
        LIST_PUSH(reader->arena, &keys, str_of(sections[i].key));
    }
    if (is_top)
        LIST_PUSH(reader->arena, &keys, STR("stages"));
    config_refuse_name(reader, config_key_of(node), "key", &keys);
}

/* Returns the stages, which only the top may have; NULL without any. */
static const struct config_node *read_keys(const struct config_reader *reader,
                                           const struct config_node *node, bool is_top)
{
    const struct config_node *stages = NULL;

    if (!config_is_mapping(reader, node, "a mapping with keys such as packs and waivers"))
        return NULL;
    for (size_t i = 0; i < node->children.count; i++) {
        const struct config_node *child = &node->children.items[i];

        if (!is_top || !str_is(child->key, "stages"))
            read_section(reader, child, is_top);
        else if (config_is_mapping(reader, child, "a mapping from a stage's name to its settings"))
            stages = child;
    }
    return stages;
}

static void read_stages(const struct config_reader *reader, const struct config_node *stages,
                        struct str chosen)
{
    for (size_t i = 0; stages && i < stages->children.count; i++) {
        const struct config_node *stage = &stages->children.items[i];
        struct config_reader over = *reader;
        struct config unused = {0};

        if (!chosen.len || !str_equal(stage->key, chosen))
            over.config = &unused;
        read_keys(&over, stage, false);
        LIST_PUSH(reader->arena, &reader->config->stages, stage->key);
        reader->config->stages_span = stages->key_span;
    }
}

bool config_read(struct arena *arena, struct file *file, struct str stage, struct config *config,
                 struct diags *diags)
{
    struct config_reader reader = {arena, diags, path_folder(arena, file->path), config, config};
    size_t earlier_errors = diags->errors;

    *config = (struct config){0};
    /* It may be a private key or variables, named by a slip. */
    file->quotable =
        str_ends_with(file->path, STR(".yaml")) || str_ends_with(file->path, STR(".yml"));
    const struct config_node *top = config_tree_read(arena, file, diags);
    /* A file for a later release may have keys that this one would call mistakes. */
    for (size_t i = 0; top && i < top->children.count; i++)
        if (str_is(top->children.items[i].key, "min_version"))
            config_read_min_version(&reader, &top->children.items[i]);
    if (top && diags->errors == earlier_errors)
        read_stages(&reader, read_keys(&reader, top, true), stage);
    return diags->errors == earlier_errors;
}
