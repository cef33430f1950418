#include "loop/world_airports.hpp"

namespace loop {

WorldAirports::Contents::Contents(const std::filesystem::path& folder)
    : catalogue(tables::read_catalogue({&folder, 1})),
      index(catalogue.airports),
      runways(catalogue.airports) {}

void WorldAirports::begin(std::launch policy) {
  if (contents_ || reading_.valid()) return;
  reading_ = std::async(policy, [folder = folder_] { return std::make_unique<Contents>(folder); });
}

const WorldAirports::Contents& WorldAirports::contents(tables::Problems& problems) {
  if (!contents_) {
    begin(std::launch::deferred);
    contents_ = reading_.get();
    std::ranges::move(contents_->catalogue.problems, std::back_inserter(problems));
  }
  return *contents_;
}

}  // namespace loop
