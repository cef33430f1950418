#include "display/painter.hpp"

#include <algorithm>
#include <bit>

#include "display/dac.hpp"
#include "display/look.hpp"

namespace display {
namespace {

using base::Material;

constexpr int tone_count = 4;

// Weaving hides the steps of a gradient across a wide surface. On small things it would only be noise.
constexpr std::array woven_materials{Material::sky,    Material::cloud, Material::water, Material::grass,
                                     Material::forest, Material::sand,  Material::rock,  Material::snow};

// Where each level of light, haze and tone but the first begins. All are chosen by eye.
using Steps = std::array<int, 3>;
constexpr Steps light_steps{50, 150, 212};
constexpr Steps haze_steps_on_things{8, 30, 90};
constexpr Steps haze_steps_in_sky{160, 190, 220};
constexpr Steps tone_steps{64, 128, 192};

std::uint8_t level_of(int value, const Steps& steps) {
  return std::ranges::upper_bound(steps, value) - steps.begin();
}

Hue hue_of(base::Rgb colour) {
  const auto [low, high] = std::minmax({colour.red, colour.green, colour.blue});
  const int range = high - low;
  if (range * 5 <= high || range < 20) return Hue::grey;
  int angle_deg = 240 + 60 * (colour.red - colour.green) / range;
  if (high == colour.green) angle_deg = 120 + 60 * (colour.blue - colour.red) / range;
  if (high == colour.red) angle_deg = (360 + 60 * (colour.green - colour.blue) / range) % 360;
  // Where each hue from red to magenta ends, round the colour wheel.
  constexpr std::array ends_deg{18, 42, 68, 160, 195, 265, 335};
  const auto passed = std::ranges::upper_bound(ends_deg, angle_deg) - ends_deg.begin();
  return static_cast<Hue>(1 + passed % ends_deg.size());
}

Ink ink_for(Monitor monitor, const Look& look) {
  if (monitor.mode == Mode::hercules) return hercules_ink(look);
  if (monitor.mode == Mode::cga_text) return cga_text_ink(look);
  return monitor.cga_palette == CgaPalette::green_red_yellow ? cga_green_ink(look) : cga_cyan_ink(look);
}

}  // namespace

Painter::Painter(Monitor monitor, bool night) : mode_(monitor.mode) {
  if (monitor.mode == Mode::vga) {
    for (const Material material : woven_materials) flags_[static_cast<int>(material)] = woven_paint;
  }
  if (monitor.mode == Mode::vga || monitor.mode == Mode::native) return;

  const auto inks = std::make_shared<Inks>();
  for (int digits = 0; digits < std::ssize(inks->tints); ++digits) {
    const base::Rgb colour =
        base::rgb((digits << 12 & 0xF00000) | (digits << 8 & 0xF000) | (digits << 4 & 0xF0) | 0x080808);
    inks->tints[digits] = static_cast<int>(hue_of(colour)) * tone_count +
                          level_of(std::max({colour.red, colour.green, colour.blue}), tone_steps);
  }
  for (int value = 0; value < 256; ++value) {
    inks->lights[value] = level_of(value, light_steps);
    inks->hazes[0][value] = level_of(value, haze_steps_on_things);
    inks->hazes[1][value] = level_of(value, haze_steps_in_sky);
  }
  for (int material = 0; material < base::material_count; ++material) {
    for (int light = 0; light < Inks::light_count; ++light) {
      for (int haze = 0; haze < Inks::haze_count; ++haze) {
        for (int tint = 0; tint < Inks::tint_count; ++tint) {
          const Look look{static_cast<Material>(material),
                          static_cast<Light>(light),
                          static_cast<Haze>(haze),
                          static_cast<Hue>(tint / tone_count),
                          static_cast<Tone>(tint % tone_count),
                          night};
          inks->paints[material][light][haze][tint] = std::bit_cast<raster::Paint>(ink_for(monitor, look));
        }
      }
    }
  }
  inks_ = inks;
}

}  // namespace display
