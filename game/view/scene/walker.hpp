// Walks tiles' trees from the eye outward, fitting moving things and their shadows in on the way.
#pragma once

#include <span>

#include "view/scene/guests.hpp"
#include "view/scene/plotter.hpp"

namespace view {

class Walker {
 public:
  Walker(Projector& projector, Plotter& plotter, Guests guests, std::span<const Shadow> shadows);

  // Tiles must come nearest first. One that is out of view may still have guests above it.
  void visit(const Mesh& mesh, const base::Box& area, bool in_view);

 private:
  bool is_worth_drawing(const Node& node, ViewSides& sides) const;
  void walk(std::int32_t index, ViewSides sides);
  void walk(std::int32_t index, ViewSides sides, const Pieces& guests);
  void mingle(std::span<const Facet> thin, const Pieces& guests);
  void walk_leaf(const Node& leaf, Pieces guests);
  void plot_facets(const Node& node, bool from_front);
  bool may_fall_on(const Shadow& shadow, const Node& node) const;
  void plot_shadowed(std::span<const Facet> ground);
  void plot_guests(const Pieces& guests);
  void plot_shadow(const Shadow& shadow, const Facet& ground);
  Plane in_world(const glm::vec4& plane) const;
  const Facet& loose_facet(const Source& source, const Piece& piece);

  Projector& projector_;
  Plotter& plotter_;
  Guests guests_;
  std::span<const Shadow> shadows_;
  const Mesh* mesh_ = nullptr;
  std::vector<const Shadow*> shadows_here_;  // Those that may fall on the mesh.
  Mesh loose_;                               // Holds one piece at a time, in the form that the plotter takes.
};

}  // namespace view
