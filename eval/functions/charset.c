/* Text in other character sets, through iconv, which is loaded on the first call. */
#include <iconv.h>
#include <strings.h>

#include "core/text.h"
#include "eval/functions/textual.h"

/* No character takes more bytes than this for each of its own, with the shifts around it. */
enum { MOST_GROWTH = 8 };

enum { FIRST_C1_CONTROL = 0x80, LAST_C1_CONTROL = 0x9F, FIRST_TAG = 0xE0000 };

/* How far iconv's table is the same as Terraform's. Beyond that, results are unknown. */
enum agreement { ALL_CHARACTERS, COMMON_CHARACTERS };

struct charset {
    const char *iconv_name;
    enum agreement agreement;
    const char *names; /* those in IANA's registry */
};

static const struct charset charsets[] = {
    {"US-ASCII", ALL_CHARACTERS,
     "ansi_x3.4-1968 ansi_x3.4-1986 cp367 csascii ibm367 iso-ir-6 iso646-us iso_646.irv:1991 us "
     "us-ascii"},
    {"UTF-8", ALL_CHARACTERS, "csutf8 utf-8"},
    {"UTF-16", ALL_CHARACTERS, "csutf16 utf-16"},
    {"UTF-16BE", ALL_CHARACTERS, "csutf16be utf-16be"},
    {"UTF-16LE", ALL_CHARACTERS, "csutf16le utf-16le"},
    {"IBM037", ALL_CHARACTERS,
     "cp037 csibm037 ebcdic-cp-ca ebcdic-cp-nl ebcdic-cp-us ebcdic-cp-wt ibm037"},
    {"IBM437", ALL_CHARACTERS, "437 cp437 cspc8codepage437 ibm437"},
    {"IBM850", ALL_CHARACTERS, "850 cp850 cspc850multilingual ibm850"},
    {"IBM852", ALL_CHARACTERS, "852 cp852 cspcp852 ibm852"},
    {"IBM855", ALL_CHARACTERS, "855 cp855 csibm855 ibm855"},
    {"IBM858", ALL_CHARACTERS, "ccsid00858 cp00858 csibm00858 ibm00858 pc-multilingual-850+euro"},
    {"IBM860", ALL_CHARACTERS, "860 cp860 csibm860 ibm860"},
    {"IBM862", ALL_CHARACTERS, "862 cp862 cspc862latinhebrew ibm862"},
    {"IBM863", ALL_CHARACTERS, "863 cp863 csibm863 ibm863"},
    {"IBM865", ALL_CHARACTERS, "865 cp865 csibm865 ibm865"},
    {"IBM866", ALL_CHARACTERS, "866 cp866 csibm866 ibm866"},
    {"IBM1047", ALL_CHARACTERS, "csibm1047 ibm-1047 ibm1047"},
    {"IBM1140", COMMON_CHARACTERS, "ccsid01140 cp01140 csibm01140 ebcdic-us-37+euro ibm01140"},
    {"ISO-8859-1", ALL_CHARACTERS,
     "cp819 csisolatin1 ibm819 iso-8859-1 iso-ir-100 iso_8859-1 iso_8859-1:1987 l1 latin1"},
    {"ISO-8859-2", ALL_CHARACTERS,
     "csisolatin2 iso-8859-2 iso-ir-101 iso_8859-2 iso_8859-2:1987 l2 latin2"},
    {"ISO-8859-3", ALL_CHARACTERS,
     "csisolatin3 iso-8859-3 iso-ir-109 iso_8859-3 iso_8859-3:1988 l3 latin3"},
    {"ISO-8859-4", ALL_CHARACTERS,
     "csisolatin4 iso-8859-4 iso-ir-110 iso_8859-4 iso_8859-4:1988 l4 latin4"},
    {"ISO-8859-5", ALL_CHARACTERS,
     "csisolatincyrillic cyrillic iso-8859-5 iso-ir-144 iso_8859-5 iso_8859-5:1988"},
    {"ISO-8859-6", ALL_CHARACTERS,
     "arabic asmo-708 csisolatinarabic ecma-114 iso-8859-6 iso-ir-127 iso_8859-6 iso_8859-6:1987 "
     "csiso88596e iso-8859-6-e iso_8859-6-e csiso88596i iso-8859-6-i iso_8859-6-i"},
    {"ISO-8859-7", ALL_CHARACTERS,
     "csisolatingreek ecma-118 elot_928 greek greek8 iso-8859-7 iso-ir-126 iso_8859-7 "
     "iso_8859-7:1987"},
    {"ISO-8859-8", ALL_CHARACTERS,
     "csisolatinhebrew hebrew iso-8859-8 iso-ir-138 iso_8859-8 iso_8859-8:1988 csiso88598e "
     "iso-8859-8-e iso_8859-8-e csiso88598i iso-8859-8-i iso_8859-8-i"},
    {"ISO-8859-9", ALL_CHARACTERS,
     "csisolatin5 iso-8859-9 iso-ir-148 iso_8859-9 iso_8859-9:1989 l5 latin5"},
    {"ISO-8859-10", ALL_CHARACTERS,
     "csisolatin6 iso-8859-10 iso-ir-157 iso_8859-10:1992 l6 latin6"},
    {"ISO-8859-13", ALL_CHARACTERS, "csiso885913 iso-8859-13"},
    {"ISO-8859-14", ALL_CHARACTERS,
     "csiso885914 iso-8859-14 iso-celtic iso-ir-199 iso_8859-14 iso_8859-14:1998 l8 latin8"},
    {"ISO-8859-15", ALL_CHARACTERS, "csiso885915 iso-8859-15 iso_8859-15 latin-9"},
    {"ISO-8859-16", ALL_CHARACTERS,
     "csiso885916 iso-8859-16 iso-ir-226 iso_8859-16 iso_8859-16:2001 l10 latin10"},
    {"KOI8-R", ALL_CHARACTERS, "cskoi8r koi8-r"},
    {"KOI8-U", COMMON_CHARACTERS, "cskoi8u koi8-u"},
    {"MACINTOSH", COMMON_CHARACTERS, "csmacintosh mac macintosh"},
    {"WINDOWS-874", ALL_CHARACTERS, "cswindows874 windows-874"},
    {"WINDOWS-1250", ALL_CHARACTERS, "cswindows1250 windows-1250"},
    {"WINDOWS-1251", ALL_CHARACTERS, "cswindows1251 windows-1251"},
    {"WINDOWS-1252", ALL_CHARACTERS, "cswindows1252 windows-1252"},
    {"WINDOWS-1253", ALL_CHARACTERS, "cswindows1253 windows-1253"},
    {"WINDOWS-1254", ALL_CHARACTERS, "cswindows1254 windows-1254"},
    {"WINDOWS-1255", COMMON_CHARACTERS, "cswindows1255 windows-1255"},
    {"WINDOWS-1256", ALL_CHARACTERS, "cswindows1256 windows-1256"},
    {"WINDOWS-1257", ALL_CHARACTERS, "cswindows1257 windows-1257"},
    {"WINDOWS-1258", COMMON_CHARACTERS, "cswindows1258 windows-1258"},
    {"EUC-JP", COMMON_CHARACTERS,
     "cseucpkdfmtjapanese euc-jp extended_unix_code_packed_format_for_japanese"},
    {"ISO-2022-JP", COMMON_CHARACTERS, "csiso2022jp iso-2022-jp"},
    {"SHIFT_JIS", COMMON_CHARACTERS, "csshiftjis ms_kanji shift_jis"},
    {"EUC-KR", COMMON_CHARACTERS, "cseuckr euc-kr"},
    {"GB18030", COMMON_CHARACTERS, "csgb18030 gb18030"},
    {"GBK", COMMON_CHARACTERS, "cp936 csgbk gbk ms936 windows-936"},
    {"HZ-GB-2312", COMMON_CHARACTERS, "hz-gb-2312"},
    {"BIG5", COMMON_CHARACTERS, "big5 csbig5"},
};

static const struct charset *charset_argument(struct call *call)
{
    struct str wanted = str_trim(call->args[1]->string);

    for (size_t i = 0; i < COUNT_OF(charsets); i++) {
        for (struct str names = str_of(charsets[i].names); names.len;) {
            struct str name = str_take(&names, ' ');

            if (name.len == wanted.len && strncasecmp(name.ptr, wanted.ptr, name.len) == 0)
                return &charsets[i];
        }
    }
    call_fail(call, "Terraform has no encoding \"%.*s\"", STR_ARG(wanted));
    return NULL;
}

/* ASCII that no national variant replaces, kana, the first Han characters and Hangul. */
static bool has_only_common_characters(struct str text)
{
    static const int32_t ranges[][2] = {{'\t', '\n'},     {'\r', '\r'},     {' ', '['},
                                        {']', '}'},       {0x3041, 0x3093}, {0x30A1, 0x30F6},
                                        {0x4E00, 0x9FA5}, {0xAC00, 0xD7A3}};

    while (text.len) {
        int32_t code_point = text_take_code_point(&text);
        bool common = false;

        for (size_t i = 0; i < COUNT_OF(ranges); i++)
            common |= code_point >= ranges[i][0] && code_point <= ranges[i][1];
        if (!common)
            return false;
    }
    return true;
}

/* Whether all of it converts; unknown when this machine's iconv lacks the character set. */
static enum truth recode(struct buffer *out, const char *to, const char *from, struct str bytes)
{
    iconv_t converter = iconv_open(to, from);

    if ((intptr_t)converter == -1) {
        arena_check_errno(out->arena);
        return TRUTH_UNKNOWN;
    }
    size_t room = (bytes.len + 1) * MOST_GROWTH;
    char *source = arena_copy(out->arena, bytes.ptr, bytes.len);
    char *end = buffer_reserve(out, room);
    bool whole = iconv(converter, &source, &bytes.len, &end, &room) == 0 &&
                 iconv(converter, NULL, NULL, &end, &room) == 0;
    iconv_close(converter);
    out->len = (size_t)(end - out->ptr);
    return truth_of(whole);
}

/* iconv drops tag characters unasked, and has C1 controls in sets where Terraform has none. */
static bool has_disputed_character(const struct charset *charset, struct str text)
{
    bool has_controls = strcmp(charset->iconv_name, "ISO-8859-1") == 0;

    while (text.len && !str_starts_with(str_of(charset->iconv_name), STR("UTF"))) {
        int32_t code_point = text_take_code_point(&text);

        if (code_point >= FIRST_TAG ||
            (!has_controls && code_point >= FIRST_C1_CONTROL && code_point <= LAST_C1_CONTROL))
            return true;
    }
    return false;
}

static bool is_decided(const struct charset *charset, enum truth converted, struct str text)
{
    if (charset->agreement == ALL_CHARACTERS)
        return converted != TRUTH_UNKNOWN && !has_disputed_character(charset, text);
    return converted == TRUTH_TRUE && has_only_common_characters(text);
}

/* Plain UTF-16 is big-endian unless a byte order mark says otherwise; iconv would go by the
 * machine. */
static bool has_byte_order_mark(const struct charset *charset)
{
    return strcmp(charset->iconv_name, "UTF-16") == 0;
}

static const struct value *fn_textencodebase64(struct call *call)
{
    const struct charset *charset = charset_argument(call);
    struct buffer out = {.arena = call->arena};
    struct str text = call->args[0]->string;

    if (!charset)
        return NULL;
    if (has_byte_order_mark(charset))
        buffer_add(&out, STR("\xFE\xFF"));
    const char *name = has_byte_order_mark(charset) ? "UTF-16BE" : charset->iconv_name;
    enum truth converted = recode(&out, name, "UTF-8", text);
    if (!is_decided(charset, converted, text))
        return call_unknown(call, &type_string);
    if (converted == TRUTH_FALSE)
        return call_fail(call, "%s lacks a character of the string", charset->iconv_name);
    return call_base64(call, buffer_text(&out));
}

static const struct value *fn_textdecodebase64(struct call *call)
{
    const struct charset *charset = charset_argument(call);
    struct buffer out = {.arena = call->arena};
    struct str bytes;

    if (!charset || !call_base64_argument(call, 0, &bytes))
        return NULL;
    const char *name = charset->iconv_name;
    if (has_byte_order_mark(charset))
        name = !str_skip(&bytes, STR("\xFE\xFF")) && str_skip(&bytes, STR("\xFF\xFE")) ? "UTF-16LE"
                                                                                       : "UTF-16BE";
    enum truth converted = recode(&out, "UTF-8", name, bytes);
    struct str text = buffer_text(&out);
    if (!is_decided(charset, converted, text))
        return call_unknown(call, &type_string);
    /* Terraform tells a bad byte by the replacement character, so it refuses that one too. */
    if (converted == TRUTH_FALSE || str_contains(text, STR("\uFFFD")))
        return call_fail(call, "the bytes are not %s", charset->iconv_name);
    return call_checked_string(call, text);
}

static const struct function rows[] = {
    {"textdecodebase64",
     fn_textdecodebase64,
     &type_string,
     {TEXT("string"), TEXT("encoding")},
     .summary = "The text that base64 stands for in a character set such as `UTF-16LE`."},
    {"textencodebase64",
     fn_textencodebase64,
     &type_string,
     {TEXT("string"), TEXT("encoding")},
     .summary = "A string in a character set such as `UTF-16LE`, as base64."},
};

const struct function_family charset_functions = {"Character sets", rows, COUNT_OF(rows)};
