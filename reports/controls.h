/* The results by compliance control.
 *
 * A rule relates to the controls in its `meta controls`, each written `PREFIX:ID`. Where the binary
 * holds the catalogue of that prefix (checker/catalogues.h), the controls to which no selected rule
 * relates are known too. */
#ifndef REPORTS_CONTROLS_H
#define REPORTS_CONTROLS_H

#include "reports/report.h"
#include "reports/rule_results.h"

#define CONTROLS_CAVEAT "A control can ask for more than the rules that relate to it check."
#define CONTROLS_NONE "No selected rule relates to a control."

struct control {
    struct str name; /* as the first of its rules writes it */
    struct str id;   /* without the prefix */
    enum rule_standing standing;
    struct LIST(const struct rule_result *) rules;
    bool is_listed; /* in its catalogue */
};

struct control_list LIST(struct control *);

/* The controls that have one prefix. */
struct control_set {
    struct str prefix;
    struct str title; /* this and the version are empty when no catalogue has the prefix */
    struct str version;
    struct control_list by_standing[RULE_STANDING_COUNT]; /* each in the catalogue's order */
    struct str_list not_covered;                          /* ids */
    size_t covered;                                       /* of the catalogue's controls */
};

struct control_sets LIST(struct control_set *);

/* By prefix: each that some selected rule cites. Under `--control`, only what that matches. */
struct control_sets controls_of(const struct report *report, const struct rule_result_list *rules);

/* Its title and version, or else its prefix. */
struct str control_set_title(struct arena *arena, const struct control_set *set);

/* Such as "rules relate to 12 of 286 controls: 2 blocking, 10 passed". */
struct str control_set_summary(struct arena *arena, const struct control_set *set);

#endif
