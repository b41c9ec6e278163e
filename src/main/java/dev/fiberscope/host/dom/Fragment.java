package dev.fiberscope.host.dom;

/** Holds nodes that are inserted together. */
public final class Fragment extends Node {
  private final Document document;

  Fragment(Document document) {
    super(document.dispatcher(), "#document-fragment");
    this.document = document;
  }

  @Override
  public Document document() {
    return document;
  }

  @Override
  Node copy() {
    return new Fragment(document);
  }
}
