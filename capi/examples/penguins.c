/* A C99 host that loads rforest at run time and learns the species of the Palmer penguins.
 * Usage, from this folder: penguins LIBRARY MODEL_FILE */
#include <dlfcn.h>
#include <math.h>
#include <rforest.h>
#include <stdio.h>
#include <stdlib.h>

#include "penguin_data.h"

/* clang-format off */
#define FUNCTIONS(X) \
  X(error_message) X(create) X(set_param) X(fit) X(oob) X(importance) X(impute) X(predict) \
  X(save) X(load) X(free) X(table_create) X(table_add_numeric) X(table_add_categorical) \
  X(table_level) X(table_copy_column) X(table_free)
/* clang-format on */

/* rf.fit points at rf_fit, and so on, each with the type that the header declares. */
#define DECLARE(name) __typeof__(rf_##name) *name;
static struct {
  FUNCTIONS(DECLARE)
} rf;

static void fail(const char *message) {
  fprintf(stderr, "penguins: %s\n", message);
  exit(EXIT_FAILURE);
}

static void check(const rf_error *error) {
  if (error) fail(rf.error_message(error));
}

static void load_library(const char *path) {
  void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
  if (!library) fail(dlerror());
#define RESOLVE(name) \
  if (!(*(void **)&rf.name = dlsym(library, "rf_" #name))) fail(dlerror());
  FUNCTIONS(RESOLVE)
}

/* The table borrows the columns' arrays. */
static rf_table *make_table(const penguin_column *columns, size_t n_columns) {
  rf_table *table;
  check(rf.table_create(N_PENGUINS, &table));
  for (const penguin_column *c = columns; c < columns + n_columns; ++c) {
    check(c->n_levels ? rf.table_add_categorical(table, c->name, c->codes, c->levels, c->n_levels)
                      : rf.table_add_numeric(table, c->name, RF_FLOAT64, c->numbers));
  }
  return table;
}

static void print_oob_error(const rf_forest *forest) {
  rf_table *figures;
  double error;
  check(rf.oob(forest, &figures));
  check(rf.table_copy_column(figures, 0, &error, 1));
  printf("Out-of-bag error: %.2f%%\n", 100 * error);
  rf.table_free(figures);
}

static void print_importance(const rf_forest *forest, const penguin_column *features) {
  enum { N_FEATURES = N_COLUMNS - 1 };
  rf_table *table;
  double importance[N_FEATURES];
  check(rf.importance(forest, "impurity", NULL, NULL, NULL, &table));
  check(rf.table_copy_column(table, 1, importance, N_FEATURES));

  puts("\nFeatures by importance:");
  for (int rank = 1; rank <= N_FEATURES; ++rank) {
    size_t best = 0;
    for (size_t f = 1; f < N_FEATURES; ++f) {
      if (importance[f] > importance[best]) best = f;
    }
    printf("  %d. %-18s %.3f\n", rank, features[best].name, importance[best]);
    importance[best] = -1;
  }
  rf.table_free(table);
}

static void print_imputed_cells(const rf_forest *forest, const rf_table *x, const rf_table *y,
                                const penguin_column *features) {
  rf_table *filled;
  check(rf.impute(forest, x, y, NULL, &filled));

  puts("\nImputed cells:");
  for (size_t f = 0; f < N_COLUMNS - 1; ++f) {
    const penguin_column *feature = &features[f];
    double cells[N_PENGUINS];
    check(rf.table_copy_column(filled, f, cells, N_PENGUINS));
    for (size_t row = 0; row < N_PENGUINS; ++row) {
      if (feature->codes[row] >= 0 || !isnan(feature->numbers[row])) continue;
      printf("  row %3zu  %-18s ", row, feature->name);
      if (feature->n_levels) {
        puts(rf.table_level(filled, f, (size_t)cells[row]));
      } else {
        printf("%.1f\n", cells[row]);
      }
    }
  }
  rf.table_free(filled);
}

static void print_predictions(const rf_forest *forest, const rf_table *x,
                              const penguin_column *species) {
  rf_table *predicted;
  double classes[N_PENGUINS];
  check(rf.predict(forest, x, NULL, &predicted));
  check(rf.table_copy_column(predicted, 0, classes, N_PENGUINS));

  puts("\nPredictions of the reloaded model:");
  for (size_t row = 0; row < N_PENGUINS; row += 49) {
    printf("  row %3zu  predicted %-9s  observed %s\n", row,
           rf.table_level(predicted, 0, (size_t)classes[row]),
           species->levels[species->codes[row]]);
  }
  rf.table_free(predicted);
}

int main(int argc, char **argv) {
  if (argc != 3) fail("usage: penguins LIBRARY MODEL_FILE");
  load_library(argv[1]);
  const char *model_file = argv[2];

  const penguin_column *species = read_penguins();
  const penguin_column *features = species + 1;
  rf_table *x = make_table(features, N_COLUMNS - 1);
  rf_table *y = make_table(species, 1);

  rf_forest *forest;
  check(rf.create("classification", &forest));
  check(rf.set_param(forest, "n_estimators", "300"));
  check(rf.set_param(forest, "random_state", "1"));
  check(rf.fit(forest, x, y, NULL));
  print_oob_error(forest);
  print_importance(forest, features);
  print_imputed_cells(forest, x, y, features);
  check(rf.save(forest, model_file));
  rf.free(forest);

  check(rf.load(model_file, &forest));
  print_predictions(forest, x, species);
  rf.free(forest);
  rf.table_free(x);
  rf.table_free(y);
  return EXIT_SUCCESS;
}
