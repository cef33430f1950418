// Convex outlines on the ground: making, measuring and cutting them.
#pragma once

#include <algorithm>
#include <vector>

#include "world/plane/area.hpp"
#include "world/plane/segments.hpp"

namespace world {

// Convex and anticlockwise, or empty.
using Plan = Path;

// The points whose distance along `inward` is at least `limit`.
template <typename Point>
struct Side {
  Point inward{};
  double limit = 0;

  double depth_of(Point point) const { return glm::dot(point, inward) - limit; }
  Side moved_in(double distance) const { return {inward, limit + distance}; }
  Side opposite() const { return {-inward, -limit}; }
};

// What is left of a convex polygon on one side. A corner within a millimetre of the cut counts as on it, so
// that no sliver is left.
template <typename Point>
std::vector<Point> trimmed_to(std::vector<Point> corners, const Side<Point>& side) {
  constexpr double slack = 0.001;
  bool cut = false;
  for (const Point& corner : corners) cut = cut || side.depth_of(corner) < -slack;
  if (!cut) return corners;
  std::vector<Point> kept;
  kept.reserve(corners.size() + 1);
  Point from = corners.back();
  for (const Point& to : corners) {
    const double before = side.depth_of(from);
    const double after = side.depth_of(to);
    if (std::min(before, after) < -slack && std::max(before, after) > slack)
      kept.push_back(glm::mix(from, to, before / (before - after)));
    if (after >= -slack) kept.push_back(to);
    from = to;
  }
  if (kept.size() < 3) kept.clear();
  return kept;
}

struct Extent {
  double low = 0;
  double high = 0;

  double length() const { return high - low; }
  double at(double share) const { return low + length() * share; }
  Extent part(double from_share, double to_share) const { return {at(from_share), at(to_share)}; }
};

template <typename Point>
Extent extent_of(const std::vector<Point>& corners, Point direction) {
  Extent extent{glm::dot(corners.front(), direction), glm::dot(corners.front(), direction)};
  for (const Point& corner : corners) {
    const double distance = glm::dot(corner, direction);
    extent = {std::min(extent.low, distance), std::max(extent.high, distance)};
  }
  return extent;
}

template <typename Point>
std::vector<Point> slice_of(std::vector<Point> corners, Point direction, Extent extent) {
  return trimmed_to(trimmed_to(std::move(corners), {direction, extent.low}), {-direction, -extent.high});
}

Plan rectangle_at(base::Vec2 centre, base::Vec2 along, double length, double width);
// The inner side of the edge from this corner to the next.
Side<base::Vec2> side_of(const Plan& plan, std::size_t corner);
Plan inset(const Plan& plan, double distance);
Plan common_to(Plan plan, const Plan& other);
// The largest piece that one cut along an edge of `other` leaves outside it.
Plan clear_of(const Plan& plan, const Plan& other);
// Empty if the points lie on one line.
Plan convex_hull(Path points);
// The step from a bend that moves both of its edges by one, along their unit normals.
base::Vec2 mitre(base::Vec2 normal_before, base::Vec2 normal_after);

base::Vec2 middle_of(const Plan& plan);
// To the nearest edge's line; negative outside.
double depth_in(const Plan& plan, base::Vec2 point);
bool nearer_than(const Plan& a, const Plan& b, double gap);

}  // namespace world
