// The Hercules, at one bit a pixel: the sky is dark, the ground dotted, water ruled, and landmarks bright.
#include "display/card.hpp"

namespace display {
namespace {

using enum base::Material;

constexpr Ink off{0};
constexpr Ink on{1};
constexpr Ink faint = mix(off, on, weave::sixteenth);
constexpr Ink dotted = mix(off, on, weave::eighth);
constexpr Ink dim = mix(off, on, weave::fine_quarter);
constexpr Ink half = mix(off, on);
constexpr Ink bright = mix(on, off, weave::fine_quarter);

Ink by_day(const Look& look) {
  switch (look.material) {
    case cloud:
      return by(look.light, half, bright, on, on);
    case water:
      return mix(off, on, weave::sparse_rows);
    case grass:
      return by(look.light, faint, dotted, dim, half);
    case field:
      return look.hue == Hue::green ? mix(off, on, weave::diagonals) : mix(off, on, weave::three_eighths);
    case forest:
    case foliage:
      return by(look.light, off, faint, dotted, dim);
    case sand:
    case rock:
      return by(look.light, dotted, dim, half, bright);
    case snow:
      return by(look.light, half, bright, on, on);
    case town:
      return dotted;
    case runway:
      return look.is_far() ? on : off;
    case wall:
      if (look.haze == Haze::lost) return half;
      return by(look.tone, off, look.faces_the_sun() ? half : off, look.faces_the_sun() ? on : half, on);
    case roof:
      return look.tone == Tone::white ? bright : dim;
    case glass:
      return look.faces_the_sun() ? mix(off, on, weave::columns) : dotted;
    case aircraft:
      return by(look.tone, dim, half, bright, on);
    case panel:
      return look.tone == Tone::black ? faint : dotted;
    case outline:
      return by(look.haze, on, look.is_warm() ? on : bright, half, dim);
    case dial_ground:
      return half;
    case sun:
    case ripple:
    case marking:
    case metal:
    case lamp:
    case bezel:
    case lettering:
    case needle:
    case warning:
    case safe:
      return on;
    default:
      return off;
  }
}

// The lamps are to stand out, so everything else is faint.
Ink by_night(const Look& look) {
  switch (look.material) {
    case grass:
    case field:
    case forest:
    case sand:
    case town:
      return faint;
    case foliage:
    case roof:
      return off;
    case road:
      return dim;
    case water:
      return mix(off, on, weave::dashes);
    case wall:
    case glass:
      return look.tone >= Tone::light ? half : look.faces_the_sun() ? dotted : off;
    case cloud:
    case rock:
      return look.faces_the_sun() ? dim : dotted;
    case snow:
    case aircraft:
      return look.faces_the_sun() ? half : dim;
    default:
      return by_day(look);
  }
}

Ink ink(Monitor /*monitor*/, const Look& look) {
  return look.is_night() ? by_night(look) : by_day(look);
}

// Phosphors have no standard colours. These are chosen by eye.
std::vector<base::Rgb> colours(Monitor monitor) {
  constexpr std::array<std::uint32_t, names_of(Phosphor{}).size()> phosphors{0x33F055, 0xFFB020, 0xE4E8DE};
  return {{}, base::rgb(phosphors[static_cast<int>(monitor.phosphor)])};
}

// Four banks take the rows in turn.
int address(int byte, int y) {
  return y % 4 * bank_bytes + y / 4 * 90 + byte;
}

}  // namespace

constinit const Card hercules_card{memory_layout<1, address>(4 * bank_bytes), colours, ink};

}  // namespace display
