/* Base64, gzip and the escapes of URLs. */
#include <ctype.h>
#include <libdeflate.h>

#include "core/base64.h"
#include "eval/functions/textual.h"
#include "eval/partial/functions.h"

enum { FIRST_ROOM = 4 << 10 };

static const struct value *fn_base64encode(struct call *call)
{
    return call_base64(call, call->args[0]->string);
}

static const struct value *fn_base64decode(struct call *call)
{
    struct str bytes;

    return call_base64_argument(call, 0, &bytes) ? call_checked_string(call, bytes) : NULL;
}

/* gzip data may have many members, and none says beforehand how much room it needs. */
static bool inflate_members(struct call *call, struct libdeflate_decompressor *inflater,
                            struct str packed, struct buffer *out)
{
    for (size_t room = FIRST_ROOM;;) {
        size_t taken;
        size_t made;
        enum libdeflate_result result = libdeflate_gzip_decompress_ex(
            inflater, packed.ptr, packed.len, buffer_reserve(out, room), room, &taken, &made);
        bool fits = result != LIBDEFLATE_INSUFFICIENT_SPACE;

        if (fits && result != LIBDEFLATE_SUCCESS)
            return call_fail(call, "the bytes are not whole gzip data");
        if (!call_may_build(call, 1, out->len + (fits ? made : room + 1)))
            return false;
        room = fits ? FIRST_ROOM : 2 * room;
        if (!fits)
            continue;
        out->len += made;
        packed = str_slice(packed, taken, packed.len);
        if (!packed.len)
            return true;
    }
}

static const struct value *fn_base64gunzip(struct call *call)
{
    struct buffer out = {.arena = call->arena};
    struct str packed;

    if (!call_base64_argument(call, 0, &packed))
        return NULL;
    struct libdeflate_decompressor *inflater =
        arena_require(call->arena, libdeflate_alloc_decompressor());
    bool whole = inflate_members(call, inflater, packed, &out);
    libdeflate_free_decompressor(inflater);
    return whole ? call_string_or_unknown(call, buffer_text(&out)) : NULL;
}

static const struct value *fn_urlencode(struct call *call)
{
    struct str text = call->args[0]->string;
    struct buffer out = {.arena = call->arena};

    for (size_t i = 0; i < text.len; i++) {
        unsigned char byte = (unsigned char)text.ptr[i];

        if (byte == ' ')
            buffer_add_char(&out, '+');
        else if (isalnum(byte) || (byte && strchr("-_.~", byte)))
            buffer_add_char(&out, text.ptr[i]);
        else
            buffer_format(&out, "%%%02X", byte);
    }
    return value_string(call->arena, buffer_text(&out));
}

static const struct value *fn_urldecode(struct call *call)
{
    struct str text = call->args[0]->string;
    struct buffer out = {.arena = call->arena};

    for (size_t i = 0; i < text.len; i++) {
        int byte = text.ptr[i] == '+' ? ' ' : (unsigned char)text.ptr[i];

        if (byte == '%') {
            if (text.len - i < 3 || !isxdigit((unsigned char)text.ptr[i + 1]) ||
                !isxdigit((unsigned char)text.ptr[i + 2]))
                return call_fail(call, "the %% at byte %zu lacks two hexadecimal digits", i);
            byte = str_digit_value(text.ptr[i + 1]) * 16 + str_digit_value(text.ptr[i + 2]);
            i += 2;
        }
        buffer_add_char(&out, (char)byte);
    }
    return call_string_or_unknown(call, buffer_text(&out));
}

static const struct function rows[] = {
    {"base64decode",
     fn_base64decode,
     &type_string,
     {TEXT("string")},
     .partial = partial_base64decode,
     .summary = "The UTF-8 text that base64 stands for."},
    {"base64encode",
     fn_base64encode,
     &type_string,
     {TEXT("string")},
     .partial = partial_base64encode,
     .summary = "The UTF-8 bytes of a string in base64."},
    {"base64gunzip",
     fn_base64gunzip,
     &type_string,
     {TEXT("string")},
     .partial = partial_base64gunzip,
     .summary = "The text in gzip data that is given in base64 (OpenTofu)."},
    {"base64gzip",
     partial_base64gzip,
     &type_string,
     {TEXT("string")},
     .partial = partial_base64gzip,
     .summary = "The text compressed with gzip, in base64. Its bytes are unknown, but "
                "`base64gunzip` gives the text back."},
    {"urldecode",
     fn_urldecode,
     &type_string,
     {TEXT("string")},
     .summary = "Undoes `urlencode` (OpenTofu)."},
    {"urlencode",
     fn_urlencode,
     &type_string,
     {TEXT("string")},
     .summary = "Escapes a string for the query of a URL."},
};

const struct function_family encoding_functions = {"Encodings", rows, COUNT_OF(rows)};
