/**
 * Random forests, on a native library that the jar carries. Start at {@link rforest.Forest}.
 *
 * <p>{@link rforest.Table}s go in and come out. Rows, columns, levels and trees count from 0. No
 * argument may be null unless it says so. Failures are unchecked {@link rforest.ForestException}s,
 * one subclass a kind. Interrupting a thread cancels the call that it is in.
 */
package rforest;
