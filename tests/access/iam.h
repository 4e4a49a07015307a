/* Decides single requests against an IAM policy, the slow and plain way, as AWS's reference on
 * policy evaluation describes it. It shares nothing with the rules or with `witness`.
 *
 * A request is a JSON object with Action, Resource, Principal and condition keys in lower case. */
#ifndef TESTS_ACCESS_IAM_H
#define TESTS_ACCESS_IAM_H

#include <jansson.h>
#include <stdbool.h>

bool iam_allows(const json_t *policy, const json_t *request);

#endif
