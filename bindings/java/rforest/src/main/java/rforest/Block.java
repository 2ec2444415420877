package rforest;

/** Neighbouring columns of a table, which reach the library in one call. */
sealed interface Block permits Matrix, Block.Single {
  int rowCount();

  int columnCount();

  Feature feature(int column);

  Column column(int column);

  double get(int row, int column);

  /** One column on its own. */
  record Single(Column only) implements Block {
    @Override
    public int rowCount() {
      return only.size();
    }

    @Override
    public int columnCount() {
      return 1;
    }

    @Override
    public Feature feature(int column) {
      return only.feature();
    }

    @Override
    public Column column(int column) {
      return only;
    }

    @Override
    public double get(int row, int column) {
      return only.number(row);
    }
  }
}
