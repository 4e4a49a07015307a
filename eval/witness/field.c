#include "eval/witness/field.h"

#include "core/number.h"
#include "eval/timestamp.h"

/* One value must match an operand of the test, or else none. */
struct demand {
    const struct field_test *test;
    bool must_match;
};

struct demands LIST(struct demand);

bool bound_parse(struct arena *arena, struct str text, struct bound *bound)
{
    struct timestamp time;
    struct number number;

    if (number_parse(arena, text, &number)) {
        *bound = (struct bound){number_to_double(number), false};
        return !number_is_infinite(number);
    }
    if (!timestamp_parse(text, TIMESTAMP_YAML, &time))
        return false;
    *bound = (struct bound){(double)time.seconds, true};
    return true;
}

static struct str bound_text(struct arena *arena, struct bound bound)
{
    return bound.is_time ? timestamp_text(arena, (struct timestamp){(int64_t)bound.at})
                         : str_format(arena, "%.15g", bound.at);
}

bool prefix_parse_either(struct str text, struct prefix *prefix)
{
    return prefix_parse_address(text, prefix) || prefix_parse(text, prefix);
}

static bool is_within_a_prefix(const struct field_test *test, struct str text)
{
    struct prefix address;

    if (!test->prefixes.count || !prefix_parse_address(text, &address))
        return false;
    for (size_t i = 0; i < test->prefixes.count; i++) {
        struct prefix prefix = test->prefixes.items[i];

        if (prefix.width == address.width && prefix.first <= address.first &&
            address.first <= prefix_last(prefix))
            return true;
    }
    return false;
}

static bool is_within_a_bound(struct arena *arena, const struct field_test *test, struct str text)
{
    struct bound value;

    if (!test->bounds.count || !bound_parse(arena, text, &value))
        return false;
    for (size_t i = 0; i < test->bounds.count; i++) {
        double at = test->bounds.items[i].at;

        if (test->admits & (value.at < at   ? ADMITS_LESS
                            : value.at > at ? ADMITS_GREATER
                                            : ADMITS_EQUAL))
            return true;
    }
    return false;
}

static bool matches(struct effort *effort, const struct field_test *test, struct str text)
{
    effort->left -= (int64_t)(1 + test->prefixes.count + test->bounds.count);
    for (size_t i = 0; i < test->patterns.count; i++) {
        effort->left--;
        if (wildcard_fits(test->patterns.items[i], text, test->ignores_case))
            return true;
    }
    return is_within_a_prefix(test, text) || is_within_a_bound(effort->arena, test, text);
}

bool field_passes(struct effort *effort, const struct str_list *values,
                  const struct field_test *test)
{
    for (size_t i = 0; i < values->count; i++)
        if (matches(effort, test, values->items[i]) != test->is_inverted)
            return true;
    return false;
}

static bool meets(struct effort *effort, const struct demands *demands, struct str text)
{
    for (size_t i = 0; i < demands->count; i++)
        if (matches(effort, demands->items[i].test, text) != demands->items[i].must_match)
            return false;
    return true;
}

static bool has_ranges(const struct field_test *test)
{
    return test->prefixes.count || test->bounds.count;
}

static int compare_bounds(const void *a, const void *b)
{
    double left = ((const struct bound *)a)->at;
    double right = ((const struct bound *)b)->at;

    return (left > right) - (left < right);
}

/* The edges of the operands cut the numbers and addresses into stretches that every test treats
 * alike. This gives a value from each. */
static struct str_list range_samples(struct arena *arena, const struct demands *demands)
{
    struct LIST(struct bound) bounds = {0};
    struct str_list samples = {0};

    for (size_t i = 0; i < demands->count; i++) {
        const struct field_test *test = demands->items[i].test;

        for (size_t j = 0; j < test->bounds.count; j++)
            LIST_PUSH(arena, &bounds, test->bounds.items[j]);
        for (size_t j = 0; j < test->prefixes.count; j++) {
            struct prefix prefix = test->prefixes.items[j];

            LIST_PUSH(arena, &samples, prefix_address_text(arena, prefix));
            prefix.first = (prefix_last(prefix) + 1) & address_low_bits(prefix.width);
            LIST_PUSH(arena, &samples, prefix_address_text(arena, prefix));
        }
    }
    LIST_SORT(&bounds, compare_bounds);
    for (size_t i = 0; i < bounds.count; i++) {
        struct bound bound = bounds.items[i];
        double next = bounds.items[i + 1 < bounds.count ? i + 1 : i].at;
        const double near[] = {bound.at, bound.at + 1, bound.at - 1, (bound.at + next) / 2};

        for (size_t j = 0; j < COUNT_OF(near); j++)
            LIST_PUSH(arena, &samples, bound_text(arena, (struct bound){near[j], bound.is_time}));
    }
    return samples;
}

static size_t count_with_wildcards(const struct field_test *test)
{
    size_t count = 0;

    for (size_t i = 0; i < test->patterns.count; i++)
        count += !wildcard_is_plain(test->patterns.items[i]);
    return count;
}

static bool takes_any_text(const struct field_test *test)
{
    return test->patterns.count == 1 && test->patterns.items[0].len == 1 &&
           test->patterns.items[0].ptr[0] == WILDCARD_ANY;
}

/* The value must match one of this test's operands, and they are the quickest to go through. Of
 * two alike, the longer pattern makes the more telling example. */
static const struct field_test *narrowest_test(const struct demands *demands)
{
    const struct field_test *best = NULL;
    size_t fewest = SIZE_MAX;

    for (size_t i = 0; i < demands->count; i++) {
        const struct field_test *test = demands->items[i].test;
        size_t count = count_with_wildcards(test);

        if (!demands->items[i].must_match || count > fewest)
            continue;
        if (count < fewest || (count && test->patterns.items[0].len > best->patterns.items[0].len))
            best = test;
        fewest = count;
    }
    return best;
}

/* A plain text has other spellings only where its test ignores case and another does not. */
static bool case_matters(const struct demands *demands, const struct field_test *narrowest)
{
    for (size_t i = 0; narrowest->ignores_case && i < demands->count; i++)
        if (!demands->items[i].test->ignores_case)
            return true;
    return false;
}

/* Searches among the texts that fit `start`, by the patterns of the tests alone. */
static enum truth find_text(struct effort *effort, const struct demands *demands,
                            struct wildcard_demand start, struct str *text)
{
    struct LIST(struct wildcard_demand) all = {0};

    LIST_PUSH(effort->arena, &all, start);
    for (size_t i = 0; i < demands->count; i++) {
        struct demand demand = demands->items[i];

        if (!demand.must_match || !has_ranges(demand.test))
            LIST_PUSH(effort->arena, &all,
                      (struct wildcard_demand){demand.test->patterns, demand.test->ignores_case,
                                               demand.must_match});
    }
    enum truth found = wildcard_find(effort, all.items, all.count, text);
    return found == TRUTH_TRUE && !meets(effort, demands, *text) ? TRUTH_UNKNOWN : found;
}

static enum truth find_by_patterns(struct effort *effort, const struct demands *demands,
                                   const struct field_test *narrowest, struct str *text)
{
    const struct str_list *patterns = &narrowest->patterns;
    bool has_other_spellings = case_matters(demands, narrowest);
    enum truth found = TRUTH_FALSE;

    for (size_t i = 0; i < patterns->count && effort->left >= 0; i++)
        if (meets(effort, demands, *text = wildcard_fill(effort->arena, patterns->items[i])))
            return TRUTH_TRUE;
    for (size_t i = 0; i < patterns->count && found != TRUTH_TRUE; i++) {
        struct wildcard_demand start = {{&patterns->items[i], 1}, narrowest->ignores_case, true};

        if (effort->left < 0)
            return TRUTH_UNKNOWN;
        if (has_other_spellings || !wildcard_is_plain(patterns->items[i]))
            found = truth_or(found, find_text(effort, demands, start, text));
    }
    return found;
}

static enum truth find_value(struct effort *effort, const struct demands *demands, struct str *text)
{
    struct str_list samples = range_samples(effort->arena, demands);
    const struct field_test *narrowest = narrowest_test(demands);
    bool has_wildcards = false;

    for (size_t i = 0; i < samples.count; i++) {
        if (meets(effort, demands, *text = samples.items[i]))
            return TRUTH_TRUE;
        if (effort->left < 0)
            return TRUTH_UNKNOWN;
    }
    if (!narrowest) {
        struct str any = STR("\xff");

        return find_by_patterns(effort, demands, &(struct field_test){.patterns = {&any, 1}}, text);
    }
    enum truth found = find_by_patterns(effort, demands, narrowest, text);
    for (size_t i = 0; has_ranges(narrowest) && i < demands->count; i++)
        has_wildcards |= demands->items[i].test->patterns.count &&
                         !has_ranges(demands->items[i].test) &&
                         !takes_any_text(demands->items[i].test);
    return has_wildcards ? truth_or(found, TRUTH_UNKNOWN) : found;
}

/* What one value must meet: all that holds for every value, and what `chosen` asks for, or with
 * NULL what any of the requirements does. */
static struct demands demands_of(struct arena *arena, const struct field_requirement *requirements,
                                 const struct field_requirement *chosen)
{
    struct demands demands = {0};

    for (const struct field_requirement *each = requirements; each; each = each->next)
        if (!each->must_pass || !chosen || each == chosen)
            LIST_PUSH(arena, &demands,
                      (struct demand){each->test, each->must_pass != each->test->is_inverted});
    return demands;
}

enum truth field_find(struct effort *effort, const struct field_requirement *requirements,
                      bool is_repeated, struct str_list *values)
{
    *values = (struct str_list){0};
    for (const struct field_requirement *each = requirements; each; each = each->next) {
        if (!each->must_pass || field_passes(effort, values, each->test))
            continue;
        struct demands demands = demands_of(effort->arena, requirements, is_repeated ? each : NULL);
        struct str text;
        enum truth found = find_value(effort, &demands, &text);

        if (found != TRUTH_TRUE)
            return found;
        LIST_PUSH(effort->arena, values, text);
    }
    return TRUTH_TRUE;
}
