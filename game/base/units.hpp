// Conversions to SI: multiply by a unit to get into SI, divide to get out.
#pragma once

#include <numbers>

namespace base {

inline constexpr double pi = std::numbers::pi;
inline constexpr double degree = pi / 180;
inline constexpr double foot = 0.3048;
inline constexpr double knot = 1852.0 / 3600;
inline constexpr double foot_per_minute = foot / 60;
inline constexpr double pound = 0.45359237;
inline constexpr double horsepower = 745.69987;
inline constexpr double gravity_mps2 = 9.80665;

}  // namespace base
