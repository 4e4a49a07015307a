#include "checker/meta.h"

#include "core/json/decode.h"

struct str_list meta_words(struct arena *arena, const struct rule_info *rule, const char *name)
{
    struct json_error error = {0};
    const struct value *meta = rule->meta.len ? json_decode(arena, rule->meta, &error) : NULL;
    const struct value *given = meta ? value_member(meta, str_of(name)) : NULL;
    struct items items = given && value_is_sequence(given) ? value_items(given)
                                                           : (struct items){&given, given != NULL};
    struct str_list words = {0};

    for (size_t i = 0; i < items.count; i++)
        if (items.at[i]->kind == VALUE_STRING)
            LIST_PUSH(arena, &words, items.at[i]->string);
    return words;
}

bool meta_matches(struct arena *arena, const struct rule_info *rule, const char *name,
                  struct str glob)
{
    struct str_list words = meta_words(arena, rule, name);

    for (size_t i = 0; i < words.count; i++)
        if (str_glob(str_lower_ascii(arena, glob), str_lower_ascii(arena, words.items[i])))
            return true;
    return false;
}

bool meta_matches_any(struct arena *arena, const struct rule_info *rule, const char *name,
                      const struct str_list *globs)
{
    for (size_t i = 0; i < globs->count; i++)
        if (meta_matches(arena, rule, name, globs->items[i]))
            return true;
    return false;
}
