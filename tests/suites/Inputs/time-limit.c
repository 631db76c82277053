// Linked into Csmith's programs on the host, since some of them never end. The
// limit is on CPU time, so a busy machine chooses the same programs.
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

static void give_up(int signal) {
  static const char message[] = "time limit\n";
  _exit(write(STDOUT_FILENO, message, sizeof message - 1) < 0);
}

__attribute__((constructor)) static void start_timer(void) {
  signal(SIGVTALRM, give_up);
  setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value.tv_usec = 50000}, 0);
}
