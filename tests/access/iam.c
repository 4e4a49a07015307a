#include "tests/access/iam.h"

#include <arpa/inet.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_TEXT = 256 };

typedef bool comparison(const char *wanted, const char *given);

/* IAM takes a lone item for a list. */
static size_t count_of(const json_t *items)
{
    return json_is_array(items) ? json_array_size(items) : items != NULL;
}

static const char *text_at(const json_t *items, size_t index)
{
    return json_string_value(json_is_array(items) ? json_array_get(items, index) : items);
}

static bool is_like(const char *wanted, const char *given)
{
    return fnmatch(wanted, given, FNM_NOESCAPE) == 0;
}

static bool is_like_in_any_case(const char *wanted, const char *given)
{
    return fnmatch(wanted, given, FNM_NOESCAPE | FNM_CASEFOLD) == 0;
}

static bool is_equal(const char *wanted, const char *given)
{
    return strcmp(wanted, given) == 0;
}

static bool is_equal_in_any_case(const char *wanted, const char *given)
{
    return strcasecmp(wanted, given) == 0;
}

static bool is_less(const char *wanted, const char *given)
{
    return strtod(given, NULL) < strtod(wanted, NULL);
}

static bool is_at_least(const char *wanted, const char *given)
{
    return !is_less(wanted, given);
}

/* The tests write every time in UTC, so that order is that of the texts. */
static bool is_later(const char *wanted, const char *given)
{
    return strcmp(given, wanted) > 0;
}

static bool is_in_range(const char *wanted, const char *given)
{
    const char *slash = strchr(wanted, '/');
    char first[MOST_TEXT];
    struct in_addr range;
    struct in_addr address;

    (void)snprintf(first, sizeof first, "%.*s", (int)(slash - wanted), wanted);
    return inet_pton(AF_INET, first, &range) == 1 && inet_pton(AF_INET, given, &address) == 1 &&
           (uint64_t)ntohl(range.s_addr ^ address.s_addr) >> (32 - strtol(slash + 1, NULL, 10)) ==
               0;
}

/* An account, written either way, is also each role and user in it. */
static bool is_principal(const char *wanted, const char *given)
{
    char account[MOST_TEXT];

    if (strlen(wanted) == 12)
        (void)snprintf(account, sizeof account, "arn:aws:iam::%s:", wanted);
    else if (strstr(wanted, ":root"))
        (void)snprintf(account, sizeof account, "%.*s", (int)strlen(wanted) - 4, wanted);
    else
        return is_equal(wanted, "*") || is_equal(wanted, given);
    return strncmp(account, given, strlen(account)) == 0;
}

/* A value with a variable that the request lacks matches nothing. */
static bool any_matches(const json_t *wanted, comparison *compare, const char *given,
                        const json_t *request)
{
    static const char variable[] = "${aws:username}";
    const char *name = json_string_value(json_object_get(request, "aws:username"));

    for (size_t i = 0; given && i < count_of(wanted); i++) {
        const char *text = text_at(wanted, i);
        const char *at = strstr(text, variable);
        char filled[MOST_TEXT];

        if (at && name)
            (void)snprintf(filled, sizeof filled, "%.*s%s%s", (int)(at - text), text, name,
                           at + strlen(variable));
        if ((!at || name) && compare(at ? filled : text, given))
            return true;
    }
    return false;
}

static comparison *comparison_of(const char *operator)
{
    static const struct {
        const char *part;
        comparison *compare;
    } operators[] = {
        {"IgnoreCase", is_equal_in_any_case},
        {"Bool", is_equal_in_any_case},
        {"Like", is_like},
        {"IpAddress", is_in_range},
        {"NumericLessThan", is_less},
        {"NumericGreaterThanEquals", is_at_least},
        {"DateGreaterThan", is_later},
        {"String", is_equal},
    };

    for (size_t i = 0;; i++)
        if (strstr(operator, operators[i].part))
            return operators[i].compare;
}

static bool meets(const char *operator, const json_t * wanted, const json_t *given,
                  const json_t *request)
{
    bool is_negated = strstr(operator, "Not");
    size_t passing = 0;

    if (is_equal(operator, "Null"))
        return any_matches(wanted, is_equal, given ? "false" : "true", request);
    if (!given && strstr(operator, "IfExists"))
        return true;
    for (size_t i = 0; i < count_of(given); i++)
        passing +=
            any_matches(wanted, comparison_of(operator), text_at(given, i), request) != is_negated;
    if (strstr(operator, "ForAnyValue:"))
        return passing > 0;
    return strstr(operator, "ForAllValues:") || is_negated ? passing == count_of(given)
                                                           : passing > 0;
}

static bool meets_conditions(json_t *conditions, const json_t *request)
{
    const char *operator;
    const char *key;
    json_t *keys;
    json_t *wanted;

    json_object_foreach(conditions, operator, keys)
    {
        json_object_foreach(keys, key, wanted)
        {
            if (!meets(operator, wanted, json_object_get(request, key), request))
                return false;
        }
    }
    return true;
}

static bool element_matches(const json_t *statement, const char *name, const char *negated_name,
                            comparison *compare, const json_t *request)
{
    const json_t *listed = json_object_get(statement, name);
    const json_t *wanted = listed ? listed : json_object_get(statement, negated_name);
    const char *given = json_string_value(json_object_get(request, name));

    if (json_is_object(wanted))
        wanted = json_object_get(wanted, "AWS");
    return !wanted || any_matches(wanted, compare, given, request) == (listed != NULL);
}

bool iam_allows(const json_t *policy, const json_t *request)
{
    const json_t *statements = json_object_get(policy, "Statement");
    bool is_allowed = false;

    for (size_t i = 0; i < json_array_size(statements); i++) {
        const json_t *statement = json_array_get(statements, i);

        if (!element_matches(statement, "Action", "NotAction", is_like_in_any_case, request) ||
            !element_matches(statement, "Resource", "NotResource", is_like, request) ||
            !element_matches(statement, "Principal", "NotPrincipal", is_principal, request) ||
            !meets_conditions(json_object_get(statement, "Condition"), request))
            continue;
        if (is_equal(json_string_value(json_object_get(statement, "Effect")), "Deny"))
            return false;
        is_allowed = true;
    }
    return is_allowed;
}
