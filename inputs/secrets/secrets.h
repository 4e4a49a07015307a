/* The set of an input's secrets, and the search for their copies.
 *
 * Terraform marks a sensitive attribute, but not a copy of it, as when a provider copies `tags` to
 * `tags_all`. Nor does it mark a password that nobody declared sensitive, which names.h guesses. So
 * each reader registers a hook that adds all of its secrets to this set, and passes each value that
 * it decodes through `secrets_guard`. That puts MARK_HIDDEN on any text that holds one.
 *
 * The hooks run once, when the first text is searched. A search takes time linear in the text,
 * however many secrets there are. Texts that are added are borrowed, and nothing fails.
 * docs/reference/secrets.md describes the result for users. */
#ifndef INPUTS_SECRETS_SECRETS_H
#define INPUTS_SECRETS_SECRETS_H

#include "core/span.h"
#include "inputs/secrets/names.h"

struct secrets *secrets_new(struct arena *arena);

/* While a hook runs, searches find nothing: values that it reads through a guard must not be kept
 * for rules. */
void secrets_gather_with(struct secrets *secrets, void (*gather)(void *state), void *state);

/* While paused, no hook runs and searches find nothing. Returns whether it was paused before. */
bool secrets_pause(struct secrets *secrets, bool paused);

/* A very short secret matches only a whole text, and "true" and "false" match nothing. */
void secrets_add(struct secrets *secrets, struct str text);

/* No search finds a secret within gzipped text, so all that has gzip's header in base64 counts as
 * one. `secrets_add` does this too. */
void secrets_add_gzipped(struct secrets *secrets);

/* For a text that was computed from a secret. It matches only a whole text, and only if long. */
void secrets_add_derived(struct secrets *secrets, struct str text);

/* Every string, long number and key in the value. */
void secrets_add_value(struct secrets *secrets, const struct value *value);

/* The same for only those parts of the value that have MARK_SENSITIVE. */
void secrets_add_marked(struct secrets *secrets, const struct value *value);

/* The same for an output. Terraform makes it sensitive as a whole for any secret in it, so its own
 * keys, which are commonly those of instances, count only as names (see `secrets_know_name`). */
void secrets_add_output(struct secrets *secrets, const struct value *value);

/* Where source spells a secret, and whether a span starts in such a place. */
void secrets_add_span(struct secrets *secrets, struct span span);
bool secrets_cover_span(struct secrets *secrets, struct span span);

/* Whether there is any secret. */
bool secrets_exist(struct secrets *secrets);

/* Whether anything is hidden whose copies are not, so that a search alone would miss it. */
bool secrets_hide_by_position(struct secrets *secrets);

/* `name_may_hide`, remembered: a plan repeats its names thousands of times. */
bool secrets_name_may_hide(struct secrets *secrets, struct str name);
bool secrets_names_may_hide(struct secrets *secrets, struct members members);

/* Whether the text equals or holds a secret, in any of inputs/secrets/spellings.h. */
bool secrets_within(struct secrets *secrets, struct str text);

/* Whether a marked mapping has this key, though it reads like the name of an attribute. Such a key
 * gives a secret away only beside a value that is marked too. */
bool secrets_know_name(struct secrets *secrets, struct str key);

/* Whether a string or a number needs MARK_HIDDEN, for its secrecy or its content. From SECRECY_ITEM
 * up it joins the secrets. */
bool secrets_hide_scalar(struct secrets *secrets, const struct value *value, enum secrecy secrecy);

/* The value with MARK_HIDDEN on each such scalar in it, and on each mapping that has a secret as a
 * key. It reads the value whole, and keeps places. Guard an instance's attributes one by one, since
 * their names are no secrets. */
const struct value *secrets_guard_as(struct secrets *secrets, const struct value *value,
                                     enum secrecy secrecy);

static inline const struct value *secrets_guard(struct secrets *secrets, const struct value *value)
{
    return secrets_guard_as(secrets, value, SECRECY_NONE);
}

/* For text that is printed without being a value: each secret in it becomes `(hidden)`. */
struct str secrets_scrub(struct secrets *secrets, struct arena *arena, struct str text);

/* The same for an address, in which only the quoted keys can be secret. */
struct str secrets_scrub_address(struct secrets *secrets, struct arena *arena, struct str address);

/* An address as a string value, hidden if one of its keys holds a secret. */
const struct value *secrets_guard_address(struct secrets *secrets, struct str address);

#endif
