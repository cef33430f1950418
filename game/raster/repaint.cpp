#include "raster/repaint.hpp"

#include <algorithm>
#include <bit>

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/repaint.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace raster::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::uint32_t, piece_px> words;
constexpr int lanes = hn::MaxLanes(words);

// A bit for each piece of a tile: the left ones from the top down, then the right ones.
using Pieces = std::uint32_t;

// The pieces that hold a pixel whose paint is not the remembered one.
HWY_INLINE Pieces stale_pieces(const Tile& tile, const TileMemory& memory) {
  auto pieces = hn::Zero(words);
  for (int row = 0; row < band_rows; row += lanes) {
    auto stale = hn::Zero(words);
    for (int layer = 0; layer < tile.count; ++layer) {
      auto fresh = hn::Load(words, &tile.masks[layer].rows[row]);
      for (int old = 0; old < memory.count; ++old) {
        const auto same_paint = hn::Set(words, tile.paints[layer]) == hn::Set(words, memory.paints[old]);
        fresh =
            hn::AndNot(hn::IfThenElseZero(same_paint, hn::Load(words, &memory.masks[old].rows[row])), fresh);
      }
      stale |= fresh;
    }
    const auto row_bit = hn::Set(words, 1) << hn::Iota(words, row);
    pieces |= hn::IfThenZeroElse(hn::ShiftLeft<piece_px>(stale) == hn::Zero(words), row_bit);
    pieces |= hn::IfThenZeroElse(hn::ShiftRight<piece_px>(stale) == hn::Zero(words),
                                 hn::ShiftLeft<band_rows>(row_bit));
  }
  return hn::GetLane(hn::SumOfLanes(words, pieces));
}

// The farthest layers are kept, as they tend to be the largest.
HWY_INLINE void remember(const Tile& tile, TileMemory& memory) {
  memory.count = std::min<int>(tile.count, memory.paints.size());
  for (int kept = 0; kept < memory.count; ++kept) {
    memory.paints[kept] = tile.paints[tile.count - 1 - kept];
    memory.masks[kept] = tile.masks[tile.count - 1 - kept];
  }
}

// Returns the pieces that changed. Pixels outside the pane are in no layer, and stay as they are.
HWY_INLINE Pieces paint_pieces(const Tile& tile, Pieces stale, Paint* corner, int stride) {
  Pieces changed = 0;
  const int count = tile.count;
  for (; stale != 0; stale &= stale - 1) {
    const int piece = std::countr_zero(stale);
    const int row = piece % band_rows;
    const int left = piece / band_rows * piece_px;
    auto difference = hn::Zero(words);
    for (int column = left; column < left + piece_px; column += lanes) {
      Paint* const place = corner + row * stride + column;
      const auto column_bit = hn::Set(words, 1U << column) << hn::Iota(words, 0);
      const auto before = hn::LoadU(words, place);
      auto pixels = before;
      for (int layer = 0; layer < count; ++layer) {
        const auto takes = hn::TestBit(hn::Set(words, tile.masks[layer].rows[row]), column_bit);
        pixels = hn::IfThenElse(takes, hn::Set(words, tile.paints[layer]), pixels);
      }
      hn::StoreU(pixels, words, place);
      difference |= pixels ^ before;
    }
    changed |= static_cast<Pieces>(!hn::AllTrue(words, difference == hn::Zero(words))) << piece;
  }
  return changed;
}

// For each row of a band, the columns from its first changed piece to its last.
class ChangedColumns {
 public:
  // Pieces must come from left to right.
  HWY_INLINE void add(std::uint32_t rows, int left) {
    for (int row = 0; row < band_rows; row += lanes) {
      const auto has = hn::TestBit(hn::Set(words, rows), hn::Set(words, 1) << hn::Iota(words, row));
      const auto right = hn::Load(words, &right_[row]);
      const auto first = hn::And(has, right == hn::Zero(words));
      hn::Store(hn::IfThenElse(first, hn::Set(words, left), hn::Load(words, &left_[row])), words,
                &left_[row]);
      hn::Store(hn::IfThenElse(has, hn::Set(words, left + piece_px), right), words, &right_[row]);
    }
  }

  int mark(Rect area, Picture& picture) const {
    int row_count = 0;
    for (int row = 0; row < area.height; ++row) {
      if (right_[row] == 0) continue;
      picture.mark_changed(area.top + row, {area.left + static_cast<int>(left_[row]),
                                            area.left + std::min<int>(right_[row], area.width)});
      ++row_count;
    }
    return row_count;
  }

 private:
  alignas(64) std::array<std::uint32_t, band_rows> left_{};
  alignas(64) std::array<std::uint32_t, band_rows> right_{};
};

int repaint(const Tile* tiles, std::span<TileMemory> memories, Rect area, Picture& picture) {
  Paint* const corner = &picture.row(area.top)[area.left];
  ChangedColumns changed_columns;
  for (int index = 0; index < std::ssize(memories); ++index) {
    const Pieces stale = stale_pieces(tiles[index], memories[index]);
    if (stale == 0) continue;
    remember(tiles[index], memories[index]);
    const int left = index * tile_px;
    const Pieces changed = paint_pieces(tiles[index], stale, corner + left, picture.stride());
    changed_columns.add(changed, left);
    changed_columns.add(changed >> band_rows, left + piece_px);
  }
  return changed_columns.mark(area, picture);
}

}  // namespace
}  // namespace raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace raster {

HWY_EXPORT(repaint);

int repaint_band(const Tile* tiles, std::span<TileMemory> memories, Rect area, Picture& picture) {
  return HWY_DYNAMIC_DISPATCH(repaint)(tiles, memories, area, picture);
}

}  // namespace raster
#endif
