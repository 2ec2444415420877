#include "penguin_data.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void require(int condition, size_t line, const char *problem) {
  if (condition) return;
  fprintf(stderr, "penguins.csv, line %zu: %s\n", line, problem);
  exit(EXIT_FAILURE);
}

/* Cuts a line into its cells. */
static void split(char *text, size_t line, const char *cells[N_COLUMNS]) {
  require(text != NULL, line, "the file ends before its 344th penguin");
  require(strchr(text, '"') == NULL, line, "this reader takes no quotes");
  for (size_t c = 0; c < N_COLUMNS; ++c) {
    cells[c] = text + strspn(text, " ");
    text += strcspn(text, ",");
    require((*text == ',') == (c + 1 < N_COLUMNS), line, "a line needs 7 cells, between commas");
    *text++ = '\0';
  }
}

static int32_t code_of(penguin_column *column, const char *level, size_t line) {
  size_t code = 0;
  while (code < column->n_levels && strcmp(column->levels[code], level) != 0) ++code;
  require(code < MAX_LEVELS, line, "a column has a fourth text; is one misspelt?");
  if (code == column->n_levels) column->levels[column->n_levels++] = level;
  return (int32_t)code;
}

static void store(penguin_column *column, size_t row, const char *cell, size_t line) {
  char *rest;
  const double number = strtod(cell, &rest);
  column->numbers[row] = rest == cell ? (double)NAN : number;
  column->codes[row] = *rest == '\0' ? -1 : code_of(column, cell, line);
  for (size_t other = 0; column->n_levels > 0 && other <= row; ++other) {
    require(isnan(column->numbers[other]), line, "a column has both numbers and text");
  }
}

const penguin_column *read_penguins(void) {
  static char contents[1 << 15];
  static penguin_column columns[N_COLUMNS];

  FILE *file = fopen("penguins.csv", "r");
  require(file != NULL, 1, "the file is not in the current folder");
  contents[fread(contents, 1, sizeof contents - 1, file)] = '\0';
  fclose(file);

  const char *cells[N_COLUMNS];
  split(strtok(contents, "\r\n"), 1, cells);
  require(strstr(cells[0], "species") != NULL, 1, "the first column must be species");
  for (size_t c = 0; c < N_COLUMNS; ++c) columns[c].name = cells[c];
  for (size_t row = 0; row < N_PENGUINS; ++row) {
    split(strtok(NULL, "\r\n"), row + 2, cells);
    for (size_t c = 0; c < N_COLUMNS; ++c) store(&columns[c], row, cells[c], row + 2);
  }
  require(strtok(NULL, "\r\n") == NULL, N_PENGUINS + 2, "there are more than 344 penguins");
  return columns;
}
