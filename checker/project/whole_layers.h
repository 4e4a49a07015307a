/* Works out which layers of configuration were fully enforced on an input. A verdict lists those,
 * and `verify --layer-sha256` demands one of them.
 *
 * delegation.h is not enough for that: flags override every layer, and whoever writes the
 * repository's file can put a layer of their own outside a central one. So this compares effects
 * and not settings. It loads each layer alone, with only what that extends.
 *
 * The layer ran whole if each rule that it would run, and does not delegate, did run: from the same
 * text and parameters, at no lower a severity, and with no finding waived that the layer itself
 * would not waive. */
#ifndef CHECKER_PROJECT_WHOLE_LAYERS_H
#define CHECKER_PROJECT_WHOLE_LAYERS_H

#include "checker/project/layered_policy.h"

/* How an input was judged. */
struct judged_input {
    const struct layered_policy *layered;
    struct input *input;
    const struct input_result *result;
    const struct approval_list *approvals; /* that were applied to it */
    bool flags_name_history;
};

struct whole_layer {
    const struct layer *layer;
    struct str stage; /* empty when it also ran whole as it is without a stage */
};

struct whole_layer_list LIST(struct whole_layer);

/* Outermost first, in the input's arena. */
struct whole_layer_list whole_layers(const struct judged_input *judgement);

#endif
