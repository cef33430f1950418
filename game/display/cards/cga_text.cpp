// The CGA's text mode as 16 colours in very large pixels: solid inks where they will do, as a weave is
// coarse.
#include "display/card.hpp"
#include "display/cards/rgbi.hpp"

namespace display {
namespace {

using enum base::Material;
using enum rgbi::Colour;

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

Ink on_the_map(const Look& look) {
  switch (look.material) {
    case water:
    case ripple:
      return {blue};
    case shadow:
      return {dark_grey};
    case town:
      return {grey};
    case forest:
      return mix({green}, {dark_grey});
    case rock:
    case sand:
      return by(look.light, {dark_grey}, {brown}, {brown}, mix({brown}, {yellow}));
    case snow:
      return by(look.light, {dark_grey}, {grey}, {grey}, {white});
    default:
      return by(look.light, {dark_grey}, {green}, {green}, {light_green});
  }
}

Ink in_the_sky(const Look& look) {
  if (look.is_dusk())
    return by(look.haze, mix({blue}, {magenta}), mix({magenta}, {light_red}), {light_red},
              mix({light_red}, {yellow}));
  if (look.time == TimeOfDay::dawn)
    return by(look.haze, {light_blue}, mix({light_blue}, {light_magenta}), mix({light_magenta}, {yellow}),
              {yellow});
  return by(look.haze, {light_blue}, mix({light_blue}, {light_cyan}, weave::quarter),
            mix({light_blue}, {light_cyan}), {light_cyan});
}

// A town's lamps leave white to the runway's.
Ink of_a_lamp(const Look& look) {
  if (look.standing == Standing::faint) return {brown};
  return look.is_one_of_many() && look.hue != Hue::red ? Ink{yellow} : own_colour(look);
}

Ink on_a_runway(const Look& look) {
  if (look.is_far()) return {white};
  if (!look.is_turf()) return {look.is_warm() ? brown : dark_grey};
  if (look.is_one_of_many()) return mix({green}, {light_green});
  return {look.is_dusk() ? green : light_green};
}

// Roofs are dark grey, and so is a town at dusk. In a low sun, a wall in the shade is black.
Ink on_a_wall(const Look& look) {
  if (look.haze == Haze::lost) return {grey};
  if (look.faces_the_sun() && look.tone >= Tone::light) return {look.is_dusk() ? light_red : white};
  if (look.time != TimeOfDay::day && !look.stands_out()) return {look.faces_the_sun() ? brown : black};
  return by(look.tone, {black}, {look.is_warm() ? brown : dark_grey}, {look.stands_out() ? grey : dark_grey},
            {grey});
}

// An outline's tone is black once it has faded away.
Ink of_an_outline(const Look& look) {
  if (look.standing == Standing::mover) return {look.is_warm() ? yellow : white};
  if (look.stands_out()) {
    const Ink bold{look.is_warm() ? yellow : look.hue == Hue::green ? green : white};
    return by(look.tone, {dark_grey}, {grey}, bold, bold);
  }
  if (!look.is_one_of_many()) return own_colour(look);
  if (look.hue == Hue::blue || look.hue == Hue::cyan)
    return by(look.tone, {black}, {cyan}, {cyan}, {light_cyan});
  return by(look.tone, {black}, {dark_grey}, {grey}, {grey});
}

Ink by_day(const Look& look) {
  switch (look.material) {
    case sky:
      return in_the_sky(look);
    case cloud:
      if (look.is_dusk()) return {look.faces_the_sun() ? light_magenta : magenta};
      return {look.faces_the_sun() ? white : grey};
    case snow:
      return by(look.light, {grey}, {grey}, {white}, {white});
    case water:
      return {blue};
    case ripple:
    case dial_sky:
      return {light_blue};
    case grass:
      if (look.haze == Haze::lost) return {look.time == TimeOfDay::day ? cyan : dark_grey};
      return by(look.light, mix({green}, {black}), mix({green}, {dark_grey}), {green},
                mix({green}, {light_green}));
    case field:
      return look.hue == Hue::green ? Ink{light_green} : mix({green}, {brown});
    case forest:
    case foliage:
      if (look.haze == Haze::lost) return {look.time == TimeOfDay::day ? cyan : dark_grey};
      return by(look.light, mix({black}, {green}, weave::quarter), mix({green}, {black}),
                mix({green}, {dark_grey}), {green});
    case sand:
      return by(look.light, {brown}, mix({yellow}, {brown}), mix({yellow}, {brown}, weave::sixteenth),
                {yellow});
    case rock:
      return by(look.light, {dark_grey}, mix({dark_grey}, {brown}), {brown}, mix({brown}, {grey}));
    case town:
      return {look.is_dusk() ? dark_grey : grey};
    case runway:
      return on_a_runway(look);
    case wall:
      return on_a_wall(look);
    case roof:
      return {look.is_warm() ? red : dark_grey};
    case glass:
      if (look.is_dusk() && !look.faces_the_sun() && !look.stands_out()) return {black};
      return by(look.tone, {black}, {look.faces_the_sun() ? cyan : dark_grey}, {cyan}, {light_cyan});
    case metal:
      if (look.hue == Hue::red) return {look.tone >= Tone::light && !look.is_dusk() ? light_red : red};
      if (look.is_warm()) return {brown};
      return {look.tone == Tone::white ? white : dark_grey};
    case road:
      return {look.is_dusk() ? black : dark_grey};
    case window:
    case bezel:
      return {dark_grey};
    case dial_ground:
      return {brown};
    case sun:
      return by(look.tone, {dark_grey}, {dark_grey}, {grey}, {white});
    case marking:
      return {white};
    case outline:
      return of_an_outline(look);
    case lamp:
      return of_a_lamp(look);
    case panel:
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

Ink by_night(const Look& look) {
  switch (look.material) {
    case sky:
      return by(look.haze, {black}, mix({black}, {blue}, weave::quarter), mix({black}, {blue}), {blue});
    case grass:
    case field:
    case forest:
    case sand:
      return look.light >= Light::sunlit ? mix({black}, {dark_grey}, weave::quarter) : Ink{black};
    case town:
    case foliage:
    case roof:
    case window:
      return {black};
    case water:
      return mix({black}, {blue}, weave::rows);
    case ripple:
      return {blue};
    case runway:
      return mix({black}, {dark_grey});
    case marking:
      return {grey};
    case aircraft:
      if (!look.stands_out()) return {dark_grey};
      if (look.is_warm() || look.hue == Hue::magenta) return {look.faces_the_sun() ? light_red : red};
      return {look.tone == Tone::black ? light_blue : grey};
    case cloud:
    case rock:
      if (look.stands_out()) return {brown};
      return look.faces_the_sun() ? Ink{dark_grey} : mix({black}, {dark_grey});
    case wall:
    case glass:
      if (look.standing == Standing::mover) return {light_blue};
      return {look.stands_out() ? brown : look.faces_the_sun() ? dark_grey : black};
    case road:
      return {brown};
    case snow:
      return by(look.light, {dark_grey}, {dark_grey}, {grey}, {grey});
    default:
      return by_day(look);
  }
}

Ink ink(Monitor /*monitor*/, const Look& look) {
  if (look.standing == Standing::charted) return on_the_map(look);
  return look.is_night() ? by_night(look) : by_day(look);
}

std::vector<base::Rgb> colours(Monitor /*monitor*/) {
  std::vector<base::Rgb> all;
  for (int colour = black; colour <= white; ++colour) all.push_back(rgbi::on_monitor(colour));
  return all;
}

// Every character is the right half block, so its attribute's background and foreground are two pixels.
constexpr std::uint8_t right_half_block = 0xDE;

int address(int byte, int y) {
  return y * 160 + byte * 2 + 1;
}

}  // namespace

constinit const Card cga_text_card{memory_layout<4, address>(80 * 100 * 2, {right_half_block, 0}), colours,
                                   ink};

}  // namespace display
