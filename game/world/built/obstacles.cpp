#include "world/built/obstacles.hpp"

#include <algorithm>

#include "world/built/built.hpp"

namespace world {
namespace {

using base::Vec2;
using base::Vec3;

constexpr double infinity = std::numeric_limits<double>::infinity();
// Small, so that little is built beyond the strip that an aeroplane passes over.
constexpr double square_m = 64;
constexpr double near_m = 64;
constexpr std::size_t most_squares = 256;
// A square is made ready for moves this much lower than the one that first needs it.
constexpr double descent_m = 15;
// More than the length or the half span of an aeroplane, whose parts are asked about one at a time.
constexpr double aeroplane_size_m = 40;

}  // namespace

Obstacles::Obstacles(const Built& built, Detail detail, GroundTop ground_top_m)
    : built_(built), detail_(detail), ground_top_m_(std::move(ground_top_m)) {}

Obstacles::Span Obstacles::span_of(const base::Box& area) {
  return {glm::floor(area.low / square_m), glm::floor(area.high / square_m)};
}

const Obstacles::Square& Obstacles::square_at(glm::ivec2 place, double lowest_m) {
  const auto known = squares_.find({place.x, place.y});
  if (known != squares_.end() && known->second.floor_m <= lowest_m) return known->second;
  if (squares_.size() >= most_squares) squares_.clear();

  const base::Box area{Vec2(place) * square_m, Vec2(place + 1) * square_m};
  const double floor_m = lowest_m - descent_m;
  const double clear_m = ground_top_m_ ? floor_m - ground_top_m_(area.centre()) : 0;
  const double shortest_m = clear_m > tallest_tree_m ? clear_m : 0;
  Square square{.floor_m = shortest_m > 0 ? floor_m : -infinity, .top_m = -infinity};
  const auto keep = [&](Body body) {
    if (body.detail() > detail_ || body.bounds().high.z < square.floor_m) return;
    square.top_m = std::max(square.top_m, body.bounds().high.z);
    square.bodies.push_back(std::move(body));
  };
  for (Named& named : built_.standing({.area = area}, {.windows = false, .shortest_m = shortest_m})) {
    for (Solid& solid : named.things.solids) keep({std::move(solid), named.name});
    for (const Line& line : named.things.lines) keep({line, named.name});
  }
  return squares_[{place.x, place.y}] = std::move(square);
}

template <typename Visit>
void Obstacles::for_each_square(const Span& span, double lowest_m, Visit visit) {
  for (int row = span.first.y; row <= span.last.y; ++row)
    for (int column = span.first.x; column <= span.last.x; ++column)
      visit(square_at({column, row}, lowest_m));
}

void Obstacles::set_detail(Detail detail, Vec3 aeroplane_m) {
  if (detail == detail_) return;
  const Detail before = std::exchange(detail_, detail);
  squares_.clear();
  const Bounds around = Bounds{aeroplane_m, aeroplane_m}.grown(aeroplane_size_m);
  for_each_square(span_of(around.plan()), around.low.z, [&](const Square& square) {
    for (const Body& body : square.bodies) {
      if (body.detail() > before && body.bounds().overlaps(around))
        pardons_.push_back({body.bounds().grown(2 * aeroplane_size_m), body.detail()});
    }
  });
}

std::optional<Hit> Obstacles::first_hit(Vec3 from_m, Vec3 to_m, double radius_m) {
  const Bounds swept = Bounds{glm::min(from_m, to_m), glm::max(from_m, to_m)}.grown(radius_m);
  std::erase_if(pardons_, [&](const Pardon& pardon) { return !pardon.bounds.overlaps(swept); });
  const auto pardoned = [this](const Body& body) {
    return std::ranges::any_of(pardons_,
                               [&](const Pardon& pardon) { return body.detail() >= pardon.detail; });
  };

  std::optional<Hit> first;
  for_each_square(span_of(swept.plan()), swept.low.z, [&](const Square& square) {
    if (square.top_m < swept.low.z) return;
    for (const Body& body : square.bodies) {
      if (!body.bounds().overlaps(swept) || pardoned(body)) continue;
      const std::optional<double> fraction = body.first_touch(from_m, to_m, radius_m);
      if (fraction && (!first || *fraction < first->fraction)) first = {*fraction, body.name()};
    }
  });
  return first;
}

double Obstacles::top_near_m(Vec2 point_m) {
  double top_m = -infinity;
  for_each_square(span_of(base::Box::around(point_m, near_m)), -infinity,
                  [&top_m](const Square& square) { top_m = std::max(top_m, square.top_m); });
  return top_m;
}

}  // namespace world
