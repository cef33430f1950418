#include "raster/bins.hpp"

#include <algorithm>

namespace raster {
namespace {

// The first pixel, of `count`, whose centre is at or past the position.
std::int16_t first_pixel_from(std::int32_t position, int count) {
  return static_cast<std::int16_t>(
      std::min(std::max((position + subpixels / 2 - 1) >> subpixel_bits, 0), count));
}

Boxed box(const Polygon& polygon, std::span<const Vertex> corners, int width, int height) {
  Vertex low = corners.back();
  Vertex high = low;
  const auto include = [&](Vertex corner) {
    low = {std::min(low.x, corner.x), std::min(low.y, corner.y)};
    high = {std::max(high.x, corner.x), std::max(high.y, corner.y)};
  };
  // With the last corner, these three finish a triangle or a quadrilateral without a branch to mispredict.
  for (std::size_t i = 0; i < 3; ++i) include(corners[i]);
  for (std::size_t i = 4; i < corners.size(); ++i) include(corners[i - 1]);
  return {polygon, first_pixel_from(low.x, width), first_pixel_from(high.x, width),
          first_pixel_from(low.y, height), first_pixel_from(high.y, height)};
}

}  // namespace

void Bins::sort(const PolygonList& list, int width, int height) {
  bands_.resize(bands_for(height));
  for (std::vector<Boxed>& band : bands_) band.clear();

  for (const Polygon& polygon : list.polygons) {
    if (polygon.vertex_count < 3) continue;
    const Boxed boxed = box(polygon, list.corners_of(polygon), width, height);
    if (boxed.left == boxed.right || boxed.top == boxed.bottom) continue;
    for (int band = boxed.top / band_rows; band < bands_for(boxed.bottom); ++band) {
      bands_[band].push_back(boxed);
    }
  }
}

}  // namespace raster
