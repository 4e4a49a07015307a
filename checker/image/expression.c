#include "checker/image/walk.h"
#include "checker/roots.h"
#include "checker/run/narrowing.h"
#include "core/disk.h"

static void walk_file(struct tape *tape, void *object)
{
    struct file *file = object;

    tape_text(tape, &file->path);
    tape_padded_text(tape, &file->text, DISK_PADDING);
    TAPE_NUMBER(tape, file->quotable);
}

const struct form file_form = {sizeof(struct file), walk_file};

static void walk_literal(struct tape *tape, const struct value **field)
{
    struct value literal = *field ? **field : value_null;
    struct str spelling = {0};

    literal.kind = (uint8_t)tape_number(tape, literal.kind);
    if (literal.kind == VALUE_STRING) {
        tape_text(tape, &literal.string);
        *field = value_string(tape->arena, literal.string);
    } else if (literal.kind == VALUE_NUMBER) {
        if (!tape_plays(tape))
            spelling = number_text(tape->arena, literal.number);
        tape_text(tape, &spelling);
        number_parse(tape->arena, spelling, &literal.number);
        *field = value_number(tape->arena, literal.number);
    } else {
        *field = literal.kind == VALUE_BOOL ? value_bool(tape_number(tape, literal.boolean))
                                            : &value_null;
    }
}

/* The tables that a rule's calls are resolved against. Terraform's families are among the rules'.
 */
enum library { NO_LIBRARY, LIBRARY_OF_RULES, LIBRARY_OF_INPUTS, LIBRARY_OF_ROOTS, LIBRARY_END };

/* Where a function stands in them. */
struct shelf {
    enum library library;
    size_t family;
    size_t row;
};

static struct function_families library_at(enum library library)
{
    if (library == LIBRARY_OF_RULES)
        return library_families(DIALECT_RULES);
    return library == LIBRARY_OF_INPUTS ? input_functions() : value_roots();
}

static struct shelf find_shelf(const struct function *function)
{
    for (enum library library = LIBRARY_OF_RULES; function && library < LIBRARY_END; library++) {
        struct function_families families = library_at(library);

        for (size_t family = 0; family < families.count; family++)
            for (size_t row = 0; row < families.at[family]->count; row++)
                if (&families.at[family]->rows[row] == function)
                    return (struct shelf){library, family, row};
    }
    return (struct shelf){NO_LIBRARY};
}

static void walk_function(struct tape *tape, const struct function **field)
{
    struct shelf shelf = find_shelf(*field);

    TAPE_NUMBER(tape, shelf.library);
    if (shelf.library == NO_LIBRARY)
        return;
    TAPE_NUMBER(tape, shelf.family);
    TAPE_NUMBER(tape, shelf.row);
    *field = &library_at(shelf.library).at[shelf.family]->rows[shelf.row];
}

static void walk_call(struct tape *tape, struct expr_call **field)
{
    struct expr_call *call = TAPE_OBJECT(tape, field);

    walk_name(tape, &call->name);
    TAPE_LIST(tape, &call->arguments, walk_expr);
    TAPE_NUMBER(tape, call->expands);
    walk_function(tape, &call->function);
    walk_definition(tape, (void *)&call->symbol);
}

static void walk_side(struct tape *tape, struct join_side *side)
{
    walk_expr(tape, (void *)&side->expr);
    TAPE_NUMBER(tape, side->role);
}

void walk_narrowing(struct tape *tape, const struct narrowing **field)
{
    struct narrowing *narrowing = TAPE_OBJECT(tape, field);

    if (!narrowing)
        return;
    walk_side(tape, &narrowing->of_item);
    walk_side(tape, &narrowing->wanted);
    TAPE_NUMBER(tape, narrowing->binds_key);
}

static void walk_loop(struct tape *tape, struct expr_for **field)
{
    struct expr_for *loop = TAPE_OBJECT(tape, field);

    walk_name(tape, &loop->key_name);
    walk_name(tape, &loop->value_name);
    walk_expr(tape, &loop->collection);
    walk_expr(tape, &loop->key);
    walk_expr(tape, &loop->value);
    walk_expr(tape, &loop->condition);
    TAPE_NUMBER(tape, loop->groups);
    walk_narrowing(tape, &loop->narrowing);
}

static void walk_pair(struct tape *tape, struct expr_pair *pair)
{
    walk_expr(tape, &pair->key);
    walk_expr(tape, &pair->value);
}

static void walk_content(struct tape *tape, struct expr *expr)
{
    switch (expr->kind) {
    case EXPR_LITERAL:
        walk_literal(tape, &expr->literal);
        break;
    case EXPR_NAME:
        tape_text(tape, &expr->name.text);
        TAPE_NUMBER(tape, expr->name.depth);
        walk_definition(tape, (void *)&expr->name.symbol);
        break;
    case EXPR_ATTRIBUTE:
        walk_expr(tape, &expr->attribute.object);
        walk_name(tape, &expr->attribute.name);
        break;
    case EXPR_INDEX:
        walk_expr(tape, &expr->index.collection);
        walk_expr(tape, &expr->index.key);
        break;
    case EXPR_SPLAT:
        walk_expr(tape, &expr->splat.source);
        walk_expr(tape, &expr->splat.each);
        break;
    case EXPR_CALL:
        walk_call(tape, &expr->call);
        break;
    case EXPR_UNARY:
    case EXPR_BINARY:
        TAPE_NUMBER(tape, expr->operation.kind);
        walk_expr(tape, &expr->operation.left);
        walk_expr(tape, &expr->operation.right);
        break;
    case EXPR_CONDITIONAL:
        walk_expr(tape, &expr->conditional.condition);
        walk_expr(tape, &expr->conditional.if_true);
        walk_expr(tape, &expr->conditional.if_false);
        break;
    case EXPR_TUPLE:
    case EXPR_TEMPLATE:
        TAPE_LIST(tape, &expr->items, walk_expr);
        break;
    case EXPR_OBJECT:
        TAPE_LIST(tape, &expr->pairs, walk_pair);
        break;
    case EXPR_FOR:
        walk_loop(tape, &expr->loop);
        break;
    case EXPR_JOIN:
    case EXPR_GROUP:
        walk_expr(tape, &expr->inner);
        break;
    case EXPR_INVALID:
    case EXPR_SPLAT_ITEM:
        break;
    }
}

void walk_expr(struct tape *tape, void *field)
{
    struct expr *expr = tape_object(tape, field, sizeof *expr);

    if (!expr)
        return;
    TAPE_NUMBER(tape, expr->kind);
    TAPE_NUMBER(tape, expr->memo);
    TAPE_NUMBER(tape, expr->height);
    walk_span(tape, &expr->span);
    walk_content(tape, expr);
}
