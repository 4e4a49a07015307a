#include "inputs/secrets/secrets.h"

#include <ctype.h>
#include <limits.h>

#include "core/base64.h"
#include "core/json/decode.h"
#include "core/table.h"
#include "core/text.h"
#include "inputs/secrets/spellings.h"

#define GOLDEN_RATIO UINT64_C(0x9E3779B97F4A7C15)

enum {
    /* A shorter secret would turn up by chance within harmless text. */
    SHORTEST_PART = 5,
    SHORTEST_NUMBER = 4,
    /* Secrets are looked up by at most this many bytes: one length for each bit of a word. */
    LONGEST_HEAD = SHORTEST_PART + 63,
    /* When more secrets than this share a head, the head itself counts as a secret. */
    MOST_COMPARED = 8,
    SLOTS_PER_SECRET = 16,
    FEWEST_SLOTS = 1024,
    /* A shorter text that was only made from a secret is more likely a setting that one chose. */
    SHORTEST_DERIVED = 8,
    SHORTEST_ENCODED = 16,
    ANSWER_BITS = 10,
};

/* What `name_may_hide` said of a name. A later name with the same hash takes its place. */
struct answer {
    char name[46];
    uint8_t length;
    bool may_hide;
};

struct secret {
    struct str text;
    const struct secret *same_head;
    size_t longest; /* of those with this head */
};

struct hook {
    void (*gather)(void *state);
    void *state;
};

struct secrets {
    struct arena *arena;
    struct LIST(struct hook) hooks;
    size_t hooks_run;
    bool gathering;

    struct table whole;
    struct table derived; /* these match only a whole text */
    struct table names;
    struct table files; /* to a bit for each byte of the file, set where it spells a secret */
    struct answer *answers;
    bool hides_by_position;
    struct str_list spellings; /* scratch */
    struct table heads;        /* to `struct secret` */
    struct str_list parts;
    /* By a hash of the first four bytes, a bit for each length of head that starts so. */
    uint64_t *lengths;
    size_t slots;
};

struct secrets *secrets_new(struct arena *arena)
{
    struct secrets *secrets = NEW(arena, struct secrets);

    secrets->arena = secrets->whole.arena = secrets->names.arena = secrets->heads.arena = arena;
    secrets->derived.arena = secrets->files.arena = arena;
    return secrets;
}

void secrets_gather_with(struct secrets *secrets, void (*gather)(void *state), void *state)
{
    LIST_PUSH(secrets->arena, &secrets->hooks, (struct hook){gather, state});
}

bool secrets_pause(struct secrets *secrets, bool paused)
{
    bool was_paused = secrets->gathering;

    secrets->gathering = paused;
    return was_paused;
}

static struct str head_of(struct str text)
{
    return text.len > LONGEST_HEAD ? str_slice(text, 0, LONGEST_HEAD) : text;
}

static uint64_t *lengths_at(const struct secrets *secrets, const char *text)
{
    uint32_t first;

    memcpy(&first, text, sizeof first);
    return &secrets->lengths[(first * GOLDEN_RATIO >> 32) & (secrets->slots - 1)];
}

static void index_part(struct secrets *secrets, struct str text)
{
    size_t first = secrets->parts.count;

    LIST_PUSH(secrets->arena, &secrets->parts, text);
    if (secrets->parts.count * SLOTS_PER_SECRET > secrets->slots) {
        secrets->slots = secrets->slots ? secrets->slots * 2 : FEWEST_SLOTS;
        secrets->lengths = NEW_ARRAY(secrets->arena, uint64_t, secrets->slots);
        first = 0;
    }
    for (size_t i = first; i < secrets->parts.count; i++) {
        struct str head = head_of(secrets->parts.items[i]);

        *lengths_at(secrets, head.ptr) |= UINT64_C(1) << (head.len - SHORTEST_PART);
    }
}

/* False if it was there already. */
static bool add_spelling(struct secrets *secrets, struct str text)
{
    if (!table_add(&secrets->whole, text))
        return false;
    if (text.len >= SHORTEST_PART) {
        void **slot = table_slot(&secrets->heads, head_of(text));
        const struct secret *other = *slot;
        struct secret secret = {text, other, text.len};

        if (other && other->longest > text.len)
            secret.longest = other->longest;
        *slot = arena_copy(secrets->arena, &secret, sizeof secret);
        index_part(secrets, text);
    }
    return true;
}

void secrets_add_derived(struct secrets *secrets, struct str text)
{
    if (text.len >= SHORTEST_DERIVED && !text_is_identifier_of_resource(text))
        table_add(&secrets->derived, text);
}

/* What `jsondecode` would take out of a secret. A list in one is mostly a part of a policy. */
static void add_fields(struct secrets *secrets, const struct value *object)
{
    struct members members = value_members(object);
    struct holder holder = holder_of_mapping(object);

    for (size_t i = 0; i < members.count; i++) {
        const struct value *field = members.at[i].value;
        enum secrecy secrecy = secrecy_of_member(SECRECY_DEEP, &holder, members.at[i].name);

        if (field->kind != VALUE_STRING)
            add_fields(secrets, field);
        else if (secrecy == SECRECY_OWN)
            secrets_hide_scalar(secrets, field, secrecy);
        else if (secrecy)
            secrets_add_derived(secrets, field->string);
    }
}

void secrets_add_gzipped(struct secrets *secrets)
{
    add_spelling(secrets, STR("H4sIAAAAAAAA"));
}

void secrets_add(struct secrets *secrets, struct str text)
{
    /* A secret read from a file ends in a line break that its copies may have lost. */
    struct str trimmed = str_trim(text);

    if (!trimmed.len || str_is(trimmed, "true") || str_is(trimmed, "false"))
        return;
    if (add_spelling(secrets, trimmed)) {
        secrets_add_gzipped(secrets);
        secrets->spellings.count = 0;
        secret_spellings(secrets->arena, trimmed, &secrets->spellings);
        for (size_t i = 0; i < secrets->spellings.count; i++)
            add_spelling(secrets, secrets->spellings.items[i]);

        const struct value *object =
            trimmed.ptr[0] == '{' ? json_decode(secrets->arena, trimmed, &(struct json_error){0})
                                  : NULL;
        if (object)
            add_fields(secrets, object);
    }
    if (trimmed.len < SHORTEST_PART)
        add_spelling(secrets, text);
}

/* JSON does not tell a map, whose keys are data, from an object, whose attribute names are not. */
static bool reads_like_a_name(struct str key)
{
    bool has_digit = false;
    bool has_underscore = false;

    for (size_t i = 0; i < key.len; i++) {
        unsigned char byte = (unsigned char)key.ptr[i];

        if (!isalnum(byte) && byte != '_')
            return false;
        has_digit |= isdigit(byte) != 0;
        has_underscore |= byte == '_';
    }
    return !has_digit || has_underscore || key.len < SHORTEST_PART;
}

/* Empty for a number too short to be a secret. */
static struct str digits_of(struct arena *arena, struct number number)
{
    if (!number.big && number.small > -100 && number.small < 1000)
        return STR("");
    struct str text = number_text(arena, number);
    return text.len >= SHORTEST_NUMBER ? text : STR("");
}

void secrets_add_value(struct secrets *secrets, const struct value *value)
{
    struct members members = value_members(value);

    if (value->kind == VALUE_STRING)
        secrets_add(secrets, value->string);
    else if (value->kind == VALUE_NUMBER)
        secrets_add(secrets, digits_of(secrets->arena, value->number));
    for (size_t i = 0; i < members.count; i++) {
        if (reads_like_a_name(members.at[i].name))
            table_add(&secrets->names, members.at[i].name);
        else
            secrets_add(secrets, members.at[i].name);
    }
    for (size_t i = 0, count = value_count(value); i < count; i++)
        secrets_add_value(secrets, value_child(value, i));
}

void secrets_add_marked(struct secrets *secrets, const struct value *value)
{
    if (value->marks & MARK_SENSITIVE)
        secrets_add_value(secrets, value);
    else if (value_holds(value) & MARK_SENSITIVE)
        for (size_t i = 0, count = value_count(value); i < count; i++)
            secrets_add_marked(secrets, value_child(value, i));
}

void secrets_add_output(struct secrets *secrets, const struct value *value)
{
    struct members members = value_members(value);

    if (!members.count || !(value->marks & MARK_SENSITIVE)) {
        secrets_add_marked(secrets, value);
        return;
    }
    for (size_t i = 0; i < members.count; i++) {
        table_add(&secrets->names, members.at[i].name);
        secrets_add_value(secrets, members.at[i].value);
    }
}

void secrets_add_span(struct secrets *secrets, struct span span)
{
    if (!span.file)
        return;
    void **slot = table_slot_of(&secrets->files, span.file);

    if (!*slot)
        *slot = NEW_ARRAY(secrets->arena, uint8_t, span.file->text.len / CHAR_BIT + 1);
    for (size_t at = span.start; at < span.end && at < span.file->text.len; at++)
        ((uint8_t *)*slot)[at / CHAR_BIT] |= (uint8_t)(1U << at % CHAR_BIT);
}

bool secrets_cover_span(struct secrets *secrets, struct span span)
{
    const uint8_t *bits = span.file ? *table_slot_of(&secrets->files, span.file) : NULL;

    return bits && span.start < span.file->text.len &&
           bits[span.start / CHAR_BIT] >> span.start % CHAR_BIT & 1;
}

bool secrets_exist(struct secrets *secrets)
{
    if (secrets->gathering)
        return false;
    while (secrets->hooks_run < secrets->hooks.count) {
        struct hook hook = secrets->hooks.items[secrets->hooks_run++];

        secrets->gathering = true;
        hook.gather(hook.state);
        secrets->gathering = false;
    }
    return secrets->whole.count || secrets->derived.count;
}

bool secrets_hide_by_position(struct secrets *secrets)
{
    secrets_exist(secrets);
    return secrets->hides_by_position;
}

bool secrets_name_may_hide(struct secrets *secrets, struct str name)
{
    uint32_t head = 0;
    uint32_t tail = 0;

    if (!name.len || name.len > sizeof secrets->answers->name)
        return name_may_hide(name);
    if (!secrets->answers)
        secrets->answers = NEW_ARRAY(secrets->arena, struct answer, 1U << ANSWER_BITS);
    if (name.len >= sizeof head) {
        memcpy(&head, name.ptr, sizeof head);
        memcpy(&tail, name.ptr + name.len - sizeof tail, sizeof tail);
    } else {
        memcpy(&head, name.ptr, name.len);
    }
    uint64_t hash = (((uint64_t)head << 32 | tail) + name.len) * GOLDEN_RATIO;
    struct answer *answer = &secrets->answers[hash >> (64 - ANSWER_BITS)];

    if (!str_equal(name, (struct str){answer->name, answer->length})) {
        memcpy(answer->name, name.ptr, name.len);
        answer->length = (uint8_t)name.len;
        answer->may_hide = name_may_hide(name);
    }
    return answer->may_hide;
}

bool secrets_names_may_hide(struct secrets *secrets, struct members members)
{
    for (size_t i = 0; i < members.count; i++)
        if (secrets_name_may_hide(secrets, members.at[i].name))
            return true;
    return false;
}

static size_t longest_match(const struct secret *first, struct str text)
{
    size_t longest = 0;
    size_t compared = 0;

    for (const struct secret *each = first; each; each = each->same_head) {
        if (++compared > MOST_COMPARED)
            return first->longest < text.len ? first->longest : text.len;
        if (each->text.len > longest && str_starts_with(text, each->text))
            longest = each->text.len;
    }
    return longest;
}

/* The length of the longest secret that the text starts with, or zero. */
static size_t secret_at(const struct secrets *secrets, struct str text)
{
    if (text.len < SHORTEST_PART || !secrets->slots)
        return 0;
    for (uint64_t lengths = *lengths_at(secrets, text.ptr); lengths;) {
        unsigned bit = 63U - (unsigned)__builtin_clzll(lengths);
        size_t length = SHORTEST_PART + bit;

        lengths ^= UINT64_C(1) << bit;
        if (length > text.len)
            continue;
        size_t found = longest_match(table_get(&secrets->heads, str_slice(text, 0, length)), text);
        if (found)
            return found;
    }
    return 0;
}

bool secrets_within(struct secrets *secrets, struct str text)
{
    if (!text.len || !secrets_exist(secrets))
        return false;
    if (secrets->derived.count && table_get(&secrets->derived, text))
        return true;
    if (text.len < SHORTEST_PART || !secrets->slots)
        return table_get(&secrets->whole, text) != NULL;
    for (size_t i = 0; i + SHORTEST_PART <= text.len; i++)
        if (*lengths_at(secrets, text.ptr + i) && secret_at(secrets, str_slice(text, i, text.len)))
            return true;
    return false;
}

bool secrets_know_name(struct secrets *secrets, struct str key)
{
    return secrets_exist(secrets) && table_get(&secrets->names, key);
}

static bool has_secret_key(struct secrets *secrets, struct members members)
{
    for (size_t i = 0; i < members.count; i++) {
        const struct member *member = &members.at[i];

        if (secrets_within(secrets, member->name) ||
            (secrets_know_name(secrets, member->name) && value_holds(member->value) & MARKS))
            return true;
    }
    return false;
}

/* A copy of the collection that holds `children` instead. */
static const struct value *with_children(struct arena *arena, const struct value *collection,
                                         const struct value **children)
{
    size_t count = value_count(collection);
    struct value *copy = value_copy(arena, collection);

    if (value_is_sequence(collection)) {
        copy->collection = value_sequence(arena, copy->kind, NULL, children, count)->collection;
        return copy;
    }
    struct member *members =
        arena_copy(arena, value_members(collection).at, count * sizeof *members);
    for (size_t i = 0; i < count; i++)
        members[i].value = children[i];
    copy->collection = value_mapping(arena, copy->kind, NULL, members, count)->collection;
    return copy;
}

static const struct value *guard_children(struct secrets *secrets, const struct value *collection,
                                          enum secrecy outer)
{
    size_t count = value_count(collection);
    struct members members = value_members(collection);
    struct holder holder = holder_of_mapping(collection);
    bool names_matter = members.count && (outer || secrets_names_may_hide(secrets, members));
    const struct value **children = NULL;

    for (size_t i = 0; i < count; i++) {
        const struct value *child =
            secrets_guard_as(secrets, value_child(collection, i),
                             names_matter ? secrecy_of_member(outer, &holder, members.at[i].name)
                                          : secrecy_of_item(outer));

        if (!children && child != value_child(collection, i)) {
            children = NEW_ARRAY(secrets->arena, const struct value *, count);
            for (size_t earlier = 0; earlier < i; earlier++)
                children[earlier] = value_child(collection, earlier);
        }
        if (children)
            children[i] = child;
    }
    return children ? with_children(secrets->arena, collection, children) : collection;
}

static bool is_letter_of_base64(char letter)
{
    return isalnum((unsigned char)letter) || letter == '+' || letter == '/' || letter == '=';
}

/* Such as the script that a machine starts with. */
static bool encodes_suspect_text(struct arena *arena, struct str text)
{
    struct str decoded;

    if (text.len < SHORTEST_ENCODED || text.len % 4)
        return false;
    for (size_t i = 0; i < text.len; i++)
        if (!is_letter_of_base64(text.ptr[i]))
            return false;
    return base64_decode(arena, text, &decoded) && text_find_invalid(decoded) == STR_NOT_FOUND &&
           text_may_hold_secret(decoded);
}

bool secrets_hide_scalar(struct secrets *secrets, const struct value *value, enum secrecy secrecy)
{
    bool is_text = value->kind == VALUE_STRING;

    if (!is_text && value->kind != VALUE_NUMBER)
        return false;
    struct str text = is_text ? value->string : digits_of(secrets->arena, value->number);
    if (secrecy && !(is_text && (!text.len || text_is_identifier_of_resource(text)))) {
        if (secrecy >= SECRECY_ITEM)
            secrets_add(secrets, text);
        secrets->hides_by_position |= secrecy == SECRECY_DEEP || !is_text;
        return true;
    }
    if (value->marks || secrets->gathering)
        return false;
    return secrets_within(secrets, text) ||
           (is_text && (text_may_hold_secret(text) || encodes_suspect_text(secrets->arena, text)));
}

const struct value *secrets_guard_as(struct secrets *secrets, const struct value *value,
                                     enum secrecy secrecy)
{
    bool hides = false;

    if (value->marks & MARK_SENSITIVE)
        return value;
    if (value_is_collection(value)) {
        value = guard_children(secrets, value, secrecy);
        hides = secrets_exist(secrets) && has_secret_key(secrets, value_members(value));
    } else {
        hides = secrets_hide_scalar(secrets, value, secrecy);
    }
    return hides ? value_mark(secrets->arena, value, MARK_HIDDEN) : value;
}

struct str secrets_scrub(struct secrets *secrets, struct arena *arena, struct str text)
{
    struct buffer out = {.arena = arena};
    size_t hidden_until = 0;

    if (!secrets_within(secrets, text))
        return text;
    if (table_get(&secrets->whole, text) || table_get(&secrets->derived, text))
        return STR("(hidden)");
    for (size_t i = 0; i < text.len; i++) {
        size_t length = secret_at(secrets, str_slice(text, i, text.len));

        if (i >= hidden_until)
            buffer_add(&out, length ? STR("(hidden)") : str_slice(text, i, i + 1));
        if (i + length > hidden_until)
            hidden_until = i + length;
    }
    return buffer_text(&out);
}

static size_t closing_quote(struct str text, size_t from)
{
    while (from < text.len && text.ptr[from] != '"')
        from += text.ptr[from] == '\\' ? 2 : 1;
    return from < text.len ? from : text.len;
}

struct str secrets_scrub_address(struct secrets *secrets, struct arena *arena, struct str address)
{
    struct buffer out = {.arena = arena};
    size_t copied = 0;

    for (size_t i = 0; i < address.len; i++) {
        if (address.ptr[i] != '"')
            continue;
        size_t start = i + 1;
        i = closing_quote(address, start);
        struct str key = str_slice(address, start, i);
        if (secrets_within(secrets, key)) {
            buffer_add(&out, str_slice(address, copied, start));
            buffer_add(&out, secrets_scrub(secrets, arena, key));
            copied = i;
        }
    }
    if (!copied)
        return address;
    buffer_add(&out, str_slice(address, copied, address.len));
    return buffer_text(&out);
}

const struct value *secrets_guard_address(struct secrets *secrets, struct str address)
{
    const struct value *value = value_string(secrets->arena, address);
    bool is_clean = secrets_scrub_address(secrets, secrets->arena, address).ptr == address.ptr;

    return is_clean ? value : value_mark(secrets->arena, value, MARK_HIDDEN);
}
