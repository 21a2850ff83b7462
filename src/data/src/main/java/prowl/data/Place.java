package prowl.data;

/** A line and column of a file, at which to report a problem. Line 0 is the file as a whole. */
record Place(Report report, int line, int column) {
  void error(String problem) {
    report.error(line, where(), problem);
  }

  void warn(String problem) {
    report.warn(where(), problem);
  }

  /** Notes a name that stands here, and returns it. */
  String mention(Mentions.Use use, String name) {
    report.mentions().add(use, name, this);
    return name;
  }

  DataException fatal(String problem) {
    return report.fatal(where(), problem);
  }

  private String where() {
    return line == 0 ? "" : "line " + line + ", column " + column;
  }
}
