#include "checker/run/hops.h"

#include "checker/run/finding.h"
#include "checker/run/subject.h"
#include "core/show.h"
#include "eval/partial/cases.h"
#include "eval/partial/contents.h"
#include "eval/partial/pieces.h"

/* Hops are kept until the run ends, so the limit on steps must bound their memory too. */
enum { STEPS_FOR_A_HOP = 50, BYTES_KEPT_PER_STEP = 4 };

/* Of a text that is partly unknown, the known pieces are shown. */
static struct str shown(struct evaluator *evaluator, const struct value *value)
{
    struct buffer out = {.arena = evaluator->arena};
    struct value_list pieces = {0};

    value = partial_resolve(evaluator, value);
    if (value->kind == VALUE_UNKNOWN && !value->marks)
        pieces = pieces_of(evaluator, value).list;
    for (size_t i = 0; i < pieces.count; i++)
        show_bare(&out, pieces.items[i]);
    if (!pieces.count && value->kind != VALUE_NULL)
        show_bare(&out, value);
    return buffer_text(&out);
}

static const struct value *field(struct arena *arena, const struct value *hop, const char *name)
{
    const struct value *member = value_member(hop, str_of(name));

    return member ? value_inherit(arena, member, hop) : &value_null;
}

static struct hop hop_of(struct rule_run *rule_run, const struct value *given)
{
    struct evaluator *evaluator = &rule_run->run->evaluator;
    bool is_bare = !value_member(given, STR("at"));
    const struct value *at = is_bare ? given : field(evaluator->arena, given, "at");
    struct subject subject = subject_of(rule_run->run, at);
    struct hop hop = {
        .address = subject.address,
        .location = finding_place(rule_run->arena, subject.location.span),
    };

    if (!hop.address.len && !value_is_collection(at))
        hop.address = shown(evaluator, at);
    if (!is_bare) {
        const struct value *undecided = field(evaluator->arena, given, "undecided");

        hop.note = shown(evaluator, field(evaluator->arena, given, "note"));
        hop.is_undecided =
            undecided->kind != VALUE_NULL && truth_of_value(undecided) != TRUTH_FALSE;
    }
    hop.address = str_copy(rule_run->arena, hop.address);
    hop.note = str_copy(rule_run->arena, hop.note);
    evaluator->session->steps +=
        STEPS_FOR_A_HOP + (hop.address.len + hop.note.len) / BYTES_KEPT_PER_STEP;
    return hop;
}

struct hop_list hops_of(struct rule_run *rule_run, const struct expr *path,
                        const struct binding *bindings)
{
    struct evaluator *evaluator = &rule_run->run->evaluator;
    const struct value *list = evaluate(evaluator, path, bindings);
    struct hop_list hops = {0};

    if (list && list->kind > VALUE_NULL && !value_is_sequence(list))
        list = evaluator_fail(evaluator, path->span, "a path is a list of hops, not %s",
                              value_kind_name(list));
    if (!list) {
        LIST_PUSH(rule_run->arena, &hops,
                  (struct hop){.note = str_format(rule_run->arena, "(error: %.*s)",
                                                  STR_ARG(evaluator->failure.message))});
        return hops;
    }
    struct contents contents = contents_of(evaluator, list);

    if (contents.is_open)
        contents_add(&contents, &value_unknown, TRUTH_UNKNOWN);
    for (size_t i = 0; i < contents_count(&contents); i++) {
        struct hop hop = hop_of(rule_run, contents_item(&contents, i));

        hop.is_undecided |= contents_has_item(&contents, i) != TRUTH_TRUE;
        LIST_PUSH(rule_run->arena, &hops, hop);
    }
    return hops;
}
