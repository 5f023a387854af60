#include "app/play/adviser.h"
#include "tests/support/checks.h"

namespace rr::app {
namespace {

class ThinkingTime : public QObject {
    Q_OBJECT

private slots:
    void takesUnderASecondForADecisionAndUnderThreeForAnyTurn() {
        for (const ai::Level level : ai::kLevels) {
            const auto found = Adviser::millisFor({level}, 0).value();
            QCOMPARE_GE(found, 250);
            QCOMPARE_LT(found, 1000);
            int turn = 0;
            for (int earlier = 0; earlier < 200; ++earlier)
                turn += Adviser::millisFor({level}, earlier).value();
            QCOMPARE_LT(turn, 3000);
        }
    }
};
RR_TEST_CLASS(ThinkingTime);

} // namespace
} // namespace rr::app

#include "adviser_test.moc"
