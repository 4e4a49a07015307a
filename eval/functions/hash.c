/* Digests, UUIDs and RSA. OpenSSL sets itself up on the first call, not before. */
#include <ctype.h>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/rsa.h>

#include "core/digest.h"
#include "eval/functions/file.h"
#include "eval/partial/cases.h"

enum { UUID_BYTES = 16, UUID_DIGITS = 32, VERSION_BYTE = 6, VARIANT_BYTE = 8 };

/* False where OpenSSL is set up without the algorithm, as under FIPS. Terraform has an answer there
 * too, so that is no error that `try` could catch. */
static bool digest(struct call *call, const char *algorithm, struct str bytes, struct str *sum)
{
    unsigned char *made = arena_bytes(call->arena, EVP_MAX_MD_SIZE);

    sum->ptr = (const char *)made;
    return EVP_Q_digest(NULL, algorithm, NULL, bytes.ptr, bytes.len, made, &sum->len);
}

static void add_hexadecimal(struct buffer *out, struct str bytes)
{
    digest_spell(buffer_reserve(out, 2 * bytes.len), bytes);
    out->len += 2 * bytes.len;
}

/* The function's name tells the rest: `file`, then `base64`, then the algorithm. */
static const struct value *digest_by_name(struct call *call, struct str bytes)
{
    struct str name = str_of(call->function->name);
    struct buffer out = {.arena = call->arena};
    struct str sum;

    str_skip(&name, STR("file"));
    bool in_base64 = str_skip(&name, STR("base64"));
    if (!digest(call, name.ptr, bytes, &sum))
        return call_unknown(call, &type_string);
    if (in_base64)
        return call_base64(call, sum);
    add_hexadecimal(&out, sum);
    return value_string(call->arena, buffer_text(&out));
}

static const struct value *digest_string(struct call *call)
{
    return digest_by_name(call, call->args[0]->string);
}

static const struct value *digest_file(struct call *call)
{
    return call_with_file(call, digest_by_name);
}

static bool hyphen_precedes(size_t byte)
{
    return byte >= 4 && byte <= 10 && byte % 2 == 0;
}

/* Takes the plain form, one without hyphens, a URN, and one between any two bytes, as braces. */
static bool parse_uuid(struct str text, struct buffer *bytes)
{
    static const char urn[] = "urn:uuid:";
    bool hyphenated = text.len != UUID_DIGITS;

    if (text.len >= strlen(urn) && strncasecmp(text.ptr, urn, strlen(urn)) == 0)
        text = str_slice(text, strlen(urn), text.len);
    else if (text.len == STR("{----}").len + UUID_DIGITS)
        text = str_slice(text, 1, text.len - 1);
    for (size_t i = 0; i < UUID_BYTES; i++) {
        if ((hyphenated && hyphen_precedes(i) && !str_skip(&text, STR("-"))) || text.len < 2 ||
            !isxdigit((unsigned char)text.ptr[0]) || !isxdigit((unsigned char)text.ptr[1]))
            return false;
        buffer_add_char(bytes,
                        (char)(str_digit_value(text.ptr[0]) << 4 | str_digit_value(text.ptr[1])));
        text = str_slice(text, 2, text.len);
    }
    return !text.len;
}

static struct str namespace_uuid(struct str name)
{
    /* RFC 4122, appendix C. */
    static const char *const namespaces[][2] = {
        {"dns", "6ba7b810-9dad-11d1-80b4-00c04fd430c8"},
        {"url", "6ba7b811-9dad-11d1-80b4-00c04fd430c8"},
        {"oid", "6ba7b812-9dad-11d1-80b4-00c04fd430c8"},
        {"x500", "6ba7b814-9dad-11d1-80b4-00c04fd430c8"},
    };

    for (size_t i = 0; i < COUNT_OF(namespaces); i++)
        if (str_is(name, namespaces[i][0]))
            return str_of(namespaces[i][1]);
    return name;
}

static const struct value *fn_uuidv5(struct call *call)
{
    struct buffer input = {.arena = call->arena};
    struct buffer out = {.arena = call->arena};
    char uuid[UUID_BYTES];
    struct str sum;

    if (!parse_uuid(namespace_uuid(call->args[0]->string), &input))
        return call_fail(call, "the namespace must be dns, url, oid, x500 or a UUID");
    buffer_add(&input, call->args[1]->string);
    if (!digest(call, "sha1", buffer_text(&input), &sum))
        return call_unknown(call, &type_string);
    memcpy(uuid, sum.ptr, sizeof uuid);
    uuid[VERSION_BYTE] = (char)((uuid[VERSION_BYTE] & 0x0F) | 0x50);
    uuid[VARIANT_BYTE] = (char)((uuid[VARIANT_BYTE] & 0x3F) | 0x80);
    for (size_t i = 0; i < sizeof uuid; i++) {
        buffer_repeat(&out, '-', hyphen_precedes(i));
        add_hexadecimal(&out, (struct str){&uuid[i], 1});
    }
    return value_string(call->arena, buffer_text(&out));
}

static const struct value *decrypt(struct call *call, EVP_PKEY *key, struct str secret)
{
    EVP_PKEY_CTX *context = arena_require(call->arena, EVP_PKEY_CTX_new(key, NULL));
    size_t size = (size_t)EVP_PKEY_get_size(key);
    unsigned char *plain = arena_bytes(call->arena, size);
    bool done = EVP_PKEY_decrypt_init(context) > 0;

    /* From 3.2 on OpenSSL answers a wrong key with random bytes, unless told not to. */
    EVP_PKEY_CTX_ctrl_str(context, "rsa_pkcs1_implicit_rejection", "0");
    done = done && EVP_PKEY_decrypt(context, plain, &size, (const unsigned char *)secret.ptr,
                                    secret.len) > 0;
    EVP_PKEY_CTX_free(context);
    return done ? call_string_or_unknown(call, (struct str){(const char *)plain, size})
                : call_fail(call, "the key does not decrypt the text");
}

static const struct value *fn_rsadecrypt(struct call *call)
{
    struct str pem = call->args[1]->string;
    struct str secret;

    if (!call_base64_argument(call, 0, &secret))
        return NULL;
    /* Terraform reads OpenSSH's own format too, and OpenSSL does not. */
    if (str_contains(pem, STR("BEGIN OPENSSH")))
        return call_unknown(call, &type_string);
    BIO *source = arena_require(call->arena, BIO_new_mem_buf(pem.ptr, (int)pem.len));
    char passphrase[] = ""; /* without one, OpenSSL would ask at the terminal */
    EVP_PKEY *key = PEM_read_bio_PrivateKey(source, NULL, NULL, passphrase);
    const struct value *result = key && EVP_PKEY_is_a(key, "RSA")
                                     ? decrypt(call, key, secret)
                                     : call_fail(call, "the key is not an RSA private key in PEM");
    EVP_PKEY_free(key);
    BIO_free(source);
    ERR_clear_error();
    return result;
}

static const struct value *partial_digest(struct call *call)
{
    bool is_base64 = str_starts_with(str_of(call->function->name), STR("base64"));

    return partial_of_form(call->arena,
                           (struct text_form){is_base64 ? STR("[A-Za-z0-9+/]{8}[A-Za-z0-9+/]+=+")
                                                        : STR("[0-9a-f]{8}[0-9a-f]+")});
}

#define OF_STRING(name, algorithm, form)                                    \
    {                                                                       \
        name, digest_string, &type_string, {TEXT("string")},                \
            .partial = partial_digest,                                      \
            .summary = "The " algorithm " digest of a string, in " form "." \
    }
#define OF_FILE(name, algorithm, form)                                    \
    {                                                                     \
        name, digest_file, &type_string, {TEXT("path")},                  \
            .summary = "The " algorithm " digest of a file, in " form "." \
    }

static const struct function rows[] = {
    OF_STRING("base64sha256", "SHA-256", "base64"),
    OF_STRING("base64sha512", "SHA-512", "base64"),
    {"bcrypt",
     call_unknowable,
     &type_string,
     {TEXT("string"), {"cost", &type_number, REPEATS}},
     .summary = "Always unknown, because the salt is random."},
    OF_FILE("filebase64sha256", "SHA-256", "base64"),
    OF_FILE("filebase64sha512", "SHA-512", "base64"),
    OF_FILE("filemd5", "MD5", "hexadecimal"),
    OF_FILE("filesha1", "SHA-1", "hexadecimal"),
    OF_FILE("filesha256", "SHA-256", "hexadecimal"),
    OF_FILE("filesha512", "SHA-512", "hexadecimal"),
    OF_STRING("md5", "MD5", "hexadecimal"),
    {"rsadecrypt",
     fn_rsadecrypt,
     &type_string,
     {TEXT("ciphertext"), TEXT("key")},
     .summary = "Decrypts base64 with an RSA key in PEM; unknown for a key in OpenSSH's format."},
    OF_STRING("sha1", "SHA-1", "hexadecimal"),
    OF_STRING("sha256", "SHA-256", "hexadecimal"),
    OF_STRING("sha512", "SHA-512", "hexadecimal"),
    {"uuid", call_unknowable, &type_string, .summary = "Always unknown: a random UUID."},
    {"uuidv5",
     fn_uuidv5,
     &type_string,
     {TEXT("namespace"), TEXT("name")},
     .summary = "The UUID that a name has in a namespace."},
};

const struct function_family hash_functions = {"Digests and cryptography", rows, COUNT_OF(rows)};
