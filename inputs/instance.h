/* One instance of a resource, such as `aws_subnet.a[0]`, in any kind of input.
 *
 * A reader fills in the address and the planned action at once, and supplies `read` to decode the
 * attributes later. `instance_as_resource` and `instance_as_change` wrap it in the lazy object that
 * rules see. An instance lives in its input's arena. */
#ifndef INPUTS_INSTANCE_H
#define INPUTS_INSTANCE_H

#include "core/origin.h"
#include "core/table.h"

enum resource_mode { MODE_MANAGED, MODE_DATA, MODE_EPHEMERAL, MODE_ACTION };

/* Terraform's `actions`. */
enum steps {
    STEPS_NO_OP,
    STEPS_CREATE,
    STEPS_READ,
    STEPS_UPDATE,
    STEPS_DELETE,
    STEPS_DELETE_CREATE,
    STEPS_CREATE_DELETE,
    STEPS_FORGET,
    STEPS_CREATE_FORGET,
    STEPS_FORGET_CREATE,
    STEPS_OPEN,
    STEPS_INVOKE,
};

/* What is costly to read, and so is read on demand. */
enum instance_part {
    PART_AFTER, /* also `values`; the only part outside a plan's changes and drift */
    PART_BEFORE,
    PART_REPLACE_PATHS,
    PART_IMPORTING,
    PART_COUNT,
};

struct instance {
    struct str address; /* as Terraform spells it */
    struct str module;  /* the module instance's address; empty in the root */
    struct str type;
    struct str name;
    struct str provider; /* the source address, such as registry.terraform.io/hashicorp/aws */
    struct str provider_address; /* of its configuration, where the input records that */
    const struct value *index;   /* a number, a string or an unknown; NULL without one */
    enum resource_mode mode;

    enum steps steps;
    bool imports;
    struct str reason;
    struct str previous_address;
    struct str deposed;

    struct input *input;
    /* Reads one part, once; NULL means null. Each value in PART_AFTER has its place, below
     * `instance_place`, and each secret in any part has its mark. */
    const struct value *(*read)(struct instance *instance, enum instance_part part);
    void *origin; /* the reader's own */

    /* Caches of inputs/instance.c. */
    const struct value *parts[PART_COUNT];
    const struct value *conformed[PART_BEFORE + 1]; /* of inputs/schema/conform.c */
    const struct place *place;
    const struct value *as_resource;
    const struct value *as_change;
    const struct value **fields;
    const struct candidate_start *candidate_start; /* of inputs/join/candidates.c */
};

struct instance_list LIST(struct instance *);

const struct value *instance_part(struct instance *instance, enum instance_part part);

/* The root of the places in this instance. */
const struct place *instance_place(struct instance *instance);

/* As Terraform spells it: "managed", "data" and so on. */
struct str mode_name(enum resource_mode mode);

/* Reads Terraform's `actions`, joined by commas. False for any that we do not know. */
bool steps_parse(struct str actions, enum steps *steps);

/* What rules see as `actions`, and as `action` where there is no import or move to tell of. */
const struct value *steps_actions(struct arena *arena, enum steps steps);
struct str steps_action(enum steps steps);

/* Whether apply will do anything about it: a no-op counts only as an import or a move.
 * Opening an ephemeral resource changes nothing, and Terraform does not even list it. */
bool instance_changes(const struct instance *instance);

/* What rules see as `action`. */
struct str instance_action(const struct instance *instance);

/* Whether it is there after apply, by this entry of a plan. */
bool instance_remains(const struct instance *instance);

/* Adds the instance to the `struct instance_list` that the table has for the key. */
void instance_file_under(struct table *lists, struct str key, struct instance *instance);

/* By address, then by deposed key. */
void instance_list_sort(struct instance_list *list);

/* Adds their providers, most of the repeats left out. */
void instance_list_add_providers(struct arena *arena, const struct instance_list *list,
                                 struct str_list *sources);

/* The object that rules see: as a resource with `values`, or as a change with `action`,
 * `before`, `after` and the rest as well. */
const struct value *instance_as_resource(struct instance *instance);
const struct value *instance_as_change(struct instance *instance);

/* The instance behind one of those objects; NULL for any other value. */
struct instance *instance_of_value(const struct value *value);

#endif
