#include "reports/verdict/keys.h"

#include <limits.h>
#include <openssl/evp.h>
#include <openssl/pem.h>
#include <openssl/sha.h>
#include <stdlib.h>

#include "core/disk.h"

enum { LONGEST_GROUP_NAME = 64, SHORTEST_ENCODED_KEY = 60 };

struct key {
    EVP_PKEY *pair;
    const char *hash; /* NULL for Ed25519, which signs the message itself */
};

static void release_pair(void *pair)
{
    EVP_PKEY_free(pair);
}

static void release_stream(void *stream)
{
    BIO_free(stream);
}

static void release_context(void *context)
{
    EVP_MD_CTX_free(context);
}

static const unsigned char *bytes_of(struct str text)
{
    return (const unsigned char *)text.ptr;
}

/* NULL for a type that is not supported. */
static struct key *adopt(struct arena *arena, EVP_PKEY *pair)
{
    struct key *key = NEW(arena, struct key);
    char group[LONGEST_GROUP_NAME] = "";

    arena_defer(arena, release_pair, pair);
    key->pair = pair;
    if (EVP_PKEY_is_a(pair, "ED25519"))
        return key;
    key->hash = "SHA256";
    EVP_PKEY_get_group_name(pair, group, sizeof group, NULL);
    return EVP_PKEY_is_a(pair, "EC") && strcmp(group, SN_X9_62_prime256v1) == 0 ? key : NULL;
}

struct str key_variable(struct str reference)
{
    struct str scheme = STR("env://");

    return str_starts_with(reference, scheme) ? str_slice(reference, scheme.len, reference.len)
                                              : STR("");
}

/* Messages name the reference, so a key that was given in its place must be caught first. */
static bool is_key_itself(struct str reference)
{
    struct str name = key_variable(reference);
    struct str text = name.len ? name : reference;

    return str_contains(text, STR("-----BEGIN")) || str_contains(text, STR("\n")) ||
           (text.len >= SHORTEST_ENCODED_KEY && !str_contains(text, STR(".")) &&
            (text.ptr[0] == 'M' || str_starts_with(text, STR("LS0t"))));
}

static bool read_text(struct arena *arena, struct str reference, struct str *text,
                      struct diags *diags)
{
    struct str name = key_variable(reference);

    if (is_key_itself(reference) && disk_kind(arena, reference) == DISK_MISSING) {
        diag_error_in(diags, STR(""), "give a key as a path or as env://NAME, not as its text");
        return false;
    }
    if (!name.len)
        return disk_read(arena, reference, text, diags);
    *text = str_of(getenv(str_copy(arena, name).ptr));
    if (!text->len)
        diag_error_in(diags, reference, "the environment variable is empty or not set");
    return text->len > 0;
}

static const char *why_unreadable(struct str text, enum key_half half)
{
    if (half == KEY_PUBLIC)
        return str_contains(text, STR("PRIVATE KEY")) ? "this is a private key; give the public one"
                                                      : "not a public key in PEM form";
    if (str_contains(text, STR("ENCRYPTED")))
        return "the key is encrypted; decrypt it into a variable, and give env://NAME";
    return str_contains(text, STR("PUBLIC KEY"))
               ? "this is a public key; signing needs the private one"
               : "not a private key in PEM form";
}

static EVP_PKEY *parse_pem(struct arena *arena, struct str text, enum key_half half)
{
    if (text.len > INT_MAX || (half == KEY_PUBLIC && str_contains(text, STR("PRIVATE KEY"))))
        return NULL;
    BIO *stream = arena_require(arena, BIO_new_mem_buf(text.ptr, (int)text.len));
    arena_defer(arena, release_stream, stream);
    char passphrase[] = ""; /* without one, OpenSSL would ask at the terminal */
    return half == KEY_PUBLIC ? PEM_read_bio_PUBKEY(stream, NULL, NULL, passphrase)
                              : PEM_read_bio_PrivateKey(stream, NULL, NULL, passphrase);
}

struct key *key_load(struct arena *arena, struct str reference, enum key_half half,
                     struct diags *diags)
{
    struct str text;

    if (!read_text(arena, reference, &text, diags))
        return NULL;
    EVP_PKEY *pair = parse_pem(arena, file_skip_bom(text), half);
    if (!pair) {
        diag_error_in(diags, reference, "%s", why_unreadable(text, half));
        return NULL;
    }
    struct key *key = adopt(arena, pair);
    if (!key)
        diag_error_in(diags, reference, "the key must be Ed25519 or ECDSA P-256");
    return key;
}

struct key *key_generate(struct arena *arena, enum key_type type, struct diags *diags)
{
    EVP_PKEY *pair = type == KEY_P256 ? EVP_PKEY_Q_keygen(NULL, NULL, "EC", "P-256")
                                      : EVP_PKEY_Q_keygen(NULL, NULL, "ED25519");

    if (pair)
        return adopt(arena, pair);
    diag_error_in(diags, STR(""), "OpenSSL could not generate a key");
    return NULL;
}

struct str key_pem(struct arena *arena, const struct key *key, enum key_half half)
{
    BIO *stream = arena_require(arena, BIO_new(BIO_s_mem()));
    char *text = NULL;

    arena_defer(arena, release_stream, stream);
    int written = half == KEY_PUBLIC
                      ? PEM_write_bio_PUBKEY(stream, key->pair)
                      : PEM_write_bio_PrivateKey(stream, key->pair, NULL, NULL, 0, NULL, NULL);
    long size = BIO_get_mem_data(stream, &text);
    return (struct str){arena_require(arena, written ? text : NULL), (size_t)size};
}

struct str key_hint(struct arena *arena, const struct key *key)
{
    unsigned char *encoded = NULL;
    unsigned char *hint = arena_bytes(arena, SHA256_DIGEST_LENGTH);
    int size = i2d_PUBKEY(key->pair, &encoded);

    SHA256(arena_require(arena, encoded), (size_t)size, hint);
    OPENSSL_free(encoded);
    return (struct str){(const char *)hint, SHA256_DIGEST_LENGTH};
}

static EVP_MD_CTX *context_new(struct arena *arena)
{
    EVP_MD_CTX *context = arena_require(arena, EVP_MD_CTX_new());

    arena_defer(arena, release_context, context);
    return context;
}

struct str key_sign(struct arena *arena, const struct key *key, struct str message)
{
    EVP_MD_CTX *context = context_new(arena);
    size_t size = (size_t)EVP_PKEY_get_size(key->pair);
    unsigned char *signature = arena_bytes(arena, size);
    /* Asks for the nonce of RFC 6979. OpenSSL before 3.2 ignores this, and draws a random one. */
    unsigned deterministic = 1;
    const OSSL_PARAM settings[] = {OSSL_PARAM_uint("nonce-type", &deterministic), OSSL_PARAM_END};

    if (EVP_DigestSignInit_ex(context, NULL, key->hash, NULL, NULL, key->pair,
                              key->hash ? settings : NULL) != 1 ||
        EVP_DigestSign(context, signature, &size, bytes_of(message), message.len) != 1)
        return STR("");
    return (struct str){(const char *)signature, size};
}

bool key_verify(struct arena *arena, const struct key *key, struct str message,
                struct str signature)
{
    EVP_MD_CTX *context = context_new(arena);

    return EVP_DigestVerifyInit_ex(context, NULL, key->hash, NULL, NULL, key->pair, NULL) == 1 &&
           EVP_DigestVerify(context, bytes_of(signature), signature.len, bytes_of(message),
                            message.len) == 1;
}
