/* Decoding JSON and YAML that is known in part.
 *
 * A text that an encoder made remembers its value. A template is decoded with a placeholder for
 * each unknown piece, which is then put back into the strings of the result. */
#include "core/buffer.h"
#include "eval/forms.h"
#include "eval/partial/cases.h"
#include "eval/partial/contents.h"
#include "eval/partial/functions.h"
#include "eval/partial/pieces.h"

/* Two characters for private use stand around the number of a placeholder. */
#define OPENING "\xEF\xA3\xB0"
#define CLOSING "\xEF\xA3\xB1"

/* How many pieces with alternatives are tried arm by arm. */
enum { MOST_BRANCHES = 6 };

struct placeholder {
    const struct value *value;
    bool is_whole;      /* it stands for a value, and not for a part of a string */
    bool may_break_out; /* it could end its string or value, and bring JSON of its own */
    bool is_bare;       /* in YAML without a quote before it, so it may spell no string */
};

struct template
{
    struct call *call;
    struct buffer text;
    struct LIST(struct placeholder) placeholders;
    bool in_string;
    bool after_backslash;
};

const struct value *partial_encoded(struct arena *arena, enum encoding encoding,
                                    const struct value *value)
{
    return value_refine(
        arena, value_unknown_of(arena, &type_string),
        (struct refinement){.not_null = true, .encoding = (uint8_t)encoding, .encoded = value});
}

/* What the value would be after a trip through a document, which has no types but its own. */
static const struct value *as_decoded(struct arena *arena, const struct value *value)
{
    size_t count = value_count(value);
    const struct value **children = NEW_ARRAY(arena, const struct value *, count);
    struct contents contents =
        contents_as_described(arena, value->kind == VALUE_SET ? value : &value_null);
    struct value *decoded;

    if (contents.may_repeat)
        return contents_value(&contents);
    for (size_t i = 0; i < count; i++)
        children[i] = as_decoded(arena, value_child(value, i));
    if (value_is_collection(value))
        decoded = value_with_children(
            arena, value, value_is_mapping(value) ? VALUE_OBJECT : VALUE_TUPLE, NULL, children);
    else
        decoded = value_copy(arena, value);
    if (value->kind == VALUE_NULL || (decoded->type && decoded->type->kind > TYPE_STRING))
        decoded->type = NULL;
    /* What its place tells has yet to be made a set. */
    if (value_refinement(value).may_repeat && !value_is_described(value) && value->type)
        decoded->type = type_collection(arena, TYPE_LIST, value->type->element);
    decoded->traits &= TRAIT_GIVEN;
    return decoded;
}

/* NULL unless an encoder of this kind made the text. */
static const struct value *remembered(struct arena *arena, const struct value *text,
                                      enum encoding encoding)
{
    struct refinement known = value_refinement(text);

    if (!known.encoded || known.encoding != encoding)
        return NULL;
    return value_inherit(arena, as_decoded(arena, known.encoded), text);
}

static void add_known(struct template *template, struct str text)
{
    buffer_add(&template->text, text);
    for (size_t i = 0; i < text.len; i++) {
        template->in_string ^= text.ptr[i] == '"' && !template->after_backslash;
        template->after_backslash = text.ptr[i] == '\\' && !template->after_backslash;
    }
}

static bool ends_in_quote(struct template *template)
{
    struct str text = buffer_text(&template->text);

    return str_ends_with(text, STR("\"")) || str_ends_with(text, STR("'"));
}

static struct placeholder placeholder_for(const struct template *template,
                                          const struct value *piece, bool is_yaml)
{
    struct evaluator *evaluator = template->call->evaluator;
    const struct value *value = remembered(evaluator->arena, piece, ENCODING_JSON);
    /* What YAML could read as more than a part of one string. */
    struct str special =
        is_yaml ? STR("[^A-Za-z0-9_./:@+=-]|^[:@=]|:$|^-*$") : STR("[\"\\\\\\x00-\\x1f]");

    if (value && !template->in_string)
        return (struct placeholder){value, .is_whole = true};
    if (is_yaml || template->in_string)
        return (struct placeholder){
            piece, .may_break_out = pieces_match(evaluator, piece, special) != TRUTH_FALSE};
    if (piece->type && (piece->type->kind == TYPE_NUMBER || piece->type->kind == TYPE_BOOL))
        return (struct placeholder){piece, .is_whole = true};
    return (struct placeholder){&value_unknown, .is_whole = true, .may_break_out = true};
}

/* YAML reads some words without quotes as null, a bool, a number or a time. */
static const struct value *as_bare_yaml(struct evaluator *evaluator, const struct value *text)
{
    struct str typed = STR("(?i)^(null|~|y|yes|true|on|n|no|false|off|[-+]?\\.(inf|nan)|"
                           "[-+]?(0[xob][0-9a-f_]*|[0-9_]*\\.?[0-9_]*(e[-+]?[0-9]+)?)|"
                           "[0-9]{4}-[0-9]+-[0-9]+([t ].*)?)$");

    return pieces_match(evaluator, text, typed) == TRUTH_FALSE ? text : &value_unknown;
}

static const struct value *restore_string(const struct template *template, struct str rest,
                                          bool *may_break_out)
{
    struct pieces pieces = {.arena = template->call->arena};
    bool is_bare = true;

    for (size_t found; (found = str_find(rest, STR(OPENING))) != STR_NOT_FOUND;) {
        pieces_add_text(&pieces, str_slice(rest, 0, found));
        rest = str_slice(rest, found + STR(OPENING).len, rest.len);
        size_t number = str_to_count(str_take_digits(&rest));
        if (!str_skip(&rest, STR(CLOSING)) || number >= template->placeholders.count)
            return &value_unknown;
        struct placeholder placeholder = template->placeholders.items[number];

        *may_break_out |= placeholder.may_break_out;
        if (placeholder.may_break_out)
            return &value_unknown;
        if (placeholder.is_whole)
            return pieces.list.count || rest.len ? &value_unknown : placeholder.value;
        is_bare &= placeholder.is_bare;
        pieces_add(&pieces, placeholder.value);
    }
    is_bare &= pieces.list.count > 0;
    pieces_add_text(&pieces, rest);
    return is_bare ? as_bare_yaml(template->call->evaluator, pieces_value(&pieces))
                   : pieces_value(&pieces);
}

/* What may break out can add to each collection around it. Outside all lists, it can also replace
 * the members of an object that do not lead to it. */
static const struct value *restore(const struct template *template, const struct value *value,
                                   bool in_list, bool *may_break_out)
{
    struct arena *arena = template->call->arena;

    if (value->kind == VALUE_STRING && str_contains(value->string, STR(OPENING)))
        return restore_string(template, value->string, may_break_out);
    if (!value_is_collection(value))
        return value;
    struct contents all = {arena};
    struct contents leading = {arena, .is_open = true};
    for (size_t i = 0; i < value_count(value); i++) {
        bool leads_to_it = false;
        const struct value *item = restore(template, value_child(value, i),
                                           in_list || value_is_sequence(value), &leads_to_it);

        if (value_is_mapping(value))
            item = contents_pair(
                arena, restore_string(template, value_members(value).at[i].name, &leads_to_it),
                item);
        contents_add(&all, item, TRUTH_TRUE);
        contents_add(&leading, item, truth_of(leads_to_it));
    }
    *may_break_out |= leading.certain.count > 0;
    all.is_open = leading.certain.count && value_is_sequence(value);
    if (value_is_sequence(value))
        return contents_value(&all);
    return contents_mapping(template->call->evaluator,
                            leading.certain.count && !in_list ? &leading : &all, false);
}

static const struct value *decode_pieces(struct call *call, const struct pieces *pieces,
                                         bool is_yaml, unsigned branches);

/* Decodes the text once for each alternative of the piece at `index`. */
static const struct value *decode_each_arm(struct call *call, const struct pieces *pieces,
                                           size_t index, bool is_yaml, unsigned branches)
{
    struct items cases = partial_cases(call->arena, pieces->list.items[index]);
    struct value_list results = {0};

    for (size_t i = 0; i < cases.count; i++) {
        struct pieces arm = {.arena = call->arena};

        for (size_t j = 0; j < pieces->list.count; j++)
            pieces_add(&arm, j == index ? cases.at[i] : pieces->list.items[j]);
        const struct value *result = decode_pieces(call, &arm, is_yaml, branches + 1);
        if (!result)
            return NULL;
        LIST_PUSH(call->arena, &results, result);
    }
    return partial_one_of(call->arena, (struct items){results.items, results.count});
}

static const struct value *decode_pieces(struct call *call, const struct pieces *pieces,
                                         bool is_yaml, unsigned branches)
{
    struct arena *arena = call->arena;
    struct template template = {call, {.arena = arena}};
    const struct value *whole = pieces_value(pieces);
    const struct value *value = is_yaml ? remembered(arena, whole, ENCODING_YAML) : NULL;
    bool may_break_out = false;

    if (value || (value = remembered(arena, whole, ENCODING_JSON)))
        return value;
    for (size_t i = 0; i < pieces->list.count; i++) {
        const struct value *piece = pieces->list.items[i];

        if (piece->kind == VALUE_STRING) {
            if (pieces_match(call->evaluator, piece, STR("\\\\[uU]0*[fF]8[fF]0")) != TRUTH_FALSE ||
                str_contains(piece->string, STR(OPENING)))
                return NULL;
            add_known(&template, piece->string);
            continue;
        }
        struct placeholder placeholder = placeholder_for(&template, piece, is_yaml);
        placeholder.is_bare = is_yaml && !ends_in_quote(&template);
        if (placeholder.may_break_out && value_refinement(piece).alternatives &&
            branches < MOST_BRANCHES)
            return decode_each_arm(call, pieces, i, is_yaml, branches);
        if (template.after_backslash || (is_yaml && placeholder.may_break_out))
            return NULL;
        const char *quote = placeholder.is_whole ? "\"" : "";
        buffer_format(&template.text, "%s" OPENING "%zu" CLOSING "%s", quote,
                      template.placeholders.count, quote);
        LIST_PUSH(arena, &template.placeholders, placeholder);
    }
    if (!evaluator_spend(call->evaluator, call->expr->span, template.text.len))
        return NULL;
    value = call_run_on(call, OPERANDS(value_string(arena, buffer_text(&template.text))));
    return value
               ? value_mark(arena, restore(&template, value, false, &may_break_out), pieces->marks)
               : NULL;
}

const struct value *partial_jsondecode(struct call *call)
{
    struct pieces pieces = pieces_of(call->evaluator, call->args[0]);

    return decode_pieces(call, &pieces, false, 0);
}

const struct value *partial_yamldecode(struct call *call)
{
    struct pieces pieces = pieces_of(call->evaluator, call->args[0]);

    return decode_pieces(call, &pieces, true, 0);
}

const struct value *partial_yamlencode(struct call *call)
{
    return partial_encoded(call->arena, ENCODING_YAML, call->args[0]);
}

const struct value *partial_base64encode(struct call *call)
{
    return partial_encoded(call->arena, ENCODING_BASE64, call->args[0]);
}

const struct value *partial_base64decode(struct call *call)
{
    return remembered(call->arena, call->args[0], ENCODING_BASE64);
}

/* Also for a known text: the bytes depend on each choice that a compressor makes, and Terraform
 * and OpenTofu choose differently. */
const struct value *partial_base64gzip(struct call *call)
{
    return partial_encoded(call->arena, ENCODING_GZIP, call->args[0]);
}

const struct value *partial_base64gunzip(struct call *call)
{
    return remembered(call->arena, call->args[0], ENCODING_GZIP);
}
