/* Reads the penguins.csv that comes with the example. Not a general CSV reader. */
#ifndef PENGUIN_DATA_H
#define PENGUIN_DATA_H

#include <stddef.h>
#include <stdint.h>

enum { N_PENGUINS = 344, N_COLUMNS = 7, MAX_LEVELS = 3 };

/* A column of numbers (NaN if missing) when n_levels is 0, otherwise of codes (-1 if missing). */
typedef struct {
  const char *name;
  double numbers[N_PENGUINS];
  int32_t codes[N_PENGUINS];
  const char *levels[MAX_LEVELS];
  size_t n_levels;
} penguin_column;

/* The N_COLUMNS columns of ./penguins.csv, the species first. Static. Exits on failure. */
const penguin_column *read_penguins(void);

#endif
