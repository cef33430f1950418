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

// For what follows the feet in 48 ft, 48', 30 ft 3 in or 30' 3". Nothing if it is some other unit.
std::optional<double> inches_after_feet(std::string_view text);

// Reads 48.8583, 48.8583°N, N 48 51.5, 48°51'30"N, or a chart's 485130N or 48-51-30N.
// `hemispheres` is "ns" or "ew".
std::optional<double> read_degrees(std::string_view text, std::string_view hemispheres);

}  // namespace tables
