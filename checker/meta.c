#include "checker/meta.h"

#include <ctype.h>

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

static struct str lower_case(struct arena *arena, struct str text)
{
    char *lower = arena_bytes(arena, text.len);

    for (size_t i = 0; i < text.len; i++)
        lower[i] = (char)tolower((unsigned char)text.ptr[i]);
    return (struct str){lower, text.len};
}

bool meta_matches(struct arena *arena, const struct rule_info *rule, const char *name,
                  struct str glob)
{
    struct str_list words = meta_words(arena, rule, name);

    for (size_t i = 0; i < words.count; i++)
        if (str_glob(lower_case(arena, glob), lower_case(arena, words.items[i])))
            return true;
    return false;
}
