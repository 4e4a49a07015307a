#include "inputs/workspace/verdicts.h"

/* Undoes `show_json`: what was unknown or hidden when it was recorded is unknown now. It also
 * copies each collection, since those fill caches and threads share the history. */
static const struct value *revive(struct arena *arena, const struct value *value)
{
    if (value_member(value, STR("$unknown")) || value_member(value, STR("$sensitive")))
        return &value_unknown;
    return value_is_collection(value) ? value_rebuild(arena, value, revive) : value;
}

const struct value *earlier_verdicts(struct input *input)
{
    const struct value *history = input->options->history;
    struct hasher *hasher = hasher_new(input->arena);
    struct value_list verdicts = {0};

    if (!history)
        return value_at(input->arena, &value_unknown,
                        place_root(input->arena, STR("--history"), NULL));
    for (size_t i = 0; i < value_count(history); i++) {
        const struct value *verdict = value_child(history, i);

        if (str_is(value_member_text(verdict, STR("sha256")), input->digest.hex))
            continue;
        hasher_add_field(hasher, value_member_text(verdict, STR("file_sha256")));
        const struct value *receipt = value_member(verdict, STR("receipt"));
        if (receipt && value_is_mapping(receipt)) {
            hasher_add_field(hasher, value_member_text(receipt, STR("result")));
            hasher_add_field(hasher, value_member_text(receipt, STR("state")));
            hasher_add_field(hasher, value_member_text(receipt, STR("time")));
        }
        LIST_PUSH(input->arena, &verdicts, revive(input->arena, verdict));
    }
    LIST_PUSH(input->arena, &input->materials,
              (struct material){STR("--history"), hasher_finish(hasher)});
    return value_tuple(input->arena, &verdicts);
}
