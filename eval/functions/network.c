/* The functions over IP addresses and prefixes. */
#include <netinet/in.h>

#include "eval/functions/textual.h"
#include "eval/partial/functions.h"
#include "eval/prefix.h"

enum { MOST_NEW_BITS = 32 };

/* A whole number. */
struct offset {
    address_bits size;
    bool negative;
};

static bool prefix_argument(struct call *call, size_t index, struct prefix *prefix)
{
    struct str text = call->args[index]->string;

    return prefix_parse(text, prefix) ||
           call_fail(call, "\"%.*s\" is not a prefix such as 10.0.0.0/16", STR_ARG(text));
}

static bool address_or_prefix_argument(struct call *call, size_t index, struct prefix *prefix)
{
    struct str text = call->args[index]->string;

    return prefix_parse_address(text, prefix) || prefix_parse(text, prefix) ||
           call_fail(call, "\"%.*s\" is neither an IP address nor a prefix", STR_ARG(text));
}

static bool offset_argument(struct call *call, size_t index, struct offset *offset)
{
    struct str digits = number_whole_text(call->arena, call->args[index]->number, 16);

    *offset = (struct offset){.negative = str_skip(&digits, STR("-"))};
    if (!digits.len || digits.len > IPV6_WIDTH / 4)
        return call_fail(call, "%s must be a whole number that fits an address",
                         call->function->parameters[index].name);
    for (size_t i = 0; i < digits.len; i++)
        offset->size = offset->size << 4 | (unsigned)str_digit_value(digits.ptr[i]);
    return true;
}

static struct str prefix_text(struct arena *arena, struct prefix prefix)
{
    return str_format(arena, "%s/%d", prefix_address_text(arena, prefix).ptr,
                      prefix_unmapped(prefix).length);
}

static const struct value *fn_cidrhost(struct call *call)
{
    struct prefix prefix;
    struct offset host;

    if (!prefix_argument(call, 0, &prefix) || !offset_argument(call, 1, &host))
        return NULL;
    address_bits most = address_low_bits(prefix.width - prefix.length);
    /* Terraform checks only the low 64 bits of a positive number, and those as signed. */
    bool fits = host.negative ? host.size - 1 <= most
                              : (uint64_t)host.size > INT64_MAX || (uint64_t)host.size <= most;
    if (!fits || (!host.negative && host.size > address_low_bits(prefix_unmapped(prefix).width)))
        return call_fail(call, "a prefix of %d bits has no host with that number", prefix.length);
    address_bits number = host.negative ? most - (host.size - 1) : host.size;
    prefix.first |= number << (prefix.width - prefix_unmapped(prefix).width);
    return value_string(call->arena, prefix_address_text(call->arena, prefix));
}

static const struct value *fn_cidrnetmask(struct call *call)
{
    struct prefix prefix;

    if (!prefix_argument(call, 0, &prefix))
        return NULL;
    if (prefix_unmapped(prefix).width != IPV4_WIDTH)
        return call_fail(call, "an IPv6 prefix has no netmask");
    prefix.first = address_low_bits(prefix.width) & ~address_low_bits(prefix.width - prefix.length);
    return value_string(call->arena, prefix_address_text(call->arena, prefix));
}

/* Terraform lets the new bits and the number be negative, and checks only the number's low 64
 * bits. What it then computes is followed here, because plans hold it. */
static const struct value *fn_cidrsubnet(struct call *call)
{
    struct prefix prefix;
    struct offset number;
    int64_t new_bits;

    if (!prefix_argument(call, 0, &prefix) || !call_integer(call, 1, &new_bits) ||
        !offset_argument(call, 2, &number))
        return NULL;
    if (new_bits > prefix.width - prefix.length)
        return call_fail(call, "a prefix of %d bits has no room for that many more", prefix.length);
    if (new_bits < -prefix.length && !number.size)
        return value_string(call->arena, STR("<nil>"));
    prefix.length += new_bits < -prefix.length ? -prefix.length : (int)new_bits;
    if (number.size > address_low_bits(prefix.length) ||
        (new_bits >= 0 && (uint64_t)number.size > address_low_bits((int)new_bits)))
        return call_fail(call, "the new bits have no room for a subnet with that number");
    address_bits shifted = number.size ? number.size << (prefix.width - prefix.length) : 0;
    prefix.first = number.negative ? -(prefix.first | -shifted) : prefix.first | shifted;
    return value_string(call->arena, prefix_text(call->arena, prefix));
}

static bool holds(struct prefix outer, struct prefix inner)
{
    return outer.width == inner.width && outer.first <= inner.first &&
           prefix_last(inner) <= prefix_last(outer);
}

static const struct value *fn_cidrsubnets(struct call *call)
{
    struct str_list subnets = {0};
    struct prefix whole;

    if (!prefix_argument(call, 0, &whole) || !call_may_build(call, call->count, INET6_ADDRSTRLEN))
        return NULL;
    address_bits taken_up_to = whole.first - 1;
    for (size_t i = 1; i < call->count; i++) {
        struct prefix next = whole;
        int64_t new_bits;

        if (!call_integer(call, i, &new_bits))
            return NULL;
        if (new_bits < 1 || (new_bits > MOST_NEW_BITS && !call_may_follow_newest(call)) ||
            new_bits > prefix_unmapped(whole).width - whole.length)
            return call_fail(call, "new bits must be at least 1, and fit the address");
        next.length += (int)new_bits;
        next.first = (taken_up_to | address_low_bits(next.width - next.length)) + 1;
        /* Terraform takes the address zero for a sign of having run past the last one. */
        if (!next.first || !holds(whole, next))
            return call_fail(call, "there is no room left for subnet %zu", i);
        taken_up_to = prefix_last(next);
        LIST_PUSH(call->arena, &subnets, prefix_text(call->arena, next));
    }
    return value_strings(call->arena, &subnets);
}

static const struct value *fn_cidrcontains(struct call *call)
{
    struct prefix outer;
    struct prefix inner;

    if (!prefix_argument(call, 0, &outer) || !address_or_prefix_argument(call, 1, &inner))
        return NULL;
    if (prefix_unmapped(outer).width != prefix_unmapped(inner).width)
        return call_fail(call, "one is IPv4 and the other IPv6");
    /* OpenTofu asks about both ends, and ::/80 ends in an address that it takes for IPv4. */
    struct prefix last = {prefix_last(inner), inner.width, inner.width};
    return value_bool(holds(prefix_unmapped(outer), prefix_unmapped(inner)) &&
                      holds(prefix_unmapped(outer), prefix_unmapped(last)));
}

static const struct value *relate(struct call *call, bool either_way)
{
    struct prefix a;
    struct prefix b;

    if (!address_or_prefix_argument(call, 0, &a) || !address_or_prefix_argument(call, 1, &b))
        return NULL;
    return value_bool(holds(prefix_unmapped(a), prefix_unmapped(b)) ||
                      (either_way && holds(prefix_unmapped(b), prefix_unmapped(a))));
}

static const struct value *fn_rule_cidrcontains(struct call *call)
{
    return relate(call, false);
}

static const struct value *fn_cidroverlaps(struct call *call)
{
    return relate(call, true);
}

static const struct function rows[] = {
    {"cidrcontains",
     fn_cidrcontains,
     &type_bool,
     {TEXT("outer"), TEXT("inner")},
     .partial = partial_cidrcontains,
     .summary = "Whether a prefix holds an address or prefix of the same family (OpenTofu)."},
    {"cidrhost",
     fn_cidrhost,
     &type_string,
     {TEXT("prefix"), NUMBER("hostnum")},
     .partial = partial_cidrhost,
     .summary = "The address with a given number in a prefix; a negative one counts from the end."},
    {"cidrnetmask",
     fn_cidrnetmask,
     &type_string,
     {TEXT("prefix")},
     .summary = "The netmask of an IPv4 prefix, in dotted decimals."},
    {"cidrsubnet",
     fn_cidrsubnet,
     &type_string,
     {TEXT("prefix"), NUMBER("newbits"), NUMBER("netnum")},
     .partial = partial_cidrsubnet,
     .summary = "The subnet with a given number, when a prefix is made longer by some bits."},
    {"cidrsubnets",
     fn_cidrsubnets,
     &type_list_of_string,
     {TEXT("prefix"), {"newbits", &type_number, REPEATS}},
     .partial = partial_cidrsubnets,
     .summary =
         "Subnets that follow one another in a prefix, each longer by its own number of bits."},
};

static const struct function rule_rows[] = {
    {"cidrcontains",
     fn_rule_cidrcontains,
     &type_bool,
     {TEXT("outer"), TEXT("inner")},
     .partial = partial_cidrcontains,
     .summary = "Whether one prefix or address holds all of another; IPv4 and IPv6 never hold each "
                "other."},
    {"cidroverlaps",
     fn_cidroverlaps,
     &type_bool,
     {TEXT("a"), TEXT("b")},
     .summary = "Whether two prefixes or addresses have an address in common."},
};

const struct function_family network_functions = {"IP networks", rows, COUNT_OF(rows)};
const struct function_family rule_network_functions = {"IP networks in rules", rule_rows,
                                                       COUNT_OF(rule_rows)};
