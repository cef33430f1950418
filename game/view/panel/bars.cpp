#include "view/panel/bars.hpp"

#include <cmath>

namespace view {
namespace {

struct Bar {
  std::string_view name;
  std::string_view short_name;
  Ink ink;
  int divisions = 4;
  std::function<double(const Senses&)> share;
  double zero = 0;  // The share that the bar grows from. Below it, the bar is a warning.
};

// Writes the name over the bar on a tall plate and beside it on a low one. Returns the room that is left.
Rect name_bar(Sketch& face, const Plate& plate, const Bar& bar) {
  const Rect& area = plate.area;
  const bool tall = area.height >= 18 && area.width * plate.easel.pixel_aspect() < area.height * 3.5;
  const int margin = std::max(area.height / (tall ? 8 : 5), 1);
  Rect room = inset(area, margin + 1, margin);
  const double name_width = room.width * (tall ? 1 : 0.42);
  const Font& font = plate.easel.font_to_fit(bar.name, name_width, area.height * (tall ? 0.2 : 0.4));
  const std::string_view name = font.width_of(bar.name) <= name_width ? bar.name : bar.short_name;
  const Rect label =
      tall ? cut_top(room, font.capital_px() + margin) : cut_left(room, font.width_of(name) + margin + 1);
  face.text(name, font, {label.left, tall ? label.top + font.capital_px() / 2.0 : centre_of(label).y},
            Align::left, face.inks().caption);
  return room;
}

Instrument bar_on(const Plate& plate, const Bar& bar) {
  Sketch face = plate.face();
  const Rect frame = name_bar(face, plate, bar);
  const int edge = std::max(frame.height / 20, 1);
  const Rect slot = inset(frame, edge, edge);
  const auto column_at = [slot](double share) {
    return slot.left + static_cast<int>(std::lround(std::clamp(share, 0.0, 1.0) * slot.width));
  };
  face.box(frame, face.inks().unlit);
  face.box(slot, face.inks().shield);

  Instrument instrument = plate.with(
      [column_at, share = bar.share](const Senses& senses) { return Indication{column_at(share(senses))}; },
      [slot, zero = column_at(bar.zero), ink = bar.ink](Sketch& sketch, const Indication& shown) {
        sketch.box(
            rect_between(std::min(zero, shown[0]), slot.top, std::max(zero, shown[0]), bottom_of(slot)),
            shown[0] < zero ? sketch.inks().warning : ink);
      });
  instrument.face() = face;
  for (int i = 1; i < bar.divisions; ++i) {
    const int height = std::max(slot.height / 3, 1);
    instrument.cover().box({column_at(1.0 * i / bar.divisions), bottom_of(slot) - height, edge, height},
                           face.inks().unlit);
  }
  return instrument;
}

}  // namespace

Instrument throttle_bar(const Plate& plate, const flight::Airframe& /*airframe*/) {
  return bar_on(plate, {"THROTTLE", "THR", plate.easel.inks().safe, 4,
                        [](const Senses& now) { return now.state.levers.throttle; }});
}

Instrument flaps_bar(const Plate& plate, const flight::Airframe& airframe) {
  return bar_on(plate, {"FLAPS", "FLP", plate.easel.inks().lettering, airframe.flap_notches,
                        [](const Senses& now) { return now.state.surfaces.flaps; }});
}

Instrument airbrake_bar(const Plate& plate, const flight::Airframe& /*airframe*/) {
  return bar_on(plate, {"AIRBRAKE", "AIR", plate.easel.inks().caution, 2,
                        [](const Senses& now) { return now.state.surfaces.airbrake; }});
}

Instrument lift_bar(const Plate& plate, const flight::Airframe& /*airframe*/) {
  constexpr double range_mps = 8;
  return bar_on(plate,
                {"LIFT", "LFT", plate.easel.inks().safe, 2,
                 [](const Senses& now) { return 0.5 + now.readings.variometer_mps / range_mps; }, 0.5});
}

Instrument slip_ball(const Plate& plate, const flight::Airframe& /*airframe*/) {
  const int margin = std::max(plate.area.height / 6, 1);
  const Rect tube = inset(plate.area, 2 * margin, margin);
  const base::Vec2 middle = centre_of(tube);
  const double radius = tube.height * 0.42;
  const double half_ball_px = radius / plate.easel.pixel_aspect();
  const double travel_px = tube.width / 2.0 - half_ball_px - 1;

  Instrument instrument = plate.with(
      [travel_px](const Senses& senses) {
        return Indication{
            static_cast<int>(std::lround(std::clamp(senses.readings.slip_ball, -1.0, 1.0) * travel_px))};
      },
      [middle, radius](Sketch& sketch, const Indication& shown) {
        sketch.on(sketch.inks().bezel);
        sketch.disc(middle + base::Vec2(shown[0], 0), radius, sketch.inks().needle);
      });
  const Inks& inks = plate.easel.inks();
  instrument.face().rounded_box(tube, tube.height / 2.0, inks.bezel);
  const int wire = std::max(tube.height / 12, 1);
  const Rect cage = inset(tube, static_cast<int>(tube.width / 2.0 - half_ball_px) - 2 * wire, 0);
  instrument.cover().box({cage.left, cage.top, wire, cage.height}, inks.caption);
  instrument.cover().box({right_of(cage) - wire, cage.top, wire, cage.height}, inks.caption);
  return instrument;
}

}  // namespace view
