/* The layers of configuration that apply in a folder, from the outside in.
 *
 * They are the files that --config names, or else the one at the repository's top, and then each
 * .tfverdict.yaml down to the folder. A layer points to the one outside it, so folders share the
 * outer part of their chains, and a chain is known by its innermost layer. Each file is read once.
 * checker/project/layered_policy.h makes one policy of a chain. */
#ifndef CHECKER_CONFIG_LAYERS_H
#define CHECKER_CONFIG_LAYERS_H

#include "checker/config/config.h"
#include "core/table.h"

struct layer {
    const struct layer *outer; /* NULL for the outermost */
    struct str real_path;
    struct str anchor;    /* the absolute folder that its globs of paths start from */
    struct file *file;    /* NULL when it cannot be read */
    struct config config; /* without a stage */
    struct diags diags;   /* of reading it; whoever uses the layer must report them */
};

struct layer_list LIST(const struct layer *);

/* `named` are the paths that --config gives. */
struct layers *layers_new(struct arena *arena, const struct str_list *named);

/* The innermost layer for an absolute folder, which need not exist; NULL when there is none. */
const struct layer *layers_of_folder(struct layers *layers, struct str folder);

/* The same for an input that does not lie in a root of the working folder's repository, such as a
 * plan in a folder of artifacts, or another checkout. The working folder's layers come first, so
 * that nothing which is put beside the input can take their place. */
const struct layer *layers_of_visitor(struct layers *layers, struct str folder);

/* The git work tree that holds an absolute folder, which need not exist; or empty. */
struct str layers_repository(struct layers *layers, struct str folder);

/* The same, and without one the outermost folder at or above it
 * that has a configuration. Empty when there is neither. */
struct str layers_top(struct layers *layers, struct str folder);

/* The chain that ends in a layer, outermost first. Empty for NULL. */
struct layer_list layer_chain(struct arena *arena, const struct layer *innermost);

/* A path from the layer's anchor; empty when it does not lie below that. */
struct str layer_relative(struct arena *arena, const struct layer *layer, struct str path);

#endif
