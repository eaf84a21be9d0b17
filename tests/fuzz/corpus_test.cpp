#include <QDir>
#include <QTest>

#include "tests/fuzz/readers.h"
#include "tests/support/files.h"

using namespace cachestorm::testing;

/// The fuzzer's seeds and findings. A file's name says whether it is to be accepted.
class CorpusTest : public QObject {
    Q_OBJECT

private slots:
    void eachFileIsAcceptedOrRefused() {
        for (const auto* reader : {"scenario", "lesson", "url", "trace"}) {
            const auto files = QDir(CACHESTORM_SOURCE_DIR "/tests/fuzz/" + QString(reader)).entryInfoList(QDir::Files);
            QVERIFY(!files.isEmpty());
            for (const auto& file : files)
                QVERIFY2(
                    accepts(reader, readFile(file.filePath()).toStdString()) == file.fileName().startsWith("good-"),
                    qPrintable(file.filePath()));
        }
    }
};

QTEST_GUILESS_MAIN(CorpusTest)
#include "corpus_test.moc"
