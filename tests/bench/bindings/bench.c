/* Times the C API, as the baseline of compare.py.
 * Arguments: DATA N_ROWS N_COLUMNS THREADS REPEATS [column-major] */
#include <math.h>
#include <rforest.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { N_CLASSES = 2, N_SINGLE_ROWS = 2000, N_ROW_PASSES = 30, MAX_COLUMNS = 100 };

typedef struct {
  size_t n_rows, n_columns;
  const char *threads;
  int32_t layout;
  const char *names[MAX_COLUMNS];
  double *rows; /* x by row, then y */
  double *x;    /* x in the layout being timed */
  rf_forest *forest;
  double *probabilities;
} bench;

static void require(int condition, const char *problem) {
  if (condition) return;
  fprintf(stderr, "bench: %s\n", problem);
  exit(EXIT_FAILURE);
}

static void check(const rf_error *error) { require(error == NULL, rf_error_message(error)); }

static double *doubles(size_t count) {
  double *array = malloc(count * sizeof *array);
  require(array != NULL, "out of memory");
  return array;
}

static void read_data(bench *b, const char *path) {
  const size_t n_cells = b->n_rows * b->n_columns;
  b->rows = b->x = doubles(n_cells + b->n_rows);
  FILE *file = fopen(path, "rb");
  require(file != NULL, "cannot open the data");
  require(fread(b->rows, sizeof(double), n_cells + b->n_rows, file) == n_cells + b->n_rows,
          "the data is too short");
  fclose(file);

  if (b->layout == RF_COLUMN_MAJOR) {
    b->x = doubles(n_cells);
    for (size_t i = 0; i < n_cells; ++i) {
      b->x[i % b->n_columns * b->n_rows + i / b->n_columns] = b->rows[i];
    }
  }
  static char names[MAX_COLUMNS][8];
  for (int column = 0; column < MAX_COLUMNS; ++column) {
    snprintf(names[column], sizeof names[column], "x%d", column);
    b->names[column] = names[column];
  }
}

static rf_table *x_table(const bench *b) {
  rf_table *x;
  check(rf_table_create(b->n_rows, &x));
  check(rf_table_add_matrix(x, b->names, b->n_columns, RF_FLOAT64, b->layout, b->x));
  return x;
}

static void fit(bench *b) {
  rf_table *x = x_table(b);
  rf_table *y;
  check(rf_table_create(b->n_rows, &y));
  check(rf_table_add_numeric(y, "y", RF_FLOAT64, b->rows + b->n_rows * b->n_columns));
  rf_free(b->forest);
  check(rf_create("classification", &b->forest));
  check(rf_set_param(b->forest, "n_estimators", "100"));
  check(rf_set_param(b->forest, "random_state", "1"));
  check(rf_set_param(b->forest, "n_jobs", b->threads));
  check(rf_fit(b->forest, x, y, NULL));
  rf_table_free(x);
  rf_table_free(y);
}

static void predict(bench *b) {
  rf_table *x = x_table(b);
  rf_table *result;
  check(rf_predict_proba(b->forest, x, NULL, &result));
  free(b->probabilities);
  b->probabilities = doubles(b->n_rows * N_CLASSES);
  check(rf_table_copy(result, RF_ROW_MAJOR, b->probabilities, b->n_rows * N_CLASSES));
  rf_table_free(result);
  rf_table_free(x);
}

static void predict_singly(bench *b) {
  double out[N_CLASSES];
  for (size_t row = 0; row < N_SINGLE_ROWS; ++row) {
    check(rf_predict_into(b->forest, RF_PROBABILITIES, b->rows + row * b->n_columns, 1,
                          b->n_columns, out, N_CLASSES));
  }
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static double least_seconds(void (*work)(bench *), bench *b, size_t repeats) {
  double least = INFINITY;
  while (repeats-- > 0) {
    const double start = now();
    work(b);
    least = fmin(least, now() - start);
  }
  return least;
}

int main(int argc, char **argv) {
  require(argc == 6 || argc == 7, "needs DATA N_ROWS N_COLUMNS THREADS REPEATS [column-major]");
  bench b = {.n_rows = strtoul(argv[2], NULL, 10),
             .n_columns = strtoul(argv[3], NULL, 10),
             .threads = argv[4],
             .layout = argc == 7 ? RF_COLUMN_MAJOR : RF_ROW_MAJOR};
  const size_t repeats = strtoul(argv[5], NULL, 10);
  require(b.n_rows >= N_SINGLE_ROWS && b.n_columns <= MAX_COLUMNS && repeats > 0,
          "needs at least 2,000 rows, at most 100 columns and a repeat");
  read_data(&b, argv[1]);

  printf("fit %.9f\n", least_seconds(fit, &b, repeats));
  printf("predict %.9f\n", least_seconds(predict, &b, repeats));
  printf("row %.9f\n", least_seconds(predict_singly, &b, N_ROW_PASSES) / N_SINGLE_ROWS);
  double sum = 0;
  for (size_t row = 0; row < b.n_rows; ++row) sum += b.probabilities[row * N_CLASSES + 1];
  printf("check %.6f\n", sum);
  return EXIT_SUCCESS;
}
