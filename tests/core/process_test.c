#include <signal.h>
#include <sys/stat.h>

#include "core/disk.h"
#include "core/process.h"
#include "tests/support/harness.h"

static int run(struct process process)
{
    struct diags *diags = test_diags();
    int status = -1;

    cr_assert(process_run(test_arena(), process, &status, diags), "%s", rendered(diags));
    return status;
}

Test(process, words_reach_the_program_untouched)
{
    struct str output;

    cr_assert(run((struct process){WORDS("printf", "%s|", "a b", "$(x); *"), .output = &output}) ==
              0);
    assert_text(output.ptr, "a b|$(x); *|");
}

Test(process, runs_in_its_folder_and_environment)
{
    struct str output;

    scratch_write("with space/note", "here");
    cr_assert(
        run((struct process){
            .arguments = WORDS("/bin/sh", "-c", "read -r a <note; echo $a $B; echo x >&2; exit 3"),
            .environment = WORDS("B=set"),
            .folder = scratch_path("with space"),
            .output = &output,
            .discards_errors = true}) == 3);
    assert_text(output.ptr, "here set\n");
}

Test(process, a_request_to_stop_goes_to_the_program)
{
    cr_assert(run((struct process){.arguments = WORDS("sh", "-c", "kill $PPID; exec sleep 60")}) ==
              128 + SIGTERM);
}

Test(process, a_request_to_stop_a_question_ends_us_too, .signal = SIGTERM)
{
    struct str output;

    run((struct process){WORDS("sh", "-c", "kill $PPID; exec sleep 60"), .output = &output});
}

Test(process, nothing_is_started_after_a_request_to_stop)
{
    struct private_folder *folder = private_folder_new(test_arena(), test_diags());

    cr_assert(raise(SIGINT) == 0);
    cr_assert(run((struct process){.arguments = WORDS("touch", scratch_path("started"))}) ==
              128 + SIGINT);
    private_folder_remove(folder);
    cr_assert(disk_kind(test_arena(), str_of(scratch_path("started"))) == DISK_MISSING);
}

Test(process, a_missing_program_is_named)
{
    struct diags *diags = test_diags();
    int status;

    cr_assert(!process_run(test_arena(), (struct process){.arguments = WORDS("no-such-program")},
                           &status, diags));
    assert_contains(rendered(diags), "cannot run no-such-program");
}

static unsigned permissions(struct str path)
{
    struct stat status;

    cr_assert(stat(path.ptr, &status) == 0);
    return status.st_mode & 0777U;
}

Test(process, a_private_folder_is_closed_to_others_and_goes_with_its_arena)
{
    struct arena *arena = arena_sibling(test_arena());
    struct private_folder *folder = private_folder_new(arena, test_diags());
    struct str home = str_copy(test_arena(), private_folder_path(folder, "."));
    struct str copy = private_folder_write(folder, "copy", STR("bytes"), test_diags());

    cr_assert(permissions(home) == 0700 && permissions(copy) == 0600);
    assert_text(read_whole(copy.ptr).ptr, "bytes");
    cr_assert(mkdir(private_folder_path(folder, "left by the program").ptr, 0700) == 0);
    arena_free(arena);
    cr_assert(disk_kind(test_arena(), home) == DISK_MISSING);
}

Test(process, a_temporary_folder_that_cannot_be_made_is_reported)
{
    struct diags *diags = test_diags();

    setenv("TMPDIR", scratch_path("absent"), 1);
    cr_assert(!private_folder_new(test_arena(), diags));
    assert_contains(rendered(diags), "cannot make a temporary folder");
}
