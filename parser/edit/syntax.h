/* The edits that make one change to a tree of HCL in native syntax.
 *
 * No change drops a comment, and the new text in an edit is never copied from the file, which may
 * hold secrets. Each function adds to `change->edits`, or sets `change->refusal`. */
#ifndef PARSER_EDIT_SYNTAX_H
#define PARSER_EDIT_SYNTAX_H

#include "parser/body.h"
#include "parser/edit/edit.h"

struct change {
    struct arena *arena;
    const struct file *file;
    struct edit_list edits;
    struct str adds;    /* the name that it adds, which no other change may add at that place */
    struct str refusal; /* why it cannot be made; empty when it can */
};

/* One step of an attribute path. */
struct path_step {
    struct str name; /* `ptr` is NULL for an index */
    size_t index;
};

struct attribute_path {
    const struct path_step *at;
    size_t count;
};

static inline struct attribute_path path_after(struct attribute_path path, size_t steps)
{
    return (struct attribute_path){path.at + steps, path.count - steps};
}

/* False for a key that is unknown, secret, or neither a string nor an index. */
bool path_step_of(const struct value *key, struct path_step *step);

void change_refuse(struct change *change, const char *format, ...) PRINTF_LIKE(2, 3);

/* A known value as HCL on one line. */
struct str value_spelling(struct arena *arena, const struct value *value);

/* Puts the value in place of an expression, within an object for each name in `path`. */
void change_replace(struct change *change, const struct expr *expr, struct attribute_path path,
                    const struct value *value);

/* Adds a path to a block that lacks its first name. A name before the index 0 makes a block. */
void change_add_to_block(struct change *change, const struct block *block,
                         struct attribute_path path, const struct value *value);

/* The same for an object in braces. */
void change_add_to_object(struct change *change, const struct expr *object,
                          struct attribute_path path, const struct value *value);

/* forms.c. `name {}` becomes `name = {}`, and a `dynamic` without content a conditional. */
void change_block_to_attribute(struct change *change, const struct block *block);

/* The way back. */
void change_attribute_to_block(struct change *change, const struct argument *argument);

#endif
