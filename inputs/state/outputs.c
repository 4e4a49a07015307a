#include "inputs/state/outputs.h"

#include "inputs/json/values.h"

static struct masked output_of(struct json_reader *reader, struct json_node output, unsigned how)
{
    static const struct json_field fields[] = {
        {STR_INIT("sensitive"), OPTIONAL_BOOL},
        {STR_INIT("value"), OPTIONAL_VALUE},
    };
    struct json_node found[COUNT_OF(fields)];

    if (!READ_FIELDS(reader, output, fields, found))
        return (struct masked){0};
    return (struct masked){.sensitive = found[0], .value = found[1], .how = how};
}

struct output_change_list state_outputs(struct json_reader *reader, struct json_node outputs,
                                        unsigned how)
{
    struct json_members members = reader_members(reader, outputs);
    struct output_change_list list = {0};

    for (size_t i = 0; i < members.count; i++) {
        struct masked output = output_of(reader, members.items[i].node, how);
        const struct value *value = reader_named_value(reader, &output, members.items[i].name);

        LIST_PUSH(reader->arena, &list,
                  (struct output_change){members.items[i].name, STEPS_NO_OP, value, value,
                                         output.sensitive.kind == NODE_TRUE});
    }
    return list;
}

void state_outputs_gather(struct json_reader *reader, struct json_node outputs)
{
    for (struct json_cursor at = reader_enter(reader, outputs); json_next(&at);) {
        struct masked output = output_of(reader, at.value, READ_AS_OUTPUT);

        reader_gather_named(reader, &output, reader_text(reader, at.key));
    }
}
