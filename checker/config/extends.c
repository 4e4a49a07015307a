/* The keys `extends` and `min_version`. */
#include "checker/config/reader.h"
#include "core/path.h"

enum { VERSION_PARTS = 3 };

static bool version_parse(struct str text, size_t parts[VERSION_PARTS])
{
    for (size_t i = 0; i < VERSION_PARTS; i++) {
        struct str digits = !i || str_skip(&text, STR(".")) ? str_take_digits(&text) : STR("0");

        if (!digits.len)
            return false;
        parts[i] = str_to_count(digits);
    }
    return !text.len;
}

void config_read_min_version(const struct config_reader *reader, const struct config_node *node)
{
    struct setting written = config_read_text(reader, node);
    size_t wanted[VERSION_PARTS];
    size_t own[VERSION_PARTS] = {0};
    size_t at = 0;

    if (!written.text.len)
        return;
    if (!version_parse(written.text, wanted)) {
        diag_error(reader->diags, node->span, "expected a version, such as " TFVERDICT_VERSION);
        return;
    }
    version_parse(STR(TFVERDICT_VERSION), own);
    while (at < VERSION_PARTS - 1 && wanted[at] == own[at])
        at++;
    if (wanted[at] > own[at])
        diag_error(reader->diags, node->span,
                   "this policy needs tfverdict %.*s or later, and this is " TFVERDICT_VERSION,
                   STR_ARG(written.text));
}

static void read_key(const struct config_reader *reader, const struct config_node *node,
                     struct extension *extension)
{
    struct str names[] = {STR_INIT("path"), STR_INIT("git"), STR_INIT("rev"), STR_INIT("sha256")};
    struct setting *const fields[] = {&extension->path, &extension->git, &extension->rev,
                                      &extension->sha256};

    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (str_equal(names[i], node->key)) {
            *fields[i] = config_read_text(reader, node);
            return;
        }
    }
    config_refuse_name(reader, config_key_of(node), "key",
                       &(struct str_list){names, COUNT_OF(names), COUNT_OF(names)});
}

/* Anything else git would read as an option, or as several refs and where to put them. */
static bool names_one_revision(struct str rev)
{
    for (size_t i = 0; i < rev.len; i++)
        if ((unsigned char)rev.ptr[i] <= ' ' || strchr(i ? ":*^~" : ":*^~+-", rev.ptr[i]))
            return false;
    return true;
}

static void check_extension(const struct config_reader *reader, struct extension *extension)
{
    struct diags *diags = reader->diags;
    struct str inner = path_clean(reader->arena, extension->path.text);

    str_skip(&extension->sha256.text, STR("sha256:"));
    if (extension->sha256.span.file && !digest_is_hex(extension->sha256.text))
        diag_error(diags, extension->sha256.span, "expected 64 digits from 0-9 and a-f")->hint =
            STR("without the key sha256, `tfverdict sync` records it");
    if (!extension->git.text.len) {
        if (!extension->path.text.len || extension->rev.text.len)
            diag_error(diags, extension->span, "this needs a path, or git and rev");
    } else if (!extension->rev.text.len) {
        diag_error(diags, extension->span, "this needs a rev: a tag, a branch or a commit");
    } else if (!names_one_revision(extension->rev.text)) {
        diag_error(diags, extension->rev.span, "expected the name of a tag or branch, or a commit");
    } else if (extension->git.text.ptr[0] == '-') {
        diag_error(diags, extension->git.span, "expected the URL of a repository");
    } else if (inner.ptr[0] == '/' || str_is(inner, "..") || str_starts_with(inner, STR("../"))) {
        diag_error(diags, extension->path.span, "expected a folder within the repository");
    }
}

/* A text stands for an entry with only a path. */
static void read_extension(const struct config_reader *reader, const struct config_node *node)
{
    struct extension extension = {.span = node->span};
    size_t earlier_errors = reader->diags->errors;

    if (!value_is_mapping(node->value))
        extension.path = config_read_text(reader, node);
    for (size_t i = 0; value_is_mapping(node->value) && i < node->children.count; i++)
        read_key(reader, &node->children.items[i], &extension);
    if (reader->diags->errors == earlier_errors)
        check_extension(reader, &extension);
    LIST_PUSH(reader->arena, &reader->config->extensions, extension);
}

void config_read_extends(const struct config_reader *reader, const struct config_node *node)
{
    if (!value_is_sequence(node->value) && node->value->kind != VALUE_NULL)
        read_extension(reader, node);
    for (size_t i = 0; value_is_sequence(node->value) && i < node->children.count; i++)
        read_extension(reader, &node->children.items[i]);
}
