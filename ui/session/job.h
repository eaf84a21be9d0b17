#pragma once

#include <functional>
#include <stop_token>

#include <QThreadPool>

#include "ui/session/threads.h"

namespace cachestorm::ui {

/// Work off the window's thread, one piece at a time. Starting another, or destroying this, cancels it without
/// waiting: the work must own all that it uses, and none of its handlers is called afterwards.
class Job {
public:
    using Failed = std::function<void(const std::exception_ptr&)>;

    Job() = default;
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() { cancel(); }

    /// `work` takes a stop token. `done` gets its result, on the window's thread.
    template <class Work, class Done>
    void start(Work work, Done done, Failed failed) {
        cancel();
        running_ = true;
        runIn(pool(), [this, stop = source_.get_token(), work = std::move(work), done = std::move(done),
                       failed = std::move(failed)] {
            try {
                post(stop, [this, done, result = work(stop)]() mutable {
                    running_ = false;
                    done(std::move(result));
                });
            } catch (const std::exception&) {
                post(stop, [this, failed, error = std::current_exception()] {
                    running_ = false;
                    failed(error);
                });
            }
        });
    }

    void cancel() {
        running_ = false;
        std::exchange(source_, {}).request_stop();
    }
    [[nodiscard]] bool running() const { return running_; }

    /// For the work: calls this on the window's thread, unless the job has been cancelled by then.
    template <class Call>
    static void post(const std::stop_token& stop, Call call) {
        if (stop.stop_requested()) return;
        postToWindow([stop, call = std::move(call)]() mutable {
            if (!stop.stop_requested()) call();
        });
    }

private:
    /// The application waits for it before it ends, so cancelled work still clears up.
    static QThreadPool& pool() {
        // Jobs mostly wait, or have threads of their own, so none should queue behind another.
        constexpr int kThreads = 16;
        QThreadPool::globalInstance()->setMaxThreadCount(kThreads);
        return *QThreadPool::globalInstance();
    }

    std::stop_source source_;
    bool running_ = false;
};

}  // namespace cachestorm::ui
