// Sixteen colours in very large pixels: solid inks wherever they will do, as a weave is coarse here.
#include "display/fixed_colours.hpp"
#include "display/look.hpp"

namespace display {
namespace {

using enum base::Material;
using enum rgbi::Colour;

constexpr Ink mix(rgbi::Colour first, rgbi::Colour second, Weave weave = weave::half) {
  return {first, second, weave};
}

// For things that are known by their own colour.
Ink own_colour(const Look& look) {
  constexpr std::array<std::array<rgbi::Colour, 4>, 8> by_hue_and_tone{{
      {black, dark_grey, grey, white},
      {black, red, red, light_red},
      {black, brown, brown, yellow},
      {black, brown, yellow, yellow},
      {black, green, green, light_green},
      {black, cyan, cyan, light_cyan},
      {black, blue, blue, light_blue},
      {black, magenta, magenta, light_magenta},
  }};
  return {by_hue_and_tone[static_cast<int>(look.hue)][static_cast<int>(look.tone)]};
}

Ink by_day(const Look& look) {
  switch (look.material) {
    case sky:
      return by(look.haze, {light_blue}, {light_blue}, mix(light_blue, light_cyan), {light_cyan});
    case cloud:
    case snow:
      return by(look.light, {grey}, {grey}, {white}, {white});
    case water:
      return {blue};
    case ripple:
    case dial_sky:
      return {light_blue};
    case grass:
      return by(look.light, mix(green, dark_grey), {green}, {green}, mix(green, light_green));
    case field:
      return look.hue == Hue::green ? Ink{light_green} : mix(green, brown);
    case forest:
    case foliage:
      return by(look.light, mix(green, black), mix(green, black), mix(green, dark_grey), {green});
    case sand:
      return by(look.light, {brown}, mix(yellow, brown), {yellow}, {yellow});
    case rock:
      return by(look.light, {dark_grey}, mix(dark_grey, brown), {brown}, mix(brown, grey));
    case town:
      return mix(grey, dark_grey);
    case road:
    case runway:
      return {dark_grey};
    case wall:
      return by(look.light, {dark_grey}, {grey}, {white}, {white});
    case roof:
      return {look.hue == Hue::red || look.hue == Hue::orange ? red : dark_grey};
    case glass:
      return by(look.light, {blue}, {cyan}, {cyan}, {light_cyan});
    case window:
    case bezel:
    case panel:
      return {dark_grey};
    case dial_ground:
      return {brown};
    case sun:
    case marking:
    case outline:
      return {white};
    case metal:
    case lamp:
    case aircraft:
    case lettering:
    case needle:
    case warning:
    case safe:
      return own_colour(look);
    case shadow:
    case dial:
    case blank:
      break;
  }
  return {black};
}

}  // namespace

Ink cga_text_ink(const Look& look) {
  if (!look.night) return by_day(look);
  switch (look.material) {
    case sky:
      return by(look.haze, {black}, {black}, mix(black, blue), {blue});
    case window:
      return {yellow};
    case grass:
    case field:
    case forest:
    case sand:
    case town:
    case foliage:
    case roof:
      return {black};
    case water:
      return mix(black, blue, weave::rows);
    case cloud:
    case rock:
    case wall:
    case glass:
      return by(look.light, mix(black, dark_grey), mix(black, dark_grey), {dark_grey}, {dark_grey});
    case snow:
      return by(look.light, {dark_grey}, {dark_grey}, {grey}, {grey});
    default:
      return by_day(look);
  }
}

}  // namespace display
