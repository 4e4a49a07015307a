#include "checker/run/fingerprint.h"

#include "core/show.h"

struct fingerprinter fingerprinter_new(struct arena *arena, size_t check)
{
    struct fingerprinter made = {{.arena = arena}, {.arena = arena}, {.arena = arena}};

    buffer_format(&made.shown, "%zu", check);
    buffer_add(&made.revealed, buffer_text(&made.shown));
    return made;
}

static const struct value *without_marks(struct arena *arena, const struct value *value)
{
    if (!(value_holds(value) & MARKS))
        return value;
    if (value_is_collection(value))
        return value_rebuild(arena, value, without_marks);
    struct value *copy = value_copy(arena, value);
    copy->marks = 0;
    return copy;
}

static struct str add_field(struct buffer *out, const struct value *value)
{
    buffer_add_char(out, '\0');
    size_t start = out->len;
    show_bare(out, value);
    return str_slice(buffer_text(out), start, out->len);
}

/* Asked first, because looking for marks would decode all of an instance that is shown in part. */
static bool shows_placeholder(struct str text)
{
    return str_contains(text, STR("(hidden)")) || str_contains(text, STR("(sensitive)"));
}

void fingerprinter_add(struct fingerprinter *fingerprinter, const struct value *value)
{
    struct str shown = add_field(&fingerprinter->shown, value);

    if (shows_placeholder(shown) && value_holds(value) & MARKS) {
        buffer_add_char(&fingerprinter->hidden, '\0');
        show_json(&fingerprinter->hidden, value, SHOW_SECRETS);
        value = without_marks(fingerprinter->revealed.arena, value);
    }
    add_field(&fingerprinter->revealed, value);
}

void fingerprinter_add_hidden_address(struct fingerprinter *fingerprinter, struct str address)
{
    buffer_add_char(&fingerprinter->hidden, '\0');
    buffer_add(&fingerprinter->hidden, address);
    fingerprinter->hides_address = true;
}

static struct str digest_text(struct arena *arena, struct buffer *text)
{
    struct digest digest = digest_of(buffer_text(text));

    return str_copy(arena, str_of(digest.hex));
}

struct fingerprint fingerprinter_finish(struct arena *arena, struct fingerprinter *fingerprinter)
{
    struct str shown = digest_text(arena, &fingerprinter->shown);

    if (!fingerprinter->hidden.len)
        return (struct fingerprint){shown, shown};
    return (struct fingerprint){
        shown,
        fingerprinter->hides_address ? STR("") : digest_text(arena, &fingerprinter->revealed),
        digest_text(arena, &fingerprinter->hidden)};
}
