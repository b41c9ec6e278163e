package dev.fiberscope.benchmark;

import java.util.Locale;

/** Prints the benchmark's table, a row at a time, in Markdown. */
final class Report {
  Report() {
    System.out.printf(
        Locale.ROOT,
        "%d cores, %s, Java %s%n%n",
        Runtime.getRuntime().availableProcessors(),
        System.getProperty("os.name"),
        Runtime.version().feature());
    System.out.println("| What a person waits for | Measured | Target | Met | Beside it |");
    System.out.println("|---|---|---|---|---|");
  }

  void atMost(String what, double measured, double target, String unit, String beside) {
    row(what, amount(measured, unit), "≤ " + amount(target, unit), measured <= target, beside);
  }

  void atLeast(String what, double measured, double target, String unit, String beside) {
    row(what, amount(measured, unit), "≥ " + amount(target, unit), measured >= target, beside);
  }

  void measured(String what, String measured, String beside) {
    System.out.printf("| %s | %s | none | | %s |%n", what, measured, beside);
  }

  static String amount(double value, String unit) {
    boolean whole = value >= 20 || value == Math.rint(value);
    return String.format(Locale.ROOT, whole ? "%,.0f %s" : "%.1f %s", value, unit)
        .replace(" ×", "×")
        .strip();
  }

  private static void row(String what, String measured, String target, boolean met, String beside) {
    System.out.printf(
        "| %s | %s | %s | %s | %s |%n", what, measured, target, met ? "yes" : "**no**", beside);
  }
}
