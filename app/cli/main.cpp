#include "app/cli/commands.h"
#include "app/cli/io.h"

#include <csignal>

int main(int argc, char** argv) {
    using namespace rr::cli;
    // A limit on the size of files is then an error to report, as a full disk is.
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        const int status = Command::run(argc, argv, [](const Command& program) {
            for (const auto declare :
                 {declareEngine, declareCards, declareDecks, declareMatch, declareGate,
                  declareFriends, declareServe, declareHistory, declareReview, declareWorkshop,
                  declareProfile, declareMetagame, declareRuns, declareDraft, declareBench,
                  declareTrain})
                declare(program);
        });
        flushResults();
        return status;
    } catch (const UsageError& error) {
        tell(std::string("rindring-cli: ") + error.what() +
             "\nAdd --help to see what a command takes.");
        return kWrongCall;
    } catch (const std::exception& error) {
        tell(std::string("rindring-cli: ") + error.what());
        return kRefused;
    }
}
