/* The only way in which functions such as `file` and `fileset` reach the disk.
 *
 * The host decides which paths may be read (`file_path`), and is told of each file that was
 * (`file_read`), so that a verdict can list it. */
#ifndef EVAL_FUNCTIONS_FILE_H
#define EVAL_FUNCTIONS_FILE_H

#include "eval/functions/textual.h"

/* Where the path leads on disk. Empty when it may not be read, or depends on the machine. */
struct str call_locate_file(struct call *call, struct str path);

/* Gives the bytes of the regular file that the first argument names to `use`, and returns its
 * answer, which must not borrow from them. The result is unknown if the file may not be read. */
const struct value *call_with_file(struct call *call,
                                   const struct value *(*use)(struct call *call, struct str bytes));

/* The text of that file as a string, or unknown. */
const struct value *call_file_text(struct call *call);

/* The function `fileset`. */
const struct value *call_fileset(struct call *call);

/* Tells the host that a result rests on there being a file at the path, as source spells it. */
void call_note_found(struct call *call, struct str path);

#endif
