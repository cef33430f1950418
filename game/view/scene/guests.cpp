#include "view/scene/guests.hpp"

#include <algorithm>
#include <glm/gtc/quaternion.hpp>

namespace view {

using base::Vec3;

namespace {

constexpr double shadow_gone_at_m = 220;

class Placer {
 public:
  Placer(const Mover& mover, Vec3 eye_m, Guests& guests)
      : mesh_(mover.model->mesh()),
        position_m_(mover.pose.position_m),
        turn_(glm::mat3_cast(mover.pose.attitude)),
        eye_m_(eye_m),
        eye_in_body_m_((eye_m - position_m_) * turn_),
        guests_(guests) {}

  void walk(std::int32_t index) {
    if (index == no_node) return;
    const Node& node = mesh_.nodes[index];
    const bool in_front = height_over(node.plane, eye_in_body_m_) > 0;
    walk(in_front ? node.front : node.back);
    for (const Facet& facet : mesh_.facets_in(in_front ? node.seen_from_front : node.seen_from_behind)) {
      if (facet.corner_count <= 2 || height_over(facet.shape, eye_in_body_m_) > 0) place(facet);
    }
    walk(in_front ? node.back : node.front);
  }

 private:
  void place(const Facet& facet) {
    std::array<Vec3, most_corners> corners{};
    for (unsigned i = 0; i < facet.corner_count; ++i) {
      corners[i] = position_m_ + turn_ * Vec3(mesh_.corner_of(facet, i));
      guests_.area = {glm::min(guests_.area.low, base::Vec2(corners[i])),
                      glm::max(guests_.area.high, base::Vec2(corners[i]))};
    }
    Source source{.look = facet.look};
    source.look.anchor_m = position_m_ - eye_m_ + turn_ * Vec3(facet.look.anchor_m);
    if (facet.corner_count > 2) {
      source.plane = Plane::through(corners[0], turn_ * Vec3(facet.shape));
      source.look.normal = packed_normal(source.plane.normal);
    } else {
      source.size_m = facet.shape.x;
    }
    guests_.pieces.push_back(
        guests_.cutter.add({corners.data(), facet.corner_count}, guests_.sources.size(), facet.true_edges));
    guests_.sources.push_back(source);
  }

  const Mesh& mesh_;
  Vec3 position_m_;
  glm::dmat3 turn_;
  Vec3 eye_m_;
  glm::vec3 eye_in_body_m_;
  Guests& guests_;
};

// The sides of the prism that runs along the sunlight through an outline.
std::vector<Plane> prism_through(const std::vector<Vec3>& outline, Vec3 to_sun) {
  std::vector<Plane> sides;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Vec3 edge = outline[(i + 1) % outline.size()] - outline[i];
    sides.push_back(Plane::through(outline[i], glm::normalize(glm::cross(to_sun, edge))));
  }
  return sides;
}

}  // namespace

Guests guests_of(std::span<const Mover> movers, Vec3 eye_m) {
  std::vector<Mover> nearest_first(movers.begin(), movers.end());
  std::ranges::sort(nearest_first, {},
                    [&](const Mover& mover) { return glm::distance(mover.pose.position_m, eye_m); });
  Guests guests{.area = {base::Vec2(1e30), base::Vec2(-1e30)}};
  for (const Mover& mover : nearest_first) {
    if (!mover.shadow_only) Placer(mover, eye_m, guests).walk(mover.model->mesh().root);
  }
  return guests;
}

std::optional<Shadow> shadow_of(const Mover& mover, Vec3 to_sun, double height_m) {
  if (!mover.casts_shadow || height_m >= shadow_gone_at_m) return std::nullopt;
  Shadow shadow{.from_m = mover.pose.position_m,
                .sunshine = static_cast<float>(std::max(height_m, 0.0) / shadow_gone_at_m)};
  const glm::dmat3 turn = glm::mat3_cast(mover.pose.attitude);
  std::vector<Vec3> all;
  for (std::vector<Vec3> corners : mover.model->hulls()) {
    for (Vec3& corner : corners) {
      shadow.radius_m = std::max(shadow.radius_m, glm::length(corner));
      corner = turn * corner;
      corner += shadow.from_m - to_sun * glm::dot(corner, to_sun);
    }
    const std::vector<Vec3> outline = flat_hull(std::move(corners), to_sun);
    if (outline.size() < 3) continue;
    shadow.prisms.push_back(prism_through(outline, to_sun));
    all.insert(all.end(), outline.begin(), outline.end());
  }
  if (all.empty()) return std::nullopt;
  shadow.around_all = prism_through(flat_hull(std::move(all), to_sun), to_sun);
  // A hill between the aeroplane and the sun is not in its shadow.
  shadow.around_all.push_back(Plane::through(shadow.from_m + to_sun * shadow.radius_m, -to_sun));
  return shadow;
}

}  // namespace view
