#include "core/scenario/limits.h"
#include "core/service/defense.h"

namespace cachestorm::defenses {
namespace {

const auto kMaxId = countParam("max_id", 999'999'999, {1, limits::kLargestId},
                               {Text::tr("Largest id"), Text::tr("Ids above this, or below 1, are refused.")});

class Validation final : public Defense {
public:
    explicit Validation(const DefenseContext& context) : maxId_(context.values.get(kMaxId)) {}

    [[nodiscard]] Position position() const override { return Position::Door; }

    bool admits(const Arrival& request) override { return request.id >= 1 && request.id <= maxId_; }

private:
    RowId maxId_;
};

}  // namespace

const DefenseKind& validation() {
    static const DefenseKind kKind{
        {"validation",
         Text::tr("Validation"),
         Text::tr("Rejects malformed and out-of-range ids at the door."),
         {&kMaxId}},
        Threat::Penetration,
        Text::tr("A well-formed id that does not exist passes. A limit set too low refuses real rows."),
        "if id < 1 or id > max_id: reject",
        createDefense<Validation>};
    return kKind;
}

}  // namespace cachestorm::defenses
