// Small tables of every kind, type and form, with awkward cells, as a fuzzer's bytes choose them.
#pragma once

#include <fuzzer/FuzzedDataProvider.h>

#include <memory>

#include "support/api.hpp"

namespace rforest::test {

class Choices : public FuzzedDataProvider {
 public:
  using FuzzedDataProvider::FuzzedDataProvider;

  size_t up_to(size_t most) { return ConsumeIntegralInRange<size_t>(0, most); }
  bool one_in(size_t odds) { return up_to(odds - 1) == odds - 1; }
  template <class T>
  T among(std::initializer_list<T> values) {
    return std::data(values)[up_to(values.size() - 1)];
  }
};

// Each array is an allocation of its exact size, so that the sanitizer sees any read past its end.
class OddTable {
 public:
  enum class Role : uint8_t { Features, Classes, Numbers };

  OddTable(Choices &choices, size_t n_rows, Role role);
  operator const rf_table *() const { return table_; }

 private:
  template <class T, class Make>
  T *array(size_t count, const Make &make);
  const void *numbers(int32_t type, size_t count);
  std::vector<const char *> next_names(size_t count);

  void add_matrix();
  void add_sparse();
  void add_levels();
  void add_weights_and_groups();

  Choices &choices_;
  size_t n_rows_;
  Role role_;
  std::vector<std::shared_ptr<void>> arrays_;
  TableHandle table_;
};

}  // namespace rforest::test
