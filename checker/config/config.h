/* One file of configuration, .tfverdict.yaml. docs/reference/configuration.md describes it for
 * users, and layers.h says how several combine.
 *
 * Reading checks its form, in every stage. Whether its rules and parameters exist is for the
 * policy to say, so each name keeps its span. */
#ifndef CHECKER_CONFIG_CONFIG_H
#define CHECKER_CONFIG_CONFIG_H

#include "checker/waivers/waivers.h"

#define CONFIG_NAME ".tfverdict.yaml"

struct listed_environment {
    struct setting name;
    struct setting_list var_files; /* from the root */
    struct str workspace;
    struct setting stage;
};

/* An entry of `roots`. */
struct listed_root {
    struct setting path;                                 /* a glob */
    struct LIST(struct listed_environment) environments; /* none leaves them to discovery */
};

/* An entry of `extends`. A member that is not given is empty. */
struct extension {
    struct span span;
    struct setting path; /* from the configuration's folder; with `git`, within the repository */
    struct setting git;
    struct setting rev;
    struct setting sha256;
};

struct config {
    struct LIST(struct extension) extensions;
    struct settings settings; /* `fail_on` is SEVERITY_OFF when the file does not set it */
    struct waiver_settings waivers;
    struct setting_list delegated; /* globs of what inner layers may loosen */
    struct setting_list excluded;  /* globs of paths */
    struct LIST(struct listed_root) roots;

    /* Where keys stand; nowhere for one that is not set. */
    struct span fail_on_span;
    struct span strict_span;
    struct span verdicts_span;
    struct span stages_span;
    bool sets_source_waivers;

    struct str_list stages;
    struct setting_list policies_of_any_stage;
    struct str_list baselines_of_any_stage;
    struct str_list public_keys_of_any_stage; /* those that are files */
};

/* Reads a file with a stage, if it has one of that name, laid over the rest. Paths of files in it
 * become paths from the working folder. False after recording every mistake. */
bool config_read(struct arena *arena, struct file *file, struct str stage, struct config *config,
                 struct diags *diags);

#endif
