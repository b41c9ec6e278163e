package dev.fiberscope.script.engine;

import com.oracle.truffle.api.frame.Frame;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.instrumentation.StandardTags.StatementTag;
import com.oracle.truffle.api.instrumentation.Tag;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.nodes.JavaScriptNode;
import com.oracle.truffle.js.nodes.access.ArrayLiteralNode;
import com.oracle.truffle.js.nodes.access.JSConstantNode.JSConstantStringNode;
import com.oracle.truffle.js.nodes.access.JSReadFrameSlotNode;
import com.oracle.truffle.js.nodes.access.JSWriteFrameSlotNode;
import com.oracle.truffle.js.nodes.access.ObjectLiteralNode;
import com.oracle.truffle.js.nodes.access.PropertyNode;
import com.oracle.truffle.js.nodes.access.ReadElementNode;
import com.oracle.truffle.js.nodes.access.WriteElementNode;
import com.oracle.truffle.js.nodes.binary.JSAddNode;
import com.oracle.truffle.js.nodes.function.JSFunctionExpressionNode;
import com.oracle.truffle.js.nodes.function.JSNewNode;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Prices a statement once, when it first runs, by what it allocates, joins and looks up. Only an
 * object spread is measured each time, so most statements pay with one addition.
 */
final class StatementPrices {
  /** Giving an input is free, so that adding one changes nothing before its time. */
  private static final Pattern INPUT = Pattern.compile("sim\\.(click|move|type)\\(");

  private StatementPrices() {}

  static double of(Node statement, Frame frame, CpuMeter meter) {
    return INPUT.matcher(statement.getEncapsulatingSourceSection().getCharacters()).lookingAt()
        ? 0
        : Prices.STATEMENT + ofTree(statement, frame, meter);
  }

  private static double ofTree(Node node, Frame frame, CpuMeter meter) {
    double nanos = ofNode(node, frame);
    for (Node child : node.getChildren()) {
      if (!isStatement(child)) {
        nanos += ofTree(child, frame, meter);
      }
    }
    // The engine keeps this class private.
    if (node.getClass().getSimpleName().equals("ObjectLiteralSpreadMemberNode")
        && node.getChildren().iterator().next() instanceof JavaScriptNode source
        && !(source instanceof Spread)) {
      source.replace(new Spread(source, meter));
    }
    return nanos;
  }

  /** A nested statement pays for itself. */
  private static boolean isStatement(Node node) {
    return node instanceof JavaScriptNode script && script.hasTag(StatementTag.class);
  }

  private static double ofNode(Node node, Frame frame) {
    return switch (node) {
      case ObjectLiteralNode _, ArrayLiteralNode _, JSFunctionExpressionNode _, JSNewNode _ ->
          Prices.ALLOCATION;
      case JSAddNode sum when isText(sum, frame) -> Prices.CONCATENATION;
      case ReadElementNode read when isName(read.getElement(), frame) -> Prices.LOOKUP;
      case WriteElementNode write when isName(write.getElement(), frame) -> Prices.LOOKUP;
      default -> 0;
    };
  }

  /** In {@code groups[user.city]} the key is taken for a name, and in {@code list[i]} it is not. */
  private static boolean isName(Node key, Frame frame) {
    // An assignment such as ??= keeps its key in a variable of its own.
    boolean kept = key instanceof JSWriteFrameSlotNode;
    return kept
        ? isName(key.getChildren().iterator().next(), frame)
        : key instanceof PropertyNode || isText(key, frame);
  }

  private static boolean isText(Node value, Frame frame) {
    return switch (value) {
      case JSConstantStringNode _ -> true;
      case JSAddNode sum -> isText(sum.getLeft(), frame) || isText(sum.getRight(), frame);
      case JSReadFrameSlotNode variable ->
          VariableWatch.valueOf(variable, frame) instanceof TruffleString;
      case null, default -> false;
    };
  }

  /** Stands between {@code ...} and its operand. */
  private static final class Spread extends JavaScriptNode {
    @Child private JavaScriptNode source;
    private final CpuMeter meter;

    Spread(JavaScriptNode source, CpuMeter meter) {
      this.source = source;
      this.meter = meter;
    }

    @Override
    public Object execute(VirtualFrame frame) {
      Object value = source.execute(frame);
      meter.charge(Prices.spreading(new JsValue(value)));
      return value;
    }

    @Override
    protected JavaScriptNode copyUninitialized(Set<Class<? extends Tag>> tags) {
      return new Spread(cloneUninitialized(source, tags), meter);
    }
  }
}
