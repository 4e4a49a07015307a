#include "core/process.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/disk_folder.h"
#include "core/path.h"
#include "core/signal_relay.h"

#ifdef __APPLE__
extern char **environ;
#endif

enum { STATUS_OF_SIGNALS = 128 };

/* At a terminal a child shares our process group, so that prompts, Ctrl-Z and pipelines work as
 * they would without us. Elsewhere it gets a group of its own: a CI runner may send SIGTERM to all
 * of ours, which would end Terraform's providers in the middle of their work. */
static bool has_terminal(void)
{
    int descriptor = open("/dev/tty", O_RDONLY | O_CLOEXEC);

    if (descriptor < 0)
        return false;
    close(descriptor);
    return true;
}

/* posix_spawn leaves the words alone, but was declared before C had `const`. */
static char *const *as_vector(const char *const *words)
{
    union {
        const char *const *given;
        char *const *declared;
    } vector = {words};

    return vector.declared;
}

static int redirect(posix_spawn_file_actions_t *actions, const struct process *process, int output)
{
    int reason = 0;

    if (process->output)
        reason = posix_spawn_file_actions_adddup2(actions, output, STDOUT_FILENO);
    else if (process->prints_to_errors)
        reason = posix_spawn_file_actions_adddup2(actions, STDERR_FILENO, STDOUT_FILENO);
    if (!reason && process->output)
        reason = posix_spawn_file_actions_addopen(actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    if (!reason && process->discards_errors)
        reason = posix_spawn_file_actions_addopen(actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    if (!reason && process->folder)
        reason = posix_spawn_file_actions_addchdir_np(actions, process->folder);
    return reason;
}

/* Returns 0, or the reason for failing. */
static int spawn(const struct process *process, int output, bool shares_group, pid_t *child)
{
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t none;
    sigset_t ignored_by_us;

    sigemptyset(&none);
    sigemptyset(&ignored_by_us);
    sigaddset(&ignored_by_us, SIGPIPE);
    sigaddset(&ignored_by_us, SIGXFSZ);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &ignored_by_us);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF |
                                              (shares_group ? 0 : POSIX_SPAWN_SETPGROUP));
    posix_spawn_file_actions_init(&actions);
    int reason = redirect(&actions, process, output);
    if (!reason)
        reason = posix_spawnp(child, process->arguments[0], &actions, &attributes,
                              as_vector(process->arguments),
                              process->environment ? as_vector(process->environment) : environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return reason;
}

static bool refuse(const struct process *process, int reason, struct diags *diags)
{
    diag_error_in(diags, STR(""), "cannot run %s%s%s: %s", process->arguments[0],
                  process->folder ? " in the folder " : "", process->folder ? process->folder : "",
                  strerror(reason));
    return false;
}

static bool open_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

static void close_end(int *end)
{
    if (*end >= 0)
        close(*end);
    *end = -1;
}

static bool attend(struct arena *arena, const struct process *process, int ends[2],
                   struct signal_relay *relay, int *status, struct diags *diags)
{
    siginfo_t ending = {0};
    pid_t child = 0;
    int reason = signal_relay_open(relay);

    if (reason)
        return refuse(&(struct process){.arguments = (const char *const[]){"cat", NULL}}, reason,
                      diags);
    if (relay->is_exact && signal_relay_is_stopped(relay)) {
        *status = STATUS_OF_SIGNALS + relay->first_signal;
        return true;
    }
    reason = spawn(process, ends[1], relay->shares_group, &child);
    if (reason)
        return refuse(process, reason, diags);
    signal_relay_start(relay, child);
    close_end(&ends[1]);
    bool complete =
        !process->output ||
        disk_read_descriptor(arena, ends[0], str_of(process->arguments[0]), process->output, diags);
    close_end(&ends[0]);

    do
        reason = waitid(P_PID, (id_t)child, &ending, WEXITED | WNOWAIT) == 0 ? 0 : errno;
    while (reason == EINTR);
    signal_relay_close(relay);
    waitpid(child, NULL, 0);
    *status = ending.si_status + (ending.si_code == CLD_EXITED ? 0 : STATUS_OF_SIGNALS);
    return reason ? refuse(process, reason, diags) : complete;
}

bool process_run(struct arena *arena, struct process process, int *status, struct diags *diags)
{
    struct signal_relay relay = {.shares_group = has_terminal(), .is_exact = !process.output};
    sigset_t signals = stop_signals();
    sigset_t earlier;
    int ends[2] = {-1, -1};

    /* What we have written comes before what the program writes. */
    (void)fflush(NULL);
    pthread_sigmask(SIG_BLOCK, &signals, &earlier);
    bool ran = process.output && !open_pipe(ends)
                   ? refuse(&process, errno, diags)
                   : attend(arena, &process, ends, &relay, status, diags);
    signal_relay_close(&relay);
    close_end(&ends[0]);
    close_end(&ends[1]);
    if (process.was_stopped)
        *process.was_stopped = relay.first_signal != 0;
    if (process.output && relay.first_signal)
        (void)raise(relay.first_signal);
    pthread_sigmask(SIG_SETMASK, &earlier, NULL);
    return ran;
}

struct private_folder {
    struct arena *arena;
    struct str path; /* empty once it is removed */
    sigset_t earlier_signals;
};

static void release_folder(void *folder)
{
    private_folder_remove(folder);
}

struct private_folder *private_folder_new(struct arena *arena, struct diags *diags)
{
    struct private_folder *folder = NEW(arena, struct private_folder);
    struct str parent = str_of(getenv("TMPDIR"));
    struct buffer name = {.arena = arena};
    sigset_t signals = stop_signals();

    parent = parent.len ? parent : STR("/tmp");
    buffer_format(&name, "%.*s/tfverdict-XXXXXX", STR_ARG(parent));
    struct str path = buffer_text(&name);
    sigaddset(&signals, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &signals, &folder->earlier_signals);
    if (!mkdtemp(name.ptr)) {
        diag_error_in(diags, parent, "cannot make a temporary folder: %s", strerror(errno));
        pthread_sigmask(SIG_SETMASK, &folder->earlier_signals, NULL);
        return NULL;
    }
    folder->arena = arena;
    folder->path = disk_real_path(arena, path);
    arena_defer(arena, release_folder, folder);
    return folder;
}

struct str private_folder_path(const struct private_folder *folder, const char *name)
{
    return path_join(folder->arena, folder->path, str_of(name));
}

struct str private_folder_write(const struct private_folder *folder, const char *name,
                                struct str bytes, struct diags *diags)
{
    struct str path = private_folder_path(folder, name);

    return disk_create_temporary(folder->arena, path, bytes, diags) ? path : STR("");
}

void private_folder_remove(struct private_folder *folder)
{
    if (!folder->path.len)
        return;
    disk_remove_all(folder->path.ptr);
    folder->path = STR("");
    pthread_sigmask(SIG_SETMASK, &folder->earlier_signals, NULL);
}
