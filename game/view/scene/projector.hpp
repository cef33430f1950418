// Takes corners in the world to corners on the screen, clipping in three dimensions where it must.
#pragma once

#include <algorithm>
#include <array>
#include <cstring>

#include "view/scene/camera.hpp"
#include "view/scene/screen_polygon.hpp"

namespace view {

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
  float depth_m(const glm::vec3& point_m) const { return height_over(rows_[2], point_m); }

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
    const std::array<Lanes, 3> screen = project_four(groups[0], polygon, 0);
    Lanes low = reduce_each(screen[0], screen[1], screen[2], least_of);
    Lanes high = reduce_each(screen[0], screen[1], screen[2], greatest_of);
    for (int first = lanes; first < count; first += lanes) {
      const auto [x, y, nearness] = project_four(groups[first / lanes], polygon, first);
      low = least_of(low, reduce_each(x, y, nearness, least_of));
      high = greatest_of(high, reduce_each(x, y, nearness, greatest_of));
    }
    polygon.count = count;
    bounds = {{low[0], low[1], low[2]}, {high[0], high[1], high[2]}};
    const WholeLanes is_within = (low >= guard_low_) & (high <= guard_high_);
    return (is_within[0] & is_within[1] & is_within[2]) != 0 ||
           project_clipped(groups, count, polygon, bounds);
  }

 private:
  std::array<Lanes, 3> project_four(const FourCorners& corners, ScreenPolygon& polygon, int first) const {
    const auto apply = [&](const std::array<Lanes, 4>& row) {
      return row[0] * corners.x + row[1] * corners.y + row[2] * corners.z + row[3];
    };
    const Lanes nearness = 1 / apply(spread_rows_[2]);
    const Lanes x = apply(spread_rows_[0]) * nearness;
    const Lanes y = apply(spread_rows_[1]) * nearness;
    std::memcpy(&polygon.x[first], &x, sizeof x);
    std::memcpy(&polygon.y[first], &y, sizeof y);
    std::memcpy(&polygon.nearness[first], &nearness, sizeof nearness);
    return {x, y, nearness};
  }

  bool project_clipped(const FourCorners* groups, int count, ScreenPolygon& polygon,
                       ScreenBounds& bounds) const;

  Camera camera_;
  float range_m_;
  // The bounds of x, y and nearness within which nothing needs clipping.
  Lanes guard_low_{};
  Lanes guard_high_{};
  // From the eye: the rows that give x and y times depth, and depth; and the inward sides of the view.
  std::array<base::Vec3, 3> rows_from_eye_;
  std::array<glm::dvec4, 5> sides_from_eye_;

  // The same, from the origin.
  glm::vec3 eye_m_{};
  std::array<glm::vec4, 3> rows_{};
  std::array<std::array<Lanes, 4>, 3> spread_rows_{};  // Each term in every lane.
  std::array<glm::vec4, 5> sides_{};
};

}  // namespace view
