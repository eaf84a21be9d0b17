#include "core/analysis/monitor.h"

#include "core/analysis/sentences.h"

namespace cachestorm {
namespace {

/// A sentence stands this long before its figures change, and half as long before its words do.
constexpr Duration kReadingTime = 1s;

}  // namespace

Monitor::Monitor(const Settings& settings) : alerts_(AlertConfig(settings)), health_(AlertConfig(settings).p99) {}

void Monitor::add(const Frame& frame) {
    vitals_.add(frame);
    alerts_.update(vitals_, baseline_);
    health_.update(vitals_);
    signs_.update(vitals_, baseline_, health_.health() >= Health::Strained);
    diagnoser_.update(signs_, vitals_, baseline_);
    publish();
    const auto cause = diagnoser_.cause();
    baseline_.add(vitals_.second(), !vitals_.congested() && (!cause || isAboutAnswers(*cause)));
}

void Monitor::publish() {
    const auto cause = diagnoser_.cause();
    const Failure* failure = cause ? &failureOf(*cause) : nullptr;
    const bool news = !wordedAt_ || failure != diagnosis_.failure || health_.health() > diagnosis_.health;
    diagnosis_.failure = failure;
    diagnosis_.health = health_.health();

    const Duration age = vitals_.now() - wordedAt_.value_or(0s);
    if (!news && age < kReadingTime / 2) return;
    const Evidence evidence{vitals_, baseline_, signs_};
    Message sentence = cause ? explainFailure(*cause, evidence) : explainCalm(evidence);
    const bool sameWords = std::string_view(sentence.pattern().english) == diagnosis_.sentence.pattern().english;
    if (!news && sameWords && age < kReadingTime) return;
    diagnosis_.sentence = std::move(sentence);
    wordedAt_ = vitals_.now();
}

}  // namespace cachestorm
