/* IP addresses and prefixes. */
#include <arpa/inet.h>
#include <ctype.h>

#include "eval/functions/textual.h"
#include "eval/partial/functions.h"

__extension__ typedef unsigned __int128 address_bits;

enum { IPV4_WIDTH = 32, IPV6_WIDTH = 128, MAPPED_IPV4_TAG = 0xFFFF, MOST_NEW_BITS = 32 };

struct prefix {
    address_bits first;
    int width; /* of the address */
    int length;
};

/* A whole number. */
struct offset {
    address_bits size;
    bool negative;
};

static address_bits low_bits(int count)
{
    return count >= IPV6_WIDTH ? ~(address_bits)0 : ((address_bits)1 << count) - 1;
}

static address_bits last_of(struct prefix prefix)
{
    return prefix.first | low_bits(prefix.width - prefix.length);
}

/* Terraform reads `010` as ten, where the C library refuses it. */
static bool copy_without_leading_zeros(char *to, size_t size, struct str text)
{
    size_t length = 0;

    for (size_t i = 0; i < text.len; i++) {
        bool starts_group = !length || !isxdigit((unsigned char)to[length - 1]);
        bool more_digits = i + 1 < text.len && isxdigit((unsigned char)text.ptr[i + 1]);

        if (!text.ptr[i] || length + 1 == size)
            return false;
        if (text.ptr[i] != '0' || !starts_group || !more_digits)
            to[length++] = text.ptr[i];
    }
    to[length] = '\0';
    return true;
}

static bool parse_address(struct str text, struct prefix *prefix)
{
    bool is_ipv6 = str_find(text, STR(":")) != STR_NOT_FOUND;
    char plain[INET6_ADDRSTRLEN];
    uint8_t bytes[IPV6_WIDTH / 8];

    *prefix = (struct prefix){.width = is_ipv6 ? IPV6_WIDTH : IPV4_WIDTH};
    prefix->length = prefix->width;
    if (!copy_without_leading_zeros(plain, sizeof plain, text) ||
        inet_pton(is_ipv6 ? AF_INET6 : AF_INET, plain, bytes) != 1)
        return false;
    for (int i = 0; i < prefix->width / 8; i++)
        prefix->first = prefix->first << 8 | bytes[i];
    return true;
}

static bool parse_prefix(struct str text, struct prefix *prefix)
{
    if (!parse_address(str_take(&text, '/'), prefix))
        return false;
    struct str digits = str_take_digits(&text);
    if (!digits.len || text.len || str_to_count(digits) > (size_t)prefix->width)
        return false;
    prefix->length = (int)str_to_count(digits);
    prefix->first &= ~low_bits(prefix->width - prefix->length);
    return true;
}

static bool prefix_argument(struct call *call, size_t index, struct prefix *prefix)
{
    struct str text = call->args[index]->string;

    return parse_prefix(text, prefix) ||
           call_fail(call, "\"%.*s\" is not a prefix such as 10.0.0.0/16", STR_ARG(text));
}

static bool address_or_prefix_argument(struct call *call, size_t index, struct prefix *prefix)
{
    struct str text = call->args[index]->string;

    return parse_address(text, prefix) || parse_prefix(text, prefix) ||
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

/* An IPv4 prefix written as IPv6, such as ::ffff:10.0.0.0/104, is IPv4 to Terraform. */
static struct prefix unmapped(struct prefix prefix)
{
    int length = prefix.length - (IPV6_WIDTH - IPV4_WIDTH);

    if (prefix.first >> IPV4_WIDTH != MAPPED_IPV4_TAG)
        return prefix;
    return (struct prefix){(uint32_t)prefix.first, IPV4_WIDTH, length < 0 ? 0 : length};
}

static struct str address_text(struct arena *arena, struct prefix prefix)
{
    char text[INET6_ADDRSTRLEN];
    uint8_t bytes[IPV6_WIDTH / 8];

    prefix = unmapped(prefix);
    /* The C library would end these in dotted decimals. */
    if (prefix.width == IPV6_WIDTH && prefix.first > UINT16_MAX && prefix.first <= UINT32_MAX)
        return str_format(arena, "::%x:%x", (unsigned)(prefix.first >> 16), (uint16_t)prefix.first);
    for (int i = 0; i < prefix.width / 8; i++)
        bytes[i] = (uint8_t)(prefix.first >> (prefix.width - 8 * (i + 1)));
    inet_ntop(prefix.width == IPV6_WIDTH ? AF_INET6 : AF_INET, bytes, text, sizeof text);
    return str_copy(arena, str_of(text));
}

static struct str prefix_text(struct arena *arena, struct prefix prefix)
{
    return str_format(arena, "%s/%d", address_text(arena, prefix).ptr, unmapped(prefix).length);
}

static const struct value *fn_cidrhost(struct call *call)
{
    struct prefix prefix;
    struct offset host;

    if (!prefix_argument(call, 0, &prefix) || !offset_argument(call, 1, &host))
        return NULL;
    address_bits most = low_bits(prefix.width - prefix.length);
    /* Terraform checks only the low 64 bits of a positive number, and those as signed. */
    bool fits = host.negative ? host.size - 1 <= most
                              : (uint64_t)host.size > INT64_MAX || (uint64_t)host.size <= most;
    if (!fits || (!host.negative && host.size > low_bits(unmapped(prefix).width)))
        return call_fail(call, "a prefix of %d bits has no host with that number", prefix.length);
    address_bits number = host.negative ? most - (host.size - 1) : host.size;
    prefix.first |= number << (prefix.width - unmapped(prefix).width);
    return value_string(call->arena, address_text(call->arena, prefix));
}

static const struct value *fn_cidrnetmask(struct call *call)
{
    struct prefix prefix;

    if (!prefix_argument(call, 0, &prefix))
        return NULL;
    if (unmapped(prefix).width != IPV4_WIDTH)
        return call_fail(call, "an IPv6 prefix has no netmask");
    prefix.first = low_bits(prefix.width) & ~low_bits(prefix.width - prefix.length);
    return value_string(call->arena, address_text(call->arena, prefix));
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
    if (number.size > low_bits(prefix.length) ||
        (new_bits >= 0 && (uint64_t)number.size > low_bits((int)new_bits)))
        return call_fail(call, "the new bits have no room for a subnet with that number");
    address_bits shifted = number.size ? number.size << (prefix.width - prefix.length) : 0;
    prefix.first = number.negative ? -(prefix.first | -shifted) : prefix.first | shifted;
    return value_string(call->arena, prefix_text(call->arena, prefix));
}

static bool holds(struct prefix outer, struct prefix inner)
{
    return outer.width == inner.width && outer.first <= inner.first &&
           last_of(inner) <= last_of(outer);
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
            new_bits > unmapped(whole).width - whole.length)
            return call_fail(call, "new bits must be at least 1, and fit the address");
        next.length += (int)new_bits;
        next.first = (taken_up_to | low_bits(next.width - next.length)) + 1;
        /* Terraform takes the address zero for a sign of having run past the last one. */
        if (!next.first || !holds(whole, next))
            return call_fail(call, "there is no room left for subnet %zu", i);
        taken_up_to = last_of(next);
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
    if (unmapped(outer).width != unmapped(inner).width)
        return call_fail(call, "one is IPv4 and the other IPv6");
    /* OpenTofu asks about both ends, and ::/80 ends in an address that it takes for IPv4. */
    struct prefix last = {last_of(inner), inner.width, inner.width};
    return value_bool(holds(unmapped(outer), unmapped(inner)) &&
                      holds(unmapped(outer), unmapped(last)));
}

static const struct value *relate(struct call *call, bool either_way)
{
    struct prefix a;
    struct prefix b;

    if (!address_or_prefix_argument(call, 0, &a) || !address_or_prefix_argument(call, 1, &b))
        return NULL;
    return value_bool(holds(unmapped(a), unmapped(b)) ||
                      (either_way && holds(unmapped(b), unmapped(a))));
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
