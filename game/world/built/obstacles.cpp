#include "world/built/obstacles.hpp"

#include <algorithm>

#include "world/built/built.hpp"

namespace world {
namespace {

using base::Vec2;
using base::Vec3;

constexpr double square_m = 256;
constexpr double near_m = 64;
constexpr std::size_t most_squares = 64;
// More than the length or the half span of an aeroplane, whose parts are asked about one at a time.
constexpr double aeroplane_size_m = 40;

}  // namespace

Obstacles::Obstacles(const Built& built, Detail detail) : built_(built), detail_(detail) {}

Obstacles::Span Obstacles::span_of(const base::Box& area) {
  return {glm::floor(area.low / square_m), glm::floor(area.high / square_m)};
}

const Obstacles::Square& Obstacles::square_at(int column, int row) {
  if (const auto known = squares_.find({column, row}); known != squares_.end()) return known->second;
  if (squares_.size() >= most_squares) squares_.clear();

  Square square{.top_m = -std::numeric_limits<double>::infinity()};
  const auto keep = [&](Body body) {
    if (body.detail() > detail_) return;
    square.top_m = std::max(square.top_m, body.bounds().high.z);
    square.bodies.push_back(std::move(body));
  };
  const Vec2 corner_m = Vec2(column, row) * square_m;
  for (Named& named : built_.standing({.area = {corner_m, corner_m + square_m}})) {
    for (Solid& solid : named.things.solids) keep({std::move(solid), named.name});
    for (const Line& line : named.things.lines) keep({line, named.name});
  }
  return squares_[{column, row}] = std::move(square);
}

template <typename Visit>
void Obstacles::for_each_square(const Span& span, Visit visit) {
  for (int row = span.first.y; row <= span.last.y; ++row)
    for (int column = span.first.x; column <= span.last.x; ++column) visit(square_at(column, row));
}

void Obstacles::set_detail(Detail detail, Vec3 aeroplane_m) {
  if (detail == detail_) return;
  const Detail before = std::exchange(detail_, detail);
  squares_.clear();
  top_span_.reset();
  const Bounds around = Bounds{aeroplane_m, aeroplane_m}.grown(aeroplane_size_m);
  for_each_square(span_of(around.plan()), [&](const Square& square) {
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
  for_each_square(span_of(swept.plan()), [&](const Square& square) {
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
  const Span span = span_of(base::Box::around(point_m, near_m));
  if (span == top_span_) return top_m_;
  top_span_ = span;
  top_m_ = -std::numeric_limits<double>::infinity();
  for_each_square(span, [this](const Square& square) { top_m_ = std::max(top_m_, square.top_m); });
  return top_m_;
}

}  // namespace world
