#include "eval/library.h"

/* The families that rules alone see come first, so that their rows hide Terraform's. */
/* clang-format off */
#define RULE_FAMILIES(FAMILY) \
    FAMILY(rule_network_functions) \
    FAMILY(rule_pattern_functions) \
    FAMILY(rule_witness_functions) \
    FAMILY(rule_version_functions) \
    FAMILY(rule_graph_functions) \
    FAMILY(rule_logic_functions)

#define SHARED_FAMILIES(FAMILY) \
    FAMILY(network_functions) \
    FAMILY(encoding_functions) \
    FAMILY(json_functions) \
    FAMILY(pattern_functions) \
    FAMILY(format_functions) \
    FAMILY(string_functions) \
    FAMILY(time_functions) \
    FAMILY(yaml_functions) \
    FAMILY(list_functions) \
    FAMILY(search_functions) \
    FAMILY(map_functions) \
    FAMILY(set_functions) \
    FAMILY(number_functions) \
    FAMILY(conversion_functions) \
    FAMILY(template_functions) \
    FAMILY(file_functions) \
    FAMILY(hash_functions) \
    FAMILY(csv_functions) \
    FAMILY(charset_functions) \
    FAMILY(assumption_functions) \
    FAMILY(attempt_functions)
/* clang-format on */

#define DECLARE(name) extern const struct function_family name;
#define ADDRESS(name) &(name),

RULE_FAMILIES(DECLARE)
SHARED_FAMILIES(DECLARE)

struct function_families library_families(enum dialect dialect)
{
    static const struct function_family *const for_rules[] = {RULE_FAMILIES(ADDRESS)
                                                                  SHARED_FAMILIES(ADDRESS)};
    static const struct function_family *const for_terraform[] = {SHARED_FAMILIES(ADDRESS)};

    if (dialect == DIALECT_RULES)
        return (struct function_families){for_rules, COUNT_OF(for_rules)};
    return (struct function_families){for_terraform, COUNT_OF(for_terraform)};
}

const struct function *function_find(struct function_families families, struct str name)
{
    if (str_starts_with(name, STR("core::")))
        name = str_slice(name, STR("core::").len, name.len);
    for (size_t i = 0; name.len && i < families.count; i++) {
        const struct function_family *family = families.at[i];

        for (const struct function *row = family->rows; row < family->rows + family->count; row++)
            if (row->name[0] == name.ptr[0] && str_is(name, row->name))
                return row;
    }
    return NULL;
}

void function_family_offer(const struct function_family *family, struct nearest *search)
{
    for (size_t i = 0; i < family->count; i++)
        nearest_offer(search, str_of(family->rows[i].name));
}
