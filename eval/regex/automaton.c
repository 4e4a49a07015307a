#include "eval/regex/automaton.h"

#include <ctype.h>

#include "core/buffer.h"

/* Past these an answer is unknown. The second bounds the work for one unknown piece. */
enum { MOST_STATES = 2000, MOST_COMBINATIONS = 20000 };

struct node_list LIST(uint32_t);

struct automaton_state {
    struct node_list nodes;        /* those that wait for a character or for the end, in order */
    bool is_final;                 /* nothing that follows can change `matched` */
    enum truth matched;            /* if the text ends here */
    struct automaton_state **next; /* by class of symbol */
    struct table after_forms;      /* to `struct automaton_run` */
};

struct automaton {
    struct session *session; /* that uses it now */
    struct arena *arena;
    struct nfa nfa;
    struct table states; /* by their nodes */
    struct automaton_state *start;
    struct automaton_state finals[TRUTH_TRUE + 1];
    uint8_t class_of[SYMBOL_COUNT]; /* symbols that no node tells apart share a class */
    size_t class_count;
    uint32_t *visited; /* for each node, the closure that last reached it */
    uint32_t closures;
    /* The states that earlier inputs made do not count towards the limit. */
    unsigned earlier_inputs;
    size_t earlier_states;
};

/* The nodes that can be reached without reading a character. */
struct closure {
    struct automaton *automaton;
    bool at_start;
    bool at_end;
    struct node_list nodes;
    enum truth matched;
};

static struct closure closure_new(struct automaton *automaton, bool at_start, bool at_end)
{
    automaton->closures++;
    return (struct closure){automaton, at_start, at_end, .matched = TRUTH_FALSE};
}

static void close_over(struct closure *closure, uint32_t number)
{
    struct automaton *automaton = closure->automaton;

    while (number && automaton->visited[number] != automaton->closures) {
        const struct nfa_node *node = &automaton->nfa.nodes.items[number];

        automaton->visited[number] = automaton->closures;
        if (node->kind == NFA_MATCH || node->kind == NFA_DOUBT) {
            closure->matched =
                truth_or(closure->matched, node->kind == NFA_MATCH ? TRUTH_TRUE : TRUTH_UNKNOWN);
            return;
        }
        if (node->kind == NFA_CHARACTER || (node->kind == NFA_END && !closure->at_end)) {
            if (!closure->at_end)
                LIST_PUSH(automaton->arena, &closure->nodes, number);
            return;
        }
        if (node->kind == NFA_BEGIN && !closure->at_start)
            return;
        close_over(closure, node->other);
        number = node->next;
    }
}

static int compare_nodes(const void *a, const void *b)
{
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

/* A match may begin at any place, so every state holds the start of the pattern too. */
static struct automaton_state *state_of(struct closure closure)
{
    struct automaton *automaton = closure.automaton;
    struct arena *arena = automaton->arena;

    close_over(&closure, automaton->nfa.start);
    if (closure.matched != TRUTH_FALSE || !closure.nodes.count)
        return &automaton->finals[closure.matched];
    LIST_SORT(&closure.nodes, compare_nodes);
    struct str key = {(const char *)closure.nodes.items, closure.nodes.count * sizeof(uint32_t)};
    struct automaton_state *state = table_get(&automaton->states, key);
    if (state)
        return state;
    if (automaton->states.count - automaton->earlier_states == MOST_STATES) {
        automaton->session->compiled->is_cut_short = true;
        return &automaton->finals[TRUTH_UNKNOWN];
    }

    struct closure ending = closure_new(automaton, closure.at_start, true);
    for (size_t i = 0; i < closure.nodes.count; i++)
        close_over(&ending, closure.nodes.items[i]);
    state = NEW(arena, struct automaton_state);
    *state = (struct automaton_state){
        closure.nodes, .matched = ending.matched, .after_forms = {.arena = arena},
        .next = NEW_ARRAY(arena, struct automaton_state *, automaton->class_count)};
    if (!closure.at_start)
        *table_slot(&automaton->states, key) = state;
    return state;
}

static struct automaton_state *step(struct automaton *automaton, struct automaton_state *state,
                                    unsigned symbol)
{
    if (state->is_final)
        return state;
    struct automaton_state **next = &state->next[automaton->class_of[symbol]];
    if (*next)
        return *next;
    struct closure closure = closure_new(automaton, false, false);
    for (size_t i = 0; i < state->nodes.count; i++) {
        const struct nfa_node *node = &automaton->nfa.nodes.items[state->nodes.items[i]];

        if (symbol == SYMBOL_OTHER && node->takes_some_others)
            closure.matched = truth_or(closure.matched, TRUTH_UNKNOWN);
        else if (symbols_have(&node->takes, symbol))
            close_over(&closure, node->next);
    }
    automaton->session->steps += state->nodes.count;
    return *next = state_of(closure);
}

/* Splits each class of symbols into those that are in the set and those that are not. */
static size_t split_classes(uint8_t *class_of, const struct symbols *set)
{
    uint8_t renumbered[SYMBOL_COUNT][2] = {0};
    uint8_t count = 0;

    for (unsigned symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        uint8_t *number = &renumbered[class_of[symbol]][symbols_have(set, symbol)];

        *number = *number ? *number : ++count;
        class_of[symbol] = (uint8_t)(*number - 1);
    }
    return count;
}

static struct automaton *build(struct session *session, struct str pattern)
{
    struct arena *arena = session->compiled->arena;
    struct automaton *automaton = NEW(arena, struct automaton);
    struct table sets = {.arena = arena};
    struct symbols other = {0};

    *automaton = (struct automaton){session, arena, nfa_build(arena, pattern), {.arena = arena}};
    automaton->visited = NEW_ARRAY(arena, uint32_t, automaton->nfa.nodes.count);
    for (enum truth truth = TRUTH_UNKNOWN; truth <= TRUTH_TRUE; truth++)
        automaton->finals[truth] = (struct automaton_state){.is_final = true, .matched = truth};
    symbols_add(&other, SYMBOL_OTHER);
    automaton->class_count = split_classes(automaton->class_of, &other);
    for (size_t i = 0; i < automaton->nfa.nodes.count; i++) {
        const struct symbols *takes = &automaton->nfa.nodes.items[i].takes;

        if (table_add(&sets, (struct str){(const char *)takes, sizeof *takes}))
            automaton->class_count = split_classes(automaton->class_of, takes);
    }
    session->steps += automaton->nfa.nodes.count;
    automaton->start = state_of(closure_new(automaton, true, false));
    return automaton;
}

static struct automaton *automaton_of(struct session *session, struct str pattern)
{
    struct compiled *compiled = session_compiled(session);
    struct automaton *automaton = table_get(&compiled->automata, pattern);

    if (!automaton) {
        pattern = str_copy(compiled->arena, pattern);
        *table_slot(&compiled->automata, pattern) = automaton = build(session, pattern);
    }
    if (automaton->earlier_inputs != compiled->earlier_inputs) {
        automaton->earlier_inputs = compiled->earlier_inputs;
        automaton->earlier_states = automaton->states.count;
    }
    automaton->session = session;
    return automaton;
}

static struct automaton *automaton_of_whole(struct session *session, struct str pattern)
{
    return automaton_of(session, str_format(session->arena, "^(?:%.*s)$", STR_ARG(pattern)));
}

struct automaton_run automaton_start(struct session *session, struct arena *arena,
                                     struct str pattern)
{
    struct automaton_run run = {arena, automaton_of(session, pattern)};

    LIST_PUSH(arena, &run.states, run.automaton->start);
    return run;
}

static void add_state(struct automaton_run *run, struct automaton_state *state)
{
    for (size_t i = 0; i < run->states.count; i++)
        if (run->states.items[i] == state)
            return;
    LIST_PUSH(run->arena, &run->states, state);
}

struct automaton_run automaton_read(struct automaton_run run, struct str text)
{
    struct automaton_run after = {run.arena, run.automaton};

    for (size_t i = 0; i < run.states.count; i++) {
        struct automaton_state *state = run.states.items[i];

        for (size_t at = 0; at < text.len && !state->is_final; at++) {
            unsigned byte = (unsigned char)text.ptr[at];

            /* In UTF-8 such a byte only continues a character. */
            if ((byte & 0xC0) != 0x80)
                state = step(run.automaton, state, symbol_of(byte));
        }
        add_state(&after, state);
    }
    run.automaton->session->steps += run.states.count * (1 + text.len / 16);
    return after;
}

/* Three automata read each text of a form side by side. */
enum { SEARCH, FORM, EXCEPTION, SIDES };

struct combination {
    struct automaton_state *states[SIDES];
};

struct exploration {
    struct automaton *sides[SIDES];
    struct LIST(unsigned) symbols; /* one of each kind that some side tells apart */
    struct LIST(struct combination) found;
    struct table seen;
};

static void reach(struct exploration *job, struct combination combination)
{
    struct automaton_state *form = combination.states[FORM];
    struct str key = {(const char *)&combination, sizeof combination};

    if ((form->is_final && form->matched == TRUTH_FALSE) || table_get(&job->seen, key))
        return;
    table_add(&job->seen, str_copy(job->seen.arena, key));
    LIST_PUSH(job->seen.arena, &job->found, combination);
}

static void choose_symbols(struct exploration *job, unsigned count)
{
    struct table kinds = {.arena = job->seen.arena};

    for (unsigned symbol = 0; symbol < count; symbol++) {
        uint8_t *classes = NEW_ARRAY(kinds.arena, uint8_t, SIDES);

        for (size_t side = 0; side < SIDES; side++)
            classes[side] = job->sides[side]->class_of[symbol];
        if (table_add(&kinds, (struct str){(const char *)classes, SIDES}))
            LIST_PUSH(kinds.arena, &job->symbols, symbol);
    }
}

/* The states in which some text of the form leaves the search. */
static struct automaton_run explore(struct automaton *automaton, struct automaton_state *from,
                                    const struct text_form *form)
{
    struct session *session = automaton->session;
    struct automaton_run ends = {automaton->arena, automaton};
    struct exploration job = {
        .sides = {automaton,
                  form ? automaton_of_whole(session, form->pattern)
                       : automaton_of(session, STR("")),
                  automaton_of_whole(
                      session, form && form->except.len
                                   ? str_format(session->arena, "(?i)%.*s", STR_ARG(form->except))
                                   : STR("a^"))},
        .seen = {.arena = arena_sibling(session->arena)}};

    choose_symbols(&job, form && form->is_ascii ? SYMBOL_OTHER : SYMBOL_COUNT);
    reach(&job, (struct combination){{from, job.sides[FORM]->start, job.sides[EXCEPTION]->start}});
    for (size_t i = 0; i < job.found.count && i < MOST_COMBINATIONS; i++) {
        struct combination at = job.found.items[i];
        bool is_settled = at.states[SEARCH]->is_final;

        if (is_settled || (at.states[FORM]->matched != TRUTH_FALSE &&
                           at.states[EXCEPTION]->matched != TRUTH_TRUE))
            add_state(&ends, at.states[SEARCH]);
        for (size_t j = 0; !is_settled && j < job.symbols.count; j++) {
            struct combination next;

            for (size_t side = 0; side < SIDES; side++)
                next.states[side] = step(job.sides[side], at.states[side], job.symbols.items[j]);
            reach(&job, next);
        }
    }
    session->compiled->is_cut_short |= job.found.count > MOST_COMBINATIONS;
    if (job.found.count > MOST_COMBINATIONS || !ends.states.count)
        add_state(&ends, &automaton->finals[TRUTH_UNKNOWN]);
    session->steps += job.found.count * job.symbols.count;
    arena_free(job.seen.arena);
    return ends;
}

struct automaton_run automaton_either(struct automaton_run a, struct automaton_run b)
{
    for (size_t i = 0; i < b.states.count; i++)
        add_state(&a, b.states.items[i]);
    a.automaton->session->steps += a.states.count * b.states.count / 16;
    return a;
}

/* No pattern is spelled as the key of any text is, since that is not UTF-8. */
static struct str form_key(struct arena *arena, const struct text_form *form)
{
    if (!form || (!form->except.len && !form->is_ascii))
        return form ? form->pattern : STR("\xFF");
    return str_format(arena, "%.*s\xFF%d%.*s", STR_ARG(form->pattern), form->is_ascii,
                      STR_ARG(form->except));
}

struct automaton_run automaton_read_form(struct automaton_run run, const struct text_form *form)
{
    struct arena *home = run.automaton->arena;
    struct automaton_run after = {run.arena, run.automaton};
    struct str key = form_key(run.arena, form);

    for (size_t i = 0; i < run.states.count; i++) {
        struct automaton_state *state = run.states.items[i];

        if (state->is_final) {
            add_state(&after, state);
            continue;
        }
        struct automaton_run *ends = table_get(&state->after_forms, key);
        if (!ends) {
            ends = NEW(home, struct automaton_run);
            *ends = explore(run.automaton, state, form);
            *table_slot(&state->after_forms, str_copy(home, key)) = ends;
        }
        after = automaton_either(after, *ends);
    }
    return after;
}

enum truth automaton_matched(struct automaton_run run)
{
    for (size_t i = 1; i < run.states.count; i++)
        if (run.states.items[i]->matched != run.states.items[0]->matched)
            return TRUTH_UNKNOWN;
    return run.states.items[0]->matched;
}

void automaton_add_alphabet(struct session *session, const struct text_form *form,
                            struct symbols *alphabet)
{
    const struct nfa *nfa = &automaton_of(session, form->pattern)->nfa;

    for (size_t i = 0; i < nfa->nodes.count; i++) {
        const struct nfa_node *node = &nfa->nodes.items[i];

        for (size_t at = 0; at < COUNT_OF(alphabet->bits); at++)
            alphabet->bits[at] |= node->kind == NFA_DOUBT ? UINT64_MAX : node->takes.bits[at];
        if (node->takes_some_others && !form->is_ascii)
            symbols_add(alphabet, SYMBOL_OTHER);
    }
}

struct str regex_quote(struct arena *arena, struct str text)
{
    struct buffer out = {.arena = arena};

    for (size_t i = 0; i < text.len; i++) {
        if (ispunct((unsigned char)text.ptr[i]))
            buffer_add_char(&out, '\\');
        buffer_add_char(&out, text.ptr[i]);
    }
    return buffer_text(&out);
}
