#include "raster/crew.hpp"

#include <algorithm>
#include <utility>

namespace raster {

int crew_size_for(int pixels, int thread_count) {
  // Below this, waking a thread takes as long as the work that it would be given.
  constexpr int least_px_a_thread = 200'000;
  return std::max(1, std::min(thread_count, pixels / least_px_a_thread));
}

Crew::Crew(int size) {
  for (int hand = 1; hand < size; ++hand) threads_.emplace_back(&Crew::serve, this, hand);
}

Crew::~Crew() {
  {
    const std::scoped_lock lock(mutex_);
    dismissed_ = true;
  }
  posted_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void Crew::run(int job_count, const Job& job) {
  std::unique_lock lock(mutex_);
  job_ = &job;
  unclaimed_count_ = unfinished_count_ = job_count;
  posted_.notify_all();
  work(lock, 0);
  finished_.wait(lock, [this] { return unfinished_count_ == 0; });
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void Crew::serve(int hand) {
  std::unique_lock lock(mutex_);
  while (!dismissed_) {
    work(lock, hand);
    if (unfinished_count_ == 0) finished_.notify_one();
    posted_.wait(lock, [this] { return dismissed_ || unclaimed_count_ > 0; });
  }
}

void Crew::work(std::unique_lock<std::mutex>& lock, int hand) {
  while (unclaimed_count_ > 0) {
    const int number = --unclaimed_count_;
    lock.unlock();
    try {
      (*job_)(number, hand);
      lock.lock();
    } catch (...) {
      // The other jobs still use the caller's stack, so it must not unwind yet.
      lock.lock();
      failure_ = std::current_exception();
    }
    --unfinished_count_;
  }
}

}  // namespace raster
