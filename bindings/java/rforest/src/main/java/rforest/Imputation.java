package rforest;

/**
 * A table with its gaps filled.
 *
 * @param filled the table; observed cells are unchanged, and integer columns get whole numbers
 * @param rounds one row for each round run: "round", "numeric_change" and "categorical_change"
 */
public record Imputation(Table filled, Table rounds) {}
