// The game's own tables and assets, read once for all of a program's tests.
#pragma once

#include <array>
#include <filesystem>
#include <stdexcept>

#include "tables/catalogue.hpp"

namespace shipped {

inline const std::filesystem::path data = SOURCE_FOLDER "/data";
inline const std::filesystem::path assets = SOURCE_FOLDER "/assets";
inline const std::filesystem::path bold_font = FONT_FOLDER "/DejaVuSans-Bold.ttf";

inline const tables::Catalogue& catalogue() {
  static const tables::Catalogue catalogue = tables::read_catalogue(std::array{data});
  return catalogue;
}

template <typename Row>
const Row& row_among(const std::vector<Row>& rows, std::string_view id) {
  if (const Row* row = tables::find_id(rows, id)) return *row;
  throw std::out_of_range(std::string("no shipped row has the id ").append(id));
}

inline const tables::AircraftRow& aircraft(std::string_view id) {
  return row_among(catalogue().aircraft, id);
}

inline const tables::AirportRow& airport(std::string_view id) {
  return row_among(catalogue().airports, id);
}

}  // namespace shipped
