#include "inputs/repository/skim.h"

#include <ctype.h>

#include "core/disk.h"
#include "core/path.h"
#include "inputs/repository/outline.h"
#include "inputs/source/store.h"

/* Longer than that of any kind of file, and shorter than most words after a dot. */
enum { LONGEST_EXTENSION = 10 };

struct skimmer {
    struct arena *arena;
    struct skim *skim;
    const struct folder *folder;
    struct arena *scratch;
    bool has_call; /* in the file at hand */
    bool has_computed_source;
};

static bool is_name_byte(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_' || byte == '-' || byte & 0x80;
}

static struct str take_name(struct str *rest)
{
    size_t length = 0;

    while (length < rest->len && is_name_byte(rest->ptr[length]))
        length++;
    struct str name = str_slice(*rest, 0, length);
    *rest = str_slice(*rest, length, rest->len);
    return name;
}

static void skip_space(struct str *rest)
{
    while (rest->len && isspace((unsigned char)rest->ptr[0]))
        *rest = str_slice(*rest, 1, rest->len);
}

/* Takes a quoted string that holds no other. False when none is there. */
static bool take_quoted(struct str *rest, struct str *content)
{
    skip_space(rest);
    if (!str_skip(rest, STR("\"")))
        return false;
    *content = str_take(rest, '"');
    skip_space(rest);
    return true;
}

/* What follows the last folder, interpolation, wildcard or verb of `format`. */
static struct str ending_of(struct str path)
{
    size_t start = path.len;

    while (start && (is_name_byte(path.ptr[start - 1]) || path.ptr[start - 1] == '.') &&
           (start < 2 || path.ptr[start - 2] != '%'))
        start--;
    return str_slice(path, start, path.len);
}

static void add_ending(struct skimmer *skimmer, struct str ending)
{
    LIST_PUSH(skimmer->arena, &skimmer->skim->endings, str_copy(skimmer->arena, ending));
}

/* `rest` follows the word `source`, which JSON syntax quotes. */
static void read_source(struct skimmer *skimmer, struct str rest)
{
    struct str source;

    str_skip(&rest, STR("\""));
    skip_space(&rest);
    if (!str_skip(&rest, STR("=")) && !str_skip(&rest, STR(":")) &&
        !str_starts_with(rest, STR("/*")))
        return;
    if (!take_quoted(&rest, &source) || str_contains(source, STR("${")) ||
        str_contains(source, STR("\\")))
        skimmer->has_computed_source = true;
    else if (str_starts_with(source, STR(".")))
        LIST_PUSH(skimmer->arena, &skimmer->skim->sources, str_copy(skimmer->arena, source));
}

/* The last folder that a path spells out before anything is computed, with its slash; or empty. */
static struct str folder_spelt_in(struct str path)
{
    size_t end = 0;

    if (!str_skip(&path, STR("${path.module}")))
        str_skip(&path, STR("${path.root}"));
    for (size_t i = 0; i < path.len && path.ptr[i] != '$' && path.ptr[i] != '%'; i++)
        end = path.ptr[i] == '/' ? i : end;
    struct str name = path_name(str_slice(path, 0, end));
    return name.len && name.ptr[0] != '.' && !str_contains(name, STR("\\"))
               ? (struct str){name.ptr, name.len + 1}
               : STR("");
}

/* A template can call file functions itself. */
static bool may_read_files(const struct skimmer *skimmer, struct str template)
{
    struct arena *arena = skimmer->scratch;
    struct str text;

    if (!str_skip(&template, STR("${path.module}/")) || str_contains(template, STR("${")))
        return true;
    struct str path = path_join(arena, skimmer->folder->path, template);
    if (disk_kind(arena, path) != DISK_FILE ||
        !disk_read(arena, path, &text, &(struct diags){.arena = arena}))
        return true;
    for (size_t at; (at = str_find(text, STR("file"))) != STR_NOT_FOUND;) {
        text = str_slice(text, at, text.len);
        take_name(&text);
        skip_space(&text);
        if (str_starts_with(text, STR("(")))
            return true;
    }
    return false;
}

static void read_file_call(struct skimmer *skimmer, struct str function, struct str rest)
{
    struct str path = STR("");

    skip_space(&rest);
    if (!str_skip(&rest, STR("(")))
        return;
    if (!take_quoted(&rest, &path) || !rest.len || (rest.ptr[0] != ')' && rest.ptr[0] != ','))
        path = STR("");
    if (str_is(function, "templatefile") && may_read_files(skimmer, path))
        add_ending(skimmer, STR(""));
    if (str_is(function, "fileset"))
        path = str_format(skimmer->arena, "%.*s/", STR_ARG(path));
    add_ending(skimmer, ending_of(path).len ? ending_of(path) : folder_spelt_in(path));
}

static void read_block(struct skimmer *skimmer, struct str type, struct str rest)
{
    struct skim *skim = skimmer->skim;
    struct str label;

    if (!take_quoted(&rest, &label))
        label = take_name(&rest);
    if (label.len && str_is(type, "variable"))
        LIST_PUSH(skimmer->arena, &skim->variables, str_copy(skimmer->arena, label));
    skim->has_resources |= label.len && (str_is(type, "resource") || str_is(type, "module"));
}

static void read_word(struct skimmer *skimmer, struct str word, struct str rest, bool starts_line)
{
    struct skim *skim = skimmer->skim;

    if (str_is(word, "source"))
        read_source(skimmer, rest);
    else if (str_starts_with(word, STR("file")) || str_is(word, "templatefile"))
        read_file_call(skimmer, word, rest);
    else if (str_is(word, "backend") || str_is(word, "cloud"))
        skim->may_have_backend = true;
    else if (str_is(word, "terraform") || str_is(word, "tofu"))
        skim->may_read_workspace |= str_starts_with(rest, STR(".workspace"));
    else if (str_is(word, "module") && !str_starts_with(rest, STR(".")) &&
             !str_starts_with(rest, STR("}")))
        skimmer->has_call = true;
    if (starts_line)
        read_block(skimmer, word, rest);
}

/* A path may be handed to a module that reads it, so any string that ends like one counts. */
static void read_extension(struct skimmer *skimmer, struct str text, struct str word,
                           struct str rest)
{
    size_t start = (size_t)(word.ptr - text.ptr);

    if (start && text.ptr[start - 1] == '.' && word.len <= LONGEST_EXTENSION && rest.len &&
        rest.ptr[0] == '"' && isalpha((unsigned char)word.ptr[0]))
        add_ending(skimmer, ending_of(str_slice(text, 0, start + word.len)));
}

static void skim_text(struct skimmer *skimmer, struct str text)
{
    bool starts_line = true;

    skimmer->has_call = skimmer->has_computed_source = false;
    for (struct str rest = text; rest.len;) {
        char byte = rest.ptr[0];

        if (!is_name_byte(byte)) {
            starts_line = byte == '\n' || (starts_line && (byte == ' ' || byte == '\t'));
            rest = str_slice(rest, 1, rest.len);
            continue;
        }
        struct str word = take_name(&rest);
        read_extension(skimmer, text, word, rest);
        if (strchr("bcfmrstv", byte))
            read_word(skimmer, word, rest, starts_line);
        starts_line = false;
    }
    skimmer->skim->may_compute_source |= skimmer->has_call && skimmer->has_computed_source;
}

const struct skim *folder_skim(struct repository *repository, struct folder *folder)
{
    struct arena *scratch = repository->scratch;
    bool has_json = false;

    if (folder->skim)
        return folder->skim;
    struct skimmer skimmer = {repository->arena, NEW(repository->arena, struct skim), folder,
                              scratch};
    for (size_t i = 0; i < folder->sources.count; i++) {
        struct str path = path_join(scratch, folder->path, folder->sources.items[i]);
        struct str text;

        if (disk_kind(scratch, path) == DISK_FILE &&
            disk_read(scratch, path, &text, &(struct diags){.arena = scratch}))
            skim_text(&skimmer, file_skip_bom(text));
        has_json |= file_name_is_json(path);
        arena_reset(scratch);
    }
    skimmer.skim->may_compute_source |= folder->is_unit;
    if (has_json)
        skimmer.skim->variables = folder_outline(repository, folder)->variables;
    str_list_sort_unique(&skimmer.skim->variables);
    return folder->skim = skimmer.skim;
}
