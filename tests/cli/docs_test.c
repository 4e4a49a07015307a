/* Runs the examples of the manual.
 *
 * Each `rules` block must compile, pass its tests, lint and be formatted. A block whose first line
 * is a comment with a file name is saved under that name. On the pages that walk the reader through
 * commands, each `console` block is then run beside those files, and must print what it shows. */
#include <stdlib.h>
#include <unistd.h>

#include "core/path.h"
#include "tests/support/harness.h"
#include "tests/support/plans.h"

struct page {
    const char *path;
    const char *folder; /* where its files are saved and its commands run */
    size_t rule_blocks;
    size_t console_blocks;
};

static struct ending run_in(const struct page *page, const char *const *arguments)
{
    return invoke(
        (struct invocation){.arguments = arguments, .folder = scratch_path(page->folder)});
}

/* NULL when the block names no file. */
static const char *save_if_named(const struct page *page, struct str block)
{
    struct str rest = block;
    struct str name = str_take(&rest, '\n');

    if (!str_skip(&name, STR("# ")) ||
        !(str_ends_with(name, STR(".rules")) || str_ends_with(name, STR(".yaml")) ||
          str_ends_with(name, STR(".tf"))))
        return NULL;
    return scratch_write_bytes(format("%s/%.*s", page->folder, STR_ARG(name)), block);
}

static void expect_success(const struct page *page, struct str block, struct ending ending)
{
    cr_expect(ending.status == 0, "%s:\n%.*s\n%s%s", page->path, STR_ARG(block), ending.out,
              ending.err);
}

static void try_rules(struct page *page, struct str block)
{
    const char *path = save_if_named(page, block);
    bool has_pack = str_starts_with(block, STR("pack ")) || str_contains(block, STR("\npack "));

    page->rule_blocks++;
    if (!path)
        path = scratch_write("lone/block.rules",
                             format("%s%.*s", has_pack ? "" : "pack docs\n\n", STR_ARG(block)));
    expect_success(page, block, run_in(page, WORDS("fmt", "--check", path)));
    expect_success(page, block,
                   run_in(page, WORDS("lint", path_folder(test_arena(), str_of(path)).ptr)));
    if (str_contains(block, STR("\ntest \"")))
        expect_success(page, block, run_in(page, WORDS("test", path)));
}

static void add_echo(struct buffer *script, struct str line)
{
    buffer_format(script, "cat <<'SHOWN'\n%.*s\nSHOWN\n", STR_ARG(line));
}

static bool is_typed(struct str lines)
{
    return str_starts_with(lines, STR("> ")) || str_starts_with(lines, STR(". "));
}

/* A script that prints each command, with what is typed into it, and then runs it. */
static struct str script_of(struct str block)
{
    const char *binary = getenv("TFVERDICT");
    struct buffer script = {.arena = test_arena()};

    buffer_format(&script, "exec 2>&1\ntfverdict() { '%s' \"$@\"; }\nstatus=0\n",
                  binary ? binary : project_path("build/tfverdict"));
    while (block.len) {
        struct str line = str_take(&block, '\n');
        struct buffer typed = {.arena = test_arena()};

        if (!str_starts_with(line, STR("$ ")))
            continue;
        add_echo(&script, line);
        while (is_typed(block)) {
            struct str input = str_take(&block, '\n');

            add_echo(&script, input);
            buffer_format(&typed, "%.*s\n", STR_ARG(str_slice(input, 2, input.len)));
        }
        buffer_format(&script, "(exit $status)\n{ %.*s\n} <<'TYPED'\n%sTYPED\nstatus=$?\n",
                      STR_ARG(str_slice(line, 2, line.len)), buffer_text(&typed).ptr);
    }
    return buffer_text(&script);
}

static void try_console(struct page *page, struct str block)
{
    struct ending ending =
        invoke((struct invocation){.program = "/bin/sh",
                                   .arguments = WORDS("-c", script_of(block).ptr),
                                   .folder = scratch_path(page->folder)});

    page->console_blocks++;
    cr_expect(str_equal(str_trim(block), str_trim(str_of(ending.out))),
              "%s shows:\n%.*s\nbut it prints:\n%s", page->path, STR_ARG(block), ending.out);
}

static struct page try_page(const char *path, bool runs_commands)
{
    struct page page = {path, format("%.*s", STR_ARG(path_name(str_of(path))))};
    struct str rest = read_whole(path);

    scratch_write(format("%s/.keep", page.folder), "");
    cr_assert(symlink(project_path("corpus"), scratch_path(format("%s/corpus", page.folder))) == 0);
    while (rest.len) {
        struct str language = str_take(&rest, '\n');

        if (!str_skip(&language, STR("```")))
            continue;
        size_t end = str_find(rest, STR("```\n"));
        cr_assert(end != STR_NOT_FOUND, "%s has a block that is not closed", path);
        struct str block = str_slice(rest, 0, end);
        rest = str_slice(rest, end + strlen("```\n"), rest.len);
        if (str_is(language, "rules"))
            try_rules(&page, block);
        else if (str_is(language, "console") && runs_commands)
            try_console(&page, block);
        else
            save_if_named(&page, block);
    }
    return page;
}

static const char *const walks[] = {
    "README.md",
    "docs/guides/conftest.md",
    "docs/guides/cookbook.md",
    "docs/guides/debugging.md",
    "docs/guides/migrate.md",
    "docs/guides/testing.md",
    "docs/guides/tutorial.md",
    "docs/reference/access.md",
    "docs/reference/blocks.md",
    "docs/reference/data-model.md",
    "docs/reference/joins.md",
    "docs/reference/language.md",
    "docs/reference/providers.md",
    "docs/reference/repositories.md",

    "docs/reference/secrets.md",
    "docs/reference/verdicts.md",
};

Test(docs, commands_print_what_the_pages_show)
{
    for (size_t i = 0; i < COUNT_OF(walks); i++) {
        struct page page = try_page(walks[i], true);

        cr_expect(page.console_blocks, "%s shows no commands", walks[i]);
    }
}

Test(docs, rules_on_the_other_pages_work)
{
    struct str_list paths = paths_matching("docs/*/*.md");
    size_t blocks = 0;

    for (size_t i = 0; i < paths.count; i++) {
        bool is_walk = false;

        for (size_t j = 0; j < COUNT_OF(walks); j++)
            is_walk |= str_is(paths.items[i], walks[j]);
        if (!is_walk)
            blocks += try_page(paths.items[i].ptr, false).rule_blocks;
    }
    cr_expect(blocks > 1);
}
