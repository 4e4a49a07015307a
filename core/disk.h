/* Reading and writing files. Failures are recorded with the path and the system's reason. */
#ifndef CORE_DISK_H
#define CORE_DISK_H

#include <sys/types.h>

#include "core/diag.h"
#include "core/digest.h"

/* This many NULs follow the bytes that were read, so a scanner may look past the end. */
enum { DISK_PADDING = 64 };

enum disk_kind { DISK_MISSING, DISK_FILE, DISK_FOLDER, DISK_OTHER };

/* Follows symbolic links. */
enum disk_kind disk_kind(struct arena *arena, struct str path);

/* False, with an error, for a pipe or a device. A path that the user did not type must not be one,
 * since reading it may never end. `shown` is for the message. */
bool disk_is_ordinary(struct arena *arena, struct str path, struct str shown, struct diags *diags);

/* Reads a file, a pipe, or standard input for "-", once and whole, up to LIMIT_INPUT_BYTES.
 * It is never mapped, because it could then change between hashing and judging. */
bool disk_read(struct arena *arena, struct str path, struct str *bytes, struct diags *diags);

/* The same for what is open already; `name` is for messages. */
bool disk_read_descriptor(struct arena *arena, int descriptor, struct str name, struct str *bytes,
                          struct diags *diags);

/* `disk_read` for text that has positions. */
struct file *disk_read_file(struct arena *arena, struct str path, struct diags *diags);

/* At most `size` bytes from the start of a plain file; none if it cannot be read. */
struct str disk_read_head(struct arena *arena, struct str path, size_t size);

/* The digest of a file of any size, which is read in pieces. */
bool disk_digest(struct arena *arena, struct str path, struct digest *digest, struct diags *diags);

/* The names in a folder, sorted, without `.` and `..`. */
bool disk_list(struct arena *arena, struct str folder, struct str_list *names, struct diags *diags);

/* Adds the paths of all files below a folder, in order. Folders whose names start with a dot are
 * passed over, and one that links lead to twice is read once. */
bool disk_walk(struct arena *arena, struct str folder, struct str_list *paths, struct diags *diags);

/* The absolute path with links resolved; empty when there is no such file. */
struct str disk_real_path(struct arena *arena, struct str path);

/* The real path of the git work tree that holds `folder`; empty when there is none. */
struct str disk_repository(struct arena *arena, struct str folder);

/* Replaces the file in one step, so a reader sees the old bytes or all of the new ones.
 * The umask applies to `mode`. "-" is standard output; devices and pipes are written in place. */
bool disk_write(struct arena *arena, struct str path, struct str bytes, mode_t mode,
                struct diags *diags);

/* `disk_write` for a plain file that is there, which keeps its permissions and, where the system
 * allows, its owner. */
bool disk_replace(struct arena *arena, struct str path, struct str bytes, struct diags *diags);

/* `disk_write` in pieces. Whatever fails on the way is recorded when the draft is closed. */
struct disk_draft *disk_draft_open(struct arena *arena, struct str path, mode_t mode);
void disk_draft_add(struct disk_draft *draft, struct str bytes);
bool disk_draft_close(struct disk_draft *draft, struct diags *diags);

/* Writes a new file, or none. It fails if anything is at the path, even a link to nowhere. */
bool disk_create(struct arena *arena, struct str path, struct str bytes, mode_t mode,
                 struct diags *diags);

/* The same with mode 0600, for a file that ends with the run, and so need not wait for the disk. */
bool disk_create_temporary(struct arena *arena, struct str path, struct str bytes,
                           struct diags *diags);

/* Writes everything to a descriptor, or leaves the reason in errno. */
bool disk_write_all(int descriptor, struct str bytes);

#endif
