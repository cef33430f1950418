// Everything that changes during a flight, in one struct that can be copied.
#pragma once

#include <string>

#include "base/names.hpp"
#include "flight/readings.hpp"
#include "flight/state.hpp"

namespace play {

struct Message {
  std::string text{};
  bool warning = false;
};

struct Progress {
  flight::State state{};
  flight::Readings readings{};
  std::int64_t steps = 0;  // Unlike the state's, these run on through restarts.
  double distance_m = 0;   // Along the path.
  bool has_flown = false;  // Since the last restart.
  std::int64_t crash_step = 0;
  std::string danger{};              // What the flight path runs into.
  Message news{};                    // What last happened,
  std::int64_t news_until_step = 0;  // and how long it stays on the message line.

  double time_s() const { return static_cast<double>(steps) / flight::steps_per_second; }
  double since_crash_s() const { return static_cast<double>(steps - crash_step) / flight::steps_per_second; }
  bool crashed() const { return state.phase == flight::Phase::crashed; }
  bool flying() const { return state.phase == flight::Phase::flying; }
  bool moving() const { return readings.ground_speed_mps > 0.25; }
};

enum class Outcome { parked, rolling, flying, landed, crashed };
constexpr auto names_of(Outcome) {
  return base::names("parked", "rolling", "flying", "landed", "crashed");
}

inline Outcome outcome_of(const Progress& progress) {
  if (progress.crashed()) return Outcome::crashed;
  if (progress.flying()) return Outcome::flying;
  if (progress.has_flown) return Outcome::landed;
  return progress.moving() ? Outcome::rolling : Outcome::parked;
}

}  // namespace play
