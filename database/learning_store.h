#pragma once

namespace rr::db {

class Connection;
class MatchStore;

class LearningStore {
public:
    LearningStore(Connection& connection, MatchStore& matches)
        : connection_(connection), matches_(matches) {}

private:
    Connection& connection_;
    MatchStore& matches_;
};

} // namespace rr::db
