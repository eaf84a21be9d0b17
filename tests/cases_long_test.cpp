#include <QTest>

#include "core/output/formats.h"
#include "core/scenario/built_in.h"
#include "core/scenario/reader.h"

using namespace cachestorm;

/// Scenarios that state their own expectations, each derived in its comments.
class CasesTest : public QObject {
    Q_OBJECT

    static void addRows(const std::string& name, const std::string& fileOrName, int seeds) {
        for (int seed = 1; seed <= seeds; ++seed)
            QTest::addRow("%s, seed %d", name.c_str(), seed) << QString::fromStdString(fileOrName) << seed;
    }

private slots:
    void meetsItsExpectations_data() {
        QTest::addColumn<QString>("fileOrName");
        QTest::addColumn<int>("seed");
        for (const auto* folder :
             {CACHESTORM_SOURCE_DIR "/tests/cases/main", CACHESTORM_SOURCE_DIR "/tests/cases/catalogue"}) {
            for (const auto& file : std::filesystem::directory_iterator(folder))
                addRows(file.path().filename(), file.path(), 3);
        }
        for (const auto& builtIn : builtInScenarios()) addRows(std::string(builtIn.name), std::string(builtIn.name), 2);
    }

    void meetsItsExpectations() {
        QFETCH(QString, fileOrName);
        QFETCH(int, seed);
        Scenario scenario = loadScenario(fileOrName.toStdString());
        QVERIFY(!scenario.expectations.empty());
        scenario.seed = seed;
        std::string unmet;
        for (const auto& verdict : runScenario(scenario, {.threads = 2}).verdicts) {
            if (!verdict.met()) unmet += '\n' + describe(verdict);
        }
        QVERIFY2(unmet.empty(), unmet.c_str());
    }
};

QTEST_APPLESS_MAIN(CasesTest)
#include "cases_long_test.moc"
