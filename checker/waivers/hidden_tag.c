#include "checker/waivers/hidden_tag.h"

#include <openssl/rand.h>

#include "core/digest.h"

enum { SALT_BYTES = 12, SALT_DIGITS = 2 * SALT_BYTES, CHECK_DIGITS = 6, HEXADECIMAL = 16 };

bool hidden_tag_is_valid(struct str tag)
{
    for (size_t i = 0; i < tag.len; i++)
        if (i == SALT_DIGITS ? tag.ptr[i] != ':' : str_digit_value(tag.ptr[i]) == HEXADECIMAL)
            return false;
    return tag.len == SALT_DIGITS + 1 + CHECK_DIGITS;
}

struct str hidden_tag_salt(struct str tag)
{
    return str_slice(tag, 0, SALT_DIGITS);
}

struct str hidden_tag_new_salt(struct arena *arena)
{
    unsigned char bytes[SALT_BYTES];
    char digits[SALT_DIGITS];

    if (RAND_bytes(bytes, sizeof bytes) != 1)
        return STR("");
    digest_spell(digits, (struct str){(const char *)bytes, sizeof bytes});
    return str_copy(arena, (struct str){digits, sizeof digits});
}

struct str hidden_tag(struct table *cache, struct str salt, struct str hidden, struct str line)
{
    struct arena *arena = cache->arena;
    struct digest *slow = table_ensure(
        cache, str_format(arena, "%.*s %.*s", STR_ARG(salt), STR_ARG(hidden)), sizeof *slow);
    struct hasher *hasher = hasher_new(arena);

    if (!slow->hex[0] && salt.len)
        *slow = digest_stretch_salted(hidden, salt);
    if (!slow->hex[0])
        return STR("");
    hasher_add_field(hasher, str_of(slow->hex));
    hasher_add_field(hasher, line);
    struct digest check = hasher_finish(hasher);
    return str_format(arena, "%.*s:%.*s", STR_ARG(salt), CHECK_DIGITS, check.hex);
}
