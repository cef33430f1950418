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

// The track that a bar slides in: upward if it is upright, and otherwise to the right.
struct Track {
  Rect area;
  bool upright;

  int length() const { return upright ? area.height : area.width; }
  int px_at(double share) const {
    return static_cast<int>(std::lround(std::clamp(share, 0.0, 1.0) * length()));
  }
  // The part between two distances along it.
  Rect part(int from, int to) const {
    const auto [low, high] = std::minmax(from, to);
    return upright ? Rect{area.left, bottom_of(area) - high, area.width, high - low}
                   : Rect{area.left + low, area.top, high - low, area.height};
  }
};

// Writes the name under an upright bar and beside a level one. Returns the room that is left.
Rect name_bar(Sketch& face, const Plate& plate, const Bar& bar, bool upright) {
  const Rect& area = plate.area;
  const int margin = std::max(upright ? area.height / 22 : area.height / 5, 1);
  Rect room = inset(area, upright ? 1 : margin + 1, margin);
  // Every bar's font is chosen for the same word, so that a row of them matches.
  const double name_width = room.width * (upright ? 0.94 : 0.42);
  const Font& font = plate.easel.font_to_fit("THR", name_width, area.height * (upright ? 0.06 : 0.4));
  const std::string_view name = font.width_of(bar.name) <= name_width ? bar.name : bar.short_name;
  if (upright) {
    face.text(name, font, centre_of(cut_bottom(room, font.capital_px())), Align::centre, face.inks().caption);
    cut_bottom(room, margin);
    const int widest = static_cast<int>(area.height / plate.easel.pixel_aspect() / 5);
    return centred_in(room, std::min(area.width - 2 * margin, widest), room.height);
  }
  const Rect label = cut_left(room, font.width_of(name) + margin + 1);
  face.text(name, font, {label.left, centre_of(label).y}, Align::left, face.inks().caption);
  return room;
}

Instrument bar_on(const Plate& plate, const Bar& bar) {
  const bool upright = plate.area.height > plate.area.width * plate.easel.pixel_aspect();
  Sketch face = plate.face();
  const Rect frame = name_bar(face, plate, bar, upright);
  const int edge = std::max(std::min(frame.width, frame.height) / 24, 1);
  const Track track{inset(frame, edge, edge), upright};
  face.box(frame, face.inks().unlit);
  face.box(track.area, face.inks().shield);

  Instrument instrument = plate.with(
      [track, share = bar.share](const Senses& senses) { return Indication{track.px_at(share(senses))}; },
      [track, zero = track.px_at(bar.zero), ink = bar.ink](Sketch& sketch, const Indication& shown) {
        sketch.box(track.part(zero, shown[0]), shown[0] < zero ? sketch.inks().warning : ink);
      });
  instrument.face() = face;
  for (int i = 1; i < bar.divisions; ++i) {
    const int at = track.px_at(1.0 * i / bar.divisions);
    Rect mark = track.part(at, at + edge);
    instrument.cover().box(upright ? cut_left(mark, mark.width / 3) : cut_bottom(mark, mark.height / 3),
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
