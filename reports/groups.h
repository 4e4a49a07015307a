/* Entries grouped as a reader wants them: by status, then by rule, then by cause. A cause is one
 * line of source, however many instances fail there. */
#ifndef REPORTS_GROUPS_H
#define REPORTS_GROUPS_H

#include "reports/entries.h"

/* What a finding means for the result, the gravest first. */
enum status {
    STATUS_BLOCKING,
    STATUS_UNDECIDED, /* it would block a plan, and makes source pass only in part */
    STATUS_WARNING,
    STATUS_NOTE,
    STATUS_WAIVED,
    STATUS_BASELINED,
    STATUS_COUNT,
};

enum status status_of(const struct finding *finding);

/* "blocking", "undecided", "warning", "note", "waived" or "baselined". */
const char *status_name(enum status status);

/* Such as "2 warnings" or "2 waived". */
struct str status_count_text(struct arena *arena, enum status status, size_t count);

/* Entries with one outcome at one place. Those without a place are one cause. */
struct cause {
    struct LIST(const struct entry *) entries;
    const struct entry *leftmost; /* whose excerpt shows the most of the line */
    bool messages_differ;
};

/* The entries of one rule that have one status. */
struct group {
    const struct rule_info *rule;
    enum status status;
    const struct entry *first;
    struct LIST(struct cause *) causes; /* in the order of their first entries */
    size_t count;                       /* of entries */
    size_t inputs;
    bool messages_differ;
    bool outcomes_differ;
    bool waivers_differ;
};

struct group_list LIST(struct group *);

/* By status, then what kept rules from running, then by rule. They point into the list. */
struct group_list groups_of(struct arena *arena, const struct entry_list *entries);

size_t groups_count_entries(const struct group_list *groups, enum status status);

/* Such as "2 warnings, 1 waived". */
struct str groups_count_text(struct arena *arena, const struct group_list *groups);

/* Such as "3 instances", or "3 findings" when that is not the same. */
struct str cause_count_text(struct arena *arena, const struct cause *cause);

/* Whether an entry's path is that of the entry before it but for the addresses, as in the instances
 * of one module. */
bool cause_repeats_path(const struct cause *cause, size_t index);

/* One line for a group that is folded: its message if it has but one, or else the rule's title,
 * and the reason of its waiver. */
struct str group_summary(struct arena *arena, const struct group *group);

/* Why the result is what it is, such as "11 findings block, with 3 causes". */
struct str groups_headline(struct arena *arena, const struct group_list *groups);

#endif
