/* Collects the linter's warnings before any is reported.
 *
 * The body of a `func` is linted once for each call, so one expression may be judged several times.
 * An ordinary complaint is reported if any call raises it. A suspicion is reported only if no call
 * clears it. Either is reported once. Nothing here fails. */
#ifndef CHECKER_LINT_COMPLAINTS_H
#define CHECKER_LINT_COMPLAINTS_H

#include "core/diag.h"
#include "core/table.h"

enum topic { TOPIC_NAME, TOPIC_CONSTANT, TOPIC_KIND, TOPIC_MEMBER, TOPIC_WORD };

/* A type or an attribute that no schema at hand has. */
struct absence {
    struct str name;
    struct str_list types;   /* that lack the attribute; none when the name is a type's */
    bool is_near;            /* some name is near enough to be suggested */
    size_t slips;            /* from that name */
    bool is_optional;        /* the rule reads it in a way that allows for its absence */
    const struct rule *rule; /* the first that led to it; NULL when none did */
};

struct complaint {
    struct span span;
    enum topic topic;
    struct str message;
    struct str hint;
    bool is_suspicion;
    bool is_of_schema;      /* a schema of another version might answer it */
    struct absence absence; /* without a name for any other complaint */
};

struct complaint_list LIST(struct complaint);

/* `struct complaints complaints = {{.arena = arena}, {.arena = arena}};` */
struct complaints {
    struct table places;
    struct table known; /* the types and attributes that other versions of a provider have */
    struct LIST(struct complaint_place *) list;
};

void complaints_add(struct complaints *complaints, struct complaint complaint);

/* Answers every suspicion on that topic at that place, earlier or later. */
void complaints_clear(struct complaints *complaints, struct span span, enum topic topic);

/* Heeds each `# lint:known NAME...` in the file. */
void complaints_read_comments(struct complaints *complaints, const struct file *file);

/* Those that stand and that no comment excuses, in the order of their places. */
struct complaint_list complaints_standing(struct complaints *complaints);

#endif
