/* The lists of ids in rules/catalogues, which the build puts into the binary: the controls of
 * compliance catalogues, and the checks of other tools that the built-in packs leave out.
 *
 * Each call reads them anew, so a run that asks for neither pays nothing. In a file, a line that
 * starts with `#` is a comment, any other at the margin is a heading, and the indented lines below
 * it hold its words. Nothing here fails: the tests check the files. */
#ifndef CHECKER_CATALOGUES_H
#define CHECKER_CATALOGUES_H

#include "core/str.h"

/* PREFIX.controls, with the headings `title`, `version` and `controls`. */
struct catalogue {
    struct str prefix; /* what rules write before the colon of a control */
    struct str title;
    struct str version;
    struct str_list controls; /* in the catalogue's own order, without the prefix */
};

struct catalogue_list LIST(struct catalogue);

struct catalogue_list builtin_catalogues(struct arena *arena);

/* From NAME.left-out, where each heading is the reason for the checks below it. */
struct left_out_check {
    struct str id;
    struct str reason;
};

struct left_out_list LIST(struct left_out_check);

/* Those whose id one of the globs matches. Case does not count. */
struct left_out_list left_out_checks(struct arena *arena, const struct str_list *globs);

#endif
