package dev.fiberscope.host;

/** The program used something real that is not simulated. The message is its name. */
public final class NotSimulated extends RuntimeException {
  public NotSimulated(String api) {
    super(api, null, false, false);
  }
}
