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

constexpr int piece_parts = piece_px / lanes;
using PieceVectors = std::array<hn::Vec<decltype(words)>, piece_parts>;

// A mask's bits from this pixel on, counting along the rows, as far as the end of a pair of rows.
HWY_INLINE std::uint64_t bits_at(const TileMask& mask, unsigned pixel) {
  std::uint64_t pair = 0;
  std::memcpy(&pair, &mask.rows[pixel / 64 * 2], sizeof pair);
  return pair >> pixel % 64;
}

// The number of the layer that each pixel of a tile belongs to. Numbers are narrower than paints, so a layer
// is quicker to lay down, and only stale pieces are ever widened.
template <typename Number>
struct Owners {
  alignas(64) std::array<Number, tile_area_px> numbers;

  explicit HWY_INLINE Owners(const Tile& tile) {
    constexpr hn::CappedTag<Number, 64> run;
    constexpr int run_px = hn::MaxLanes(run);
    constexpr int register_count = 8;
    // The last layer takes whatever the others leave, so its mask need not be read.
    const int last = tile.count - 1;
    for (int first = 0; first < tile_area_px; first += register_count * run_px) {
      std::array<hn::Vec<decltype(run)>, register_count> runs;
      runs.fill(hn::Set(run, last));
      for (int layer = 0; layer < last; ++layer) {
        for (int i = 0; i < register_count; ++i) {
          const std::uint64_t bits = bits_at(tile.masks[layer], first + i * run_px);
          const auto takes = hn::LoadMaskBits(run, reinterpret_cast<const std::uint8_t*>(&bits));
          runs[i] = hn::IfThenElse(takes, hn::Set(run, layer), runs[i]);
        }
      }
      for (int i = 0; i < register_count; ++i) hn::Store(runs[i], run, &numbers[first + i * run_px]);
    }
  }

  // A vector of paints serves as a table, and a tile with more layers than that is looked up in several.
  HWY_INLINE PieceVectors paints_of(unsigned piece, const Paint* paints, int layer_count) const {
    constexpr hn::RebindToSigned<decltype(words)> ints;
    const Number* const start = &numbers[piece % band_rows * tile_px + piece / band_rows * piece_px];
    const auto numbers_at = [&](int part) HWY_ATTR {
      return hn::PromoteTo(ints, hn::LoadU(hn::Rebind<Number, decltype(words)>(), start + part * lanes));
    };
    const auto look_up = [&](int part, int first) HWY_ATTR {
      return hn::TableLookupLanes(hn::LoadU(words, paints + first),
                                  hn::IndicesFromVec(words, numbers_at(part) & hn::Set(ints, lanes - 1)));
    };
    PieceVectors found;
    for (int part = 0; part < piece_parts; ++part) found[part] = look_up(part, 0);
    for (int first = lanes; first < layer_count; first += lanes) {
      for (int part = 0; part < piece_parts; ++part) {
        const auto is_earlier = hn::RebindMask(words, numbers_at(part) < hn::Set(ints, first));
        found[part] = hn::IfThenElse(is_earlier, found[part], look_up(part, first));
      }
    }
    return found;
  }
};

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
template <typename Number>
HWY_INLINE Pieces paint_pieces(const Tile& tile, Pieces stale, Place place) {
  const Owners<Number> owners(tile);
  const int layer_count = tile.count;
  Pieces changed = 0;
  for (; stale != 0; stale &= stale - 1) {
    const unsigned piece = std::countr_zero(stale);
    const PieceVectors paints = owners.paints_of(piece, tile.paints.data(), layer_count);
    Paint* const target = place.of_piece(piece);
    const auto width = hn::Set(words, place.width - piece / band_rows * piece_px);
    auto difference = hn::Zero(words);
    for (int part = 0; part < piece_parts; ++part) {
      const auto before = hn::LoadU(words, target + part * lanes);
      const auto after = hn::IfThenElse(hn::Iota(words, part * lanes) < width, paints[part], before);
      hn::StoreU(after, words, target + part * lanes);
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
    const Pieces changed = tiles[index].count <= 256
                               ? paint_pieces<std::uint8_t>(tiles[index], stale[index], place_of(index))
                               : paint_pieces<std::uint16_t>(tiles[index], stale[index], place_of(index));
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
