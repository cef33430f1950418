#include "loop/airport_index.hpp"

#include <fmt/core.h>

#include "tables/text.hpp"

namespace loop {

AirportIndex::AirportIndex(std::span<const tables::AirportRow> rows) : rows_(rows) {
  for (const tables::AirportRow& row : rows) {
    by_code_.emplace(tables::lower_case(row.id), &row);
    search_texts_.push_back(tables::unaccented(fmt::format("{} {} {}", row.id, row.icao, row.name)));
  }
  for (const tables::AirportRow& row : rows) by_code_.emplace(tables::lower_case(row.icao), &row);
}

const tables::AirportRow* AirportIndex::find(const std::string& code) const {
  const auto found = by_code_.find(code);
  return found == by_code_.end() ? nullptr : found->second;
}

std::vector<const tables::AirportRow*> AirportIndex::search(std::string_view words, std::size_t most) const {
  const std::string query = tables::unaccented(words);
  const std::vector<std::string_view> wanted = tables::words_of(query);
  std::vector<const tables::AirportRow*> found;
  for (std::size_t i = 0; i < rows_.size() && found.size() < most; ++i) {
    const auto holds = [&](std::string_view word) {
      return search_texts_[i].find(word) != std::string::npos;
    };
    if (std::ranges::all_of(wanted, holds)) found.push_back(&rows_[i]);
  }
  return found;
}

}  // namespace loop
