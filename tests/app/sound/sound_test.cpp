#include "app/base/services.h"
#include "app/base/settings.h"
#include "app/sound/sound_player.h"
#include "tests/app/ui_test.h"

#include <QSignalSpy>

namespace rr::app {
namespace {

class Sound : public UiTest {};

TEST_F(Sound, FollowsTheSettingsAndWarnsOfNothing) {
    Sounds& sounds = services().get<Sounds>();
    const QSignalSpy played(&sounds, &Sounds::played);
    sounds.play("bell");
    EXPECT_EQ(played.size(), 0) << "muted";

    services().get<Settings>().setMuted(false);
    services().get<Settings>().setVolume(0);
    sounds.play("bell");
    EXPECT_EQ(played.size(), 0);

    services().get<Settings>().setVolume(0.01);
    sounds.playFor({.type = EventType::RoundEnded}, 0);
    sounds.playFor({.type = EventType::PhaseBegan}, 0);
    ASSERT_EQ(played.size(), 1);
    EXPECT_EQ(played[0][0].toString(), "bell");
    sounds.stop();
    settle();
}

TEST(SoundOfEvent, IsAFileThatShips) {
    int heard = 0;
    for (int type = 0; type <= static_cast<int>(EventType::RoundBegan); ++type) {
        for (const Seat player : {kNobody, 0, 1}) {
            for (const int amount : {0, 1}) {
                const QString name =
                    soundOf({.type = EventType(type), .player = player, .amount = amount}, 0);
                heard += name.isEmpty() ? 0 : 1;
                EXPECT_TRUE(name.isEmpty() || QFile::exists(":/sounds/" + name + ".wav"))
                    << name.toStdString();
            }
        }
    }
    EXPECT_GT(heard, 0);
}

TEST(SoundOfEvent, TellsAWinFromALoss) {
    const Event firstSeatWins{.type = EventType::MatchEnded, .player = 0};
    EXPECT_EQ(soundOf(firstSeatWins, 0), "win");
    EXPECT_EQ(soundOf(firstSeatWins, 1), "lose");
    EXPECT_EQ(soundOf(firstSeatWins, kNobody), "win");
    EXPECT_EQ(soundOf({.type = EventType::MatchEnded}, 0), "tie");
}

} // namespace
} // namespace rr::app
