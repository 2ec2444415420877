/* Usage: plugin_host LIBRARY ROUNDS [MODEL]
 * In each round it loads the library, fits a forest with the default n_jobs, saves it to MODEL if
 * that is given, and unloads the library. It fails if the rounds differ in their results, and
 * prints how many threads the process is left with. */
#include <dlfcn.h>
#include <rforest.h>
#include <stdio.h>
#include <stdlib.h>

enum { kRows = 500 };

static void *library;
#define RF(name) (__extension__(__typeof__(&rf_##name)) dlsym(library, "rf_" #name))

static void fail(const char *message) {
  fprintf(stderr, "%s\n", message);
  exit(EXIT_FAILURE);
}

static void check(rf_error *error) {
  if (error != NULL) fail(RF(error_message)(error));
}

/* Also predicts, which leaves working memory with this thread. */
static double fit_and_predict(const char *model_path) {
  double cells[kRows];
  for (int row = 0; row < kRows; ++row) cells[row] = row * 37 % 101 + 0.001 * row;
  rf_table *table;
  rf_forest *forest;
  double predicted;
  check(RF(table_create)(kRows, &table));
  check(RF(table_add_numeric)(table, "x", RF_FLOAT64, cells));
  check(RF(create)("regression", &forest));
  check(RF(set_param)(forest, "random_state", "1"));
  check(RF(fit)(forest, table, table, NULL));
  check(RF(predict_into)(forest, RF_VALUES, &cells[1], 1, 1, &predicted, 1));
  if (model_path != NULL) check(RF(save)(forest, model_path));
  RF(free)(forest);
  RF(table_free)(table);
  return predicted;
}

static int count_threads(void) {
  FILE *status = fopen("/proc/self/status", "r");
  int count = 0;
  char line[256];
  while (status != NULL && fgets(line, sizeof line, status)) sscanf(line, "Threads: %d", &count);
  return count;
}

int main(int argc, char **argv) {
  if (argc < 3) fail("usage: plugin_host LIBRARY ROUNDS [MODEL]");
  double first = 0;
  for (int round = 0; round < atoi(argv[2]); ++round) {
    library = dlopen(argv[1], RTLD_NOW | RTLD_LOCAL);
    if (library == NULL) fail(dlerror());
    const double predicted = fit_and_predict(argv[3]);
    if (round == 0) first = predicted;
    if (predicted != first || predicted < 36 || predicted > 38) fail("the prediction is wrong");
    if (dlclose(library) != 0) fail(dlerror());
  }
  printf("%d\n", count_threads());
  return 0;
}
