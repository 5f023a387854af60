#include "app/play/adviser.h"

#include <gmock/gmock.h>

namespace rr::app {
namespace {

TEST(Adviser, TakesUnderASecondForADecisionAndUnderThreeForAnyTurn) {
    for (const ai::Level level : ai::kLevels) {
        EXPECT_THAT(Adviser::millisFor({level}, 0).value(),
                    testing::AllOf(testing::Ge(250), testing::Lt(1000)));
        int turn = 0;
        for (int earlier = 0; earlier < 200; ++earlier)
            turn += Adviser::millisFor({level}, earlier).value();
        EXPECT_LT(turn, 3000);
    }
}

} // namespace
} // namespace rr::app
