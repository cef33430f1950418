#include "view/composer.hpp"

#include <optional>
#include <utility>
#include <vector>

#include "display/palette.hpp"
#include "view/layout.hpp"
#include "view/map/moving_map.hpp"
#include "view/models/props.hpp"
#include "view/next_outlook.hpp"
#include "view/overlays/guides.hpp"
#include "view/overlays/help.hpp"
#include "view/overlays/statistics.hpp"
#include "view/overlays/windscreen.hpp"
#include "view/panel/message_line.hpp"
#include "view/panel/panel.hpp"
#include "world/world.hpp"

namespace view {
namespace {

// What lies over the view.
struct Overlays {
  bool cowling = false;
  bool cracks = false;
  std::vector<HelpLine> help{};
  std::optional<Marker> marker{};
  std::optional<Card> card{};
  std::optional<Scrubber> scrubber{};

  bool operator==(const Overlays&) const = default;
};

bool shows_map(const Moment& moment) {
  return moment.camera == CameraKind::map && !moment.showcase_rad;
}

Overlays overlays_of(const Moment& moment, const SceneOptions& options) {
  if (moment.showcase_rad) return {};
  return {.cowling = moment.camera == CameraKind::cockpit && moment.glance == Glance::ahead &&
                     options.fill == Fill::filled,
          .cracks = moment.state.phase == flight::Phase::crashed && !shows_map(moment),
          .help = {moment.help.begin(), moment.help.end()},
          .card = moment.card,
          .scrubber = moment.scrubber};
}

// Frames a view that does not fill its window.
void paint_surround(const Easel& easel, const Layout& layout, raster::Picture& canvas) {
  if (layout.view == layout.window) return;
  const int rows = std::max(layout.window.height / 120, 1);
  const int columns = static_cast<int>(std::lround(rows / easel.pixel_aspect()));
  Sketch sketch(easel);
  sketch.box(inset(layout.view, -3 * columns, -3 * rows), easel.inks().shield);
  sketch.box(inset(layout.view, -columns, -rows), easel.inks().unlit);
  stamp({&sketch}, easel.inks().cabin, layout.window, canvas);
}

std::vector<base::Rgb> wanted_colours(Outlook& outlook, const Easel& easel, const tables::AircraftRow& row,
                                      TimeOfDay time) {
  std::vector<base::Rgb> colours = outlook.sample_colours(time).get();
  std::vector<base::Rgb> own = colours_of(easel.inks());
  for (const base::Rgb colour : chart_colours()) own.push_back(colour);
  own.insert(own.end(), prop_colours.begin(), prop_colours.end());
  for (const double light : {0.2, 0.55, 0.72, 0.84, 0.94}) {
    for (const base::Rgb colour : {row.colour, row.trim_colour})
      own.push_back(base::mix(base::rgb(0x0C1424), colour, light));
  }
  // A colour that is listed often counts for more, and these must come out nearly exact.
  const std::size_t repeats = 1 + colours.size() / 128;
  for (const base::Rgb colour : own) colours.insert(colours.end(), repeats, colour);
  return colours;
}

}  // namespace

// Each part is emptied when something that it was made for changes, and is then made and drawn anew.
class Composer::Parts {
 public:
  Parts(const std::filesystem::path& assets, const std::filesystem::path& bold_font, Streaming streaming,
        int thread_count)
      : typefaces_(assets, bold_font), streaming_(streaming), thread_count_(thread_count) {}

  FrameStatistics draw(const Moment& moment, const PictureSettings& settings) {
    FrameStatistics statistics;
    prepare(moment, settings);
    arrange(moment, statistics);
    draw_view(moment, statistics);
    if (!shows_map(moment) && !is_empty(layout_->view))
      next_outlook_.prepare(moment, *outlook_, settings.scene, easel_->painter());
    draw_instruments(moment, statistics);
    if (moment.frame_ms)
      draw_statistics(*easel_, *layout_, *moment.frame_ms, statistics.view, screen.canvas());
    screen.show();
    return statistics;
  }

  Rect view_area() const { return layout_ ? layout_->view : Rect{}; }

  display::Screen screen;
  raster::PolygonList view_polygons;

 private:
  // Keeps the screen, the easel, the scene and the palette in step with the settings and the flight.
  void prepare(const Moment& moment, const PictureSettings& settings) {
    const bool new_screen =
        !settings_ || settings.monitor != settings_->monitor ||
        (settings.monitor.mode == display::Mode::native && settings.native_px != settings_->native_px);
    const bool new_light = new_screen || settings.scene.time != settings_->scene.time;
    const bool new_world = !outlook_ || &outlook_->world() != moment.world.get();
    const bool new_aeroplane = std::exchange(airframe_, moment.airframe) != moment.airframe;
    settings_ = settings;
    if (!new_light && !new_world && !new_aeroplane) return;

    layout_.reset();
    message_.reset();
    map_.reset();
    if (new_screen) screen = display::Screen(settings.monitor, settings.native_px);
    if (new_light) easel_.emplace(typefaces_, settings.monitor, canvas_size(), settings.scene.time);
    if (new_world) next_outlook_.move_to(moment.world, outlook_);
    if (screen.has_dac()) {
      screen.load_dac(
          display::palette_for(wanted_colours(*outlook_, *easel_, airframe_->row, settings.scene.time)));
    }
  }

  // Lays the screen out, and draws what only the layout and the message decide.
  void arrange(const Moment& moment, FrameStatistics& statistics) {
    raster::Picture& canvas = screen.canvas();
    const display::Mode mode = settings_->monitor.mode;
    const display::Size size = canvas_size();
    const bool new_message = !message_ || message_->message() != moment.message;
    if (new_message) message_.emplace(*easel_, moment.message, size.width, message_line_rows(mode, size));

    const Extras extras{message_->rows(), !moment.help.empty(), moment.frame_ms.has_value()};
    const Layout layout = moment.showcase_rad ? lay_out_view_alone(mode, size)
                                              : lay_out(mode, size, settings_->view_size, extras);
    const bool new_layout = std::exchange(layout_, layout) != layout;
    if (new_layout) {
      paint_surround(*easel_, layout, canvas);
      view_pane_.emplace(layout.view, thread_count_);
      overlays_.reset();
      instruments_.clear();
      if (!is_empty(layout.panel))
        instruments_ = (layout.strip ? fit_strip : fit_panel)(*easel_, layout.panel, *airframe_, canvas);
    }
    if (new_layout || new_message) statistics.panel += message_->draw(layout.message, canvas);
  }

  // True if they have changed.
  bool sketch_overlays(const Moment& moment) {
    Overlays overlays = overlays_of(moment, settings_->scene);
    if (moment.marker_m && !moment.showcase_rad) {
      overlays.marker = shows_map(moment) ? marker_at(map_->pixel_of(*moment.marker_m), layout_->lens)
                                          : marker_for(*moment.marker_m, outlook_->camera());
    }
    if (overlays == overlays_) return false;
    const Rect area{0, 0, layout_->view.width, layout_->view.height};
    Sketch sketch(*easel_);
    if (overlays.cowling) sketch_cowling(sketch, layout_->lens, *airframe_, night());
    if (overlays.cracks) sketch_cracks(sketch, layout_->lens);
    if (overlays.marker) sketch_marker(sketch, area, *overlays.marker);
    if (overlays.scrubber) sketch_scrubber(sketch, area, *overlays.scrubber);
    if (overlays.card) sketch_card(sketch, area, *overlays.card);
    if (!overlays.help.empty()) sketch_help(sketch, area, overlays.help);
    overlay_polygons_.clear();
    sketch.add_to(overlay_polygons_, area);
    overlays_ = std::move(overlays);
    return true;
  }

  void draw_view(const Moment& moment, FrameStatistics& statistics) {
    if (is_empty(layout_->view)) return view_polygons.clear();
    const bool map = shows_map(moment);
    if (map && !map_) map_.emplace(*easel_, streaming_);
    const bool moved =
        map ? map_->aim(moment, layout_->lens) : outlook_->aim(moment, layout_->lens, settings_->scene);
    const bool switched = std::exchange(showed_map_, map) != map;
    if (!sketch_overlays(moment) && !moved && !switched) return;

    if (map) {
      map_->draw(moment, view_polygons);
    } else {
      statistics.scene = outlook_->draw(easel_->painter(), view_polygons, thread_count_);
      statistics.complete = !outlook_->scene().refining();
    }
    put_overlays_first();
    statistics.view = view_pane_->draw(view_polygons, screen.canvas());
  }

  // Only the polygons need be in order, so the overlays' vertices go at the end.
  void put_overlays_first() {
    const auto shift = static_cast<std::uint32_t>(view_polygons.vertices.size());
    view_polygons.vertices.insert(view_polygons.vertices.end(), overlay_polygons_.vertices.begin(),
                                  overlay_polygons_.vertices.end());
    view_polygons.polygons.insert(view_polygons.polygons.begin(), overlay_polygons_.polygons.begin(),
                                  overlay_polygons_.polygons.end());
    for (std::size_t i = 0; i < overlay_polygons_.polygons.size(); ++i)
      view_polygons.polygons[i].first_vertex += shift;
  }

  void draw_instruments(const Moment& moment, FrameStatistics& statistics) {
    const double north_rad = moment.world->projection().north_rad(moment.state.pose.position_m);
    const Senses senses{moment.state, moment.readings, moment.readings.angles.heading_rad - north_rad};
    for (Instrument& instrument : instruments_) {
      if (const auto counters = instrument.update(senses, screen.canvas())) {
        statistics.panel += *counters;
        ++statistics.instruments_redrawn;
      }
    }
  }

  display::Size canvas_size() const { return {screen.canvas().width(), screen.canvas().height()}; }
  bool night() const { return settings_->scene.time == TimeOfDay::night; }

  Typefaces typefaces_;
  Streaming streaming_;
  int thread_count_;
  std::optional<PictureSettings> settings_;
  std::shared_ptr<const flight::Airframe> airframe_;
  std::optional<Easel> easel_;
  std::unique_ptr<Outlook> outlook_;
  NextOutlook next_outlook_{streaming_};
  std::optional<MovingMap> map_;
  bool showed_map_ = false;

  std::optional<MessageLine> message_;
  std::optional<Layout> layout_;
  std::optional<raster::Pane> view_pane_;
  std::optional<Overlays> overlays_;
  raster::PolygonList overlay_polygons_;
  std::vector<Instrument> instruments_;
};

Composer::Composer(const std::filesystem::path& assets, const std::filesystem::path& bold_font,
                   Streaming streaming, int thread_count)
    : parts_(std::make_unique<Parts>(assets, bold_font, streaming, thread_count)) {}
Composer::Composer(Composer&& other) noexcept = default;
Composer& Composer::operator=(Composer&& other) noexcept = default;
Composer::~Composer() = default;

FrameStatistics Composer::draw(const Moment& moment, const PictureSettings& settings) {
  return parts_->draw(moment, settings);
}

display::Screen& Composer::screen() {
  return parts_->screen;
}

const display::Screen& Composer::screen() const {
  return parts_->screen;
}

const raster::PolygonList& Composer::view_polygons() const {
  return parts_->view_polygons;
}

raster::Rect Composer::view_area() const {
  return parts_->view_area();
}

}  // namespace view
