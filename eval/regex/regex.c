#define PCRE2_CODE_UNIT_WIDTH 8
#include "eval/regex/regex.h"

#include <limits.h>
#include <pcre2.h>

#include "core/limits.h"
#include "core/text.h"
#include "eval/regex/syntax.h"

/* A search first gets few steps, and ten times as many each time that they run out. PCRE2 does not
 * tell how many it took, so this is how dear searches come to count towards LIMIT_STEPS. */
enum { FIRST_STEPS = 10000, STEP_GROWTH = 10, STEPS_FOR_A_MATCH = 5 };

/* Getting past a byte takes a step or a few, which must not count against a long text. */
enum { STEPS_PER_BYTE = 8 };

/* A repetition that PCRE2 has made possessive rescans the text without counting a step. */
#define OPTIONS (PCRE2_UTF | PCRE2_DUPNAMES | PCRE2_DOTALL | PCRE2_ANCHORED | PCRE2_NO_AUTO_POSSESS)

enum { DFA_WORKSPACE = 2000 };

/* The rows of PCRE2's name table for one name. Each starts with a group's number. */
struct copies {
    PCRE2_SPTR first;
    PCRE2_SPTR last;
    int row_size;
};

struct regex {
    pcre2_code *code;
    pcre2_match_data *match;
    pcre2_match_context *context;
    struct str_list group_names;
    struct copies *groups; /* for each of ours */
    const char *problem;
    bool too_large;
    size_t row_bytes;      /* of `visited`, for each place in the text */
    size_t origin;         /* the place of its first row */
    struct buffer visited; /* a bit for each choice that the current search has made */
};

static void release(void *resource)
{
    struct regex *regex = resource;

    pcre2_match_context_free(regex->context);
    pcre2_match_data_free(regex->match);
    pcre2_code_free(regex->code);
}

static struct copies copies_named(const pcre2_code *code, PCRE2_SPTR name)
{
    struct copies copies;

    copies.row_size = pcre2_substring_nametable_scan(code, name, &copies.first, &copies.last);
    return copies;
}

/* Callouts do not overlap, so their offsets in the pattern can be packed this closely. */
static size_t choice_at(size_t offset)
{
    return offset / strlen(REGEX_CHOICE);
}

/* See REGEX_CHOICE. A positive answer makes PCRE2 backtrack, and a negative one ends the search. */
static int refuse_second_visit(pcre2_callout_block *callout, void *data)
{
    struct regex *regex = data;
    struct buffer *visited = &regex->visited;
    struct str back = {(const char *)callout->callout_string, callout->callout_string_length};
    size_t choice = choice_at(callout->callout_string_offset - str_to_count(back));
    size_t byte =
        (callout->current_position - regex->origin) * regex->row_bytes + choice / CHAR_BIT;
    unsigned char bit = (unsigned char)(1U << choice % CHAR_BIT);

    if (byte > LIMIT_VALUE_BYTES)
        return PCRE2_ERROR_HEAPLIMIT;
    while (visited->len <= byte)
        buffer_add_char(visited, 0);
    unsigned char *bits = (unsigned char *)visited->ptr + byte;
    bool again = *bits & bit;
    *bits |= bit;
    return again;
}

static void prepare_to_match(struct arena *arena, struct regex *regex)
{
    regex->match = arena_require(arena, pcre2_match_data_create_from_pattern(regex->code, NULL));
    regex->context = arena_require(arena, pcre2_match_context_create(NULL));
    regex->visited.arena = arena;
    pcre2_set_heap_limit(regex->context, LIMIT_VALUE_BYTES >> 10);
    regex->groups = NEW_ARRAY(arena, struct copies, regex->group_names.count + 1);
    for (size_t i = 0; i <= regex->group_names.count; i++)
        regex->groups[i] = copies_named(regex->code, (PCRE2_SPTR)str_format(arena, "g%zu", i).ptr);
}

static struct regex *build(struct arena *arena, struct str pattern)
{
    struct regex_translation translation = regex_translate(arena, pattern);
    struct regex *regex = NEW(arena, struct regex);
    size_t offset;
    int error;

    regex->group_names = translation.group_names;
    regex->problem = translation.problem;
    if (regex->problem)
        return regex;
    /* PCRE2 counts steps afresh at each place where it starts, so the pattern does the moving. */
    struct str whole = str_format(arena, "%s(?<g0>%s)", translation.anchored ? "" : ".*?",
                                  translation.pattern.ptr);
    regex->row_bytes = choice_at(whole.len) / CHAR_BIT + 1;
    pcre2_compile_context *context = arena_require(arena, pcre2_compile_context_create(NULL));
    pcre2_set_parens_nest_limit(context, 2 * LIMIT_NESTING);
    regex->code =
        pcre2_compile((PCRE2_SPTR)whole.ptr, whole.len, OPTIONS, &error, &offset, context);
    pcre2_compile_context_free(context);
    arena_defer(arena, release, regex);
    arena_require(arena, !regex->code && error == PCRE2_ERROR_HEAP_FAILED ? NULL : regex);
    if (regex->code)
        prepare_to_match(arena, regex);
    else if (error == PCRE2_ERROR_UNKNOWN_UNICODE_PROPERTY ||
             error == PCRE2_ERROR_MALFORMED_UNICODE_PROPERTY)
        regex->problem = "it names a Unicode class that does not exist";
    else
        regex->too_large = true;
    return regex;
}

const char *regex_problem(struct arena *arena, struct str pattern)
{
    return build(arena, pattern)->problem;
}

static void stop_at_limit(struct call *call, struct str message)
{
    evaluator_stop(call->evaluator, FAILURE_LIMIT, call->expr->span, message);
}

struct regex *regex_compile(struct call *call, struct str pattern)
{
    struct compiled *compiled = session_compiled(call->evaluator->session);
    struct regex *regex = table_get(&compiled->patterns, pattern);

    if (!regex) {
        pattern = str_copy(compiled->arena, pattern);
        regex = build(compiled->arena, pattern);
        *table_slot(&compiled->patterns, pattern) = regex;
    }
    if (regex->problem)
        call_fail(call, "the regular expression is not valid: %s", regex->problem);
    else if (regex->too_large)
        stop_at_limit(call, STR("a regular expression is past the limit on its compiled size"));
    return regex->code ? regex : NULL;
}

const struct str_list *regex_group_names(const struct regex *regex)
{
    return &regex->group_names;
}

/* Backtracking is costliest when nothing matches. PCRE2's other matcher finds no groups, but tells
 * that much in one pass, as RE2 does. */
static bool cannot_match(const struct regex_search *search)
{
    const struct regex *regex = search->regex;
    int workspace[DFA_WORKSPACE];

    pcre2_set_callout(regex->context, NULL, NULL);
    return pcre2_dfa_match(regex->code, (PCRE2_SPTR)search->text.ptr, search->text.len,
                           search->next, PCRE2_NO_UTF_CHECK | PCRE2_DFA_SHORTEST, regex->match,
                           regex->context, workspace, DFA_WORKSPACE) == PCRE2_ERROR_NOMATCH;
}

static int match_within_limit(const struct regex_search *search)
{
    struct regex *regex = search->regex;
    struct session *session = search->call->evaluator->session;
    uint64_t for_length = (uint64_t)(search->text.len - search->next) * STEPS_PER_BYTE;
    int status = PCRE2_ERROR_MATCHLIMIT;

    for (uint64_t steps = FIRST_STEPS;
         steps <= LIMIT_REGEX_STEPS && session->steps <= session->most_steps;
         steps *= STEP_GROWTH) {
        uint64_t allowed = steps + for_length;

        regex->origin = search->next;
        regex->visited.len = 0;
        pcre2_set_callout(regex->context, refuse_second_visit, regex);
        pcre2_set_match_limit(regex->context,
                              allowed < UINT32_MAX ? (uint32_t)allowed : UINT32_MAX);
        status =
            pcre2_match(regex->code, (PCRE2_SPTR)search->text.ptr, search->text.len, search->next,
                        search->next ? PCRE2_NO_UTF_CHECK : 0, regex->match, regex->context);
        arena_require(session->arena, status == PCRE2_ERROR_NOMEMORY ? NULL : session);
        if (status != PCRE2_ERROR_MATCHLIMIT && status != PCRE2_ERROR_HEAPLIMIT)
            break;
        session->steps += allowed;
        if (steps == FIRST_STEPS && cannot_match(search))
            return PCRE2_ERROR_NOMATCH;
    }
    return status;
}

static bool find(struct regex_search *search)
{
    int status = match_within_limit(search);

    search->call->evaluator->session->steps += STEPS_FOR_A_MATCH;
    search->failed = status < 0 && status != PCRE2_ERROR_NOMATCH;
    if (status <= PCRE2_ERROR_UTF8_ERR1 && status >= PCRE2_ERROR_UTF8_ERR21)
        call_fail(search->call, "the text is not UTF-8");
    else if (search->failed)
        stop_at_limit(search->call,
                      str_format(search->call->arena,
                                 "a regular expression is past the match limit of %d steps",
                                 LIMIT_REGEX_STEPS));
    return status >= 0;
}

bool regex_next(struct regex_search *search)
{
    while (search->next <= search->text.len && find(search)) {
        struct str whole = regex_group(search, 0);
        size_t end = (size_t)(whole.ptr - search->text.ptr) + whole.len;
        struct str after = str_slice(search->text, end, search->text.len);
        /* RE2 passes over an empty match right after another match. */
        bool counts = whole.len || end + 1 != search->last_end;

        search->last_end = end + 1;
        if (!whole.len && after.len)
            text_take_code_point(&after);
        search->next = whole.len || end < search->text.len ? search->text.len - after.len : end + 1;
        if (counts)
            return true;
    }
    return false;
}

/* Matching only moves forward, so the copy that was set last starts last, or else ends last. */
struct str regex_group(const struct regex_search *search, size_t group)
{
    struct copies copies = search->regex->groups[group];
    const size_t *offsets = pcre2_get_ovector_pointer(search->regex->match);
    const size_t *last = NULL;

    for (PCRE2_SPTR row = copies.first; row <= copies.last; row += copies.row_size) {
        const size_t *own = offsets + 2 * ((size_t)row[0] << CHAR_BIT | row[1]);

        if (own[0] != PCRE2_UNSET &&
            (!last || own[0] > last[0] || (own[0] == last[0] && own[1] > last[1])))
            last = own;
    }
    return last ? str_slice(search->text, last[0], last[1]) : (struct str){0};
}
