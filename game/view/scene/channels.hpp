// Colours as floats from 0 to 255, worked on all at once. There is no gamma: flat colour is chosen by eye.
#pragma once

#include "base/material.hpp"
#include "view/scene/lanes.hpp"

namespace view {

// Red, green and blue. The fourth lane is spare.
using Channels = Lanes;

inline Channels channels_of(base::Rgb colour) {
  const WholeLanes in_place = static_cast<std::int32_t>(colour.red | colour.green << 8 | colour.blue << 16) &
                              WholeLanes{0xFF, 0xFF00, 0xFF0000};
  return __builtin_convertvector(in_place, Lanes) * Lanes{1, 0x1p-8F, 0x1p-16F};
}

inline base::Rgb rgb_of(Channels channels) {
  const auto whole = __builtin_convertvector(least_of(channels + 0.5F, in_every_lane(255)), WholeLanes);
  return {static_cast<std::uint8_t>(whole[0]), static_cast<std::uint8_t>(whole[1]),
          static_cast<std::uint8_t>(whole[2])};
}

inline Channels blend(Channels from, Channels to, float share) {
  return from + (to - from) * share;
}

}  // namespace view
