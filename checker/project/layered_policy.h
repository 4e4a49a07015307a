/* One policy, with its waivers, from a chain of layers, a stage and the flags. */
#ifndef CHECKER_PROJECT_LAYERED_POLICY_H
#define CHECKER_PROJECT_LAYERED_POLICY_H

#include "checker/config/layers.h"

/* What the flags say about the policy. They win over every layer. */
struct overrides {
    struct settings settings; /* `fail_on` is SEVERITY_OFF when it is not given */
    struct str baseline;      /* in place of those of the layers; or empty */
    bool ignores_baselines;
    int64_t now; /* for the expiry of waivers */
};

struct layered_policy {
    struct layer_list layers;
    struct config *configs; /* of each layer, with the stage laid over it */
    bool flags_select;      /* the flags name the packs, and no layer does */
    bool flags_override;    /* any flag but --stage has a say in it */
    int64_t now;

    struct settings settings;
    struct waiver_settings waiver_settings;
    struct policy *policy;
    const struct waivers *waivers;
};

/* `stage` may be empty. NULL after recording every mistake, of which one is a layer that loosens
 * what was not delegated to it. Threads may share the result. */
const struct layered_policy *layered_policy_load(struct arena *arena, const struct layer *innermost,
                                                 struct setting stage,
                                                 const struct overrides *overrides,
                                                 struct diags *diags);

/* The policy of one of its layers with only what that extends, and no flags: in the same stage, or
 * in none. NULL when that is no policy, as when the layer waives a rule of another. */
const struct layered_policy *layered_policy_of_one(struct arena *arena,
                                                   const struct layered_policy *whole,
                                                   const struct layer *layer, bool is_staged);

#endif
