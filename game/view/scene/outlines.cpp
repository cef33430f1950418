// The plotter's outlines: which of a face's edges are drawn, and how boldly.
#include <bit>
#include <cmath>

#include "view/scene/plotter.hpp"

namespace view {

using base::Material;

namespace {

// A shore, a runway or a marking, but not a stain.
bool guides_the_pilot(const Look& look) {
  const Material material = look.finish.material;
  return material == Material::marking || material == Material::water || is_runway(look);
}

}  // namespace

// About how far apart a face's edges are on the screen, or those of its neighbours if it has many.
float Plotter::room_px(const Look& look, const ScreenBounds& bounds) const {
  const glm::vec2 size_px =
      glm::vec2(bounds.high.x - bounds.low.x, bounds.high.y - bounds.low.y) / float{raster::subpixels};
  const float own_px =
      is_crowd(look.detail) ? std::min(size_px.x, size_px.y) : std::max(size_px.x, size_px.y);
  if (look.role != Role::patch || guides_the_pilot(look)) return own_px;
  // Streets and fields close up toward the horizon.
  constexpr float spacing_m = 95;
  const float height_m = std::abs(projector_.eye_m().z - look.anchor_m.z);
  const float nearness = (bounds.low.nearness + bounds.high.nearness) / 2;
  return std::min(own_px, spacing_m * height_m * focal_px_ * nearness * nearness);
}

// Small triangles of terrain show only the edges that lie along a coarser grid, which drapes over the hills.
std::uint32_t Plotter::edges_on_grid(const Mesh& mesh, const Facet& triangle) const {
  constexpr float least_px = 11;
  const float away_m = glm::distance(triangle.look.anchor_m, projector_.eye_m());
  const double grid_m = std::bit_ceil(static_cast<unsigned>(least_px * outline_px_ * away_m / focal_px_));
  std::uint32_t edges = 0;
  for (unsigned edge = 0; edge < triangle.corner_count; ++edge) {
    const auto place_of = [&](unsigned corner) {
      const glm::vec2 corner_m = mesh.corner_of(triangle, corner % triangle.corner_count);
      return (base::Vec2(mesh.origin_m) + base::Vec2(corner_m)) / grid_m;
    };
    const base::Vec2 from = place_of(edge);
    const base::Vec2 to = place_of(edge + 1);
    const auto follows = [&](int axis) { return from[axis] == to[axis] && to[axis] == std::round(to[axis]); };
    if (follows(0) || follows(1) || glm::distance(from, to) > 2) edges |= 1U << edge;
  }
  return edges;
}

raster::Paint Plotter::outline(const Mesh& mesh, const Facet& facet, const ScreenBounds& bounds,
                               float presence) {
  if (facet.true_edges == 0) return blank_;
  const Look& look = facet.look;
  // Terrain never fades away. Neither it nor what lies on it may outshine what stands there.
  const bool is_terrain = look.role == Role::terrain;
  if (is_terrain) presence = 0.8F;
  if (look.role == Role::patch && !guides_the_pilot(look)) presence *= 0.7F;
  // Edges that are closer together than this would only merge into a blot. A runway must be found all the
  // same.
  // On the coarsest screens a tower may have less room, or there would be no skyline.
  const bool is_tall = look.role != Role::patch && look.detail < world::Detail::full;
  const float least_px = (is_tall ? std::min(1 + unzoomed_focal_px_ / 160, 3.0F) : 3) * outline_px_;
  if (!is_runway(look) && !is_terrain) presence *= std::min(room_px(look, bounds) / least_px - 1, 1.0F);
  const std::uint32_t edges = is_terrain ? edges_on_grid(mesh, facet) : facet.true_edges;
  if (edges == 0 || presence <= 0) return blank_;

  // Each edge keeps its hue, brightened to show on the dark, and dims with distance.
  const Channels hue = channels_of(look.finish.colour) + 1.0F;
  const Channels bright = hue * (235 / std::max({hue[0], hue[1], hue[2]}));
  const float thickness = style_.haze.thickness_at(bounds.high.nearness);
  const Channels colour =
      blend(channels_of(blank_colour), bright, presence * (1 - 0.8F * std::sqrt(thickness)));
  const raster::Paint paint = style_.painter.paint(
      {Material::outline, rgb_of(colour), 255, static_cast<std::uint8_t>(thickness * 255),
       is_runway(look) ? display::Standing::landmark : standing_of(look)});

  for (unsigned edge = 0; edge < facet.corner_count; ++edge) {
    if ((edges >> edge & 1) == 0) continue;
    const glm::vec3 from = mesh.corner_of(facet, edge);
    const glm::vec3 to = mesh.corner_of(facet, (edge + 1) % facet.corner_count);
    const FourCorners line{
        {from.x, to.x, to.x, to.x}, {from.y, to.y, to.y, to.y}, {from.z, to.z, to.z, to.z}};
    ScreenPolygon ends;
    ScreenBounds unused{};
    if (projector_.project(&line, 2, ends, unused))
      add_to(list_, stroke(ends[0], ends[1], outline_px_), paint);
  }
  // With few colours, the outline of a far runway would be lost among the others.
  const bool is_solid =
      is_runway(look) && thickness > 0 && style_.painter.has_few_colours() && !style_.light.lamps_are_on();
  return is_solid ? paint : blank_;
}

}  // namespace view
