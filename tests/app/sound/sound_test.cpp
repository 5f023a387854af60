#include "app/base/services.h"
#include "app/base/settings.h"
#include "app/sound/sound_player.h"
#include "tests/app/ui_test.h"

#include <QSignalSpy>

namespace rr::app {
namespace {

class Sound : public UiTest {
    Q_OBJECT

private slots:
    void followsTheSettingsAndWarnsOfNothing() {
        Sounds& sounds = services().get<Sounds>();
        const QSignalSpy played(&sounds, &Sounds::played);
        sounds.play("bell");
        QCOMPARE(played.size(), 0); // Muted.

        services().get<Settings>().setMuted(false);
        services().get<Settings>().setVolume(0);
        sounds.play("bell");
        QCOMPARE(played.size(), 0);

        services().get<Settings>().setVolume(0.01);
        sounds.playFor({.type = EventType::RoundEnded}, 0);
        sounds.playFor({.type = EventType::PhaseBegan}, 0);
        QCOMPARE(played.size(), 1);
        QCOMPARE(played[0][0].toString(), "bell");
        sounds.stop();
        settle();
    }
};
RR_TEST_CLASS(Sound);

class SoundOfEvent : public QObject {
    Q_OBJECT

private slots:
    void isAFileThatShips() {
        int heard = 0;
        for (int type = 0; type < kEventTypes; ++type) {
            for (const Seat player : {kNobody, 0, 1}) {
                for (const int amount : {0, 1}) {
                    const QString name =
                        soundOf({.type = EventType(type), .player = player, .amount = amount}, 0);
                    heard += name.isEmpty() ? 0 : 1;
                    QVERIFY2(name.isEmpty() || QFile::exists(":/sounds/" + name + ".wav"),
                             about(name));
                }
            }
        }
        QCOMPARE_GT(heard, 0);
    }

    void tellsAWinFromALoss() {
        const Event firstSeatWins{.type = EventType::MatchEnded, .player = 0};
        QCOMPARE(soundOf(firstSeatWins, 0), "win");
        QCOMPARE(soundOf(firstSeatWins, 1), "lose");
        QCOMPARE(soundOf(firstSeatWins, kNobody), "win");
        QCOMPARE(soundOf({.type = EventType::MatchEnded}, 0), "tie");
    }
};
RR_TEST_CLASS(SoundOfEvent);

} // namespace
} // namespace rr::app

#include "sound_test.moc"
