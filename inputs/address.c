#include "inputs/address.h"

#include <ctype.h>
#include <stdlib.h>

#include "core/text.h"

enum { LAST_CODE_POINT = 0x10FFFF, SHORT_ESCAPE_DIGITS = 4, LONG_ESCAPE_DIGITS = 8 };

/* Where the key that starts at `at` ends; past the text when it is not closed. */
static size_t key_end(struct str text, size_t at)
{
    if (at == text.len || text.ptr[at] != '"') {
        while (at < text.len && text.ptr[at] != ']')
            at++;
        return at;
    }
    for (at++; at < text.len && text.ptr[at] != '"'; at++)
        at += text.ptr[at] == '\\';
    return at + 1;
}

bool address_take_step(struct str *rest, struct address_step *step)
{
    struct str text = *rest;
    size_t at = 0;

    while (at < text.len && text.ptr[at] != '.' && text.ptr[at] != '[')
        at++;
    *step = (struct address_step){.name = str_slice(text, 0, at)};
    if (at < text.len && text.ptr[at] == '[') {
        size_t end = key_end(text, at + 1);

        if (end == at + 1 || end >= text.len || text.ptr[end] != ']')
            return false;
        step->key = str_slice(text, at + 1, end);
        at = end + 1;
    }
    if (at < text.len && (text.ptr[at++] != '.' || at == text.len))
        return false;
    *rest = str_slice(text, at, text.len);
    return step->name.len > 0;
}

static bool take_code_point(struct buffer *out, struct str *rest, size_t digits)
{
    char hex[LONG_ESCAPE_DIGITS + 1] = {0};

    for (size_t i = 0; i < digits; i++) {
        if (i == rest->len || !isxdigit((unsigned char)rest->ptr[i]))
            return false;
        hex[i] = rest->ptr[i];
    }
    unsigned long code_point = strtoul(hex, NULL, 16);
    if (code_point > LAST_CODE_POINT)
        return false;
    text_add_code_point(out, (int32_t)code_point);
    *rest = str_slice(*rest, digits, rest->len);
    return true;
}

/* `rest` starts at a backslash. */
static bool take_escape(struct buffer *out, struct str *rest)
{
    static const char letters[] = "nrt\"\\";
    static const char meanings[] = "\n\r\t\"\\";

    if (rest->len < 2)
        return false;
    char letter = rest->ptr[1];
    *rest = str_slice(*rest, 2, rest->len);
    if (letter == 'u' || letter == 'U')
        return take_code_point(out, rest, letter == 'u' ? SHORT_ESCAPE_DIGITS : LONG_ESCAPE_DIGITS);
    const char *found = memchr(letters, letter, sizeof letters - 1);
    if (found)
        buffer_add_char(out, meanings[found - letters]);
    return found;
}

/* Undoes `text_add_quoted`. */
static const struct value *unquote(struct arena *arena, struct str text)
{
    if (memchr(text.ptr, '\\', text.len) || memchr(text.ptr, '{', text.len)) {
        struct buffer out = {.arena = arena};

        while (text.len) {
            if (text.ptr[0] == '\\') {
                if (!take_escape(&out, &text))
                    return NULL;
                continue;
            }
            if (!str_starts_with(text, STR("$${")) && !str_starts_with(text, STR("%%{")))
                buffer_add_char(&out, text.ptr[0]);
            text = str_slice(text, 1, text.len);
        }
        text = buffer_text(&out);
    }
    return text_find_invalid(text) == STR_NOT_FOUND ? value_string(arena, text) : NULL;
}

const struct value *address_key_value(struct arena *arena, struct str key)
{
    int64_t index = 0;

    if (key.len >= 2 && key.ptr[0] == '"')
        return unquote(arena, str_slice(key, 1, key.len - 1));
    if (str_is(key, "*"))
        return &value_unknown;
    for (size_t i = 0; i < key.len; i++) {
        if (!isdigit((unsigned char)key.ptr[i]) || index >= INT64_MAX / 10)
            return NULL;
        index = index * 10 + (key.ptr[i] - '0');
    }
    return key.len ? value_integer(arena, index) : NULL;
}

static bool mode_named(struct str name, enum resource_mode *mode)
{
    static const char *const prefixes[] = {
        [MODE_MANAGED] = "resource",
        [MODE_DATA] = "data",
        [MODE_EPHEMERAL] = "ephemeral",
        [MODE_ACTION] = "action",
    };

    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        if (str_is(name, prefixes[i])) {
            *mode = (enum resource_mode)i;
            return true;
        }
    }
    return false;
}

bool address_parse(struct arena *arena, struct str address, struct instance *instance)
{
    struct str rest = address;
    struct address_step first;
    struct address_step second;

    instance->address = address;
    instance->module = str_slice(address, 0, 0);
    instance->mode = MODE_MANAGED;
    for (;;) {
        if (!address_take_step(&rest, &first) || first.key.len ||
            !address_take_step(&rest, &second))
            return false;
        if (!str_is(first.name, "module"))
            break;
        if (!rest.len)
            return false;
        instance->module = str_slice(address, 0, address.len - rest.len - 1);
    }
    if (rest.len) {
        if (!mode_named(first.name, &instance->mode))
            return false;
        first = second;
        if (first.key.len || !address_take_step(&rest, &second) || rest.len)
            return false;
    }
    instance->type = first.name;
    instance->name = second.name;
    instance->index = address_key_value(arena, second.key);
    return instance->index || !second.key.len;
}

struct str address_without_keys(struct arena *arena, struct str address)
{
    struct buffer out = {.arena = arena};
    struct address_step step;

    if (!address.len || !memchr(address.ptr, '[', address.len))
        return address;
    while (address_take_step(&address, &step)) {
        if (out.len)
            buffer_add_char(&out, '.');
        buffer_add(&out, step.name);
    }
    return buffer_text(&out);
}

struct provider_config_address address_of_provider(struct str address)
{
    struct address_step step;
    struct address_step alias = {0};
    struct str rest = address;

    for (size_t start = 0; address_take_step(&rest, &step); start = address.len - rest.len) {
        if (str_is(step.name, "provider") && step.key.len > 2 && step.key.ptr[0] == '"')
            return (struct provider_config_address){str_slice(address, 0, start ? start - 1 : 0),
                                                    str_slice(step.key, 1, step.key.len - 1),
                                                    address_take_step(&rest, &alias) ? alias.name
                                                                                     : STR("")};
        if (!str_is(step.name, "module") || !address_take_step(&rest, &step))
            break;
    }
    return (struct provider_config_address){0};
}
