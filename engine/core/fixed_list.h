#pragma once

#include <algorithm>
#include <array>
#include <cassert>

namespace rr {

/// A list that never allocates. Whoever fills it has checked that Capacity is enough.
template <class T, int Capacity>
class FixedList {
public:
    void push(const T& item) {
        assert(size_ < Capacity);
        items_[size_++] = item;
    }
    /// For a loop that writes from end() on. With push, a byte that it stores might be the size,
    /// for all that the compiler knows, so the size is read again each time.
    void growTo(const T* end) {
        size_ = static_cast<int>(end - begin());
        assert(size_ <= Capacity);
    }
    T pop() { return items_[--size_]; }
    void clear() { size_ = 0; }
    void shrinkTo(int size) { size_ = size; }

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] bool contains(const T& item) const {
        return std::find(begin(), end(), item) != end();
    }
    T& operator[](int index) { return items_[index]; }
    const T& operator[](int index) const { return items_[index]; }
    T* begin() { return items_.data(); }
    T* end() { return items_.data() + size_; }
    [[nodiscard]] const T* begin() const { return items_.data(); }
    [[nodiscard]] const T* end() const { return items_.data() + size_; }

    bool operator==(const FixedList& rhs) const { return std::ranges::equal(*this, rhs); }

private:
    int size_ = 0;
    std::array<T, Capacity> items_; // Left unset: move lists are large and made millions of times.
};

} // namespace rr
