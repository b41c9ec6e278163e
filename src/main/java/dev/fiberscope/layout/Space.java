package dev.fiberscope.layout;

/**
 * What a box is laid out in. A height that is not known is NaN.
 *
 * @param width its own, to its border
 * @param height its own, if its parent decides that
 * @param outerWidth and {@code outerHeight} are what percentages are shares of
 * @param inFlow whether it is a block among blocks, whose margins may collapse
 */
record Space(double width, double height, double outerWidth, double outerHeight, boolean inFlow) {
  static Space of(double width, double outerWidth, double outerHeight) {
    return new Space(width, Double.NaN, outerWidth, outerHeight, false);
  }

  Space withHeight(double fixed) {
    return new Space(width, fixed, outerWidth, outerHeight, inFlow);
  }
}
