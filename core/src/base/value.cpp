#include "zonesmith/base/value.h"

#include <algorithm>
#include <type_traits>

namespace zonesmith {
namespace {

template <class T> const T& heldOrEmpty(const Value& value) {
    static const T empty;
    const T* held = value.as<T>();
    return held ? *held : empty;
}

/// Exact, where a conversion to double would make neighbouring large integers equal.
template <class A, class B> bool sameNumber(A a, B b) {
    if constexpr (std::is_integral_v<A> && std::is_integral_v<B>) {
        return std::cmp_equal(a, b);
    } else if constexpr (std::is_integral_v<A>) {
        constexpr double pastLargest = std::is_signed_v<A> ? 0x1p63 : 0x1p64;
        return static_cast<double>(a) == b && b < pastLargest && static_cast<A>(b) == a;
    } else {
        return sameNumber(b, a);
    }
}

template <class T> constexpr bool isNumberType = std::is_arithmetic_v<T> && !std::is_same_v<T, bool>;

} // namespace

Object::Object(const Object& other) = default;
Object& Object::operator=(const Object& other) = default;
Object& Object::operator=(Object&& other) noexcept = default;
Object::~Object() = default;

Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

const Value* Object::find(std::string_view name) const {
    const auto member = std::ranges::find(members_, name, &Member::name);
    return member == members_.end() ? nullptr : &member->value;
}

Value* Object::find(std::string_view name) { return const_cast<Value*>(std::as_const(*this).find(name)); }

void Object::set(std::string_view name, Value value) {
    if (Value* held = find(name)) {
        *held = std::move(value);
    } else {
        append(std::string(name), std::move(value));
    }
}

void Object::append(std::string name, Value value) { members_.push_back({std::move(name), std::move(value)}); }

bool Object::erase(std::string_view name) {
    const auto member = std::ranges::find(members_, name, &Member::name);
    if (member == members_.end()) {
        return false;
    }
    members_.erase(member);
    return true;
}

bool Object::empty() const { return members_.empty(); }
std::size_t Object::size() const { return members_.size(); }
std::vector<Member>::const_iterator Object::begin() const { return members_.begin(); }
std::vector<Member>::const_iterator Object::end() const { return members_.end(); }
bool Object::operator==(const Object& other) const { return members_ == other.members_; }

bool Value::isNumber() const { return as<double>() || as<std::int64_t>() || as<std::uint64_t>(); }

bool Value::boolean(bool fallback) const { return as<bool>() ? *as<bool>() : fallback; }

double Value::number(double fallback) const {
    if (const auto* whole = as<std::int64_t>()) {
        return static_cast<double>(*whole);
    }
    if (const auto* large = as<std::uint64_t>()) {
        return static_cast<double>(*large);
    }
    return as<double>() ? *as<double>() : fallback;
}

const std::string& Value::text() const { return heldOrEmpty<std::string>(*this); }
const Array& Value::items() const { return heldOrEmpty<Array>(*this); }
const Object& Value::members() const { return heldOrEmpty<Object>(*this); }

const Value& Value::operator[](std::string_view name) const {
    static const Value missing;
    const Value* member = members().find(name);
    return member ? *member : missing;
}

bool Value::operator==(const Value& other) const {
    return std::visit(
        []<class A, class B>(const A& a, const B& b) {
            if constexpr (std::is_same_v<A, B>) {
                return a == b;
            } else if constexpr (isNumberType<A> && isNumberType<B>) {
                return sameNumber(a, b);
            } else {
                return false;
            }
        },
        data_, other.data_);
}

} // namespace zonesmith
