#include "raster/cover.hpp"

#include <algorithm>

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/cover.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace raster::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// A lane is a row of the band.
constexpr hn::CappedTag<double, band_rows> reals;
constexpr hn::CappedTag<std::int32_t, band_rows> ints;
constexpr hn::CappedTag<std::uint32_t, band_rows> words;
constexpr int real_lanes = hn::MaxLanes(reals);
constexpr int word_lanes = hn::MaxLanes(words);

// The pixels of each row from `left` up to but not including `right`.
struct Spans {
  alignas(64) std::array<std::int32_t, band_rows> left;
  alignas(64) std::array<std::int32_t, band_rows> right;
};

// Inside the guard band, an edge crosses a row either on a pixel's centre or at least 2^-31 pixels from one,
// and doubles find the place to within 2^-36. Moving it left by something between makes rounding up exact.
constexpr double nudge_px = 0x1p-33;
constexpr double far_px = 2 * guard_band_px;

// Pixel centres fall on whole numbers.
HWY_INLINE double in_pixels(std::int32_t position) {
  return position * (1.0 / subpixels) - 0.5;
}

// A span runs from the leftmost to the rightmost edge that crosses its row. An edge owns its top row and not
// its bottom one, and a span its left pixel and not its right: the top-left rule.
HWY_INLINE void step_edges(std::span<const Vertex> corners, int band_top, Spans& spans) {
  constexpr int groups = band_rows / real_lanes;
  std::array<hn::Vec<decltype(reals)>, groups> left;
  std::array<hn::Vec<decltype(reals)>, groups> right;
  left.fill(hn::Set(reals, far_px));
  right.fill(hn::Set(reals, -far_px));

  Vertex from = corners.back();
  for (const Vertex to : corners) {
    const double from_x = in_pixels(from.x) - nudge_px;
    const double from_y = in_pixels(from.y) - band_top;
    const double to_y = in_pixels(to.y) - band_top;
    // A level edge has no finite slope, but neither does it cross a row.
    const double slope = static_cast<double>(to.x - from.x) / (to.y - from.y);
    for (int group = 0; group < groups; ++group) {
      const auto y = hn::Iota(reals, group * real_lanes);
      const auto crosses = hn::Xor(y < hn::Set(reals, from_y), y < hn::Set(reals, to_y));
      const auto x = hn::MulAdd(y - hn::Set(reals, from_y), hn::Set(reals, slope), hn::Set(reals, from_x));
      left[group] = hn::IfThenElse(crosses, hn::Min(left[group], x), left[group]);
      right[group] = hn::IfThenElse(crosses, hn::Max(right[group], x), right[group]);
    }
    from = to;
  }

  const hn::Rebind<std::int32_t, decltype(reals)> columns;
  for (int group = 0; group < groups; ++group) {
    hn::Store(hn::DemoteTo(columns, hn::Ceil(left[group])), columns, &spans.left[group * real_lanes]);
    hn::Store(hn::DemoteTo(columns, hn::Ceil(right[group])), columns, &spans.right[group * real_lanes]);
  }
}

// In each row, the bits of a tile from that column on. Shifts by 32 differ between instruction sets.
HWY_INLINE hn::Vec<decltype(words)> bits_from(hn::Vec<decltype(ints)> column) {
  const auto shift = hn::BitCast(words, hn::Min(hn::Max(column, hn::Zero(ints)), hn::Set(ints, tile_px - 1)));
  const auto inside = hn::RebindMask(words, column < hn::Set(ints, tile_px));
  return hn::IfThenElseZero(inside, hn::Set(words, ~0U) << shift);
}

HWY_INLINE bool any(hn::Vec<decltype(words)> bits) {
  return !hn::AllTrue(words, bits == hn::Zero(words));
}

class Coverage {
 public:
  Coverage(Band band, Tile* tiles) : band_(band), tiles_(tiles), open_tile_count_(tiles_for(band.width)) {
    for (int tile = 0; tile < open_tile_count_; ++tile) {
      tiles[tile].count = 0;
      is_open_[tile] = true;
      for (int row = 0; row < band_rows; row += word_lanes) {
        const auto in_band = hn::Iota(words, row) < hn::Set(words, band.rows);
        const auto in_row = hn::Not(bits_from(hn::Set(ints, band.width - tile * tile_px)));
        hn::Store(hn::IfThenElseZero(in_band, in_row), words, &open_[tile].rows[row]);
      }
    }
  }

  bool is_complete() const { return open_tile_count_ == 0; }

  // Returns the number of spans stepped.
  HWY_INLINE int add(const Boxed& boxed, std::span<const Vertex> corners) {
    int first = boxed.left / tile_px;
    int end = tiles_for(boxed.right);
    while (first < end && !is_open_[first]) ++first;
    if (first == end) return 0;

    Spans spans;
    step_edges(corners, band_.top, spans);
    if (end - first > 3) {
      // A long slanting polygon crosses only a little of its box in any one band.
      first = std::max(first, std::ranges::min(spans.left) / tile_px);
      end = std::min(end, tiles_for(std::ranges::max(spans.right)));
    }
    for (int tile = first; tile < end; ++tile) {
      if (is_open_[tile]) add_layer(tile, spans, boxed.polygon.paint);
    }
    return std::min<int>(boxed.bottom, band_.top + band_rows) - std::max<int>(boxed.top, band_.top);
  }

  void add_background(Paint paint) {
    Spans everything;
    everything.left.fill(0);
    everything.right.fill(band_.width);
    for (int tile = 0; tile < tiles_for(band_.width); ++tile) {
      if (is_open_[tile]) add_layer(tile, everything, paint);
    }
  }

 private:
  // The layer is written whether or not it wins a pixel, and only counted if it does: no branch depends on
  // it.
  HWY_INLINE void add_layer(int index, const Spans& spans, Paint paint) {
    Tile& tile = tiles_[index];
    const int count = tile.count;
    const auto origin = hn::Set(ints, index * tile_px);
    auto any_won = hn::Zero(words);
    auto any_open = hn::Zero(words);
    for (int row = 0; row < band_rows; row += word_lanes) {
      const auto covered = hn::AndNot(bits_from(hn::Load(ints, &spans.right[row]) - origin),
                                      bits_from(hn::Load(ints, &spans.left[row]) - origin));
      const auto open = hn::Load(words, &open_[index].rows[row]);
      const auto won = open & covered;
      hn::Store(won, words, &tile.masks[count].rows[row]);
      hn::Store(open ^ won, words, &open_[index].rows[row]);
      any_won |= won;
      any_open |= open ^ won;
    }
    tile.paints[count] = paint;
    tile.count = count + static_cast<int>(any(any_won));
    is_open_[index] = any(any_open);
    open_tile_count_ -= static_cast<int>(!is_open_[index]);
  }

  Band band_;
  Tile* tiles_;
  int open_tile_count_;
  std::array<bool, tiles_for(guard_band_px)> is_open_;
  std::array<TileMask, tiles_for(guard_band_px)> open_;  // The pixels that no polygon has won yet.
};

int cover(const PolygonList& list, std::span<const Boxed> polygons, Band band, Tile* tiles) {
  Coverage coverage(band, tiles);
  int span_count = 0;
  for (const Boxed& boxed : polygons) {
    if (coverage.is_complete()) break;
    span_count += coverage.add(boxed, list.corners_of(boxed.polygon));
  }
  coverage.add_background(list.background);
  return span_count;
}

}  // namespace
}  // namespace raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace raster {

HWY_EXPORT(cover);

int cover_band(const PolygonList& list, std::span<const Boxed> polygons, Band band, Tile* tiles) {
  return HWY_DYNAMIC_DISPATCH(cover)(list, polygons, band, tiles);
}

}  // namespace raster
#endif
