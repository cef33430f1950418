#include "view/overlays/overlays.hpp"

#include "view/overlays/help.hpp"
#include "view/overlays/windscreen.hpp"

namespace view {

Overlays overlays_of(const Moment& moment, Fill fill, const Layout& layout) {
  if (moment.showcase_rad) return {};
  return {.cowling =
              moment.camera == CameraKind::cockpit && moment.glance == Glance::ahead && fill == Fill::filled,
          .cracks = moment.state.phase == flight::Phase::crashed && moment.camera != CameraKind::map,
          .help = {moment.help.begin(), moment.help.end()},
          .card = moment.card,
          .scrubber = moment.scrubber,
          .message = layout.message_floats ? std::optional(moment.message) : std::nullopt};
}

raster::PolygonList polygons_of(const Overlays& overlays, const Easel& easel, const Dashboard& dashboard,
                                const flight::Airframe& airframe) {
  const Layout& layout = dashboard.layout();
  const Rect area{0, 0, layout.view.width, layout.view.height};
  Sketch sketch(easel);
  if (overlays.cowling) sketch_cowling(sketch, layout.lens, airframe);
  if (overlays.cracks) sketch_cracks(sketch, layout.lens);
  if (overlays.marker) sketch_marker(sketch, area, *overlays.marker);
  if (overlays.scrubber) sketch_scrubber(sketch, area, *overlays.scrubber);
  if (overlays.card) sketch_card(sketch, area, *overlays.card);
  if (!overlays.help.empty()) sketch_help(sketch, area, overlays.help);

  raster::PolygonList polygons;
  if (overlays.message) dashboard.message().sketch(layout.message).add_to(polygons, layout.view);
  sketch.add_to(polygons, area);
  return polygons;
}

}  // namespace view
