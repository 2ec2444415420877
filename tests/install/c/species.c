/* Links to an installed rforest, learns the penguins' species from every other row, and fails
 * unless it predicts the rest well. */
#include <rforest.h>
#include <stdio.h>
#include <stdlib.h>

#include "example.h"
#include "penguin_data.h"

int main(void) {
  rf_table *x;
  rf_table *y;
  load_penguins("species", &x, &y);
  double weights[N_PENGUINS];
  for (int row = 0; row < N_PENGUINS; ++row) weights[row] = row % 2;
  check(rf_table_set_weights(x, weights));

  rf_forest *forest;
  rf_table *predicted;
  double species[N_PENGUINS];
  double observed[N_PENGUINS];
  check(rf_create("classification", &forest));
  check(rf_set_param(forest, "random_state", "1"));
  check(rf_fit(forest, x, y, NULL));
  check(rf_predict(forest, x, NULL, &predicted));
  check(rf_table_copy_column(predicted, 0, species, N_PENGUINS));
  check(rf_table_copy_column(y, 0, observed, N_PENGUINS));
  rf_table_free(predicted);
  rf_free(forest);
  rf_table_free(x);
  rf_table_free(y);

  int n_right = 0;
  for (int row = 0; row < N_PENGUINS; row += 2) n_right += species[row] == observed[row];
  printf("rforest %s: %d of %d held-out penguins right\n", rf_version(), n_right, N_PENGUINS / 2);
  return n_right > 0.9 * N_PENGUINS / 2 ? EXIT_SUCCESS : EXIT_FAILURE;
}
