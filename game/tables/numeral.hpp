// Numbers and positions as people write them, whatever the computer's locale.
#pragma once

#include <optional>
#include <string_view>

namespace tables {

struct Numeral {
  double value = 0;
  char decimal_mark = 0;  // Zero if it shows none.
  // "2,400" and "2.400" can be read two ways. `value` takes the mark as decimal, and this as thousands.
  std::optional<double> as_thousands{};
  std::string_view rest{};  // What follows it, trimmed.
};

// Reads the number that the text starts with. It is always finite.
std::optional<Numeral> read_numeral(std::string_view text);

// Reads 48.8583, 48.8583°N, N 48 51.5 or 48°51'30"N. `hemispheres` is "ns" or "ew".
std::optional<double> read_degrees(std::string_view text, std::string_view hemispheres);

}  // namespace tables
