// An aeroplane as the flight model needs it, all derived from one row of a table.
#pragma once

#include <string>
#include <vector>

#include "flight/proportions.hpp"
#include "tables/rows.hpp"

namespace flight {

// Calibrated airspeeds, and load factors.
struct Limits {
  double stall_flaps_mps = 0;   // The white arc runs from here
  double flaps_mps = 0;         // to here.
  double stall_mps = 0;         // The green arc runs from here
  double caution_mps = 0;       // to here, and the yellow one on
  double never_exceed_mps = 0;  // to the red line.
  double manoeuvre_mps = 0;
  double g_max = 0;
  double g_min = 0;
};

// The calibrated airspeeds to fly at.
struct Speeds {
  double rotate_mps = 0;
  double climb_mps = 0;
  double cruise_mps = 0;
  double glide_mps = 0;
  double approach_mps = 0;
};

struct Airframe {
  tables::AircraftRow row{};
  Proportions proportions{};
  Limits limits{};
  Speeds speeds{};
  int flap_notches = 0;  // None without flaps.
  double full_rpm = 0;
  std::vector<std::string> doubts{};  // A sentence for each figure of the row that could not be met.

  bool powered() const { return row.engine != tables::Engine::none; }
  bool floats() const { return row.gear == tables::Gear::hull; }
  bool aerobatic() const { return limits.g_max >= 5 && powered(); }
};

// The row must have the columns that its kind of engine requires.
Airframe airframe_from(const tables::AircraftRow& row);

}  // namespace flight
