#include "core/signal_relay.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "core/arena.h"

/* One request can come as several signals: `timeout` signals its child and then its whole group,
 * and a service manager signals one process after another. Those within this time count as one. */
enum { SAME_REQUEST_NANOSECONDS = 100 * 1000 * 1000 };

/* Ends the thread's wait. Cancelling it would unwind its stack, which the sanitizers misread. */
enum { WAKE_SIGNAL = SIGUSR2 };

static const int stops[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};

sigset_t stop_signals(void)
{
    sigset_t signals;

    sigemptyset(&signals);
    for (size_t i = 0; i < COUNT_OF(stops); i++)
        sigaddset(&signals, stops[i]);
    return signals;
}

/* The witness is `cat`. A copy of this program would share its name, and so be hit by a `pkill`
 * that spares the child. It ends when its input does, so it cannot outlive us. */
static int spawn_witness(struct signal_relay *relay, int socket)
{
    char name[] = "cat";
    char *const words[] = {name, NULL};
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t fatal = stop_signals();
    sigset_t others;

    sigfillset(&others);
    for (size_t i = 0; i < COUNT_OF(stops); i++)
        sigdelset(&others, stops[i]);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &others);
    posix_spawnattr_setsigdefault(&attributes, &fatal);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF |
                                              (relay->shares_group ? 0 : POSIX_SPAWN_SETPGROUP));
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, socket, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, socket, STDOUT_FILENO);
    int reason = posix_spawnp(&relay->witness, access("/bin/cat", X_OK) == 0 ? "/bin/cat" : name,
                              &actions, &attributes, words, words + 1);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return reason;
}

static int start_witness(struct signal_relay *relay)
{
    int ends[2];

    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return errno;
    (void)fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    (void)fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    int reason = spawn_witness(relay, ends[1]);
    close(ends[1]);
    relay->socket = ends[0];
    if (reason) {
        close(ends[0]);
        relay->witness = 0;
    }
    return reason;
}

static void end_witness(struct signal_relay *relay)
{
    if (!relay->witness)
        return;
    close(relay->socket);
    kill(relay->witness, SIGKILL);
    waitpid(relay->witness, NULL, 0);
    relay->witness = 0;
}

/* A process with a fatal signal pending runs no more of its code, so the answer does not depend on
 * how soon the witness is scheduled. */
static bool witness_answers(const struct signal_relay *relay)
{
    char byte = '\n';

    return send(relay->socket, &byte, 1, MSG_NOSIGNAL) == 1 && read(relay->socket, &byte, 1) == 1;
}

/* Adds the requests to stop that are waiting to `taken`. */
static void take_pending(struct signal_relay *relay, sigset_t *taken)
{
    sigset_t pending;

    sigpending(&pending);
    for (size_t i = 0; i < COUNT_OF(stops); i++) {
        sigset_t one;
        int received;

        sigemptyset(&one);
        sigaddset(&one, stops[i]);
        if (!sigismember(&pending, stops[i]) || sigwait(&one, &received) != 0)
            continue;
        sigaddset(taken, received);
        relay->first_signal = relay->first_signal ? relay->first_signal : received;
    }
}

/* Waits for the rest of the request, and adds its signals to `request`. */
static bool has_reached_child(struct signal_relay *relay, sigset_t *request)
{
    nanosleep(&(struct timespec){.tv_nsec = SAME_REQUEST_NANOSECONDS}, NULL);
    bool was_witnessed = relay->witness && !witness_answers(relay);

    take_pending(relay, request);
    if (!was_witnessed)
        return false;
    end_witness(relay);
    (void)start_witness(relay);
    /* A child that has left our group is spared what is sent to it. */
    return !relay->shares_group || getpgid(relay->child) == getpgrp();
}

static void pass_on(struct signal_relay *relay, int received)
{
    sigset_t request;

    relay->first_signal = relay->first_signal ? relay->first_signal : received;
    sigemptyset(&request);
    sigaddset(&request, received);
    if (relay->is_exact && has_reached_child(relay, &request))
        return;
    for (size_t i = 0; i < COUNT_OF(stops); i++)
        if (sigismember(&request, stops[i]))
            kill(relay->child, stops[i]);
}

static void *relay_signals(void *state)
{
    struct signal_relay *relay = state;
    sigset_t signals = stop_signals();

    sigaddset(&signals, WAKE_SIGNAL);
    for (int received; !relay->is_closing && sigwait(&signals, &received) == 0;)
        if (received != WAKE_SIGNAL)
            pass_on(relay, received);
    return NULL;
}

int signal_relay_open(struct signal_relay *relay)
{
    int reason = relay->is_exact ? start_witness(relay) : 0;

    /* A child in a group of its own is safe from the keyboard and from signals to our group. */
    return relay->shares_group ? reason : 0;
}

bool signal_relay_is_stopped(struct signal_relay *relay)
{
    sigset_t taken;

    sigemptyset(&taken);
    take_pending(relay, &taken);
    return relay->first_signal != 0;
}

void signal_relay_start(struct signal_relay *relay, pid_t child)
{
    sigset_t wake;
    sigset_t earlier;

    sigemptyset(&wake);
    sigaddset(&wake, WAKE_SIGNAL);
    relay->child = child;
    pthread_sigmask(SIG_BLOCK, &wake, &earlier);
    relay->has_thread = pthread_create(&relay->thread, NULL, relay_signals, relay) == 0;
    pthread_sigmask(SIG_SETMASK, &earlier, NULL);
}

void signal_relay_close(struct signal_relay *relay)
{
    if (relay->has_thread) {
        relay->is_closing = true;
        pthread_kill(relay->thread, WAKE_SIGNAL);
        pthread_join(relay->thread, NULL);
    }
    relay->has_thread = false;
    end_witness(relay);
}
