package dev.fiberscope.host.dom;

/**
 * A hash of markup that can be put together from the hashes of its parts. Nodes keep theirs, so
 * finding out whether the page changed costs only as much as what changed.
 */
public record Fingerprint(long hash, long shift) {
  static final Fingerprint EMPTY = new Fingerprint(0, 1);

  private static final long BASE = 0x9E3779B97F4A7C15L;

  static Fingerprint of(CharSequence markup) {
    long hash = 0;
    long shift = 1;
    for (int i = 0; i < markup.length(); i++) {
      hash = hash * BASE + markup.charAt(i) + 1;
      shift *= BASE;
    }
    return new Fingerprint(hash, shift);
  }

  Fingerprint then(Fingerprint next) {
    return new Fingerprint(hash * next.shift + next.hash, shift * next.shift);
  }
}
