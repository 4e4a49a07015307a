/* `csvdecode`: RFC 4180, with lines that end in LF or CRLF, and with empty lines passed over. */
#include "core/text.h"
#include "eval/functions/textual.h"

struct csv {
    struct call *call;
    struct str rest;
    size_t record; /* from 1, for messages */
};

/* Also within quotes, and a lone CR at the very end. */
static struct str without_carriage_returns(struct arena *arena, struct str text)
{
    struct buffer out = {.arena = arena};

    for (size_t i = 0; i < text.len; i++)
        if (text.ptr[i] != '\r' || (i + 1 < text.len && text.ptr[i + 1] != '\n'))
            buffer_add_char(&out, text.ptr[i]);
    return buffer_text(&out);
}

static bool read_quoted_field(struct csv *csv, struct str *field)
{
    struct buffer out = {.arena = csv->call->arena};

    while (str_contains(csv->rest, STR("\""))) {
        buffer_add(&out, str_take(&csv->rest, '"'));
        if (!str_skip(&csv->rest, STR("\""))) {
            *field = buffer_text(&out);
            return true;
        }
        buffer_add_char(&out, '"');
    }
    return call_fail(csv->call, "a quote in record %zu is not closed", csv->record);
}

static bool read_field(struct csv *csv, struct str *field)
{
    size_t end = 0;

    if (str_skip(&csv->rest, STR("\"")))
        return read_quoted_field(csv, field);
    while (end < csv->rest.len && csv->rest.ptr[end] != ',' && csv->rest.ptr[end] != '\n' &&
           csv->rest.ptr[end] != '"')
        end++;
    *field = str_slice(csv->rest, 0, end);
    csv->rest = str_slice(csv->rest, end, csv->rest.len);
    return true;
}

static bool has_record(struct csv *csv)
{
    while (str_skip(&csv->rest, STR("\n")))
        continue;
    return csv->rest.len;
}

static bool read_record(struct csv *csv, struct str_list *fields)
{
    struct arena *arena = csv->call->arena;

    csv->record++;
    fields->count = 0;
    do {
        struct str field = {0};

        if (!read_field(csv, &field) ||
            !call_may_build(csv->call, fields->count, sizeof(struct value)))
            return false;
        LIST_PUSH(arena, fields, text_normalize(arena, field));
    } while (str_skip(&csv->rest, STR(",")));
    return !csv->rest.len || str_skip(&csv->rest, STR("\n")) ||
           call_fail(csv->call, "record %zu has a quote in the middle of a field", csv->record);
}

/* NULL when two columns have one name. */
static const struct type *row_type(struct arena *arena, const struct str_list *columns)
{
    struct type_field *fields = NEW_ARRAY(arena, struct type_field, columns->count);
    struct table seen = {.arena = arena};

    for (size_t i = 0; i < columns->count; i++) {
        if (!table_add(&seen, columns->items[i]))
            return NULL;
        fields[i] = (struct type_field){.name = columns->items[i], .type = &type_string};
    }
    return type_structure(arena, TYPE_OBJECT, fields, columns->count);
}

static const struct value *fn_csvdecode(struct call *call)
{
    struct arena *arena = call->arena;
    struct csv csv = {call, without_carriage_returns(arena, call->args[0]->string), 0};
    struct str_list columns = {0};
    struct str_list fields = {0};
    struct value_list objects = {0};

    if (!has_record(&csv))
        return call_fail(call, "there is no header line");
    if (!read_record(&csv, &columns))
        return NULL;
    const struct type *type = row_type(arena, &columns);
    if (!type)
        return call_fail(call, "two columns have the same name");
    while (has_record(&csv)) {
        if (!read_record(&csv, &fields) ||
            !call_may_build(call, objects.count, columns.count * sizeof(struct value)))
            return NULL;
        if (fields.count != columns.count)
            return call_fail(call, "record %zu has %zu fields, but the header has %zu", csv.record,
                             fields.count, columns.count);
        struct member *members = NEW_ARRAY(arena, struct member, columns.count);
        for (size_t i = 0; i < columns.count; i++)
            members[i] = (struct member){columns.items[i], value_string(arena, fields.items[i])};
        LIST_PUSH(arena, &objects,
                  value_mapping(arena, VALUE_OBJECT, NULL, members, columns.count));
    }
    return value_sequence(arena, VALUE_LIST, type, objects.items, objects.count);
}

static const struct function rows[] = {
    {"csvdecode",
     fn_csvdecode,
     NULL,
     {TEXT("string")},
     .summary = "A list with an object for each row of CSV, whose first line names the columns."},
};

const struct function_family csv_functions = {"CSV", rows, COUNT_OF(rows)};
