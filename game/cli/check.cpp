// The `check` subcommand: tables as they are understood, and everything that is wrong with them.
#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>
#include <set>

#include "cli/commands.hpp"
#include "tables/aircraft_table.hpp"
#include "tables/airport_table.hpp"
#include "tables/cell.hpp"
#include "world/maps/region.hpp"

namespace cli {
namespace {

Json json_of(tables::Value value) {
  if (auto* text = std::get_if<std::string>(&value)) return std::move(*text);
  if (const auto* number = std::get_if<double>(&value)) return *number;
  if (const auto* yes = std::get_if<bool>(&value)) return *yes;
  if (std::holds_alternative<base::Rgb>(value)) return tables::cell_text(value);
  return nullptr;
}

template <typename Row>
Json json_of(const std::vector<Row>& rows, const tables::Fields<Row>& fields) {
  Json objects = Json::array();
  for (const Row& row : rows) {
    Json::object_t object;
    object.reserve(fields.size());
    for (const tables::Field<Row>& field : fields)
      object.emplace_back(field.column.name, json_of(field.get(row)));
    objects.push_back(std::move(object));
  }
  return objects;
}

Json json_of(const tables::Problems& problems) {
  Json objects = Json::array();
  for (const tables::Problem& problem : problems) {
    objects.push_back({{"severity", base::name_of(problem.severity)},
                       {"file", problem.file},
                       {"line", problem.line},
                       {"column", problem.column},
                       {"message", problem.message}});
  }
  return objects;
}

std::vector<std::filesystem::path> sources_of(const Request& request) {
  const loop::Files files = files_of(request);
  if (request.operands.empty()) return files.with_mods(files.data);
  std::vector<std::filesystem::path> sources = files.more_mods;
  for (const std::string& operand : request.operands) sources.push_back(tables::path_of(operand));
  return sources;
}

// Only fitting the flight model to a row shows whether all of its figures can be met at once.
// A row that has a warning already is passed over, as its doubts would only echo that.
void add_doubts(tables::Catalogue& catalogue) {
  std::set<std::pair<std::string, int>> warned_of;
  for (const tables::Problem& problem : catalogue.problems) warned_of.emplace(problem.file, problem.line);
  for (const tables::AircraftRow& row : catalogue.aircraft) {
    if (warned_of.contains({row.origin.file, row.origin.line})) continue;
    for (const flight::Doubt& doubt : flight::airframe_from(row).doubts) {
      catalogue.problems.push_back(
          {tables::Severity::warning, row.origin.file, row.origin.line, doubt.column, doubt.message});
    }
  }
}

// Scenery is read only when a world is made, so one is made in the middle of each region that a source holds.
tables::Problems scenery_problems(const loop::Files& files, const std::filesystem::path& source) {
  tables::Problems problems;
  const std::array folders{files.assets, source};
  std::error_code none_there;
  for (const auto& entry : std::filesystem::directory_iterator(source / "regions", none_there)) {
    if (!entry.is_directory(none_there)) continue;
    // A mod may add to a shipped region without describing it again.
    std::filesystem::path file = entry.path() / "region.csv";
    const std::filesystem::path shipped = files.assets / "regions" / entry.path().filename() / "region.csv";
    if (!exists(file, none_there) && exists(shipped, none_there)) file = shipped;
    tables::Problems unread;
    const std::vector<world::Region> regions = world::read_regions(file, unread);
    if (regions.empty()) {
      std::ranges::move(unread, std::back_inserter(problems));
      continue;
    }
    const world::Region& region = regions.front();
    const double lon = std::remainder(region.west + std::fmod(region.east - region.west + 360, 360) / 2, 360);
    const world::World world(folders,
                             {.lat = (region.south + region.north) / 2, .lon = lon, .length_m = 100});
    std::ranges::copy(world.problems(), std::back_inserter(problems));
  }
  // A world also reads the shipped scenery, and every other region's description.
  std::set<std::string> told;
  std::erase_if(problems, [&](const tables::Problem& problem) {
    return !problem.file.starts_with(tables::text_of(source)) || !told.insert(describe(problem)).second;
  });
  return problems;
}

}  // namespace

int check(const Request& request, const Console& console) {
  const std::vector<std::filesystem::path> sources = sources_of(request);
  tables::Catalogue catalogue = tables::read_catalogue(sources);
  add_doubts(catalogue);
  for (const std::filesystem::path& source : sources) {
    std::ranges::move(scenery_problems(files_of(request), source), std::back_inserter(catalogue.problems));
  }
  const tables::Problems& problems = catalogue.problems;
  if (request.json) {
    Json answer;
    answer["aircraft"] = json_of(catalogue.aircraft, tables::aircraft_fields());
    answer["airports"] = json_of(catalogue.airports, tables::airport_fields());
    answer["problems"] = json_of(problems);
    console.answer(answer);
  } else {
    for (const tables::Problem& problem : problems) console.out << tables::describe(problem) << '\n';
    const auto errors = std::ranges::count(problems, tables::Severity::error, &tables::Problem::severity);
    console.out << fmt::format("aircraft: {}, airports: {}, errors: {}, warnings: {}\n",
                               catalogue.aircraft.size(), catalogue.airports.size(), errors,
                               std::ssize(problems) - errors);
  }
  return tables::any_error(problems) ? exit_failure : exit_done;
}

}  // namespace cli
