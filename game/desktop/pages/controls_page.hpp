// Binds any action to any key, and shows where two share one.
#pragma once

#include "desktop/pages/visit.hpp"

namespace desktop {

class ControlsPage {
 public:
  void show(Visit& visit);
  bool awaiting_key() const { return awaiting_key_; }

 private:
  void bind(Visit& visit);
  void show_keys(Visit& visit, Box box);
  void steer(Visit& visit);

  int cursor_ = 0;  // An index into the table of actions.
  bool awaiting_key_ = false;
};

}  // namespace desktop
