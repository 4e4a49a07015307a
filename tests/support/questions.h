/* Asking an input many things through `tfverdict eval`, and scratch repositories to ask about. */
#ifndef TESTS_SUPPORT_QUESTIONS_H
#define TESTS_SUPPORT_QUESTIONS_H

#include "tests/support/harness.h"

/* The answer is compact JSON, with ' for each quote, ? for an unknown and ! for what is hidden. */
struct question {
    const char *expression;
    const char *answer;
};

void assert_answers_in(const char *input, const char *const *environment,
                       const struct question *questions, size_t count);

#define assert_answers(input, questions) \
    assert_answers_in((input), NULL, (questions), COUNT_OF(questions))

/* The path of a copy of a plan's JSON, with no source beside it. */
const char *json_alone(const char *path);

/* Runs git in the scratch folder, apart from the user's configuration. It must succeed. */
void scratch_git(const char *const *words);

#endif
