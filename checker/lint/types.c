/* The resource types that a rule names, held against the schemas. */
#include "checker/lint/linter.h"

/* What a glob's matches all start with. */
static struct str fixed_head(struct str pattern)
{
    return str_take(&pattern, '*');
}

bool type_is_covered(const struct linter *linter, struct str pattern)
{
    struct str head = schema_head_of(pattern);

    return head.len && schema_has_types_from(linter->reader, head);
}

static bool is_too_wide(const struct linter *linter, struct str pattern)
{
    return linter->types_met && fixed_head(pattern).len <= schema_head_of(pattern).len &&
           fixed_head(pattern).len < pattern.len;
}

static bool matches(const struct schema_type *type, struct str pattern, unsigned modes)
{
    return modes & 1U << type->mode && str_glob(pattern, type->name);
}

static const struct schema_type *first_match(const struct linter *linter, struct str pattern,
                                             unsigned modes)
{
    const struct schema_type_list *types = schema_list(linter->reader, fixed_head(pattern));

    for (size_t i = 0; i < types->count; i++)
        if (matches(&types->items[i], pattern, modes))
            return &types->items[i];
    return NULL;
}

/* Whether the pattern starts with a provider's head, or with something near it. */
static bool starts_near(struct str pattern, struct str head)
{
    for (size_t end = head.len - 1; end <= head.len + 1; end++) {
        struct nearest search = {.wanted = head};

        nearest_offer(&search, str_slice(pattern, 0, end < pattern.len ? end : pattern.len));
        if (search.best.len)
            return true;
    }
    return false;
}

/* For a glob, what is sought is its fixed head, and `tail` is the rest. */
static void offer_type(struct nearest *search, struct str name, struct str tail)
{
    size_t length = search->wanted.len;

    if (!tail.len)
        nearest_offer(search, name);
    for (size_t end = length > 1 ? length - 1 : 1; tail.len && end <= length + 1; end++)
        if (end <= name.len &&
            (name.ptr[end - 1] == '_') == str_ends_with(search->wanted, STR("_")) &&
            str_glob(tail, str_slice(name, end, name.len)))
            nearest_offer(search, str_slice(name, 0, end));
}

/* It goes provider by provider, which spares a pack for another one the search through all types.
 */
static struct nearest nearest_type(const struct linter *linter, struct str pattern, unsigned modes)
{
    struct nearest search = {.wanted = fixed_head(pattern)};
    struct str tail = str_slice(pattern, search.wanted.len, pattern.len);
    struct str_list heads = schema_heads(linter->reader);

    for (size_t at = 0; at < heads.count; at++) {
        if (!starts_near(pattern, heads.items[at]))
            continue;
        const struct schema_type_list *types = schema_list(linter->reader, heads.items[at]);
        for (size_t i = 0; i < types->count; i++)
            if (modes & 1U << types->items[i].mode)
                offer_type(&search, types->items[i].name, tail);
    }
    if (search.best.len)
        search.best = str_format(linter->arena, "%.*s%.*s", STR_ARG(search.best), STR_ARG(tail));
    return search;
}

bool type_check(const struct lint_site *site, struct name pattern, unsigned modes)
{
    static const char *const mode_hints[] = {
        [MODE_MANAGED] = "it is a resource: use resources()",
        [MODE_DATA] = "it is a data source: use data()",
        [MODE_EPHEMERAL] = "it is an ephemeral resource",
        [MODE_ACTION] = "it is an action: use changes()",
    };
    struct linter *linter = site->linter;
    struct complaint complaint = {pattern.span, TOPIC_WORD, .is_of_schema = true};
    struct nearest search = {0};

    if (is_too_wide(linter, pattern.text)
            ? !fixed_head(pattern.text).len || type_is_covered(linter, pattern.text)
            : first_match(linter, pattern.text, modes) != NULL)
        return true;
    const struct schema_type *other = first_match(linter, pattern.text, ANY_MODE);
    bool is_covered = type_is_covered(linter, pattern.text);
    if (!is_covered || !other)
        search = nearest_type(linter, pattern.text, modes);
    /* One slip in the provider's name is a mistake too, and not some other provider. */
    if (!is_covered && (!search.best.len || search.slips > 1))
        return true;
    complaint.message =
        str_format(linter->arena, "the schema has no %s %s\"%.*s\"",
                   modes == 1U << MODE_DATA ? "data source" : "resource type",
                   fixed_head(pattern.text).len < pattern.text.len ? "that matches " : "",
                   STR_ARG(pattern.text));
    complaint.hint = other ? str_of(mode_hints[other->mode]) : nearest_hint(linter->arena, &search);
    complaint.absence = (struct absence){pattern.text, .slips = other ? 1 : search.slips,
                                         .is_near = other || search.best.len, .rule = linter->rule};
    complaints_add(&linter->complaints, complaint);
    return false;
}

static void add_candidate(struct arena *arena, struct type_selection *selection,
                          struct candidate candidate)
{
    candidate.position = (uint32_t)selection->subject->type_count++;
    LIST_PUSH(arena, selection, candidate);
}

/* In the place of the thousands of types that `*` or `aws_*` matches, those that were met. */
static void add_types_met(struct linter *linter, struct type_selection *selection,
                          struct str pattern, unsigned modes)
{
    for (size_t i = 0; i < linter->types_met->count; i++) {
        struct str type = linter->types_met->items[i];
        struct schema_node *root =
            modes & 1U << MODE_MANAGED && str_glob(pattern, type)
                ? schema_choose(linter->reader, MODE_MANAGED, type, STR("")).root
                : NULL;

        if (root)
            add_candidate(linter->arena, selection, (struct candidate){type, root});
    }
    add_candidate(linter->arena, selection, (struct candidate){pattern, .is_wildcard = true});
    linter->has_left_out_types = true;
}

static void add_matches(struct linter *linter, struct type_selection *selection, struct str pattern,
                        unsigned modes)
{
    if (is_too_wide(linter, pattern)) {
        add_types_met(linter, selection, pattern, modes);
        return;
    }
    const struct schema_type_list *types = schema_list(linter->reader, fixed_head(pattern));
    size_t count = selection->count;

    for (size_t i = 0; i < types->count; i++)
        if (matches(&types->items[i], pattern, modes))
            add_candidate(linter->arena, selection,
                          (struct candidate){types->items[i].name,
                                             schema_root(linter->reader, &types->items[i])});
    bool has_matches = selection->count > count;
    if (!has_matches ||
        (!type_is_covered(linter, pattern) && fixed_head(pattern).len < pattern.len))
        add_candidate(
            linter->arena, selection,
            (struct candidate){.type = pattern,
                               .is_wildcard = has_matches || type_is_covered(linter, pattern)});
}

/* `changes("x")` may be of a data source, but only a rule that means one would name it. */
static unsigned likely_modes(const struct linter *linter, struct str pattern, unsigned modes)
{
    unsigned managed = modes & 1U << MODE_MANAGED;

    return managed && fixed_head(pattern).len == pattern.len &&
                   first_match(linter, pattern, managed)
               ? managed
               : modes;
}

struct type_selection types_select(const struct lint_site *site, const struct shape *patterns,
                                   unsigned modes)
{
    struct linter *linter = site->linter;
    struct type_selection selection = {.subject = NEW(linter->arena, struct lint_subject)};
    bool takes_all = !patterns->count;

    for (size_t i = 0; i < patterns->count; i++) {
        struct name word = variant_word(&patterns->items[i]);

        takes_all |= !word.span.file && patterns->items[i].form != FORM_NULL;
        if (!word.span.file)
            continue;
        type_check(site, word, modes);
        add_matches(linter, &selection, word.text, likely_modes(linter, word.text, modes));
    }
    if (takes_all)
        add_matches(linter, &selection, STR("*"), modes);
    return selection;
}
