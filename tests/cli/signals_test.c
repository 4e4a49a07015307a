/* Each request to stop reaches Terraform once, however it is sent. */
#include <fcntl.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/disk.h"
#include "tests/support/sandbox.h"

/* A repeated signal would come well within SETTLING. */
enum { POLL_MICROSECONDS = 10000, POLLS = 3000, SETTLING_MICROSECONDS = 300000 };

enum { STATUS_OF_ANSWER = 42 };

struct job {
    bool applies;
    bool has_terminal;
    pid_t shell;
    pid_t wrapper; /* which leads the job's process group */
    int keyboard;
};

static _Noreturn void become_wrapper(const struct job *job)
{
    const char *program = getenv("TFVERDICT");
    const char *mock = project_path("tests/support/counting-terraform");
    sigset_t none;

    program = program ? program : project_path("build/tfverdict");
    setpgid(0, 0);
    (void)signal(SIGTTOU, SIG_IGN);
    if (job->has_terminal)
        tcsetpgrp(STDIN_FILENO, getpid());
    for (int each = 1; each < SIGRTMIN; each++)
        (void)signal(each, SIG_DFL);
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    int log = open(scratch_path("log"), O_WRONLY | O_CREAT, 0600);
    if (dup2(log, STDOUT_FILENO) < 0 || dup2(log, STDERR_FILENO) < 0 || chdir(scratch_path("")))
        _exit(1);
    if (job->applies)
        execl(program, program, "apply", "verdict.json", "tfplan", "--with", mock, NULL);
    else
        execl(program, program, "plan", "--out", "new.tfplan", "--with", mock, NULL);
    _exit(1);
}

/* Runs the job in the foreground of a new session, and answers a suspension with `fg`. */
static _Noreturn void become_shell(const struct job *job, int input)
{
    int status = 0;

    close(job->keyboard);
    if (setsid() < 0 || dup2(input, STDIN_FILENO) < 0 ||
        (job->has_terminal && ioctl(input, TIOCSCTTY, 0) != 0))
        _exit(1);
    pid_t wrapper = fork();
    if (wrapper == 0)
        become_wrapper(job);
    while (waitpid(wrapper, &status, WUNTRACED) == wrapper && WIFSTOPPED(status)) {
        scratch_write("suspended", "yes\n");
        kill(-wrapper, SIGCONT);
    }
    _exit(WIFEXITED(status) ? WEXITSTATUS(status) : 1);
}

static void type(const struct job *job, const char *keys)
{
    cr_assert(disk_write_all(job->keyboard, str_of(keys)));
}

/* A shell runs its traps between commands, so the mock is kept reading. */
static const char *await_text(const struct job *job, const char *name, const char *part)
{
    for (int i = 0; i < POLLS && !strstr(sandbox_read(name), part); i++) {
        usleep(POLL_MICROSECONDS);
        type(job, "\n");
    }
    assert_contains(sandbox_read(name), part);
    return sandbox_read(name);
}

static void start(struct job *job)
{
    int ends[2];

    scratch_write("mock.parent", "");
    scratch_write("mock.signals", "");
    if (job->has_terminal) {
        ends[1] = posix_openpt(O_RDWR | O_NOCTTY);
        cr_assert(ends[1] >= 0 && grantpt(ends[1]) == 0 && unlockpt(ends[1]) == 0);
        ends[0] = open(ptsname(ends[1]), O_RDWR | O_NOCTTY);
    } else {
        cr_assert(pipe(ends) == 0);
    }
    job->keyboard = ends[1];
    job->shell = fork();
    if (job->shell == 0)
        become_shell(job, ends[0]);
    close(ends[0]);
    job->wrapper = (pid_t)strtol(await_text(job, "mock.parent", "\n"), NULL, 10);
    cr_assert(job->wrapper > 1 && getsid(job->wrapper) == job->shell);
}

static void finish(const struct job *job, const char *signals)
{
    int status = 0;

    await_text(job, "mock.signals", signals);
    usleep(SETTLING_MICROSECONDS);
    type(job, "yes\n");
    cr_assert(waitpid(job->shell, &status, 0) == job->shell);
    close(job->keyboard);
    assert_text(sandbox_read("mock.signals"), signals);
    cr_assert_eq(WEXITSTATUS(status), job->applies ? STATUS_OF_ANSWER : 2, "%s",
                 sandbox_read("log"));
}

static void set_up(void)
{
    scratch_write(".tfverdict.yaml", "policies: [own.rules]\n");
    scratch_write("own.rules", "pack own\nrule usable \"Usable\" {\n  forbid plan.errored\n}\n");
    sandbox_copy("tfplan", "corpus/plans/normal/tfplan");
    ending_with(0, SANDBOX("check", "tfplan", "--verdict", "verdict.json"));
}

TestSuite(signals, .init = set_up);

static void in_every_setting(void (*scenario)(const struct job *job))
{
    for (unsigned i = 0; i < 4; i++) {
        struct job job = {.applies = i & 1U, .has_terminal = i & 2U};

        start(&job);
        scenario(&job);
    }
}

static void stop_the_wrapper(const struct job *job)
{
    kill(job->wrapper, SIGINT);
    await_text(job, "mock.signals", "INT\n");
    kill(job->wrapper, SIGTERM);
    await_text(job, "mock.signals", "TERM\n");
    kill(job->wrapper, SIGHUP);
    finish(job, "INT\nTERM\nHUP\n");
}

Test(signals, each_one_to_the_wrapper_alone_is_passed_on)
{
    in_every_setting(stop_the_wrapper);
}

static void stop_the_group(const struct job *job)
{
    kill(-job->wrapper, SIGTERM);
    finish(job, "TERM\n");
}

Test(signals, one_to_the_group_arrives_once)
{
    in_every_setting(stop_the_group);
}

static void stop_as_timeout_does(const struct job *job)
{
    kill(job->wrapper, SIGTERM);
    kill(-job->wrapper, SIGTERM);
    finish(job, "TERM\n");
}

Test(signals, one_to_the_wrapper_and_then_its_group_arrives_once)
{
    in_every_setting(stop_as_timeout_does);
}

Test(signals, the_keyboard_stops_it_once_and_a_later_signal_still_arrives)
{
    struct job job = {.applies = true, .has_terminal = true};

    start(&job);
    type(&job, "\003");
    await_text(&job, "mock.signals", "INT\n");
    sleep(1);
    kill(job.wrapper, SIGTERM);
    finish(&job, "INT\nTERM\n");
}

Test(signals, a_suspended_job_goes_on_at_its_prompt)
{
    struct job job = {.applies = true, .has_terminal = true};

    scratch_write("suspended", "");
    start(&job);
    type(&job, "\032");
    await_text(&job, "suspended", "yes");
    kill(job.wrapper, SIGINT);
    finish(&job, "INT\n");
}
