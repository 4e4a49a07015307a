#include "reports/verdict/mismatch.h"

#include "core/table.h"

/* As much of a digest as the name of a verdict's file has. */
enum { SHOWN_DIGITS = 12, MOST_PARTS_NAMED = 4 };

struct str mismatch_of_input(struct arena *arena, const struct verdict *verdict,
                             const struct digest *input)
{
    return str_format(arena,
                      "the verdict of %s is about another input, a %.*s with sha256:%.*s...; this "
                      "one has sha256:%.*s...",
                      time_text(arena, verdict->time).ptr, STR_ARG(verdict->kind), SHOWN_DIGITS,
                      verdict->subject.ptr, SHOWN_DIGITS, input->hex);
}

static const char *stage_in_words(struct arena *arena, struct str stage)
{
    return stage.len ? str_format(arena, "stage %.*s", STR_ARG(stage)).ptr : "no stage";
}

/* The names of the parts that only one side has, or that have different digests. */
static struct str_list differing_parts(struct arena *arena, const struct value *recorded,
                                       const struct results *at_hand)
{
    struct members theirs = value_members(recorded);
    struct table ours = {.arena = arena};
    struct str_list names = {0};

    for (size_t i = 0; i < at_hand->policy_parts.count; i++) {
        const struct named_digest *part = &at_hand->policy_parts.items[i];

        table_add(&ours, part->name);
        if (!str_is(value_member_text(recorded, part->name), part->digest.hex))
            LIST_PUSH(arena, &names, part->name);
    }
    for (size_t i = 0; i < theirs.count; i++)
        if (!table_get(&ours, theirs.at[i].name))
            LIST_PUSH(arena, &names, theirs.at[i].name);
    return names;
}

static struct str other_release(struct arena *arena, const struct verdict *verdict)
{
    struct str version =
        value_member_text(statement_part(verdict->predicate, "tool"), STR("version"));

    return str_is(version, TFVERDICT_VERSION)
               ? STR("")
               : str_format(arena, "; tfverdict %.*s wrote it, and this is " TFVERDICT_VERSION,
                            STR_ARG(version));
}

struct str mismatch_of_policy(struct arena *arena, const struct verdict *verdict,
                              const struct results *at_hand)
{
    const struct value *recorded = statement_part(verdict->predicate, "policy_parts");
    struct str what = STR("rules, selection, parameters, severities or waivers");

    if (!str_equal(verdict->stage, at_hand->stage))
        return str_format(arena, "the verdict is for %s, and this run is for %s",
                          stage_in_words(arena, verdict->stage),
                          stage_in_words(arena, at_hand->stage));
    if (value_is_mapping(recorded)) {
        struct str_list names = differing_parts(arena, recorded, at_hand);

        if (names.count > MOST_PARTS_NAMED) {
            names.items[MOST_PARTS_NAMED] = STR("and more");
            names.count = MOST_PARTS_NAMED + 1;
        }
        what = names.count ? str_join(arena, &names, STR(", "))
                           : STR("waivers, baseline or other settings");
    }
    return str_format(arena, "the verdict's policy differs from the one at hand in its %.*s%s",
                      STR_ARG(what), other_release(arena, verdict).ptr);
}

struct str mismatch_of_pin(struct arena *arena, const struct verdict *verdict)
{
    return str_format(arena,
                      "the verdict is for %s, under sha256:%.*s, which is not the pinned policy%s",
                      stage_in_words(arena, verdict->stage), STR_ARG(verdict->policy),
                      other_release(arena, verdict).ptr);
}

struct str mismatch_of_result(struct arena *arena, const struct verdict *verdict)
{
    static const char *const lists[] = {"findings", "skipped"};

    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        struct items entries = value_items(statement_part(verdict->predicate, lists[i]));

        for (size_t j = 0; j < entries.count; j++) {
            const struct value *blocks = statement_part(entries.at[j], "blocks");
            struct str rule = value_member_text(entries.at[j], STR("rule"));

            if (blocks->kind == VALUE_BOOL && blocks->boolean)
                return str_format(arena, "the verdict is a failure, blocked by %.*s",
                                  STR_ARG(rule));
        }
    }
    return STR("the verdict is a failure");
}
