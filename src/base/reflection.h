// The names of a struct's members and of an enum's values, so that each is declared once.
//
// C++23 has no reflection. Clang spells a template's argument out in __PRETTY_FUNCTION__, and binds a struct's members
// to a pack as C++26 does.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wc++26-extensions"
#pragma clang diagnostic ignored "-Wundefined-var-template"

namespace erfscope {
namespace reflection {

template <auto kValue>
constexpr std::string_view spelled() {
  return __PRETTY_FUNCTION__;
}

template <typename T>
constexpr std::string_view spelled() {
  return __PRETTY_FUNCTION__;
}

// It is never defined: only its members' addresses are spelled.
template <typename T>
extern const T kImagined;

template <typename T>
consteval auto member_addresses() {
  const auto& [... members] = kImagined<T>;
  return std::array<const void*, sizeof...(members)>{&members...};
}

// Enumerators count from 0, and a number that is none is spelled as a cast.
template <typename E, size_t kCount = 0>
consteval size_t count_enumerators() {
  if constexpr (spelled<static_cast<E>(kCount)>().contains("= (")) {
    return kCount;
  } else {
    return count_enumerators<E, kCount + 1>();
  }
}

// In camel case.
std::string member_name(std::string_view spelling);
std::vector<std::string> enumerator_names(std::initializer_list<std::string_view> spellings);
// Without namespaces: "SummaryCard" for Summary::Card.
std::string type_name(std::string_view spelling);

}  // namespace reflection

// "stored_size" gives "storedSize".
std::string camel_case(std::string_view name);

// An array of what `describe.operator()<Member>(spelling)` gives for each.
template <typename T, typename Describe>
consteval auto describe_members(const Describe& describe) {
  return [&]<size_t... kIndex>(std::index_sequence<kIndex...>) {
    const auto& [... members] = reflection::kImagined<T>;
    return std::array{describe.template operator()<std::remove_cvref_t<decltype(members)>>(
        reflection::spelled<reflection::member_addresses<T>()[kIndex]>().data())...};
  }(std::make_index_sequence<reflection::member_addresses<T>().size()>());
}

template <typename T>
auto addresses_of_members(T& value) {
  auto& [... members] = value;
  return std::array<void*, sizeof...(members)>{&members...};
}

// "needs-password" for kNeedsPassword.
template <typename E>
const std::vector<std::string>& enumerator_names() {
  static const auto kNames = []<size_t... kIndex>(std::index_sequence<kIndex...>) {
    return reflection::enumerator_names({reflection::spelled<static_cast<E>(kIndex)>()...});
  }(std::make_index_sequence<reflection::count_enumerators<E>()>());
  return kNames;
}

template <typename E>
const std::string& enumerator_name(E value) {
  return enumerator_names<E>()[std::to_underlying(value)];
}

template <typename E>
std::optional<E> enumerator_named(std::string_view name) {
  const std::vector<std::string>& names = enumerator_names<E>();
  const auto found = std::ranges::find(names, name);
  return found == names.end() ? std::nullopt : std::optional(static_cast<E>(found - names.begin()));
}

}  // namespace erfscope

#pragma clang diagnostic pop
