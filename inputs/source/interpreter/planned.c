/* An index of the instances in the plan or state that a source lies beside. */
#include "inputs/address.h"
#include "inputs/source/interpreter/interpreter.h"

struct planned {
    struct table instances;
    struct table modules;
    struct table keys; /* by the address of a block in a module instance: `struct value_list` */
};

static int compare_keys(const void *a, const void *b)
{
    const struct value *x = *(const struct value *const *)a;
    const struct value *y = *(const struct value *const *)b;

    if (!x || !y || x->kind != y->kind)
        return (x ? x->kind : -1) - (y ? y->kind : -1);
    if (x->kind == VALUE_NUMBER)
        return number_compare(x->number, y->number);
    return x->kind == VALUE_STRING ? str_compare(x->string, y->string) : 0;
}

static void add_key(struct planned *planned, struct str block, const struct value *key)
{
    struct arena *arena = planned->keys.arena;
    void **keys = table_slot(&planned->keys, block);

    if (!*keys)
        *keys = NEW(arena, struct value_list);
    LIST_PUSH(arena, (struct value_list *)*keys, key);
}

/* Adds the instance, and each module instance on the way to it. */
static void add_instance(struct planned *planned, struct instance *instance)
{
    struct str address = instance->address;
    struct address_step step;

    if (instance->deposed.len || table_get(&planned->instances, address))
        return;
    *table_slot(&planned->instances, address) = instance;
    size_t position = 0;
    for (struct str rest = address; address_take_step(&rest, &step); position++) {
        size_t name_end = (size_t)(step.name.ptr - address.ptr) + step.name.len;
        size_t end = address.len - rest.len - (rest.len > 0);
        bool is_module = position % 2 && end <= instance->module.len;

        if (!rest.len || (is_module && table_add(&planned->modules, str_slice(address, 0, end))))
            add_key(planned, str_slice(address, 0, name_end),
                    address_key_value(planned->keys.arena, step.key));
    }
}

static struct planned *planned_of(struct interpreter *interpreter)
{
    static const enum view views[] = {VIEW_RESOURCES, VIEW_DATA};

    if (!interpreter->planned) {
        struct planned *planned = interpreter->planned = NEW(interpreter->arena, struct planned);

        planned->instances.arena = planned->modules.arena = planned->keys.arena =
            interpreter->arena;
        for (size_t i = 0; i < COUNT_OF(views); i++) {
            const struct instance_list *list = input_view(interpreter->input, views[i]);

            for (size_t at = 0; at < list->count; at++)
                add_instance(planned, list->items[at]);
        }
    }
    return interpreter->planned;
}

struct instance *planned_instance(struct interpreter *interpreter, struct str address)
{
    return interpreter->beside ? table_get(&planned_of(interpreter)->instances, address) : NULL;
}

const struct value_list *planned_keys(struct interpreter *interpreter,
                                      struct str address_without_key)
{
    struct value_list *keys = table_get(&planned_of(interpreter)->keys, address_without_key);

    if (keys)
        LIST_SORT(keys, compare_keys);
    return keys;
}
