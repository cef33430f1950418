#include "display/palette.hpp"

#include <cmath>
#include <vector>

namespace display {
namespace {

// The nearest of the DAC's 64 levels, as eight bits.
std::uint8_t dac_level(double channel) {
  return static_cast<std::uint8_t>((std::lround(channel * 63 / 255) * 255 + 31) / 63);
}

base::Rgb dac_colour(double red, double green, double blue) {
  return {dac_level(red), dac_level(green), dac_level(blue)};
}

// Every mixture of this many levels of red, green and blue.
void add_cube(Palette& palette, int levels) {
  const double step = 255.0 / (levels - 1);
  for (int corner = 0; corner < levels * levels * levels; ++corner) {
    const int red = corner / levels / levels;
    const int green = corner / levels % levels;
    palette.add(dac_colour(red * step, green * step, corner % levels * step));
  }
}

struct Want {
  base::Rgb colour;
  Appearance look;
  float weight;
};

// A colour counts for less than the number of times that it is listed, so that rare ones are served too.
std::vector<Want> tally(std::span<const base::Rgb> wanted) {
  std::vector<std::uint32_t> sorted;
  sorted.reserve(wanted.size());
  for (const base::Rgb colour : wanted)
    sorted.push_back(base::hex_of(dac_colour(colour.red, colour.green, colour.blue)));
  std::ranges::sort(sorted);

  std::vector<Want> wants;
  for (auto run = sorted.begin(); run != sorted.end();) {
    const auto end = std::upper_bound(run, sorted.end(), *run);
    const base::Rgb colour = base::rgb(*run);
    wants.push_back({colour, appearance_of(colour), std::pow(static_cast<float>(end - run), 0.75F)});
    run = end;
  }
  return wants;
}

// Adds the colour that is worst served, again and again, until all are exact or the palette is full.
void add_worst_served(Palette& palette, std::span<const Want> wants) {
  std::vector<int> errors;
  errors.reserve(wants.size());
  for (const Want& want : wants)
    errors.push_back(unlikeness(want.look, palette.appearance(palette.nearest(want.look))));

  while (palette.size() < Palette::capacity) {
    const Appearance newest = palette.appearance(palette.size() - 1);
    const Want* worst = nullptr;
    float worst_cost = 0;
    for (std::size_t i = 0; i < wants.size(); ++i) {
      errors[i] = std::min(errors[i], unlikeness(wants[i].look, newest));
      if (errors[i] * wants[i].weight <= worst_cost) continue;
      worst = &wants[i];
      worst_cost = errors[i] * worst->weight;
    }
    if (worst == nullptr) return;
    palette.add(worst->colour);
  }
}

// One round of Lloyd's algorithm: each entry from `first` on moves to the mean of the colours that it serves.
void settle(Palette& palette, int first, std::span<const Want> wants) {
  struct Sum {
    double red = 0;
    double green = 0;
    double blue = 0;
    double weight = 0;
  };
  std::array<Sum, Palette::capacity> sums{};
  for (const auto& [colour, look, weight] : wants) {
    Sum& sum = sums[palette.nearest(look)];
    sum = {sum.red + weight * colour.red, sum.green + weight * colour.green, sum.blue + weight * colour.blue,
           sum.weight + weight};
  }
  for (int index = first; index < palette.size(); ++index) {
    const auto& [red, green, blue, weight] = sums[index];
    if (weight > 0) palette.set(index, dac_colour(red / weight, green / weight, blue / weight));
  }
}

}  // namespace

Palette palette_for(std::span<const base::Rgb> wanted) {
  Palette palette;
  add_cube(palette, wanted.empty() ? 6 : 3);
  const int general_count = palette.size();
  const std::vector<Want> wants = tally(wanted);
  add_worst_served(palette, wants);
  for (int round = 0; round < 3; ++round) settle(palette, general_count, wants);

  const int spare_count = Palette::capacity - palette.size();
  for (int spare = 1; spare <= spare_count; ++spare) {
    const double grey = 255.0 * spare / (spare_count + 1);
    palette.add(dac_colour(grey, grey, grey));
  }
  return palette;
}

}  // namespace display
