/* The parts of the JSON report, which verdicts share. Each result is a new reference. */
#ifndef REPORTS_JSON_H
#define REPORTS_JSON_H

#include "core/json/write.h"
#include "reports/report.h"

json_t *json_of_finding(struct arena *arena, const struct finding *finding);
json_t *json_of_summary(struct arena *arena, const struct summary *summary);
json_t *json_of_skip(struct arena *arena, const struct skip *skip);
json_t *json_of_unchecked(struct arena *arena, const struct unchecked *unchecked);
json_t *json_of_waiver(struct arena *arena, const struct waiver *waiver);

/* These are in the report alone. */
json_t *json_of_actions(struct arena *arena, const struct input_result *input);
json_t *json_of_passes(struct arena *arena, const struct input_result *input);
json_t *json_of_change(struct arena *arena, const struct planned_change *change);
json_t *json_of_catalogues(const struct report *report);

void json_put_text_if_any(struct arena *arena, json_t *object, const char *key, struct str text);

#endif
