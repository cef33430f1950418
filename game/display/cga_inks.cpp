// Four colours. The card's palettes are of two kinds, and each kind has its own inks.
#include "display/look.hpp"

namespace display {
namespace {

using enum base::Material;

// Green, red and brown, on a background as pale as the sky. Red is the darkest that there is.
namespace earth {

enum Colour : std::uint8_t { pale, green, red, brown };

Ink by_day(const Look& look) {
  switch (look.material) {
    case cloud:
      return {pale, brown, weave::eighth};
    case water:
      return {pale, green, weave::rows};
    case grass:
      return by(look.light, {green, red, weave::quarter}, {green}, {green}, {green});
    case field:
      return {green, brown, look.hue == Hue::green ? weave::eighth : weave::half};
    case forest:
    case foliage:
      return {green, red, look.light <= Light::grazed ? weave::half : weave::quarter};
    case sand:
      return {brown, pale, look.light <= Light::grazed ? weave::eighth : weave::quarter};
    case rock:
      return by(look.light, {red}, {brown, red, weave::half}, {brown}, {brown});
    case snow:
      return {pale, brown, look.light <= Light::grazed ? weave::half : weave::quarter};
    case town:
      return {brown, green, weave::half};
    case wall:
    case glass:
      return by(look.light, {red}, {red}, {brown}, {brown});
    case roof:
      return {brown, pale, weave::half};
    case road:
    case runway:
    case panel:
    case dial_ground:
    case sun:
      return {brown};
    case shadow:
    case window:
    case metal:
    case aircraft:
    case dial:
    case blank:
      return {red};
    case dial_sky:
    case safe:
    case bezel:
      return {green};
    default:
      return {pale};
  }
}

}  // namespace earth

namespace cyan {

enum Colour : std::uint8_t { black, cyan, red, white };

Ink by_day(const Look& look) {
  switch (look.material) {
    case sky:
      return by(look.haze, {cyan}, {cyan}, {cyan, white, weave::quarter}, {cyan, white, weave::half});
    case cloud:
    case snow:
      return by(look.light, {white, cyan, weave::half}, {white}, {white}, {white});
    case water:
      return {cyan, black, weave::rows};
    case grass:
      return {black, cyan, weave::quarter};
    case field:
      return {black, look.hue == Hue::green ? cyan : red, weave::half};
    case forest:
    case foliage:
      return {black, cyan, weave::eighth};
    case sand:
      return {red, white, weave::half};
    case rock:
      return by(look.light, {black, red, weave::quarter}, {black, red, weave::half}, {red}, {red});
    case town:
      return {black, white, weave::quarter};
    case wall:
    case glass:
    case aircraft:
      return by(look.light, {white, black, weave::half}, {white, black, weave::half}, {white}, {white});
    case roof:
    case warning:
    case needle:
    case dial_ground:
      return {red};
    case safe:
    case dial_sky:
    case ripple:
      return {cyan};
    case sun:
    case marking:
    case lamp:
    case bezel:
    case lettering:
    case outline:
      return {white};
    default:
      return {black};
  }
}

}  // namespace cyan
}  // namespace

Ink cga_earth_ink(const Look& look) {
  return earth::by_day(look);
}

Ink cga_cyan_ink(const Look& look) {
  return cyan::by_day(look);
}

}  // namespace display
