// A shade as the modes with few colours see it, and each one's choice of ink.
#pragma once

#include <array>

#include "base/material.hpp"
#include "display/ink.hpp"

namespace display {

// Level ground by day is `sunlit`.
enum class Light { shaded, grazed, sunlit, glaring };
enum class Haze { clear, thin, thick, lost };  // In the sky, from high up down to the horizon.
enum class Hue { grey, red, orange, yellow, green, cyan, blue, magenta };
enum class Tone { black, dark, light, white };

struct Look {
  base::Material material = base::Material::wall;
  Light light = Light::sunlit;
  Haze haze = Haze::clear;
  Hue hue = Hue::grey;
  Tone tone = Tone::light;
  bool night = false;

  bool is_warm() const { return hue == Hue::red || hue == Hue::orange; }
  // A dark runway could not be found from this far, so it is drawn bright.
  bool is_far() const { return haze > Haze::clear; }
  bool faces_the_sun() const { return light > Light::shaded; }
};

// One ink for each value of an enumeration that has four.
template <typename Level>
constexpr Ink by(Level level, Ink first, Ink second, Ink third, Ink fourth) {
  return std::array{first, second, third, fourth}[static_cast<int>(level)];
}

Ink hercules_ink(const Look& look);
Ink cga_text_ink(const Look& look);
// For the CGA palettes that have cyan, and for the one that has green instead.
Ink cga_cyan_ink(const Look& look);
Ink cga_green_ink(const Look& look);

}  // namespace display
