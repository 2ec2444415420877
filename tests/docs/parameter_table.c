/* Prints rf_list_params as a Markdown table. */
#include <rforest.h>
#include <stdio.h>
#include <stdlib.h>

enum { NAME, VALUES, DEFAULT, SCOPE, HELP, N_COLUMNS };

int main(void) {
  rf_table *params;
  if (rf_list_params(&params) != NULL) return EXIT_FAILURE;
  const size_t n_cells = rf_table_n_rows(params) * N_COLUMNS;
  double *cells = malloc(n_cells * sizeof *cells);
  if (rf_table_copy(params, RF_ROW_MAJOR, cells, n_cells) != NULL) return EXIT_FAILURE;

  puts("| Name | Default | Scope | Meaning | Values |\n|---|---|---|---|---|");
  for (const double *row = cells; row < cells + n_cells; row += N_COLUMNS) {
    const char *text[N_COLUMNS];
    for (size_t c = 0; c < N_COLUMNS; ++c) text[c] = rf_table_level(params, c, (size_t)row[c]);
    printf("| `%s` | %s | %s | %s | %s |\n", text[NAME], text[DEFAULT], text[SCOPE], text[HELP],
           text[VALUES]);
  }
  free(cells);
  rf_table_free(params);
  return EXIT_SUCCESS;
}
