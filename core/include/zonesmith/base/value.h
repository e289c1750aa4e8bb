#pragma once

#include "zonesmith/base/api.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace zonesmith {

class Value;
struct Member;

using Array = std::vector<Value>;

/// Named values, in the order that they were given.
class ZONESMITH_API Object {
public:
    Object();
    Object(const Object& other);
    Object(Object&& other) noexcept;
    Object& operator=(const Object& other);
    Object& operator=(Object&& other) noexcept;
    ~Object();

    [[nodiscard]] const Value* find(std::string_view name) const;
    [[nodiscard]] Value* find(std::string_view name);
    /// Replaces in place, or appends.
    void set(std::string_view name, Value value);
    /// Appends without looking for the name, which must be new.
    void append(std::string name, Value value);
    bool erase(std::string_view name);

    [[nodiscard]] bool empty() const;
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] std::vector<Member>::const_iterator begin() const;
    [[nodiscard]] std::vector<Member>::const_iterator end() const;

    bool operator==(const Object& other) const;

private:
    std::vector<Member> members_;
};

/// Any JSON value: a property, or a key that this version does not know. Whole numbers keep all 64 bits.
class ZONESMITH_API Value {
public:
    using Data = std::variant<std::monostate, bool, std::int64_t, std::uint64_t, double, std::string, Array, Object>;

    Value() = default;
    Value(bool value) : data_(value) {}
    Value(int value) : data_(std::int64_t{value}) {}
    Value(std::int64_t value) : data_(value) {}
    Value(std::uint64_t value) : data_(value) {}
    Value(double value) : data_(value) {}
    Value(const char* value) : data_(std::string(value)) {}
    Value(std::string value) : data_(std::move(value)) {}
    Value(Array value) : data_(std::move(value)) {}
    Value(Object value) : data_(std::move(value)) {}

    // Inline, these and Object's would be compiled again for every type that holds one.
    Value(const Value& other);
    Value(Value&& other) noexcept;
    Value& operator=(const Value& other);
    Value& operator=(Value&& other) noexcept;
    ~Value();

    /// The value if it is held as a `T`, else null.
    template <class T> [[nodiscard]] const T* as() const { return std::get_if<T>(&data_); }
    template <class T> [[nodiscard]] T* as() { return std::get_if<T>(&data_); }
    [[nodiscard]] const Data& data() const { return data_; }

    [[nodiscard]] bool isNull() const { return data_.index() == 0; }
    [[nodiscard]] bool isNumber() const;

    // Lenient reading: a value of another kind, or a missing member, gives the fallback or an empty value.
    [[nodiscard]] bool boolean(bool fallback = false) const;
    [[nodiscard]] double number(double fallback = 0) const;
    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] const Array& items() const;
    [[nodiscard]] const Object& members() const;
    [[nodiscard]] const Value& operator[](std::string_view name) const;

    /// Numbers compare by value, however they are held.
    bool operator==(const Value& other) const;

private:
    Data data_;
};

struct Member {
    std::string name;
    Value value;

    bool operator==(const Member&) const = default;
};

inline Object::Object() = default;
inline Object::Object(Object&& other) noexcept = default;

} // namespace zonesmith
