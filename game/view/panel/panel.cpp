#include "view/panel/panel.hpp"

#include <cmath>
#include <numeric>

#include "view/panel/bars.hpp"
#include "view/panel/figures.hpp"
#include "view/panel/gauges.hpp"
#include "view/panel/gyros.hpp"
#include "view/panel/lamps.hpp"

namespace view {
namespace {

using DialMaker = Instrument (*)(const Easel&, const Rect&, const flight::Airframe&);
using PlateMaker = Instrument (*)(const Plate&, const flight::Airframe&);

// A dial, and the plate under it.
struct Station {
  DialMaker dial;
  PlateMaker plate;
};

// A plate in a row, and its share of the row's width.
struct Slot {
  PlateMaker plate;
  int weight;
};

std::vector<Station> stations_of(const flight::Airframe& airframe, bool room_to_spare) {
  std::vector<Station> stations{{airspeed_dial, airspeed_figure},
                                {attitude_dial, slip_ball},
                                {altimeter_dial, altitude_figure},
                                {heading_dial, heading_figure},
                                {climb_dial, climb_figure}};
  if (airframe.powered()) stations.push_back({tachometer_dial, engine_figure});
  if (!airframe.powered() || airframe.aerobatic() || room_to_spare)
    stations.push_back({load_dial, load_figure});
  return stations;
}

std::vector<Slot> bars_of(const flight::Airframe& airframe) {
  std::vector<Slot> bars{{airframe.powered() ? throttle_bar : lift_bar, 10}};
  if (airframe.flap_notches > 0) bars.push_back({flaps_bar, 7});
  if (airframe.row.airbrake) bars.push_back({airbrake_bar, 5});
  return bars;
}

std::vector<Slot> lamps() {
  return {{warning_lamp, 3}, {gear_lamp, 3}, {brake_lamp, 3}, {autopilot_lamp, 3}};
}

int whole(double px) {
  return static_cast<int>(std::lround(px));
}

// Collects instruments as they are placed.
struct Fitter {
  const Easel& easel;
  const flight::Airframe& airframe;
  Ink background;
  std::vector<Instrument> instruments{};

  void place(PlateMaker make, const Rect& area) {
    if (!is_empty(area)) instruments.push_back(make({easel, area, background}, airframe));
  }

  void place_row(const std::vector<Slot>& slots, Rect row, int gap) {
    int weight_left = std::accumulate(slots.begin(), slots.end(), 0,
                                      [](int sum, const Slot& slot) { return sum + slot.weight; });
    for (const Slot& slot : slots) {
      place(slot.plate, inset(cut_left(row, row.width * slot.weight / weight_left), gap, 0));
      weight_left -= slot.weight;
    }
  }

  void place_stack(const std::vector<Slot>& slots, const Rect& column, int rows, int gap) {
    for (int row = 0; const Slot& slot : slots) place(slot.plate, inset(row_of(column, row++, rows), 0, gap));
  }

  void place_stations(const std::vector<Station>& stations, const Rect& area, int plate_rows, int gap) {
    const int count = static_cast<int>(stations.size());
    for (int i = 0; i < count; ++i) {
      Rect column = column_of(area, i, count);
      const int dial_rows =
          std::min(column.height - plate_rows - gap, whole(column.width * easel.pixel_aspect()));
      column = centred_in(column, column.width, dial_rows + gap + plate_rows);
      instruments.push_back(stations[i].dial(easel, cut_top(column, dial_rows), airframe));
      const int plate_columns =
          std::min(column.width - 2, whole(dial_rows * (easel.smooth() ? 0.72 : 1) / easel.pixel_aspect()));
      place(stations[i].plate, centred_in(cut_bottom(column, plate_rows), plate_columns, plate_rows));
    }
  }
};

// A glare shield with a stripe in the aeroplane's own colour. Returns the room that is left under it.
Rect paint_bare_panel(const Easel& easel, const Rect& area, const tables::AircraftRow& row,
                      raster::Picture& canvas) {
  const Inks& inks = easel.inks();
  const int line = std::max(area.height / 110, 1);
  Sketch sketch(easel);
  Rect room = area;
  sketch.box(cut_top(room, std::max(area.height / 30, 2)), inks.shield);
  sketch.box(cut_top(room, line),
             {base::Material::bezel, base::mix(row.trim_colour, inks.panel.colour, 0.3)});
  stamp({&sketch}, inks.panel, area, canvas);
  return inset(room, 0, std::max(area.height / 45, 1));
}

}  // namespace

std::vector<Instrument> fit_panel(const Easel& easel, Rect area, const flight::Airframe& airframe,
                                  raster::Picture& canvas) {
  Fitter fitter{easel, airframe, easel.inks().panel};
  const double shape = area.width * easel.pixel_aspect() / area.height;
  const int gap = std::max(area.height / 55, 1);
  const int plate_rows = std::max(whole(area.height * 0.135), 11);
  Rect room = paint_bare_panel(easel, area, airframe.row, canvas);
  const std::vector<Station> stations = stations_of(airframe, shape > 7);
  const std::vector<Slot> bars = bars_of(airframe);

  // A long, low panel has its lamps and levers beside the dials. Any other has them underneath.
  if (shape > 5.2) {
    const double pitch_px = (room.height - plate_rows) * 1.08 / easel.pixel_aspect();
    room =
        centred_in(room, std::min(room.width, whole(pitch_px * (static_cast<double>(stations.size()) + 1.6))),
                   room.height);
    const int side = whole(room.width * 1.6 / (static_cast<double>(stations.size()) + 1.9));
    fitter.place_stack(lamps(), inset(cut_left(room, side * 2 / 5), 3 * gap, 0), 4, gap);
    fitter.place_stack(bars, inset(cut_right(room, side * 3 / 5), 3 * gap, 0), 3, gap);
  } else {
    std::vector<Slot> slots = lamps();
    slots.insert(slots.begin(), bars.begin(), bars.end());
    fitter.place_row(slots, inset(cut_bottom(room, plate_rows), gap, 0), gap);
    cut_bottom(room, 2 * gap);
    room = inset(room, gap, 0);
  }
  fitter.place_stations(stations, room, plate_rows, gap);
  return std::move(fitter.instruments);
}

std::vector<Instrument> fit_strip(const Easel& easel, Rect area, const flight::Airframe& airframe,
                                  raster::Picture& canvas) {
  Fitter fitter{easel, airframe, easel.inks().dial};
  const Sketch bare(easel);
  stamp({&bare}, fitter.background, area, canvas);

  const bool roomy = area.width >= 300;
  std::vector<Slot> slots{{airspeed_figure, 26}, {altitude_figure, 34}, {heading_figure, 30}};
  if (roomy) slots.push_back({climb_figure, 38});
  slots.push_back({bars_of(airframe).front().plate, roomy ? 48 : 42});
  const int lamp_weight = area.width >= 600 ? 17 : 7;
  if (airframe.flap_notches > 0) slots.push_back({flaps_lamp, lamp_weight});
  for (const PlateMaker lamp : {gear_lamp, brake_lamp, warning_lamp}) slots.push_back({lamp, lamp_weight});
  fitter.place_row(slots, area, area.height / 12);
  return std::move(fitter.instruments);
}

}  // namespace view
