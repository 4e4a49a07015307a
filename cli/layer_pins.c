#include "cli/layer_pins.h"

void layers_record(struct arena *arena, const struct judged_input *judgement,
                   struct input_result *result)
{
    struct buffer text = {.arena = arena};

    if (!judgement->layered->layers.count)
        return;
    struct whole_layer_list whole = whole_layers(judgement);
    json_t *list = json_make(arena, "[]");
    for (size_t i = 0; i < whole.count; i++) {
        const struct whole_layer *each = &whole.items[i];

        json_push(arena, list,
                  json_make(arena, "{so ss so}", "name", json_from_text(arena, each->layer->name),
                            "sha256", each->layer->digest.hex, "stage",
                            each->stage.len ? json_from_text(arena, each->stage) : json_null()));
    }
    json_write(&text, list, 0);
    LIST_PUSH(arena, &result->records,
              (struct detail){.name = STR("layers"), .json = buffer_text(&text)});
}

static struct str_list pins_of(struct arena *arena, const struct arguments *arguments)
{
    struct str_list pins = flag_texts(arena, arguments, FLAG_LAYER_SHA256);

    for (size_t i = 0; i < pins.count; i++)
        str_skip(&pins.items[i], STR("sha256:"));
    return pins;
}

void layer_pins_check(const struct arguments *arguments, struct diags *diags)
{
    struct str_list pins = pins_of(diags->arena, arguments);

    for (size_t i = 0; i < pins.count; i++)
        if (!digest_is_hex(pins.items[i]))
            diag_error_in(diags, STR(""), "--layer-sha256 takes 64 digits from 0-9 and a-f");
}

static const struct value *find_layer(const struct verdict *verdict, struct str pin)
{
    struct items layers = value_items(statement_part(verdict->predicate, "layers"));

    for (size_t i = 0; i < layers.count; i++)
        if (str_equal(value_member_text(layers.at[i], STR("sha256")), pin))
            return layers.at[i];
    return NULL;
}

/* Whoever runs the check chooses the environment, so its waivers count only when it is expected. */
static bool relies_on_environment(const struct verdict *verdict)
{
    struct items findings = value_items(statement_part(verdict->predicate, "findings"));

    for (size_t i = 0; i < findings.count; i++)
        if (value_member(statement_part(findings.at[i], "waiver"), STR("environment")))
            return true;
    return false;
}

struct str layer_pins_refusal(struct arena *arena, const struct arguments *arguments,
                              const struct verdict *verdict)
{
    struct str_list pins = pins_of(arena, arguments);
    struct str stage = flag_text(arguments, FLAG_STAGE);

    for (size_t i = 0; i < pins.count; i++) {
        const struct value *layer = find_layer(verdict, pins.items[i]);

        if (!layer)
            return str_format(arena,
                              "the layer sha256:%.12s... did not run whole: it is absent or "
                              "altered, or a flag or another layer loosened it",
                              pins.items[i].ptr);
        if (stage.len && !str_equal(stage, verdict->stage))
            return str_format(arena, "the verdict is not for stage %.*s", STR_ARG(stage));
        if (!stage.len && value_member_text(layer, STR("stage")).len)
            return str_format(arena,
                              "the layer ran in its stage %.*s, which loosens it; give --stage "
                              "if that is expected",
                              STR_ARG(verdict->stage));
    }
    if (pins.count && !flag_is_set(arguments, FLAG_ENVIRONMENT) && relies_on_environment(verdict))
        return str_format(arena,
                          "the verdict relies on a waiver for the environment %.*s; give "
                          "--environment if that is expected",
                          STR_ARG(value_member_text(verdict->predicate, STR("environment"))));
    return STR("");
}
