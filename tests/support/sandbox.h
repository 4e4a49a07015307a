/* The scratch folder as a user's repository, in which commands are run. Names are relative to it.
 */
#ifndef TESTS_SUPPORT_SANDBOX_H
#define TESTS_SUPPORT_SANDBOX_H

#include "tests/support/harness.h"

/* `folder` is below the scratch folder; `environment` may be NULL. */
struct ending sandbox_run(const char *folder, const char *const *environment,
                          const char *const *arguments);

#define SANDBOX(...) sandbox_run("", NULL, WORDS(__VA_ARGS__))
#define SANDBOX_IN(folder, ...) sandbox_run((folder), NULL, WORDS(__VA_ARGS__))
#define SANDBOX_WITH(variable, ...) sandbox_run("", WORDS(variable), WORDS(__VA_ARGS__))

/* Runs a command once, and gives its ending if it has this exit code. */
struct ending ending_with(int status, struct ending ending);

/* Copies a file of the project. */
void sandbox_copy(const char *name, const char *from);

const char *sandbox_read(const char *name);

/* Replaces the first `old` in a file, which must have one. */
void sandbox_edit(const char *name, const char *old, const char *replacement);

/* The permission bits; -1 when there is no such file. */
int sandbox_mode(const char *name);

#endif
