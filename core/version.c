#include "core/version.h"

#include <ctype.h>

/* Which orders between a version and the term's own version satisfy a term. */
enum { ADMITS_LOWER = 1, ADMITS_SAME = 2, ADMITS_HIGHER = 4, KEEPS_LEADING_PARTS = 8 };

/* Takes names of letters, digits and hyphens, with dots between them. */
static bool take_labels(struct str *rest, struct str *labels)
{
    size_t end = 0;

    while (end < rest->len && (isalnum((unsigned char)rest->ptr[end]) || rest->ptr[end] == '-' ||
                               rest->ptr[end] == '.'))
        end++;
    *labels = str_slice(*rest, 0, end);
    *rest = str_slice(*rest, end, rest->len);
    return end;
}

bool version_parse(struct str text, struct version *version)
{
    struct str build;

    *version = (struct version){0};
    text = str_trim(text);
    str_skip(&text, STR("v"));
    do {
        struct str digits = str_take_digits(&text);

        if (!digits.len || version->stated == VERSION_PARTS || str_to_count(digits) == SIZE_MAX)
            return false;
        version->parts[version->stated++] = str_to_count(digits);
    } while (str_skip(&text, STR(".")));
    if (str_skip(&text, STR("-")) && !take_labels(&text, &version->prerelease))
        return false;
    return (!str_skip(&text, STR("+")) || take_labels(&text, &build)) && !text.len;
}

static unsigned take_operator(struct str *rest)
{
    static const struct {
        const char *text;
        unsigned admits;
    } operators[] = {
        {"~>", ADMITS_SAME | ADMITS_HIGHER | KEEPS_LEADING_PARTS},
        {">=", ADMITS_SAME | ADMITS_HIGHER},
        {"<=", ADMITS_SAME | ADMITS_LOWER},
        {"!=", ADMITS_LOWER | ADMITS_HIGHER},
        {">", ADMITS_HIGHER},
        {"<", ADMITS_LOWER},
        {"=", ADMITS_SAME},
    };

    for (size_t i = 0; i < COUNT_OF(operators); i++)
        if (str_skip(rest, str_of(operators[i].text)))
            return operators[i].admits;
    return ADMITS_SAME;
}

bool version_parse_constraint(struct arena *arena, struct str text,
                              struct version_constraint *constraint)
{
    struct str rest = str_trim(text);
    bool valid = !str_ends_with(rest, STR(","));

    while (valid && rest.len) {
        struct str written = str_trim(str_take(&rest, ','));
        struct version_term term = {.admits = take_operator(&written)};

        valid = version_parse(written, &term.version);
        LIST_PUSH(arena, constraint, term);
    }
    return valid;
}

static bool is_numeric(struct str label)
{
    return str_take_digits(&label).len && !label.len;
}

/* The order of Semantic Versioning 2.0.0, in which a release follows its pre-releases. */
static int compare_prereleases(struct str a, struct str b)
{
    if (!a.len || !b.len)
        return !a.len - !b.len;
    while (a.len && b.len) {
        struct str x = str_take(&a, '.');
        struct str y = str_take(&b, '.');
        int order = is_numeric(y) - is_numeric(x);

        if (!order && is_numeric(x))
            order = (x.len > y.len) - (x.len < y.len);
        if (!order)
            order = str_compare(x, y);
        if (order)
            return order;
    }
    return !b.len - !a.len;
}

int version_compare(const struct version *a, const struct version *b)
{
    for (size_t i = 0; i < VERSION_PARTS; i++)
        if (a->parts[i] != b->parts[i])
            return a->parts[i] < b->parts[i] ? -1 : 1;
    return compare_prereleases(a->prerelease, b->prerelease);
}

static bool term_admits(const struct version_term *term, const struct version *version)
{
    const struct version *bound = &term->version;
    int order = version_compare(version, bound);

    if (term->admits & KEEPS_LEADING_PARTS &&
        (version->parts[VERSION_MAJOR] != bound->parts[VERSION_MAJOR] ||
         (bound->stated == VERSION_PARTS &&
          version->parts[VERSION_MINOR] != bound->parts[VERSION_MINOR])))
        return false;
    if (!order)
        return term->admits & ADMITS_SAME;
    return term->admits & (order < 0 ? ADMITS_LOWER : ADMITS_HIGHER);
}

bool version_admits(const struct version_constraint *constraint, const struct version *version)
{
    bool named = false;

    for (size_t i = 0; i < constraint->count; i++) {
        if (!term_admits(&constraint->items[i], version))
            return false;
        named |= constraint->items[i].admits == ADMITS_SAME;
    }
    return named || !version->prerelease.len;
}

/* It is 0.0.0, or one that a term names, or the release at or after that. */
bool version_lowest(const struct version_constraint *constraint, struct version *lowest)
{
    *lowest = (struct version){0};
    bool found = version_admits(constraint, lowest);
    for (size_t i = 0; i < constraint->count; i++) {
        struct version named = constraint->items[i].version;
        struct version candidates[] = {named, named, named};

        candidates[1].prerelease = candidates[2].prerelease = STR("");
        candidates[2].parts[VERSION_PATCH]++;
        for (size_t j = 0; j < COUNT_OF(candidates); j++) {
            if ((!found || version_compare(&candidates[j], lowest) < 0) &&
                version_admits(constraint, &candidates[j])) {
                *lowest = candidates[j];
                found = true;
            }
        }
    }
    return found;
}
