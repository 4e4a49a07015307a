#include "checker/waivers/address.h"

#include "inputs/address.h"

struct spellings_list LIST(struct spellings);

static bool has_keys(struct str address)
{
    return str_contains(address, STR("["));
}

struct spellings address_spellings(struct arena *arena, struct str address)
{
    struct spellings same = {address, address, address, address};
    struct address_step last = {0};

    if (!has_keys(address))
        return same;
    for (struct str rest = address; rest.len;)
        if (!address_take_step(&rest, &last))
            return same;
    size_t end = last.key.len ? address.len - last.key.len - strlen("[]") : address.len;
    struct str bare = address_without_keys(arena, address);
    struct str last_key = str_slice(address, end, address.len);
    return (struct spellings){address, str_slice(address, 0, end),
                              str_format(arena, "%.*s%.*s", STR_ARG(bare), STR_ARG(last_key)),
                              bare};
}

static bool has_unknown_key(struct str address)
{
    return str_contains(address, STR("[*]"));
}

bool address_stands_for_several(const struct spellings *address)
{
    return !has_keys(address->whole) || has_unknown_key(address->whole);
}

/* Whether some keys that are unknown in source could turn out to be those of the glob. */
static bool may_become(struct str glob, struct str address)
{
    struct address_step wanted;
    struct address_step step;

    while (address_take_step(&glob, &wanted) && address_take_step(&address, &step)) {
        if (!str_glob(wanted.name, step.name) ||
            (wanted.key.len && !str_is(step.key, "*") && !str_glob(wanted.key, step.key)))
            return false;
        if (!glob.len)
            return !address.len || (str_ends_with(wanted.name, STR("*")) && !wanted.key.len);
        if (!address.len)
            break;
    }
    return false;
}

static bool covers_instance(const struct input *input, struct str glob,
                            const struct spellings *address)
{
    if (str_glob(glob, address->whole))
        return true;
    if (address->whole.len == address->without_keys.len)
        return false;
    if (str_glob(glob, address->without_last_key) || str_glob(glob, address->without_keys) ||
        str_glob(glob, address->without_earlier_keys))
        return true;
    return input->kind == INPUT_SOURCE && has_unknown_key(address->whole) &&
           may_become(glob, address->whole);
}

static void index_view(struct address_matcher *matcher, enum view view)
{
    struct arena *arena = matcher->input->arena;
    const struct instance_list *instances = input_view(matcher->input, view);

    for (size_t i = 0; i < instances->count; i++) {
        struct spellings address = address_spellings(arena, instances->items[i]->address);
        struct spellings_list *list =
            table_ensure(&matcher->instances, address.without_keys, sizeof *list);

        LIST_PUSH(arena, list, address);
    }
}

static bool covers_block(struct address_matcher *matcher, struct str glob, struct str block)
{
    if (!matcher->instances.arena) {
        matcher->instances.arena = matcher->input->arena;
        index_view(matcher, VIEW_RESOURCES);
        index_view(matcher, VIEW_DATA);
    }
    const struct spellings_list *instances = table_get(&matcher->instances, block);
    for (size_t i = 0; instances && i < instances->count; i++)
        if (!covers_instance(matcher->input, glob, &instances->items[i]))
            return false;
    return instances != NULL;
}

bool waiver_address_covers(struct address_matcher *matcher, struct str glob,
                           const struct spellings *address)
{
    return covers_instance(matcher->input, glob, address) ||
           (has_keys(glob) && !has_keys(address->whole) &&
            covers_block(matcher, glob, address->whole));
}
