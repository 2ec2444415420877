package rforest;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;

/** What a Java object means as a cell of a table. */
final class Cells {
  private static final long EXACT_LIMIT = 1L << 53;

  private Cells() {}

  static boolean isLevel(Object cell) {
    return cell instanceof CharSequence || cell instanceof Character || cell instanceof Enum;
  }

  static String level(Object cell) {
    return cell instanceof Enum<?> constant ? constant.name() : cell.toString();
  }

  static double number(String column, Object cell) {
    if (cell == null) {
      return Double.NaN;
    }
    if (cell instanceof Long whole && (whole > EXACT_LIMIT || whole < -EXACT_LIMIT)) {
      return exactly(column, BigInteger.valueOf(whole));
    }
    if (cell instanceof BigInteger whole) {
      return exactly(column, whole);
    }
    if (cell instanceof Number number) {
      return number.doubleValue();
    }
    if (cell instanceof Boolean flag) {
      return flag ? 1 : 0;
    }
    if (cell instanceof Duration duration) {
      return duration.getSeconds() + duration.getNano() / 1e9;
    }
    Instant instant = instant(column, cell);
    return instant.getEpochSecond() + instant.getNano() / 1e9;
  }

  private static double exactly(String column, BigInteger whole) {
    double nearest = whole.doubleValue();
    if (Double.isInfinite(nearest) || !new BigDecimal(nearest).toBigInteger().equals(whole)) {
      throw new InvalidArgumentException(
          Text.column(column) + " has " + whole + ", which no double holds; give ids as text");
    }
    return nearest;
  }

  private static Instant instant(String column, Object cell) {
    if (cell instanceof Instant instant) {
      return instant;
    }
    if (cell instanceof LocalDate date) {
      return date.atStartOfDay(ZoneOffset.UTC).toInstant();
    }
    if (cell instanceof OffsetDateTime time) {
      return time.toInstant();
    }
    if (cell instanceof ZonedDateTime time) {
      return time.toInstant();
    }
    throw new InvalidArgumentException(
        ("%s has a %s; use a number, Boolean, String, enum, LocalDate, Instant, OffsetDateTime,"
                + " ZonedDateTime or Duration")
            .formatted(Text.column(column), cell.getClass().getName()));
  }
}
