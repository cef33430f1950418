#include "view/scene/plotter.hpp"

#include <bit>
#include <cmath>
#include <utility>

#include "base/units.hpp"

namespace view {

using base::Material;

namespace {

constexpr float subpixels = raster::subpixels;
constexpr float half_pixel = subpixels / 2;

// Things fade over the last third of their reach.
constexpr float fade_share = 0.35F;
// A mode with few colours cannot fade a thing, and gives it up at this share of its reach.
constexpr float faint_share = 0.42F;
// Slices of haze thinner than this would cost more than they show.
constexpr float thinnest_slice_px = 3;

// Glare and the width of an outline belong to the screen, and must not grow when a camera zooms in.
float unzoomed_focal_px_of(const Lens& lens) {
  const double focal_widths = lens.focal_px.x / lens.width_px;
  return static_cast<float>(lens.focal_px.y / std::max(focal_widths, 1.0));
}

// With few colours, a far lamp is as bright as a near one. Until nightfall, such lamps would be only noise.
bool shows_far_lamps(const Style& style) {
  return style.painter.has_few_colours() ? style.light.time() == TimeOfDay::night
                                         : style.light.lamps_are_on();
}

Plotter::ReachScales reach_scales_of(const Style& style, float focal_px) {
  const float for_trimmings = shows_far_lamps(style) && style.options.fill == Fill::filled
                                  ? lit_reach * style.reach_scale
                                  : std::min(style.reach_scale, focal_px / reference_focal_px);
  // An outline is as bold round a far house as round a near one, so a town's must end sooner.
  const float crowd_share = style.options.fill == Fill::outlines ? 0.4F : 1;
  return {
      {{style.reach_scale, for_trimmings}, {style.reach_scale * crowd_share, for_trimmings * crowd_share}}};
}

}  // namespace

Plotter::Plotter(const Projector& projector, const Style& style, raster::PolygonList& list)
    : projector_(projector),
      style_(style),
      list_(list),
      last_centre_(glm::vec2(projector.camera().lens.width_px, projector.camera().lens.height_px) *
                       subpixels -
                   half_pixel),
      focal_px_(static_cast<float>(projector.camera().lens.focal_px.y)),
      reach_scales_(reach_scales_of(style, focal_px_)),
      unzoomed_focal_px_(unzoomed_focal_px_of(projector.camera().lens)),
      outline_px_(std::max(std::floor(unzoomed_focal_px_ / 1500), 1.0F)),
      blank_(style.painter.paint({Material::blank, blank_colour, 0, 0})) {}

float Plotter::reach_m_of(const Look& look) const {
  return look.reach_m * reach_scales_[is_crowd(look.detail) ? 1 : 0][look.role == Role::trimming ? 1 : 0];
}

// Whether a facet shows is a toss-up, so this has no branch to mispredict.
bool Plotter::shows(const Facet& facet) const {
  const glm::vec3 eye_m = projector_.eye_m();
  const float reach_m = reach_m_of(facet.look);
  const glm::vec3 away_m = facet.look.anchor_m - eye_m;
  const int is_near = glm::dot(away_m, away_m) < reach_m * reach_m;
  const int stays = facet.look.role == Role::terrain;
  const int is_thin = facet.corner_count <= 2;
  const int faces_eye = height_over(facet.shape, eye_m) > 0;
  const int is_wanted = facet.look.detail <= style_.options.detail;
  return ((is_near | stays) & (is_thin | faces_eye) & is_wanted) != 0;
}

void Plotter::plot(const Mesh& mesh, const Facet& facet) {
  if (shows(facet)) plot_shown(mesh, facet);
}

void Plotter::flush() {
  std::size_t shown = 0;
  for (const Facet* facet : std::span(queued_).first(queued_count_)) {
    queued_[shown] = facet;
    const bool is_kept = shows(*facet);
    const FourCorners& corners = queued_mesh_->corners[facet->first_group * is_kept];
    __builtin_prefetch(&corners.x);
    __builtin_prefetch(&corners.z);
    shown += is_kept;
  }
  queued_count_ = 0;
  for (const Facet* facet : std::span(queued_).first(shown)) plot_shown(*queued_mesh_, *facet);
}

void Plotter::plot_shown(const Mesh& mesh, const Facet& facet) {
  if (facet.corner_count <= 2) {
    plot_thin(mesh, facet);
  } else {
    plot_polygon(mesh, facet, 1);
  }
}

float Plotter::presence_of(const Look& look) const {
  return std::clamp(
      (1 - glm::distance(look.anchor_m, projector_.eye_m()) / reach_m_of(look)) * (1 / fade_share), 0.0F,
      1.0F);
}

display::Standing Plotter::standing_of(const Look& look) const {
  using enum display::Standing;
  if (!style_.painter.has_few_colours() || look.role == Role::terrain ||
      look.finish.material == Material::cloud)
    return plain;
  const bool is_solid = look.role == Role::wall || look.role == Role::trimming || look.role == Role::lattice;
  // Only what moves is solid and yet no part of the built world.
  if (look.detail == world::Detail::none && is_solid) return mover;
  if (look.role == Role::patch) {
    return std::isinf(look.reach_m) ? plain : presence_of(look) < 1 ? faint : crowd;
  }
  if (look.detail == world::Detail::none) return plain;
  const bool is_part = look.role == Role::trimming || look.role == Role::lattice;
  if (!is_part && glm::distance(look.anchor_m, projector_.eye_m()) > faint_share * reach_m_of(look))
    return faint;
  if (is_crowd(look.detail)) return crowd;
  return is_solid ? landmark : plain;
}

inline bool Plotter::holds_a_pixel_centre(const ScreenBounds& bounds) const {
  const auto spans_a_centre = [](float low, float high, float last) {
    const int first_inside =
        (static_cast<int>(std::max(low, 0.0F)) + raster::subpixels / 2 - 1) >> raster::subpixel_bits;
    return first_inside * raster::subpixels + raster::subpixels / 2 <= static_cast<int>(std::min(high, last));
  };
  return spans_a_centre(bounds.low.y, bounds.high.y, last_centre_.y) &&
         spans_a_centre(bounds.low.x, bounds.high.x, last_centre_.x);
}

void Plotter::plot_polygon(const Mesh& mesh, const Facet& facet, float sunshine) {
  const Look& look = facet.look;
  const float presence = presence_of(look);
  ScreenPolygon polygon;
  ScreenBounds bounds{};
  if (!projector_.project(&mesh.corners[facet.first_group], facet.corner_count, polygon, bounds)) return;
  if (bounds.high.x < 0 || bounds.high.y < 0 || bounds.low.x > last_centre_.x + half_pixel ||
      bounds.low.y > last_centre_.y + half_pixel) {
    return;
  }
  face_count_ += facet.stands_for_face;

  if (style_.options.fill == Fill::outlines) {
    // Shallows would hide the line of the shore.
    if (look.role == Role::patch && look.finish.material == Material::water &&
        look.detail != world::Detail::none)
      return;
    const raster::Paint inside = outline(mesh, facet, bounds, presence);
    if (holds_a_pixel_centre(bounds)) add_to(list_, polygon, inside);
    return;
  }

  if (!is_runway(look) && !holds_a_pixel_centre(bounds)) return;
  if (look.finish.material == Material::cloud) return add_to(list_, polygon, cloud_paint(look, presence));
  Lit lit = style_.light.on(look, presence, sunshine);
  lit.standing = standing_of(look);
  if (sunshine < 0.5F) lit.material = Material::shadow;
  if (look.role == Role::terrain || look.role == Role::patch) {
    fill_ground(polygon, bounds, lit);
    // After dark its lamps show where it is, and widening it would hide them.
    if (is_runway(look) && !style_.light.lamps_are_on())
      keep_visible(polygon, bounds, list_.polygons.back().paint);
  } else {
    // The middle of a face can be behind the eye, or far from a piece of it.
    const float nearness = std::clamp(1 / std::max(projector_.depth_m(look.anchor_m), 1.0F),
                                      bounds.low.nearness * 0.8F, bounds.high.nearness * 1.25F);
    add_to(list_, polygon, paint_of(lit, style_.haze.step_at(nearness)));
  }
}

// A cloud fades into the sky behind it, which is darker than the haze at the horizon.
raster::Paint Plotter::cloud_paint(const Look& look, float presence) const {
  const glm::vec3 away_m = look.anchor_m - projector_.eye_m();
  const float thickness = style_.haze.thickness_at(1 / std::max(glm::length(away_m), 1.0F));
  const float kept = presence * (1 - thickness * thickness);
  const Lit lit = style_.light.on(look);
  const Channels colour = blend(style_.light.sky_toward(away_m), lit.colour, std::round(kept * 32) / 32);
  return style_.painter.paint(
      {Material::cloud, rgb_of(colour), lit.light, static_cast<std::uint8_t>(thickness * 255)});
}

// One flat colour for a large piece of ground would show its edges in the haze, so it is sliced where the
// haze steps up. The farthest step is the whole polygon, which also fills any crack between the slices.
void Plotter::fill_ground(const ScreenPolygon& polygon, const ScreenBounds& bounds, const Lit& lit) {
  const Haze& haze = style_.haze;
  int step = haze.step_at(bounds.high.nearness);
  const int last_step = haze.step_at(bounds.low.nearness);
  const float thickness_px = std::min(bounds.high.x - bounds.low.x, bounds.high.y - bounds.low.y) / subpixels;
  if (step != last_step && thickness_px >= 2 * thinnest_slice_px) {
    // Strides are powers of two, so that neighbours are sliced along the same lines.
    const auto wanted = static_cast<float>(last_step - step) * thinnest_slice_px / thickness_px;
    const auto stride = static_cast<int>(std::bit_ceil(static_cast<unsigned>(wanted) + 1));
    std::array<ScreenPolygon, 2> rests;
    const ScreenPolygon* rest = &polygon;
    for (int next = (step / stride + 1) * stride, turn = 0; next <= last_step; next += stride, turn ^= 1) {
      ScreenPolygon slice;
      const float nearness = haze.nearness_of(next);
      split_on_screen(
          *rest, [nearness](ScreenPoint point) { return point.nearness - nearness; }, slice, rests[turn]);
      add_to(list_, slice, paint_of(lit, (step + next - 1) / 2));
      rest = &rests[turn];
      step = next;
    }
  }
  add_to(list_, polygon, paint_of(lit, (step + last_step) / 2));
}

// A far runway is thinner than a pixel, and would come and go between the rows.
void Plotter::keep_visible(const ScreenPolygon& polygon, const ScreenBounds& bounds, raster::Paint paint) {
  const bool is_wide = bounds.high.x - bounds.low.x > bounds.high.y - bounds.low.y;
  const auto& along = is_wide ? polygon.x : polygon.y;
  const auto [first, last] = std::minmax_element(along.begin(), along.begin() + polygon.count);
  float twice_area = 0;
  for (int i = 2; i < polygon.count; ++i) {
    twice_area += (polygon.x[i - 1] - polygon.x[0]) * (polygon.y[i] - polygon.y[0]) -
                  (polygon.y[i - 1] - polygon.y[0]) * (polygon.x[i] - polygon.x[0]);
  }
  if (std::abs(twice_area) > 2 * subpixels * (*last - *first)) return;
  // Nearer ground has already taken the pixels below it, so the line lies just above.
  const auto raised = [&](auto corner) {
    ScreenPoint point = polygon[static_cast<int>(corner - along.begin())];
    point.y -= is_wide ? half_pixel : 0;
    return point;
  };
  add_to(list_, stroke(raised(first), raised(last), 1), paint);
}

void Plotter::plot_thin(const Mesh& mesh, const Facet& facet) {
  if (facet.look.role == Role::night_lamp && !style_.light.lamps_are_on()) return;
  const float presence = presence_of(facet.look);
  ScreenPolygon ends;
  ScreenBounds bounds{};
  if (!projector_.project(&mesh.corners[facet.first_group], facet.corner_count, ends, bounds)) return;
  if (facet.corner_count == 2) {
    plot_line(facet, ends, presence);
  } else {
    plot_lamp(facet, ends[0], presence);
  }
}

// A line thinner than a pixel is drawn a pixel wide, and makes up for it by fading into what is behind it.
void Plotter::plot_line(const Facet& facet, const ScreenPolygon& ends, float presence) {
  constexpr float widest_px = 400;
  const auto width_at = [&](int end) {
    return std::min(facet.shape.x * focal_px_ * ends.nearness[end], widest_px);
  };
  const float width_px = (width_at(0) + width_at(1)) / 2;
  const int step = style_.haze.step_at((ends.nearness[0] + ends.nearness[1]) / 2);

  Look look = facet.look;
  look.normal = {0, -90, 60};  // Something round is always part lit.
  display::Shade shade = style_.haze.over(style_.light.on(look), step);
  shade.standing = standing_of(look);
  const bool against_sky = look.anchor_m.z > projector_.eye_m().z;
  base::Rgb behind = against_sky ? rgb_of(style_.light.sky_toward(look.anchor_m - projector_.eye_m()))
                                 : style_.haze.over(style_.light.on_ground(look.backdrop), step).colour;
  if (style_.options.fill == Fill::outlines) {
    shade = {Material::outline, base::mix(look.finish.colour, base::rgb(0xFFFFFF), 0.4), 255, shade.haze,
             shade.standing};
    behind = blank_colour;
  }
  if (look.role == Role::line)
    shade.colour =
        base::mix(behind, shade.colour, presence * std::min(0.3F + 0.7F * std::sqrt(width_px), 1.0F));

  ScreenPolygon quad = stroke(ends[0], ends[1], std::max(width_px, 1.0F));
  if (width_px > 2) {
    // It tapers with distance. The ends are listed, as GCC 12 vectorises an index made from a comparison
    // wrongly.
    for (const auto& [corner, end] : {std::pair{0, 0}, {1, 1}, {2, 1}, {3, 0}}) {
      const float scale = std::max(width_at(end), 1.0F) / width_px;
      quad.x[corner] = glm::mix(ends.x[end], quad.x[corner], scale);
      quad.y[corner] = glm::mix(ends.y[end], quad.y[corner], scale);
    }
  }
  add_to(list_, quad, style_.painter.paint(shade));
}

void Plotter::plot_lamp(const Facet& facet, ScreenPoint centre, float presence) {
  Look look = facet.look;
  const glm::vec3 to_eye = projector_.eye_m() - look.anchor_m;
  if (to_eye.x * facet.shape.z + to_eye.y * facet.shape.w < 0) return;
  if (to_eye.z < facet.shape.y * glm::length(glm::vec2(to_eye))) look.finish.colour = base::rgb(0xFF2418);
  Lit lit = style_.light.on(look);
  lit.standing = standing_of(look);
  if (lit.standing == display::Standing::faint && !shows_far_lamps(style_)) return;
  lit.colour = blend(style_.light.on_ground(look.backdrop).colour, lit.colour, presence);

  // Glare keeps a lamp from shrinking as fast as it should, and an airfield's most of all.
  const bool is_bright = look.role == Role::lamp || look.detail == world::Detail::none;
  const float least_px = std::max(std::round(unzoomed_focal_px_ / (is_bright ? 450 : 900)), 1.0F);
  const float radius = std::clamp(facet.shape.x * focal_px_ * centre.nearness, least_px, 200.0F) * half_pixel;
  // It is drawn above its place, because nearer ground has already taken the pixels below.
  centre.y -= std::min(radius, least_px * half_pixel);
  const int sides = radius > 2 * subpixels ? 8 : 4;
  const float corner_radius = radius / std::cos(static_cast<float>(base::pi) / static_cast<float>(sides));
  ScreenPolygon disc;
  for (int side = 0; side < sides; ++side) {
    const float angle_rad =
        static_cast<float>(base::pi) * static_cast<float>(2 * side + 1) / static_cast<float>(sides);
    disc.add(
        {centre.x + corner_radius * std::cos(angle_rad), centre.y + corner_radius * std::sin(angle_rad), 0});
  }
  add_to(list_, disc, paint_of(lit, style_.haze.step_at(centre.nearness)));
}

}  // namespace view
