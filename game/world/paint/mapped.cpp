// The layers that come straight from the maps.
#include <cmath>

#include "world/land/climate.hpp"
#include "world/land/land_use.hpp"
#include "world/land/waters.hpp"
#include "world/paint/brush.hpp"
#include "world/paint/layers.hpp"
#include "world/terrain.hpp"

namespace world {
namespace {

using base::Material;
using base::rgb;
using base::Vec2;

constexpr base::Finish beach_sand{Material::sand, rgb(0xEBDAAE)};

std::optional<base::Finish> usual_finish(Kind kind, const Climate& climate) {
  switch (kind) {
    case Kind::park:
      return {{Material::grass, rgb(0x6FA653)}};
    case Kind::wood:
      return {{Material::forest, shaded(climate.forest, 0.04)}};
    case Kind::glacier:
      return {{Material::snow, rgb(0xC9D3DA)}};
    case Kind::beach:
      return beach_sand;
    default:
      return std::nullopt;
  }
}

// The way to the left edge of a strip of unit half-width, mitred at a bend.
Vec2 mitre_at(const Profile& line, std::size_t index) {
  const auto heading = [&line](std::size_t to) {
    const Vec2 run(line[to] - line[to - 1]);
    return run / std::max(glm::length(run), 1e-9);
  };
  const Vec2 before = heading(std::max<std::size_t>(index, 1));
  const Vec2 after = heading(std::min(index + 1, line.size() - 1));
  return mitre(left_of(before), left_of(after));
}

void furnish_road(const Terrain& terrain, const Segment& stretch, double width_m, const Brush& brush) {
  constexpr double lamp_spacing_m = 70;
  constexpr Showing lamps_showing{Detail::medium, 9000};
  constexpr Showing dashes_showing{Detail::medium, 600};
  if (!brush.reaches(lamps_showing.reach_m)) return;
  const double length_m = glm::distance(stretch.from, stretch.to);
  const int lamps = static_cast<int>(std::lround(length_m / lamp_spacing_m));
  const Vec2 kerb = left_of(stretch.to - stretch.from) * (width_m / 2 / length_m);
  for (int lamp = 0; lamp < lamps; ++lamp) {
    const Vec2 foot =
        glm::mix(stretch.from, stretch.to, (lamp + 0.5) / lamps) + (lamp % 2 == 0 ? kerb : -kerb);
    if (!brush.survey.area.contains(foot) || terrain.inland_m(foot) < 0) continue;
    brush.lamp({{foot, terrain.height_m(foot) + 9}, 1.6F, rgb(0xFFB85C), lamps_showing});
  }
  const int dashes = brush.reaches(dashes_showing.reach_m) ? static_cast<int>(length_m / 20) : 0;
  for (int dash = 0; dash < dashes; ++dash) {
    brush.strip({glm::mix(stretch.from, stretch.to, (dash + 0.3) / dashes),
                 glm::mix(stretch.from, stretch.to, (dash + 0.7) / dashes)},
                0.5, {Material::marking, rgb(0xD8D6CC)}, dashes_showing);
  }
}

// A band along the shore: on the land for a positive width, and on the water for a negative one.
void paint_rim(const Area& water, double width_m, base::Finish finish, Showing showing, const Brush& brush) {
  if (!brush.reaches(showing.reach_m)) return;
  const Area moved = grown(water, width_m);
  const Area rim = width_m > 0 ? difference(moved, water) : difference(water, moved);
  brush.pieces(intersection(rim, {ring_of(brush.canvas())}), finish, showing);
}

}  // namespace

void paint_tracts(const Terrain& terrain, const Survey& survey, Scenery& scenery) {
  const Brush brush{survey, scenery};
  for (const auto& [feature, bounds] : terrain.land_use().tracts()) {
    const std::optional<base::Finish> usual = usual_finish(feature.kind, terrain.climate());
    if (!usual || !brush.sees(bounds)) continue;
    const auto reach_m = static_cast<float>(40 * glm::distance(bounds.low, bounds.high));
    brush.area(feature.area, {usual->material, feature.colour.value_or(usual->colour)},
               {Detail::landmarks, reach_m});
  }
}

void paint_ways(const Terrain& terrain, const Survey& survey, Scenery& scenery) {
  const Brush brush{survey, scenery};
  for (const Feature& way : terrain.land_use().ways()) {
    const bool is_road = way.kind == Kind::road;
    const Showing showing{is_road ? Detail::landmarks : Detail::none, static_cast<float>(600 * way.width_m)};
    if (!brush.reaches(showing.reach_m)) continue;
    const base::Finish finish{is_road ? Material::road : Material::water,
                              way.colour.value_or(is_road ? rgb(0x5E6064) : terrain.climate().shallows)};
    for (const Profile& line : way.lines) {
      for (std::size_t index = 1; index < line.size(); ++index) {
        const Segment stretch{line[index - 1], line[index]};
        if (!brush.sees(stretch.bounds().grown(way.width_m)) || stretch.from == stretch.to) continue;
        const Vec2 behind = mitre_at(line, index - 1) * (way.width_m / 2);
        const Vec2 ahead = mitre_at(line, index) * (way.width_m / 2);
        brush.convex(convex_hull({stretch.from - behind, stretch.to - ahead, stretch.to + ahead,
                                  stretch.from + behind}),
                     finish, showing);
        if (is_road) furnish_road(terrain, stretch, way.width_m, brush);
      }
    }
  }
}

void paint_water(const Terrain& terrain, const Survey& survey, Scenery& scenery) {
  // A region's maps say where its beaches and shallows are. Any other sea shore gets both.
  const bool is_wild = !terrain.is_in_region(survey.area.centre());
  const double shallows_m = is_wild ? 130 : 22;
  const Showing rim_showing{Detail::landmarks, is_wild ? 38'000.0F : 5000.0F};
  constexpr double beach_m = 40;
  const Brush brush{survey, scenery};
  const Climate& climate = terrain.climate();
  const double radius_m = glm::distance(survey.area.low, survey.area.high) / 2;
  const double inland_m = terrain.inland_m(survey.area.centre());
  if (inland_m > radius_m + beach_m) return;
  const bool has_shore = inland_m > -radius_m - shallows_m;

  for (const Pool& pool : terrain.waters().pools()) {
    const Area water =
        excerpt(pool.area, brush.canvas().grown(2 * (beach_m + shallows_m)), brush.tolerance_m());
    if (water.empty()) continue;
    const base::Rgb colour = pool.colour.value_or(climate.water);
    if (has_shore && is_wild && pool.level_m == 0 && climate.ground != snow_finish) {
      paint_rim(water, beach_m, beach_sand, rim_showing, brush);
    }
    brush.pieces(intersection(water, {ring_of(brush.canvas())}), {Material::water, colour}, {});
    for (const auto& [feature, bounds] : terrain.land_use().tracts()) {
      if (feature.kind != Kind::shallows || pool.level_m != 0 || !brush.sees(bounds)) continue;
      brush.area(feature.area,
                 {Material::water, feature.colour.value_or(base::mix(colour, climate.shallows, 0.6))}, {});
    }
    const base::Rgb rim = pool.colour ? shaded(colour, 0.12) : base::mix(colour, climate.shallows, 0.75);
    if (has_shore) paint_rim(water, -shallows_m, {Material::water, rim}, rim_showing, brush);
  }
}

}  // namespace world
