/* Paths over edges that a rule supplies, since rules cannot recurse.
 *
 * `reachable` searches breadth first, twice: over the sure edges, and then on from all that those
 * reach over the rest. It keeps only the last edge to each node, so a long chain takes no more room
 * than its edges, and `path_to` walks back along those. */
#include "core/table.h"
#include "eval/function.h"
#include "eval/partial/cases.h"
#include "eval/partial/contents.h"

struct edge {
    const struct value *given;
    const struct value *doubt; /* the unknown that decides whether it is there; or NULL */
    struct node *to;           /* NULL when it could be any */
};

struct edge_list LIST(struct edge);

struct node {
    const struct value *name;
    struct edge_list edges;
    const struct value *arrival; /* NULL until it is reached */
};

struct search {
    struct call *call;
    struct table nodes;
    struct edge_list starts;        /* edges from nowhere */
    struct edge_list from_anywhere; /* those whose `from` is unknown */
    struct LIST(struct node *) queue;
    const struct value *others; /* the arrival at every other node; or NULL */
    unsigned marks;             /* of the names */
};

static struct node *node_named(struct search *search, const struct value *name)
{
    if (name->kind != VALUE_STRING)
        return NULL;
    struct node *node = table_ensure(&search->nodes, name->string, sizeof *node);

    search->marks |= name->marks;
    node->name = name;
    return node;
}

static const struct value *field(struct call *call, const struct value *object, const char *name)
{
    const struct value *member = value_member(object, str_of(name));

    return member ? partial_resolve(call->evaluator, value_inherit(call->arena, member, object))
                  : NULL;
}

static bool is_name(const struct value *name)
{
    return name && (name->kind == VALUE_STRING || name->kind == VALUE_UNKNOWN);
}

static const struct value *first_unknown(const struct value *doubt, const struct value *value)
{
    return doubt || !value || value->kind != VALUE_UNKNOWN ? doubt : value;
}

/* False after failing. */
static bool add_edge(struct search *search, const struct value *given, const struct value *doubt)
{
    struct call *call = search->call;
    bool is_unknown = given->kind == VALUE_UNKNOWN;
    const struct value *from = is_unknown ? given : field(call, given, "from");
    const struct value *to = is_unknown ? given : field(call, given, "to");
    const struct value *when = field(call, given, "when");

    if (!is_name(from) || !is_name(to))
        return call_fail(call, "each edge must be an object with the strings `from` and `to`");
    if (when && when->kind > VALUE_BOOL)
        return call_fail(call, "`when` must be a bool, not %s", value_kind_name(when));
    if (when && (when->kind == VALUE_NULL || truth_of_value(when) == TRUTH_FALSE))
        return true;
    struct node *source = node_named(search, from);

    doubt = first_unknown(first_unknown(first_unknown(doubt, when), from), to);
    LIST_PUSH(call->arena, source ? &source->edges : &search->from_anywhere,
              (struct edge){given, doubt, node_named(search, to)});
    return true;
}

static bool add_start(struct search *search, const struct value *name, const struct value *doubt)
{
    if (!is_name(name))
        return call_fail(search->call, "a start must be a string, not %s", value_kind_name(name));
    LIST_PUSH(search->call->arena, &search->starts,
              (struct edge){&value_null, first_unknown(doubt, name), node_named(search, name)});
    return true;
}

/* A list that could hold anything else counts as holding one more unknown. */
static bool add_each(struct search *search, const struct value *list,
                     bool (*add)(struct search *, const struct value *, const struct value *))
{
    struct call *call = search->call;

    if (list->kind > VALUE_NULL && !value_is_sequence(list))
        return call_fail(call, "it needs lists, not %s", value_kind_name(list));
    struct contents contents = contents_of(call->evaluator, list);

    for (size_t i = 0; i < contents_count(&contents); i++)
        if (!add(search, contents_item(&contents, i), i < contents.certain.count ? NULL : list))
            return false;
    return evaluator_spend(call->evaluator, call->expr->span, contents_count(&contents)) &&
           (!contents.is_open ||
            add(search, evaluator_derive(call->evaluator, &value_unknown, (struct items){&list, 1}),
                list));
}

static const struct value *exists_of(const struct value *arrival)
{
    return value_member(arrival, STR("exists"));
}

/* `from` is NULL for a start. A path waits for the first of its doubts. */
static void follow(struct search *search, const struct node *from, const struct edge *edge)
{
    struct call *call = search->call;
    const struct value **arrival = edge->to ? &edge->to->arrival : &search->others;
    const struct value *exists = from ? exists_of(from->arrival) : &value_true;

    if (*arrival)
        return;
    if (edge->doubt && exists->kind != VALUE_UNKNOWN)
        exists = evaluator_derive(call->evaluator, value_of_truth(TRUTH_UNKNOWN),
                                  (struct items){&edge->doubt, 1});
    const struct member members[] = {{STR("edge"), edge->given},
                                     {STR("exists"), exists},
                                     {STR("previous"), from ? from->name : &value_null}};

    *arrival = value_record(call->arena, members, COUNT_OF(members));
    if (edge->to)
        LIST_PUSH(call->arena, &search->queue, edge->to);
}

static void follow_all(struct search *search, const struct node *from,
                       const struct edge_list *edges, bool takes_doubts)
{
    for (size_t i = 0; i < edges->count; i++)
        if (takes_doubts || !edges->items[i].doubt)
            follow(search, from, &edges->items[i]);
}

static void spread(struct search *search, bool takes_doubts)
{
    follow_all(search, NULL, &search->starts, takes_doubts);
    for (size_t i = 0; i < search->queue.count; i++) {
        const struct node *node = search->queue.items[i];

        follow_all(search, node, &node->edges, takes_doubts);
        if (i == 0)
            follow_all(search, node, &search->from_anywhere, takes_doubts);
    }
}

static const struct value *fn_reachable(struct call *call)
{
    struct search search = {call, {.arena = call->arena}};
    struct member_list nodes = {0};

    if (!add_each(&search, call->args[0], add_edge) || !add_each(&search, call->args[1], add_start))
        return NULL;
    spread(&search, false);
    spread(&search, true);
    for (size_t i = 0; i < search.queue.count; i++) {
        const struct node *node = search.queue.items[i];

        LIST_PUSH(call->arena, &nodes, (struct member){node->name->string, node->arrival});
    }
    const struct member members[] = {
        {STR("nodes"), value_mark(call->arena, value_object(call->arena, &nodes), search.marks)},
        {STR("others"), search.others ? search.others : &value_null}};

    return value_record(call->arena, members, COUNT_OF(members));
}

static const struct value *found(struct call *call, const struct value *exists,
                                 struct value_list backwards)
{
    struct value_list edges = {0};

    while (backwards.count)
        LIST_PUSH(call->arena, &edges, backwards.items[--backwards.count]);
    const struct member members[] = {{STR("edges"), value_tuple(call->arena, &edges)},
                                     {STR("exists"), exists}};

    return value_record(call->arena, members, COUNT_OF(members));
}

static const struct value *fn_path_to(struct call *call)
{
    const struct value *nodes = value_member(call->args[0], STR("nodes"));
    const struct value *others = value_member(call->args[0], STR("others"));
    const struct value *name = call->args[1];
    struct value_list backwards = {0};
    int64_t most = INT64_MAX;

    if (call->count > 2 && !call_integer(call, 2, &most))
        return NULL;
    if (!nodes || !others)
        return call_fail(call, "the search must be what reachable() gives");
    if (name->kind == VALUE_UNKNOWN)
        return found(call, call_unknown(call, &type_bool), backwards);
    const struct value *last = value_member(nodes, name->string);

    last = last ? last : others;
    if (last->kind == VALUE_NULL)
        return found(call, value_mark(call->arena, &value_false, name->marks), backwards);
    for (const struct value *arrival = last; arrival && (int64_t)backwards.count < most;) {
        const struct value *edge = value_member(arrival, STR("edge"));
        const struct value *previous = value_member(arrival, STR("previous"));

        if (!edge || !previous || !exists_of(arrival) || backwards.count > value_count(nodes))
            return call_fail(call, "the search must be what reachable() gives");
        if (edge->kind == VALUE_NULL)
            break;
        LIST_PUSH(call->arena, &backwards, value_inherit(call->arena, edge, call->args[0]));
        arrival = previous->kind == VALUE_STRING ? value_member(nodes, previous->string) : NULL;
    }
    return found(call, value_mark(call->arena, exists_of(last), name->marks), backwards);
}

/* Edges hold instances, which must not be read whole. */
enum { AS_IT_IS = TAKES_UNKNOWN | KEEPS_ALL_MARKS };

static const struct function rows[] = {
    {.name = "path_to",
     .run = fn_path_to,
     .flags = FUNCTION_PASSES_THROUGH,
     .parameters = {{"search", NULL, TAKES_PARTLY_KNOWN | KEEPS_ALL_MARKS},
                    {"node", &type_string, AS_IT_IS},
                    {"most", &type_number, MAY_BE_OMITTED}},
     .summary =
         "The way to a node that `reachable` found, as {exists, edges}. `exists` is unknown "
         "when every way has an edge that is only possibly there. With `most`, only that many "
         "of the last edges are given."},
    {.name = "reachable",
     .run = fn_reachable,
     .flags = FUNCTION_PASSES_THROUGH,
     .parameters = {{"edges", NULL, AS_IT_IS | TAKES_NULL},
                    {"starts", NULL, AS_IT_IS | TAKES_NULL}},
     .summary = "Searches from the starts along edges {from, to, when}, for `path_to` to read. An "
                "edge whose `when` is unknown is only possibly there."},
};

const struct function_family rule_graph_functions = {"Paths", rows, COUNT_OF(rows)};
