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

Ink on_the_map(const Look& look) {
  switch (look.material) {
    case water:
      return mix(off, on, weave::rows);
    case ripple:
      return on;
    case shadow:
      return half;
    case town:
      return faint;
    case forest:
      return mix(off, on, weave::diagonals);
    default:
      return look.light == Light::glaring ? dotted : off;
  }
}

// Only a landmark is lit all over.
Ink on_a_wall(const Look& look) {
  if (look.stands_out()) return look.faces_the_sun() && look.tone >= Tone::light ? on : half;
  if (!look.faces_the_sun()) return rimmed(off);
  return look.tone >= Tone::light && look.haze != Haze::lost ? bright : half;
}

Ink by_day(const Look& look) {
  switch (look.material) {
    case cloud:
      return by(look.light, half, bright, on, on);
    case water:
      return rimmed(mix(off, on, weave::sparse_rows));
    case grass:
      return by(look.light, faint, dotted, dim, half);
    case field:
      return look.hue == Hue::green ? mix(off, on, weave::diagonals) : mix(off, on, weave::three_eighths);
    case forest:
    case foliage:
      return by(look.light, off, faint, dotted, dim);
    case sand:
    case rock:
      if (look.stands_out()) return by(look.light, dim, bright, on, on);
      return by(look.light, dotted, dim, half, bright);
    case snow:
      return by(look.light, half, bright, on, on);
    case town:
      return look.light >= Light::sunlit ? dotted : faint;
    case runway:
      return look.is_far() ? on : look.is_one_of_many() ? faint : off;
    case wall:
      return on_a_wall(look);
    case roof:
      return look.stands_out() ? bright : look.faces_the_sun() ? dim : faint;
    case glass:
      return look.faces_the_sun() || look.stands_out() ? mix(off, on, weave::columns) : rimmed(off);
    case aircraft:
      return by(look.tone, half, bright, on, on);
    case lamp:
      return look.standing == Standing::faint ? half : on;
    case outline:
      return look.stands_out() ? on : by(look.tone, off, half, on, on);
    case dial_ground:
      return half;
    case ripple:
      return mix(off, on, weave::rows);
    case sun:
    case marking:
    case metal:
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
    case sand:
      return by(look.light, off, faint, dotted, dotted);
    case forest:
      return by(look.light, off, off, faint, dotted);
    case town:
    case runway:
    case ripple:
    case foliage:
    case roof:
      return off;
    case road:
      return dotted;
    case water:
      return rimmed(mix(off, on, weave::dashes), look.haze < Haze::thick);
    case wall:
    case glass:
      return look.stands_out() ? (look.faces_the_sun() ? half : dim) : look.faces_the_sun() ? dotted : off;
    case cloud:
    case rock:
      if (look.stands_out()) return look.faces_the_sun() ? bright : half;
      return look.faces_the_sun() ? dim : dotted;
    case aircraft:
      return look.stands_out() ? (look.faces_the_sun() ? on : half) : dim;
    case snow:
      return look.faces_the_sun() ? half : dim;
    default:
      return by_day(look);
  }
}

Ink ink(Monitor /*monitor*/, const Look& look) {
  if (look.standing == Standing::charted) return on_the_map(look);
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
