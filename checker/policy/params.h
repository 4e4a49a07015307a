/* Gives a pack's parameters the values that the settings hold for them. */
#ifndef CHECKER_POLICY_PARAMS_H
#define CHECKER_POLICY_PARAMS_H

#include "checker/pack.h"

/* The text before the first dot of `pack.name`. */
struct str params_pack_name(struct str id);

/* Reads a value from the command line; NULL when it cannot. Brackets, braces and quotes open an
 * expression. Other text is a string, such as `01`, `1.10` or an address, unless it is just how a
 * number, a bool or null is spelled. */
const struct value *params_read_flag(struct arena *arena, struct str text);

/* Sets a parameter of a compiled pack; `param` may name it with or without the pack. A value must
 * be of the kind that the default is, but a lone item does for a list. False after an error. */
bool params_set(struct arena *arena, struct pack *pack, const struct param_setting *param,
                struct diags *diags);

/* The same, if the pack has that parameter. */
bool params_offer(struct arena *arena, struct pack *pack, const struct param_setting *param,
                  struct diags *diags);

#endif
