#include "eval/prefix.h"

#include <arpa/inet.h>
#include <ctype.h>

address_bits address_low_bits(int count)
{
    return count >= IPV6_WIDTH ? ~(address_bits)0 : ((address_bits)1 << count) - 1;
}

address_bits prefix_last(struct prefix prefix)
{
    return prefix.first | address_low_bits(prefix.width - prefix.length);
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

bool prefix_parse_address(struct str text, struct prefix *prefix)
{
    bool is_ipv6 = str_contains(text, STR(":"));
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

bool prefix_parse(struct str text, struct prefix *prefix)
{
    if (!prefix_parse_address(str_take(&text, '/'), prefix))
        return false;
    struct str digits = str_take_digits(&text);
    if (!digits.len || text.len || str_to_count(digits) > (size_t)prefix->width)
        return false;
    prefix->length = (int)str_to_count(digits);
    prefix->first &= ~address_low_bits(prefix->width - prefix->length);
    return true;
}

struct prefix prefix_unmapped(struct prefix prefix)
{
    int length = prefix.length - (IPV6_WIDTH - IPV4_WIDTH);

    if (prefix.first >> IPV4_WIDTH != MAPPED_IPV4_TAG)
        return prefix;
    return (struct prefix){(uint32_t)prefix.first, IPV4_WIDTH, length < 0 ? 0 : length};
}

struct str prefix_address_text(struct arena *arena, struct prefix prefix)
{
    char text[INET6_ADDRSTRLEN];
    uint8_t bytes[IPV6_WIDTH / 8];

    prefix = prefix_unmapped(prefix);
    /* The C library would end these in dotted decimals. */
    if (prefix.width == IPV6_WIDTH && prefix.first > UINT16_MAX && prefix.first <= UINT32_MAX)
        return str_format(arena, "::%x:%x", (unsigned)(prefix.first >> 16), (uint16_t)prefix.first);
    for (int i = 0; i < prefix.width / 8; i++)
        bytes[i] = (uint8_t)(prefix.first >> (prefix.width - 8 * (i + 1)));
    inet_ntop(prefix.width == IPV6_WIDTH ? AF_INET6 : AF_INET, bytes, text, sizeof text);
    return str_copy(arena, str_of(text));
}
