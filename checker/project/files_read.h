/* Opens a root to learn whether its source or its rules read a changed file. That costs a part of
 * a check, so a commit hook asks only where the repository's layout cannot tell. */
#ifndef CHECKER_PROJECT_FILES_READ_H
#define CHECKER_PROJECT_FILES_READ_H

#include "checker/project/project.h"
#include "inputs/repository/reach.h"

/* True also when an error keeps us from knowing, so that checking the root reports that error. */
bool deployment_reads_change(struct project *project, const struct deployment *deployment,
                             const struct input_options *options, const struct reach *reach);

#endif
