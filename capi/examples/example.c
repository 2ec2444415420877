#include "example.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "penguin_data.h"

void check(rf_error *error) {
  if (error == NULL) return;
  fprintf(stderr, "%s\n", rf_error_message(error));
  rf_error_free(error);
  exit(EXIT_FAILURE);
}

void load_penguins(const char *target, rf_table **x, rf_table **y) {
  static penguin_column kept[N_COLUMNS]; /* the tables borrow these */
  const penguin_column *all = read_penguins();
  size_t t = 0;
  while (t < N_COLUMNS && strcmp(all[t].name, target) != 0) ++t;
  if (t == N_COLUMNS) {
    fprintf(stderr, "penguins.csv has no column \"%s\"\n", target);
    exit(EXIT_FAILURE);
  }

  size_t n_rows = 0;
  for (size_t row = 0; row < N_PENGUINS; ++row) {
    if (all[t].codes[row] < 0 && isnan(all[t].numbers[row])) continue;
    for (size_t c = 0; c < N_COLUMNS; ++c) {
      kept[c].numbers[n_rows] = all[c].numbers[row];
      kept[c].codes[n_rows] = all[c].codes[row];
    }
    ++n_rows;
  }

  check(rf_table_create(n_rows, x));
  check(rf_table_create(n_rows, y));
  for (size_t c = 0; c < N_COLUMNS; ++c) {
    rf_table *table = c == t ? *y : *x;
    check(all[c].n_levels == 0
              ? rf_table_add_numeric(table, all[c].name, RF_FLOAT64, kept[c].numbers)
              : rf_table_add_categorical(table, all[c].name, kept[c].codes, all[c].levels,
                                         all[c].n_levels));
  }
}

void print_table(const rf_table *table, size_t max_rows) {
  const size_t n_rows = rf_table_n_rows(table);
  const size_t n_columns = rf_table_n_columns(table);
  double *cells = malloc((n_rows * n_columns + 1) * sizeof *cells);
  check(rf_table_copy(table, RF_ROW_MAJOR, cells, n_rows * n_columns));

  for (size_t c = 0; c < n_columns; ++c) printf("%18s ", rf_table_column_name(table, c));
  for (size_t i = 0; i < n_rows * n_columns && i / n_columns < max_rows; ++i) {
    const size_t c = i % n_columns;
    if (c == 0) putchar('\n');
    if (isnan(cells[i]) || rf_table_column_kind(table, c) == RF_NUMERIC) {
      printf("%18.4g ", cells[i]);
    } else {
      printf("%18s ", rf_table_level(table, c, (size_t)cells[i]));
    }
  }
  putchar('\n');
  free(cells);
}
