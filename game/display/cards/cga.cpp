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

// Black paper, so that names and the aeroplane are easily found on it.
Ink on_the_map(const Look& look) {
  switch (look.material) {
    case water:
      return mix(cool, dark, weave::rows);
    case ripple:
      return cool;
    case shadow:
      return warm;
    case town:
      return mix(dark, warm, weave::sixteenth);
    case forest:
      return greens[1];
    default:
      return look.light == Light::glaring ? mix(dark, look.material == snow ? bright : warm, weave::quarter)
                                          : dark;
  }
}

Ink in_the_sky(const Look& look) {
  if (look.is_dusk())
    return by(look.haze, mix(warm, dark), warm, mix(warm, bright, weave::quarter), mix(warm, bright));
  if (look.time == TimeOfDay::dawn) {
    return by(look.haze, cool, mix(cool, bright), mix(bright, warm, weave::eighth),
              mix(bright, warm, weave::three_eighths));
  }
  return by(look.haze, cool, mix(cool, bright, weave::eighth), mix(cool, bright, weave::quarter),
            mix(cool, bright));
}

// Each has a keyline round it, so it may share a colour with what is behind it, but must not be dark.
Ink on_an_aeroplane(const Look& look) {
  if (look.hue == Hue::grey)
    return by(look.tone, mix(dark, bright, weave::quarter), mix(dark, bright), bright, bright);
  const Ink own = look.is_warm() || look.hue == Hue::yellow || look.hue == Hue::magenta ? warm : cool;
  return look.faces_the_sun() ? own : mix(own, dark, weave::quarter);
}

Ink on_a_wall(const Look& look) {
  if (look.haze == Haze::lost) return mix(dark, bright);
  if (look.faces_the_sun()) return look.tone <= Tone::dark ? mix(dark, bright) : bright;
  if (look.stands_out()) return mix(dark, bright);
  return look.tone <= Tone::dark ? rimmed(dark) : mix(dark, bright);
}

// A town's lamps leave white to the runway's.
Ink of_a_lamp(const Look& look) {
  if (look.hue == Hue::red || (look.is_one_of_many() && look.hue != Hue::grey)) return warm;
  return look.hue == Hue::green ? cool : bright;
}

// An outline's tone is black once it has faded away.
Ink of_an_outline(const Look& look) {
  if (look.stands_out()) return bright;
  if (look.tone == Tone::black) return dark;
  if (look.is_one_of_many() || look.hue == Hue::blue || look.hue == Hue::cyan) return cool;
  return look.hue == Hue::grey && look.tone == Tone::white ? bright : warm;
}

Ink by_day(const Look& look) {
  switch (look.material) {
    case sky:
      return in_the_sky(look);
    case cloud:
      return look.faces_the_sun() ? bright : mix(bright, look.is_dusk() ? warm : cool, weave::quarter);
    case water:
      return rimmed(mix(dark, cool, look.is_dusk() ? weave::sparse_rows : weave::rows));
    case runway:
      if (look.is_far()) return bright;
      if (!look.is_one_of_many()) return dark;
      return look.is_turf() ? greens[1] : mix(dark, bright, weave::sixteenth);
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
      return mix(dark, warm, look.light == Light::shaded ? weave::sixteenth : weave::eighth);
    case wall:
      return on_a_wall(look);
    case roof:
      if (!look.faces_the_sun() && !look.stands_out()) return mix(dark, warm, weave::quarter);
      return look.is_warm() || look.stands_out() ? warm : mix(dark, warm);
    case glass:
      if (look.stands_out() && look.faces_the_sun()) return mix(cool, dark, weave::sparse_columns);
      return look.faces_the_sun() || look.stands_out() ? mix(dark, cool, weave::columns) : rimmed(dark);
    case metal:
      return look.hue == Hue::grey && look.tone == Tone::white ? bright : warm;
    case aircraft:
      return on_an_aeroplane(look);
    case lamp:
      return of_a_lamp(look);
    case outline:
      return of_an_outline(look);
    case ripple:
      return cool;
    case sun:
    case marking:
      return bright;
    default:
      return in_the_cockpit(look);
  }
}

Ink by_night(const Look& look) {
  switch (look.material) {
    case sky:
      return dark;
    case water:
      return rimmed(mix(dark, cool, weave::dashes), look.haze < Haze::thick);
    case grass:
    case field:
    case sand:
      return by(look.light, dark, mix(dark, warm, weave::sixteenth), mix(dark, warm, weave::eighth),
                mix(dark, warm, weave::eighth));
    case forest:
      return look.light >= Light::sunlit ? greens[0] : dark;
    case town:
    case foliage:
    case roof:
    case ripple:
      return dark;
    case road:
      return mix(dark, warm, weave::quarter);
    case runway:
      return dark;
    case rock:
      if (look.stands_out()) return look.faces_the_sun() ? warm : mix(dark, warm);
      return mix(dark, warm, look.faces_the_sun() ? weave::quarter : weave::eighth);
    case cloud:
    case snow:
      return look.faces_the_sun() ? greens[4] : greens[2];
    case wall:
    case glass:
      if (look.stands_out()) return look.faces_the_sun() ? mix(warm, bright) : mix(dark, warm);
      return look.faces_the_sun() ? greens[1] : dark;
    case aircraft:
      if (!look.stands_out()) return mix(dark, bright);
      return look.is_warm() ? warm : look.faces_the_sun() ? bright : mix(dark, bright);
    default:
      return by_day(look);
  }
}

// Here the dark colour is blue and serves for sky and water, and the land is the brighter half.
Ink on_blue(const Look& look) {
  switch (look.material) {
    case sky:
      return look.time == TimeOfDay::day
                 ? dark
                 : by(look.haze, dark, mix(dark, warm, weave::quarter), mix(dark, warm), warm);
    case water:
      return rimmed(mix(dark, cool, weave::sparse_rows));
    case ripple:
      return mix(dark, cool, weave::rows);
    case grass:
      return by(look.light, greens[2], greens[4], mix(cool, dark, weave::quarter), cool);
    case town:
      return mix(dark, cool, weave::quarter);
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
  if (look.standing == Standing::charted) return on_the_map(look);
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
