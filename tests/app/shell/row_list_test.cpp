#include "app/base/row_list.h"
#include "tests/app/ui_test.h"

#include <QAbstractItemModelTester>

#include <random>

namespace rr::app {
namespace {

struct NumberRow {
    QString key;
    int value = 0;
    bool operator==(const NumberRow&) const = default;
};

class RowLists : public QObject {
    Q_OBJECT

private slots:
    void followsAnyChangeAndKeepsTheRowsThatStay() {
        RowList model(NumberRow(), nullptr);
        const QAbstractItemModelTester tester(
            &model, QAbstractItemModelTester::FailureReportingMode::Warning);
        std::mt19937 random(1);
        QStringList keys = QString("a b c d e f g h").split(' ');
        for (int round = 0; round < 200; ++round) {
            const QString followed = model.rowAt<NumberRow>(0).key;
            const QPersistentModelIndex index = model.index(0);

            std::ranges::shuffle(keys, random);
            QList<NumberRow> rows;
            for (const QString& key : keys.first(static_cast<qsizetype>(random() % 9)))
                rows << NumberRow{key, static_cast<int>(random() % 2)};
            model.setRows(rows);

            QCOMPARE(model.count(), rows.size());
            for (int row = 0; row < rows.size(); ++row)
                QCOMPARE(model.rowAt<NumberRow>(row), rows[row]);
            QCOMPARE(index.row(), model.indexOf(followed));
        }
    }
};
RR_TEST_CLASS(RowLists);

} // namespace
} // namespace rr::app

#include "row_list_test.moc"
