// Cuts convex polygons, lines and points by planes, and remembers which edges were there before.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/space.hpp"

namespace view {

struct Plane {
  base::Vec3 normal{};
  double offset_m = 0;

  static Plane through(base::Vec3 point_m, base::Vec3 unit_normal) {
    return {unit_normal, -glm::dot(unit_normal, point_m)};
  }
  // The upright plane whose front is to the left of the line.
  static Plane left_of(base::Vec2 from_m, base::Vec2 to_m);
  // The plane of a polygon that is anticlockwise from the front, unless it has no area.
  static std::optional<Plane> of(std::span<const base::Vec3> corners);

  double height_of(base::Vec3 point_m) const { return glm::dot(normal, point_m) + offset_m; }
  Plane flipped() const { return {-normal, -offset_m}; }
};

base::Vec3 centre_of(std::span<const base::Vec3> corners);

// The four upright planes that face into an area.
std::array<Plane, 4> sides_of(const base::Box& area);

// A convex polygon, a line (two corners) or a point (one). Its corners are in a Cutter.
struct Piece {
  std::uint32_t first_corner = 0;
  std::uint32_t corner_count = 0;
  std::uint32_t source = 0;  // What it is a piece of; the caller chooses the meaning.

  bool is_polygon() const { return corner_count > 2; }
};
using Pieces = std::vector<Piece>;

enum class Side { on, front, back, both };

struct Halves {
  Pieces front{};  // With whatever lies in the plane.
  Pieces back{};
};

class Cutter {
 public:
  // Bit n of `true_edges` is clear if the edge that leaves corner n is only a cut.
  Piece add(std::span<const base::Vec3> corners, std::uint32_t source, std::uint32_t true_edges = ~0U);
  void clear();

  // Valid until the next piece is added or cut.
  std::span<const base::Vec3> corners_of(const Piece& piece) const {
    return {corners_.data() + piece.first_corner, piece.corner_count};
  }
  std::uint32_t true_edges_of(const Piece& piece) const;

  Side side_of(const Piece& piece, const Plane& plane) const;

  // What is in front of the plane, of a piece that is on both sides of it.
  Piece front_of(const Piece& piece, const Plane& plane);

  // Each half keeps the pieces' order.
  Halves split(const Pieces& pieces, const Plane& plane);

  // Drops whatever is behind the plane.
  void trim(Pieces& pieces, const Plane& plane);

 private:
  void add_corner(base::Vec3 corner, bool starts_true_edge);

  std::vector<base::Vec3> corners_;
  std::vector<std::uint8_t> starts_true_edge_;
};

// The convex hull of points that lie in one plane, anticlockwise about its normal.
std::vector<base::Vec3> flat_hull(std::vector<base::Vec3> points, base::Vec3 normal);

}  // namespace view
