/* What `tfverdict migrate` prints: a configuration, with comments on all that is not in it. */
#ifndef REPORTS_MIGRATION_H
#define REPORTS_MIGRATION_H

#include "checker/migrate/migration.h"

void migration_write(struct buffer *out, const struct migration *migration);

#endif
