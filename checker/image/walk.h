/* What the files that walk a pack share. Each takes the address of a field. */
#ifndef CHECKER_IMAGE_WALK_H
#define CHECKER_IMAGE_WALK_H

#include "checker/image/tape.h"
#include "checker/pack.h"

extern const struct form file_form, definition_form;

static inline void walk_span(struct tape *tape, struct span *span)
{
    tape_shared(tape, (void *)&span->file, &file_form);
    TAPE_NUMBER(tape, span->start);
    TAPE_NUMBER(tape, span->end);
}

static inline void walk_name(struct tape *tape, struct name *name)
{
    tape_text(tape, &name->text);
    walk_span(tape, &name->span);
}

/* The pointer may be const. */
static inline void walk_definition(struct tape *tape, void *field)
{
    tape_shared(tape, field, &definition_form);
}

void walk_expr(struct tape *tape, void *field);
void walk_narrowing(struct tape *tape, const struct narrowing **field);

#endif
