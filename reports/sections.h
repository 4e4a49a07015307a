/* Named sections. A rule asks for one with `meta section = "NAME"`, so that its findings are shown
 * together with those of its kin, and are not folded away when they do not block. */
#ifndef REPORTS_SECTIONS_H
#define REPORTS_SECTIONS_H

#include "reports/groups.h"

/* Entries of a section that a terminal or a comment lists, and those of them that show their paths.
 * With --verbose all are listed, and shown in full below. */
enum { MOST_IN_SECTION = 10, MOST_PATHS_IN_SECTION = 3 };

struct section {
    struct str name;
    struct LIST(const struct entry *) entries; /* the gravest first; none is waived */
};

struct section_list LIST(struct section *);

/* The name of the section that lists the group's entries; empty when none does. */
struct str section_of_group(struct arena *arena, const struct group *group);

/* How many of its entries, which are its first, a report has already shown in full. */
size_t section_count_above(const struct section *section, enum status last_open);

/* Those that have entries, the one with the gravest first. They point into the groups. */
struct section_list sections_of(struct arena *arena, const struct group_list *groups);

#endif
