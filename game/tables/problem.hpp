// What is wrong with a file, and where.
#pragma once

#include <string>
#include <vector>

#include "base/names.hpp"

namespace tables {

// An error loses the row or the file that it is in. A warning loses nothing.
enum class Severity { error, warning };
constexpr auto names_of(Severity) {
  return base::names("error", "warning");
}

struct Problem {
  Severity severity = Severity::error;
  std::string file{};
  int line = 0;          // From 1; zero if the whole file is meant.
  std::string column{};  // As the file's header spells it; empty if the whole line is meant.
  std::string message{};
};

using Problems = std::vector<Problem>;

bool any_error(const Problems& problems);

// One printable line: "mods/aircraft.csv, line 3, column span_m: error: ...".
std::string describe(const Problem& problem);

}  // namespace tables
