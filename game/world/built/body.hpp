// A solid or a line, made ready to be hit by a moving ball.
#pragma once

#include <limits>
#include <optional>
#include <string_view>
#include <vector>

#include "world/shapes.hpp"

namespace world {

// A box in space, with its sides along the axes. It starts empty.
struct Bounds {
  base::Vec3 low{std::numeric_limits<double>::infinity()};
  base::Vec3 high{-std::numeric_limits<double>::infinity()};

  void add(base::Vec3 point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  void add(const Solid& solid);
  Bounds grown(double margin) const { return {low - margin, high + margin}; }
  base::Box plan() const { return {base::Vec2(low), base::Vec2(high)}; }
  bool overlaps(const Bounds& other) const {
    return low.z <= other.high.z && other.low.z <= high.z && plan().overlaps(other.plan());
  }
};

class Body {
 public:
  // The solid may lack a level top or bottom.
  Body(Solid solid, std::string_view name);
  Body(const Line& line, std::string_view name);

  std::string_view name() const { return name_; }
  Detail detail() const { return detail_; }
  const Bounds& bounds() const { return bounds_; }

  // How far along the move the ball first touches, to within a millimetre.
  std::optional<double> first_touch(base::Vec3 from_m, base::Vec3 to_m, double radius_m) const;

 private:
  base::Vec3 nearest_to(base::Vec3 point_m) const;

  std::string_view name_;
  Detail detail_;
  Bounds bounds_;
  std::vector<Face> faces_;  // A line is one face with two corners.
  double thickness_m_ = 0;
};

}  // namespace world
