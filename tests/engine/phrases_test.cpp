#include "engine/core/phrases.h"

#include <gtest/gtest.h>

namespace rr::test {
namespace {

TEST(Sentences, BeginWithACapitalEvenWhenItHasAnAccent) {
    EXPECT_EQ(sentence(verbatim("à votre tour")).in("fr"), "À votre tour.");
    EXPECT_EQ(sentence(verbatim("on your turn")).in("en"), "On your turn.");
    EXPECT_EQ(sentence(verbatim("2 fall")).in("en"), "2 fall.");
}

} // namespace
} // namespace rr::test
