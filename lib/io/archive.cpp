#include "io/archive.hpp"

#include <algorithm>
#include <cereal/archives/portable_binary.hpp>
#include <cmath>
#include <istream>
#include <limits>
#include <ostream>
#include <streambuf>

#include "data/column.hpp"
#include "runtime/error.hpp"
#include "runtime/labels.hpp"

namespace rforest {
namespace {

enum class NumberType : uint8_t { UInt8, UInt16, UInt32, Float32, Float64 };

template <class Action>
void with_type(NumberType type, const Action &action) {
  switch (type) {
    case NumberType::UInt8:
      return action(uint8_t{});
    case NumberType::UInt16:
      return action(uint16_t{});
    case NumberType::UInt32:
      return action(uint32_t{});
    case NumberType::Float32:
      return action(float{});
    case NumberType::Float64:
      return action(double{});
  }
  fail_as_damaged("a list has an unknown type");
}

NumberType narrowest_type(std::span<const double> values) {
  const auto is_word = [](double value) {
    return !std::signbit(value) && value <= UINT32_MAX && value == static_cast<uint32_t>(value);
  };
  if (std::ranges::all_of(values, is_word)) {
    const double greatest = values.empty() ? 0 : std::ranges::max(values);
    if (greatest <= UINT8_MAX) return NumberType::UInt8;
    return greatest <= UINT16_MAX ? NumberType::UInt16 : NumberType::UInt32;
  }
  const auto is_float = [](double value) { return static_cast<float>(value) == value; };
  return std::ranges::all_of(values, is_float) ? NumberType::Float32 : NumberType::Float64;
}

// Stream buffers over memory that is already there, which C++20 lacks.
class Appender : public std::streambuf {
 public:
  explicit Appender(std::string &bytes) : bytes_(bytes) {}

 private:
  std::streamsize xsputn(const char *data, std::streamsize size) override {
    bytes_.append(data, static_cast<size_t>(size));
    return size;
  }

  std::string &bytes_;
};

class Viewer : public std::streambuf {
 public:
  explicit Viewer(std::string_view bytes) {
    char *begin = const_cast<char *>(bytes.data());  // only read
    setg(begin, begin, begin + bytes.size());
  }
  size_t n_left() const { return static_cast<size_t>(egptr() - gptr()); }
};

}  // namespace

void fail_as_damaged(const char *fault) {
  fail(Fault::CorruptModel, "the model is damaged: {}", fault);
}

struct Writer::Archive {
  explicit Archive(std::string &bytes) : buffer(bytes) {}

  Appender buffer;
  std::ostream stream{&buffer};
  cereal::PortableBinaryOutputArchive write{stream};
};

Writer::Writer(std::string &bytes) : archive_(std::make_unique<Archive>(bytes)) {}
Writer::~Writer() = default;

void Writer::word(uint64_t value) { archive_->write(value); }

void Writer::text(std::string_view value) {
  word(value.size());
  archive_->write(cereal::binary_data(value.data(), value.size()));
}

void Writer::numbers(std::span<const double> values) {
  const NumberType type = narrowest_type(values);
  archive_->write(static_cast<uint8_t>(type));
  word(values.size());
  with_type(type, [&]<class Number>(Number) {
    std::vector<Number> narrow(values.size());
    // NaNs differ in their bits between CPUs.
    std::ranges::transform(values, narrow.begin(), [](double value) {
      return static_cast<Number>(std::isnan(value) ? kMissing : value);
    });
    archive_->write(cereal::binary_data(narrow.data(), narrow.size() * sizeof(Number)));
  });
}

struct Reader::Archive {
  explicit Archive(std::string_view bytes) : buffer(bytes) {}

  template <class T>
  T scalar() {
    expect(buffer.n_left() >= sizeof(T), "it ends too soon");
    T value{};
    read(value);
    return value;
  }

  Viewer buffer;
  std::istream stream{&buffer};
  cereal::PortableBinaryInputArchive read{stream};
};

Reader::Reader(std::string_view bytes) {
  expect(!bytes.empty(), "it ends too soon");
  archive_ = std::make_unique<Archive>(bytes);
}

Reader::~Reader() = default;

uint64_t Reader::word() { return archive_->scalar<uint64_t>(); }

size_t Reader::count() { return count_of(sizeof(uint64_t)); }

size_t Reader::count_of(size_t item_size) {
  const uint64_t count = word();
  expect(count <= archive_->buffer.n_left() / item_size, "a length runs past its end");
  return count;
}

std::string Reader::text() {
  std::string value(count_of(1), '\0');
  archive_->read(cereal::binary_data(value.data(), value.size()));
  return value;
}

std::vector<double> Reader::numbers() {
  std::vector<double> values;
  with_type(static_cast<NumberType>(archive_->scalar<uint8_t>()), [&]<class Number>(Number) {
    std::vector<Number> narrow(count_of(sizeof(Number)));
    archive_->read(cereal::binary_data(narrow.data(), narrow.size() * sizeof(Number)));
    values.assign(narrow.begin(), narrow.end());
  });
  return values;
}

std::vector<double> Reader::numbers(size_t expected_count) {
  std::vector<double> values = numbers();
  expect(values.size() == expected_count, "a list has the wrong length");
  return values;
}

bool Reader::at_end() const { return archive_->buffer.n_left() == 0; }

}  // namespace rforest
