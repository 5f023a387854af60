#include "app/base/row_model.h"
#include "tests/app/ui_test.h"

#include <QAbstractItemModelTester>

#include <random>

namespace rr::app {
namespace {

class RowModels : public QObject {
    Q_OBJECT

private slots:
    void followsAnyChangeAndKeepsTheRowsThatStay() {
        RowModel model({"value"}, nullptr);
        const QAbstractItemModelTester tester(
            &model, QAbstractItemModelTester::FailureReportingMode::Warning);
        std::mt19937 random(1);
        QStringList keys = QString("a b c d e f g h").split(' ');
        for (int round = 0; round < 200; ++round) {
            const QString followed = model.at(0)["key"].toString();
            const QPersistentModelIndex index = model.index(0);

            std::ranges::shuffle(keys, random);
            QList<RowModel::Row> rows;
            for (const QString& key : keys.first(static_cast<qsizetype>(random() % 9)))
                rows << RowModel::Row{{"key", key}, {"value", static_cast<int>(random() % 2)}};
            model.setRows(rows);

            QCOMPARE(model.count(), rows.size());
            for (int row = 0; row < rows.size(); ++row)
                QCOMPARE(model.at(row), rows[row]);
            QCOMPARE(index.row(), model.indexOf(followed));
        }
    }
};
RR_TEST_CLASS(RowModels);

} // namespace
} // namespace rr::app

#include "row_model_test.moc"
