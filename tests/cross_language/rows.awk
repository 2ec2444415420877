# Prints rows `first` to `last` of a made-up table: for training, or, if `new` is set, without the
# target and with the columns in another order. Every feature bears on the target and has gaps.
BEGIN {
  OFS = "\t"
  split("Zürich,東京,São Paulo,Αθήνα,🏝", cities, ",")
  split("sí,否,peut-être", classes, ",")
  if (new) print "día", "größe", "城市"
  else print "größe", "城市", "résultat", "día"

  for (row = first; row <= last; row++) {
    size = row * 37 % 101 / 4
    city = row * 3 % 5 + 1
    year = 1965 + row * 7 % 11
    class = classes[((size > 12) + (city > 3) + (year >= 1970) + (row % 6 == 0)) % 3 + 1]
    size = row % 17 ? size : ""
    city = row % 19 ? cities[city] : ""
    day = row % 23 ? sprintf("%d-%02d-%02d", year, row % 12 + 1, row % 28 + 1) : ""
    if (new) print day, size, city
    else print size, city, class, day
  }
}
