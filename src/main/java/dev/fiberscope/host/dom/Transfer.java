package dev.fiberscope.host.dom;

/** The text on the clipboard, as a paste event offers it. */
public final class Transfer extends Wrapped {
  private final String text;

  Transfer(String text) {
    this.text = text;
  }

  public String data(String format) {
    return format.matches("(?i)text(/plain)?") ? text : "";
  }

  @Override
  public String interfaceName() {
    return "DataTransfer";
  }
}
