#include "raster/bins.hpp"

#include <algorithm>

namespace raster {
namespace {

// The first pixel, of `count`, whose centre is at or past the position.
std::int16_t first_pixel_from(std::int32_t position, int count) {
  return static_cast<std::int16_t>(
      std::min(std::max((position + subpixels / 2 - 1) >> subpixel_bits, 0), count));
}

std::pair<Vertex, Vertex> bounds_of(std::span<const Vertex> corners) {
  Vertex low = corners.back();
  Vertex high = low;
  const auto include = [&](Vertex corner) {
    low = {std::min(low.x, corner.x), std::min(low.y, corner.y)};
    high = {std::max(high.x, corner.x), std::max(high.y, corner.y)};
  };
  // With the last corner, these three finish a triangle or a quadrilateral without a branch to mispredict.
  for (std::size_t i = 0; i < 3; ++i) include(corners[i]);
  for (std::size_t i = 4; i < corners.size(); ++i) include(corners[i - 1]);
  return {low, high};
}

}  // namespace

void Bins::sort(const PolygonList& list, int width, int height) {
  // A spare bin takes what is offered below the last band.
  bins_.resize(bands_for(height) + 1);
  for (Bin& bin : bins_) bin.count = 0;

  for (const Polygon& polygon : list.polygons) {
    if (polygon.vertex_count < 3) continue;
    const auto [low, high] = bounds_of(list.corners_of(polygon));
    const std::int16_t left = first_pixel_from(low.x, width);
    const std::int16_t right = first_pixel_from(high.x, width);
    const std::int16_t top = first_pixel_from(low.y, height);
    const std::int16_t bottom = first_pixel_from(high.y, height);
    if (left == right || top == bottom) continue;

    const auto offer = [&](unsigned band, bool taken) {
      Bin& bin = bins_[band];
      if (bin.count == bin.capacity) [[unlikely]]
        bin.grow();
      bin.slots[bin.count] = {polygon, left, right, top, bottom};
      bin.count += static_cast<int>(taken);
    };
    // Most polygons lie in one band or two. Writing to both either way is cheaper than a branch.
    const unsigned first = static_cast<unsigned>(top) / band_rows;
    const unsigned last = static_cast<unsigned>(bottom - 1) / band_rows;
    offer(first, true);
    offer(first + 1, last > first);
    for (unsigned band = first + 2; band <= last; ++band) offer(band, true);
  }
}

}  // namespace raster
