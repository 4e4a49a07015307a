/* Evaluates one block of one instance: the body of a resource, or a block nested in it.
 *
 * A frame holds what the block's expressions may read, such as `each` and the iterators of the
 * `dynamic` blocks around it, and keeps each argument's value once it has been evaluated. A
 * `dynamic` block makes a frame for each of its items. */
#ifndef INPUTS_SOURCE_INTERPRETER_BLOCK_FRAME_H
#define INPUTS_SOURCE_INTERPRETER_BLOCK_FRAME_H

#include "inputs/source/interpreter/interpreter.h"

struct block_frame {
    struct repetition *repetition;
    const struct block *block;
    const struct block_shape *shape;
    const struct binding *bindings; /* the iterators of the `dynamic` blocks around it */
    const struct place *place;
    struct slot *slots;        /* one for each member of the shape */
    const struct value *label; /* of a block that is labelled: a string, or unknown */
};

struct frame_list LIST(struct block_frame *);

/* The nested blocks of one type, in source order. */
struct nested_frames {
    struct frame_list certain;
    struct frame_list possible; /* each other block is like one of these */
    bool is_unordered;
    /* When there may be more, or labels do not tell them apart: an unknown with their origins. */
    const struct value *doubt;
};

struct block_frame *frame_new(struct repetition *repetition, const struct place *place);
struct block_frame *object_frame(struct object *object);

const struct nested_frames *frame_blocks(struct block_frame *frame,
                                         const struct shape_member *member);

/* What source gives a member, or the whole block, with the places that it was made from.
 * Nested blocks are a tuple, however many they are, or an object by their labels. */
const struct value *frame_given(struct block_frame *frame, const struct shape_member *member);
const struct value *frame_given_whole(struct block_frame *frame);

/* The block as rules see it, with every part at its own place. */
const struct value *frame_values(struct block_frame *frame);

/* The block as other expressions see it: an unknown that answers for what source sets. */
const struct value *frame_reference(struct block_frame *frame);

#endif
