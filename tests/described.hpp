// Problems as the lines that a user reads, for matchers to look through.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "tables/problem.hpp"

inline std::vector<std::string> described(const tables::Problems& problems) {
  std::vector<std::string> lines(problems.size());
  std::ranges::transform(problems, lines.begin(), tables::describe);
  return lines;
}
