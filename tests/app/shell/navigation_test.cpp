#include "app/shell/navigation.h"
#include "tests/app/ui_test.h"

namespace rr::app {

class Shell : public UiTest {};

TEST_F(Shell, StartsAtHomeAndMakesItsDatabase) {
    EXPECT_EQ(Navigation::instance().screen(), "home");
    EXPECT_TRUE(QFile::exists(dataDir() + "/rindring.sqlite"));
}

} // namespace rr::app
