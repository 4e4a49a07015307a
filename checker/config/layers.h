/* The layers of configuration that apply in a folder, from the outside in.
 *
 * They are the files that --config names, or else the one at the repository's top, and then each
 * .tfverdict.yaml down to the folder. What a file `extends` comes just before it. A layer points to
 * the one outside it, so folders share the outer part of their chains, and a chain is known by its
 * innermost layer. Each file is read once. checker/project/layered_policy.h makes one policy of a
 * chain. */
#ifndef CHECKER_CONFIG_LAYERS_H
#define CHECKER_CONFIG_LAYERS_H

#include "checker/config/config.h"
#include "core/table.h"

/* Beside a configuration: the copies of what it extends from git. */
#define COPIES_NAME ".tfverdict"

struct layer_base {
    const struct extension *extension;
    const struct layer *layer; /* further out in the same chain */
};

struct layer_file {
    struct str name; /* from the layer's folder */
    const struct file *file;
};

struct layer {
    const struct layer *outer; /* NULL for the outermost */
    struct str real_path;
    struct str anchor;    /* the absolute folder that its globs of paths start from */
    struct file *file;    /* NULL when it cannot be read */
    struct config config; /* without a stage */
    struct diags diags;   /* of reading it; whoever uses the layer must report them */

    bool is_extended; /* another layer names it; it then has that one's anchor and home */
    struct str home;  /* the folder of the configuration, from the working folder */
    struct str name;  /* for people; it holds no credentials, and no path of this machine */
    struct LIST(struct layer_base) bases;
    struct LIST(struct layer_file) files; /* that it reads; see layer_digest.h */
    struct digest digest;
};

struct layer_list LIST(const struct layer *);

/* `named` are the paths that --config gives. */
struct layers *layers_new(struct arena *arena, const struct str_list *named);

/* Gives the absolute folder with the files of an entry's revision; empty when it cannot. */
struct fetcher {
    struct str (*fetch)(void *state, const struct extension *extension);
    void *state;
};

/* For sync.h: revisions come from the fetcher and not from the copies, and no pin is checked. */
struct layers *layers_new_fetching(struct arena *arena, const struct str_list *named,
                                   struct fetcher fetcher);

/* Where the copy of an entry's revision is kept. Any change to the entry gives another folder. */
struct str layer_copy_folder(struct arena *arena, struct str home,
                             const struct extension *extension, struct str sha256);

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
