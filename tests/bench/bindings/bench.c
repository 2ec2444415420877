/* Times the C API, as the baseline of compare.py, which describes the arguments. */
#include <rforest.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { N_CLASSES = 2, N_LEVELS = 20, N_SINGLE_ROWS = 2000 };

typedef struct {
  size_t n_rows, n_columns, n_categorical;
  const char *threads, *form;
  const char **names, **levels;
  double *rows; /* x by row, then y */
  double *columns;
  int32_t *codes; /* `columns` as integers */
  rf_forest *forest;
  double *probabilities;
} bench;

static void require(int condition, const char *problem) {
  if (condition) return;
  fprintf(stderr, "bench: %s\n", problem);
  exit(EXIT_FAILURE);
}

static void check(const rf_error *error) { require(error == NULL, rf_error_message(error)); }

static int is(const char *text, const char *other) { return strcmp(text, other) == 0; }

static void *allocate(size_t count, size_t size) {
  void *array = malloc(count * size);
  require(array != NULL, "out of memory");
  return array;
}

static const char **numbered(const char *prefix, size_t count) {
  enum { LONGEST = 24 };
  const char **labels = allocate(count, sizeof *labels);
  for (size_t i = 0; i < count; ++i) {
    char *label = allocate(LONGEST, 1);
    snprintf(label, LONGEST, "%s%zu", prefix, i);
    labels[i] = label;
  }
  return labels;
}

static void read_data(bench *b, const char *path) {
  const size_t n_cells = b->n_rows * b->n_columns;
  b->rows = allocate(n_cells + b->n_rows, sizeof(double));
  FILE *file = fopen(path, "rb");
  require(file != NULL, "cannot open the data");
  require(fread(b->rows, sizeof(double), n_cells + b->n_rows, file) == n_cells + b->n_rows,
          "the data is too short");
  fclose(file);

  b->columns = allocate(n_cells, sizeof(double));
  b->codes = allocate(n_cells, sizeof(int32_t));
  for (size_t i = 0; i < n_cells; ++i) {
    const size_t place = i % b->n_columns * b->n_rows + i / b->n_columns;
    b->columns[place] = b->rows[i];
    b->codes[place] = (int32_t)b->rows[i];
  }
  b->names = numbered("x", b->n_columns);
  b->levels = numbered("", N_LEVELS);
}

static rf_table *x_table(const bench *b) {
  rf_table *x;
  check(rf_table_create(b->n_rows, &x));
  if (is(b->form, "by-row")) {
    check(rf_table_add_matrix(x, b->names, b->n_columns, RF_FLOAT64, RF_ROW_MAJOR, b->rows));
    return x;
  }
  const size_t n_numeric = b->n_columns - b->n_categorical;
  check(rf_table_add_matrix(x, b->names, n_numeric, RF_FLOAT64, RF_COLUMN_MAJOR, b->columns));
  for (size_t j = n_numeric; j < b->n_columns; ++j) {
    check(rf_table_add_categorical(x, b->names[j], b->codes + j * b->n_rows, b->levels, N_LEVELS));
  }
  return x;
}

static void fit(bench *b) {
  rf_table *x = x_table(b);
  rf_table *y;
  check(rf_table_create(b->n_rows, &y));
  check(rf_table_add_numeric(y, "y", RF_FLOAT64, b->rows + b->n_rows * b->n_columns));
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
  b->probabilities = allocate(b->n_rows * N_CLASSES, sizeof(double));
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

static double seconds(void (*work)(bench *), bench *b) {
  const double start = now();
  work(b);
  return now() - start;
}

static double answer(bench *b, const char *question) {
  if (is(question, "fit")) {
    rf_free(b->forest);
    return seconds(fit, b);
  }
  if (is(question, "predict")) return seconds(predict, b);
  if (is(question, "row")) return seconds(predict_singly, b) / N_SINGLE_ROWS;
  predict(b);
  double sum = 0;
  for (size_t row = 0; row < b->n_rows; ++row) sum += b->probabilities[row * N_CLASSES + 1];
  return sum;
}

int main(int argc, char **argv) {
  require(argc == 7, "needs DATA N_ROWS N_COLUMNS N_CATEGORICAL THREADS FORM");
  bench b = {.n_rows = strtoul(argv[2], NULL, 10),
             .n_columns = strtoul(argv[3], NULL, 10),
             .n_categorical = strtoul(argv[4], NULL, 10),
             .threads = argv[5],
             .form = argv[6]};
  require(b.n_rows >= N_SINGLE_ROWS, "needs at least 2,000 rows");
  read_data(&b, argv[1]);
  fit(&b);
  for (char question[16]; scanf("%15s", question) == 1;) {
    printf("%.17g\n", answer(&b, question));
    fflush(stdout);
  }
  return EXIT_SUCCESS;
}
