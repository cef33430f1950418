// One bit a pixel: the sky and the runway are dark, the ground is dotted, water is ruled, and walls are
// bright.
#include "display/look.hpp"

namespace display {
namespace {

using enum base::Material;

constexpr Ink lit(Weave weave) {
  return {0, 1, weave};
}

constexpr Ink lit_except(Weave weave) {
  return {1, 0, weave};
}

constexpr Ink off{0};
constexpr Ink on{1};
constexpr Ink faint = lit(weave::sixteenth);
constexpr Ink dotted = lit(weave::eighth);
constexpr Ink dim = lit(weave::fine_quarter);
constexpr Ink half = lit(weave::half);
constexpr Ink bright = lit_except(weave::fine_quarter);

Ink by_day(const Look& look) {
  switch (look.material) {
    case sky:
      return off;
    case cloud:
      return by(look.light, half, bright, on, on);
    case water:
      return lit(weave::rows);
    case grass:
      return by(look.light, faint, dotted, dotted, dim);
    case field:
      return look.hue == Hue::green ? lit(weave::diagonals) : lit(weave::quarter);
    case forest:
      return by(look.light, faint, faint, faint, dotted);
    case sand:
      return by(look.light, dotted, dim, dim, half);
    case rock:
      return by(look.light, dotted, dim, half, half);
    case snow:
      return by(look.light, half, bright, on, on);
    case town:
      return dim;
    case wall:
      return by(look.light, half, half, on, on);
    case roof:
      return by(look.light, dim, dim, bright, bright);
    case glass:
      return by(look.light, dim, dim, lit(weave::columns), lit(weave::columns));
    case foliage:
      return by(look.light, off, faint, dim, dim);
    case metal:
      return by(look.light, bright, on, on, on);
    case aircraft:
      return look.hue == Hue::grey && look.tone >= Tone::dark ? by(look.light, bright, bright, on, on) : half;
    case panel:
      return dim;
    case dial_ground:
      return half;
    case sun:
    case marking:
    case lamp:
    case bezel:
    case lettering:
    case needle:
    case warning:
    case safe:
    case outline:
      return on;
    case ripple:
    case road:
    case runway:
    case shadow:
    case window:
    case dial:
    case dial_sky:
    case blank:
      break;
  }
  return off;
}

}  // namespace

Ink hercules_ink(const Look& look) {
  if (!look.night) return by_day(look);
  switch (look.material) {
    case window:
      return on;
    case grass:
    case field:
    case forest:
    case sand:
    case town:
    case foliage:
      return faint;
    case water:
      return lit(weave::dashes);
    case cloud:
    case rock:
    case wall:
    case glass:
    case roof:
      return by(look.light, dotted, dotted, dim, dim);
    case snow:
      return by(look.light, dim, dim, half, half);
    default:
      return by_day(look);
  }
}

}  // namespace display
