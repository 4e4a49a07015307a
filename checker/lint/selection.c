#include "checker/lint/selection.h"

const struct premise premise_never = {0};

/* A list has at most one premise for each subject, and `premise_never` stands alone. */
static const bool *allowed_for(const struct premise *premise, const struct lint_subject *subject)
{
    for (; premise; premise = premise->next)
        if (premise->subject == subject)
            return premise->allowed;
    return NULL;
}

static const struct premise *prepend(struct arena *arena, const struct lint_subject *subject,
                                     const bool *allowed, const struct premise *rest)
{
    return arena_copy(arena, &(struct premise){subject, allowed, rest}, sizeof *rest);
}

const struct premise *premise_of(struct arena *arena, struct type_selection selection)
{
    bool *allowed = NEW_ARRAY(arena, bool, selection.subject->type_count + 1);

    for (size_t i = 0; i < selection.count; i++)
        allowed[selection.items[i].position] = true;
    return prepend(arena, selection.subject, allowed, NULL);
}

bool premise_is_never(const struct premise *premise)
{
    return premise == &premise_never;
}

static const bool *combine(struct arena *arena, const struct premise *one, const bool *other,
                           bool needs_both)
{
    bool *allowed = NEW_ARRAY(arena, bool, one->subject->type_count + 1);

    for (size_t i = 0; i < one->subject->type_count; i++)
        allowed[i] = needs_both ? one->allowed[i] && other[i] : one->allowed[i] || other[i];
    return allowed;
}

const struct premise *premise_and(struct arena *arena, const struct premise *a,
                                  const struct premise *b)
{
    const struct premise *both = NULL;

    if (premise_is_never(a) || premise_is_never(b))
        return &premise_never;
    if (!a || !b)
        return a ? a : b;
    for (const struct premise *each = a; each; each = each->next) {
        const bool *other = allowed_for(b, each->subject);

        both = prepend(arena, each->subject,
                       other ? combine(arena, each, other, true) : each->allowed, both);
    }
    for (; b; b = b->next)
        if (!allowed_for(a, b->subject))
            both = prepend(arena, b->subject, b->allowed, both);
    return both;
}

const struct premise *premise_or(struct arena *arena, const struct premise *a,
                                 const struct premise *b)
{
    const struct premise *either = NULL;

    if (premise_is_never(a) || premise_is_never(b))
        return premise_is_never(a) ? b : a;
    for (; a; a = a->next) {
        const bool *other = allowed_for(b, a->subject);

        if (other)
            either = prepend(arena, a->subject, combine(arena, a, other, false), either);
    }
    return either;
}

struct type_selection selection_narrow(struct arena *arena, struct type_selection selection,
                                       const struct premise *premise)
{
    const bool *allowed = selection.subject ? allowed_for(premise, selection.subject) : NULL;
    struct type_selection kept = {.subject = selection.subject};
    size_t count = 0;

    for (size_t i = 0; allowed && i < selection.count; i++)
        count += allowed[selection.items[i].position];
    if (!allowed || count == selection.count)
        return selection;
    for (size_t i = 0; i < selection.count; i++)
        if (allowed[selection.items[i].position])
            LIST_PUSH(arena, &kept, selection.items[i]);
    return kept;
}
