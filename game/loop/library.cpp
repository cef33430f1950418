#include "loop/library.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "play/site.hpp"
#include "tables/aircraft_table.hpp"
#include "tables/airport_table.hpp"

namespace loop {
namespace {

template <typename Row>
const Row& or_first(const Row* found, const std::vector<Row>& rows, const tables::Problems& problems,
                    std::string_view kind) {
  if (found) return *found;
  if (!rows.empty()) return rows.front();
  std::string message = fmt::format("the tables have no good {}", kind);
  if (!problems.empty()) message += fmt::format("\n{}", tables::describe(problems.front()));
  throw std::runtime_error(message);
}

const tables::AirportRow* find_among(const std::vector<tables::AirportRow>& rows, std::string_view id) {
  const std::string wanted = tables::lower_case(tables::trimmed(id));
  for (const auto field : {&tables::AirportRow::id, &tables::AirportRow::icao}) {
    const auto found =
        std::ranges::find(rows, wanted, [field](const auto& row) { return tables::lower_case(row.*field); });
    if (found != rows.end()) return &*found;
  }
  return nullptr;
}

}  // namespace

std::vector<std::filesystem::path> Files::with_mods(const std::filesystem::path& first) const {
  std::vector<std::filesystem::path> folders{first};
  std::error_code error;
  if (std::filesystem::is_directory(mods(), error)) folders.push_back(mods());
  folders.insert(folders.end(), more_mods.begin(), more_mods.end());
  return folders;
}

Library::Library(Files files)
    : files_(std::move(files)),
      edition_(tables::edition_of(files_.with_mods(files_.data))),
      catalogue_(tables::read_catalogue(files_.with_mods(files_.data))) {}

bool Library::reload() {
  const std::vector<std::filesystem::path> folders = files_.with_mods(files_.data);
  const std::uint64_t edition = tables::edition_of(folders);
  if (edition == edition_) return false;
  edition_ = edition;
  tables::Catalogue fresh = tables::read_catalogue(folders);
  tables::keep_last_good_rows(fresh, catalogue_);
  catalogue_ = std::move(fresh);
  search_keys_.clear();
  return true;
}

const tables::AircraftRow* Library::find_aircraft(std::string_view id) const {
  return tables::find_id(catalogue_.aircraft, id);
}

const tables::AirportRow* Library::find_airport(std::string_view id) {
  if (tables::trimmed(id).empty()) return nullptr;
  const tables::AirportRow* found = find_among(catalogue_.airports, id);
  return found ? found : find_among(world_airports(), id);
}

const tables::AircraftRow& Library::aircraft_or_first(std::string_view id) const {
  return or_first(find_aircraft(id), catalogue_.aircraft, catalogue_.problems, "aeroplane");
}

const tables::AirportRow& Library::airport_or_first(std::string_view id) {
  return or_first(find_airport(id), catalogue_.airports, catalogue_.problems, "airport");
}

std::vector<const tables::AirportRow*> Library::search_airports(std::string_view words, std::size_t most) {
  const std::vector<tables::AirportRow>& own = catalogue_.airports;
  const std::vector<tables::AirportRow>& others = world_airports();
  const auto row_at = [&](std::size_t i) { return i < own.size() ? &own[i] : &others[i - own.size()]; };
  for (std::size_t i = search_keys_.size(); i < own.size() + others.size(); ++i) {
    search_keys_.push_back(
        tables::unaccented(fmt::format(" {} {} |{}", row_at(i)->id, row_at(i)->icao, row_at(i)->name)));
  }
  const std::string query = tables::unaccented(tables::trimmed(words));
  const std::vector<std::string_view> wanted = tables::words_of(query);
  const std::string as_code = fmt::format(" {} ", query);
  std::vector<const tables::AirportRow*> by_code;
  std::vector<const tables::AirportRow*> by_name;
  for (std::size_t i = 0; i < search_keys_.size(); ++i) {
    const std::string& key = search_keys_[i];
    if (!std::ranges::all_of(wanted, [&key](auto word) { return key.find(word) != std::string::npos; }))
      continue;
    (!query.empty() && key.find(as_code) < key.find('|') ? by_code : by_name).push_back(row_at(i));
  }
  by_code.insert(by_code.end(), by_name.begin(), by_name.end());
  by_code.resize(std::min(most, by_code.size()));
  return by_code;
}

std::shared_ptr<const flight::Airframe> Library::airframe(const tables::AircraftRow& row) {
  if (!airframe_ || !tables::same_cells(airframe_->row, row, tables::aircraft_fields())) {
    airframe_ = std::make_shared<const flight::Airframe>(flight::airframe_from(row));
    offer_.reset();
  }
  return airframe_;
}

std::shared_ptr<const world::World> Library::world(const tables::AirportRow& row) {
  if (!world_ || !tables::same_cells(world_airport_, row, tables::airport_fields())) {
    world_ = std::make_shared<const world::World>(files_.with_mods(files_.assets), row);
    world_airport_ = row;
    offer_.reset();
  }
  return world_;
}

const play::Offer& Library::offer(const tables::AircraftRow& aircraft, const tables::AirportRow& airport) {
  airframe(aircraft);
  world(airport);
  if (!offer_) {
    play::Site site(world_, world::Detail::full);
    offer_ = play::offer_for(*airframe_, airport, site);
  }
  return *offer_;
}

const std::vector<tables::AirportRow>& Library::world_airports() {
  if (!world_airports_) {
    world_airports_ = tables::read_table(files_.assets / "world" / "runways.csv", tables::airport_fields(),
                                         catalogue_.problems);
  }
  return *world_airports_;
}

}  // namespace loop
