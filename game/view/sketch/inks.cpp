#include "view/sketch/inks.hpp"

namespace view {

Inks inks_for(bool night) {
  Inks inks;
  if (!night) return inks;
  for (Ink* dimmed :
       {&inks.cabin, &inks.panel, &inks.shield, &inks.rim, &inks.bezel, &inks.sky, &inks.ground}) {
    dimmed->colour = base::mix(dimmed->colour, base::rgb(0x04040A), 0.55);
  }
  inks.lettering.colour = base::rgb(0xFFC078);
  inks.caption.colour = base::rgb(0xB07840);
  inks.unlit.colour = base::rgb(0x544030);
  inks.needle.colour = base::rgb(0xFFE4B8);
  return inks;
}

std::vector<base::Rgb> colours_of(const Inks& inks) {
  std::vector<base::Rgb> colours;
  for (const Ink& ink : {inks.cabin, inks.panel, inks.shield, inks.rim, inks.bezel, inks.dial, inks.lettering,
                         inks.caption, inks.unlit, inks.needle, inks.symbol, inks.safe, inks.caution,
                         inks.warning, inks.alarm, inks.sky, inks.ground}) {
    colours.push_back(ink.colour);
  }
  return colours;
}

}  // namespace view
