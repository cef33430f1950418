#include "world/plane/convex.hpp"

#include <limits>
#include <utility>

namespace world {
namespace {

using base::Vec2;

bool has_edge_apart_from(const Plan& plan, const Plan& other, double gap) {
  for (std::size_t corner = 0; corner < plan.size(); ++corner) {
    const Side<Vec2> side = side_of(plan, corner);
    if (extent_of(other, side.inward).high <= side.limit - gap) return true;
  }
  return false;
}

// Rounding leaves corners that are no true turn, and the direction of a side between two of those is noise.
Plan without_slight_corners(Path ring) {
  constexpr double slight_m = 1e-6;
  for (std::size_t corner = ring.size(); corner-- > 0;) {
    const Segment chord{ring[(corner + ring.size() - 1) % ring.size()], ring[(corner + 1) % ring.size()]};
    if (chord.squared_distance_m2(ring[corner]) < slight_m * slight_m) ring.erase(ring.begin() + corner);
  }
  return ring.size() < 3 ? Plan{} : ring;
}

}  // namespace

Plan rectangle_at(Vec2 centre, Vec2 along, double length, double width) {
  const Vec2 ahead = along * (length / 2);
  const Vec2 left = left_of(along) * (width / 2);
  return {centre - ahead - left, centre + ahead - left, centre + ahead + left, centre - ahead + left};
}

Side<Vec2> side_of(const Plan& plan, std::size_t corner) {
  const Vec2 inward =
      left_of(glm::normalize(plan[corner + 1 == plan.size() ? 0 : corner + 1] - plan[corner]));
  return {inward, glm::dot(inward, plan[corner])};
}

Plan inset(const Plan& plan, double distance) {
  Plan inner = plan;
  for (std::size_t corner = 0; corner < plan.size(); ++corner)
    inner = trimmed_to(std::move(inner), side_of(plan, corner).moved_in(distance));
  return inner;
}

Plan common_to(Plan plan, const Plan& other) {
  if (other.empty()) return {};
  for (std::size_t corner = 0; corner < other.size(); ++corner)
    plan = trimmed_to(std::move(plan), side_of(other, corner));
  return plan;
}

Plan clear_of(const Plan& plan, const Plan& other) {
  if (plan.empty() || !nearer_than(plan, other, 0)) return plan;
  Plan largest;
  for (std::size_t corner = 0; corner < other.size(); ++corner) {
    Plan piece = trimmed_to(plan, side_of(other, corner).opposite());
    if (signed_area_m2(piece) > signed_area_m2(largest)) largest = std::move(piece);
  }
  return largest;
}

// Andrew's monotone chain: the lower side from west to east, and then the upper side back.
Plan convex_hull(Path points) {
  if (points.empty()) return {};
  std::ranges::sort(points, {}, [](Vec2 point) { return std::pair(point.x, point.y); });
  Path hull;
  for (int side = 0; side < 2; ++side) {
    const std::size_t first = hull.size();
    for (const Vec2 point : points) {
      while (hull.size() >= first + 2 &&
             base::cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0) {
        hull.pop_back();
      }
      hull.push_back(point);
    }
    hull.pop_back();
    std::ranges::reverse(points);
  }
  return without_slight_corners(std::move(hull));
}

// A bend sharper than a triangle's is pinched, where a true mitre would make a spike.
Vec2 mitre(Vec2 normal_before, Vec2 normal_after) {
  return (normal_before + normal_after) / std::max(0.5, 1 + glm::dot(normal_before, normal_after));
}

Vec2 middle_of(const Plan& plan) {
  Vec2 sum{};
  for (const Vec2& corner : plan) sum += corner;
  return sum / static_cast<double>(plan.size());
}

double depth_in(const Plan& plan, Vec2 point) {
  double depth = std::numeric_limits<double>::infinity();
  for (std::size_t corner = 0; corner < plan.size(); ++corner)
    depth = std::min(depth, side_of(plan, corner).depth_of(point));
  return depth;
}

bool nearer_than(const Plan& a, const Plan& b, double gap) {
  return !has_edge_apart_from(a, b, gap) && !has_edge_apart_from(b, a, gap);
}

}  // namespace world
