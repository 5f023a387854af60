#pragma once

#include "tests/engine/support.h"

#include <QtGlobal>

#include <csignal>
#include <iostream>
#include <sys/wait.h>
#include <unistd.h>

namespace rr::db {

/// A forked process that says on a pipe each time that a save has returned.
class Victim {
public:
    explicit Victim(const std::function<void(const std::function<void()>& confirm)>& work) {
        std::array<int, 2> ends{};
        id_ = pipe(ends.data()) == 0 ? fork() : -1;
        if (id_ < 0)
            throw std::runtime_error("cannot start a process");
        if (id_ == 0) {
            try {
                work([&] { std::ignore = write(ends[1], "+", 1); });
            } catch (const std::exception& error) {
                std::cerr << error.what() << '\n';
                _exit(1);
            }
            _exit(0);
        }
        close(ends[1]);
        pipe_ = ends[0];
    }
    ~Victim() { close(pipe_); }
    Q_DISABLE_COPY_MOVE(Victim)

    /// False once it has ended.
    bool awaitConfirmation() {
        char sign = 0;
        const bool confirmed = read(pipe_, &sign, 1) == 1;
        confirmed_ += confirmed ? 1 : 0;
        return confirmed;
    }

    /// Lets it run in short random spells until `isTime`, and kills it there. Returns how many
    /// saves it had confirmed; nothing if it finished first.
    std::optional<int> killWhen(Random& chance, const std::function<bool()>& isTime) {
        for (int status = 0;; kill(id_, SIGCONT)) {
            usleep(chance.below(1500));
            kill(id_, SIGSTOP);
            waitpid(id_, &status, WUNTRACED);
            if (!WIFSTOPPED(status)) {
                softCompare(status, 0);
                return std::nullopt;
            }
            if (isTime())
                break;
        }
        kill(id_, SIGKILL);
        waitpid(id_, nullptr, 0);
        while (awaitConfirmation()) {
        }
        return confirmed_;
    }

private:
    pid_t id_ = 0;
    int pipe_ = 0;
    int confirmed_ = 0;
};

} // namespace rr::db
