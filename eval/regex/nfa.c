/* It reads what eval/regex/syntax.c writes, which has few forms and spells each character out. */
#include "eval/regex/nfa.h"

#include <ctype.h>

#include "eval/regex/syntax.h"

enum { MOST_NODES = 4000, LAST_CODE_POINT = 0x10FFFF };

struct builder {
    struct arena *arena;
    struct nfa nfa;
    struct str rest;
};

/* A part of the graph. Its `last` node leads nowhere yet. */
struct fragment {
    uint32_t first;
    uint32_t last;
};

static struct fragment read_alternatives(struct builder *builder);

static bool is_too_large(const struct builder *builder)
{
    return builder->nfa.nodes.count > MOST_NODES;
}

static struct fragment add_node(struct builder *builder, struct nfa_node node)
{
    uint32_t number = (uint32_t)builder->nfa.nodes.count;

    LIST_PUSH(builder->arena, &builder->nfa.nodes, node);
    return (struct fragment){number, number};
}

static struct fragment add_kind(struct builder *builder, enum nfa_kind kind)
{
    return add_node(builder, (struct nfa_node){.kind = kind});
}

static struct fragment followed_by(struct builder *builder, struct fragment a, struct fragment b)
{
    builder->nfa.nodes.items[a.last].next = b.first;
    return (struct fragment){a.first, b.last};
}

static struct fragment either(struct builder *builder, struct fragment a, struct fragment b)
{
    struct fragment end = add_kind(builder, NFA_FORK);

    followed_by(builder, a, end);
    followed_by(builder, b, end);
    return (struct fragment){
        add_node(builder, (struct nfa_node){.next = a.first, .other = b.first}).first, end.last};
}

static struct fragment any_number_of(struct builder *builder, struct fragment body)
{
    struct fragment loop = add_node(builder, (struct nfa_node){.other = body.first});

    followed_by(builder, body, loop);
    return loop;
}

/* After `\x{`. */
static unsigned take_code_point(struct str *rest)
{
    struct str digits = str_take(rest, '}');
    unsigned code = 0;

    for (size_t i = 0; i < digits.len; i++)
        code = code << 4 | (unsigned)str_digit_value(digits.ptr[i]);
    return code;
}

static void add_range(struct nfa_node *node, unsigned first, unsigned last, bool ignores_case)
{
    for (unsigned code = first; code <= last && code < SYMBOL_OTHER; code++) {
        symbols_add(&node->takes, code);
        if (ignores_case && isalpha((int)code))
            symbols_add(&node->takes, code ^ ' ');
    }
    if (first <= SYMBOL_OTHER && last == LAST_CODE_POINT)
        symbols_add(&node->takes, SYMBOL_OTHER);
    else if (last >= SYMBOL_OTHER)
        node->takes_some_others = true;
    /* The Kelvin sign is a k and the long s is an s, when case is ignored. */
    if (ignores_case && node->takes_some_others && last >= SYMBOL_OTHER)
        node->kind = NFA_DOUBT;
    if (ignores_case && (symbols_have(&node->takes, 'k') || symbols_have(&node->takes, 's')))
        node->takes_some_others = true;
}

static void read_item(struct str *rest, struct nfa_node *node, bool ignores_case)
{
    if (str_skip(rest, STR("\\n"))) {
        symbols_add(&node->takes, '\n');
    } else if (str_skip(rest, STR("\\x{"))) {
        unsigned first = take_code_point(rest);

        add_range(node, first, str_skip(rest, STR("-\\x{")) ? take_code_point(rest) : first,
                  ignores_case);
    } else {
        str_take(rest, '}');
        node->kind = NFA_DOUBT;
    }
}

static struct fragment read_character(struct builder *builder, bool ignores_case)
{
    struct nfa_node node = {.kind = NFA_CHARACTER};
    struct str *rest = &builder->rest;
    bool negated = str_skip(rest, STR("."));

    if (!negated && !str_skip(rest, STR("["))) {
        read_item(rest, &node, ignores_case);
    } else if (!negated) {
        negated = str_skip(rest, STR("^"));
        while (rest->len && !str_skip(rest, STR("]")))
            read_item(rest, &node, ignores_case);
    }
    for (size_t i = 0; negated && i < COUNT_OF(node.takes.bits); i++)
        node.takes.bits[i] = ~node.takes.bits[i];
    return add_node(builder, node);
}

static struct fragment read_atom(struct builder *builder)
{
    struct str *rest = &builder->rest;
    struct fragment atom;

    if (str_skip(rest, STR("\\A")))
        return add_kind(builder, NFA_BEGIN);
    if (str_skip(rest, STR("\\z")))
        return add_kind(builder, NFA_END);
    if (str_skip(rest, STR("\\b")) || str_skip(rest, STR("\\B")) ||
        str_skip(rest, STR("(?<![^\\n])")) || str_skip(rest, STR("(?![^\\n])")))
        return add_kind(builder, NFA_DOUBT);
    if (str_skip(rest, STR("(?C"))) {
        str_take(rest, ')');
        return add_kind(builder, NFA_FORK);
    }
    if (str_skip(rest, STR("(?i:"))) {
        atom = read_character(builder, true);
    } else if (str_skip(rest, STR("(?"))) {
        str_take(rest, rest->ptr[0] == '<' ? '>' : ':');
        atom = read_alternatives(builder);
    } else {
        return read_character(builder, false);
    }
    str_skip(rest, STR(")"));
    return atom;
}

/* `most` is SIZE_MAX for no bound. Whether a repetition is lazy does not change what matches. */
static void read_count(struct str *rest, size_t *least, size_t *most)
{
    *least = *most = 1;
    if (str_skip(rest, STR("{"))) {
        *least = str_to_count(str_take(rest, ','));
        struct str digits = str_take(rest, '}');
        *most = digits.len ? str_to_count(digits) : SIZE_MAX;
    } else if (str_skip(rest, STR("?"))) {
        *least = 0;
    } else if (str_skip(rest, STR("+"))) {
        *most = SIZE_MAX;
    } else if (str_skip(rest, STR("*"))) {
        *least = 0;
        *most = SIZE_MAX;
    }
    str_skip(rest, STR("?"));
}

/* Each turn of a counted repetition is read from the text again. */
static struct fragment read_repetition(struct builder *builder)
{
    struct str written = builder->rest;
    struct fragment atom = read_atom(builder);
    size_t least;
    size_t most;

    read_count(&builder->rest, &least, &most);
    if (least == 1 && most == 1)
        return atom;
    struct str after = builder->rest;
    struct fragment whole = add_kind(builder, NFA_FORK);
    for (size_t turn = 0; turn < most && !is_too_large(builder); turn++) {
        builder->rest = written;
        atom = turn ? read_atom(builder) : atom;
        if (turn >= least && most == SIZE_MAX) {
            whole = followed_by(builder, whole, any_number_of(builder, atom));
            break;
        }
        if (turn >= least)
            atom = either(builder, atom, add_kind(builder, NFA_FORK));
        whole = followed_by(builder, whole, atom);
    }
    builder->rest = after;
    return whole;
}

static struct fragment read_sequence(struct builder *builder)
{
    struct fragment sequence = add_kind(builder, NFA_FORK);

    while (builder->rest.len && builder->rest.ptr[0] != '|' && builder->rest.ptr[0] != ')' &&
           !is_too_large(builder))
        sequence = followed_by(builder, sequence, read_repetition(builder));
    return sequence;
}

static struct fragment read_alternatives(struct builder *builder)
{
    struct fragment whole = read_sequence(builder);

    while (!is_too_large(builder) && str_skip(&builder->rest, STR("|")))
        whole = either(builder, whole, read_sequence(builder));
    return whole;
}

struct nfa nfa_build(struct arena *arena, struct str pattern)
{
    struct regex_translation translation = regex_translate(arena, pattern);
    struct builder builder = {arena, .rest = translation.problem ? STR("") : translation.pattern};

    add_kind(&builder, NFA_FORK);
    struct fragment whole = read_alternatives(&builder);
    if (translation.problem || is_too_large(&builder))
        whole = add_kind(&builder, NFA_DOUBT);
    builder.nfa.start = followed_by(&builder, whole, add_kind(&builder, NFA_MATCH)).first;
    return builder.nfa;
}
