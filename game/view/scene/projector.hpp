// Takes corners in the world to corners on the screen, clipping in three dimensions where it must.
#pragma once

#include <algorithm>
#include <array>

#include "raster/polygon_list.hpp"
#include "view/scene/camera.hpp"
#include "view/scene/mesh.hpp"

namespace view {

// In the rasteriser's subpixels. Unlike depth, nearness (one over depth) is linear across the screen.
struct ScreenPoint {
  float x;
  float y;
  float nearness;
};

// Clipping and slicing each add corners, and the spare lanes of the last four need room.
struct ScreenPolygon {
  static constexpr int capacity = most_corners + 16;

  int count = 0;
  std::array<float, capacity> x;
  std::array<float, capacity> y;
  std::array<float, capacity> nearness;

  ScreenPoint operator[](int index) const { return {x[index], y[index], nearness[index]}; }
  void add(ScreenPoint point) {
    if (count == capacity) return;
    x[count] = point.x;
    y[count] = point.y;
    nearness[count++] = point.nearness;
  }
};

// The least and greatest of each coordinate.
struct ScreenBounds {
  ScreenPoint low;
  ScreenPoint high;
};

// One bit for each side of the view that something may still cross.
using ViewSides = unsigned;
inline constexpr ViewSides all_view_sides = 0b11111;

class Projector {
 public:
  // Nothing deeper than `range_m` is seen.
  Projector(const Camera& camera, double range_m);

  // Points are given from this origin until the next call.
  void move_origin(base::Vec3 origin_m);

  const Camera& camera() const { return camera_; }
  double range_m() const { return range_m_; }
  const glm::vec3& eye_m() const { return eye_m_; }
  float depth_m(const glm::vec3& point_m) const { return height_over(depth_row_, point_m); }

  // In world coordinates, whatever the origin.
  bool sees_box(base::Vec3 low_m, base::Vec3 high_m) const;

  // Clears the bits of the sides that the ball is wholly within.
  bool sees_ball(const glm::vec3& centre_m, float radius_m, ViewSides& sides) const {
    for (unsigned side = 0; sides >> side != 0; ++side) {
      if ((sides >> side & 1) == 0) continue;
      const float inside_m = height_over(sides_[side], centre_m);
      if (inside_m < -radius_m) return false;
      if (inside_m > radius_m) sides &= ~(1U << side);
    }
    return true;
  }

  // False if nothing is left of the polygon, line or point.
  bool project(const FourCorners* groups, int count, ScreenPolygon& polygon, ScreenBounds& bounds) const {
    int first = 0;
    do {
      const FourCorners corners = groups[first / lanes];
      const Lanes x = apply(x_row_, corners);
      const Lanes y = apply(y_row_, corners);
      const Lanes depth_m = apply(depth_row_, corners);
#pragma GCC unroll 1
      for (int lane = 0; lane < lanes; ++lane) {
        const float nearness = 1 / depth_m[lane];
        polygon.x[first + lane] = x[lane] * nearness;
        polygon.y[first + lane] = y[lane] * nearness;
        polygon.nearness[first + lane] = nearness;
      }
      first += lanes;
    } while (first < count);
    polygon.count = count;
    bounds = bounds_of(polygon);
    const bool is_whole = bounds.low.nearness >= guard_.low.nearness &&
                          bounds.high.nearness <= guard_.high.nearness && bounds.low.x >= guard_.low.x &&
                          bounds.high.x <= guard_.high.x && bounds.low.y >= guard_.low.y &&
                          bounds.high.y <= guard_.high.y;
    return is_whole || project_clipped(groups, count, polygon, bounds);
  }

 private:
  static Lanes apply(const glm::vec4& row, const FourCorners& corners) {
    Lanes result;
    // Unrolled first, the loop would no longer be seen as one vector operation.
#pragma GCC unroll 1
    for (int lane = 0; lane < lanes; ++lane) {
      result[lane] = row.x * corners.x[lane] + row.y * corners.y[lane] + row.z * corners.z[lane] + row.w;
    }
    return result;
  }

  static ScreenBounds bounds_of(const ScreenPolygon& polygon) {
    ScreenBounds bounds{polygon[0], polygon[0]};
    for (int i = 1; i < polygon.count; ++i) {
      const ScreenPoint point = polygon[i];
      bounds.low = {std::min(bounds.low.x, point.x), std::min(bounds.low.y, point.y),
                    std::min(bounds.low.nearness, point.nearness)};
      bounds.high = {std::max(bounds.high.x, point.x), std::max(bounds.high.y, point.y),
                     std::max(bounds.high.nearness, point.nearness)};
    }
    return bounds;
  }

  bool project_clipped(const FourCorners* groups, int count, ScreenPolygon& polygon,
                       ScreenBounds& bounds) const;

  Camera camera_;
  float range_m_;
  ScreenBounds guard_;
  // From the eye: the rows that give x and y times depth, and depth; and the inward sides of the view.
  std::array<base::Vec3, 3> rows_from_eye_;
  std::array<glm::dvec4, 5> sides_from_eye_;

  // The same, from the origin.
  glm::vec3 eye_m_{};
  glm::vec4 x_row_{};
  glm::vec4 y_row_{};
  glm::vec4 depth_row_{};
  std::array<glm::vec4, 5> sides_{};
};

// Shares a polygon between the two sides of a straight line. `distance` is linear across the screen.
template <typename Distance>
void split_on_screen(const ScreenPolygon& whole, Distance distance, ScreenPolygon& positive,
                     ScreenPolygon& negative) {
  positive.count = negative.count = 0;
  if (whole.count == 0) return;
  ScreenPoint from = whole[whole.count - 1];
  float from_distance = distance(from);
  for (int i = 0; i < whole.count; ++i) {
    const ScreenPoint to = whole[i];
    const float to_distance = distance(to);
    if ((from_distance > 0) != (to_distance > 0)) {
      const float share = from_distance / (from_distance - to_distance);
      const ScreenPoint crossing{from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share,
                                 from.nearness + (to.nearness - from.nearness) * share};
      positive.add(crossing);
      negative.add(crossing);
    }
    (to_distance > 0 ? positive : negative).add(to);
    from = to;
    from_distance = to_distance;
  }
}

inline void add_to(raster::PolygonList& list, const ScreenPolygon& polygon, raster::Paint paint) {
  if (polygon.count < 3) return;
  list.polygons.push_back(
      {static_cast<std::uint32_t>(list.vertices.size()), static_cast<std::uint32_t>(polygon.count), paint});
  for (int i = 0; i < polygon.count; ++i) {
    list.vertices.push_back(
        {static_cast<std::int32_t>(polygon.x[i]), static_cast<std::int32_t>(polygon.y[i])});
  }
}

}  // namespace view
