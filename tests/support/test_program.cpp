#include "tests/support/test_program.h"

#include <QTest>

#include <iostream>
#include <map>

namespace rr::test {
namespace {

std::map<std::string, TestMaker>& testClasses() {
    static std::map<std::string, TestMaker> classes;
    return classes;
}

QtMessageHandler logMessage = nullptr;

/// QTest::failOnWarning would have to be called by every test, and lets critical messages pass.
void failOnWarning(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    // Qt's animation clock sometimes says this of itself as a window closes.
    const bool isQtsOwn = message == "QUnifiedTimer::stopAnimationDriver: driver is not running";
    if ((type == QtWarningMsg || type == QtCriticalMsg) && !isQtsOwn)
        QTest::qFail(qUtf8Printable("Qt warning: " + message), __FILE__, __LINE__);
    else
        logMessage(type, context, message);
}

bool passes(TestMaker make, std::vector<char*> arguments, Warnings warnings) {
    const std::unique_ptr<QObject> tests = make();
    QTest::qInit(tests.get(), static_cast<int>(arguments.size()), arguments.data());
    if (warnings == Warnings::Fail)
        logMessage = qInstallMessageHandler(failOnWarning);
    try {
        const int failures = QTest::qRun();
        QTest::qCleanup();
        return failures == 0;
    } catch (const std::exception& error) {
        // Qt Test has named the function and ended the class, but does not give the message.
        std::cout << "The exception was: " << error.what() << '\n' << std::flush;
        return false;
    }
}

} // namespace

bool addTestClass(const char* name, TestMaker make) noexcept {
    if (!testClasses().emplace(name, make).second)
        qFatal("Two test classes are named %s", name);
    return true;
}

int runTestClasses(int argc, char** argv, Warnings warnings) {
    std::vector<char*> arguments(argv, argv + argc);
    std::map<std::string, TestMaker> chosen = testClasses();
    if (argc > 1 && argv[1][0] != '-') {
        std::erase_if(chosen, [&](const auto& entry) { return entry.first != argv[1]; });
        arguments.erase(arguments.begin() + 1);
    }
    if (chosen.empty()) {
        std::cerr << "No RR_TEST_CLASS is named " << argv[1] << ". The classes are:\n";
        for (const auto& [name, make] : testClasses())
            std::cerr << "  " << name << '\n';
        return 2;
    }
    int status = 0;
    for (const auto& [name, make] : chosen) {
        if (!passes(make, arguments, warnings))
            status = 1;
    }
    return status;
}

} // namespace rr::test
