// A flight's figures in pilots' units, and the CSV file that takes them ten times a second.
#pragma once

#include <array>
#include <filesystem>
#include <fstream>
#include <string_view>

namespace play {

class Sortie;

struct Figure {
  std::string_view name{};
  double value = 0;  // Already rounded to its decimals.
  int decimals = 0;
};

std::array<Figure, 12> figures_of(const Sortie& sortie);

// Every member throws std::runtime_error, naming the file, if it cannot be written.
class Log {
 public:
  explicit Log(const std::filesystem::path& path);

  // Call at the start and after every step. Rows reach the disk each second, so the file can be watched.
  void note(const Sortie& sortie);
  void flush();

 private:
  std::filesystem::path path_;
  std::ofstream file_;
  bool headed_ = false;
};

}  // namespace play
