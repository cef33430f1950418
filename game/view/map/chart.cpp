#include "view/map/chart.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "base/units.hpp"
#include "view/scene/cutter.hpp"
#include "world/probe.hpp"
#include "world/weather.hpp"
#include "world/world.hpp"

namespace view {
namespace {

using base::Material;
using base::rgb;
using base::Vec2;
using base::Vec3;

// Land is tinted by its height, as on an aeronautical chart.
struct Tint {
  double from_m;
  Ink ink;
};
constexpr std::array<Tint, 14> tints{{{-1e4, {Material::grass, rgb(0x9CB884)}},
                                      {60, {Material::grass, rgb(0xACC28C)}},
                                      {120, {Material::field, rgb(0xC0CA94)}},
                                      {200, {Material::grass, rgb(0xD0CC94)}},
                                      {350, {Material::sand, rgb(0xD4C088)}},
                                      {600, {Material::rock, rgb(0xCCAC78)}},
                                      {1000, {Material::sand, rgb(0xC09C6C)}},
                                      {2000, {Material::grass, rgb(0xB48C64)}},
                                      {2600, {Material::field, rgb(0xA47C5C)}},
                                      {3200, {Material::sand, rgb(0x947060)}},
                                      {3800, {Material::rock, rgb(0x988480)}},
                                      {4400, {Material::sand, rgb(0xB0A8A8)}},
                                      {5200, {Material::snow, rgb(0xD4D4DC)}},
                                      {6200, {Material::cloud, rgb(0xF4F6FA)}}}};

constexpr Ink water{Material::water, rgb(0x5C9CD0)};
constexpr Ink wood{Material::forest, rgb(0x6C9C64)};
constexpr Ink park{Material::grass, rgb(0x9CB884)};
constexpr Ink town{Material::town, rgb(0xC8BCAC)};
constexpr Ink road{Material::road, rgb(0xF0E8D4)};
constexpr Ink lift{Material::warning, rgb(0xE8641C)};

// Towns are drawn over the tints below this one, and hills rise out of them.
constexpr std::size_t first_hill_tint = 2;

Ink shadow_on(const Ink& ink) {
  return {Material::shadow, base::mix(ink.colour, rgb(0x302820), 0.3)};
}

void sketch_pieces(Sketch& sketch, const Sheet& sheet, const Cutter& cutter, const Pieces& pieces,
                   const Ink& ink, Vec2 shift_px = {}) {
  std::vector<Vec2> corners;
  for (const Piece& piece : pieces) {
    corners.clear();
    for (const Vec3& corner : cutter.corners_of(piece)) corners.push_back(sheet.pixel_of(corner) + shift_px);
    sketch.polygon(corners, ink);
  }
}

std::size_t tint_at(double height_m) {
  return std::ranges::upper_bound(tints.begin() + 1, tints.end(), height_m, {}, &Tint::from_m) -
         tints.begin() - 1;
}

// The ground as a stack of layers, one for each tint, like a model cut from card.
struct Layers {
  Cutter cutter{};
  std::array<Pieces, tints.size()> cells{};  // Whole cells, each in the highest layer that has all of it.
  std::array<Pieces, tints.size()> rims{};   // Parts of the cells that a layer's contour crosses.
};

Layers layers_of(const world::World& world, const Sheet& sheet) {
  const base::Box area = sheet.area();
  const double cell_m =
      std::exp2(std::ceil(std::log2(std::max(area.high.x - area.low.x, area.high.y - area.low.y) / 140)));
  const Vec2 first_m = glm::floor(area.low / cell_m) * cell_m;
  const glm::ivec2 cells(glm::ceil((area.high - first_m) / cell_m));
  const auto samples_of = [&](int row) {
    std::vector<Vec3> samples;
    for (int column = 0; column <= cells.x; ++column) {
      const Vec2 point_m = first_m + Vec2(column, row) * cell_m;
      samples.emplace_back(point_m, world.height_m(point_m));
    }
    return samples;
  };

  Layers layers;
  Cutter& cutter = layers.cutter;
  std::vector<Vec3> south = samples_of(0);
  for (int row = 1; row <= cells.y; ++row) {
    const std::vector<Vec3> north = samples_of(row);
    for (int west = 0; west < cells.x;) {
      const auto [low_m, high_m] =
          std::minmax({south[west].z, south[west + 1].z, north[west].z, north[west + 1].z});
      const std::size_t lowest = tint_at(low_m);
      const std::size_t highest = tint_at(high_m);
      const auto level_at = [&](int column) {
        return tint_at(south[column].z) == lowest && tint_at(north[column].z) == lowest;
      };
      int east = west + 1;
      while (lowest == highest && east < cells.x && level_at(east + 1)) ++east;
      layers.cells[lowest].push_back(
          cutter.add(std::array{south[west], south[east], north[east], north[west]}, 0));

      Pieces pieces{cutter.add(std::array{south[west], south[east], north[east]}, 0),
                    cutter.add(std::array{south[west], north[east], north[west]}, 0)};
      for (std::size_t tint = lowest + 1; tint <= highest; ++tint) {
        cutter.trim(pieces, {{0, 0, 1}, -tints[tint].from_m});
        layers.rims[tint].insert(layers.rims[tint].end(), pieces.begin(), pieces.end());
      }
      west = east;
    }
    south = north;
  }
  return layers;
}

// Each layer casts a shadow to the south-east, on the one below.
void sketch_layer(Sketch& sketch, const Sheet& sheet, const Layers& layers, std::size_t tint) {
  if (tint > 0) {
    const Vec2 shift_px(std::round(sheet.capital_px / 6));
    sketch_pieces(sketch, sheet, layers.cutter, layers.rims[tint], shadow_on(tints[tint - 1].ink), shift_px);
  }
  sketch_pieces(sketch, sheet, layers.cutter, layers.rims[tint], tints[tint].ink);
  sketch_pieces(sketch, sheet, layers.cutter, layers.cells[tint], tints[tint].ink);
}

// Cut to the sheet, since what overhangs it may reach farther than the rasteriser can.
void sketch_area(Sketch& sketch, const Sheet& sheet, std::span<const Vec2> outline_m, const Ink& ink) {
  std::vector<Vec3> corners;
  for (const Vec2& corner : outline_m) corners.emplace_back(corner, 0);
  Cutter cutter;
  Pieces pieces{cutter.add(corners, 0)};
  for (const Plane& side : sides_of(sheet.area())) cutter.trim(pieces, side);
  sketch_pieces(sketch, sheet, cutter, pieces, ink);
}

void sketch_runways(Sketch& sketch, const world::World& world, const Sheet& sheet) {
  const double edge_m = std::max(sheet.capital_px / 8, 1.0) * sheet.pixel_m.y;
  for (const bool border : {true, false}) {
    for (const world::Runway& runway : world.runways()) {
      const Vec2 way = glm::normalize(Vec2(runway.end_m - runway.start_m));
      const Vec2 along = way * (border ? edge_m : 0);
      const Vec2 across =
          Vec2(-way.y, way.x) * (std::max(runway.width_m / 2, edge_m * 0.8) + (border ? edge_m : 0));
      const Vec2 start = Vec2(runway.start_m) - along;
      const Vec2 end = Vec2(runway.end_m) + along;
      sketch_area(sketch, sheet, std::array{start - across, end - across, end + across, start + across},
                  border ? sketch.inks().dial : sketch.inks().needle);
    }
  }
}

// A ring the size of each thermal, with more rings inside a strong one.
void sketch_thermals(Sketch& sketch, const world::World& world, const Sheet& sheet) {
  world::Probe probe(world, world::Detail::none);
  const double width = std::max(sheet.capital_px / 7, 1.0);
  for (const world::Thermal& thermal : world::thermals_in(probe, sheet.area())) {
    const int rings = std::clamp(static_cast<int>(thermal.strength_mps / 1.5), 1, 3);
    for (int ring = 1; ring <= rings; ++ring) {
      const double radius = thermal.radius_m / sheet.pixel_m.y * ring / rings;
      sketch.arc(sheet.pixel_of(thermal.centre_m), std::max(radius - width, 0.0), radius, 0, 2 * base::pi,
                 lift);
    }
  }
}

}  // namespace

void sketch_chart(Sketch& sketch, const world::World& world, const Sheet& sheet) {
  sketch.on_anything();
  const Layers layers = layers_of(world, sheet);
  // Scenery is simplified to a thousandth of the distance that it is seen from.
  const double far_m = (sheet.area().high.x - sheet.area().low.x) * 0.5;
  const world::Scenery scenery = world.scenery({sheet.area(), far_m});
  const auto sketch_patches = [&](std::initializer_list<Ink> inks) {
    for (const world::Patch& patch : scenery.patches) {
      const auto* ink = std::ranges::find(inks, patch.finish.material, &Ink::material);
      if (ink != inks.end()) sketch_area(sketch, sheet, patch.corners, *ink);
    }
  };
  for (std::size_t tint = 0; tint < tints.size(); ++tint) {
    if (tint == first_hill_tint) sketch_patches({town, park, wood});
    sketch_layer(sketch, sheet, layers, tint);
  }
  sketch_patches({water, road});
  sketch_runways(sketch, world, sheet);
  if (sheet.thermals) sketch_thermals(sketch, world, sheet);
}

void sketch_names(Sketch& sketch, const world::World& world, const Sheet& sheet) {
  using Kind = world::Place::Kind;
  const Inks& inks = sketch.inks();
  const Font& font = *sketch.easel().fonts_up_to(sheet.capital_px).front();
  const int margin = std::max(font.capital_px() / 3, 1);
  std::vector<Rect> taken;
  std::set<std::string_view> named;
  for (const Kind kind : {Kind::airport, Kind::landmark, Kind::peak, Kind::water, Kind::park}) {
    for (const world::Place& place : world.places()) {
      if (place.kind != kind || !sheet.area().contains(place.top_m) || !named.insert(place.name).second)
        continue;
      const glm::ivec2 spot(glm::floor(sheet.pixel_of(place.top_m)));
      const int width = font.width_of(place.name) + 2 * margin + 2;
      // On a coarse screen a long name would hide more than it tells.
      if (kind != Kind::airport && width > sheet.half_size_px.x * 0.55) continue;
      const int drop = kind == Kind::airport ? 2 * font.capital_px() : 2 * margin + 1;
      const Rect label{spot.x - width / 2, spot.y + drop, width, font.capital_px() + 2 * margin};
      // The best known come first, and each keeps some clear map around it.
      const Rect room = inset(label, -2 * font.capital_px(), -font.capital_px());
      if (std::ranges::any_of(taken, [&](const Rect& other) { return !is_empty(overlap_of(other, room)); }))
        continue;
      taken.push_back(label);

      const Ink& ink = kind == Kind::airport                          ? inks.symbol
                       : kind == Kind::landmark || kind == Kind::peak ? inks.lettering
                                                                      : inks.caption;
      sketch.on_anything();
      if (kind == Kind::landmark || kind == Kind::peak) {
        sketch.disc(Vec2(spot) + 0.5, margin + 1.2, inks.dial);
        sketch.disc(Vec2(spot) + 0.5, margin * 0.7 + 0.4, inks.lettering);
      }
      sketch.rounded_box(label, margin, inks.bezel);
      sketch.on(inks.bezel);
      sketch.text(place.name, font, centre_of(label), Align::centre, ink);
    }
  }
}

std::vector<base::Rgb> chart_colours() {
  std::vector<base::Rgb> colours{water.colour, wood.colour, town.colour, road.colour, lift.colour};
  for (const Tint& tint : tints) colours.push_back(tint.ink.colour);
  return colours;
}

}  // namespace view
