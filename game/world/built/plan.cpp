#include "world/built/plan.hpp"

#include <limits>

#include "world/built/solids.hpp"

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

Plan plan_under(std::vector<base::Vec3> points) {
  for (base::Vec3& point : points) point.z = 0;
  for (const Face& face : hull_of(points, {}).faces)
    if (normal_of(face).z > 0) return {face.corners.begin(), face.corners.end()};
  return {};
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
