#pragma once

namespace rr::db {

class Connection;
class CardSetStore;

class CustomSetStore {
public:
    CustomSetStore(Connection& connection, CardSetStore& sets)
        : connection_(connection), sets_(sets) {}

private:
    Connection& connection_;
    CardSetStore& sets_;
};

} // namespace rr::db
