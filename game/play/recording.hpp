// A flight kept as states, in bounded memory, from which any moment can be seen or flown again.
#pragma once

#include <cstdint>
#include <vector>

#include "play/plan.hpp"
#include "play/progress.hpp"

namespace play {

class Sortie;

inline constexpr std::size_t most_snapshots = 8192;

// Enough to carry a flight on from.
struct Snapshot {
  double time_s = 0;  // On the recording's clock.
  int leg = 0;        // Changes at a restart or a new map, across which nothing is blended.
  base::LatLon map_centre{};
  bool has_flown = false;
  flight::State state{};
  Attempt attempt{};
};

struct Recording {
  Plan plan{};                // Whole rows, so that it outlives the mod that they came from.
  std::string time_of_day{};  // As the setting names it.
  std::int64_t started_unix_s = 0;
  std::vector<Snapshot> snapshots{};  // Oldest first, and never empty once begun.

  double seconds() const { return snapshots.back().time_s; }
  // The last snapshot up to then, with its position and attitude carried on to that very time.
  Snapshot at(double time_s) const;
};

// Takes ten snapshots a second. When they are too many, every other one of the older half goes.
class Recorder {
 public:
  // The recording may be empty, or a flight so far that the sortie carries on.
  Recorder(Recording recording, const Sortie& sortie);

  // Call after every step.
  void note(const Sortie& sortie);
  // Up to this very step.
  Recording recording(const Sortie& sortie) const;

 private:
  Snapshot snapshot_of(const Sortie& sortie) const;
  void add(const Snapshot& snapshot);

  Recording recording_;
  std::int64_t steps_ = 0;
  int first_leg_ = 0;
  int still_steps_ = 0;
};

// The track as GPX 1.1, with a point a second and a segment for each leg.
std::string gpx_of(const Recording& recording);

// In UTC, by the rules of strftime.
std::string date_text(std::int64_t unix_s, const char* format);

}  // namespace play
