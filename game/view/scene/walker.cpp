#include "view/scene/walker.hpp"

#include <utility>

namespace view {

using base::Vec3;

Walker::Walker(Projector& projector, Plotter& plotter, Guests guests, std::span<const Shadow> shadows)
    : projector_(projector), plotter_(plotter), guests_(std::move(guests)), shadows_(shadows) {}

void Walker::visit(const Mesh& mesh, const base::Box& area, bool in_view) {
  const bool has_guests = area.overlaps(guests_.area);
  if (!in_view && !has_guests) return;
  mesh_ = &mesh;
  loose_.origin_m = mesh.origin_m;
  projector_.move_origin(mesh.origin_m);
  shadows_here_.clear();
  for (const Shadow& shadow : shadows_) {
    if (may_fall_on(shadow, mesh.nodes[mesh.root])) shadows_here_.push_back(&shadow);
  }

  Pieces guests;
  if (has_guests) {
    guests = guests_.pieces;
    for (const Plane& side : sides_of(area)) guests_.cutter.trim(guests, side);
  }
  walk(mesh.root, all_view_sides, guests);
  plotter_.flush();
}

bool Walker::may_fall_on(const Shadow& shadow, const Node& node) const {
  const Vec3 away_m = mesh_->origin_m + Vec3(node.centre_m) - shadow.from_m;
  return glm::length(glm::cross(away_m, plotter_.style().light.to_sun())) < node.radius_m + shadow.radius_m;
}

inline bool Walker::is_worth_drawing(const Node& node, ViewSides& sides) const {
  const Style& style = plotter_.style();
  const glm::vec3 away_m = node.centre_m - projector_.eye_m();
  const float reach_m = node.reach_m * plotter_.reach_scale_of(node.detail) + node.radius_m;
  return node.detail <= style.options.detail && glm::dot(away_m, away_m) <= reach_m * reach_m &&
         projector_.sees_ball(node.centre_m, node.radius_m, sides);
}

inline void Walker::plot_facets(const Node& node, bool from_front) {
  const auto facets = mesh_->facets_in(from_front ? node.seen_from_front : node.seen_from_behind);
  const auto falls_here = [&](const Shadow* shadow) { return may_fall_on(*shadow, node); };
  if (node.is_ground && std::ranges::any_of(shadows_here_, falls_here)) return plot_shadowed(facets);
  plotter_.queue(*mesh_, facets);
}

void Walker::walk(std::int32_t index, ViewSides sides) {
  while (index != no_node) {
    const Node& node = mesh_->nodes[index];
    // Children come before their parent, so a small subtree is wholly in the nodes just before its root.
    for (const std::int32_t soon : {node.front, node.front - 1, index - 2, index - 3, index - 4})
      __builtin_prefetch(&mesh_->nodes[std::max(soon, 0)]);
    if (!is_worth_drawing(node, sides)) return;
    const bool in_front = height_over(node.plane, projector_.eye_m()) > 0;
    const std::int32_t near_side = in_front ? node.front : node.back;
    if (near_side != no_node) walk(near_side, sides);
    plot_facets(node, in_front);
    index = in_front ? node.back : node.front;
  }
}

// The same walk, for the few nodes that have guests to share between their sides.
void Walker::walk(std::int32_t index, ViewSides sides, const Pieces& guests) {
  if (guests.empty()) return walk(index, sides);
  if (index == no_node || !is_worth_drawing(mesh_->nodes[index], sides)) return plot_guests(guests);
  const Node& node = mesh_->nodes[index];
  if (node.is_leaf) {
    const std::span<const Facet> facets = mesh_->facets_in(node.seen_from_front);
    return facets.front().corner_count <= 2 ? mingle(facets, guests) : walk_leaf(node, guests);
  }

  const bool in_front = height_over(node.plane, projector_.eye_m()) > 0;
  const Halves halves = guests_.cutter.split(guests, in_world(node.plane));
  walk(in_front ? node.front : node.back, sides, in_front ? halves.front : halves.back);
  plot_facets(node, in_front);
  walk(in_front ? node.back : node.front, sides, in_front ? halves.back : halves.front);
}

// Lines and lamps have no planes to cut guests with, so they take their turns by distance.
void Walker::mingle(std::span<const Facet> thin, const Pieces& guests) {
  const auto away_m = [&](glm::vec3 point_m) { return glm::distance(point_m, projector_.eye_m()); };
  std::vector<std::pair<float, const Facet*>> by_distance;
  for (const Facet& facet : thin) by_distance.emplace_back(away_m(facet.look.anchor_m), &facet);
  std::ranges::sort(by_distance);

  plotter_.flush();
  auto next = by_distance.begin();
  for (const Piece& piece : guests) {
    const float piece_m = away_m(centre_of(guests_.cutter.corners_of(piece)) - mesh_->origin_m);
    for (; next != by_distance.end() && next->first < piece_m; ++next) plotter_.plot(*mesh_, *next->second);
    plot_guests({piece});
  }
  for (; next != by_distance.end(); ++next) plotter_.plot(*mesh_, *next->second);
}

// Any other leaf is part of one convex solid. What is outside any face that the eye sees cannot be hidden by
// it.
void Walker::walk_leaf(const Node& leaf, Pieces guests) {
  std::vector<Plane> seen;
  for (const Facet& facet : mesh_->facets_in(leaf.seen_from_front)) {
    if (facet.corner_count > 2 && height_over(facet.shape, projector_.eye_m()) > 0)
      seen.push_back(in_world(facet.shape));
  }
  for (const Plane& plane : seen) {
    Halves halves = guests_.cutter.split(guests, plane);
    plot_guests(halves.front);
    guests = std::move(halves.back);
  }
  plot_facets(leaf, true);
  plot_guests(guests);
}

void Walker::plot_shadowed(std::span<const Facet> ground) {
  plotter_.flush();
  for (const Facet& facet : ground) {
    for (const Shadow* shadow : shadows_here_) plot_shadow(*shadow, facet);
    plotter_.plot(*mesh_, facet);
  }
}

// Each piece of ground has its own shaded part drawn over it, so markings show through a shadow.
void Walker::plot_shadow(const Shadow& shadow, const Facet& ground) {
  if (ground.look.role == Role::seam || !plotter_.shows(ground)) return;
  std::array<Vec3, most_corners> corners{};
  for (unsigned i = 0; i < ground.corner_count; ++i)
    corners[i] = mesh_->origin_m + Vec3(mesh_->corner_of(ground, i));
  Cutter& cutter = guests_.cutter;
  Pieces near_shadow{cutter.add({corners.data(), ground.corner_count}, 0, 0)};
  for (const Plane& side : shadow.around_all) cutter.trim(near_shadow, side);
  if (near_shadow.empty()) return;

  const Source source{.look = ground.look, .plane = in_world(ground.shape)};
  Pieces shaded;
  for (const std::vector<Plane>& prism : shadow.prisms) {
    shaded = near_shadow;
    for (const Plane& side : prism) cutter.trim(shaded, side);
    for (const Piece& piece : shaded)
      plotter_.plot_polygon(loose_, loose_facet(source, piece), shadow.sunshine);
  }
}

void Walker::plot_guests(const Pieces& guests) {
  plotter_.flush();
  for (const Piece& piece : guests) {
    Source source = guests_.sources[piece.source];
    source.look.anchor_m += projector_.eye_m();
    plotter_.plot(loose_, loose_facet(source, piece));
  }
}

const Facet& Walker::loose_facet(const Source& source, const Piece& piece) {
  loose_.facets.clear();
  loose_.corners.clear();
  append_facet(loose_, source, guests_.cutter.corners_of(piece), guests_.cutter.true_edges_of(piece));
  return loose_.facets.front();
}

Plane Walker::in_world(const glm::vec4& plane) const {
  return {Vec3(plane), plane.w - glm::dot(Vec3(plane), mesh_->origin_m)};
}

}  // namespace view
