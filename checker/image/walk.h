/* What the files that walk a pack share. Each takes the address of a field. */
#ifndef CHECKER_IMAGE_WALK_H
#define CHECKER_IMAGE_WALK_H

#include "checker/image/tape.h"
#include "checker/pack.h"

void walk_file_fields(struct tape *tape, struct file *file);

static inline void walk_file(struct tape *tape, const struct file **field)
{
    struct file *file = TAPE_OBJECT(tape, field);

    if (file)
        walk_file_fields(tape, file);
}

static inline void walk_span(struct tape *tape, struct span *span)
{
    walk_file(tape, &span->file);
    TAPE_NUMBER(tape, span->start);
    TAPE_NUMBER(tape, span->end);
}

static inline void walk_name(struct tape *tape, struct name *name)
{
    tape_text(tape, &name->text);
    walk_span(tape, &name->span);
}

void walk_narrowing(struct tape *tape, const struct narrowing **field);

/* Of a pointer to an expression, and of one to a definition; either may be const. */
void walk_expr(struct tape *tape, void *field);
void walk_definition(struct tape *tape, void *field);

#endif
