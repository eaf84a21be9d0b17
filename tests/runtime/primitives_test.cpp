#include <deque>
#include <set>

#include "core/metrics/latencies.h"
#include "core/runtime/poll_pause.h"
#include "core/runtime/semaphore.h"
#include "core/runtime/task_group.h"
#include "core/workload/missing_ids.h"
#include "core/workload/popularity.h"
#include "tests/support/checks.h"

using namespace cachestorm;

namespace {

using Log = std::vector<int>;

class Note final : public Timer {
public:
    Note(Log& log, int number) : log_(log), number_(number) {}
    void fire() override { log_.push_back(number_); }

private:
    Log& log_;
    int number_;
};

/// Logs its number when it gets a permit, which it keeps for 1 s, and minus that if it gives up.
Task<> borrow(Scheduler& clock, Semaphore& permits, Log& log, int number, std::optional<Duration> timeout = {}) {
    const bool admitted = co_await permits.acquire(timeout);
    log.push_back(admitted ? number : -number);
    if (!admitted) co_return {};
    co_await clock.sleep(1s);
    permits.release();
    co_return {};
}

Task<> pollThrice(Scheduler& clock, Log& log, Duration pause) {
    for (int round = 0; round < 3; ++round) {
        co_await PollPause(clock, pause, &log);
        log.push_back(static_cast<int>(clock.now() / 1ms));
    }
    co_return {};
}

Task<> throwLater(Scheduler& clock) {
    co_await clock.sleep(1s);
    throw std::runtime_error("broken");
}

}  // namespace

/// The parts that every number rests on: the clock, waiting, drawing keys and summing latencies.
class PrimitivesTest : public QObject {
    Q_OBJECT

private slots:
    void timersFireInOrderOfTimeWhicheverLaneTheyAreIn() {
        Scheduler clock;
        Log fired;
        Log expected;
        std::deque<Note> notes;
        Random random(1, "timers");
        for (int count = 0; count < 3000; ++count) {
            const int due = count + static_cast<int>(random.below(20));
            Note& note = notes.emplace_back(fired, due);
            if (random.chance(0.3)) {
                clock.schedule(note, due * 1ms);
            } else {
                clock.schedule(note, due * 1ms, static_cast<Scheduler::Lane>(random.below(6)));
            }
            if (random.chance(0.2)) {
                note.cancel();
            } else {
                expected.push_back(due);
            }
        }
        clock.runUntil(1h);
        std::ranges::sort(expected);
        QCOMPARE(fired, expected);
    }

    void timersDueTogetherFireInTheOrderSetAndOnlyBeforeTheLimit() {
        Scheduler clock;
        Log fired;
        std::deque<Note> notes;
        for (const int number : {1, 2, 3, 4}) clock.schedule(notes.emplace_back(fired, number), 1s);
        notes.pop_back();
        clock.runUntil(1s);
        QVERIFY(fired.empty() && clock.now() == 1s);
        clock.runUntil(1s + 1ns);
        QCOMPARE(fired, Log({1, 2, 3}));
    }

    void pollersWakeOnTimeWhateverTheirPausesAndWhoeverLeaves() {
        Scheduler clock;
        Log woken;
        TaskGroup tasks(clock);
        tasks.spawn(pollThrice(clock, woken, 20ms));
        TaskGroup(clock).spawn(pollThrice(clock, woken, 30ms));
        for (const Duration pause : {50ms, 7ms, 50ms}) tasks.spawn(pollThrice(clock, woken, pause));
        clock.runUntil(1h);
        QCOMPARE(woken, Log({7, 14, 20, 21, 40, 50, 50, 60, 100, 100, 150, 150}));
    }

    void aSemaphoreIsFairAndForgetsThoseWhoGaveUp() {
        Scheduler clock;
        Semaphore permits(clock, 1);
        Log log;
        TaskGroup tasks(clock);
        tasks.spawn(borrow(clock, permits, log, 1));
        tasks.spawn(borrow(clock, permits, log, 2, 500ms));
        tasks.spawn(borrow(clock, permits, log, 3, 1500ms));
        tasks.spawn(borrow(clock, permits, log, 4));
        QCOMPARE(permits.waiting(), 3);
        clock.runUntil(1h);
        QCOMPARE(log, Log({1, -2, 3, 4}));
        QVERIFY(permits.inUse() == 0 && permits.waiting() == 0);
    }

    void destroyingAGroupCancelsItsTasks() {
        Scheduler clock;
        Semaphore permits(clock, 0);
        Log log;
        TaskGroup(clock).spawn(borrow(clock, permits, log, 1, 1s));
        clock.runUntil(1h);
        QVERIFY(log.empty());
    }

    void anErrorInABackgroundTaskEndsTheRun() {
        Scheduler clock;
        TaskGroup tasks(clock);
        tasks.spawn(throwLater(clock));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, clock.runUntil(1h));
    }

    void theAliasTableDrawsByWeight() {
        const std::vector<double> shares{0.5, 0, 0.3, 0.001, 0.125, 0.074};
        std::vector<std::uint32_t> drawn(300'000);
        Random random(1, "draws");
        AliasTable(shares).draw(random, drawn);
        for (std::uint32_t index = 0; index < shares.size(); ++index)
            CHECK_POISSON(static_cast<double>(std::ranges::count(drawn, index)), 300'000 * shares[index]);
    }

    // 1 + 1/2 + 1/3 = 11/6.
    void zipfSharesFallWithRank() {
        const auto shares = zipfShares(3, 1);
        QCOMPARE(shares[0], 6.0 / 11);
        QCOMPARE(shares[2], 2.0 / 11);
    }

    void missingIdsAreWellFormedAndNeverCollide() {
        MissingIds missing(1000);
        std::set<RowId> ids;
        for (int index = 0; index < 1000; ++index)
            ids.insert({missing.pooled(index), missing.deadLink(index), missing.fresh()});
        QCOMPARE(ids.size(), 3000U);
        QVERIFY(*ids.begin() > 1000 && *ids.rbegin() <= 999'999'999);
    }

    void percentilesOfMergedIntervalsAreWithinOnePercent() {
        Random random(1, "latencies");
        LatencyRecorder recorder;
        Latencies merged;
        std::vector<Duration> exact;
        for (int interval = 0; interval < 20; ++interval) {
            // From 1 ns to an hour.
            for (int count = 0; count < 512; ++count)
                recorder.record(exact.emplace_back(scaled(1ns, std::exp(29 * random.uniform()))));
            merged += recorder.take();
        }
        std::ranges::sort(exact);
        for (std::size_t rank = 160; rank <= exact.size(); rank += 160) {
            const double share = static_cast<double>(rank) / static_cast<double>(exact.size());
            CHECK_NEAR(toSeconds(merged.percentile(share).value()) / toSeconds(exact[rank - 1]), 1, 0.01);
        }
        QVERIFY(merged.max() == exact.back());
    }

    void noLatenciesGiveNoFigures() {
        const Latencies none = LatencyRecorder().take();
        QVERIFY(!none.mean() && !none.max() && !none.percentile(0.5));
    }
};

QTEST_APPLESS_MAIN(PrimitivesTest)
#include "primitives_test.moc"
