/* The `partial` hooks of the function library: what each function can say when Terraform's answer
 * is unknown. eval/function.h says how they are called. */
#ifndef EVAL_PARTIAL_FUNCTIONS_H
#define EVAL_PARTIAL_FUNCTIONS_H

#include "eval/function.h"

typedef const struct value *partial_hook(struct call *call);

/* lists.c */
partial_hook partial_compact, partial_concat, partial_distinct, partial_flatten, partial_reordered,
    partial_slice, partial_setunion, partial_setintersection, partial_setsubtract, partial_keys,
    partial_values, partial_merge;

/* searches.c */
partial_hook partial_alltrue, partial_anytrue, partial_contains, partial_length, partial_element,
    partial_one, partial_lookup, partial_coalesce, partial_coalescelist;

/* texts.c */
partial_hook partial_startswith, partial_endswith, partial_strcontains, partial_matches,
    partial_fits_glob, partial_substring, partial_dirname, partial_change_case, partial_trimspace,
    partial_chomp, partial_trim, partial_trimprefix, partial_trimsuffix, partial_join;

/* replace.c */
partial_hook partial_replace, partial_split, partial_indent;

/* documents.c */
partial_hook partial_jsondecode, partial_yamldecode, partial_yamlencode, partial_base64encode,
    partial_base64decode, partial_base64gzip, partial_base64gunzip;

/* networks.c */
partial_hook partial_cidrhost, partial_cidrsubnet, partial_cidrsubnets, partial_cidrcontains;

/* An unknown string that encodes the value. */
const struct value *partial_encoded(struct arena *arena, enum encoding encoding,
                                    const struct value *value);

/* Runs the call's function on other arguments, all of which are known and of the right types. */
const struct value *call_run_on(const struct call *call, struct items arguments);

#endif
