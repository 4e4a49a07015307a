#include "reports/sections.h"

#include "checker/meta.h"

struct str section_of_group(struct arena *arena, const struct group *group)
{
    if (group->first->kind != ENTRY_FINDING || group->status >= STATUS_WAIVED)
        return STR("");
    struct str_list names = meta_words(arena, group->rule, "section");

    return names.count ? names.items[0] : STR("");
}

struct section_list sections_of(struct arena *arena, const struct group_list *groups)
{
    struct table by_name = {.arena = arena};
    struct section_list sections = {0};

    for (size_t i = 0; i < groups->count; i++) {
        const struct group *group = groups->items[i];
        struct str name = section_of_group(arena, group);

        if (!name.len)
            continue;
        struct section *section = table_ensure(&by_name, name, sizeof *section);

        if (!section->name.len)
            LIST_PUSH(arena, &sections, section);
        section->name = name;
        for (size_t j = 0; j < group->causes.count; j++)
            for (size_t k = 0; k < group->causes.items[j]->entries.count; k++)
                LIST_PUSH(arena, &section->entries, group->causes.items[j]->entries.items[k]);
    }
    return sections;
}

size_t section_count_above(const struct section *section, enum status last_open)
{
    size_t count = 0;

    while (count < section->entries.count &&
           status_of(section->entries.items[count]->finding) <= last_open)
        count++;
    return count;
}
