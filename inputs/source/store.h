/* Where the files of a source come from: a folder on disk, or the bundle of a saved plan.
 *
 * Names are relative to the root module. Every file that is read from disk is remembered with its
 * digest. When the input has a staging, its layers and generated files stand for the root's folder.
 * Failures are recorded in the input's diagnostics. */
#ifndef INPUTS_SOURCE_STORE_H
#define INPUTS_SOURCE_STORE_H

#include "inputs/source/source.h"
#include "inputs/source/staging.h"

struct store {
    struct input *input;
    struct str folder;   /* the root module as the user named it; empty when it is not on disk */
    struct str real;     /* the same, absolute and without links; a bundle may have one too */
    struct str boundary; /* file functions read below this; found on first use */
    struct bundle bundle;
    struct table entries; /* the bundle's names, as lists by their folder */
    struct LIST(struct material) read;
    struct str_list paths;    /* absolute: all that was read or looked for */
    struct str tofu_among_tf; /* the first `.tofu` file in a module that has `.tf` files too */
    struct table seen;
    struct table confined; /* what `store_confine` has answered */
    struct table manifest; /* the entries of modules.json, by key */
    struct table modules;  /* by folder */
};

struct file_list LIST(const struct file *);

/* With an empty `folder` the store holds nothing until it is given a bundle. */
struct store *store_new(struct input *input, struct str folder);
void store_set_bundle(struct store *store, const struct bundle *bundle);

bool store_has(struct store *store, struct str name);
const struct file *store_read(struct store *store, struct str name);

/* The names in the root module's folder, sorted. */
bool store_list(struct store *store, struct str_list *names);

/* What a wrapper writes under this name, and what it wrote as this file; NULL for any other. */
const struct generated_file *store_generated(const struct store *store, struct str name);
const struct generated_file *store_generated_as(const struct store *store, const struct file *file);

/* Remembers a file that was read in another way. `path` is as the system takes it. */
void store_remember(struct store *store, struct str path, struct str bytes);

/* Adds to what was read that a file is there, whatever it holds. */
void store_remember_found(struct store *store, struct str path);

/* The source files of the module in `folder`, by name. A bundle keeps them under a call's `key`. */
bool store_read_module(struct store *store, struct str folder, struct str key,
                       struct file_list *files);

/* A name in the folder that `terraform init` fills. */
struct str store_data_name(const struct store *store, struct str name);

/* A folder's name with links resolved; empty when there is no such folder. */
struct str store_find_folder(struct store *store, struct str folder);

/* Where a file function may read `path`; empty when it may not. */
struct str store_confine(struct store *store, struct str path);

bool file_name_is_source(struct str name);
bool file_name_is_json(struct str name);
bool file_name_is_tofu(struct str name);
bool file_name_is_override(struct str name);

#endif
