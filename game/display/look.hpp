// A shade as the modes with few colours see it: each of its qualities in a few steps.
#pragma once

#include <array>

#include "display/ink.hpp"
#include "display/shade.hpp"

namespace display {

// Level grass is `sunlit` by day, and `grazed` at any other time.
enum class Light { shaded, grazed, sunlit, glaring };
enum class Haze { clear, thin, thick, lost };  // In the sky, from high up down to the horizon.
enum class Hue { grey, red, orange, yellow, green, cyan, blue, magenta };
enum class Tone { black, dark, light, white };

struct Look {
  base::Material material = base::Material::wall;
  Standing standing = Standing::plain;
  Light light = Light::sunlit;
  Haze haze = Haze::clear;
  Hue hue = Hue::grey;
  Tone tone = Tone::light;
  TimeOfDay time = TimeOfDay::day;

  bool is_night() const { return time == TimeOfDay::night; }
  bool is_dusk() const { return time == TimeOfDay::dusk; }
  bool is_warm() const { return hue == Hue::red || hue == Hue::orange; }
  bool is_turf() const { return hue == Hue::green || hue == Hue::yellow; }
  // A dark runway could not be found from this far, so it is drawn bright.
  bool is_far() const { return haze > Haze::clear; }
  bool faces_the_sun() const { return light > Light::shaded; }
  bool is_one_of_many() const { return standing == Standing::crowd || standing == Standing::faint; }
  bool stands_out() const { return standing == Standing::landmark || standing == Standing::mover; }
};

// A faint thing takes the look of the ground that it is lost in.
Look look_of(const Shade& shade, TimeOfDay time);

// One ink for each value of an enumeration that has four.
template <typename Level>
constexpr Ink by(Level level, Ink first, Ink second, Ink third, Ink fourth) {
  return std::array{first, second, third, fourth}[static_cast<int>(level)];
}

}  // namespace display
