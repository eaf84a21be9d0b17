#include "core/live/interruption.h"

#include <atomic>
#include <csignal>

#include <semaphore.h>

namespace cachestorm {
namespace {

// A signal handler can reach nothing but globals, and may do little more than post a semaphore.
sem_t wakeUp;
std::atomic<int> received = 0;

void handleWith(void (*handler)(int)) {
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction before{};
        sigaction(signal, nullptr, &before);
        // As under nohup.
        if (signal != SIGHUP || before.sa_handler != SIG_IGN) sigaction(signal, &action, nullptr);
    }
}

}  // namespace

Interruption::Interruption() {
    sem_init(&wakeUp, 0, 0);
    waiter_ = std::thread([this] {
        while (sem_wait(&wakeUp) != 0) continue;
        if (received != 0) source_.request_stop();
    });
    handleWith([](int signal) {
        received = signal;
        sem_post(&wakeUp);
    });
}

Interruption::~Interruption() {
    handleWith(SIG_DFL);
    sem_post(&wakeUp);
    waiter_.join();
    if (received != 0) std::raise(received);
}

}  // namespace cachestorm
