#include "tests/support/monorepo.h"

#include <unistd.h>

#include "core/buffer.h"
#include "tests/support/questions.h"

void monorepo_start(void)
{
    scratch_git(WORDS("init", "-q", "-b", "main"));
    scratch_write("policy/p.rules", "pack p\nparam on = true\nrule off {\n  for r in resources()\n"
                                    "  forbid r.values.on == param.on\n}\n"
                                    "rule quiet {\n  severity warning\n  for r in resources()\n"
                                    "  forbid r.values.loud == true\n}\n");
    monorepo_configure("");
}

void monorepo_configure(const char *text)
{
    scratch_write(".tfverdict.yaml", format("policies: [policy]\n%s\n", text));
}

void monorepo_write(const char *const *files)
{
    for (; *files; files += 2) {
        const char *path = scratch_write(files[0], files[1]);

        if (strncmp(files[1], "->", 2) == 0)
            cr_assert(unlink(path) == 0 && symlink(files[1] + 2, path) == 0);
    }
}

const char *judged(struct ending ending)
{
    const json_t *inputs = *ending.out ? json_object_get(parse_json(ending.out), "inputs") : NULL;
    struct buffer out = {.arena = test_arena()};

    buffer_format(&out, "%d", ending.status);
    for (size_t i = 0; i < json_array_size(inputs); i++) {
        const json_t *input = json_array_get(inputs, i);
        const char *environment = json_string_value(json_object_get(input, "environment"));
        bool is_named = environment && strcmp(environment, "default") != 0;

        buffer_format(&out, " %s%s%s%s", json_string_value(json_object_get(input, "path")),
                      is_named ? ":" : "", is_named ? environment : "",
                      strcmp(json_string_value(json_object_get(input, "result")), "fail") ? ""
                                                                                          : "!");
    }
    return buffer_text(&out).ptr;
}
