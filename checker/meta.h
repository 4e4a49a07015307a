/* What a rule says of itself with `meta NAME = CONSTANT`. Any name is allowed, and these mean
 * something to the program: `aliases`, `controls` and `tags` are words, `url` is a link, and
 * `section` is a heading (reports/sections.h). */
#ifndef CHECKER_META_H
#define CHECKER_META_H

#include "checker/results.h"

/* The text, or the list of texts, under that name. Empty when the rule has none. */
struct str_list meta_words(struct arena *arena, const struct rule_info *rule, const char *name);

/* Whether the glob matches one of those words. Case does not count. */
bool meta_matches(struct arena *arena, const struct rule_info *rule, const char *name,
                  struct str glob);

bool meta_matches_any(struct arena *arena, const struct rule_info *rule, const char *name,
                      const struct str_list *globs);

#endif
