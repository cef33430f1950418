// An aeroplane as the flight model needs it, all derived from one row of a table.
#pragma once

#include <string>
#include <vector>

#include "base/units.hpp"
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

// Coefficients on the wing's area. Angles of attack are kept as their sines, which a velocity gives directly.
struct Aerofoil {
  double lift_at_zero = 0;
  double lift_slope = 0;
  double most_lift = 0;
  double least_lift = 0;      // Inverted.
  double flap_lift = 0;       // What full flaps add at a given angle,
  double flap_most_lift = 0;  // and to the most.
  double aileron_lift = 0;    // What full aileron adds to one half, and takes from the other.
  double half_arm_m = 0;      // How far out each half's forces act.
};

// Coefficients on the wing's area.
struct Drag {
  double parasite = 0;
  double induced = 0;  // Times the square of the lift coefficient.
  double idle = 0;     // Of a windmilling engine.
  double flaps = 0;
  double gear = 0;  // Of gear that retracts.
  double airbrake = 0;
};

// Volumes are moments per unit of dynamic pressure and per unit of the sine of the airflow's angle.
struct Stability {
  double pitch_m3 = 0;
  double yaw_m3 = 0;
  double dihedral_m3 = 0;
  double pitch_damping_m4 = 0;
  double yaw_damping_m4 = 0;
  double neutral_attack = 0;   // Where the aeroplane settles with the elevator central,
  double elevator_attack = 0;  // and how far full elevator moves that.
  double rudder_slip = 0;      // The sideslip that full rudder holds.
};

// Full thrust at sea level, against equivalent airspeed.
struct ThrustCurve {
  double static_n = 0;
  double knee_mps = 0;  // Below this the curve bends to meet the static thrust.
  double top_n = 0;
  double top_mps = 0;
  double flatness_mps = 0;  // At 0 the power is constant, and at infinity the thrust.
  double lag_s = 1;
};

enum class StrutKind { main_wheel, steered_wheel, tail_skid, wing_skid };

// A spring and damper that can bear on the ground.
struct Strut {
  StrutKind kind = StrutKind::main_wheel;
  base::Vec3 foot_m{};  // Unloaded.
  double stiffness_npm = 0;
  double damping_nspm = 0;
  double breaking_n = 0;
};

// A figure of the row that could not be met.
struct Doubt {
  std::string column{};
  std::string message{};
};

struct Airframe {
  tables::AircraftRow row{};
  Proportions proportions{};
  Limits limits{};
  Speeds speeds{};
  int flap_notches = 0;  // None without flaps.
  double full_rpm = 0;
  std::vector<Doubt> doubts{};

  Aerofoil aerofoil{};
  Drag drag{};
  Stability stability{};
  ThrustCurve thrust{};
  std::vector<Strut> struts{};
  base::Vec3 inertia_kgm2{};
  double reach_m = 0;        // No part is further from the centre of mass.
  double climb_out_rad = 0;  // A comfortable climb at full power.

  double weight_n() const { return row.mass_kg * base::gravity_mps2; }
  bool powered() const { return row.engine != tables::Engine::none; }
  bool floats() const { return row.gear == tables::Gear::hull; }
  bool aerobatic() const { return limits.g_max >= 5 && powered(); }
};

// The row must have the columns that its kind of engine requires.
Airframe airframe_from(const tables::AircraftRow& row);

}  // namespace flight
