/* Memory, disk and readers that give out. */
#include <unistd.h>

#include "tests/support/sandbox.h"

enum { EXIT_NOT_LOADED = 127 };

/* In the script, "$@" checks a plan that passes. */
static struct ending in_shell(const char *script, const char *rules)
{
    const char *binary = getenv("TFVERDICT");

    return invoke((struct invocation){
        .program = "/bin/sh",
        .folder = scratch_path(""),
        .arguments =
            WORDS("-c", script, "sh", binary ? binary : project_path("build/tfverdict"), "check",
                  project_path("corpus/plans/normal/tfplan"), "-p",
                  scratch_write("p.rules", format("pack p\nrule r \"Holds\" {\n%s\n}\n", rules)))});
}

Test(exhaustion, a_closed_pipe_is_no_pass)
{
    int ends[2];

    ending_with(0, in_shell("\"$@\"", "require true"));
    cr_assert(pipe(ends) == 0 && close(ends[0]) == 0);
    struct ending ending =
        in_shell(format("\"$@\" --verdict v >/dev/fd/%d", ends[1]), "require true");
    assert_contains(ending_with(2, ending).err, "Broken pipe");
    cr_assert(sandbox_mode("v") < 0);
}

Test(exhaustion, a_full_disk_is_no_pass_and_leaves_nothing)
{
    static const char *const scripts[] = {
        "ulimit -f 0; \"$@\"",
        "ulimit -f 0; \"$@\" --output kept >/dev/null",
        "ulimit -f 0; \"$@\" --verdict kept >/dev/null",
        "\"$@\" --verdict kept >&-",
    };

    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        ending_with(2, in_shell(scripts[i], "require true"));
        assert_text(in_shell("ls -A", "").out, ".streams\np.rules\n");
    }
}

/* The rule passes only with the right answers, which a failure taken for bad input would spoil. */
Test(exhaustion, memory_may_run_out_anywhere)
{
#if defined(__SANITIZE_ADDRESS__) || !defined(__linux__)
    cr_skip_test("the address space cannot be limited here");
#endif
    static const char rules[] =
        "let digits = replace(format(\"%300000s\", \"\"), \" \", \"7\")\n"
        "require try(parseint(digits, 10), 0) > 1\n"
        "require can(regex(\"^(7|8)*$\", substr(digits, 0, 20000)))\n"
        "require can(yamldecode(\"a${digits}\")) && can(jsondecode(\"\\\"\\\\n${digits}\\\"\"))";
    size_t refusals = 0;
    int status = EXIT_NOT_LOADED;

    for (int kibibytes = 12000; status != 0; kibibytes += 500) {
        struct ending ending = in_shell(format("ulimit -v %d; exec \"$@\"", kibibytes), rules);

        status = ending.status;
        cr_assert(status == 0 || status == 2 || (status == EXIT_NOT_LOADED && !refusals),
                  "exit %d with %d KiB\n%s%s", status, kibibytes, ending.out, ending.err);
        cr_assert(kibibytes < 200000, "%s", ending.err);
        cr_assert(status != 2 || strstr(ending.err, "that `ulimit -v` sets"), "%s", ending.err);
        refusals += status == 2;
    }
    cr_assert(refusals);
}
