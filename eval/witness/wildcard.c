#include "eval/witness/wildcard.h"

#include "core/table.h"
#include "core/text.h"

/* Remembering a place costs memory as well as time. */
enum { EFFORT_OF_A_PLACE = 4, FIRST_PRIVATE_CODE_POINT = 0xF0000 };

static bool is_wildcard(char byte)
{
    return byte == WILDCARD_ANY || byte == WILDCARD_ONE;
}

static bool is_letter(char byte)
{
    return (byte | ' ') >= 'a' && (byte | ' ') <= 'z';
}

static bool is_same_byte(char a, char b, bool ignores_case)
{
    return a == b || (ignores_case && (a ^ b) == ' ' && is_letter(a));
}

static size_t next_character(struct str text, size_t at)
{
    do
        at++;
    while (at < text.len && (text.ptr[at] & 0xC0) == 0x80);
    return at;
}

struct str wildcard_parse(struct arena *arena, struct str text)
{
    char *pattern = arena_bytes(arena, text.len + 1);

    for (size_t i = 0; i < text.len; i++) {
        pattern[i] = text.ptr[i];
        if (pattern[i] == '*')
            pattern[i] = WILDCARD_ANY;
        else if (pattern[i] == '?')
            pattern[i] = WILDCARD_ONE;
    }
    return (struct str){pattern, text.len};
}

bool wildcard_is_plain(struct str pattern)
{
    return !pattern.len || (!memchr(pattern.ptr, WILDCARD_ANY, pattern.len) &&
                            !memchr(pattern.ptr, WILDCARD_ONE, pattern.len));
}

bool wildcard_fits(struct str pattern, struct str text, bool ignores_case)
{
    size_t after_star = 0; /* of the last one met, which is the only one that need take in more */
    size_t star_ends = 0;
    size_t next = 0;

    for (size_t at = 0; at < text.len;) {
        bool has_more = next < pattern.len;

        if (has_more && pattern.ptr[next] == WILDCARD_ANY) {
            after_star = ++next;
            star_ends = at;
            if (next == pattern.len)
                return true;
        } else if (has_more && pattern.ptr[next] == WILDCARD_ONE && text.ptr[at] != WILDCARD_ANY) {
            next++;
            at = next_character(text, at);
        } else if (has_more && is_same_byte(pattern.ptr[next], text.ptr[at], ignores_case)) {
            next++;
            at++;
        } else if (after_star) {
            next = after_star;
            at = star_ends = next_character(text, star_ends);
        } else {
            return false;
        }
    }
    while (next < pattern.len && pattern.ptr[next] == WILDCARD_ANY)
        next++;
    return next == pattern.len;
}

struct str wildcard_fill(struct arena *arena, struct str pattern)
{
    struct buffer out = {.arena = arena};

    if (wildcard_is_plain(pattern))
        return pattern;
    for (size_t i = 0; i < pattern.len; i++) {
        if (pattern.ptr[i] == WILDCARD_ANY)
            buffer_add(&out, STR("example"));
        else if (pattern.ptr[i] == WILDCARD_ONE)
            buffer_add_char(&out, 'x');
        else
            buffer_add_char(&out, pattern.ptr[i]);
    }
    return buffer_text(&out);
}

/* The search runs all patterns side by side, breadth first. A state is the places that they have
 * come to after some text. */
struct place_in_pattern {
    uint32_t demand;
    uint32_t pattern;
    uint32_t offset;
};

struct state {
    struct LIST(struct place_in_pattern) places; /* in the order of their fields */
    const struct state *previous;
    struct str character; /* that led here */
};

struct text_search {
    struct effort *effort;
    const struct wildcard_demand *demands;
    size_t count;
    struct table seen;
    struct LIST(struct state *) queue;
};

static struct str rest_at(const struct text_search *search, struct place_in_pattern place)
{
    struct str pattern = search->demands[place.demand].patterns.items[place.pattern];

    return str_slice(pattern, place.offset, pattern.len);
}

/* Also adds the places after stars, which may match nothing. Places come in order, so one that is
 * not past the last is there already. */
static void add_place(struct text_search *search, struct state *state,
                      struct place_in_pattern place)
{
    for (;; place.offset++) {
        size_t count = state->places.count;
        const struct place_in_pattern *last = count ? &state->places.items[count - 1] : NULL;
        struct str rest = rest_at(search, place);

        if (!last || last->demand != place.demand || last->pattern != place.pattern ||
            last->offset < place.offset)
            LIST_PUSH(search->effort->arena, &state->places, place);
        if (!rest.len || rest.ptr[0] != WILDCARD_ANY)
            return;
    }
}

/* True if the text so far meets every demand, and false if no longer text can. */
static enum truth outlook(const struct text_search *search, const struct state *state)
{
    bool meets_all = true;
    size_t at = 0;

    for (size_t demand = 0; demand < search->count; demand++) {
        bool must_fit = search->demands[demand].must_fit;
        bool fits = false;
        size_t first = at;

        for (; at < state->places.count && state->places.items[at].demand == demand; at++) {
            struct str rest = rest_at(search, state->places.items[at]);

            if (!must_fit && rest.len == 1 && rest.ptr[0] == WILDCARD_ANY)
                return TRUTH_FALSE;
            fits |= !rest.len;
        }
        if (must_fit && at == first)
            return TRUTH_FALSE;
        meets_all &= fits == must_fit;
    }
    return meets_all ? TRUTH_TRUE : TRUTH_UNKNOWN;
}

static void enqueue(struct text_search *search, struct state *state)
{
    struct str key = {(const char *)state->places.items,
                      state->places.count * sizeof *state->places.items};

    search->effort->left -= EFFORT_OF_A_PLACE * (int64_t)(state->places.count + search->count);
    if (outlook(search, state) != TRUTH_FALSE && table_add(&search->seen, key.len ? key : STR("")))
        LIST_PUSH(search->effort->arena, &search->queue, state);
}

static void follow(struct text_search *search, const struct state *from, struct str character)
{
    struct state *to = NEW(search->effort->arena, struct state);

    *to = (struct state){.previous = from, .character = character};
    search->effort->left -= (int64_t)from->places.count;
    for (size_t i = 0; i < from->places.count; i++) {
        struct place_in_pattern place = from->places.items[i];
        struct str rest = rest_at(search, place);

        if (!rest.len)
            continue;
        if (rest.ptr[0] == WILDCARD_ONE)
            place.offset++;
        else if (str_starts_with(rest, character) ||
                 (character.len == 1 && is_same_byte(rest.ptr[0], character.ptr[0],
                                                     search->demands[place.demand].ignores_case)))
            place.offset += (uint32_t)character.len;
        else if (rest.ptr[0] != WILDCARD_ANY)
            continue;
        add_place(search, to, place);
    }
    enqueue(search, to);
}

static bool is_spelled_out(const struct text_search *search, struct str character)
{
    for (size_t i = 0; i < search->count; i++) {
        const struct wildcard_demand *demand = &search->demands[i];

        for (size_t j = 0; !demand->must_fit && j < demand->patterns.count; j++) {
            search->effort->left--;
            if (str_contains(demand->patterns.items[j], character))
                return true;
        }
    }
    return false;
}

/* Where every wanted pattern has a wildcard, no character does better than one that the unwanted
 * patterns never name. So the search need not try the others. */
static struct str unnamed_character(const struct text_search *search)
{
    struct str plain = STR("0123456789_-=+@~");

    for (size_t i = 0; i < plain.len; i++)
        if (!is_spelled_out(search, str_slice(plain, i, i + 1)))
            return str_slice(plain, i, i + 1);
    for (int32_t code_point = FIRST_PRIVATE_CODE_POINT;; code_point++) {
        struct buffer out = {.arena = search->effort->arena};

        text_add_code_point(&out, code_point);
        if (!is_spelled_out(search, buffer_text(&out)) || search->effort->left < 0)
            return buffer_text(&out);
    }
}

static void follow_wanted_characters(struct text_search *search, const struct state *state)
{
    struct arena *arena = search->effort->arena;
    struct str_list tried = {0};

    for (size_t i = 0; i < state->places.count; i++) {
        const struct wildcard_demand *demand = &search->demands[state->places.items[i].demand];
        struct str rest = rest_at(search, state->places.items[i]);

        if (!demand->must_fit || !rest.len || is_wildcard(rest.ptr[0]))
            continue;
        struct str character = str_slice(rest, 0, next_character(rest, 0));
        if (!str_list_has(&tried, character)) {
            LIST_PUSH(arena, &tried, character);
            follow(search, state, character);
        }
        if (demand->ignores_case && is_letter(rest.ptr[0]))
            follow(search, state, str_format(arena, "%c", rest.ptr[0] ^ ' '));
    }
}

static struct str text_of(struct arena *arena, const struct state *end)
{
    size_t length = 0;

    for (const struct state *state = end; state->previous; state = state->previous)
        length += state->character.len;
    char *text = arena_bytes(arena, length + 1);
    char *at = text + length;
    for (const struct state *state = end; state->previous; state = state->previous)
        memcpy(at -= state->character.len, state->character.ptr, state->character.len);
    return (struct str){text, length};
}

/* Most often a wanted pattern is also among the unwanted, or plainly within one. That takes no
 * search to see. */
static bool is_ruled_out(const struct text_search *search, struct str wanted, bool ignores_case)
{
    for (size_t i = 0; i < search->count; i++) {
        const struct wildcard_demand *demand = &search->demands[i];

        if (demand->must_fit || (ignores_case && !demand->ignores_case))
            continue;
        search->effort->left -= (int64_t)demand->patterns.count;
        for (size_t j = 0; j < demand->patterns.count; j++)
            if (wildcard_fits(demand->patterns.items[j], wanted, demand->ignores_case))
                return true;
    }
    return false;
}

enum truth wildcard_find(struct effort *effort, const struct wildcard_demand *demands, size_t count,
                         struct str *text)
{
    struct text_search search = {effort, demands, count, {.arena = effort->arena}};
    struct state *start = NEW(effort->arena, struct state);
    struct str filler = unnamed_character(&search);

    for (uint32_t i = 0; i < count; i++)
        for (uint32_t j = 0; j < demands[i].patterns.count && effort->left >= 0; j++)
            if (!demands[i].must_fit ||
                !is_ruled_out(&search, demands[i].patterns.items[j], demands[i].ignores_case))
                add_place(&search, start, (struct place_in_pattern){i, j, 0});
    if (effort->left < 0)
        return TRUTH_UNKNOWN;
    enqueue(&search, start);
    for (size_t i = 0; i < search.queue.count; i++) {
        const struct state *state = search.queue.items[i];

        if (effort->left < 0)
            return TRUTH_UNKNOWN;
        if (outlook(&search, state) == TRUTH_TRUE) {
            *text = text_of(effort->arena, state);
            return TRUTH_TRUE;
        }
        follow(&search, state, filler);
        follow_wanted_characters(&search, state);
    }
    return TRUTH_FALSE;
}
