#include "core/workload/traced_users.h"

namespace cachestorm {

TracedUsers::TracedUsers(Scheduler& clock, ArrivalSink& sink, const Config& config, std::uint64_t seed)
    : Traffic(clock, sink),
      recorded_(config.recorded),
      file_(openTrace(recorded_->source().path)),
      reader_(file_, recorded_->source()),
      random_(seed, "users") {
    readNext();
}

void TracedUsers::readNext() {
    next_.reset();
    if (taken_ == records_.size()) {
        records_ = reader_.nextRecords();
        rows_ = recorded_->rowsOf(records_);
        taken_ = 0;
    }
    if (records_.empty()) return;
    const auto& record = records_[taken_];
    const RowId row = rows_[taken_++];
    if (row == 0)
        throw InputError({recorded_->source().path, record.line},
                         Text::tr("The trace has changed since it was opened."), Text::tr("Open the scenario again."));
    next_ = {.id = row, .route = random_.bits(), .kind = record.write ? Arrival::Kind::Write : Arrival::Kind::Read};
    if (std::exchange(stamp_, record.time) != record.time) {
        sharingStamp_ = recorded_->recordsIn(stamp_);
        placeInStamp_ = 0;
    }
    // Sent as they are stamped, a second's requests would be a burst that never happened.
    nextAt_ = sharingStamp_ == 0 ? stamp_ : stamp_ + Duration(1s) * placeInStamp_++ / sharingStamp_;
    scheduleNext();
}

void TracedUsers::scheduleNext() {
    if (next_ && pace_ > 0)
        clock_.schedule(*this, std::max(clock_.now(), since_ + scaled(nextAt_ - position_, 1 / pace_)),
                        Scheduler::Lane::Arrival);
}

void TracedUsers::fire() {
    Arrival arrival = next_.value();
    if (arrival.kind == Arrival::Kind::Read && random_.chance(optional_)) arrival.kind = Arrival::Kind::OptionalRead;
    readNext();
    sink_.arrive(arrival);
}

void TracedUsers::retime() {
    position_ += scaled(clock_.now() - std::exchange(since_, clock_.now()), pace_);
    pace_ = surged(1);
    cancel();
    scheduleNext();
}

}  // namespace cachestorm
