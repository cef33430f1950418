// Turns facets, given nearest first, into painted polygons on the screen.
#pragma once

#include <cmath>

#include "display/painter.hpp"
#include "view/scene/light.hpp"
#include "view/scene/projector.hpp"

namespace view {

// That of a view 60 degrees wide on a screen of 1920 by 1080, which reaches are given for.
inline constexpr float reference_focal_px = 1663;

// What outlines are drawn on.
inline constexpr base::Rgb blank_colour = base::rgb(0x080C14);

// What every facet of a frame is drawn with.
struct Style {
  const Light& light;
  const Haze& haze;
  const display::Painter& painter;
  SceneOptions options{};
  float reach_scale = 1;  // What the screen's size and the distance setting make of a thing's reach.
};

// Whether things of this detail come in their thousands.
constexpr bool is_crowd(world::Detail detail) {
  return detail > world::Detail::landmarks;
}

// Its whole surface, and not a stripe or a mark on it.
inline bool is_runway(const Look& look) {
  return look.finish.material == base::Material::runway && look.role == Role::patch &&
         std::isinf(look.reach_m);
}

class Plotter {
 public:
  // By whether a thing is one of a crowd, and then by whether it is a trimming.
  using ReachScales = std::array<std::array<float, 2>, 2>;

  Plotter(const Projector& projector, const Style& style, raster::PolygonList& list);

  const Style& style() const { return style_; }
  int face_count() const { return face_count_; }

  float reach_scale_of(world::Detail detail) const { return reach_scales_[is_crowd(detail) ? 1 : 0][0]; }

  // False if it faces away, is out of reach, or the detail setting hides it.
  bool shows(const Facet& facet) const;

  void plot(const Mesh& mesh, const Facet& facet);

  // The same, but later and in a batch. A frame's facets are far more than the processor's caches hold, and
  // this gives their memory time to arrive. Flush before plotting anything else, or moving the origin.
  void queue(const Mesh& mesh, std::span<const Facet> facets) {
    queued_mesh_ = &mesh;
    for (const Facet& facet : facets) {
      if (queued_count_ == queued_.size()) flush();
      __builtin_prefetch(&facet);
      queued_[queued_count_++] = &facet;
    }
  }
  void flush();

  // A polygon that faces the eye, with some of the sun kept off it.
  void plot_polygon(const Mesh& mesh, const Facet& facet, float sunshine);

 private:
  float reach_m_of(const Look& look) const;
  void plot_shown(const Mesh& mesh, const Facet& facet);
  float presence_of(const Look& look) const;
  display::Standing standing_of(const Look& look) const;
  bool holds_a_pixel_centre(const ScreenBounds& bounds) const;
  raster::Paint cloud_paint(const Look& look, float presence) const;
  void fill_ground(const ScreenPolygon& polygon, const ScreenBounds& bounds, const Lit& lit);
  void keep_visible(const ScreenPolygon& polygon, const ScreenBounds& bounds, raster::Paint paint);
  float room_px(const Look& look, const ScreenBounds& bounds) const;
  std::uint32_t edges_on_grid(const Mesh& mesh, const Facet& triangle) const;
  // Returns the paint for the inside of it.
  raster::Paint outline(const Mesh& mesh, const Facet& facet, const ScreenBounds& bounds, float presence);
  void plot_thin(const Mesh& mesh, const Facet& facet);
  void plot_line(const Facet& facet, const ScreenPolygon& ends, float presence);
  void plot_lamp(const Facet& facet, ScreenPoint centre, float presence);

  raster::Paint paint_of(const Lit& lit, int haze_step) const {
    return style_.painter.paint(style_.haze.over(lit, haze_step));
  }

  const Projector& projector_;
  Style style_;
  raster::PolygonList& list_;
  glm::vec2 last_centre_;  // Of the bottom right pixel.
  float focal_px_;
  ReachScales reach_scales_;
  float unzoomed_focal_px_;
  float outline_px_;
  raster::Paint blank_;
  int face_count_ = 0;

  const Mesh* queued_mesh_ = nullptr;
  std::array<const Facet*, 256> queued_{};
  std::size_t queued_count_ = 0;
};

}  // namespace view
