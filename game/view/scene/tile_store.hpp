// Keeps the tiles that frames use, and builds missing ones on another thread.
#pragma once

#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <set>
#include <span>
#include <thread>
#include <vector>

#include "view/scene/tile.hpp"

namespace view {

// All of its functions belong to the thread that draws, and whatever a worker throws is thrown there.
class TileStore {
 public:
  explicit TileStore(const world::World& world);
  ~TileStore();

  // Takes in the tiles finished since the last frame, and drops long unused ones if memory is short.
  // Until the next call, the pointers that `find` gives stay good.
  void begin_frame();

  // Drops a few of the tiles that have not been found since the frame began, oldest first.
  void drop_unused();

  const Tile* find(TileKey key);

  // How far a tile that was found has dissolved into its quarters. The caller keeps the count.
  int& dissolved(TileKey key) { return tiles_.at(key).dissolved; }

  // Replaces the wish list, most urgent first.
  void request(std::span<const TileKey> keys);

  // Returns when all of these can be found, having shared the work.
  void build_now(std::span<const TileKey> keys);

 private:
  struct Entry {
    Tile tile;
    std::uint64_t last_frame = 0;
    int dissolved = 0;
  };

  void work();
  void build_next(std::unique_lock<std::mutex>& lock);
  void take_finished();

  const world::World& world_;
  std::map<TileKey, Entry> tiles_;
  std::size_t bytes_ = 0;
  std::uint64_t frame_ = 0;

  std::mutex mutex_;  // Guards everything below.
  std::condition_variable changed_;
  std::vector<TileKey> wanted_;  // Most urgent last.
  std::set<TileKey> started_;    // Being built, or finished and not yet taken.
  std::vector<std::pair<TileKey, Tile>> finished_;
  std::exception_ptr failure_;
  bool stopping_ = false;
  std::vector<std::thread> workers_;
};

}  // namespace view
