/* The limits past which a run ends with exit 2. Each lies well above what users bring, and
 * exists so that a hostile or mistaken input is refused quickly instead of exhausting the machine.
 * docs/reference/limits.md lists them for users. */
#ifndef CORE_LIMITS_H
#define CORE_LIMITS_H

#include <stddef.h>
#include <stdint.h>

/* One file, or one archive when unpacked. Offsets into a file therefore fit 32 bits. */
#define LIMIT_INPUT_BYTES ((size_t)2 << 30)

/* Brackets, blocks and values. Walks over trees and values recurse, and rely on this bound. */
#define LIMIT_NESTING 1000

#define LIMIT_MODULE_DEPTH 64
#define LIMIT_INSTANCES 2000000

/* Files listed for the `workspace` root. Past it the list is undecided, and the run goes on. */
#define LIMIT_WORKSPACE_FILES 200000

/* One computed value, counting a shared part each time it occurs: locals can double. */
#define LIMIT_VALUE_BYTES ((size_t)256 << 20)

/* Steps of evaluation for one input. A small one is allowed fewer, so that an expression which only
 * burns time is refused in seconds. */
#define LIMIT_STEPS_AT_FIRST UINT64_C(100000000)
#define LIMIT_STEPS_PER_INSTANCE UINT64_C(50000)
#define LIMIT_STEPS UINT64_C(1000000000)

/* Expressions that `lint` follows in a pack, counting a func for each call; and at once. */
#define LIMIT_LINT_STEPS 10000000
#define LIMIT_LINT_DEPTH 2000

/* Memory for an input and what is computed from it, or for one expression of a rule. A small input
 * is allowed less here too, so that it is refused before a small machine gives out. */
#define LIMIT_WORKING_BYTES_AT_FIRST ((uint64_t)1 << 30)
#define LIMIT_WORKING_BYTES_PER_INSTANCE ((uint64_t)1 << 20)
#define LIMIT_WORKING_BYTES_PER_BYTE_READ 64
#define LIMIT_WORKING_BYTES ((uint64_t)8 << 30)

/* Expressions under evaluation at once, through operators, names and calls: bounds the C stack. */
#define LIMIT_EVALUATION_DEPTH 5000

/* Backtracking in one search by a regular expression, beyond a few steps for each byte of text. */
#define LIMIT_REGEX_STEPS 100000000

#endif
