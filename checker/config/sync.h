/* `tfverdict sync`: fetches the layers that configurations extend from git, checks or records their
 * digests, and keeps a copy of each. Nothing else in the program uses the network.
 *
 * Revisions are first read in a temporary folder. A copy or a configuration is written only when
 * every layer has been fetched and has the digest that it should. */
#ifndef CHECKER_CONFIG_SYNC_H
#define CHECKER_CONFIG_SYNC_H

#include "checker/config/layers.h"

struct sync_request {
    struct str_list folders; /* each is searched for configurations, upwards and downwards */
    struct str_list configs; /* the paths that --config gives */
    bool updates;            /* a digest that differs is recorded, and not refused */
    const char *const *environment;
};

/* Adds a line for each layer to `out`. False after recording every error. */
bool sync_layers(struct arena *arena, const struct sync_request *request, struct buffer *out,
                 struct diags *diags);

#endif
