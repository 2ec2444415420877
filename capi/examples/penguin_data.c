#include "penguin_data.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void require(int condition, const char *problem) {
  if (condition) return;
  fprintf(stderr, "penguins.csv %s\n", problem);
  exit(EXIT_FAILURE);
}

/* Cuts the next cell off the front of the text. */
static const char *next_cell(char **text) {
  char *cell = *text;
  char *end = strpbrk(cell, ",\n");
  require(end != NULL, "ends early");
  *end = '\0';
  *text = end + 1;
  return cell;
}

static int32_t code_of(penguin_column *column, const char *level) {
  size_t code = 0;
  while (code < column->n_levels && strcmp(column->levels[code], level) != 0) ++code;
  require(code < MAX_LEVELS, "has a column with too many levels");
  if (code == column->n_levels) column->levels[column->n_levels++] = level;
  return (int32_t)code;
}

static void store(penguin_column *column, size_t row, const char *cell) {
  char *rest;
  const double number = strtod(cell, &rest);
  column->numbers[row] = rest == cell ? (double)NAN : number;
  column->codes[row] = *rest == '\0' ? -1 : code_of(column, cell);
}

const penguin_column *read_penguins(void) {
  static char contents[1 << 15];
  static penguin_column columns[N_COLUMNS];

  FILE *file = fopen("penguins.csv", "r");
  require(file != NULL, "is not in the current folder");
  contents[fread(contents, 1, sizeof contents - 1, file)] = '\0';
  fclose(file);

  char *text = contents;
  for (size_t c = 0; c < N_COLUMNS; ++c) columns[c].name = next_cell(&text);
  for (size_t row = 0; row < N_PENGUINS; ++row) {
    for (size_t c = 0; c < N_COLUMNS; ++c) store(&columns[c], row, next_cell(&text));
  }
  return columns;
}
