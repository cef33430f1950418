// Binds any action to any key or button, and any axis to any stick, and shows where two share one.
#pragma once

#include <map>
#include <variant>

#include "desktop/pages/visit.hpp"

namespace desktop {

class ControlsPage {
 public:
  void show(Visit& visit);
  // True while it waits to be shown a key, a button or an axis.
  bool binding() const { return awaited_.has_value(); }

 private:
  using Target = std::variant<loop::Action, loop::Axis>;

  // The keyboard is edited as a pad with no axes.
  loop::PadBindings read(const loop::Settings& settings) const;
  void write(loop::Settings& settings, const loop::PadBindings& bindings) const;

  void choose_device(Visit& visit, Box box);
  void await(Target target);
  void bind(const PageInput& input, loop::PadBindings& bindings);
  std::optional<std::string> control_shown(const PageInput& input);
  void show_actions(Sheet& sheet, Box box, loop::PadBindings& bindings);
  void steer(Sheet& sheet, loop::PadBindings& bindings);
  void show_axis(Visit& visit, Box box, loop::Axis axis, loop::PadBindings& bindings);
  void show_status(Visit& visit, Box box, const loop::PadBindings& bindings) const;

  std::optional<PadModel> pad_;  // Nothing for the keyboard.
  int cursor_ = 0;               // An index into the table of actions.
  Target current_{};             // What has, or last had, the focus.
  std::optional<Target> awaited_;
  std::map<std::string, double> starts_;  // Where each axis was when the wait began.
};

}  // namespace desktop
