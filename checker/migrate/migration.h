/* Turns another tool's suppressions into waivers, by the `meta aliases` of our rules.
 *
 * The tools report one fault at different blocks, and one of their checks may be several of our
 * rules. So each root is judged first, and a comment gives waivers for the findings that it is
 * about. Only where source shows nothing, as in a module that is not installed, does it give one
 * for each of its rules. */
#ifndef CHECKER_MIGRATE_MIGRATION_H
#define CHECKER_MIGRATE_MIGRATION_H

#include "checker/migrate/suppression.h"
#include "checker/policy/policy.h"

/* What became of a suppression, over all roots. A later one outranks an earlier. */
enum migrated {
    MIGRATED_NO_COUNTERPART,
    MIGRATED_NOT_NEEDED, /* our rules find nothing there */
    MIGRATED_WAIVED,
    MIGRATED_BY_HAND,
};

/* A suppression, with texts that outlive the input in which it was found. */
struct skipped_check {
    struct str check;
    struct str reason;
    struct str expires;
    struct str workspace;
    struct str place; /* file:line */
    const char *problem;
    enum migrated fate;
    struct str_list rules;   /* its counterparts */
    struct str why_left_out; /* when it has none, and rules/catalogues gives a reason */
    size_t whole_roots;      /* how many of the inputs it covers entirely */
};

struct proposed_waiver {
    struct str root;    /* empty for all */
    struct str address; /* likewise */
    struct str rule;
    struct skipped_check *skipped;
    /* Of a waiver that no finding asked for: the block that had no instance to judge. */
    struct str unseen;
};

struct migration {
    struct arena *arena;
    struct diags *diags;
    struct str folder; /* absolute: where the configuration will lie */
    struct str top;    /* absolute: as far up as files of settings are looked for */
    size_t inputs;
    bool has_inner_root; /* otherwise the folder is the only root, and no waiver names it */

    struct LIST(struct skipped_check *) skipped;
    struct LIST(struct proposed_waiver) waivers; /* with repeats, when environments share them */
    struct str_list excluded;

    struct LIST(struct folder_skip) folder_skips;
    struct table known; /* the suppressions, by place and check, and the folders that were read */
};

struct migration *migration_new(struct arena *arena, struct str folder, struct str top,
                                struct diags *diags);

/* A file of settings that the user named. It is about the whole folder. */
void migration_add_settings(struct migration *migration, struct str path);

/* Source, with what the policy found in it. */
void migration_add_input(struct migration *migration, struct policy *policy, struct input *input,
                         const struct input_result *result);

/* Call it once, after the last input. It sorts the waivers by root, address and rule. */
void migration_finish(struct migration *migration);

#endif
