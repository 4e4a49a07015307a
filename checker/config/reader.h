/* What the readers of the configuration's keys share. Each records what is wrong, and goes on. */
#ifndef CHECKER_CONFIG_READER_H
#define CHECKER_CONFIG_READER_H

#include "checker/config/config.h"
#include "checker/config/tree.h"

struct config_reader {
    struct arena *arena;
    struct diags *diags;
    struct str folder;
    struct config *config; /* one that is thrown away, for a stage that was not chosen */
    struct config *whole;
};

void config_refuse(const struct config_reader *reader, const struct config_node *node,
                   const char *wanted);

/* Suggests the nearest of the names, or else lists them. */
void config_refuse_name(const struct config_reader *reader, struct setting given, const char *kind,
                        const struct str_list *names);

struct setting config_key_of(const struct config_node *node);

/* Empty after an error. */
struct setting config_read_text(const struct config_reader *reader, const struct config_node *node);

/* One text stands for a list of one. */
void config_read_texts(const struct config_reader *reader, const struct config_node *node,
                       struct setting_list *list);

/* A key with nothing after it is an empty one, as when all of its lines are commented out. */
bool config_is_mapping(const struct config_reader *reader, const struct config_node *node,
                       const char *wanted);

/* config.c. A path, or env://NAME. `pin` is what the policy's digest covers of it. */
struct str config_read_public_key(const struct config_reader *reader,
                                  const struct config_node *node, struct str *pin);

/* approvers.c. */
void config_read_approvers(const struct config_reader *reader, const struct config_node *node);

/* extends.c. */
void config_read_extends(const struct config_reader *reader, const struct config_node *node);
void config_read_min_version(const struct config_reader *reader, const struct config_node *node);

/* roots.c. A glob of paths, cleaned. It may not lead out of the configuration's folder. */
struct str config_path_pattern(const struct config_reader *reader, struct setting written);

void config_read_exclude(const struct config_reader *reader, const struct config_node *node);
void config_read_roots(const struct config_reader *reader, const struct config_node *node);

#endif
