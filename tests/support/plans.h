/* Plans of the corpus, and saved plans made from them. Everything lives in the test's arena. */
#ifndef TESTS_SUPPORT_PLANS_H
#define TESTS_SUPPORT_PLANS_H

#include "inputs/input.h"

/* The paths that a shell pattern matches, of which there must be some. */
struct str_list paths_matching(const char *pattern);

/* An input that must open. */
struct input *opened(const char *path);

/* NULL when it is refused, with the reasons in `diags`. */
struct input *opened_bytes(struct arena *arena, struct str bytes, struct diags *diags);

struct str zip_member(struct str archive, const char *name);

/* The archive with this member added or replaced, or removed when `content.ptr` is NULL. */
struct str zip_with(struct str archive, const char *name, struct str content);

/* A saved plan whose lock file has each provider at a version that no built-in schema describes. */
struct str with_newer_providers(const char *path);

#endif
