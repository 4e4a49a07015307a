/* What a repository has told Checkov, Trivy or tfsec to skip, read as those tools read it.
 *
 * Only `tfverdict migrate` looks at this. None of it ever waives a finding by itself. */
#ifndef CHECKER_MIGRATE_SUPPRESSION_H
#define CHECKER_MIGRATE_SUPPRESSION_H

#include "inputs/source/config.h"

/* One check that is skipped in one place. */
struct suppression {
    struct str check; /* as the other tool calls it; `*` matches any text */
    struct str reason;
    struct str expires;
    struct str workspace;
    struct span span;
    const char *problem; /* why it cannot become a waiver, whatever the check; or NULL */

    /* Of a comment. */
    const struct block *block;  /* at the top level; NULL only with a problem */
    const struct block *nested; /* the one block within that which it is about; or NULL */

    /* Of a file of settings: globs of the source files that it is about. None means all. */
    struct str_list paths;
};

struct suppression_list LIST(struct suppression);

/* comments.c. Those in one of the module's files. They point into it. */
struct suppression_list suppressions_in_comments(struct arena *arena, const struct module *module,
                                                 const struct file *file);

struct tool_settings {
    struct suppression_list suppressions;
    struct suppression_list skipped_paths; /* each with the path as its `check` */
};

/* settings.c. The names of the files that the tools look for in a folder; it ends in NULL. */
extern const char *const tool_settings_names[];

/* Which tool's file it is follows from its path. Errors are recorded. */
struct tool_settings tool_settings_read(struct arena *arena, struct str path, struct diags *diags);

/* The globs under which a check may be an alias or left out: Trivy takes its ids with and without
 * `AVD-`. */
struct str_list check_spellings(struct arena *arena, struct str check);

/* Sets `expires` from a day or a timestamp, or else a problem. */
void suppression_set_expiry(struct arena *arena, struct suppression *suppression, struct str text);

#endif
