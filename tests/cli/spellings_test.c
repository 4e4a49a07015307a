/* The rules about access, on a sample of the plans that tests/spellings generates. */
#include "tests/support/sandbox.h"

enum { SAFE_PERCENT = 95 };

static const char *const packs[] = {"aws", "azure", "google"};
static const char *const plans[] = {"tfplan", "plan.json"};

struct tally {
    size_t cases;
    size_t passed;
    const char *misses; /* the line of cases.tsv for each case that got the wrong answer */
};

static void unpack_sample(void)
{
    struct ending ending = invoke((struct invocation){
        .program = "tar",
        .arguments = WORDS("-xJf", "corpus/spellings.tar.xz", "-C", scratch_path("")),
    });

    assert_status(ending, 0);
}

/* A finding without an address is about the whole input, and so blocks every case. */
static bool blocks_case(const json_t *finding, const char *name)
{
    const char *address = json_string_value(json_object_get(finding, "address"));

    return json_is_true(json_object_get(finding, "blocks")) &&
           (!address || !*address || strstr(address, name));
}

static bool passes(const json_t *findings, const char *name)
{
    for (size_t i = 0; i < json_array_size(findings); i++)
        if (blocks_case(json_array_get(findings, i), name))
            return false;
    return true;
}

static void judge(struct tally *tally, const char *pack, bool safe, const char *folder,
                  const char *plan)
{
    const char *batch = format("%s-%s-1", pack, safe ? "safe" : "unsafe");
    struct ending ending = SANDBOX_IN(format("%s/%s", batch, folder), "check", "--pack", pack,
                                      "--format", "json", plan);

    cr_assert(ending.status <= 1, "%s", ending.err);
    const json_t *findings = json_object_get(parse_json(ending.out), "findings");

    for (const char *line = sandbox_read(format("%s/cases.tsv", batch)); *line;) {
        int length = (int)strcspn(line, "\n") + 1;
        bool passed = passes(findings, format("%.*s", (int)strcspn(line, "\t"), line));

        tally->cases++;
        tally->passed += passed;
        if (passed != safe)
            tally->misses = format("%s%s/%s: %.*s", tally->misses, folder, plan, length, line);
        line += length;
    }
}

Test(spellings, no_unsafe_one_passes, .init = unpack_sample)
{
    struct tally tally = {.misses = ""};

    for (size_t i = 0; i < COUNT_OF(packs); i++) {
        for (size_t j = 0; j < COUNT_OF(plans); j++) {
            judge(&tally, packs[i], false, "source", plans[j]);
            judge(&tally, packs[i], false, "alone", plans[j]);
        }
    }
    cr_assert(tally.cases > 0);
    cr_assert(tally.passed == 0, "%zu of %zu pass:\n%.4000s", tally.passed, tally.cases,
              tally.misses);
}

Test(spellings, safe_ones_pass_with_their_source, .init = unpack_sample)
{
    for (size_t j = 0; j < COUNT_OF(plans); j++) {
        struct tally tally = {.misses = ""};

        for (size_t i = 0; i < COUNT_OF(packs); i++)
            judge(&tally, packs[i], true, "source", plans[j]);
        cr_assert(tally.cases > 0);
        cr_expect(tally.passed * 100 >= tally.cases * SAFE_PERCENT, "%zu of %zu pass:\n%.4000s",
                  tally.passed, tally.cases, tally.misses);
    }
}
