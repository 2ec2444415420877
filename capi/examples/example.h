/* What the examples in the manual share. To build one, in this folder:
 *   cc -I. yours.c example.c penguin_data.c $(pkg-config --cflags --libs rforest) -lm */
#ifndef EXAMPLE_H
#define EXAMPLE_H

#include <rforest.h>

/* Prints the error and exits, if there is one. */
void check(rf_error *error);

/* Once only: the column `target` as y and the other six as x, which has gaps. Penguins whose target
 * is missing are left out. "species" suits classification and "body_mass_g" regression. */
void load_penguins(const char *target, rf_table **x, rf_table **y);

/* Prints the column names and the first `max_rows` rows. */
void print_table(const rf_table *table, size_t max_rows);

#endif
