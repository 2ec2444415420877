#include "analysis/explanation/shap_kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "analysis/explanation/shap_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rforest::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Doubles = hn::CappedTag<double, kLaneStep>;

// An edge's terms at one point, for rows that agreed before it and do or do not take it.
enum Term : uint8_t { kTakenRatio, kMissedRatio, kTakenSlope, kMissedSlope };

HWY_INLINE hn::Mask<Doubles> mask_from(LaneSet lanes, size_t first) {
  lanes >>= first;
  return hn::LoadMaskBits(Doubles(), reinterpret_cast<const uint8_t *>(&lanes));
}

HWY_INLINE void write_terms(const Quadrature &rule, const Edge &edge, double *HWY_RESTRICT terms) {
  const double before = edge.before.cover;
  const double after = edge.after().cover;
  for (size_t q = 0; q < rule.size(); ++q, terms += kEdgeTerms) {
    const double t = rule.points[q];
    const double over_before = 1 / (before * (1 - t) + t);
    const double factor = after * (1 - t) + t;
    const double slope_before = (1 - before) * over_before;
    terms[kTakenRatio] = factor * over_before;
    terms[kMissedRatio] = after * (1 - t) * over_before;
    terms[kTakenSlope] = rule.weights[q] * ((1 - after) / factor - slope_before);
    terms[kMissedSlope] = rule.weights[q] * (-1 / (1 - t) - slope_before);
  }
}

}  // namespace

LaneSet going_left(const Split &split, const double *cells, size_t n_lanes) {
  const Doubles d;
  const auto threshold = hn::Set(d, split.threshold);
  LaneSet left = 0;
  for (size_t lane = 0; lane < n_lanes; lane += hn::Lanes(d)) {
    const auto x = hn::LoadU(d, cells + lane);
    LaneSet bits = 0;
    hn::StoreMaskBits(d, split.missing_left ? hn::Not(x > threshold) : x <= threshold,
                      reinterpret_cast<uint8_t *>(&bits));
    left |= bits << lane;
  }
  return left;
}

void descend(CurveShape shape, const Edge &edge, const double *HWY_RESTRICT parent,
             double *HWY_RESTRICT child, double *HWY_RESTRICT terms) {
  const Doubles d;
  write_terms(*shape.rule, edge, terms);
  const size_t size = shape.size();
  const auto cover = hn::Set(d, edge.cover);
  for (size_t lane = 0; lane < shape.n_lanes; lane += hn::Lanes(d)) {
    const auto agreed = mask_from(edge.before.agree, lane);
    const auto taken = mask_from(edge.taken, lane);
    const double *term = terms;
    for (size_t i = lane; i < size; i += shape.n_lanes, term += kEdgeTerms) {
      const auto ratio =
          hn::IfThenElse(taken, hn::Set(d, term[kTakenRatio]), hn::Set(d, term[kMissedRatio]));
      hn::Store(hn::Load(d, parent + i) * hn::IfThenElse(agreed, ratio, cover), d, child + i);
    }
  }
}

void credit(CurveShape shape, const Edge &edge, const double *HWY_RESTRICT terms,
            const double *HWY_RESTRICT yield, double *HWY_RESTRICT values) {
  const Doubles d;
  const size_t size = shape.size();
  for (size_t lane = 0; lane < shape.n_lanes; lane += hn::Lanes(d)) {
    const auto taken = mask_from(edge.taken, lane);
    auto sum = hn::Zero(d);
    const double *term = terms;
    for (size_t i = lane; i < size; i += shape.n_lanes, term += kEdgeTerms) {
      const auto slope =
          hn::IfThenElse(taken, hn::Set(d, term[kTakenSlope]), hn::Set(d, term[kMissedSlope]));
      sum += slope * hn::Load(d, yield + i);
    }
    sum = hn::IfThenElseZero(mask_from(edge.before.agree, lane), sum);
    hn::Store(hn::Load(d, values + lane) + sum, d, values + lane);
  }
}

void scale(CurveShape shape, const double *curve, double factor, double *product) {
  const Doubles d;
  for (size_t i = 0, size = shape.size(); i < size; i += hn::Lanes(d)) {
    hn::Store(hn::Load(d, curve + i) * hn::Set(d, factor), d, product + i);
  }
}

void add(CurveShape shape, const double *curve, double *sum) {
  const Doubles d;
  for (size_t i = 0, size = shape.size(); i < size; i += hn::Lanes(d)) {
    hn::Store(hn::Load(d, sum + i) + hn::Load(d, curve + i), d, sum + i);
  }
}

ShapKernels shap_kernels() { return {going_left, descend, credit, scale, add}; }

}  // namespace rforest::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rforest {

HWY_EXPORT(shap_kernels);

ShapKernels ShapKernels::for_this_cpu() { return HWY_DYNAMIC_DISPATCH(shap_kernels)(); }

}  // namespace rforest
#endif
