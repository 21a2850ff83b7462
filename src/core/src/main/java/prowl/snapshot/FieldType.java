package prowl.snapshot;

/** The kinds of field. The tags are part of the save format and never change. */
enum FieldType {
  GROUP(1, "a group"),
  BOOLEAN(2, "a flag"),
  WHOLE(3, "a whole number"),
  REAL(4, "a fractional number"),
  TEXT(5, "text"),
  WHOLES(6, "an array of whole numbers"),
  REALS(7, "an array of fractional numbers");

  final int tag;
  final String words;

  FieldType(int tag, String words) {
    this.tag = tag;
    this.words = words;
  }

  /** Returns a value of this type as a person reads it. */
  String show(long bits) {
    return switch (this) {
      case BOOLEAN -> Boolean.toString(bits != 0);
      case REAL -> Double.toString(Double.longBitsToDouble(bits));
      default -> Long.toString(bits);
    };
  }
}
