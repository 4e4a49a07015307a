#include "checker/catalogues.h"

/* Every file, each after a line with `@` and its name. */
static const unsigned char embedded[] = {
#include "rules/catalogues.inc"
    '\n',
};

struct section {
    struct str file; /* its name, without the ending */
    struct str heading;
    struct str_list words;
};

struct section_list LIST(struct section);

static struct section_list sections_in(struct arena *arena, struct str ending)
{
    struct section_list sections = {0};
    struct str file = {0};

    for (struct str rest = {(const char *)embedded, sizeof embedded}; rest.len;) {
        struct str line = str_take(&rest, '\n');
        struct str text = str_trim(line);

        if (str_skip(&line, STR("@")))
            file =
                str_ends_with(line, ending) ? str_slice(line, 0, line.len - ending.len) : STR("");
        else if (!file.len || !text.len || text.ptr[0] == '#')
            continue;
        else if (text.ptr == line.ptr)
            LIST_PUSH(arena, &sections, (struct section){file, text});
        else
            while (text.len && sections.count)
                LIST_PUSH(arena, &sections.items[sections.count - 1].words, str_take_word(&text));
    }
    return sections;
}

struct catalogue_list builtin_catalogues(struct arena *arena)
{
    struct section_list sections = sections_in(arena, STR(".controls"));
    struct catalogue_list catalogues = {0};

    for (size_t i = 0; i < sections.count; i++) {
        const struct section *section = &sections.items[i];

        if (!i || !str_equal(section->file, sections.items[i - 1].file))
            LIST_PUSH(arena, &catalogues, (struct catalogue){section->file});
        struct catalogue *catalogue = &catalogues.items[catalogues.count - 1];

        if (str_is(section->heading, "title"))
            catalogue->title = str_join(arena, &section->words, STR(" "));
        else if (str_is(section->heading, "version"))
            catalogue->version = str_join(arena, &section->words, STR(" "));
        else if (str_is(section->heading, "controls"))
            catalogue->controls = section->words;
    }
    return catalogues;
}

static bool matches_any(const struct str_list *globs, struct str text)
{
    for (size_t i = 0; i < globs->count; i++)
        if (str_glob(globs->items[i], text))
            return true;
    return false;
}

struct left_out_list left_out_checks(struct arena *arena, const struct str_list *globs)
{
    struct section_list sections = sections_in(arena, STR(".left-out"));
    struct str_list lowered = {0};
    struct left_out_list found = {0};

    for (size_t i = 0; i < globs->count; i++)
        LIST_PUSH(arena, &lowered, str_lower_ascii(arena, globs->items[i]));
    for (size_t i = 0; i < sections.count; i++) {
        const struct section *section = &sections.items[i];

        for (size_t j = 0; j < section->words.count; j++)
            if (matches_any(&lowered, str_lower_ascii(arena, section->words.items[j])))
                LIST_PUSH(arena, &found,
                          (struct left_out_check){section->words.items[j], section->heading});
    }
    return found;
}
