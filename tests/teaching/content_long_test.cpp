#include <QTest>

#include "core/output/formats.h"
#include "core/scenario/built_in.h"
#include "core/service/defense_kind.h"
#include "core/teaching/call_out.h"
#include "core/teaching/challenge.h"
#include "core/teaching/deck.h"

using namespace cachestorm;

class ContentTest : public QObject {
    Q_OBJECT

private slots:
    void eachChallengeNeedsTheRightDefenses() {
        Settings everything;
        for (const auto* kind : allDefenses()) everything.defenses.emplace(kind->key, Values());
        QVERIFY(builtInChallenges().size() >= 8);
        for (const auto& challenge : builtInChallenges()) {
            QVERIFY2(challenge.judge(challenge.solved.panels[0].settings).won(), challenge.key.c_str());
            QVERIFY2(!challenge.judge({}).won(), challenge.key.c_str());
            // Even if it were free.
            QVERIFY2(!std::ranges::all_of(challenge.judge(everything).goals, &Verdict::met), challenge.key.c_str());
        }
    }

    void moreServersCostMore() {
        QCOMPARE(priceOf("read_replica", {{{"count", std::int64_t{4}}}}), 4 * priceOf("read_replica"));
    }

    void anIncidentEndsWithItsRemedyAndNotWithout() {
        std::set<Cause> seen;
        for (const auto level : {CallOut::Level::OneFault, CallOut::Level::TwoFaults, CallOut::Level::Misleading}) {
            for (int seed = 1; seed <= 25; ++seed) {
                const CallOut call(level, seed);
                seen.insert(call.causes.begin(), call.causes.end());
                Settings fix = call.scenario.panels[0].settings;
                fix.apply(call.remedy);
                Scenario scenario = call.withFix(fix);
                scenario.expectations[0].panel.reset();
                const auto verdicts = runScenario(scenario, {.threads = 2}).verdicts;
                const auto what = fmt::format("level {}, seed {}: {}; {}", static_cast<int>(level), seed,
                                              describe(verdicts[0]), describe(verdicts[1]));
                QVERIFY2(verdicts[0].met() && !verdicts[1].met(), what.c_str());
            }
        }
        QCOMPARE(seen.size(), CallOut::kCauses.size());
    }

    void eachCardHasAnExperimentAndItsOwnKey() {
        std::set<std::string> keys;
        for (const auto& card : builtInDeck().cards) {
            QVERIFY2(!textNamed(builtInScenarios(), card.scenario).empty(), card.key.c_str());
            QVERIFY2(keys.insert(card.key).second, card.key.c_str());
        }
        QVERIFY(keys.size() >= 40);
    }
};

QTEST_APPLESS_MAIN(ContentTest)
#include "content_long_test.moc"
