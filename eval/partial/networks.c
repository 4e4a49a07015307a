/* IP prefixes that are known in part: by their family, their length or their first numbers. */
#include "core/buffer.h"
#include "eval/forms.h"
#include "eval/partial/cases.h"
#include "eval/partial/compare.h"
#include "eval/partial/contents.h"
#include "eval/partial/functions.h"
#include "eval/partial/pieces.h"

enum { IPV4_WIDTH = 32, IPV6_WIDTH = 128, OCTET = 8, MAPPED_IPV4_START = 96 };

struct prefix_bounds {
    enum truth is_ipv4;
    int shortest;
    int longest;
    uint32_t leading; /* the first `known_bits` of an IPv4 address, at the top */
    int known_bits;
    bool may_turn_ipv4;
};

/* A regular expression for the lengths in a range. */
static struct str lengths(struct arena *arena, int shortest, int longest)
{
    struct buffer out = {.arena = arena};

    for (int length = shortest; length <= longest; length++)
        buffer_format(&out, "%s%d", length > shortest ? "|" : "", length);
    return buffer_text(&out);
}

static enum truth has_length(struct call *call, const struct value *text, int shortest, int longest)
{
    return pieces_match(
        call->evaluator, text,
        str_format(call->arena, "/0*(%s)$", lengths(call->arena, shortest, longest).ptr));
}

static void read_leading_octets(struct call *call, const struct value *text,
                                struct prefix_bounds *bounds)
{
    struct pieces pieces = pieces_of(call->evaluator, text);
    bool starts_known = pieces.list.count && pieces.list.items[0]->kind == VALUE_STRING;
    struct str rest = starts_known ? pieces.list.items[0]->string : STR("");

    while (bounds->known_bits < IPV4_WIDTH) {
        struct str digits = str_take_digits(&rest);
        bool is_whole = str_skip(&rest, STR(".")) || rest.len || text->kind == VALUE_STRING;

        if (!digits.len || !is_whole || str_to_count(digits) > UINT8_MAX)
            return;
        bounds->known_bits += OCTET;
        bounds->leading |= (uint32_t)str_to_count(digits) << (IPV4_WIDTH - bounds->known_bits);
    }
}

/* An address without a length counts as the longest prefix. */
static struct prefix_bounds bounds_of(struct call *call, const struct value *text)
{
    struct evaluator *evaluator = call->evaluator;
    struct prefix_bounds bounds = {truth_not(pieces_match(evaluator, text, STR(":")))};
    int shortest_too_long = IPV6_WIDTH + 1;

    /* An IPv4 address that is written as IPv6 has another length than it shows. */
    if (bounds.is_ipv4 != TRUTH_TRUE &&
        pieces_match(evaluator, text, STR("(?i)^[0:]*:ffff:")) != TRUTH_FALSE)
        bounds.is_ipv4 = TRUTH_UNKNOWN;
    if (pieces_match(evaluator, text, STR("^[0-9]+\\.")) == TRUTH_TRUE)
        bounds.is_ipv4 = TRUTH_TRUE;
    while (bounds.shortest + 1 < shortest_too_long) {
        int middle = (bounds.shortest + shortest_too_long) / 2;

        *(has_length(call, text, 0, middle - 1) == TRUTH_FALSE ? &bounds.shortest
                                                               : &shortest_too_long) = middle;
    }
    bounds.longest = bounds.is_ipv4 == TRUTH_TRUE ? IPV4_WIDTH : IPV6_WIDTH;
    bounds.shortest = bounds.shortest < bounds.longest ? bounds.shortest : bounds.longest;
    if (has_length(call, text, bounds.shortest, bounds.shortest) == TRUTH_TRUE)
        bounds.longest = bounds.shortest;
    if (bounds.is_ipv4 == TRUTH_TRUE)
        read_leading_octets(call, text, &bounds);
    return bounds;
}

/* A regular expression for an address within the prefix, with the octets that cannot change. */
static struct str address_within(struct call *call, struct prefix_bounds bounds, bool stays_within)
{
    struct buffer out = {.arena = call->arena};

    bounds.shortest = stays_within ? bounds.shortest : 0;

    for (int bits = OCTET;
         bits <= bounds.known_bits && bits <= bounds.shortest && bits < IPV4_WIDTH; bits += OCTET)
        buffer_format(&out, "%u\\.", bounds.leading >> (IPV4_WIDTH - bits) & UINT8_MAX);
    if (!out.len && bounds.shortest >= OCTET &&
        pieces_match(call->evaluator, call->args[0], STR("^[0:]")) == TRUTH_FALSE)
        buffer_add(&out, bounds.is_ipv4 == TRUTH_TRUE ? STR("[1-9]") : STR("[1-9a-f]"));
    buffer_add(&out, bounds.is_ipv4 == TRUTH_TRUE ? STR("[0-9.]+") : STR("[0-9a-f.:]+"));
    return buffer_text(&out);
}

/* A part of ::/16 may be written as IPv4, with a length that is shorter by 96. */
static struct prefix_bounds bounds_of_parts(struct call *call)
{
    struct prefix_bounds bounds = bounds_of(call, call->args[0]);

    if (bounds.is_ipv4 != TRUTH_TRUE &&
        pieces_match(call->evaluator, call->args[0], STR("^0*:")) != TRUTH_FALSE)
        bounds.may_turn_ipv4 = true;
    return bounds;
}

const struct value *partial_cidrhost(struct call *call)
{
    return partial_of_form(call->arena, (struct text_form){address_within(
                                            call, bounds_of(call, call->args[0]), true)});
}

static const struct value *subnet_of(struct call *call, struct prefix_bounds bounds,
                                     const struct value *new_bits, bool stays_within)
{
    int64_t added;

    if (new_bits->kind != VALUE_NUMBER || !number_to_int64(new_bits->number, &added) || added < 0 ||
        added > IPV6_WIDTH - bounds.shortest)
        return unknown_not_null(call->arena, &type_string);
    int shortest = bounds.shortest + (int)added;
    int longest = bounds.longest + (int)added;
    if (bounds.may_turn_ipv4 && longest >= MAPPED_IPV4_START)
        shortest = shortest > MAPPED_IPV4_START ? shortest - MAPPED_IPV4_START : 0;
    struct str length = lengths(call->arena, shortest, longest < IPV6_WIDTH ? longest : IPV6_WIDTH);
    return partial_of_form(
        call->arena,
        (struct text_form){str_format(call->arena, "%s/(%s)",
                                      address_within(call, bounds, stays_within).ptr, length.ptr)});
}

const struct value *partial_cidrsubnet(struct call *call)
{
    /* Terraform takes a negative number, and gives a subnet outside the prefix. */
    bool stays_within =
        !(partial_orders(call->args[2], value_integer(call->arena, 0)) & MAY_BE_LESS);

    return subnet_of(call, bounds_of_parts(call), call->args[1], stays_within);
}

const struct value *partial_cidrsubnets(struct call *call)
{
    struct prefix_bounds bounds = bounds_of_parts(call);
    struct value_list subnets = {0};

    for (size_t i = 1; i < call->count; i++)
        LIST_PUSH(call->arena, &subnets, subnet_of(call, bounds, call->args[i], true));
    return value_tuple(call->arena, &subnets);
}

static bool differ_within(struct prefix_bounds a, struct prefix_bounds b, int bits)
{
    bits = a.known_bits < bits ? a.known_bits : bits;
    bits = b.known_bits < bits ? b.known_bits : bits;
    return bits && (a.leading ^ b.leading) >> (IPV4_WIDTH - bits);
}

const struct value *partial_cidrcontains(struct call *call)
{
    struct prefix_bounds outer = bounds_of(call, call->args[0]);
    struct prefix_bounds inner = bounds_of(call, call->args[1]);
    bool families_known = outer.is_ipv4 != TRUTH_UNKNOWN && inner.is_ipv4 != TRUTH_UNKNOWN;

    if (pieces_equal(call->evaluator, call->args[0], call->args[1]) == TRUTH_TRUE)
        return &value_true;
    if (families_known && outer.is_ipv4 != inner.is_ipv4)
        return &value_false;
    if ((inner.longest < outer.shortest && (families_known || outer.longest < MAPPED_IPV4_START)) ||
        differ_within(outer, inner, outer.shortest))
        return &value_false;
    if (families_known && outer.longest <= inner.shortest && outer.longest <= outer.known_bits &&
        outer.longest <= inner.known_bits && !differ_within(outer, inner, outer.longest))
        return &value_true;
    return NULL;
}
