// A line sweeps from west to east. Between one corner and the next the area is a stack of trapezia, and each
// joins the piece behind it for as long as that piece stays convex.
#include "world/plane/convex_pieces.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace world {
namespace {

using base::Vec2;

struct Edge {
  Vec2 west{};
  Vec2 east{};

  double slope() const { return (east.y - west.y) / (east.x - west.x); }
  Vec2 at(double x) const { return x == east.x ? east : Vec2(x, west.y + slope() * (x - west.x)); }
};

// Its corners so far, from west to east, and the edges that it is still following.
struct Piece {
  Path south{};
  Path north{};
  const Edge* floor = nullptr;
  const Edge* roof = nullptr;

  // Follows these edges from `x` on, if they carry on from its own and keep it convex.
  bool follow(const Edge* new_floor, const Edge* new_roof, double x) {
    const bool floor_turns = new_floor != floor;
    const bool roof_turns = new_roof != roof;
    if (!floor_turns && !roof_turns) return true;
    if (floor_turns && (new_floor->west != floor->east || new_floor->slope() < floor->slope())) return false;
    if (roof_turns && (new_roof->west != roof->east || new_roof->slope() > roof->slope())) return false;
    if (south.size() + north.size() + 4 > most_patch_corners || floor->at(x) == roof->at(x)) return false;
    if (floor_turns) south.push_back(floor->east);
    if (roof_turns) north.push_back(roof->east);
    floor = new_floor;
    roof = new_roof;
    return true;
  }
};

std::vector<Edge> edges_from_west(const Area& area) {
  std::vector<Edge> edges;
  for (const Path& ring : area) {
    Vec2 from = ring.back();
    for (const Vec2 to : ring) {
      if (from.x != to.x) edges.push_back(from.x < to.x ? Edge{from, to} : Edge{to, from});
      from = to;
    }
  }
  std::ranges::sort(edges, {}, [](const Edge& edge) { return edge.west.x; });
  return edges;
}

std::vector<double> stops_of(const Area& area) {
  std::vector<double> stops;
  for (const Path& ring : area) {
    for (const Vec2 corner : ring) stops.push_back(corner.x);
  }
  std::ranges::sort(stops);
  stops.erase(std::ranges::unique(stops).begin(), stops.end());
  return stops;
}

// The corners and borders of a piece that ends at `x`.
Patch finished(const Piece& piece, double x, double lap_m) {
  const double side_m = piece.roof->at(x).y - piece.floor->at(x).y;
  const double steepest = std::max({1.0, std::abs(piece.floor->slope()), std::abs(piece.roof->slope())});
  const double end_x = x + std::clamp(side_m / 4, 0.0, lap_m) / steepest;

  Patch patch{.corners = piece.south};
  const auto cut_from_last_corner = [&patch] { patch.borders &= ~(1U << (patch.corners.size() - 1)); };
  patch.corners.push_back(piece.floor->at(end_x));
  if (side_m > 0) {
    cut_from_last_corner();
    patch.corners.push_back(piece.roof->at(end_x));
  }
  patch.corners.insert(patch.corners.end(), piece.north.rbegin(), piece.north.rend());
  if (piece.north.front().y > piece.south.front().y) {
    cut_from_last_corner();
  } else {
    patch.corners.pop_back();
  }
  return patch;
}

}  // namespace

void add_convex_pieces(const Area& area, double lap_m, base::Finish finish, Showing showing,
                       std::vector<Patch>& patches) {
  const std::vector<Edge> edges = edges_from_west(area);
  const std::vector<double> stops = stops_of(area);
  auto unmet = edges.begin();
  std::vector<const Edge*> crossed;
  std::vector<Piece> open;
  std::vector<Piece> continued;
  for (std::size_t stop = 0; stop < stops.size(); ++stop) {
    const double x = stops[stop];
    std::erase_if(crossed, [x](const Edge* edge) { return edge->east.x <= x; });
    for (; unmet != edges.end() && unmet->west.x <= x; ++unmet) {
      const double middle_x = (x + stops[stop + 1]) / 2;
      const auto y_of = [middle_x](const Edge* edge) { return edge->at(middle_x).y; };
      crossed.insert(std::ranges::upper_bound(crossed, y_of(&*unmet), {}, y_of), &*unmet);
    }

    for (std::size_t index = 0; index + 1 < crossed.size(); index += 2) {
      const Edge* floor = crossed[index];
      const Edge* roof = crossed[index + 1];
      const auto behind =
          std::ranges::find_if(open, [&](Piece& piece) { return piece.follow(floor, roof, x); });
      if (behind == open.end()) {
        continued.push_back({{floor->at(x)}, {roof->at(x)}, floor, roof});
      } else {
        continued.push_back(std::move(*behind));
        open.erase(behind);
      }
    }

    for (const Piece& piece : open) {
      Patch patch = finished(piece, x, lap_m);
      patch.finish = finish;
      patch.showing = showing;
      if (patch.corners.size() >= 3) patches.push_back(std::move(patch));
    }
    open.clear();
    std::swap(open, continued);
  }
}

}  // namespace world
