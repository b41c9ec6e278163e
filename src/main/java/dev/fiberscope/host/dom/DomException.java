package dev.fiberscope.host.dom;

/** A misuse of the DOM, which the program sees as a {@code DOMException} of the same name. */
public final class DomException extends RuntimeException {
  private final String name;

  public DomException(String name, String message) {
    super(message, null, false, false);
    this.name = name;
  }

  public String name() {
    return name;
  }
}
