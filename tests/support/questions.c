#include "tests/support/questions.h"

static const char *abridged(const char *json)
{
    static const char *const forms[][2] = {
        {"{\"$unknown\":true}", "?"}, {"{\"$sensitive\":true}", "!"}, {"\"", "'"}, {"\n", ""}};
    struct buffer out = {.arena = test_arena()};

    while (*json) {
        size_t form = 0;

        while (form < COUNT_OF(forms) && !str_starts_with(str_of(json), str_of(forms[form][0])))
            form++;
        buffer_add(&out, form < COUNT_OF(forms) ? str_of(forms[form][1]) : (struct str){json, 1});
        json += form < COUNT_OF(forms) ? strlen(forms[form][0]) : 1;
    }
    return buffer_text(&out).ptr;
}

void assert_answers_in(const char *input, const char *const *environment,
                       const struct question *questions, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct ending ending =
            invoke((struct invocation){.arguments = WORDS("eval", questions[i].expression, input),
                                       .environment = environment});

        cr_expect(strcmp(abridged(ending.out), questions[i].answer) == 0,
                  "%s\non %s\ngot      %s\nexpected %s\n%s", questions[i].expression, input,
                  abridged(ending.out), questions[i].answer, ending.err);
    }
}

const char *json_alone(const char *path)
{
    return scratch_write_bytes("alone/plan.json", read_whole(path));
}

void scratch_git(const char *const *words)
{
    struct ending ending = invoke((struct invocation){
        .program = "git",
        .arguments = words,
        .folder = scratch_path(""),
        .environment = WORDS("GIT_CONFIG_GLOBAL=/dev/null", "GIT_CONFIG_NOSYSTEM=1",
                             "GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.com",
                             "GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.com")});

    assert_status(ending, 0);
}
