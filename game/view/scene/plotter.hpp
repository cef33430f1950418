// Turns facets, given nearest first, into painted polygons on the screen.
#pragma once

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

// A line on the screen, as a polygon `width_px` wide that covers both ends.
ScreenPolygon stroke(ScreenPoint from, ScreenPoint to, float width_px);

class Plotter {
 public:
  Plotter(const Projector& projector, const Style& style, raster::PolygonList& list);

  const Style& style() const { return style_; }
  int face_count() const { return face_count_; }

  // False if it faces away, or the detail setting hides it.
  bool shows(const Facet& facet) const {
    return facet.look.detail <= style_.options.detail &&
           (facet.corner_count <= 2 || height_over(facet.shape, projector_.eye_m()) > 0);
  }

  void plot(const Mesh& mesh, const Facet& facet) {
    if (!shows(facet)) return;
    if (facet.corner_count <= 2) {
      plot_thin(mesh, facet);
    } else {
      plot_polygon(mesh, facet, 1);
    }
  }

  // A polygon that faces the eye, with some of the sun kept off it.
  void plot_polygon(const Mesh& mesh, const Facet& facet, float sunshine);

 private:
  float presence_of(const Look& look) const;
  bool holds_a_pixel_centre(const ScreenBounds& bounds) const;
  raster::Paint cloud_paint(const Look& look, float presence) const;
  void fill_ground(const ScreenPolygon& polygon, const ScreenBounds& bounds, const Lit& lit);
  void keep_visible(const ScreenPolygon& polygon, const ScreenBounds& bounds, raster::Paint paint);
  void outline(const Mesh& mesh, const Facet& facet, const ScreenPolygon& polygon, float presence);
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
  float trimming_reach_scale_;
  float outline_px_;
  raster::Paint blank_;
  int face_count_ = 0;
};

}  // namespace view
