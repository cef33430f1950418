// How a polygon should look, before a display mode has chosen a paint for it.
#pragma once

#include <cstdint>

#include "base/material.hpp"

namespace display {

struct Shade {
  base::Material material = base::Material::wall;
  base::Rgb colour{};  // Already lit and hazed. Modes with enough colours need nothing else.
  std::uint8_t light =
      255;                // How squarely it faces the sun: 0 is in shade, and level ground by day about 200.
  std::uint8_t haze = 0;  // 255 is lost in the distance. For the sky, 255 is the horizon.
};

}  // namespace display
