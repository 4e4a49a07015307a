/* Where a verdict or a receipt goes, and the key that signs it: by the flags, or else by the
 * configuration. In a folder, each run makes a new file. */
#ifndef CLI_STATEMENT_FILE_H
#define CLI_STATEMENT_FILE_H

#include "cli/gate.h"
#include "reports/verdict/keys.h"

struct statement_file {
    const struct gate *gate;
    enum flag_id flag;     /* FLAG_VERDICT or FLAG_RECEIPT */
    struct str folder;     /* empty when a file was named */
    struct str path;       /* in a folder, empty until it is first written */
    const struct key *key; /* or NULL */
};

/* Removes the verdict at the path of `--verdict` and the receipt at that of `--receipt`, so that an
 * earlier one cannot pass for that of this run. It comes before all that can fail, and works on
 * flags that were only partly right. */
void withdraw_statements(struct context *context);

/* Loads the key and makes sure of the path. `otherwise` is the folder to use without the flag; with
 * neither, nothing is to be written. False after an error. */
bool statement_file_open(struct statement_file *file, const struct gate *gate, enum flag_id flag,
                         struct str otherwise);

static inline bool statement_file_is_wanted(const struct statement_file *file)
{
    return file->folder.len || file->path.len;
}

/* Signs and writes a statement about `subject`, over the one that it wrote before. False after an
 * error. */
bool statement_file_write(struct statement_file *file, struct str statement,
                          const struct digest *subject);

/* Takes back what was written. */
void statement_file_remove(const struct statement_file *file);

#endif
