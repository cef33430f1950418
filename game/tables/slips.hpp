// How far apart two spellings are.
#pragma once

#include <string_view>

namespace tables {

// The fewest letters to add, drop or change to turn one into the other: Levenshtein's distance.
std::size_t slips_between(std::string_view a, std::string_view b);

}  // namespace tables
