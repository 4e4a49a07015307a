/* The settings that choose and tune a policy: packs, rules, parameters and severities. Flags and
 * each layer of configuration fill in one of these, and checker/project/layered_policy.h merges
 * them. */
#ifndef CHECKER_SETTINGS_H
#define CHECKER_SETTINGS_H

#include "checker/results.h"
#include "core/value.h"

/* A name that the user gave, and where; the span is nowhere for a flag. */
struct setting {
    struct str text;
    struct span span;
    bool may_be_absent; /* it may be meant for a policy of the configuration that flags left out */
};

struct setting_list LIST(struct setting);

/* Whether any of them, as a glob, matches the text. */
static inline bool settings_match(const struct setting_list *globs, struct str text)
{
    for (size_t i = 0; i < globs->count; i++)
        if (str_glob(globs->items[i].text, text))
            return true;
    return false;
}

struct param_setting {
    struct setting name; /* pack.name */
    /* A value from the configuration, with nothing lazy in it. NULL for a flag, whose `text` is
     * read as a constant expression, or else as a plain string. */
    const struct value *value;
    struct str text;
};

struct severity_setting {
    struct setting rule; /* a glob */
    enum severity severity;
};

/* The configuration's `verdicts`: what `plan`, `verify` and `apply` use where no flag says
 * otherwise. Each member is empty when it is not set. Paths start at the working folder. */
struct verdict_settings {
    struct str folder;     /* takes each new verdict and receipt, and is the history */
    struct str sign;       /* the private key: a path, or env://NAME */
    struct str key;        /* the public key, likewise */
    struct str folder_pin; /* what the policy's digest covers of `folder`: its path as written */
    struct str key_pin;    /* and of `key`: env://NAME, or the digest of the file */
};

struct settings {
    struct setting_list policies; /* files and folders */
    struct setting_list packs;    /* built-in packs */
    struct setting_list rules;    /* globs that narrow the selection; these may not be skipped */
    struct setting_list controls; /* globs of `meta controls`, which narrow it further */
    struct setting_list required; /* globs of rules that may not be skipped */
    struct LIST(struct param_setting) params;        /* the last one wins */
    struct LIST(struct severity_setting) severities; /* the last one wins */
    bool lists_packs; /* even an empty list keeps built-in packs from switching themselves on */
    bool keeps_default_packs; /* they do even so, since only an inner layer names packs */
    struct verdict_settings verdicts;
    struct str stage;
    enum severity fail_on;
    bool strict; /* what would only pass in part blocks */
};

static inline bool settings_name_packs(const struct settings *settings)
{
    return settings->policies.count || settings->packs.count || settings->lists_packs;
}

#endif
