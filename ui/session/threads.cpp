#include "ui/session/threads.h"

#include <atomic>

#include <QCoreApplication>
#include <QThreadPool>

namespace cachestorm::ui {
namespace {

std::atomic<int> parcels = 0;

/// A call on its way to another thread. Qt's locks make that safe already, but the thread sanitizer cannot see them,
/// and it can see these atomics.
// NOLINTNEXTLINE(misc-multiple-inheritance): a pool takes the one, and an event loop the other.
class Parcel final : public QRunnable, public QEvent {
public:
    explicit Parcel(std::function<void()> call) : QEvent(User), call_(std::move(call)) {
        parcels.fetch_add(1, std::memory_order_relaxed);
        packed_ = true;
    }
    ~Parcel() override {
        call_ = {};
        parcels.fetch_sub(1, std::memory_order_release);
    }

    void run() override {
        if (packed_) call_();
    }

private:
    std::function<void()> call_;
    std::atomic<bool> packed_;
};

class Inbox final : public QObject {
    void customEvent(QEvent* event) override { static_cast<Parcel*>(event)->run(); }
};

Inbox& inbox() {
    static Inbox theOne;
    return theOne;
}

}  // namespace

void runIn(QThreadPool& pool, std::function<void()> work) {
    // An object lives on the thread that makes it.
    inbox();
    pool.start(new Parcel(std::move(work)));
}

void postToWindow(std::function<void()> call) {
    QCoreApplication::postEvent(&inbox(), new Parcel(std::move(call)));
}

bool allWorkIsDone() {
    return parcels.load(std::memory_order_acquire) == 0;
}

}  // namespace cachestorm::ui
