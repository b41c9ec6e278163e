package dev.fiberscope.script.source;

import org.jspecify.annotations.Nullable;

/** What an import turns out to be. */
public sealed interface Imported {
  /** JavaScript, TypeScript or JSON. */
  record Script(Code code) implements Imported {}

  /** A style sheet. It has no code if it is missing, out of reach or in need of a preprocessor. */
  record Style(String specifier, @Nullable Code code) implements Imported {}

  /** An asset's address, or a file's text. */
  record Text(String value) implements Imported {}

  /** What a package leaves out in a browser. */
  record Nothing() implements Imported {}
}
