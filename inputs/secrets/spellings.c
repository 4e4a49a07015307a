#include "inputs/secrets/spellings.h"

#include <ctype.h>

#include "core/base64.h"
#include "core/show.h"
#include "core/text.h"

enum {
    /* A secret in JSON within JSON is escaped twice. */
    ESCAPE_ROUNDS = 2,
    /* A shorter piece of an encoding, or a shorter line, would turn up by chance. */
    SHORTEST_PIECE = 7,
};

static bool may_be_escaped(struct str text)
{
    for (size_t i = 0; i < text.len; i++) {
        unsigned char byte = (unsigned char)text.ptr[i];

        if (byte < ' ' || byte > '~' || strchr("\"\\<>&{", byte))
            return true;
    }
    return false;
}

static struct str without_quotes(struct buffer *quoted)
{
    return str_slice(buffer_text(quoted), 1, quoted->len - 1);
}

/* `jsonencode` also escapes what HTML acts on. */
static struct str escape_markup(struct arena *arena, struct str text)
{
    struct buffer out = {.arena = arena};

    for (size_t i = 0; i < text.len; i++) {
        if (text.ptr[i] == '<' || text.ptr[i] == '>' || text.ptr[i] == '&')
            buffer_format(&out, "\\u%04x", (unsigned)text.ptr[i]);
        else
            buffer_add_char(&out, text.ptr[i]);
    }
    return buffer_text(&out);
}

static void add_json(struct arena *arena, struct str text, int rounds, struct str_list *spellings)
{
    struct buffer json = {.arena = arena};

    show_json(&json, &(struct value){.kind = VALUE_STRING, .string = text}, SHOW_SECRETS);
    struct str both[] = {without_quotes(&json), escape_markup(arena, without_quotes(&json))};
    for (size_t i = 0; i < (str_equal(both[0], both[1]) ? 1 : 2); i++) {
        LIST_PUSH(arena, spellings, both[i]);
        if (rounds > 1)
            add_json(arena, both[i], rounds - 1, spellings);
    }
}

static bool is_safe_in_url(char letter)
{
    return isalnum((unsigned char)letter) || (letter && strchr("-_.~", letter));
}

static void add_url(struct arena *arena, struct str text, struct str_list *spellings)
{
    struct buffer out = {.arena = arena};
    size_t safe = 0;

    while (safe < text.len && is_safe_in_url(text.ptr[safe]))
        safe++;
    if (safe == text.len)
        return;
    for (size_t i = 0; i < text.len; i++) {
        if (text.ptr[i] == ' ')
            buffer_add_char(&out, '+');
        else if (is_safe_in_url(text.ptr[i]))
            buffer_add_char(&out, text.ptr[i]);
        else
            buffer_format(&out, "%%%02X", (unsigned char)text.ptr[i]);
    }
    LIST_PUSH(arena, spellings, buffer_text(&out));
}

/* Base64 encodes three bytes at a time, so within a longer text the secret reads in one of three
 * ways. Each is what its own whole groups give, and the letters that its last bytes settle. */
static void add_base64(struct arena *arena, struct str text, struct str_list *spellings)
{
    for (size_t skipped = 0; skipped < 3 && skipped < text.len; skipped++) {
        struct str encoded = base64_encode(arena, str_slice(text, skipped, text.len));
        size_t settled = (text.len - skipped) * 8 / 6;

        if (settled >= SHORTEST_PIECE)
            LIST_PUSH(arena, spellings, str_slice(encoded, 0, settled));
        else if (!skipped && encoded.len > 4)
            LIST_PUSH(arena, spellings, encoded);
    }
}

/* YAML and `indent` keep only the lines of a text. The longest is the least likely to be common. */
static void add_longest_line(struct arena *arena, struct str text, struct str_list *spellings)
{
    struct str longest = STR("");

    for (struct str rest = text; rest.len;) {
        struct str line = str_trim(str_take(&rest, '\n'));

        if (line.len > longest.len)
            longest = line;
    }
    if (longest.len >= SHORTEST_PIECE && longest.len < text.len)
        LIST_PUSH(arena, spellings, longest);
}

void secret_spellings(struct arena *arena, struct str secret, struct str_list *spellings)
{
    if (may_be_escaped(secret)) {
        struct buffer hcl = {.arena = arena};

        add_json(arena, secret, ESCAPE_ROUNDS, spellings);
        text_add_quoted(&hcl, secret);
        LIST_PUSH(arena, spellings, without_quotes(&hcl));
        add_longest_line(arena, secret, spellings);
    }
    add_url(arena, secret, spellings);
    add_base64(arena, secret, spellings);
}
