#include "display/keyline.hpp"

#include <algorithm>

namespace display {
namespace {

using enum base::Material;
using raster::Paint;

// A paint says what it is with one of these bits, and what it draws a line round with any of them, shifted.
constexpr Paint land = 1U << ink_bits;
constexpr Paint sight = 2U << ink_bits;
constexpr Paint mover = 4U << ink_bits;
constexpr int round_shift = 3;

// The line is in the card's colour 0, which is its darkest, or with this bit in colour 1.
constexpr int lit_shift = 31;

constexpr Paint round(Paint things) {
  return things << round_shift;
}

}  // namespace

Paint keyline_bits(const Look& look, Ink ink) {
  const base::Material material = look.material;
  if (look.standing == Standing::charted || material == outline) return 0;
  if (look.standing == Standing::mover) return mover;
  // The cockpit's materials come last, and it draws its own lines.
  if (material >= aircraft) return 0;
  // A line would swamp a thing that is very far off.
  if (look.standing == Standing::landmark && look.haze < Haze::thick) return sight | round(mover);
  // A dark sky would hide the horizon, which is the pilot's first instrument.
  if (material == sky && ink.base == 0) return round(land) | 1U << lit_shift;
  if (material == sky || material == sun || material == cloud) return round(mover);
  if (material == lamp || material == marking) return 0;
  if (material == runway && look.is_far() && look.haze < Haze::lost && !look.is_night())
    return sight | round(mover);
  return land | round(sight | mover);
}

void draw_keylines(const raster::Picture& canvas, int y, std::span<std::uint8_t> pixels) {
  const Paint* const above = canvas.row(std::max(y - 1, 0)).data();
  const Paint* const row = canvas.row(y).data();
  const Paint* const below = canvas.row(std::min(y + 1, canvas.height() - 1)).data();
  const auto draw = [=](int x, Paint beside) {
    const Paint near = (above[x] | below[x] | beside) & (land | sight | mover);
    pixels[x] = (round(near) & row[x]) != 0 ? row[x] >> lit_shift : pixels[x];
  };
  const int last = canvas.width() - 1;
  draw(0, row[1]);
  for (int x = 1; x < last; ++x) draw(x, row[x - 1] | row[x + 1]);
  draw(last, row[last - 1]);
}

}  // namespace display
