#include "checker/changes/digest.h"

#include <ctype.h>

#include "core/buffer.h"
#include "inputs/plan_json/plan_json.h"
#include "inputs/source/store.h"
#include "lexer/lexer.h"

static void add_tagged(struct hasher *hasher, char tag, struct str text)
{
    hasher_add(hasher, (struct str){&tag, 1});
    hasher_add_field(hasher, text);
}

/* A saved plan can hold any other number as a string, and only a schema tells the two apart. */
static bool is_integer(struct number number)
{
    int64_t integer;

    return number_to_int64(number, &integer);
}

static void add_value(struct arena *arena, struct hasher *hasher, const struct value *value);

/* Only a schema tells a list from a set, or a map from an object. */
static void add_collection(struct arena *arena, struct hasher *hasher, const struct value *value)
{
    bool named = value_is_mapping(value);

    hasher_add(hasher, named ? STR("{") : STR("["));
    for (size_t i = 0, count = value_count(value); i < count; i++) {
        if (named)
            add_tagged(hasher, 'k', value_members(value).at[i].name);
        add_value(arena, hasher, value_child(value, i));
    }
    hasher_add(hasher, STR("."));
}

static void add_value(struct arena *arena, struct hasher *hasher, const struct value *value)
{
    if (!value || value->kind == VALUE_NULL)
        hasher_add(hasher, STR("0"));
    else if (value->kind == VALUE_UNKNOWN)
        hasher_add(hasher, STR("?"));
    else if (value->kind == VALUE_BOOL)
        hasher_add(hasher, value->boolean ? STR("t") : STR("f"));
    else if (value->kind == VALUE_STRING)
        add_tagged(hasher, 's', value->string);
    else if (value->kind == VALUE_NUMBER)
        add_tagged(hasher, is_integer(value->number) ? 'n' : 's',
                   number_text(arena, value->number));
    else
        add_collection(arena, hasher, value);
}

static void add_side(struct arena *arena, struct hasher *hasher, struct instance *change,
                     enum instance_part part)
{
    struct input *input = change->input;

    if (input->reader->stored)
        add_tagged(hasher, 'b', input->reader->stored(change, part));
    else
        add_value(arena, hasher, input->reader->decode_part(change, part, arena));
}

static void add_change(struct arena *arena, struct hasher *hasher, struct instance *instance)
{
    add_tagged(hasher, 'c', instance->address);
    hasher_add_field(hasher, instance->deposed);
    hasher_add_field(hasher, instance->previous_address);
    hasher_add_field(hasher, instance->provider);
    add_value(arena, hasher, steps_actions(arena, instance->steps));
    add_value(arena, hasher, instance_part(instance, PART_IMPORTING));
    add_side(arena, hasher, instance, PART_BEFORE);
    add_side(arena, hasher, instance, PART_AFTER);
}

static bool is_in_word(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_' || byte == '-' || (byte & 0x80);
}

/* What stands for the space and comments between two tokens: nothing, unless it separates. */
static struct str gap_between(char before, char after, bool breaks_line)
{
    if (breaks_line)
        return before == '{' || before == ',' || after == '}' ? STR("") : STR("\n");
    return is_in_word(before) && is_in_word(after) ? STR(" ") : STR("");
}

/* The result does not depend on how the lexer cuts a text into tokens, which may change. */
static struct str without_layout(struct arena *arena, struct str text)
{
    struct buffer out = {.arena = arena};
    struct lexer lexer;
    size_t end = 0;

    lexer_start(&lexer, arena, text, FRAME_BODY);
    for (lexer_next(&lexer); lexer.token.kind != TOKEN_END; lexer_next(&lexer)) {
        struct str word = lexer_text(&lexer, lexer.token.at);

        if (lexer.token.kind == TOKEN_NEWLINE || !word.len)
            continue;
        if (out.len && lexer.token.at.start > end)
            buffer_add(&out, gap_between(out.ptr[out.len - 1], word.ptr[0],
                                         lexer.previous.kind == TOKEN_NEWLINE));
        buffer_add(&out, word);
        end = lexer.token.at.end;
    }
    return buffer_text(&out);
}

static void add_source(struct arena *arena, struct hasher *hasher, const struct source *source)
{
    for (size_t i = 0; i < source->modules.count; i++) {
        const struct module *module = source->modules.items[i];

        hasher_add(hasher, STR("m"));
        for (size_t j = 0; j < module->files.count; j++) {
            const struct file *file = module->files.items[j];

            hasher_add(hasher, file_name_is_override(file->path) ? STR("O") : STR("F"));
            if (file_name_is_json(file->path))
                add_tagged(hasher, 'j', file->text);
            else
                add_tagged(hasher, 'h', without_layout(arena, file->text));
        }
    }
}

/* Apply evaluates the configuration again. That alone says what an unknown will be made from, which
 * provisioners run, and where the providers connect. */
static void add_configuration(struct arena *arena, struct hasher *hasher, struct input *input)
{
    /* An approval must not depend on what happens to lie beside the plan. */
    const struct source *source = input->source_was_found ? NULL : input_source(input);

    if (source)
        add_source(arena, hasher, source);
    else
        add_value(arena, hasher, plan_json_decode_configuration(input, arena));
    add_value(input->arena, hasher,
              input->source_was_found ? plan_json_variables(input)
                                      : input_fact(input, FACT_VARIABLES));
}

struct digest changes_plain_digest(struct input *input)
{
    if (!(input->offers & OFFERS_PLAN))
        return (struct digest){{0}};
    const struct instance_list *changes = input_view(input, VIEW_CHANGES);
    const struct value *plan = input_fact(input, FACT_PLAN);
    struct hasher *hasher = hasher_new(input->arena);
    struct arena *scratch = arena_sibling(input->arena);

    for (size_t i = 0; i < changes->count && !input->diags->errors; i++) {
        add_change(scratch, hasher, changes->items[i]);
        arena_reset(scratch);
    }
    add_value(input->arena, hasher, value_member(plan, STR("output_changes")));
    add_value(input->arena, hasher, value_member(plan, STR("workspace")));
    add_configuration(scratch, hasher, input);
    arena_free(scratch);
    return hasher_finish(hasher);
}

struct digest changes_digest(struct input *input)
{
    struct digest plain = changes_plain_digest(input);
    struct digest digest = plain.hex[0] ? digest_stretch(plain) : plain;

    if (plain.hex[0] && !digest.hex[0])
        diag_error_in(input->diags, input->path, "cannot digest the changes: scrypt failed");
    return digest;
}

struct digest sealed_digest(struct arena *arena, const struct value *value)
{
    struct hasher *hasher = hasher_new(arena);

    add_value(arena, hasher, value);
    return digest_stretch(hasher_finish(hasher));
}
