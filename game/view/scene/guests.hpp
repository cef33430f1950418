// Moving things, as the loose pieces and shadows that visit the tiles' trees for one frame.
#pragma once

#include <span>
#include <vector>

#include "view/scene/mesh_builder.hpp"
#include "view/scene/model.hpp"

namespace view {

// Where one mover keeps the sun off the ground: a prism for each of its solids.
struct Shadow {
  base::Vec3 from_m{};
  double radius_m = 0;
  float sunshine = 0;  // What still gets through, which grows with height.
  std::vector<Plane> around_all{};
  std::vector<std::vector<Plane>> prisms{};  // Each as the planes that face into it.
};

struct Guests {
  Cutter cutter{};
  std::vector<Source> sources{};  // Their anchors are from the eye.
  Pieces pieces{};                // Only those that face the eye, nearest first.
  base::Box area{};               // That the pieces are over.
};

Guests guests_of(std::span<const Mover> movers, base::Vec3 eye_m);

// `height_m` is the mover's above the ground. High up, there is no shadow.
std::optional<Shadow> shadow_of(const Mover& mover, base::Vec3 to_sun, double height_m);

}  // namespace view
