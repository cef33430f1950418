#include "view/scene/tile_store.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace view {
namespace {

constexpr std::size_t budget_bytes = std::size_t{80} << 20;
constexpr unsigned most_workers = 3;
// Freeing is not free: a frame drops only a few tiles, and later frames drop the rest.
constexpr std::size_t most_dropped_a_frame = 8;

}  // namespace

TileStore::TileStore(const world::World& world) : world_(world) {
  const unsigned workers = std::clamp(std::thread::hardware_concurrency(), 2U, most_workers + 1) - 1;
  for (unsigned i = 0; i < workers; ++i) workers_.emplace_back([this] { work(); });
}

TileStore::~TileStore() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_all();
  for (std::thread& worker : workers_) worker.join();
}

void TileStore::begin_frame() {
  if (bytes_ > budget_bytes) drop_unused();
  ++frame_;
  const std::scoped_lock lock(mutex_);
  take_finished();
}

const Tile* TileStore::find(TileKey key) {
  const auto found = tiles_.find(key);
  if (found == tiles_.end()) return nullptr;
  found->second.last_frame = frame_;
  return &found->second.tile;
}

void TileStore::request(std::span<const TileKey> keys) {
  {
    const std::scoped_lock lock(mutex_);
    wanted_.clear();
    for (const TileKey& key : std::views::reverse(keys)) {
      if (!started_.contains(key) && !tiles_.contains(key)) wanted_.push_back(key);
    }
  }
  if (!keys.empty()) changed_.notify_all();
}

void TileStore::build_now(std::span<const TileKey> keys) {
  request(keys);
  std::unique_lock lock(mutex_);
  while (!wanted_.empty()) build_next(lock);
  changed_.wait(lock, [&] {
    take_finished();
    return std::ranges::all_of(keys, [&](TileKey key) { return tiles_.contains(key); });
  });
}

void TileStore::work() {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [this] { return stopping_ || !wanted_.empty(); });
    if (stopping_) return;
    build_next(lock);
  }
}

void TileStore::build_next(std::unique_lock<std::mutex>& lock) {
  const TileKey key = wanted_.back();
  wanted_.pop_back();
  started_.insert(key);
  lock.unlock();
  try {
    Tile tile = build_tile(world_, key);
    lock.lock();
    finished_.emplace_back(key, std::move(tile));
  } catch (...) {
    if (!lock) lock.lock();
    started_.erase(key);
    failure_ = std::current_exception();
  }
  changed_.notify_all();
}

void TileStore::take_finished() {
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
  for (auto& [key, tile] : finished_) {
    bytes_ += tile.mesh.bytes() + sizeof(Entry);
    tiles_.emplace(key, Entry{std::move(tile), frame_});
    started_.erase(key);
  }
  finished_.clear();
}

void TileStore::drop_unused() {
  std::vector<std::pair<std::uint64_t, TileKey>> unused;
  for (const auto& [key, entry] : tiles_) {
    if (entry.last_frame < frame_) unused.emplace_back(entry.last_frame, key);
  }
  const std::size_t count = std::min(unused.size(), most_dropped_a_frame);
  std::ranges::partial_sort(unused, unused.begin() + static_cast<std::ptrdiff_t>(count));
  unused.resize(count);
  for (const auto& [last_frame, key] : unused) {
    bytes_ -= tiles_.extract(key).mapped().tile.mesh.bytes() + sizeof(Entry);
  }
}

}  // namespace view
