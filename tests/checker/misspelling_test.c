/* Misspells each type and attribute of the benchmark and the cookbook in turn. */
#include "inputs/schema/compact.h"
#include "parser/parse.h"
#include "tests/support/linting.h"

enum slip { SLIP_DROP, SLIP_DOUBLE, SLIP_SWAP, SLIP_CHANGE, SLIP_COUNT };
enum { MOST_DRAWS = 20 };

struct trial {
    struct table words; /* every name in the built-in schemas */
    struct str text;
    uint32_t seed;
    size_t places;
    size_t caught;
    size_t suggested;
};

/* The variables whose members no schema describes: parameters, JSON documents, source as written.
 */
static const char *const undescribed[] = {"param", "document",      "statement", "p",
                                          "call",  "configuration", "provider"};

static uint32_t draw(struct trial *trial, size_t bound)
{
    trial->seed = trial->seed * 1664525U + 1013904223U;
    return (trial->seed >> 8) % (uint32_t)bound;
}

static struct str slipped(struct trial *trial, struct str word, enum slip slip)
{
    size_t at = draw(trial, word.len - 1);
    const char *middles[] = {
        [SLIP_DROP] = format("%c", word.ptr[at + 1]),
        [SLIP_DOUBLE] = format("%c%c%c", word.ptr[at], word.ptr[at], word.ptr[at + 1]),
        [SLIP_SWAP] = format("%c%c", word.ptr[at + 1], word.ptr[at]),
        [SLIP_CHANGE] = format("%c%c", 'a' + (int)draw(trial, 26), word.ptr[at + 1]),
    };

    return str_format(test_arena(), "%.*s%s%.*s", (int)at, word.ptr, middles[slip],
                      STR_ARG(str_slice(word, at + 2, word.len)));
}

/* A slip that gives another real name, or that is no name at all, is no misspelling. */
static struct str misspelt(struct trial *trial, struct str word, enum slip slip)
{
    for (int i = 0; i < MOST_DRAWS; i++) {
        struct str wrong = slipped(trial, word, slip);

        if (!str_equal(wrong, word) && !table_get(&trial->words, wrong) &&
            str_digit_value(wrong.ptr[0]) > 9)
            return wrong;
    }
    return STR("");
}

static void misspell(struct trial *trial, struct span span)
{
    struct str word = span_text(span);
    struct str head = str_slice(trial->text, 0, span.start);
    struct str tail = str_slice(trial->text, span.end, trial->text.len);

    trial->places++;
    for (enum slip slip = SLIP_DROP; slip < SLIP_COUNT; slip++) {
        struct str wrong = misspelt(trial, word, slip);

        if (!wrong.len)
            continue;
        const char *said = rendered(
            linted(format("%.*s%.*s%.*s", STR_ARG(head), STR_ARG(wrong), STR_ARG(tail)), NULL));
        bool is_caught =
            strstr(said, format("\"%s", wrong.ptr)) &&
            strstr(said, format("p.rules:%u:", file_position(span.file, span.start).line));

        cr_expect(is_caught, "%s for %.*s in: %.*s\n%s", wrong.ptr, STR_ARG(word),
                  STR_ARG(file_line(span.file, span.start)), said);
        trial->caught += is_caught;
        trial->suggested += strstr(said, format("did you mean \"%.*s", STR_ARG(word))) != NULL;
    }
}

/* Whether the members of what the expression gives have fixed names. */
static bool is_described(const struct expr *object)
{
    const struct expr *root = object;
    struct str text = span_text(object->span);

    while (root->kind == EXPR_ATTRIBUTE || root->kind == EXPR_INDEX)
        root = expr_child(root, 0);
    for (size_t i = 0; i < COUNT_OF(undescribed); i++)
        if (str_is(span_text(root->span), undescribed[i]))
            return false;
    return !str_ends_with(text, STR(".tags")) && !str_starts_with(text, STR("jsondecode("));
}

static void misspell_string(struct trial *trial, const struct expr *string)
{
    struct span span = string->span;
    struct str text = span_text(span);

    span.start++;
    span.end -= 1 + str_ends_with(text, STR("*\""));
    misspell(trial, span);
}

static bool is_string(const struct expr *expr)
{
    return expr->kind == EXPR_LITERAL && expr->literal->kind == VALUE_STRING;
}

static void visit(struct trial *trial, const struct expr *expr)
{
    static const char *const selectors[] = {"resources", "changes", "prior", "data", "referrers"};
    bool selects = false;
    const struct expr *child;

    for (size_t i = 0; expr->kind == EXPR_CALL && i < COUNT_OF(selectors); i++)
        selects |= str_is(expr->call->name.text, selectors[i]);
    if (expr->kind == EXPR_ATTRIBUTE && is_described(expr->attribute.object))
        misspell(trial, expr->attribute.name.span);
    if (expr->kind == EXPR_INDEX && is_string(expr->index.key) &&
        is_described(expr->index.collection))
        misspell_string(trial, expr->index.key);
    for (size_t i = 0; (child = expr_child(expr, i)); i++) {
        if (selects && is_string(child))
            misspell_string(trial, child);
        visit(trial, child);
    }
}

static void visit_clauses(struct trial *trial, const struct clause_list *clauses)
{
    for (size_t i = 0; i < clauses->count; i++) {
        if (clauses->items[i]->expr)
            visit(trial, clauses->items[i]->expr);
        visit_clauses(trial, &clauses->items[i]->body);
    }
}

static void try_file(struct trial *trial, struct str text)
{
    struct arena *arena = test_arena();

    trial->text = str_copy(arena, text);
    assert_text(rendered(linted(trial->text.ptr, NULL)), "");
    const struct rule_file *tree =
        parse_rules(arena, file_new(arena, STR("p.rules"), trial->text), test_diags());
    for (size_t i = 0; i < tree->declarations.count; i++) {
        if (tree->declarations.items[i]->expr)
            visit(trial, tree->declarations.items[i]->expr);
        visit_clauses(trial, &tree->declarations.items[i]->clauses);
    }
}

static void add_words(struct table *words, struct str text)
{
    for (size_t start = 0, end = 0; end < text.len; end++) {
        if (compact_is_in_name(text.ptr[end]))
            continue;
        table_add(words, str_slice(text, start, end));
        start = end + 1;
    }
}

static struct trial new_trial(void)
{
    struct trial trial = {.words = {.arena = test_arena()}, .seed = 7};

    for (const struct schema_provider *each = builtin_schemas; each->address.len; each++)
        add_words(&trial.words, each->lines);
    return trial;
}

static void conclude(const struct trial *trial, size_t least_places)
{
    cr_log_info("%zu places, %zu misspellings caught, %zu with the right suggestion", trial->places,
                trial->caught, trial->suggested);
    cr_assert_geq(trial->places, least_places);
    cr_assert_geq(trial->suggested * 10, trial->caught * 9);
}

Test(misspelling, benchmark)
{
    struct trial trial = new_trial();

    try_file(&trial, read_whole("bench/policy.rules"));
    conclude(&trial, 40);
}

Test(misspelling, cookbook)
{
    struct trial trial = new_trial();
    struct str rest = read_whole("docs/guides/cookbook.md");

    /* No schema describes facts, so lint cannot tell a misspelt one. */
    rest.len = str_find(rest, STR("## Policies on facts"));
    for (size_t start; (start = str_find(rest, STR("```rules\n"))) != STR_NOT_FOUND;) {
        rest = str_slice(rest, start + strlen("```rules\n"), rest.len);
        try_file(&trial, str_slice(rest, 0, str_find(rest, STR("```"))));
    }
    conclude(&trial, 80);
}
