#include "display/fixed_colours.hpp"

#include <array>

namespace display {
namespace {

// The monitor halves the green of dark yellow, which makes it brown.
base::Rgb on_monitor(int colour) {
  const auto channel = [colour](int bit) {
    return static_cast<std::uint8_t>(((colour & bit) != 0 ? 0xAA : 0) +
                                     (colour >= rgbi::dark_grey ? 0x55 : 0));
  };
  return {channel(rgbi::red), colour == rgbi::brown ? std::uint8_t{0x55} : channel(rgbi::green),
          channel(rgbi::blue)};
}

// The first of the four is the background, which may be any colour. The card offers the others as sets.
constexpr std::array<std::array<rgbi::Colour, 4>, names_of(CgaPalette{}).size()> cga_palettes{{
    {rgbi::black, rgbi::light_cyan, rgbi::light_red, rgbi::white},
    {rgbi::black, rgbi::light_cyan, rgbi::light_magenta, rgbi::white},
    {rgbi::blue, rgbi::light_green, rgbi::light_red, rgbi::yellow},
}};

// Phosphors have no standard colours. These are chosen by eye.
constexpr std::array<base::Rgb, names_of(Phosphor{}).size()> phosphors{
    base::rgb(0x33F055), base::rgb(0xFFB020), base::rgb(0xE4E8DE)};

}  // namespace

std::vector<base::Rgb> fixed_colours(Monitor monitor) {
  if (monitor.mode == Mode::hercules) return {{}, phosphors[static_cast<int>(monitor.phosphor)]};
  std::vector<base::Rgb> colours;
  if (monitor.mode == Mode::cga) {
    for (const int colour : cga_palettes[static_cast<int>(monitor.cga_palette)])
      colours.push_back(on_monitor(colour));
  } else {
    for (int colour = rgbi::black; colour <= rgbi::white; ++colour) colours.push_back(on_monitor(colour));
  }
  return colours;
}

}  // namespace display
