// The words for an enumeration's values, shared by tables, options, settings and pages.
//
// An enumeration has names when its namespace has `names_of(Enum)`, giving them in the values' order.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace base {

template <typename... Words>
constexpr auto names(Words... words) {
  return std::array<std::string_view, sizeof...(words)>{words...};
}

template <typename Enum>
constexpr std::string_view name_of(Enum value) {
  return names_of(value)[static_cast<std::size_t>(value)];
}

template <typename Enum>
constexpr std::optional<Enum> named(std::string_view name) {
  const auto all = names_of(Enum{});
  const auto found = std::ranges::find(all, name);
  if (found == all.end()) return std::nullopt;
  return static_cast<Enum>(found - all.begin());
}

// The next value for a step of 1, the previous for -1, wrapping round.
template <typename Enum>
constexpr Enum stepped(Enum value, int step) {
  const int count = static_cast<int>(names_of(value).size());
  return static_cast<Enum>((static_cast<int>(value) + step + count) % count);
}

}  // namespace base
