// The CGA in four colours. Every palette has a dark one, a cool one, a warm one and a bright one, in that
// order.
#include "display/card.hpp"
#include "display/cards/rgbi.hpp"

namespace display {
namespace {

using enum base::Material;

constexpr Ink dark{0};
constexpr Ink cool{1};
constexpr Ink warm{2};
constexpr Ink bright{3};

// Vegetation, from the darkest to the lightest.
constexpr std::array greens{mix(dark, cool, weave::sixteenth), mix(dark, cool, weave::eighth),
                            mix(dark, cool, weave::quarter), mix(dark, cool, weave::three_eighths),
                            mix(dark, cool)};

Ink in_the_cockpit(const Look& look) {
  switch (look.material) {
    case bezel:
      return look.tone <= Tone::dark ? cool : bright;
    case lettering:
      return look.tone == Tone::white ? bright : cool;
    case needle:
      return look.is_warm() && look.tone == Tone::white && !look.is_night() ? warm : bright;
    case warning:
    case dial_ground:
      return warm;
    case safe:
    case dial_sky:
      return cool;

    default:
      return dark;
  }
}

Ink low_sun_sky(const Look& look) {
  return by(look.haze, mix(cool, warm), warm, mix(warm, bright, weave::quarter), mix(warm, bright));
}

Ink by_day(const Look& look) {
  switch (look.material) {
    case sky:
      if (look.is_warm() || look.hue == Hue::magenta) return low_sun_sky(look);
      return by(look.haze, cool, mix(cool, bright, weave::eighth), mix(cool, bright, weave::quarter),
                mix(cool, bright));
    case cloud:
      return look.faces_the_sun() ? bright : mix(bright, cool, weave::quarter);
    case water:
      return mix(cool, dark, weave::rows);
    case runway:
      return look.is_far() ? bright : dark;
    case grass:
      return by(look.light, greens[1], greens[2], greens[3], greens[4]);
    case field:
      return look.hue == Hue::green ? greens[2] : mix(dark, warm);
    case forest:
    case foliage:
      return by(look.light, dark, greens[0], greens[1], greens[2]);
    case sand:
      return by(look.light, mix(warm, dark), warm, mix(warm, bright), mix(bright, warm, weave::quarter));
    case rock:
      return by(look.light, mix(dark, warm, weave::quarter), mix(dark, warm), warm,
                mix(warm, bright, weave::quarter));
    case snow:
      return by(look.light, mix(cool, dark, weave::quarter), mix(bright, cool, weave::quarter), bright,
                bright);
    case town:
      return mix(dark, warm, weave::quarter);
    case wall:
      if (look.haze == Haze::lost) return mix(dark, bright);
      return by(look.tone, dark, dark, look.faces_the_sun() ? bright : mix(dark, bright), bright);
    case roof:
      return look.is_warm() ? warm : mix(dark, warm);
    case glass:
      return look.faces_the_sun() ? mix(dark, cool, weave::columns) : dark;
    case metal:
      return look.hue == Hue::grey && look.tone == Tone::white ? bright : warm;
    case aircraft:
      if (look.hue != Hue::grey) return look.is_warm() || look.hue == Hue::yellow ? warm : dark;
      return by(look.tone, dark, mix(dark, bright), mix(bright, dark, weave::quarter), bright);
    case lamp:
      return look.hue == Hue::red ? warm : look.hue == Hue::green ? cool : bright;
    case outline:
      return by(look.haze, bright, look.is_warm() ? warm : cool, mix(dark, cool), greens[2]);
    case sun:
    case ripple:
    case marking:
      return bright;
    default:
      return in_the_cockpit(look);
  }
}

Ink by_night(const Look& look) {
  switch (look.material) {
    case sky:
      return by(look.haze, dark, dark, greens[0], greens[1]);
    case water:
      return mix(dark, cool, weave::dashes);
    case grass:
    case field:
    case sand:
    case town:
      return mix(dark, warm, weave::sixteenth);
    case forest:
    case foliage:
    case roof:
    case ripple:
      return dark;
    case road:
      return mix(dark, warm);
    case rock:
      return mix(dark, warm, look.faces_the_sun() ? weave::quarter : weave::eighth);
    case cloud:
    case snow:
      return look.faces_the_sun() ? greens[4] : greens[2];
    case wall:
    case glass:
      return look.tone >= Tone::light ? warm : look.faces_the_sun() ? greens[2] : dark;
    case aircraft:
      return look.faces_the_sun() ? mix(dark, bright) : mix(dark, bright, weave::quarter);
    default:
      return by_day(look);
  }
}

// Here the dark colour is blue and serves for sky and water, and the land is the brighter half.
Ink on_blue(const Look& look) {
  switch (look.material) {
    case sky:
      return by(look.haze, dark, dark, mix(dark, bright, weave::sixteenth), mix(dark, bright, weave::eighth));
    case water:
      return mix(dark, cool, weave::sparse_rows);
    case grass:
      return by(look.light, greens[2], greens[4], mix(cool, dark, weave::quarter), cool);
    case field:
      return look.hue == Hue::green ? cool : mix(cool, warm);
    case forest:
    case foliage:
      return greens[static_cast<int>(look.light) + 1];
    case cloud:
    case snow:
      return by(look.light, mix(bright, dark), mix(bright, dark, weave::quarter), bright, bright);
    default:
      return by_day(look);
  }
}

Ink ink(Monitor monitor, const Look& look) {
  const bool is_on_blue = monitor.cga_palette == CgaPalette::green_red_yellow;
  if (is_on_blue && look.material == dial_sky) return dark;
  if (look.is_night()) return by_night(look);
  return is_on_blue ? on_blue(look) : by_day(look);
}

// The first of the four is the background, which may be any colour. The card offers the others as sets.
std::vector<base::Rgb> colours(Monitor monitor) {
  using namespace rgbi;
  constexpr std::array<std::array<Colour, 4>, names_of(CgaPalette{}).size()> palettes{{
      {black, light_cyan, light_red, white},
      {black, light_cyan, light_magenta, white},
      {blue, light_green, light_red, yellow},
  }};
  std::vector<base::Rgb> four;
  for (const Colour colour : palettes[static_cast<int>(monitor.cga_palette)])
    four.push_back(on_monitor(colour));
  return four;
}

// Two banks take the rows in turn.
int address(int byte, int y) {
  return y % 2 * bank_bytes + y / 2 * 80 + byte;
}

}  // namespace

constinit const Card cga_card{memory_layout<2, address>(2 * bank_bytes), colours, ink};

}  // namespace display
