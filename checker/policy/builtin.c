#include "checker/policy/builtin.h"

#include "core/path.h"
#include "core/thread_pool.h"
#include "parser/parse.h"

/* A pack parses in a few milliseconds, and a thread takes about as long to start as this many bytes
 * take to parse. */
enum { MOST_THREADS = 4, BYTES_PER_THREAD = 24 * 1024 };

struct parsing {
    struct LIST(struct file) files;
    struct pack *pack;
    struct diags diags[MOST_THREADS]; /* each with the arena of its thread */
};

struct str_list builtin_pack_names(struct arena *arena)
{
    struct str_list names = {0};

    for (const struct builtin_file *each = builtin_files; each->path.len; each++)
        LIST_PUSH(arena, &names, each->pack);
    str_list_sort_unique(&names);
    return names;
}

static void parse_file(void *state, size_t thread, size_t index)
{
    struct parsing *parsing = state;
    struct diags *diags = &parsing->diags[thread];

    parsing->pack->files.items[index] =
        parse_rules(diags->arena, &parsing->files.items[index], diags);
}

static void parse_files(struct arena *arena, struct parsing *parsing, struct diags *diags)
{
    size_t bytes = 0;

    for (size_t i = 0; i < parsing->files.count; i++)
        bytes += parsing->files.items[i].text.len;
    size_t worthwhile = bytes / BYTES_PER_THREAD;
    size_t threads = worthwhile > 1
                         ? thread_pool_cores(worthwhile < MOST_THREADS ? worthwhile : MOST_THREADS)
                         : 1;

    for (size_t i = 0; i < threads; i++)
        parsing->diags[i].arena = i ? arena_child(arena) : arena;
    thread_pool_run(arena, threads,
                    (struct job){parse_file, parsing, parsing->files.count, .is_brief = true});
    for (size_t i = 0; i < threads; i++)
        diags_append(diags, &parsing->diags[i]);
}

struct pack *builtin_read(struct arena *arena, struct str name, struct str file_names,
                          struct diags *diags)
{
    struct parsing parsing = {.pack = NEW(arena, struct pack)};
    struct pack *pack = parsing.pack;

    pack->builtin = true;
    for (const struct builtin_file *each = builtin_files; each->path.len; each++) {
        if (!str_equal(each->pack, name))
            continue;
        pack->name = each->pack;
        LIST_PUSH(arena, &pack->digests, each->digest);
        if (str_glob(file_names, path_name(each->path))) {
            LIST_PUSH(arena, &parsing.files,
                      (struct file){.path = each->path, .text = each->text, .quotable = true});
            LIST_PUSH(arena, &pack->files, NULL);
        }
    }
    if (parsing.files.count)
        parse_files(arena, &parsing, diags);
    return pack->name.len ? pack : NULL;
}

bool builtin_files_contain(struct str text)
{
    for (const struct builtin_file *each = builtin_files; each->path.len; each++)
        if (str_contains(each->text, text))
            return true;
    return false;
}
