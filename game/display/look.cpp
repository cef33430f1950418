#include "display/look.hpp"

#include <algorithm>

namespace display {
namespace {

using enum base::Material;

// Where each level of light, haze and tone but the first begins. All are chosen by eye.
using Steps = std::array<int, 3>;
constexpr Steps light_steps{50, 150, 212};
// A low sun would leave nearly all the ground in one level, and hide the shape of the hills. Sand is bright
// enough without this.
constexpr Steps light_steps_on_ground_in_low_sun{16, 90, 170};
constexpr Steps haze_steps_on_things{8, 30, 90};
constexpr Steps haze_steps_in_sky{160, 190, 220};
constexpr Steps tone_steps{64, 128, 192};

template <typename Level, std::size_t Count>
Level level_of(int value, const std::array<int, Count>& steps) {
  return static_cast<Level>(std::ranges::count_if(steps, [value](int step) { return value >= step; }));
}

Hue hue_of(base::Rgb colour) {
  const auto [low, high] = std::minmax({colour.red, colour.green, colour.blue});
  const int range = high - low;
  if (range * 5 <= high || range < 20) return Hue::grey;
  const int angle_deg = high == colour.red     ? (360 + 60 * (colour.green - colour.blue) / range) % 360
                        : high == colour.green ? 120 + 60 * (colour.blue - colour.red) / range
                                               : 240 + 60 * (colour.red - colour.green) / range;
  // Where each hue from red to magenta ends, round the colour wheel.
  constexpr std::array ends_deg{18, 42, 68, 160, 195, 265, 335};
  return static_cast<Hue>(1 + level_of<std::size_t>(angle_deg, ends_deg) % ends_deg.size());
}

base::Material ground_around(base::Material material) {
  switch (material) {
    case wall:
    case roof:
    case glass:
    case window:
    case road:
      return town;
    case ripple:
      return water;
    default:
      return material;
  }
}

const Steps& light_steps_on(const Shade& shade, TimeOfDay time) {
  if (shade.standing == Standing::charted) return light_steps;
  const base::Material material = shade.material;
  const bool is_ground = material >= water && material <= shadow && material != sand;
  const bool sun_is_low = time == TimeOfDay::dawn || time == TimeOfDay::dusk;
  return is_ground && sun_is_low ? light_steps_on_ground_in_low_sun : light_steps;
}

}  // namespace

Look look_of(const Shade& shade, TimeOfDay time) {
  const base::Rgb colour = shade.colour;
  return {shade.standing == Standing::faint ? ground_around(shade.material) : shade.material,
          shade.standing,
          level_of<Light>(shade.light, light_steps_on(shade, time)),
          level_of<Haze>(shade.haze, shade.material == sky ? haze_steps_in_sky : haze_steps_on_things),
          hue_of(colour),
          level_of<Tone>(std::max({colour.red, colour.green, colour.blue}), tone_steps),
          time};
}

}  // namespace display
