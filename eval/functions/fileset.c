/* `fileset`: a walk that follows the pattern name by name, and asks the host about every path. */
#include <ctype.h>

#include "core/disk.h"
#include "core/limits.h"
#include "core/path.h"
#include "core/set.h"
#include "eval/functions/file.h"
#include "eval/regex/regex.h"

/* Looking at a path takes about as long as this many steps of evaluation. */
enum { STEPS_PER_PATH = 500 };

struct walk {
    struct call *call;
    struct str_list names; /* of the pattern */
    struct table visited;
    struct str_list found;
    /* What Terraform finds cannot be told, as when a link leads out or to a folder above it. */
    bool undecided;
};

/* The folders that `**` has entered on the way down, by where they are on disk. */
struct ancestor {
    struct str located;
    const struct ancestor *above;
};

static void add_literal(struct buffer *out, char byte)
{
    if (ispunct((unsigned char)byte))
        buffer_add_char(out, '\\');
    buffer_add_char(out, byte);
}

/* One name of a pattern as a regular expression, which is not valid if the name is not. */
static struct str name_as_regex(struct arena *arena, struct str name)
{
    struct buffer out = {.arena = arena};
    bool in_class = false;
    bool in_choice = false;

    buffer_add(&out, STR("^(?s:"));
    for (size_t i = 0; i < name.len; i++) {
        char byte = name.ptr[i];

        if (byte == '\\' && i + 1 < name.len) {
            add_literal(&out, name.ptr[++i]);
        } else if (byte == '\\' ||
                   (in_class ? byte == ']' || byte == '-' || byte == '^' : byte == '[')) {
            in_class = byte != ']';
            buffer_add_char(&out, byte);
        } else if (!in_class && (byte == '*' || byte == '?')) {
            buffer_add(&out, byte == '*' ? STR(".*") : STR("."));
        } else if (!in_class && (in_choice ? byte == ',' || byte == '}' : byte == '{')) {
            in_choice = byte != '}';
            buffer_add(&out, str_of(byte == '{' ? "(" : byte == ',' ? "|" : ")"));
        } else {
            add_literal(&out, byte);
        }
    }
    buffer_add(&out, STR(")$"));
    return buffer_text(&out);
}

static bool is_literal(struct str name)
{
    for (size_t i = 0; i < name.len; i++)
        if (name.ptr[i] && strchr("*?[{\\", name.ptr[i]))
            return false;
    return true;
}

static bool visit(struct walk *walk, struct str path, size_t next, const struct ancestor *above);

static bool visit_matches(struct walk *walk, struct str folder, const struct str_list *entries,
                          size_t next)
{
    struct call *call = walk->call;
    struct str pattern = name_as_regex(call->arena, walk->names.items[next]);
    struct regex *regex = regex_compile(call, pattern);

    if (!regex)
        return call->evaluator->failure.kind == FAILURE_ERROR &&
               call_fail(call, "the pattern is not valid");
    for (size_t i = 0; i < entries->count; i++) {
        struct regex_search search = {.call = call, .regex = regex, .text = entries->items[i]};

        if (regex_next(&search)
                ? !visit(walk, path_join(call->arena, folder, search.text), next + 1, NULL)
                : search.failed)
            return false;
    }
    return true;
}

/* `**` stands for any number of folders, and at the end of a pattern for the file too. */
static bool visit_below(struct walk *walk, struct str folder, const struct str_list *entries,
                        size_t next, const struct ancestor *here)
{
    bool is_last = next + 1 == walk->names.count;

    for (const struct ancestor *each = here->above; each; each = each->above)
        walk->undecided |= str_equal(each->located, here->located);
    for (size_t i = 0; i < entries->count; i++) {
        struct str path = path_join(walk->call->arena, folder, entries->items[i]);

        if (!visit(walk, path, next, here) || (is_last && !visit(walk, path, next + 1, NULL)))
            return false;
    }
    return is_last || visit(walk, folder, next + 1, NULL);
}

/* `path` fits the names of the pattern before `next`. False after failing the call. */
static bool visit(struct walk *walk, struct str path, size_t next, const struct ancestor *above)
{
    struct call *call = walk->call;
    struct arena *arena = call->arena;
    struct diags diags = {.arena = arena};
    struct str_list entries;

    for (; next < walk->names.count && is_literal(walk->names.items[next]); next++)
        path = path_join(arena, path, walk->names.items[next]);
    if (walk->undecided || !table_add(&walk->visited, str_format(arena, "%zu/%s", next, path.ptr)))
        return true;
    if (!evaluator_spend(call->evaluator, call->expr->span, STEPS_PER_PATH))
        return false;
    /* A name that starts with a tilde is no home folder here. */
    struct str located =
        call_locate_file(call, path.ptr[0] == '~' ? str_format(arena, "./%s", path.ptr) : path);
    enum disk_kind kind = disk_kind(arena, located);
    walk->undecided = !located.len;
    if (next == walk->names.count && kind == DISK_FILE)
        LIST_PUSH(arena, &walk->found, path);
    if (next == walk->names.count || kind != DISK_FOLDER)
        return true;
    if (!disk_list(arena, located, &entries, &diags))
        return call_fail(call, "\"%s\": %.*s", path.ptr, STR_ARG(diags.list.items[0].message));
    if (str_is(walk->names.items[next], "**"))
        return visit_below(walk, path, &entries, next, &(struct ancestor){located, above});
    return visit_matches(walk, path, &entries, next);
}

/* Terraform and OpenTofu find different files for a repeated `**`, and for choices that are empty,
 * nested or hold a slash. */
static bool is_disputed(struct str pattern)
{
    bool in_choice = false;

    for (size_t i = 0; i < pattern.len; i++) {
        char byte = pattern.ptr[i];

        if (in_choice && (byte == '{' || byte == '/' ||
                          ((byte == ',' || byte == '}') && strchr("{,", pattern.ptr[i - 1]))))
            return true;
        in_choice = byte == '{' || (in_choice && byte != '}');
    }
    return str_contains(pattern, STR("**/**"));
}

/* An absolute folder so deep that no `..` in the pattern climbs out of it. */
static struct str stand_in_root(struct arena *arena, const struct str_list *names)
{
    struct buffer root = {.arena = arena};

    for (size_t i = 0; i <= names->count; i++)
        buffer_add(&root, STR("/..."));
    return buffer_text(&root);
}

const struct value *call_fileset(struct call *call)
{
    struct arena *arena = call->arena;
    struct str folder = path_clean(arena, call->args[0]->string);
    struct str pattern =
        path_clean(arena, str_format(arena, "%s/%.*s", folder.ptr, STR_ARG(call->args[1]->string)));
    struct walk walk = {
        .call = call, .visited = {.arena = arena}, .undecided = is_disputed(pattern)};
    struct str start = str_skip(&pattern, STR("/")) ? STR("/") : STR(".");

    while (pattern.len)
        LIST_PUSH(arena, &walk.names, str_take(&pattern, '/'));
    if (walk.names.count > LIMIT_NESTING)
        return call_fail(call, "the pattern has more than %d names", LIMIT_NESTING);
    if (!visit(&walk, start, 0, NULL))
        return NULL;
    if (walk.undecided)
        return call_unknowable(call);

    struct str root = stand_in_root(arena, &walk.names);
    struct value_list files = {0};
    folder = path_join(arena, root, folder);
    for (size_t i = 0; i < walk.found.count; i++) {
        struct str path = path_relative(arena, folder, path_join(arena, root, walk.found.items[i]));

        call_note_found(call, walk.found.items[i]);
        LIST_PUSH(arena, &files, call_string_or_unknown(call, path));
    }
    return set_new(arena, &type_string, (struct items){files.items, files.count});
}
