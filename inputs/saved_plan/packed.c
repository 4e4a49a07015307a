/* msgpack-c's parser is a template that calls back for each thing it meets. Its ready-made
 * instance stops at 32 levels, which a Kubernetes manifest can pass, and always builds a tree. */
#include "inputs/saved_plan/packed.h"

#include <math.h>

#include "core/limits.h"

#define MSGPACK_EMBED_STACK_SIZE LIMIT_NESTING
#include <msgpack.h>
#include <msgpack/unpack_define.h>

enum { EXTENSION_UNKNOWN = 0, EXTENSION_REFINED = 12 };

/* A refinement is a small map, and this is its first entry when the unknown is not null. */
#define REFINED_NOT_NULL "\x01\xc2"

struct reading {
    struct arena *arena;
    const char *problem;
    /* While checking. Then a collection has no items, and a map stands for its latest key. */
    struct packed_value *checked;
    struct packed_key *keys;
    size_t open_maps;
    bool has_begun;
};

/* A collection as the parser fills it. */
struct node {
    struct packed packed;
    uint32_t left;
};

static int fail(struct reading *reading, const char *problem)
{
    reading->problem = problem;
    return MSGPACK_UNPACK_PARSE_ERROR;
}

static int give(struct node *node, struct packed packed)
{
    node->packed = packed;
    return 0;
}

static struct node on_root(struct reading *reading)
{
    (void)reading;
    return (struct node){0};
}

static int on_nil(struct reading *reading, struct node *node)
{
    (void)reading;
    return give(node, (struct packed){.kind = PACKED_NULL});
}

static int on_bool(struct node *node, bool fact)
{
    return give(node, (struct packed){.kind = PACKED_BOOL, .boolean = fact});
}

static int on_int64(struct reading *reading, int64_t integer, struct node *node)
{
    (void)reading;
    return give(node, (struct packed){.kind = PACKED_SIGNED, .integer = integer});
}

static int on_uint64(struct reading *reading, uint64_t natural, struct node *node)
{
    (void)reading;
    return give(node, (struct packed){.kind = PACKED_UNSIGNED, .natural = natural});
}

static int on_double(struct reading *reading, double real, struct node *node)
{
    if (isnan(real))
        return fail(reading, "a number that is not one");
    return give(node, (struct packed){.kind = PACKED_REAL, .real = real});
}

static int on_bytes(enum packed_kind kind, const char *bytes, unsigned size, struct node *node)
{
    return give(node, (struct packed){.kind = kind, .count = size, .bytes = size ? bytes : ""});
}

/* The bytes start with the extension's number. */
static int on_extension(struct reading *reading, const char *bytes, unsigned size,
                        struct node *node)
{
    if (!size || (bytes[0] != EXTENSION_UNKNOWN && bytes[0] != EXTENSION_REFINED))
        return fail(reading, "a MessagePack extension that is not known");
    bool not_null = bytes[0] == EXTENSION_REFINED && size > 2 &&
                    str_starts_with((struct str){bytes + 2, size - 2}, STR(REFINED_NOT_NULL));
    return give(node, (struct packed){.kind = PACKED_UNKNOWN, .boolean = not_null});
}

/* Only checked bytes are built from, so `items` is what they really hold. */
static int begin(struct reading *reading, enum packed_kind kind, size_t items, struct node *node)
{
    reading->has_begun = true;
    *node = (struct node){.packed = {.kind = kind}, .left = (uint32_t)items};
    if (!reading->checked && items)
        node->packed.items = arena_bytes(reading->arena, items * sizeof(struct packed));
    return 0;
}

static int on_array(struct reading *reading, unsigned count, struct node *node)
{
    return begin(reading, PACKED_ARRAY, count, node);
}

static int on_array_item(struct reading *reading, struct node *array, struct node item)
{
    if (item.packed.kind == PACKED_TYPE) {
        if (array->packed.count || array->left != 2)
            return fail(reading, "a type without a value");
        array->packed.kind = PACKED_TYPED;
    }
    if (!reading->checked)
        array->packed.items[array->packed.count] = item.packed;
    array->packed.count++;
    return 0;
}

static int on_map(struct reading *reading, unsigned count, struct node *node)
{
    if (!reading->checked)
        return begin(reading, PACKED_MAP, (size_t)count * 2, node);
    if (count > reading->checked->bytes.len / 2)
        return fail(reading, "a map that is cut short");
    if (!reading->has_begun && count)
        reading->keys = arena_bytes(reading->arena, count * sizeof *reading->keys);
    reading->open_maps += count > 0;
    return begin(reading, PACKED_MAP, count, node);
}

/* Terraform sorts the keys. Holding it to that rules out a repeated one. */
static int check_member(struct reading *reading, struct node *map, struct packed key)
{
    struct packed_value *checked = reading->checked;

    if (map->packed.bytes && str_compare(packed_text(map->packed), packed_text(key)) >= 0)
        return fail(reading, "keys that are repeated or out of order");
    map->packed.bytes = key.bytes;
    map->packed.count = key.count;
    if (reading->keys && reading->open_maps == 1) {
        if (!key.count)
            return fail(reading, "an attribute without a name");
        reading->keys[checked->key_count++] =
            (struct packed_key){(uint32_t)(key.bytes - checked->bytes.ptr), key.count};
    }
    reading->open_maps -= --map->left == 0;
    return 0;
}

static int on_map_item(struct reading *reading, struct node *map, struct node key, struct node item)
{
    if (key.packed.kind != PACKED_STRING || item.packed.kind == PACKED_TYPE)
        return fail(reading, "a map of a kind that is not known");
    if (reading->checked)
        return check_member(reading, map, key.packed);
    map->packed.items[map->packed.count++] = key.packed;
    map->packed.items[map->packed.count++] = item.packed;
    return 0;
}

#define on_true(reading, node) on_bool((node), true)
#define on_false(reading, node) on_bool((node), false)
#define on_int8 on_int64
#define on_int16 on_int64
#define on_int32 on_int64
#define on_uint8 on_int64
#define on_uint16 on_int64
#define on_uint32 on_int64
#define on_float on_double
#define on_str(reading, all, bytes, size, node) on_bytes(PACKED_STRING, (bytes), (size), (node))
#define on_bin(reading, all, bytes, size, node) on_bytes(PACKED_TYPE, (bytes), (size), (node))
#define on_ext(reading, all, bytes, size, node) on_extension((reading), (bytes), (size), (node))

#define msgpack_unpack_struct(name) struct parser##name
#define msgpack_unpack_func(result, name) static result parser##name
#define msgpack_unpack_callback(name) on##name
#define msgpack_unpack_object struct node
#define msgpack_unpack_user struct reading
#include <msgpack/unpack_template.h>

/* Parses the value at the start of the bytes, and returns its size; 0 on failure. */
static size_t parse(struct reading *reading, struct str bytes, struct packed *value)
{
    struct parser_context parser;
    size_t size = 0;

    parser.user = *reading;
    parser_init(&parser);
    int outcome = bytes.len ? parser_execute(&parser, bytes.ptr, bytes.len, &size) : 0;
    *reading = parser.user;
    *value = parser_data(&parser).packed;
    if (outcome == MSGPACK_UNPACK_NOMEM_ERROR)
        reading->problem = "nesting past the limit of 1000 levels";
    return outcome > 0 ? size : 0;
}

_Static_assert(LIMIT_NESTING == 1000, "the message above names the limit");

const char *packed_check(struct arena *arena, struct str bytes, struct packed_value *value)
{
    struct reading reading = {.arena = arena, .checked = value};
    struct packed root;

    *value = (struct packed_value){.bytes = bytes};
    size_t size = parse(&reading, bytes, &root);
    value->kind = root.kind;
    value->keys = reading.keys;
    if (size && size == bytes.len && root.kind != PACKED_TYPE)
        return NULL;
    return reading.problem ? reading.problem : "bytes that are not one MessagePack value";
}

static struct packed read_from(struct arena *arena, struct str bytes, size_t start)
{
    struct packed value;

    parse(&(struct reading){.arena = arena}, str_slice(bytes, start, bytes.len), &value);
    return value;
}

struct packed packed_read(struct arena *arena, const struct packed_value *value)
{
    return read_from(arena, value->bytes, 0);
}

struct str packed_key_name(const struct packed_value *map, size_t index)
{
    return (struct str){map->bytes.ptr + map->keys[index].start, map->keys[index].size};
}

size_t packed_find_key(const struct packed_value *map, struct str name)
{
    for (size_t low = 0, high = map->key_count; low < high;) {
        size_t middle = low + (high - low) / 2;
        int order = str_compare(name, packed_key_name(map, middle));

        if (!order)
            return middle;
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return STR_NOT_FOUND;
}

struct packed packed_read_member(struct arena *arena, const struct packed_value *map, size_t index)
{
    return read_from(arena, map->bytes, map->keys[index].start + map->keys[index].size);
}

/* First bytes, from the MessagePack specification. A short collection or string has its length in
 * its low bits. */
enum {
    EMPTY_MAP = 0x80,
    EMPTY_ARRAY = 0x90,
    EMPTY_STRING = 0xa0,
    NIL = 0xc0,
    BOOL_TRUE = 0xc3,
    SHORTEST_EXTENSION = 0xd4,
    FIRST_LONG_COLLECTION = 0xdc,
    LAST_LONG_COLLECTION = 0xdf,
};

static unsigned first_byte(const struct packed_value *map, size_t index)
{
    return (unsigned char)map->bytes.ptr[map->keys[index].start + map->keys[index].size];
}

bool packed_member_has_content(const struct packed_value *map, size_t index)
{
    unsigned first = first_byte(map, index);

    return first != EMPTY_MAP && first != EMPTY_ARRAY && first != EMPTY_STRING &&
           first != SHORTEST_EXTENSION && (first < NIL || first > BOOL_TRUE);
}

bool packed_member_has_parts(const struct packed_value *map, size_t index)
{
    unsigned first = first_byte(map, index);

    return (first > EMPTY_MAP && first < EMPTY_STRING && first != EMPTY_ARRAY) ||
           (first >= FIRST_LONG_COLLECTION && first <= LAST_LONG_COLLECTION);
}
