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
      catalogue_(tables::read_catalogue(files_.with_mods(files_.data))),
      own_index_(catalogue_.airports) {}

bool Library::reload() {
  const std::vector<std::filesystem::path> folders = files_.with_mods(files_.data);
  const std::uint64_t edition = tables::edition_of(folders);
  if (edition == edition_) return false;
  edition_ = edition;
  tables::Catalogue fresh = tables::read_catalogue(folders);
  tables::keep_last_good_rows(fresh, catalogue_);
  catalogue_ = std::move(fresh);
  own_index_ = AirportIndex(catalogue_.airports);
  return true;
}

const tables::AircraftRow* Library::find_aircraft(std::string_view id) const {
  return tables::find_id(catalogue_.aircraft, id);
}

const tables::AirportRow* Library::find_airport(std::string_view id) {
  const std::string code = tables::lower_case(tables::trimmed(id));
  if (code.empty()) return nullptr;
  const tables::AirportRow* found = own_index_.find(code);
  return found ? found : world_index().find(code);
}

const tables::AircraftRow& Library::aircraft_or_first(std::string_view id) const {
  return or_first(find_aircraft(id), catalogue_.aircraft, catalogue_.problems, "aeroplane");
}

const tables::AirportRow& Library::airport_or_first(std::string_view id) {
  return or_first(find_airport(id), catalogue_.airports, catalogue_.problems, "airport");
}

std::vector<const tables::AirportRow*> Library::search_airports(std::string_view words, std::size_t most) {
  std::vector<const tables::AirportRow*> rows = own_index_.search(words, most);
  for (const tables::AirportRow* row : world_index().search(words, most)) {
    // A table's row stands in for the world's row of the same airport.
    if (!own_index_.find(tables::lower_case(row->id))) rows.push_back(row);
  }
  if (const tables::AirportRow* exact = find_airport(words)) {
    std::erase(rows, exact);
    rows.insert(rows.begin(), exact);
  }
  rows.resize(std::min(most, rows.size()));
  return rows;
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

const AirportIndex& Library::world_index() {
  if (!world_index_) {
    const std::filesystem::path folder = files_.assets / "world" / "runways";
    tables::Catalogue world = tables::read_catalogue({&folder, 1});
    std::ranges::move(world.problems, std::back_inserter(catalogue_.problems));
    world_airports_ = std::move(world.airports);
    world_index_.emplace(world_airports_);
  }
  return *world_index_;
}

}  // namespace loop
