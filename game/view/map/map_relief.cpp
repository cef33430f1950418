#include "view/map/map_relief.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "view/scene/cutter.hpp"
#include "world/world.hpp"

namespace view {
namespace {

using base::Material;
using base::rgb;
using base::Vec2;
using base::Vec3;
using Triangle = std::array<Vec3, 3>;

// As on an aeronautical chart.
struct Tint {
  double from_m;
  Ink ink;
};
constexpr std::array<Tint, 14> tints{{{-1e4, {Material::grass, rgb(0xA4C08C)}},
                                      {60, {Material::grass, rgb(0xB0C690)}},
                                      {120, {Material::grass, rgb(0xC0CC94)}},
                                      {200, {Material::grass, rgb(0xD0D098)}},
                                      {350, {Material::grass, rgb(0xDCCC90)}},
                                      {600, {Material::rock, rgb(0xDCC084)}},
                                      {1000, {Material::rock, rgb(0xD8B47C)}},
                                      {2000, {Material::grass, rgb(0xD0A874)}},
                                      {2600, {Material::grass, rgb(0xC49A70)}},
                                      {3200, {Material::rock, rgb(0xB88E74)}},
                                      {3800, {Material::rock, rgb(0xB09890)}},
                                      {4400, {Material::rock, rgb(0xBCB4B4)}},
                                      {5200, {Material::snow, rgb(0xD8DAE2)}},
                                      {6200, {Material::snow, rgb(0xF0F4FA)}}}};
constexpr std::size_t first_hill_tint = 2;

// A slope's light runs from this many steps below that of level ground to as many above.
constexpr int light_steps = 5;
constexpr double most_cells_across = 220;
constexpr double least_cell_px = 3;

std::size_t tint_at(double height_m) {
  return std::ranges::upper_bound(tints.begin() + 1, tints.end(), height_m, {}, &Tint::from_m) -
         tints.begin() - 1;
}

// Gentle slopes are exaggerated, so that downs show as well as mountains.
int light_on(const Triangle& corners) {
  const Vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
  const double toward_light = (normal.y - normal.x) / normal.z;
  return static_cast<int>(std::lround(light_steps * toward_light / (0.3 + std::abs(toward_light))));
}

display::Shade shade_of(std::size_t tint, int light) {
  const Ink& ink = tints[tint].ink;
  const double share = 1.0 * light / light_steps;
  const base::Rgb colour = light < 0 ? base::mix(ink.colour, rgb(0x383450), -0.5 * share)
                                     : base::mix(ink.colour, rgb(0xFFFCE8), 0.45 * share);
  return charted(ink.material, colour,
                 static_cast<std::uint8_t>(light < 0 ? 200 + 40 * light : 200 + 7 * light));
}

display::Shade contour_of(std::size_t tint) {
  return charted(Material::shadow, base::mix(tints[tint].ink.colour, rgb(0x402810), 0.45));
}

// Draws the ground of a range of tints.
struct Tinter {
  Sketch& sketch;
  const Sheet& sheet;
  std::size_t first;
  std::size_t last;
  Cutter cutter{};
  std::vector<Vec2> corners_px{};
  Sketch contours{sketch.easel()};

  void fill(std::span<const Vec3> corners, std::size_t tint, int light) {
    if (tint < first || tint > last) return;
    corners_px.clear();
    for (const Vec3& corner : corners) corners_px.push_back(sheet.pixel_of(corner));
    sketch.polygon(corners_px, paint_on_map(sketch.easel(), shade_of(tint, light)));
  }

  // Each tint lies over the one below, and the cut between them is a contour.
  void fill_slope(const Triangle& corners) {
    const auto [low_m, high_m] = std::minmax({corners[0].z, corners[1].z, corners[2].z});
    const int light = light_on(corners);
    fill(corners, tint_at(low_m), light);
    for (std::size_t tint = std::max(tint_at(low_m) + 1, first); tint <= std::min(tint_at(high_m), last);
         ++tint) {
      cutter.clear();
      Pieces above{cutter.add(corners, 0)};
      cutter.trim(above, {{0, 0, 1}, -tints[tint].from_m});
      if (above.empty()) continue;
      const std::span<const Vec3> rim = cutter.corners_of(above.front());
      fill(rim, tint, light);
      for (std::size_t edge = 0; edge < rim.size(); ++edge) {
        if ((cutter.true_edges_of(above.front()) >> edge & 1) != 0) continue;
        contours.line(sheet.pixel_of(rim[edge]), sheet.pixel_of(rim[(edge + 1) % rim.size()]), 1,
                      paint_on_map(sketch.easel(), contour_of(tint)));
      }
    }
  }

  void fill_row(std::span<const Vec3> south, std::span<const Vec3> north) {
    // The diagonal that climbs least follows a ridge or a valley, and does not notch it.
    const auto halves_at = [&](std::size_t west) -> std::array<Triangle, 2> {
      const std::size_t east = west + 1;
      if (std::abs(south[west].z - north[east].z) < std::abs(south[east].z - north[west].z))
        return {{{south[west], south[east], north[east]}, {south[west], north[east], north[west]}}};
      return {{{south[west], south[east], north[west]}, {south[east], north[east], north[west]}}};
    };
    const auto is_plain = [&](std::size_t west, std::size_t tint) {
      return std::ranges::all_of(halves_at(west), [&](const Triangle& half) {
        return light_on(half) == 0 &&
               std::ranges::all_of(half, [&](Vec3 corner) { return tint_at(corner.z) == tint; });
      });
    };
    for (std::size_t west = 0; west + 1 < south.size();) {
      const std::size_t tint = tint_at(south[west].z);
      std::size_t east = west;
      while (east + 1 < south.size() && is_plain(east, tint)) ++east;
      if (east > west) {
        fill(std::array{south[west], south[east], north[east], north[west]}, tint, 0);
        west = east;
      } else {
        for (const Triangle& half : halves_at(west++)) fill_slope(half);
      }
    }
  }
};

}  // namespace

// Cells are a power of two across, so that neighbouring sheets agree.
MapRelief::MapRelief(const world::World& world, const Sheet& sheet) : sheet_(sheet) {
  const base::Box area = sheet.area();
  const Vec2 size_m = area.high - area.low;
  const double least_m =
      std::max(std::max(size_m.x, size_m.y) / most_cells_across, least_cell_px * sheet.pixel_m.y);
  const double cell_m = std::exp2(std::ceil(std::log2(least_m)));
  const Vec2 first_m = glm::floor(area.low / cell_m) * cell_m;
  const glm::ivec2 cells(glm::ceil((area.high - first_m) / cell_m));
  for (int row = 0; row <= cells.y; ++row) {
    std::vector<Vec3>& samples = rows_.emplace_back();
    for (int column = 0; column <= cells.x; ++column) {
      const Vec2 point_m = first_m + Vec2(column, row) * cell_m;
      samples.emplace_back(point_m, world.height_m(point_m));
    }
  }
}

void MapRelief::sketch_lowland(Sketch& sketch) const {
  sketch_tints(sketch, 0, first_hill_tint - 1);
}

void MapRelief::sketch_hills(Sketch& sketch) const {
  sketch_tints(sketch, first_hill_tint, tints.size() - 1);
}

void MapRelief::sketch_tints(Sketch& sketch, std::size_t first, std::size_t last) const {
  Tinter tinter{sketch, sheet_, first, last};
  for (std::size_t row = 1; row < rows_.size(); ++row) tinter.fill_row(rows_[row - 1], rows_[row]);
  sketch.append(tinter.contours);
}

std::vector<display::Shade> MapRelief::shades() {
  std::vector<display::Shade> all;
  for (std::size_t tint = 0; tint < tints.size(); ++tint) {
    all.push_back(contour_of(tint));
    for (int light = -light_steps; light <= light_steps; ++light) all.push_back(shade_of(tint, light));
  }
  return all;
}

}  // namespace view
