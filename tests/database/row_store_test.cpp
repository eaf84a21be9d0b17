#include "core/database/row_store.h"

#include <map>

#include <QTest>

#include "core/runtime/random.h"

using namespace cachestorm;

class RowStoreTest : public QObject {
    Q_OBJECT

private slots:
    void aSelectSeesEveryCommit_data() {
        QTest::addColumn<double>("writes");
        QTest::newRow("long runs of reads") << 0.001;
        QTest::newRow("mixed") << 0.5;
    }

    void aSelectSeesEveryCommit() {
        QFETCH(const double, writes);
        constexpr RowId kRows = 5;
        RowStore store(kRows);
        std::map<RowId, Row> model;
        for (RowId id = 1; id <= kRows; ++id) model[id] = {1, true};

        Random random(1, "rows");
        for (int step = 0; step < 20'000; ++step) {
            const RowId id = RowId{random.below(kRows + 3)} - 1;
            Row& expected = model[id];
            if (random.chance(writes)) {
                const auto change = static_cast<RowChange>(random.below(3));
                const bool applies = change == RowChange::Create ? !expected.exists : expected.exists;
                if (applies) expected = {expected.version + 1, change != RowChange::Delete};
                store.commit(id, change);
            }
            const Row found = store.select(id);
            QCOMPARE(found.exists, expected.exists);
            QCOMPARE(found.version, expected.exists ? expected.version : 0);
        }
    }
};

QTEST_APPLESS_MAIN(RowStoreTest)
#include "row_store_test.moc"
