#include "ui/session/live_engines.h"

#include "core/live/live_run.h"
#include "core/scenario/limits.h"

namespace cachestorm::ui {

void LiveEngines::follow(const Scenario& scenario, Time now) {
    const Scenario before = std::exchange(scenario_, scenario);
    std::vector<std::pair<std::size_t, Event>> added;
    bool sameRun = before.panels.size() == scenario.panels.size();
    for (std::size_t panel = 0; sameRun && panel < scenario.panels.size(); ++panel) {
        const Script old = before.scriptOf(before.panels[panel]);
        Script script = scenario.scriptOf(scenario.panels[panel]);
        const auto news = std::ranges::mismatch(script.events, old.events).in1;
        if (news != script.events.end() && news->at >= now) {
            added.emplace_back(panel, *news);
            script.events.erase(news);
        }
        sameRun = script.firstDifference(old) == kNever;
    }
    if (sameRun && run_) {
        for (const auto& [panel, event] : added) run_->addEvent(panel, event);
    } else if (run_) {
        start(end_);
    } else if (!sameRun) {
        histories_.assign(scenario.panels.size(), {});
    }
}

void LiveEngines::start(Time end) {
    end_ = end;
    lagReported_ = limits::kNoticeableLag / 2;
    histories_.assign(scenario_.panels.size(), {});
    mailbox_ = std::make_shared<Mailbox>();
    mailbox_->reports.resize(scenario_.panels.size());
    run_ = std::make_shared<LiveRun>(scenario_, target_, end);
    run_->inspect(horizon_);
    const auto work = [run = run_, mailbox = mailbox_, scenario = scenario_](const std::stop_token& stop) {
        std::vector<Reporter> reporters;
        reporters.reserve(scenario.panels.size());
        for (const auto& panel : scenario.panels) reporters.emplace_back(scenario.settingsOf(panel));
        run->run({[&](std::size_t panel, const Frame& frame) {
                      const std::scoped_lock lock(mailbox->mutex);
                      reporters[panel].add(frame, mailbox->reports[panel]);
                  },
                  [&](std::size_t panel, Inspection inspection) {
                      const std::scoped_lock lock(mailbox->mutex);
                      mailbox->reports[panel].inspection = std::move(inspection);
                  }},
                 stop);
        return true;
    };
    job_.start(
        work,
        [this](bool /*done*/) {
            stop();
            Q_EMIT ended();
        },
        [this](const std::exception_ptr& error) {
            stop();
            Q_EMIT failed(error);
        });
}

void LiveEngines::stop() {
    collect();
    job_.cancel();
    run_.reset();
}

std::optional<Time> LiveEngines::now() const {
    return run_ ? run_->now() : std::nullopt;
}

void LiveEngines::moveTo(Time now, bool /*playing*/) {
    collect();
    for (auto& history : histories_) history.showUntil(now);
}

void LiveEngines::inspect(std::optional<Duration> horizon) {
    horizon_ = horizon;
    if (run_) run_->inspect(horizon);
}

void LiveEngines::collect() {
    if (!run_) return;
    std::vector<Report> reports(histories_.size());
    {
        const std::scoped_lock lock(mailbox_->mutex);
        reports.swap(mailbox_->reports);
    }
    for (std::size_t panel = 0; panel < reports.size(); ++panel) {
        const auto& intervals = reports[panel].intervals;
        const Duration lag = intervals.empty() ? 0s : scaled(1ms, intervals.back().standing.total.peaks[Level::Lag]);
        histories_[panel].add(std::move(reports[panel]));
        // Again only when it has become much worse.
        if (lag > 2 * lagReported_) Q_EMIT fellBehind(lagReported_ = lag);
    }
    Q_EMIT reported();
}

}  // namespace cachestorm::ui
