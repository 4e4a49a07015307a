/* The files in which Checkov, Trivy and tfsec are told to skip a check or a folder everywhere. */
#include "checker/config/tree.h"
#include "checker/migrate/suppression.h"
#include "core/disk.h"
#include "core/path.h"

const char *const tool_settings_names[] = {".checkov.yaml",
                                           ".checkov.yml",
                                           ".checkov.baseline",
                                           ".trivyignore",
                                           ".trivyignore.yaml",
                                           ".trivyignore.yml",
                                           "trivy.yaml",
                                           ".tfsec/config.yml",
                                           ".tfsec/config.yaml",
                                           ".tfsec/config.json",
                                           NULL};

struct reading {
    struct arena *arena;
    const struct file *file;
    struct tool_settings found;
};

static const struct config_node *member(const struct config_node *node, const char *key)
{
    for (size_t i = 0; node && i < node->children.count; i++)
        if (str_is(node->children.items[i].key, key))
            return &node->children.items[i];
    return NULL;
}

static struct str text_of(const struct config_node *node)
{
    return node && node->value->kind != VALUE_NULL ? str_trim(node->text) : STR("");
}

/* People give the reason after the entry, or else on the line above it. */
static struct str comment_beside(const struct file *file, struct span span)
{
    struct str line = file_line(file, span.start);
    size_t start = (size_t)(line.ptr - file->text.ptr);
    struct str rest = str_slice(line, span.start - start, line.len);

    str_take(&rest, '#');
    if (rest.len || !start)
        return str_trim(rest);
    rest = str_trim(file_skip_bom(file_line(file, start - 1)));
    return str_skip(&rest, STR("#")) ? str_trim(rest) : STR("");
}

/* A list, or one text with commas. */
static void add_each(const struct reading *at, const struct config_node *node,
                     struct suppression_list *list)
{
    for (size_t i = 0; node && i < node->children.count; i++)
        add_each(at, &node->children.items[i], list);
    for (struct str rest = text_of(node); rest.len;) {
        struct str item = str_trim(str_take(&rest, ','));

        if (item.len)
            LIST_PUSH(at->arena, list,
                      (struct suppression){item, comment_beside(at->file, node->span),
                                           .span = node->span});
    }
}

/* Keys that change what blocks in a way that no waiver says. */
static void add_unsupported(struct reading *at, const struct config_node *top,
                            const char *const *keys)
{
    for (; *keys; keys++) {
        const struct config_node *node = member(top, *keys);

        if (node && (node->value->kind != VALUE_BOOL || node->value->boolean))
            LIST_PUSH(at->arena, &at->found.suppressions,
                      (struct suppression){node->key, .span = node->key_span,
                                           .problem = "this key is no skip; see `packs`, "
                                                      "`severity` and `fail_on`"});
    }
}

static void read_checkov(struct reading *at, const struct config_node *top)
{
    add_each(at, member(top, "skip-check"), &at->found.suppressions);
    add_each(at, member(top, "skip-path"), &at->found.skipped_paths);
    add_unsupported(
        at, top, (const char *const[]){"check", "soft-fail", "soft-fail-on", "hard-fail-on", NULL});
}

/* An entry is `ID` or `ID:DAY`. */
static void read_tfsec(struct reading *at, const struct config_node *top)
{
    add_each(at, member(top, "exclude"), &at->found.suppressions);
    for (size_t i = 0; i < at->found.suppressions.count; i++) {
        struct suppression *each = &at->found.suppressions.items[i];
        struct str rest = each->check;

        each->check = str_take(&rest, ':');
        if (rest.len)
            suppression_set_expiry(at->arena, each, rest);
    }
    add_unsupported(
        at, top, (const char *const[]){"include", "minimum_severity", "severity_overrides", NULL});
}

static void read_trivy_config(struct reading *at, const struct config_node *top)
{
    add_each(at, member(member(top, "scan"), "skip-dirs"), &at->found.skipped_paths);
    add_each(at, member(member(top, "scan"), "skip-files"), &at->found.skipped_paths);
    add_unsupported(at, top, (const char *const[]){"severity", "ignore-policy", NULL});
}

static void read_trivy_yaml(struct reading *at, const struct config_node *top)
{
    const struct config_node *entries = member(top, "misconfigurations");

    for (size_t i = 0; entries && i < entries->children.count; i++) {
        const struct config_node *entry = &entries->children.items[i];
        const struct config_node *paths = member(entry, "paths");
        struct str expiry = text_of(member(entry, "expired_at"));
        struct suppression found = {text_of(member(entry, "id")),
                                    text_of(member(entry, "statement")), .span = entry->span};

        if (!found.reason.len)
            found.reason = comment_beside(at->file, entry->span);
        if (expiry.len)
            suppression_set_expiry(at->arena, &found, expiry);
        for (size_t j = 0; paths && j < paths->children.count; j++)
            LIST_PUSH(at->arena, &found.paths,
                      path_clean(at->arena, paths->children.items[j].text));
        if (paths && text_of(paths).len)
            LIST_PUSH(at->arena, &found.paths, path_clean(at->arena, paths->text));
        if (found.check.len)
            LIST_PUSH(at->arena, &at->found.suppressions, found);
    }
}

/* A line is `ID [exp:DAY]`. Those about vulnerable packages have nothing to do with Terraform. */
static void read_trivy_lines(struct reading *at)
{
    for (struct str rest = file_skip_bom(at->file->text); rest.len;) {
        struct str line = str_take(&rest, '\n');
        struct str words = str_take(&line, '#');
        struct suppression found = {str_take_word(&words)};

        if (!found.check.len || str_starts_with(found.check, STR("CVE-")) ||
            str_starts_with(found.check, STR("GHSA-")))
            continue;
        uint32_t start = (uint32_t)(found.check.ptr - at->file->text.ptr);
        found.span = (struct span){at->file, start, start + (uint32_t)found.check.len};
        found.reason = comment_beside(at->file, found.span);
        while (words.len) {
            struct str word = str_take_word(&words);

            if (str_skip(&word, STR("exp:")))
                suppression_set_expiry(at->arena, &found, word);
        }
        LIST_PUSH(at->arena, &at->found.suppressions, found);
    }
}

struct tool_settings tool_settings_read(struct arena *arena, struct str path, struct diags *diags)
{
    static const struct {
        const char *glob;
        void (*read)(struct reading *at, const struct config_node *top);
    } kinds[] = {
        {"*checkov*.y*ml", read_checkov},
        {"*trivyignore*.y*ml", read_trivy_yaml},
        {"*trivy*.y*ml", read_trivy_config},
        {"*tfsec*", read_tfsec},
        {"config.*", read_tfsec},
    };
    struct str name = path_name(path);
    struct reading at = {arena, disk_read_file(arena, path, diags)};
    size_t kind = 0;

    if (!at.file)
        return at.found;
    while (kind < COUNT_OF(kinds) && !str_glob(str_of(kinds[kind].glob), name))
        kind++;
    if (kind < COUNT_OF(kinds))
        kinds[kind].read(&at, config_tree_read(arena, at.file, diags));
    else if (str_glob(STR("*trivyignore*"), name))
        read_trivy_lines(&at);
    else if (str_is(name, ".checkov.baseline"))
        LIST_PUSH(arena, &at.found.suppressions,
                  (struct suppression){STR("baseline"), .span = {at.file},
                                       .problem = "write one of ours with --write-baseline"});
    else
        diag_error_in(diags, path,
                      "the name does not say whether it is Checkov's, Trivy's or tfsec's");
    return at.found;
}

struct str_list check_spellings(struct arena *arena, struct str check)
{
    struct str_list spellings = {0};

    LIST_PUSH(arena, &spellings, check);
    LIST_PUSH(arena, &spellings, str_format(arena, "AVD-%.*s", STR_ARG(check)));
    return spellings;
}
