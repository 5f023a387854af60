#include "tests/cli/cli_test.h"

#include <QTcpServer>

namespace rr::test {
namespace {

class Friends : public CliTest {
    Q_OBJECT

    /// The program on a data folder of its own, killed with the test.
    struct Running : QProcess {
        Running(const QString& folder, const QString& line) {
            start(RINDRING_CLI, QStringList{"--data-dir", folder} + line.split(' '));
        }
        ~Running() override { stop(); }

        void stop() {
            kill();
            waitForFinished();
        }
        QString firstLine() {
            while (!canReadLine() && waitForReadyRead(kPatienceMillis)) {
            }
            return QString::fromUtf8(readLine()).trimmed();
        }
    };

    Json lastRecordIn(const QString& folder) const {
        Running program(pathOf(folder), "history export 1");
        return finish(program).json();
    }

    void expectSameMatch(Running& host, const Outcome& guest) const {
        const Outcome hosted = finish(host);
        QCOMPARE(guest.err, "");
        QCOMPARE(guest.status + hosted.status, 0);
        QCOMPARE(hosted.json()["seat"].get<int>(), 0);
        QCOMPARE(guest.json()["seat"].get<int>(), 1);
        const Json record = lastRecordIn("host");
        QCOMPARE(jsonLine(lastRecordIn("data")), jsonLine(record));
        for (const Outcome& outcome : {hosted, guest}) {
            QCOMPARE(jsonLine(outcome.json()["result"]), jsonLine(record["result"]));
            QCOMPARE(outcome.json()["moves"].get<std::size_t>(), record["moves"].size());
        }
    }

private slots:
    void aHostAndAGuestKeepTheSameMatch() {
        Running host(pathOf("host"), "host affinage --edition 2 --player random --json");
        const QString invitation = host.firstLine();
        QVERIFY(fitsPattern(invitation, R"(^rindring://127\.0\.0\.1:\d+/[0-9a-f]{72}$)"));
        const QString join = "join " + invitation + " --deck bribris-litter --player random --json";
        const Outcome guest = cli(join);
        expectSameMatch(host, guest);
        QCOMPARE(cli(join).out, guest.out);
    }

    void aKilledHostComesBackWithTheSameInvitation() {
        const QString line = "host ring --player random --port 0 --json";
        Running first(pathOf("host"), line);
        const QString invitation = first.firstLine();
        Running twin(pathOf("host"), line);
        QVERIFY(contains(finish(twin).err, "already open"));
        first.stop();
        Running again(pathOf("host"), line);
        QCOMPARE(again.firstLine(), invitation);

        QString forged = invitation;
        forged[forged.size() - 40] = forged[forged.size() - 40] == '0' ? '1' : '0';
        expectFailure(1, "join " + forged + " --player random", "not the host that made");
        forged = invitation.chopped(32) + QString(32, '0');
        expectFailure(1, "join " + forged + " --player random", "no such match");
        expectFailure(1, "join " + invitation + " --player random --deck -", "deck '-'", "1 jab");
        expectSameMatch(again, cli("join " + invitation + " --player random --json"));
    }

    void aMatchIsResumedOnlyUnderTheLabelsThatItBeganWith() {
        const auto secretOf = [this](const QString& options) {
            return Running(pathOf("host"), "host ring " + options).firstLine().right(32);
        };
        const QString first = secretOf("--player random");
        for (const char* other :
             {"--player greedy", "--player random --name Bob", "--player random --first guest"})
            QCOMPARE_NE(secretOf(other), first);
        QCOMPARE(secretOf("--player random"), first);
    }

    void aKilledServerKeepsItsMatchesAndACustomSetNeedsConsent() {
        Json cards = CardSet::builtIn(GameId::Ring)->json();
        cards["name"] = "Glass jaws";
        cards["rules"]["life"] = 3;
        write("set.json", jsonLine(cards));
        Running first(pathOf("server"), "serve --port 0");
        const QString address = first.firstLine();
        Running host(pathOf("host"), "host ring --player random --json --server " + address +
                                         " --set " + pathOf("set.json"));
        const QString join = "join " + host.firstLine() + " --player random --json";
        QVERIFY(lacks(join, address.right(32)));
        first.stop();
        Running again(pathOf("server"), "serve --port 0");
        QCOMPARE(again.firstLine(), address);

        expectFailure(1, join, "'Glass jaws'; add --accept-set");
        expectSameMatch(host, cli(join + " --accept-set"));
        again.terminate();
        QCOMPARE(finish(again).status, 0);
    }

    void aHostOutOfReachIsExplained() {
        QTcpServer holder;
        QVERIFY(holder.listen(QHostAddress::LocalHost));
        const QString port = QString::number(holder.serverPort());
        expectFailure(1, "host ring --player random --port " + port,
                      "is using port " + port.toStdString());
        holder.close();
        expectFailure(
            1, "join rindring://127.0.0.1:" + port + '/' + QString(72, 'a') + " --player pro",
            "nothing is listening there");
        expectFailure(1, "join hello --player pro", "not an invitation");
        expectFailure(1, "serve --bind nowhere", "not an address of this computer");
    }
};
RR_TEST_CLASS(Friends);

} // namespace
} // namespace rr::test

#include "friends_test.moc"
