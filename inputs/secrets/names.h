/* Guesses from names which values are secrets, for those that Terraform has not marked. No other
 * module guesses.
 *
 * A caller that walks blocks, expressions or values starts with SECRECY_NONE, and asks
 * `secrecy_of_member` at each name on the way down. The words that count, such as `password` and
 * `token`, are in rules/secret-words.txt. A guess decides only what is shown, never a finding.
 * Nothing here allocates or fails. */
#ifndef INPUTS_SECRETS_NAMES_H
#define INPUTS_SECRETS_NAMES_H

#include "core/value.h"

/* How a value stands to the nearest secret-like name above it. */
enum secrecy {
    SECRECY_NONE,
    SECRECY_DEEP, /* hidden, but too often a mere setting for its copies to be hidden as well */
    SECRECY_ITEM, /* an item or a member of what the name holds: hidden with its copies */
    SECRECY_OWN,  /* what the name holds: the same */
};

/* The block or object that a name stands in. A name such as `value` says nothing by itself, but is
 * a secret beside `name = "TOKEN"` or in `variable "password"`. */
struct holder {
    /* Calls `holder_add_member` and `holder_add_labels`. It runs once, and only if that matters. */
    void (*describe)(struct holder *holder);
    const void *subject; /* for `describe` */
    bool is_nested;      /* not a resource itself, whose login is shown */
    bool names_a_secret;
    bool holds_a_secret;
};

/* `value` is unknown where it is not written as a literal. */
void holder_add_member(struct holder *holder, struct str name, const struct value *value);

/* `type` is empty unless it is that of a resource. */
void holder_add_labels(struct holder *holder, struct str type, struct str name);

struct holder holder_of_mapping(const struct value *mapping);

/* Of what `name` holds, within something of secrecy `outer`. `holder` may be NULL. */
enum secrecy secrecy_of_member(enum secrecy outer, struct holder *holder, struct str name);

enum secrecy secrecy_of_item(enum secrecy outer);

/* Of a variable, a local or an output. */
static inline enum secrecy secrecy_of_name(struct str name)
{
    return secrecy_of_member(SECRECY_NONE, NULL, name);
}

/* Whether a name is like `password` or `api_token`. */
static inline bool name_is_secret_like(struct str name)
{
    return secrecy_of_name(name) != SECRECY_NONE;
}

/* For walkers that do not tell secrecies apart: whether what `name` holds is hidden. */
static inline bool name_hides(struct str name, bool hidden)
{
    return secrecy_of_member(hidden ? SECRECY_DEEP : SECRECY_NONE, NULL, name) != SECRECY_NONE;
}

/* Whether some holder would make the name hide. Where none such occurs, nothing need be walked. */
bool name_may_hide(struct str name);

/* Narrower than a guess, and so fit for a finding: it ends in a word such as `password`. */
bool name_is_surely_secret(struct str name);

/* Whether a text is an ARN or the like, which no name makes a secret. */
bool text_is_identifier_of_resource(struct str text);

/* Whether a text assigns to a secret-like name, or has a private key or a URL with a user. */
bool text_may_hold_secret(struct str text);

#endif
