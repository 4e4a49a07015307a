#include "checker/run/isolation.h"

#include "checker/run/subject.h"

struct item_errors item_errors_new(struct arena *arena)
{
    return (struct item_errors){.by_address = {.arena = arena}, .included = {.arena = arena}};
}

static bool is_new(struct item_errors *errors, const void *pointer)
{
    void **slot = table_slot_of(&errors->included, pointer);
    bool was_empty = !*slot;

    *slot = errors;
    return was_empty;
}

static void add(struct item_errors *errors, const struct item_error *error)
{
    struct arena *arena = errors->included.arena;

    if (!is_new(errors, error))
        return;
    LIST_PUSH(arena, &errors->list, error);
    void **first = table_slot(&errors->by_address, subject_address(error->item));
    if (!*first)
        *first = arena_copy(arena, error, sizeof *error);
}

void item_errors_include(struct item_errors *errors, const struct item_errors *more)
{
    errors->reads++;
    if (!is_new(errors, more))
        return;
    for (size_t i = 0; i < more->list.count; i++)
        add(errors, more->list.items[i]);
}

const struct item_error *item_errors_find(const struct item_errors *errors,
                                          const struct value *item)
{
    return errors->list.count ? table_get(&errors->by_address, subject_address(item)) : NULL;
}

/* Only the outermost loop over subjects isolates: within it, the item of an inner loop may not be
 * the one at fault. What is evaluated in another arena, as the key of a join is, does not last. */
bool isolation_begin(struct evaluator *evaluator, const struct value *item)
{
    struct run *run = evaluator->context;

    if (!run->may_isolate || evaluator->unheard || evaluator->arena != run->input->arena ||
        !subject_address(item).len)
        return false;
    run->may_isolate = false;
    return true;
}

bool isolation_end(struct evaluator *evaluator, const struct value *item, bool succeeded)
{
    struct run *run = evaluator->context;

    run->may_isolate = true;
    if (succeeded || evaluator->failure.kind != FAILURE_ERROR)
        return succeeded;
    struct item_error error = {item, evaluator->failure};
    add(run->item_errors, arena_copy(evaluator->arena, &error, sizeof error));
    return true;
}
