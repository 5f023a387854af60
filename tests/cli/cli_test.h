#pragma once

#include "tests/engine/support.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

namespace rr::test {

/// Runs the real program, in a scratch folder and with its data folder inside that.
class CliTest : public QObject {
    Q_OBJECT

protected slots:
    virtual void cleanup() { scratch_ = QTemporaryDir(); }

protected:
    static constexpr int kPatienceMillis = 120'000;

    struct Outcome {
        int status = 0;
        std::string out;
        std::string err;

        [[nodiscard]] Json json() const { return parseJson(out); }
    };

    void start(QProcess& process, const QStringList& arguments) const {
        process.setWorkingDirectory(scratch_.path());
        process.start(RINDRING_CLI, QStringList{"--data-dir", "data"} + arguments);
    }

    static Outcome finish(QProcess& process) {
        process.closeWriteChannel();
        softVerify(process.waitForFinished(kPatienceMillis), "the program did not end");
        softCompare(process.exitStatus(), QProcess::NormalExit);
        return {process.exitCode(), process.readAllStandardOutput().toStdString(),
                process.readAllStandardError().toStdString()};
    }

    Outcome run(const QStringList& arguments, const std::string& input = "") const {
        QProcess process;
        start(process, arguments);
        if (!input.empty())
            process.write(QByteArray::fromStdString(input));
        return finish(process);
    }

    /// For arguments without spaces.
    Outcome cli(const QString& line, const std::string& input = "") const {
        return run(line.split(' ', Qt::SkipEmptyParts), input);
    }

    void expectFailure(int status, const QString& line, std::string_view message,
                       const std::string& input = "") const {
        const Outcome outcome = cli(line, input);
        const FailureNote note(line);
        QCOMPARE(outcome.status, status);
        QCOMPARE(outcome.out, "");
        QVERIFY(contains(outcome.err, message));
    }

    [[nodiscard]] QString pathOf(const QString& name) const { return scratch_.filePath(name); }

    void write(const QString& name, const std::string& bytes) const {
        QFile file(pathOf(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(QByteArray::fromStdString(bytes));
    }

    [[nodiscard]] std::string read(const QString& name) const {
        QFile file(pathOf(name));
        softVerify(file.open(QIODevice::ReadOnly), about("cannot open", name));
        return file.readAll().toStdString();
    }

private:
    QTemporaryDir scratch_;
};

/// As Windows' Notepad and PowerShell save it.
inline std::string inUtf16(const std::string& text) {
    const QString wide = QChar(QChar::ByteOrderMark) + QString::fromStdString(text);
    return {reinterpret_cast<const char*>(wide.utf16()), static_cast<std::size_t>(2 * wide.size())};
}

} // namespace rr::test
