#pragma once

#include <QDebug>
#include <QFloat16> // Json converts to anything, so each type that QDebug prints must be complete.
#include <nlohmann/json.hpp>

#include <optional>
#include <ranges>

namespace rr {

template <class T>
concept OptionalValue = std::same_as<T, std::optional<typename T::value_type>>;

template <class T>
void printElement(QDebug& debug, const T& value) {
    if constexpr (std::is_enum_v<T>)
        debug << static_cast<int>(value);
    else if constexpr (requires { debug << value; })
        debug << value;
    else
        debug << '?';
}

} // namespace rr

/// A failed QCOMPARE shows whatever QDebug can print. This adds the standard library's texts,
/// optionals and containers, and JSON. Any overload of Qt's own is more specific, and wins.
template <class T>
    requires std::ranges::range<const T> || rr::OptionalValue<T> || std::same_as<T, std::nullopt_t>
QDebug operator<<(QDebug debug, const T& value) {
    const QDebugStateSaver saver(debug);
    debug.nospace();
    if constexpr (nlohmann::detail::is_basic_json<T>::value) {
        debug << value.dump(-1, ' ', false, T::error_handler_t::replace).c_str();
    } else if constexpr (std::convertible_to<const T&, std::string_view>) {
        debug << QString::fromUtf8(QByteArrayView(std::string_view(value)));
    } else if constexpr (std::same_as<T, std::nullopt_t>) {
        debug << "nothing";
    } else if constexpr (rr::OptionalValue<T>) {
        if (value)
            rr::printElement(debug, *value);
        else
            debug << std::nullopt;
    } else {
        debug << '{';
        for (const char* separator = ""; const auto& element : value)
            rr::printElement(debug << std::exchange(separator, ", "), element);
        debug << '}';
    }
    return debug;
}
