// The colours of the cards that have no DAC.
#pragma once

#include <vector>

#include "base/material.hpp"
#include "display/mode.hpp"

namespace display {

// The 16 colours of a CGA monitor. The bits of each number are intensity, red, green and blue.
namespace rgbi {
enum Colour : std::uint8_t {
  black,
  blue,
  green,
  cyan,
  red,
  magenta,
  brown,
  grey,
  dark_grey,
  light_blue,
  light_green,
  light_cyan,
  light_red,
  light_magenta,
  yellow,
  white,
};
}  // namespace rgbi

// The colour of each pixel value in `cga`, `cga-text` or `hercules`.
std::vector<base::Rgb> fixed_colours(Monitor monitor);

}  // namespace display
