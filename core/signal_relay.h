/* Passes each request to stop (SIGINT, SIGTERM, SIGHUP, SIGQUIT) on to a child process, once.
 *
 * Terraform stops with care on one signal, and abandons its state on a second. A signal that we
 * receive may have been sent to us alone, and then the child needs it. Or it may have been sent to
 * the child as well: by the keyboard, to the process group, or to every process of a service. The
 * system does not say which. So an idle witness process runs beside the child. A signal that
 * ended the witness has reached the child too, and any other is passed on.
 *
 * The calling thread must keep `stop_signals` blocked from before `signal_relay_open` until after
 * `signal_relay_close`. */
#ifndef CORE_SIGNAL_RELAY_H
#define CORE_SIGNAL_RELAY_H

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>

struct signal_relay {
    bool shares_group; /* the child is in our process group; the caller sets it */
    bool is_exact;     /* a repeated signal would do harm; the caller sets it */

    pid_t child;
    pid_t witness; /* or 0 */
    int socket;    /* to the witness */
    pthread_t thread;
    bool has_thread;
    atomic_bool is_closing;
    int first_signal; /* or 0 */
};

sigset_t stop_signals(void);

/* Comes before the child is started. Returns 0, or an errno when the relay could not be exact. */
int signal_relay_open(struct signal_relay *relay);

/* Whether a request to stop has come already, so that the child should not be started. */
bool signal_relay_is_stopped(struct signal_relay *relay);

void signal_relay_start(struct signal_relay *relay, pid_t child);

/* Comes before the child is reaped, so that its id cannot pass to another process. */
void signal_relay_close(struct signal_relay *relay);

#endif
