#include "view/scene/cutter.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>
#include <utility>

namespace view {

using base::Vec2;
using base::Vec3;

namespace {

// Corners this near a plane are in it. Without the slack, walls that merely touch would shave each other.
constexpr double slack_m = 0.001;

}  // namespace

Plane Plane::left_of(Vec2 from_m, Vec2 to_m) {
  const Vec2 along = glm::normalize(to_m - from_m);
  return through(Vec3(from_m, 0), {-along.y, along.x, 0});
}

std::optional<Plane> Plane::of(std::span<const Vec3> corners) {
  Vec3 area(0);
  for (std::size_t i = 2; i < corners.size(); ++i) {
    area += glm::cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
  }
  const double size = glm::length(area);
  if (size < slack_m * slack_m) return std::nullopt;
  return through(corners[0], area / size);
}

Vec3 centre_of(std::span<const Vec3> corners) {
  return std::accumulate(corners.begin(), corners.end(), Vec3(0)) / static_cast<double>(corners.size());
}

std::array<Plane, 4> sides_of(const base::Box& area) {
  return {{{{1, 0, 0}, -area.low.x},
           {{0, 1, 0}, -area.low.y},
           {{-1, 0, 0}, area.high.x},
           {{0, -1, 0}, area.high.y}}};
}

Piece Cutter::add(std::span<const Vec3> corners, std::uint32_t source, std::uint32_t true_edges) {
  const Piece piece{static_cast<std::uint32_t>(corners_.size()), static_cast<std::uint32_t>(corners.size()),
                    source};
  for (std::size_t i = 0; i < corners.size(); ++i) add_corner(corners[i], (true_edges >> (i % 32) & 1) != 0);
  return piece;
}

void Cutter::add_corner(Vec3 corner, bool starts_true_edge) {
  corners_.push_back(corner);
  starts_true_edge_.push_back(starts_true_edge ? 1 : 0);
}

void Cutter::clear() {
  corners_.clear();
  starts_true_edge_.clear();
}

std::uint32_t Cutter::true_edges_of(const Piece& piece) const {
  std::uint32_t bits = 0;
  for (std::uint32_t i = 0; i < std::min(piece.corner_count, 32U); ++i) {
    bits |= std::uint32_t{starts_true_edge_[piece.first_corner + i]} << i;
  }
  return bits;
}

Side Cutter::side_of(const Piece& piece, const Plane& plane) const {
  int sides = 0;
  for (const Vec3& corner : corners_of(piece)) {
    const double height_m = plane.height_of(corner);
    sides |= (height_m > slack_m ? 1 : 0) | (height_m < -slack_m ? 2 : 0);
  }
  return static_cast<Side>(sides);
}

Piece Cutter::front_of(const Piece& piece, const Plane& plane) {
  const auto first = static_cast<std::uint32_t>(corners_.size());
  for (std::uint32_t i = 0; i < piece.corner_count; ++i) {
    const Vec3 here = corners_[piece.first_corner + i];
    const Vec3 next = corners_[piece.first_corner + (i + 1) % piece.corner_count];
    const bool is_true = starts_true_edge_[piece.first_corner + i] != 0;
    const double here_m = plane.height_of(here);
    const double next_m = plane.height_of(next);
    if (here_m >= -slack_m) add_corner(here, is_true && (here_m > slack_m || next_m >= -slack_m));

    const bool crosses = std::min(here_m, next_m) < -slack_m && std::max(here_m, next_m) > slack_m;
    const bool retraces_line = !piece.is_polygon() && i == 1;
    // This form gives the same bits from either end and for either side, so that neighbours still meet.
    if (crosses && !retraces_line) {
      add_corner((next * here_m - here * next_m) / (here_m - next_m), is_true && next_m > 0);
    }
  }
  return {first, static_cast<std::uint32_t>(corners_.size()) - first, piece.source};
}

Halves Cutter::split(const Pieces& pieces, const Plane& plane) {
  Halves halves;
  for (const Piece& piece : pieces) {
    const Side side = side_of(piece, plane);
    if (side == Side::both) {
      halves.front.push_back(front_of(piece, plane));
      halves.back.push_back(front_of(piece, plane.flipped()));
    } else {
      (side == Side::back ? halves.back : halves.front).push_back(piece);
    }
  }
  return halves;
}

void Cutter::trim(Pieces& pieces, const Plane& plane) {
  std::size_t kept = 0;
  for (const Piece piece : pieces) {
    const Side side = side_of(piece, plane);
    if (side != Side::back) pieces[kept++] = side == Side::both ? front_of(piece, plane) : piece;
  }
  pieces.resize(kept);
}

// Andrew's monotone chain.
std::vector<Vec3> flat_hull(std::vector<Vec3> points, Vec3 normal) {
  // Any direction will do for the sort, as long as no edge is likely to be square to it.
  const Vec3 across = glm::cross(normal, Vec3(0.3127, 0.7411, 0.5939));
  std::ranges::sort(points, {}, [&](const Vec3& point) { return glm::dot(point, across); });

  std::vector<Vec3> hull;
  const auto add_chain = [&](auto&& chain) {
    const std::size_t start = hull.size();
    for (const Vec3& point : chain) {
      while (hull.size() >= start + 2) {
        const Vec3 last = hull.back();
        const Vec3 turn = glm::cross(last - hull[hull.size() - 2], point - last);
        if (glm::dot(turn, normal) > slack_m * slack_m) break;
        hull.pop_back();
      }
      hull.push_back(point);
    }
    if (!hull.empty()) hull.pop_back();
  };
  add_chain(points);
  add_chain(std::views::reverse(points));
  return hull;
}

}  // namespace view
