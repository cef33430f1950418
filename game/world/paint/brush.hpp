// Adds patches and lamps to a survey's answer, leaving out what is too far off or outside its square.
#pragma once

#include <algorithm>
#include <limits>
#include <utility>

#include "world/palette.hpp"
#include "world/plane/convex.hpp"
#include "world/plane/convex_pieces.hpp"
#include "world/shapes.hpp"

namespace world {

inline constexpr float everywhere = std::numeric_limits<float>::infinity();

struct Brush {
  const Survey& survey;
  Scenery& scenery;

  bool reaches(double reach_m) const { return reach_m > survey.nearest_m; }
  bool sees(const base::Box& bounds) const { return bounds.overlaps(survey.area); }
  double tolerance_m() const { return std::max(0.3, survey.nearest_m / 800); }
  // A little more than the square, so that an outline's cut edges are never seen.
  base::Box canvas() const { return survey.area.grown(2 * tolerance_m()); }

  void convex(Path ring, base::Finish finish, Showing showing) const {
    if (ring.size() < 3 || !reaches(showing.reach_m) || !sees(bounds_of(ring))) return;
    scenery.patches.push_back({std::move(ring), finish, showing});
  }

  void strip(const Segment& line, double width_m, base::Finish finish, Showing showing) const {
    if (!reaches(showing.reach_m) || !sees(line.bounds().grown(width_m)) || line.from == line.to) return;
    const base::Vec2 aside = left_of(glm::normalize(line.to - line.from)) * (width_m / 2);
    convex({line.from - aside, line.to - aside, line.to + aside, line.from + aside}, finish, showing);
  }

  // Of an area that has been cut down to about the canvas.
  void pieces(const Area& area, base::Finish finish, Showing showing) const {
    add_convex_pieces(area, tolerance_m() / 4, finish, showing, scenery.patches);
  }

  void area(const Area& whole, base::Finish finish, Showing showing) const {
    if (reaches(showing.reach_m)) pieces(excerpt(whole, canvas(), tolerance_m()), finish, showing);
  }

  void lamp(const Lamp& lamp) const {
    if (reaches(lamp.showing.reach_m) && survey.area.contains(lamp.position_m)) scenery.lamps.push_back(lamp);
  }
};

}  // namespace world
