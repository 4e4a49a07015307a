/* Reading a member by its name, and what is said when there is none. */
#include "checker/lint/linter.h"

struct reading {
    const struct lint_site *site;
    struct name name;
    enum access access;
    struct variants result;
    bool is_found;         /* in some variant, or it may be */
    bool has_wildcard;     /* a provider that no schema covers may have it */
    bool is_doubted;       /* a guard may keep away the types that lack it */
    unsigned wrong_kinds;  /* of the variants that can have no members */
    struct str lacking;    /* the first object that lacks it, for messages */
    struct str_list types; /* the resource types that lack it */
    struct str path;       /* of the object within those */
};

static const struct shape *instance_field(const struct reading *reading,
                                          const struct variant *instance, const struct shape *field)
{
    struct arena *arena = reading->site->linter->arena;
    struct str name = reading->name.text;
    struct variant part = {.form = FORM_ATTRIBUTE, .selection = instance->selection};

    if (str_is(name, "values") || str_is(name, "before") || str_is(name, "after"))
        return shape_of(arena, part);
    if (str_is(name, "arguments")) {
        part.form = FORM_MAP;
        part.item = field->items->item;
        return shape_of(arena, part);
    }
    part.form = FORM_STRING;
    part.noun = name;
    if (str_is(name, "type"))
        return shape_of(arena, part);
    if (str_is(name, "address") || str_is(name, "provider") || str_is(name, "name") ||
        str_is(name, "mode"))
        site_doubt(reading->site, shape_of(arena, part));
    return field;
}

static void read_record(struct reading *reading, const struct variant *record)
{
    struct arena *arena = reading->site->linter->arena;

    for (size_t i = record->fields.count; i-- > 0;) {
        const struct shape *field = record->fields.items[i].shape;

        if (!str_equal(record->fields.items[i].name.text, reading->name.text))
            continue;
        variants_add(arena, &reading->result,
                     record->selection.subject ? instance_field(reading, record, field) : field);
        reading->is_found = true;
        return;
    }
    /* A rule's own object is often a table, in which a key is looked up to see if it is there. */
    if (record->noun.len || reading->access == ACCESS_STRICT)
        reading->lacking = record->noun.len ? record->noun : STR("the object");
    variants_add(arena, &reading->result, &shape_null);
}

/* False when the type is sure to lack the member. */
static bool step_into(struct reading *reading, struct candidate *candidate)
{
    struct schema_node *node = candidate->node;

    if (node && node->kind == TYPE_OBJECT) {
        candidate->node = schema_field(node, reading->name.text);
        return candidate->node;
    }
    if (node && node->kind == TYPE_MAP)
        candidate->node = node->element;
    return !node || node->kind == TYPE_MAP || node->kind == TYPE_ANY;
}

static void read_attribute(struct reading *reading, const struct variant *object)
{
    struct arena *arena = reading->site->linter->arena;
    struct variant part = {
        .form = FORM_ATTRIBUTE,
        .noun = str_format(arena, "%.*s%s%.*s", STR_ARG(object->noun), object->noun.len ? "." : "",
                           STR_ARG(reading->name.text)),
        .selection = {.subject = object->selection.subject},
        .is_partial = object->is_partial,
    };

    for (size_t i = 0; i < object->selection.count; i++) {
        struct candidate candidate = object->selection.items[i];
        enum type_kind kind = candidate.node ? candidate.node->kind : TYPE_ANY;

        if (step_into(reading, &candidate)) {
            *(candidate.is_wildcard ? &reading->has_wildcard : &reading->is_found) = true;
            LIST_PUSH(arena, &part.selection, candidate);
            continue;
        }
        if (kind == TYPE_OBJECT)
            reading->lacking = candidate.type;
        else
            reading->wrong_kinds |= kinds_of_type(kind);
        LIST_PUSH(arena, &reading->types, candidate.type);
        reading->path = object->noun;
        reading->is_doubted |= part.selection.subject->doubted;
        part.is_partial = true;
    }
    LIST_PUSH(arena, &reading->result, part);
}

static bool is_meta_argument(struct str name)
{
    return str_is(name, "count") || str_is(name, "for_each") || str_is(name, "depends_on") ||
           str_is(name, "provider");
}

/* An argument of a block is named after an attribute, but is null in a type that lacks it. */
static void read_argument(struct reading *reading, const struct variant *arguments)
{
    read_attribute(reading, arguments);
    reading->result.count--;
    reading->is_doubted = true;
    variants_add(reading->site->linter->arena, &reading->result, arguments->item);
    variants_add(reading->site->linter->arena, &reading->result, &shape_null);
}

static void read_variant(struct reading *reading, const struct variant *variant)
{
    struct arena *arena = reading->site->linter->arena;

    if (variant->form == FORM_ATTRIBUTE) {
        read_attribute(reading, variant);
    } else if (variant->form == FORM_RECORD) {
        read_record(reading, variant);
    } else if (variant->form == FORM_MAP && variant->selection.subject &&
               !is_meta_argument(reading->name.text)) {
        read_argument(reading, variant);
    } else if (variant->form == FORM_MAP || variant->form == FORM_ANY) {
        variants_add(arena, &reading->result,
                     variant->item ? shape_renew(arena, variant->item, true) : &shape_any);
        variants_add(arena, &reading->result, &shape_null);
        reading->is_found = true;
    } else if (variant->form == FORM_NULL) {
        variants_add(arena, &reading->result, &shape_null);
    } else {
        reading->wrong_kinds |= variant_kinds(variant);
    }
}

static struct nearest nearest_member(const struct shape *object, struct str name)
{
    struct nearest search = {.wanted = name};

    for (size_t at = 0; at < object->count; at++) {
        const struct variant *each = &object->items[at];

        for (size_t i = 0; i < each->fields.count; i++)
            nearest_offer(&search, each->fields.items[i].name.text);
        for (size_t i = 0; each->form != FORM_RECORD && i < each->selection.count; i++) {
            struct schema_node *node = each->selection.items[i].node;

            for (size_t j = 0; node && j < schema_fields(node)->count; j++)
                nearest_offer(&search, schema_fields(node)->items[j].name);
        }
    }
    return search;
}

/* `aws_instance has`, `root_block_device of aws_instance and 2 other types has` */
static struct str who_has(struct reading *reading)
{
    struct arena *arena = reading->site->linter->arena;
    struct buffer out = {.arena = arena};

    str_list_sort_unique(&reading->types);
    if (!reading->types.count)
        return str_format(arena, "%.*s has", STR_ARG(reading->lacking));
    if (reading->path.len)
        buffer_format(&out, "%.*s of ", STR_ARG(reading->path));
    buffer_add(&out, reading->types.items[0]);
    if (reading->types.count == 2)
        buffer_format(&out, " and %.*s", STR_ARG(reading->types.items[1]));
    else if (reading->types.count > 2)
        buffer_format(&out, " and %zu other types", reading->types.count - 1);
    buffer_add(&out, reading->types.count > 1 && !reading->path.len ? STR(" have") : STR(" has"));
    return buffer_text(&out);
}

static bool would_be_error(const struct reading *reading)
{
    return reading->access == ACCESS_STRICT && !reading->is_doubted && !reading->site->is_caught &&
           !reading->site->linter->probes_kinds;
}

static void report_absence(struct reading *reading, struct str hint, struct absence absence)
{
    /* Only lint proper holds it against a func that one of its calls would fail. */
    bool is_sure = would_be_error(reading) && !reading->site->linter->seeks_absences;
    struct str message = str_format(reading->site->linter->arena, "%.*s no attribute \"%.*s\"",
                                    STR_ARG(who_has(reading)), STR_ARG(reading->name.text));

    site_complain(reading->site,
                  (struct complaint){reading->name.span, TOPIC_MEMBER, message, hint, !is_sure,
                                     reading->types.count && !is_sure, absence});
}

static void report_wrong_kind(const struct reading *reading)
{
    const struct lint_site *site = reading->site;
    struct arena *arena = site->linter->arena;
    struct complaint complaint = {reading->name.span, TOPIC_MEMBER};

    if (site->has_fallback || site->linter->probes_kinds || reading->access == ACCESS_AMONG)
        return;
    complaint.message =
        str_format(arena, "%.*s has no attribute \"%.*s\"",
                   STR_ARG(kinds_name(arena, reading->wrong_kinds)), STR_ARG(reading->name.text));
    if (reading->wrong_kinds & MAY_BE_SEQUENCE)
        complaint.hint = STR("read one item with [0], or all with [*]");
    site_complain(site, complaint);
}

/* Whether the absence was reported. Where something that lint cannot see may have the member, it
 * takes a name that is one slip away to call it a mistake. */
static bool report_if_misspelt(struct reading *reading, const struct shape *object)
{
    struct nearest search = nearest_member(object, reading->name.text);
    bool is_unsure = reading->has_wildcard || reading->access == ACCESS_AMONG;

    if (is_unsure && (!search.best.len || search.slips > 1))
        return false;
    struct str hint = nearest_hint(reading->site->linter->arena, &search);
    if (!hint.len && !reading->types.count && object->items->selection.subject)
        hint = str_is(object->items->noun, "a block")
                   ? STR("what a block sets is in .arguments")
                   : STR("an instance's attributes are in .values");
    str_list_sort_unique(&reading->types);
    report_absence(reading, hint,
                   (struct absence){reading->types.count ? reading->name.text : STR(""),
                                    reading->types, search.best.len > 0, search.slips,
                                    !would_be_error(reading), reading->site->linter->rule});
    return true;
}

const struct shape *member_shape(const struct lint_site *site, const struct shape *object,
                                 struct name name, enum access access)
{
    struct arena *arena = site->linter->arena;
    struct reading reading = {.site = site, .name = name, .access = access};

    for (size_t i = 0; i < object->count; i++)
        read_variant(&reading, &object->items[i]);
    if (reading.is_found || (reading.has_wildcard && !reading.lacking.len)) {
        complaints_clear(&site->linter->complaints, name.span, TOPIC_MEMBER);
    } else if (reading.lacking.len) {
        if (report_if_misspelt(&reading, object) && access == ACCESS_STRICT)
            return &shape_any;
    } else if (reading.wrong_kinds) {
        report_wrong_kind(&reading);
        return &shape_any;
    }
    if (reading.types.count && would_be_error(&reading) && !site->linter->seeks_absences)
        report_absence(&reading,
                       str_format(arena,
                                  "that is an error when the rule meets one: write "
                                  "[\"%.*s\"], or narrow the types",
                                  STR_ARG(name.text)),
                       (struct absence){0});
    return shape_of_variants(arena, &reading.result);
}
