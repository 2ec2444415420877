// The vector steps of TreeShap, whose words these are. Each lane is a row, and no sum crosses
// lanes, so every target gives the same bits.
#pragma once

#include <cstddef>
#include <cstdint>

#include "analysis/explanation/quadrature.hpp"
#include "model/tree.hpp"

namespace rforest {

// A bit for each lane.
using LaneSet = uint64_t;

inline constexpr size_t kLaneStep = 8;
inline constexpr size_t kMostLanes = 64;

// What the splits on one feature have done along a path.
struct Passage {
  double cover = 1;             // the share of training weight that they let through
  LaneSet agree = ~LaneSet{0};  // the rows that they all let through
};

// A step from a split to one of its children.
struct Edge {
  Passage before;  // of the split's feature
  double cover;    // the child's share of the split's weight
  LaneSet taken;   // the rows that the split sends to the child

  Passage after() const { return {before.cover * cover, before.agree & taken}; }
};

// A curve holds a function of t for each lane: for each point of the rule, `n_lanes` values.
struct CurveShape {
  const Quadrature *rule;
  size_t n_lanes;  // a multiple of kLaneStep

  size_t size() const { return rule->size() * n_lanes; }
};

// How many numbers `descend` leaves for `credit`, for each point.
inline constexpr size_t kEdgeTerms = 4;

struct ShapKernels {
  static ShapKernels for_this_cpu();

  // `cells` are numbers or positions.
  LaneSet (*going_left)(const Split &split, const double *cells, size_t n_lanes);
  // From the parent's reach, writes the child's, and the edge's `terms`.
  void (*descend)(CurveShape shape, const Edge &edge, const double *parent, double *child,
                  double *terms);
  // Adds the edge's part of a SHAP value to `values`, given the child's yield.
  void (*credit)(CurveShape shape, const Edge &edge, const double *terms, const double *yield,
                 double *values);
  void (*scale)(CurveShape shape, const double *curve, double factor, double *product);
  void (*add)(CurveShape shape, const double *curve, double *sum);
};

}  // namespace rforest
