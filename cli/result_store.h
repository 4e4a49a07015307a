/* Copies what reports need of a result, so that all else of an input can be freed.
 *
 * Most inputs of an audit meet the same rules and skip them for the same reasons, so equal texts
 * and equal lists are kept once. What is kept must not be changed. */
#ifndef CLI_RESULT_STORE_H
#define CLI_RESULT_STORE_H

#include "checker/results.h"
#include "core/table.h"

/* `struct result_store store = {{.arena = arena}};` */
struct result_store {
    struct table kept;
};

/* It ends in a NUL. */
struct str keep_text(struct result_store *store, struct str text);

/* Without its materials and records, which only a verdict shows. It takes the original apart. */
struct input_result *keep_result(struct result_store *store, struct input_result *result);

#endif
