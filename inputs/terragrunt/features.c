#include "inputs/terragrunt/features.h"

#include "core/text.h"
#include "eval/convert.h"
#include "eval/equality.h"

struct entries *features_read(struct file_scope *scope, const struct body *body)
{
    struct entries *defaults = entries_new(scope->reader->arena);

    for (size_t i = 0; i < body->blocks.count; i++) {
        const struct block *block = body->blocks.items[i];
        const struct argument *given = body_argument(&block->body, STR("default"));

        if (str_is(block->type.text, "feature") && block->labels.count && given)
            entries_set(defaults, (struct map_entry){block->labels.items[0].text,
                                                     scope_evaluate(scope, given->value), given});
    }
    return defaults;
}

/* A flag takes the type of its default. */
static const struct value *flag_of_text(struct arena *arena, struct str text,
                                        const struct map_entry *declared)
{
    struct str problem;

    if (text_find_invalid(text) != STR_NOT_FOUND ||
        (declared && (declared->value->kind < VALUE_BOOL || value_is_collection(declared->value))))
        return &value_unknown;
    const struct value *value = value_string(arena, text_normalize(arena, text));
    if (declared)
        value = convert(arena, value, value_type(arena, declared->value), &problem);
    return value ? value : &value_unknown;
}

static struct member flag(struct arena *arena, struct str name, const struct value *value)
{
    const struct member members[] = {{STR("name"), value_string(arena, name)},
                                     {STR("value"), value}};

    return (struct member){name, value_record(arena, members, COUNT_OF(members))};
}

const struct value *features_value(const struct file_scope *scope, const struct entries *defaults)
{
    struct unit_reader *reader = scope->reader;
    const struct entries *outer = scope->includer ? scope->includer->own_features : NULL;
    struct arena *arena = reader->arena;
    struct str given = reader_environment(reader, STR("TG_FEATURE"));
    struct member_list flags = {0};

    if (defaults->rest)
        return &value_unknown;
    for (size_t i = 0; i < defaults->all.count; i++)
        LIST_PUSH(arena, &flags,
                  flag(arena, defaults->all.items[i]->name, defaults->all.items[i]->value));
    /* Releases of Terragrunt differ in whether an included file sees the unit's default. */
    for (size_t i = 0; outer && i < outer->all.count; i++) {
        const struct map_entry *theirs = outer->all.items[i];
        const struct map_entry *own = table_get(&defaults->by_name, theirs->name);

        if (!own || equal_in_content(arena, own->value, theirs->value) != TRUTH_TRUE)
            LIST_PUSH(arena, &flags, flag(arena, theirs->name, &value_unknown));
    }
    while (given.len) {
        struct str text = str_take(&given, ',');
        struct str name = str_trim(str_take(&text, '='));

        if (text_find_invalid(name) == STR_NOT_FOUND)
            LIST_PUSH(
                arena, &flags,
                flag(arena, name,
                     flag_of_text(arena, str_trim(text), table_get(&defaults->by_name, name))));
    }
    return value_object(arena, &flags);
}
