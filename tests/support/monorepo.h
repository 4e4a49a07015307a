/* Repositories on the desk, for the tests of roots, environments, layers and the hook. */
#ifndef TESTS_SUPPORT_MONOREPO_H
#define TESTS_SUPPORT_MONOREPO_H

#include "tests/support/sandbox.h"

/* Source that the rule `p.off` blocks when its variable `on` is true. */
#define SWITCH(fallback) "variable \"on\" {" fallback "}\nresource \"x_a\" \"a\" { on = var.on }\n"
#define SWITCH_OFF SWITCH(" default = false ")
#define SWITCH_ON SWITCH(" default = true ")

/* Starts a git repository with that rule in `policy/`, and a configuration that selects it. */
void monorepo_start(void);

/* Adds to that configuration, in place of what was added before. */
void monorepo_configure(const char *text);

/* Names and texts in turn. A text that starts with `->` makes a link. */
void monorepo_write(const char *const *files);

#define FILES(...) monorepo_write(WORDS(__VA_ARGS__))

/* The exit code of a command that was given `--format=json`, and each input as `path` or
 * `path:environment`, with a `!` if it is blocked. */
const char *judged(struct ending ending);

#define CHECKED(...) judged(SANDBOX("check", "--format=json", __VA_ARGS__))

#endif
