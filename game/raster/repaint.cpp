#include "raster/repaint.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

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

// A block is as many pieces, one above another, as can be painted in registers.
constexpr int block_rows = 8;
constexpr int block_count = 2 * band_rows / block_rows;

struct TilePixels {
  alignas(64) std::array<std::array<Paint, piece_px>, 2 * band_rows> pieces;
};

HWY_INLINE bool reaches_block(const TileMask& mask, int top, int left) {
  std::array<std::uint64_t, block_rows / 2> pairs;
  std::memcpy(pairs.data(), &mask.rows[top], sizeof(pairs));
  std::uint64_t bits = 0;
  for (const std::uint64_t pair : pairs) bits |= pair;
  return (bits >> left & 0x0000'FFFF'0000'FFFF) != 0;
}

HWY_INLINE void paint_block(const Tile& tile, int first_piece, TilePixels& pixels) {
  const int top = first_piece % band_rows;
  const int left = first_piece / band_rows * piece_px;
  // The last layer takes whatever the others leave, so its mask need not be read.
  const int last = tile.count - 1;
  std::array<std::uint16_t, tile_px * band_rows> layers;
  int layer_count = 0;
  for (int layer = 0; layer < last; ++layer) {
    layers[layer_count] = layer;
    layer_count += static_cast<int>(reaches_block(tile.masks[layer], top, left));
  }

  for (int column = 0; column < piece_px; column += lanes) {
    const auto column_bit = hn::Set(words, 1U << (left + column)) << hn::Iota(words, 0);
    std::array<hn::Vec<decltype(words)>, block_rows> rows;
    rows.fill(hn::Set(words, tile.paints[last]));
    for (const int layer : std::span(layers).first(layer_count)) {
      for (int row = 0; row < block_rows; ++row) {
        const auto takes = hn::TestBit(hn::Set(words, tile.masks[layer].rows[top + row]), column_bit);
        rows[row] = hn::IfThenElse(takes, hn::Set(words, tile.paints[layer]), rows[row]);
      }
    }
    for (int row = 0; row < block_rows; ++row)
      hn::Store(rows[row], words, &pixels.pieces[first_piece + row][column]);
  }
}

// Where a tile lies in the picture.
struct Place {
  Paint* corner;
  int stride;
  int width;  // Columns past this are outside the pane, and stay as they are.

  Paint* of_piece(unsigned piece) const {
    return corner + piece % band_rows * stride + piece / band_rows * piece_px;
  }
};

// Returns the pieces that changed.
HWY_INLINE Pieces paint_pieces(const Tile& tile, Pieces stale, Place place) {
  TilePixels pixels;
  for (int piece = 0; piece < block_count * block_rows; piece += block_rows) {
    if ((stale >> piece & ((1U << block_rows) - 1)) != 0) paint_block(tile, piece, pixels);
  }

  Pieces changed = 0;
  for (; stale != 0; stale &= stale - 1) {
    const unsigned piece = std::countr_zero(stale);
    Paint* const target = place.of_piece(piece);
    const auto width = hn::Set(words, place.width - piece / band_rows * piece_px);
    auto difference = hn::Zero(words);
    for (int column = 0; column < piece_px; column += lanes) {
      const auto before = hn::LoadU(words, target + column);
      const auto after = hn::IfThenElse(hn::Iota(words, column) < width,
                                        hn::Load(words, &pixels.pieces[piece][column]), before);
      hn::StoreU(after, words, target + column);
      difference |= after ^ before;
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
  const auto place_of = [&, stride = picture.stride()](int index) {
    return Place{corner + index * tile_px, stride, area.width - index * tile_px};
  };
  const int count = static_cast<int>(memories.size());
  std::array<Pieces, tiles_for(guard_band_px)> stale;
  ChangedColumns changed_columns;

  // A large picture is not in the processor's cache, and nor is what its tiles remember, so both are fetched
  // some tiles before they are needed.
  constexpr int lead = 3;
  for (int ahead = 0; ahead < count + lead; ++ahead) {
    if (ahead < count) {
      const TileMemory& soon = memories[std::min(ahead + lead, count - 1)];
      hwy::Prefetch(&soon.count);
      for (const TileMask& mask : soon.masks) hwy::Prefetch(&mask);
      stale[ahead] = stale_pieces(tiles[ahead], memories[ahead]);
      if (stale[ahead] != 0) remember(tiles[ahead], memories[ahead]);
      for (Pieces rest = stale[ahead]; rest != 0; rest &= rest - 1) {
        hwy::Prefetch(place_of(ahead).of_piece(std::countr_zero(rest)));
      }
    }
    const int index = ahead - lead;
    if (index < 0 || stale[index] == 0) continue;
    const Pieces changed = paint_pieces(tiles[index], stale[index], place_of(index));
    changed_columns.add(changed, index * tile_px);
    changed_columns.add(changed >> band_rows, index * tile_px + piece_px);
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
