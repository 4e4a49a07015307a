/* Reading, hashing and auditing use several threads, and no result shows it. */
#include <sched.h>

#include "tests/support/sandbox.h"

#ifdef __linux__
/* A program inherits the cores that it may use, and starts no more threads than that. */
static struct ending on_one_core(const char *const *words)
{
    cpu_set_t all;
    cpu_set_t one;

    CPU_ZERO(&one);
    CPU_SET((size_t)sched_getcpu(), &one);
    cr_assert(sched_getaffinity(0, sizeof all, &all) == 0);
    cr_assert(sched_setaffinity(0, sizeof one, &one) == 0);
    struct ending ending = sandbox_run("", NULL, words);
    cr_assert(sched_setaffinity(0, sizeof all, &all) == 0);
    return ending;
}

static void assert_same_on_one_core(const char *const *words)
{
    struct ending shared = ending_with(1, sandbox_run("", NULL, words));
    struct ending alone = ending_with(1, on_one_core(words));

    assert_text(shared.out, alone.out);
    assert_text(shared.err, alone.err);
}

static void write_estate(const char *name, const char *packed)
{
    scratch_write(
        name,
        invoke((struct invocation){.program = "gzip", .arguments = WORDS("-dc", packed)}).out);
}

Test(threads, a_large_plan_gives_one_report)
{
    write_estate("plan.json", "bench/estate-100/plan.json.gz");
    assert_same_on_one_core(WORDS("check", "plan.json", "--format=json"));
    assert_same_on_one_core(WORDS("check", "plan.json", "--format=json", "--pack=aws",
                                  "--pack=azure", "--pack=terraform", "--pack=xc"));
}

/* The first input that needs a built-in pack loads it, while the others wait or go on. */
Test(threads, an_audit_with_built_in_packs_gives_one_report)
{
    for (int i = 0; i < 4; i++) {
        write_estate(format("%d/plan.json", i), "bench/estate-3/plan.json.gz");
        sandbox_copy(format("%d/tfplan", i), "bench/estate-3/tfplan");
    }
    assert_same_on_one_core(WORDS("audit", ".", "--format=json", "--fail-on=note"));
    assert_text(SANDBOX("audit", ".", "--format=json", "--jobs=8").out,
                SANDBOX("audit", ".", "--format=json", "--jobs=1").out);
}

Test(threads, a_check_of_many_roots_gives_one_report)
{
    for (int i = 0; i < 6; i++) {
        sandbox_copy(format("%d/main.tf", i),
                     i % 2 ? "corpus/aws/three-tier/main.tf" : "corpus/aws/access/main.tf");
        scratch_write(format("%d/own.tf", i),
                      format("module \"m%d\" { source = \"not/installed/aws\" }\n", i));
    }
    assert_same_on_one_core(WORDS("check", ".", "--format=sarif", "--explain=aws.iam_admin"));
    assert_text(SANDBOX("check", ".", "--format=json", "--jobs=4").out,
                SANDBOX("check", ".", "--format=json", "--jobs=1").out);
    assert_contains(ending_with(2, SANDBOX("check", ".", "--jobs=0")).err, "--jobs takes a number");
}
#endif
