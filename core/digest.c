/* The EVP interface loads providers and their configuration on first use, which takes longer
 * than judging a small plan. These older calls run the same code without that. */
#define OPENSSL_SUPPRESS_DEPRECATED
#include "core/digest.h"

#include <openssl/evp.h>
#include <openssl/sha.h>

/* Part of the formats of verdicts and baselines: other figures give other digests. */
enum {
    SCRYPT_COST = 1 << 12,
    SCRYPT_COST_SALTED = 1 << 16,
    SCRYPT_BLOCK_SIZE = 8,
    SCRYPT_LANES = 1
};

enum { SCRYPT_MOST_BYTES = 128 << 20 };

struct hasher {
    SHA256_CTX state;
};

struct hasher *hasher_new(struct arena *arena)
{
    struct hasher *hasher = NEW(arena, struct hasher);

    SHA256_Init(&hasher->state);
    return hasher;
}

void hasher_add(struct hasher *hasher, struct str bytes)
{
    if (bytes.len)
        SHA256_Update(&hasher->state, bytes.ptr, bytes.len);
}

void hasher_add_field(struct hasher *hasher, struct str bytes)
{
    char length[24];
    char *end = length + sizeof length;
    char *start = end;

    /* `snprintf` would take longer than hashing a short field. */
    *--start = ':';
    for (size_t rest = bytes.len; rest || start == end - 1; rest /= 10)
        *--start = (char)('0' + rest % 10);
    hasher_add(hasher, (struct str){start, (size_t)(end - start)});
    hasher_add(hasher, bytes);
}

void digest_spell(char *into, struct str bytes)
{
    static const char digits[] = "0123456789abcdef";

    for (size_t i = 0; i < bytes.len; i++) {
        *into++ = digits[(unsigned char)bytes.ptr[i] >> 4];
        *into++ = digits[bytes.ptr[i] & 15];
    }
}

struct digest hasher_finish(struct hasher *hasher)
{
    unsigned char bytes[SHA256_DIGEST_LENGTH];
    struct digest digest = {{0}};

    SHA256_Final(bytes, &hasher->state);
    digest_spell(digest.hex, (struct str){(const char *)bytes, sizeof bytes});
    return digest;
}

struct digest digest_of(struct str bytes)
{
    struct hasher hasher;

    SHA256_Init(&hasher.state);
    hasher_add(&hasher, bytes);
    return hasher_finish(&hasher);
}

static struct digest stretch(struct str plain, struct str salt, uint64_t cost)
{
    unsigned char key[SHA256_DIGEST_LENGTH];

    if (!EVP_PBE_scrypt(plain.ptr, plain.len, (const unsigned char *)salt.ptr, salt.len, cost,
                        SCRYPT_BLOCK_SIZE, SCRYPT_LANES, SCRYPT_MOST_BYTES, key, sizeof key))
        return (struct digest){{0}};
    return digest_of((struct str){(const char *)key, sizeof key});
}

struct digest digest_stretch(struct digest plain)
{
    return stretch(str_of(plain.hex), STR("tfverdict v1"), SCRYPT_COST);
}

struct digest digest_stretch_salted(struct str plain, struct str salt)
{
    return stretch(plain, salt, SCRYPT_COST_SALTED);
}

bool digest_is_hex(struct str text)
{
    for (size_t i = 0; i < text.len; i++)
        if ((text.ptr[i] < '0' || text.ptr[i] > '9') && (text.ptr[i] < 'a' || text.ptr[i] > 'f'))
            return false;
    return text.len == (size_t)2 * SHA256_DIGEST_LENGTH;
}
