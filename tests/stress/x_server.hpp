// A virtual X server that a trial starts for itself, and the means to use the game's window on it.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "display/mode.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): Xlib chooses the name, and its header is full of macros.
struct _XDisplay;

namespace stress {

// A program that is ended with its owner, if it has not ended by then.
class Process {
 public:
  explicit Process(std::vector<std::string> arguments);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void send(int signal) const;
  // As `waitpid` gives it. Nothing while it runs.
  std::optional<int> status();

 private:
  pid_t id_ = 0;
  std::optional<int> status_;
};

class XServer {
 public:
  // Sets the environment so that a game opens on this server, with a sound device that plays nothing.
  XServer();
  ~XServer();

  // Finds the game's window and gives it the keyboard. False if it is not there yet.
  bool find_window();

  void set_key(const char* name, bool down);
  void set_button(int button, bool down);
  // Each share is from 0 to 1, of as much of the window as is on the screen.
  void move_pointer(double x_share, double y_share);
  void resize(display::Size size);
  void set_focus(bool focused);

  // The game answers a ping when it has heard everything before it.
  void ping();
  bool answered();

  // The window's pixels as 0x00RRGGBB, row by row. It must be wholly on the screen.
  std::vector<std::uint32_t> sample(display::Size size);

 private:
  std::optional<Process> server_;
  _XDisplay* display_ = nullptr;
  unsigned long window_ = 0;
};

}  // namespace stress
