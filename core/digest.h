/* SHA-256, which binds a verdict to its input and its policy. */
#ifndef CORE_DIGEST_H
#define CORE_DIGEST_H

#include "core/str.h"

/* Lower-case hexadecimal, ended by a NUL. A zeroed digest is none. */
struct digest {
    char hex[65];
};

struct digest digest_of(struct str bytes);

/* A digest of a digest, which makes a secret behind it slow to find by guessing: each guess costs
 * scrypt 4 MiB and about ten milliseconds. None when OpenSSL fails. */
struct digest digest_stretch(struct digest plain);

/* The same for a digest that is published, as in a repository: with a salt, and at 64 MiB and about
 * a tenth of a second for each guess. */
struct digest digest_stretch_salted(struct str plain, struct str salt);

/* Whether the text is spelled as a digest is. */
bool digest_is_hex(struct str text);

/* A digest of bytes that come in pieces. */
struct hasher *hasher_new(struct arena *arena);
void hasher_add(struct hasher *hasher, struct str bytes);

/* Adds the length first, so that no two sequences of fields give the same bytes. */
void hasher_add_field(struct hasher *hasher, struct str bytes);

struct digest hasher_finish(struct hasher *hasher);

/* Writes two small hexadecimal digits for each byte, and no NUL. */
void digest_spell(char *into, struct str bytes);

#endif
