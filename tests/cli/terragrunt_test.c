/* Terragrunt units as source. corpus/terragrunt/answers.json holds what Terragrunt planned. */
#include <stdlib.h>

#include "tests/support/desk.h"

#define OUTPUTS "{ for name, output in outputs : name => output.value }"

static void copy_repository(void)
{
    struct ending copied = invoke((struct invocation){
        .program = "cp",
        .arguments = WORDS("-R", "corpus/terragrunt/repository", scratch_path("repository"))});

    assert_status(copied, 0);
    scratch_write("repository/.git/HEAD", "");
}

static json_t *load(const char *text)
{
    json_error_t error;
    json_t *json = json_loads(text, JSON_DECODE_INT_AS_REAL, &error);

    cr_assert(json, "%s in %s", error.text, text);
    return json;
}

static bool is_listed(const json_t *names, const char *name)
{
    for (size_t i = 0; i < json_array_size(names); i++)
        if (strcmp(json_string_value(json_array_get(names, i)), name) == 0)
            return true;
    return false;
}

static const char *const *environment_of(json_t *unit)
{
    json_t *variables = json_object_get(unit, "environment");
    const char **words = NEW_ARRAY(test_arena(), const char *, json_object_size(variables) + 1);
    size_t count = 0;
    const char *name;
    json_t *value;

    json_object_foreach(variables, name, value)
    {
        words[count++] = format("%s=%s", name, json_string_value(value));
    }
    return words;
}

/* Exactly the listed outputs are unknown, so knowing nothing does not pass for agreeing. */
static void expect_agreement(const char *path, json_t *unit, json_t *theirs)
{
    struct ending ending = ending_with(
        0, desk_run("repository", environment_of(unit), WORDS("eval", OUTPUTS, path, "--reveal")));
    json_t *ours = load(ending.out);
    const char *name;
    json_t *answer;

    cr_assert(json_object_size(theirs) > 0, "%s has no answers", path);
    cr_expect(json_object_size(ours) == json_object_size(theirs), "%s: %s", path, ending.out);
    json_object_foreach(theirs, name, answer)
    {
        json_t *value = json_object_get(ours, name);
        char *text = json_dumps(value, JSON_ENCODE_ANY);

        if (is_listed(json_object_get(unit, "unknown"), name))
            cr_expect(text && strstr(text, "$unknown"), "%s: %s is known", path, name);
        else
            cr_expect(json_equal(answer, value), "%s: %s is %s", path, name, text);
        free(text);
    }
    json_decref(ours);
}

Test(terragrunt, agrees_with_its_plans)
{
    json_t *units = load(read_whole("corpus/terragrunt/units.json").ptr);
    json_t *answers = load(read_whole("corpus/terragrunt/answers.json").ptr);
    const char *path;
    json_t *unit;

    copy_repository();
    cr_assert(json_object_size(units) == json_object_size(answers));
    json_object_foreach(units, path, unit)
    {
        expect_agreement(path, unit, json_object_get(answers, path));
    }
    json_decref(units);
    json_decref(answers);
}
