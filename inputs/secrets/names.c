#include "inputs/secrets/names.h"

#include <ctype.h>

#include "core/text.h"
#include "rules/secret-words.inc"

/* Only the end of a longer name is looked at. */
enum { LONGEST_NAME = 128 };

struct words {
    const struct str *at;
    size_t count;
};

#define WORDS(array) ((struct words){(array), COUNT_OF(array)})

/* Whether `fits(text, word)` for one of the words. */
static inline bool any_word(struct words words, bool (*fits)(struct str, struct str),
                            struct str text)
{
    for (size_t i = 0; i < words.count; i++)
        if (words.at[i].len <= text.len && fits(text, words.at[i]))
            return true;
    return false;
}

static inline bool is_word(struct str text, struct str word)
{
    return text.len == word.len && text.len && text.ptr[0] == word.ptr[0] && str_equal(text, word);
}

/* A name in lower case, without its digits and separators. */
struct spelling {
    char room[LONGEST_NAME];
    struct str letters;
    struct str last_word;
    uint32_t present; /* a bit for each letter in it */
};

static uint32_t letter_bit(char letter)
{
    return UINT32_C(1) << (letter & 31);
}

static void spell(struct spelling *spelling, struct str name)
{
    size_t count = 0;
    size_t last_word = 0;
    int before = '_';

    spelling->present = 0;
    for (size_t i = name.len > LONGEST_NAME ? name.len - LONGEST_NAME : 0; i < name.len; i++) {
        int letter = (unsigned char)name.ptr[i];

        if (isalpha(letter)) {
            if (!isalpha(before) || (islower(before) && isupper(letter)))
                last_word = count;
            spelling->room[count++] = (char)tolower(letter);
            spelling->present |= letter_bit((char)letter);
        }
        before = letter;
    }
    spelling->letters = (struct str){spelling->room, count};
    spelling->last_word = str_slice(spelling->letters, last_word, count);
}

/* Every name is searched, and most lack one of the first three letters of a part. */
static bool holds_part(const struct spelling *spelling, struct words parts)
{
    for (size_t i = 0; i < parts.count; i++) {
        const char *part = parts.at[i].ptr;
        uint32_t needed = letter_bit(part[0]) | letter_bit(part[1]) | letter_bit(part[2]);

        if (!(needed & ~spelling->present) && str_contains(spelling->letters, parts.at[i]))
            return true;
    }
    return false;
}

static bool holds_secret_key(const struct spelling *spelling)
{
    struct str letters = spelling->letters;

    for (size_t at = 0; spelling->present & letter_bit('k') && at < letters.len; at++) {
        struct str before = str_slice(letters, 0, at);

        if (letters.ptr[at] == 'k' &&
            str_starts_with(str_slice(letters, at, letters.len), STR("key")) &&
            (any_word(WORDS(sure_keys), str_ends_with, before) ||
             any_word(WORDS(likely_keys), str_ends_with, before)))
            return true;
    }
    return false;
}

static bool is_harmless(const struct spelling *spelling)
{
    return any_word(WORDS(harmless_words), is_word, spelling->last_word) ||
           any_word(WORDS(harmless_endings), str_ends_with, spelling->letters);
}

static bool is_secret_like(const struct spelling *spelling)
{
    if (holds_part(spelling, WORDS(sure_parts)) || holds_part(spelling, WORDS(likely_parts)) ||
        holds_secret_key(spelling))
        return !is_harmless(spelling);
    return any_word(WORDS(last_words), is_word, spelling->last_word);
}

static bool is_among(const struct spelling *spelling, struct words words)
{
    return any_word(words, is_word, spelling->letters);
}

bool name_may_hide(struct str name)
{
    struct spelling spelling;

    spell(&spelling, name);
    return is_secret_like(&spelling) || is_among(&spelling, WORDS(payloads));
}

bool name_is_surely_secret(struct str name)
{
    struct spelling spelling;

    spell(&spelling, name);
    struct str letters = spelling.letters;
    if (str_ends_with(letters, STR("key")))
        return any_word(WORDS(sure_keys), str_ends_with,
                        str_slice(letters, 0, letters.len - strlen("key")));
    return any_word(WORDS(sure_parts), str_ends_with, letters);
}

/* A plan writes null, an empty text or an empty list for what source leaves out. */
static bool is_given(const struct value *value)
{
    if (value->kind == VALUE_STRING)
        return value->string.len && !str_is(value->string, "false");
    if (value->kind == VALUE_BOOL)
        return value->boolean;
    return value_is_collection(value) ? value_count(value) > 0 : value->kind != VALUE_NULL;
}

void holder_add_member(struct holder *holder, struct str name, const struct value *value)
{
    struct str text = value->kind == VALUE_STRING ? value->string : STR("");
    struct spelling spelling;

    if (!is_given(value))
        return;
    spell(&spelling, name);
    holder->holds_a_secret |= value->kind != VALUE_BOOL && is_secret_like(&spelling);
    if (is_among(&spelling, WORDS(payload_flags))) {
        holder->names_a_secret = true;
    } else if (is_among(&spelling, WORDS(payload_names))) {
        holder->names_a_secret |= name_is_secret_like(text);
    } else if (str_is(spelling.letters, "type")) {
        spell(&spelling, text);
        holder->names_a_secret |= any_word(WORDS(payload_types), str_starts_with, spelling.letters);
    }
}

void holder_add_labels(struct holder *holder, struct str type, struct str name)
{
    struct spelling spelling;

    spell(&spelling, type);
    holder->names_a_secret |= is_secret_like(&spelling) || name_is_secret_like(name) ||
                              any_word(WORDS(payload_resources), is_word, spelling.last_word);
}

static void describe_mapping(struct holder *holder)
{
    struct members members = value_members(holder->subject);

    for (size_t i = 0; i < members.count; i++)
        holder_add_member(holder, members.at[i].name, members.at[i].value);
}

struct holder holder_of_mapping(const struct value *mapping)
{
    return (struct holder){.describe = describe_mapping, .subject = mapping, .is_nested = true};
}

static const struct holder *described(struct holder *holder)
{
    if (holder->describe)
        holder->describe(holder);
    holder->describe = NULL;
    return holder;
}

enum secrecy secrecy_of_item(enum secrecy outer)
{
    return outer > SECRECY_DEEP ? outer - 1 : outer;
}

enum secrecy secrecy_of_member(enum secrecy outer, struct holder *holder, struct str name)
{
    struct spelling spelling;

    spell(&spelling, name);
    if (is_secret_like(&spelling) ||
        (holder && is_among(&spelling, WORDS(payloads)) && described(holder)->names_a_secret))
        return SECRECY_OWN;
    if (is_among(&spelling, WORDS(logins)) &&
        (outer || (holder && holder->is_nested && described(holder)->holds_a_secret)))
        return SECRECY_DEEP;
    return outer && !is_harmless(&spelling) ? secrecy_of_item(outer) : SECRECY_NONE;
}

bool text_is_identifier_of_resource(struct str text)
{
    return any_word(WORDS(identifiers), str_starts_with, text);
}

static bool is_padding(char letter)
{
    return letter == ' ' || letter == '\t' || letter == '"' || letter == '\'' || letter == '\\';
}

/* The name that ends, but for quotes and spaces, at `end`. */
static struct str word_before(struct str text, size_t end)
{
    while (end && is_padding(text.ptr[end - 1]))
        end--;
    size_t start = end;
    while (start && text_continues_name(text, start - 1))
        start--;
    /* Between colons, as in an ARN, a word is a part of a name. */
    return start && text.ptr[start - 1] == ':' ? STR("") : str_slice(text, start, end);
}

static struct str word_after(struct str text, size_t start)
{
    while (start < text.len && is_padding(text.ptr[start]))
        start++;
    size_t end = start;
    while (text_continues_name(text, end))
        end++;
    return str_slice(text, start, end);
}

static bool has_user_at(struct str text, size_t offset)
{
    if (!str_starts_with(str_slice(text, offset, text.len), STR("://")))
        return false;
    for (offset += strlen("://"); offset < text.len && !strchr("/ \n", text.ptr[offset]); offset++)
        if (text.ptr[offset] == '@')
            return true;
    return false;
}

/* A document is read as one object, since nothing here parses it. */
struct document {
    bool names_a_secret;
    bool has_payload;
};

static bool assigns_secret(struct str text, size_t sign, struct document *document)
{
    struct str name = word_before(text, sign);
    struct spelling spelling;

    if (!name.len)
        return false;
    spell(&spelling, name);
    if (is_among(&spelling, WORDS(payload_names)))
        document->names_a_secret |= name_is_secret_like(word_after(text, sign + 1));
    document->has_payload |= is_among(&spelling, WORDS(payloads));
    return is_secret_like(&spelling) || (document->names_a_secret && document->has_payload);
}

bool text_may_hold_secret(struct str text)
{
    struct document document = {0};

    for (size_t at = 0; at < text.len; at++) {
        char letter = text.ptr[at];

        if (letter == '=' || letter == ':') {
            if (assigns_secret(text, at, &document) || has_user_at(text, at))
                return true;
        } else if (letter == '-' && at + 1 < text.len && text.ptr[at + 1] == '-' &&
                   !(at && text_continues_name(text, at - 1)) &&
                   name_is_secret_like(word_after(text, at))) {
            return true;
        }
    }
    return any_word(WORDS(telltales), str_contains, text);
}
