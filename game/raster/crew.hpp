// A few threads that share a numbered run of jobs with their caller, and sleep between runs.
#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace raster {

// How many threads, of at most `thread_count`, are worth waking for a picture of this many pixels.
int crew_size_for(int pixels, int thread_count);

class Crew {
 public:
  // `hand` tells the threads apart: it is 0 for the caller's, and below the crew's size.
  using Job = std::function<void(int number, int hand)>;

  // The size counts the caller's own thread.
  explicit Crew(int size);
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;
  ~Crew();

  // Returns when every job is done. A thread that is slow to wake is not waited for: the caller does its
  // share. If a job throws, this throws the same once the others are done.
  void run(int job_count, const Job& job);

 private:
  void serve(int hand);
  void work(std::unique_lock<std::mutex>& lock, int hand);

  std::mutex mutex_;
  std::condition_variable posted_;
  std::condition_variable finished_;
  const Job* job_ = nullptr;
  int unclaimed_count_ = 0;
  int unfinished_count_ = 0;
  std::exception_ptr failure_;
  bool dismissed_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace raster
