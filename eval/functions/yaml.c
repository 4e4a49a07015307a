/* `yamldecode` and `yamlencode`. Terraform's emitter is a port of libyaml's, so the same events
 * give the same bytes. */
#include <yaml.h>

#include "eval/functions/textual.h"
#include "eval/partial/functions.h"
#include "eval/yaml.h"

struct dumper {
    struct call *call;
    yaml_emitter_t emitter;
    struct buffer out;
    bool undecided;
};

static const struct value *fn_yamldecode(struct call *call)
{
    struct str text = call->args[0]->string;
    struct yaml_error error = {0};

    /* libyaml passes over a byte order mark at the start of a later line; Terraform keeps it. */
    if (str_contains(text, STR("\n\uFEFF")))
        return &value_unknown;
    const struct value *value = yaml_decode(call->arena, text, &error);
    if (value && error.merges_list && !call_may_follow_newest(call))
        return call_fail(call, "<< needs a mapping");
    if (value)
        return value;
    call_fail(call, "cannot read line %u, column %u of the YAML: %s", error.position.line,
              error.position.column, error.cause);
    if (error.is_limit)
        call->evaluator->failure.kind = FAILURE_LIMIT;
    return NULL;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): libyaml fixes the signature. */
static int take_output(void *state, unsigned char *bytes, size_t size)
{
    struct dumper *dumper = state;

    return call_append(dumper->call, &dumper->out, (struct str){(const char *)bytes, size});
}

/* `made` is the answer of the call that set the event up. */
static bool emit(struct dumper *dumper, yaml_event_t *event, int made)
{
    if (made && yaml_emitter_emit(&dumper->emitter, event))
        return true;
    arena_check_errno(dumper->call->arena);
    if (dumper->emitter.error != YAML_WRITER_ERROR)
        call_fail(dumper->call, "the value cannot be written as YAML");
    return false;
}

static bool emit_scalar(struct dumper *dumper, struct str text, yaml_scalar_style_t style)
{
    yaml_event_t event;

    return emit(dumper, &event,
                yaml_scalar_event_initialize(&event, NULL, NULL,
                                             (const yaml_char_t *)(text.len ? text.ptr : ""),
                                             (int)text.len, true, true, style));
}

static bool emit_string(struct dumper *dumper, struct str text)
{
    bool one_line = !str_contains(text, STR("\n"));

    /* After a byte order mark Terraform escapes every character, which libyaml cannot do. */
    dumper->undecided |= file_skip_bom(text).len != text.len;
    return emit_scalar(dumper, text,
                       one_line ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_LITERAL_SCALAR_STYLE);
}

static bool emit_value(struct dumper *dumper, const struct value *value);

static bool emit_collection(struct dumper *dumper, const struct value *value)
{
    bool named = value_is_mapping(value);
    yaml_event_t event;
    bool written = emit(dumper, &event,
                        named ? yaml_mapping_start_event_initialize(&event, NULL, NULL, true,
                                                                    YAML_BLOCK_MAPPING_STYLE)
                              : yaml_sequence_start_event_initialize(&event, NULL, NULL, true,
                                                                     YAML_BLOCK_SEQUENCE_STYLE));

    for (size_t i = 0; written && i < value_count(value); i++)
        written = (!named || emit_string(dumper, value_members(value).at[i].name)) &&
                  emit_value(dumper, value_child(value, i));
    return written && emit(dumper, &event,
                           named ? yaml_mapping_end_event_initialize(&event)
                                 : yaml_sequence_end_event_initialize(&event));
}

static bool emit_value(struct dumper *dumper, const struct value *value)
{
    struct str text = STR("null");

    if (value_is_collection(value))
        return emit_collection(dumper, value);
    if (value->kind == VALUE_STRING)
        return emit_string(dumper, value->string);
    if (value->kind == VALUE_NUMBER)
        text = number_text(dumper->call->arena, value->number);
    if (value->kind == VALUE_BOOL)
        text = value->boolean ? STR("true") : STR("false");
    return emit_scalar(dumper, text, YAML_PLAIN_SCALAR_STYLE);
}

static bool emit_document(struct dumper *dumper, const struct value *value)
{
    yaml_event_t event;

    return emit(dumper, &event, yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING)) &&
           emit(dumper, &event,
                yaml_document_start_event_initialize(&event, NULL, NULL, NULL, true)) &&
           emit_value(dumper, value) &&
           emit(dumper, &event, yaml_document_end_event_initialize(&event, true));
}

static const struct value *fn_yamlencode(struct call *call)
{
    struct dumper dumper = {.call = call, .out = {.arena = call->arena}};

    arena_require(call->arena, yaml_emitter_initialize(&dumper.emitter) ? &dumper : NULL);
    yaml_emitter_set_output(&dumper.emitter, take_output, &dumper);
    yaml_emitter_set_unicode(&dumper.emitter, true);
    bool written = emit_document(&dumper, call->args[0]);
    yaml_emitter_delete(&dumper.emitter);
    if (!written)
        return NULL;
    if (dumper.undecided)
        return call_unknown(call, &type_string);
    /* Terraform marks the end after a lone plain scalar, and only then. Releases of libyaml differ
     * in that, so the stream is never closed through it. */
    if (call->args[0]->kind != VALUE_STRING && !value_is_collection(call->args[0]))
        buffer_add(&dumper.out, STR("...\n"));
    return call_string(call, buffer_text(&dumper.out));
}

static const struct function rows[] = {
    {"yamldecode",
     fn_yamldecode,
     NULL,
     {TEXT("string")},
     .partial = partial_yamldecode,
     .summary = "The value that one YAML document stands for."},
    {"yamlencode",
     fn_yamlencode,
     &type_string,
     {{"value", NULL, TAKES_NULL}},
     .partial = partial_yamlencode,
     .summary = "The value as YAML in block style, with sorted keys and quoted strings."},
};

const struct function_family yaml_functions = {"YAML", rows, COUNT_OF(rows)};
