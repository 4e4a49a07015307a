#include "reports/verdict/bundle.h"

#include "core/base64.h"
#include "core/buffer.h"

#define MEDIA_TYPE "application/vnd.dev.sigstore.bundle.v0.3+json"

struct str envelope_message(struct arena *arena, struct str type, struct str payload)
{
    struct buffer out = {.arena = arena};

    buffer_format(&out, "DSSEv1 %zu %.*s %zu ", type.len, STR_ARG(type), payload.len);
    buffer_add(&out, payload);
    return buffer_text(&out);
}

struct str bundle_seal(struct arena *arena, struct str statement, const struct key *key,
                       struct diags *diags)
{
    struct str signature =
        key_sign(arena, key, envelope_message(arena, STR(BUNDLE_PAYLOAD_TYPE), statement));
    struct buffer out = {.arena = arena};

    if (!signature.len) {
        diag_error_in(diags, STR(""), "OpenSSL could not sign the verdict");
        return STR("");
    }
    /* Base64 needs no escaping, and jansson would take longer over the payload than signing does.
     * cosign refuses a signature that has a `keyid`. */
    buffer_format(&out,
                  "{\n  \"mediaType\": \"" MEDIA_TYPE "\",\n"
                  "  \"verificationMaterial\": {\"publicKey\": {\"hint\": \"%s\"}},\n"
                  "  \"dsseEnvelope\": {\n    \"payload\": \"",
                  base64_encode(arena, key_hint(arena, key)).ptr);
    buffer_add(&out, base64_encode(arena, statement));
    buffer_format(&out,
                  "\",\n    \"payloadType\": \"" BUNDLE_PAYLOAD_TYPE "\",\n"
                  "    \"signatures\": [{\"sig\": \"%s\"}]\n  }\n}\n",
                  base64_encode(arena, signature).ptr);
    return buffer_text(&out);
}

bool bundle_is_claimed(const struct value *document)
{
    return value_member(document, STR("dsseEnvelope")) || value_member(document, STR("mediaType"));
}

/* DSSE allows the URL-safe alphabet too, and protobuf's JSON allows it without padding. */
static bool decode(struct arena *arena, struct str text, struct str *bytes)
{
    struct buffer standard = {.arena = arena};

    buffer_add(&standard, text);
    for (size_t i = 0; i < standard.len; i++)
        if (standard.ptr[i] == '-' || standard.ptr[i] == '_')
            standard.ptr[i] = standard.ptr[i] == '-' ? '+' : '/';
    buffer_repeat(&standard, '=', -standard.len % 4);
    return text.len && base64_decode(arena, buffer_text(&standard), bytes);
}

bool bundle_open(struct arena *arena, const struct value *document, struct envelope *envelope)
{
    const struct value *sealed = value_member(document, STR("dsseEnvelope"));

    if (!sealed || !str_is(value_member_text(document, STR("mediaType")), MEDIA_TYPE) ||
        !str_is(value_member_text(sealed, STR("payloadType")), BUNDLE_PAYLOAD_TYPE))
        return false;
    const struct value *signatures = value_member(sealed, STR("signatures"));
    return signatures && value_items(signatures).count == 1 &&
           decode(arena, value_member_text(sealed, STR("payload")), &envelope->payload) &&
           decode(arena, value_member_text(value_child(signatures, 0), STR("sig")),
                  &envelope->signature);
}

bool envelope_is_signed_by(struct arena *arena, const struct envelope *envelope,
                           const struct key *key)
{
    struct str message = envelope_message(arena, STR(BUNDLE_PAYLOAD_TYPE), envelope->payload);

    return key_verify(arena, key, message, envelope->signature);
}
